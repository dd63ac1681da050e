// Wires the page's controls to the judge. Every sentence is in the page already, or comes from Python.
import type { LastTry, News, Program, Request } from "../messages";
import { Drafts } from "./drafts";
import { Editor } from "./editor";
import { byId } from "./elements";
import { Judge, type Phase } from "./judge";
import * as result from "./result";
import { CodeStore, stored } from "./storage";

const language = byId<HTMLSelectElement>("program-language");
const board = byId<HTMLTextAreaElement>("board");
const file = byId<HTMLInputElement>("file");
const hints = [...document.querySelectorAll<HTMLInputElement>("[name=hint]")];
const MOST_BYTES = Number(byId("desk").dataset.mostBytes);
const NO_LAST_TRY: LastTry = { fault: "", board: "" };
/** In place of the last fault, it tells the judge to keep the hint. */
const ANY_FAULT = "any";

let fileName = stored.get("file name") ?? "";
let lastTry: LastTry = JSON.parse(stored.get("last try") ?? "null") ?? NO_LAST_TRY;
let lastRequest: Request | undefined;
/** While a file is on its way to the editor, what the learner has asked to be done with it. */
let opening: { next?: () => void } | undefined;
/** While a higher hint is worked out, all that is known of it. It is drawn in one go, so that nothing jumps. */
let higherHint: News | undefined;

const store = new CodeStore();
const editor = new Editor(byId("editor"), store.code, { change: onEdit, submit: judgeProgram });
const drafts = new Drafts(store, editor);
const judge = new Judge({ news: onNews, phase: onPhase });

const program = (): Program => ({ code: editor.code, language: language.value, name: fileName });
const hint = () => hints.find((radio) => radio.checked)?.value ?? hints[0].value;

function setHint(value: string) {
  for (const radio of hints) radio.checked = radio.value === value;
  stored.set("hint", value);
}

function setLanguage(name: string) {
  language.value = name;
  editor.language = name;
  for (const solution of byId("solutions").querySelectorAll<HTMLElement>("[data-solution]")) {
    solution.hidden = solution.dataset.solution !== language.selectedOptions[0]?.dataset.solution;
  }
}

function setLastTry(last: LastTry) {
  lastTry = last;
  stored.set("last try", JSON.stringify(last));
}

function onEdit() {
  drafts.save();
  stored.set("program language", language.value);
  stored.set("file name", fileName);
  result.outdate();
}

function ask(request: Request) {
  [lastRequest, higherHint] = [request, undefined];
  result.clear();
  editor.mark([]);
  judge.ask(request);
}

function judgeProgram() {
  if (opening) opening.next = judgeProgram;
  else ask({ kind: "judge", program: program(), hint: hint(), last: lastTry });
}

function tryBoard() {
  if (opening) opening.next = tryBoard;
  else ask({ kind: "try", program: program(), hint: hint(), board: board.value });
}

function nextHint() {
  if (higherHint || (lastRequest?.kind !== "judge" && lastRequest?.kind !== "try")) return;
  setHint(hints[Math.min(hints.findIndex((radio) => radio.checked) + 1, hints.length - 1)].value);
  lastRequest = { ...lastRequest, hint: hint() };
  if (lastRequest.kind === "judge") lastRequest.last = { ...lastRequest.last, fault: ANY_FAULT };
  higherHint = {};
  judge.ask(lastRequest);
}

/** Python decodes the file, as the command would. One byte too many is enough for it to refuse. */
async function openFile() {
  const chosen = file.files?.[0];
  if (!chosen) return;
  opening = {};
  const data = [...new Uint8Array(await chosen.slice(0, MOST_BYTES + 1).arrayBuffer())];
  file.value = "";
  ask({ kind: "open", name: chosen.name, data });
}

function onNews(news: News, request: Request) {
  if (news.language) setLanguage(news.language);
  if (request.kind === "open") {
    if (news.code === undefined) opening = undefined;
    else [fileName, editor.code] = [request.name, news.code];
  }
  if (news.hint) setHint(news.hint);
  if (news.last) setLastTry(news.last);
  if (higherHint) return void Object.assign(higherHint, news);
  result.draw(news);
  if (!("program" in request)) return;
  if (request.program.code !== editor.code) result.outdate();
  else if (news.lines) editor.mark(news.lines);
}

function onPhase(phase: Phase, detail: number | string = "") {
  byId("progress").dataset.phase = phase;
  byId("detail").textContent = phase === "loading" ? "" : String(detail || "");
  const bar = byId<HTMLProgressElement>("bar");
  if (phase === "loading") bar.value = Number(detail);
  else bar.removeAttribute("value");
  if (phase === "idle") onAnswered();
  if (phase === "stopped" || phase === "failed") [opening, higherHint] = [undefined, undefined];
}

function onAnswered() {
  if (opening && lastRequest?.kind === "open") {
    const { next } = opening;
    opening = undefined;
    next?.();
  } else if (higherHint) {
    const news = higherHint;
    higherHint = undefined;
    const isNew = result.drawNextHint(news);
    if (lastRequest && "program" in lastRequest && lastRequest.program.code !== editor.code) return result.outdate();
    editor.mark(news.lines ?? []);
    if (!isNew && news.hasMore) nextHint();
  }
}

setLanguage(stored.get("program language") ?? language.value);
setHint((lastTry.fault && stored.get("hint")) || hints[0].value);
board.value = stored.get("board") ?? board.value;
board.oninput = () => stored.set("board", board.value);
language.onchange = () => {
  setLanguage(language.value);
  stored.set("program language", language.value);
};
for (const radio of hints) {
  // A hint that the learner has picked holds for the next verdict, whatever its fault.
  radio.onclick = () => {
    setHint(radio.value);
    setLastTry({ ...lastTry, fault: ANY_FAULT });
  };
}
file.onchange = openFile;
byId("judge").onclick = judgeProgram;
byId("try").onclick = tryBoard;
byId("replay").onclick = () => ask({ kind: "replay", board: board.value });
byId("next-hint").onclick = nextHint;
byId("stop").onclick = () => judge.stop();
