// Draws the events that Python recorded. It knows no rule of the problem.
// All state is one number, `position`: 6 is just after meal 6, and 6.5 is halfway through meal 7.
"use strict";

const WAVE_ENDS = 0.35, SWIM_STARTS = 0.55, SWIM_ENDS = 0.92; // as shares of one meal
const AXIS_PIXELS = 18, ROOMY_CELL_PIXELS = 34, UNKNOWN = "–";
const root = document.documentElement;
const words = JSON.parse(document.getElementById("words").textContent);
const stillness = matchMedia("(prefers-reduced-motion: reduce)");

const say = (key, fields = {}) => words[key][root.lang].replace(/\{(\w+)\}/g, (_, name) => fields[name]);
const clamp = (value, low, high) => Math.min(high, Math.max(low, value));
const placeOf = (cell, size) => [(cell % size) * 100 + 50, Math.floor(cell / size) * 100 + 50];
const nameOf = (cell, size) => `(${Math.floor(cell / size)},${cell % size})`;

function set(element, attributes, text) {
  for (const [name, value] of Object.entries(attributes)) {
    if (element.getAttribute(name) !== String(value)) element.setAttribute(name, value);
  }
  if (text !== undefined && element.textContent !== String(text)) element.textContent = text;
  return element;
}

/** For what a browser may refuse, such as storage in a private window. The page works without it. */
function ifAllowed(action) {
  try { return action(); } catch { return null; }
}

function add(parent, tag, attributes = {}, text) {
  return parent.appendChild(set(document.createElementNS(parent.namespaceURI, tag), attributes, text));
}

/** What a track shows during meal `number`, when `share` of it has passed. */
function momentOf({ steps }, number, share) {
  const last = steps.length - 1;
  if (number === 0 || number > last) {
    const done = Math.min(number, last), state = steps[done];
    return { done, state, before: state, seconds: state.seconds, trail: [state.cell], moves: 0, waves: [], rings: [] };
  }
  const meal = steps[number], before = steps[number - 1];
  const swum = clamp((share - SWIM_STARTS) / (SWIM_ENDS - SWIM_STARTS), 0, 1), state = swum === 1 ? meal : before;
  const isTimed = before.seconds !== null && meal.seconds !== null && meal.path.length > 0;
  const trail = [before.cell, ...(meal.path.length ? meal.path : [meal.cell])].filter((cell) => cell >= 0);
  return {
    meal: share >= WAVE_ENDS ? meal : undefined,
    done: swum === 1 ? number : number - 1,
    state,
    before,
    seconds: isTimed ? before.seconds + Math.floor(swum * (meal.seconds - before.seconds)) : state.seconds,
    trail,
    moves: swum * (trail.length - 1),
    waves: meal.waves.slice(0, Math.ceil((share / WAVE_ENDS) * meal.waves.length)),
    rings: share >= WAVE_ENDS ? [meal.cell, ...meal.ties] : [],
  };
}

