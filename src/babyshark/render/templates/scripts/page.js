// What every page has: its language, its theme, and the helpers that the other scripts share.

const root = document.documentElement;
const words = JSON.parse(document.getElementById("words").textContent);

/** Maps a selector to the function that brings such an element to life. That may return a function that redraws it. */
const MOUNTS = {};
let redraws = [];

/** Returns a message in the page's language, with its `{fields}` filled in. */
function say(key, fields = {}) {
  return words[key][root.lang].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
}

function clamp(value, low, high) {
  return Math.min(high, Math.max(low, value));
}

/** Writes only what has changed, since it is called for every cell in every frame. */
function update(element, attributes, text) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  if (text !== undefined && element.textContent !== String(text)) element.textContent = text;
  return element;
}

/** Returns null if the browser refuses the action, as it refuses storage in a private window. */
function ifAllowed(action) {
  try {
    return action();
  } catch {
    return null;
  }
}

function recall(key) {
  return ifAllowed(() => localStorage.getItem(`${key} ${location.pathname}`));
}

function remember(key, value) {
  return ifAllowed(() => localStorage.setItem(`${key} ${location.pathname}`, value));
}

/** The site calls this again for every new report. */
function mountAll() {
  redraws = Object.entries(MOUNTS).flatMap(([selector, mount]) => [...document.querySelectorAll(selector)].map(mount));
  translate();
}

function translate() {
  const title = document.querySelector("title").dataset[root.lang];
  document.title = document.title.replace(/^[^·]*·/, `${title} ·`);
  for (const element of document.querySelectorAll("[data-label]")) {
    update(element, { "aria-label": say(element.dataset.label) });
  }
  for (const redraw of redraws) redraw?.();
}

// A page that is written anew opens in the language that was asked for. The site is not written for one user.
const LANGUAGE_KEY = "site" in root.dataset ? "language" : `language ${root.lang} ${document.lastModified}`;
root.lang = recall(LANGUAGE_KEY) ?? root.lang;
document.getElementById("language").onclick = () => {
  root.lang = root.lang === "ko" ? "en" : "ko";
  remember(LANGUAGE_KEY, root.lang);
  translate();
};

const prefersDark = matchMedia("(prefers-color-scheme: dark)");

function applyTheme() {
  const chosen = recall("theme");
  root.classList.toggle("dark", chosen ? chosen === "dark" : prefersDark.matches);
}

applyTheme();
prefersDark.onchange = applyTheme;
document.getElementById("theme").onclick = () => {
  const isDark = root.classList.toggle("dark");
  remember("theme", isDark ? "dark" : "light");
};

// A button reached by Tab keeps Space. One that was clicked hands it back to the player or the page.
addEventListener("click", ({ detail: clicks, target }) => {
  const button = target.closest("button");
  if (!clicks || !button || button.closest(".meals")) return;
  button.blur();
  button.closest(".player")?.focus({ preventScroll: true });
});
