// The part of the page that shows a verdict.
import DOMPurify from "dompurify";
import type { News } from "../messages";
import { byId, scrollTo } from "./elements";

declare function mountAll(): void; // from the report's scripts/page.js

const [result, status, report, notice, nextHint] = ["result", "status", "report", "notice", "next-hint"].map(byId);

// A Python program shares an interpreter with the judge, so what the judge sends could be the program's.
DOMPurify.setConfig({ ADD_TAGS: ["use"], FORBID_TAGS: ["style", "form"], RETURN_DOM_FRAGMENT: true });
DOMPurify.addHook("uponSanitizeAttribute", (_, attribute) => {
  if (attribute.attrName.endsWith("href") && !attribute.attrValue.startsWith("#")) attribute.keepAttr = false;
});

function fill(element: HTMLElement, html: string) {
  element.replaceChildren(DOMPurify.sanitize(html));
  for (const command of element.querySelectorAll(".with-address")) {
    command.textContent = (command.textContent ?? "").replace("SITE/", () => new URL(".", location.href).href);
  }
}

export function clear() {
  draw({ status: "", report: "", notice: "", hasMore: false });
  delete report.dataset.result;
  result.classList.remove("outdated");
}

export function draw(news: News) {
  const wasEmpty = !status.hasChildNodes();
  if (news.status !== undefined && status.innerHTML !== news.status) fill(status, news.status);
  if (news.report !== undefined) fill(report, news.report);
  if (news.notice !== undefined) fill(notice, news.notice);
  if (news.hasMore !== undefined) nextHint.hidden = !news.hasMore;
  if (news.result) report.dataset.result = JSON.stringify(news.result);
  if (news.report || news.notice) mountAll();
  if (news.status && wasEmpty) scrollTo(result, "start");
}

/** A pass says nothing of other code. A failure stays in sight, for the learner to work from. */
export function outdate() {
  if (!report.dataset.result) return;
  if (JSON.parse(report.dataset.result).verdict === "passed") return clear();
  result.classList.add("outdated");
  nextHint.hidden = true;
}

const partsOfReport = () => [...report.querySelectorAll<HTMLElement>(".findings > :not(.next), .player")];

/** A player's text changes as it is played. */
const contentOf = (part: HTMLElement) => part.dataset.events ?? part.className.replace(/ ?new/, "") + part.textContent;

/** Draws the verdict at a higher hint, and goes to what is new in it. Returns whether anything is. */
export function drawNextHint(news: News): boolean {
  const known = new Set(partsOfReport().map(contentOf));
  draw(news);
  const added = partsOfReport().filter((part) => !known.has(contentOf(part)));
  for (const part of added) part.classList.add("new");
  const first = added[0] ?? report;
  first.tabIndex = -1;
  (nextHint.hidden ? first : nextHint).focus({ preventScroll: true });
  if (added.length) scrollTo(first, "center");
  return added.length > 0;
}