/** Builds one board, and returns the function that draws a moment on it. */
function mountTrack(figure, { size, cells: values }, track) {
  const find = (selector) => figure.querySelector(selector), board = find(".board");
  for (let index = 0; index < size; index++) {
    add(board, "text", { class: "axis", x: index * 100 + 50, dy: "-0.7em" }, index);
    add(board, "text", { class: "axis", dx: "-0.8em", y: index * 100 + 50 }, index);
  }
  // The style sheet keeps text legible at any scale, given the board's units in one pixel.
  new ResizeObserver(([{ contentRect }]) => {
    const pixel = (size * 100) / Math.max(1, contentRect.width - AXIS_PIXELS), margin = AXIS_PIXELS * pixel;
    set(board, { viewBox: `${-margin} ${-margin} ${size * 100 + margin} ${size * 100 + margin}`, style: `--pixel: ${pixel}px` });
    board.classList.toggle("crowded", 100 / pixel < ROOMY_CELL_PIXELS);
  }).observe(board.parentElement);
  const [water, trail, things] = [add(board, "g"), add(board, "polyline"), add(board, "g")];
  const square = { x: -47, y: -47, width: 94, height: 94, rx: 14 };
  const cells = values.map((_, cell) => {
    const transform = `translate(${placeOf(cell, size)})`, group = add(things, "g", { transform });
    return {
      group,
      tile: add(water, "rect", { ...square, transform }),
      sprite: add(group, "use"),
      value: add(group, "text", { class: "value", x: -5 }),
      ring: add(group, "rect", { ...square, class: "ring" }),
      distance: add(group, "text"),
    };
  });
  const shark = add(board, "g", { class: "shark" }), sharkSprite = add(shark, "use", { href: "#shark" });
  const [why, ending] = find("figcaption").children;

  // Colours and distances are both of the moment before the meal, when the choice was made; at the end, of the end.
  function drawCells({ done, state, before, waves, rings }, isOver) {
    const changed = new Map(track.steps.slice(1, done + 1).map((meal) => [meal.cell, meal.leaves]));
    const distances = new Map((isOver && state.grows ? [] : waves).flatMap((wave, index) => wave.map((cell) => [cell, index + 1])));
    cells.forEach((parts, cell) => {
      const value = changed.get(cell) ?? values[cell], look = track.looks[(isOver ? state : before).looks][value], isFish = look !== "water";
      const ringed = rings.includes(cell) || (isOver && track.walledOff.includes(cell));
      const isCovered = isFish || cell === state.cell;
      set(parts.group, { class: `cell ${look}` });
      set(parts.tile, { class: distances.has(cell) ? "tile reached" : "tile" });
      set(parts.sprite, { href: `#${look}`, display: isFish ? "inline" : "none" });
      set(parts.value, {}, isFish ? value : "");
      set(parts.ring, { class: cell === rings[0] ? "ring winner" : "ring", display: ringed ? "inline" : "none" });
      const distance = distances.get(cell) ?? "";
      set(parts.distance, { class: `distance${isCovered ? " corner" : ""}${distance > 99 ? " long" : ""}` }, distance);
    });
  }

  function drawShark({ meal, state, trail: route, moves }) {
    const points = route.map((cell) => placeOf(cell, size));
    const leg = clamp(Math.floor(moves), 0, Math.max(0, points.length - 2));
    const [from, to] = [points[leg], points[leg + 1] ?? points[leg]];
    const at = from.map((start, axis) => start + (to[axis] - start) * (moves - leg));
    const tilt = moves > 0 && moves < points.length - 1 ? 40 * Math.sign(to[1] - from[1]) : 0;
    set(trail, { class: meal?.path.length ? "trail" : "trail leap", points: moves ? [...points.slice(0, leg + 1), at].join(" ") : "" });
    set(shark, { display: state.cell < 0 ? "none" : "inline", transform: `translate(${at}) scale(${to[0] < from[0] ? -1 : 1} 1) rotate(${tilt})` });
    sharkSprite.style.scale = state.scale;
  }

  return (number, share) => {
    const moment = momentOf(track, number, share), { meal, state, before } = moment;
    const isOver = moment.done === track.steps.length - 1;
    drawCells(moment, isOver);
    drawShark(moment);
    set(find(".seconds"), {}, moment.seconds ?? UNKNOWN);
    set(find(".size"), {}, state.size ?? UNKNOWN);
    set(find(".growth"), {}, state.eaten === null || state.size === null ? state.eaten ?? UNKNOWN : say("growth", state));
    const sentences = [
      number === 0 && track.opening[root.lang],
      meal && say(meal.why, { cell: nameOf(meal.cell, size), distance: meal.distance, count: meal.ties.length + 1 }),
      state === meal && meal.grows && say(isOver ? "grown" : "grows", { size: meal.size, before: before.size }),
    ];
    set(why, {}, sentences.filter(Boolean).join(" "));
    set(ending, {}, isOver ? track.ending[root.lang] : "");
  };
}

function mountPlayer(section) {
  const events = JSON.parse(section.dataset.events), { tracks } = events;
  const isStandalone = section.classList.contains("standalone");
  const find = (selector) => section.querySelector(selector);
  const draws = [...section.querySelectorAll(".track")].map((figure, index) => mountTrack(figure, events, tracks[index]));
  const [list, speed, scrub] = [find(".meals"), find(".speed"), find(".scrub")];
  const rows = [...list.children], last = rows.length - 1;
  let position = 0, stopsAt = last, playing = false, lastTick = 0, frame = 0;

  function draw() {
    const shown = stillness.matches ? Math.floor(position) : position, number = Math.ceil(shown);
    draws.forEach((drawTrack) => drawTrack(number, shown - number + 1));
    section.classList.toggle("playing", playing);
    set(find(".play"), { "aria-label": say(playing ? "pause" : "play") });
    set(find(".count"), {}, `${number} / ${last}`);
    scrub.value = number;
    if (rows[number].getAttribute("aria-current") === "true") return;
    if (isStandalone && (number || location.hash)) ifAllowed(() => history.replaceState(null, "", `#meal=${number}`));
    rows.forEach((row, index) => set(row, { "aria-current": index === number, tabindex: index === number ? 0 : -1 }));
    list.scrollTop = rows[number].offsetTop - list.clientHeight / 2;
    if (list.contains(document.activeElement)) rows[number].focus({ preventScroll: true });
  }

  function goTo(number) {
    position = clamp(number, 0, last);
    pause();
  }

  function pause() {
    playing = false;
    cancelAnimationFrame(frame);
    if (stillness.matches) position = Math.floor(position);
    draw();
  }

  function tick(now) {
    const moves = Math.max(...tracks.map((track) => track.steps[Math.floor(position) + 1]?.path.length ?? 0));
    const milliseconds = (1500 + 400 * Math.min(moves, 25)) / speed.value;
    position += clamp(now - lastTick, 0, 250) / milliseconds;
    lastTick = now;
    if (position >= stopsAt) return goTo(stopsAt);
    draw();
    frame = requestAnimationFrame(tick);
  }

  function toggle() {
    if (playing || !last) return pause();
    if (position && position === events.parting) position -= 1; // the one meal that must not be missed
    else if (position === last) position = 0;
    [playing, stopsAt, lastTick, frame] = [true, last, performance.now(), requestAnimationFrame(tick)];
    draw();
  }

  const changeSpeed = (by) => (speed.selectedIndex = clamp(speed.selectedIndex + by, 0, speed.length - 1));
  const back = () => goTo(Math.ceil(position) - 1), forward = () => goTo(Math.floor(position) + 1);
  const keys = {
    " ": toggle, ArrowLeft: back, ArrowRight: forward, Home: () => goTo(0), End: () => goTo(last),
    "+": () => changeSpeed(1), "=": () => changeSpeed(1), "-": () => changeSpeed(-1),
  };
  find(".play").onclick = toggle;
  find(".back").onclick = back;
  find(".forward").onclick = forward;
  scrub.oninput = () => goTo(Number(scrub.value));
  rows.forEach((row, number) => (row.onclick = () => goTo(number)));
  find(".jump")?.addEventListener("click", () => {
    goTo(events.parting);
    toggle(); // it may stand there already, so play the meal
    stopsAt = events.parting;
    find(".stage").scrollIntoView({ block: "nearest" });
  });
  (isStandalone ? document : section).addEventListener("keydown", (event) => {
    const inList = list.contains(event.target) && { ArrowUp: back, ArrowDown: forward }[event.key];
    const action = inList || keys[event.key];
    const pressesButton = event.key === " " && event.target.matches("button") && !list.contains(event.target);
    if (!action || pressesButton || event.ctrlKey || event.metaKey || event.altKey) return;
    event.preventDefault();
    action();
  });

  function followAddress() {
    const linked = isStandalone && location.hash.match(/^#meal=(\d+)$/);
    goTo(linked ? Number(linked[1]) : events.opensAt);
  }
  if (isStandalone) addEventListener("hashchange", followAddress);
  followAddress();
  return draw;
}

// A button reached by Tab keeps Space. One that was clicked hands it back to the player or the page.
addEventListener("click", ({ detail: clicks, target }) => {
  const button = target.closest("button");
  if (!clicks || !button || button.closest(".meals")) return;
  button.blur();
  button.closest(".player")?.focus({ preventScroll: true });
});

const recall = (choice) => ifAllowed(() => localStorage.getItem(`${choice} ${location.pathname}`));
const remember = (choice, value) => ifAllowed(() => localStorage.setItem(`${choice} ${location.pathname}`, value));

// A page that is written anew opens in the language that was asked for. The site is not written for one user.
const LANGUAGE = "site" in root.dataset ? "language" : `language ${root.lang} ${document.lastModified}`;
root.lang = recall(LANGUAGE) ?? root.lang;
const MOUNTS = { ".player": mountPlayer }; // each may return a function that draws it again
let redraws = [];

/** The site calls this again for each new report. */
function mountAll() {
  redraws = Object.entries(MOUNTS).flatMap(([selector, mount]) => [...document.querySelectorAll(selector)].map(mount));
  translate();
}

function translate() {
  document.title = document.title.replace(/^[^·]*·/, `${document.querySelector("title").dataset[root.lang]} ·`);
  for (const element of document.querySelectorAll("[data-label]")) set(element, { "aria-label": say(element.dataset.label) });
  redraws.forEach((draw) => draw?.());
}
document.getElementById("language").onclick = () => {
  root.lang = root.lang === "ko" ? "en" : "ko";
  remember(LANGUAGE, root.lang);
  translate();
};

const darkness = matchMedia("(prefers-color-scheme: dark)");
darkness.onchange = () => root.classList.toggle("dark", recall("theme") ? recall("theme") === "dark" : darkness.matches);
darkness.onchange();
document.getElementById("theme").onclick = () => remember("theme", root.classList.toggle("dark") ? "dark" : "light");
