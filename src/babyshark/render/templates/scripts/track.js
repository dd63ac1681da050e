// Draws one shark's meals on a board, from the steps that Python recorded. It knows no rule of the problem.

// A meal is played in three parts: the search spreads, the chosen fish is ringed, and the shark swims.
// These are shares of the meal's time.
const SEARCH_ENDS = 0.35;
const SWIM_STARTS = 0.55;
const SWIM_ENDS = 0.92;

const CELL_UNITS = 100; // a cell's side, in the units of the SVG
const TILE = { x: -47, y: -47, width: 94, height: 94, rx: 14 };
const AXIS_PIXELS = 18; // room for the numbers of the rows and columns
const ROOMY_CELL_PIXELS = 34; // a smaller cell cannot hold both a fish and a distance
const TILT_DEGREES = 40; // while the shark swims up or down
const UNKNOWN = "–";

/** A cell is its number, counted along the rows. Returns `[x, y]`. */
function centreOf(cell, side) {
  return [((cell % side) + 0.5) * CELL_UNITS, (Math.floor(cell / side) + 0.5) * CELL_UNITS];
}

function nameOf(cell, side) {
  return `(${Math.floor(cell / side)},${cell % side})`;
}

function append(parent, tag, attributes = {}, text = undefined) {
  const element = document.createElementNS(parent.namespaceURI, tag);
  return parent.appendChild(update(element, attributes, text));
}

/** Returns what is shown during meal `number`, when `share` of it has passed. Step 0 is the start. */
function momentOf(steps, number, share) {
  const last = steps.length - 1;
  if (number === 0 || number > last) {
    const mealsEaten = Math.min(number, last);
    const state = steps[mealsEaten];
    const { seconds, cell } = state;
    return { mealsEaten, state, before: state, seconds, route: [cell], moves: 0, waves: [], ringed: [] };
  }
  const meal = steps[number];
  const before = steps[number - 1];
  const swum = clamp((share - SWIM_STARTS) / (SWIM_ENDS - SWIM_STARTS), 0, 1);
  const hasChosen = share >= SEARCH_ENDS;
  const hasArrived = swum === 1;
  const state = hasArrived ? meal : before;
  const hasPath = meal.path.length > 0;
  const isTimed = hasPath && before.seconds !== null && meal.seconds !== null;
  const route = [before.cell, ...(hasPath ? meal.path : [meal.cell])].filter((cell) => cell >= 0);
  return {
    meal: hasChosen ? meal : undefined,
    mealsEaten: hasArrived ? number : number - 1,
    state,
    before,
    seconds: isTimed ? before.seconds + Math.floor(swum * (meal.seconds - before.seconds)) : state.seconds,
    route,
    moves: swum * (route.length - 1),
    waves: meal.waves.slice(0, Math.ceil((share / SEARCH_ENDS) * meal.waves.length)),
    ringed: hasChosen ? [meal.cell, ...meal.ties] : [],
  };
}

class Track {
  constructor(figure, { size: side, cells: values }, track) {
    this.figure = figure;
    this.side = side;
    this.values = values;
    this.track = track;
    const board = figure.querySelector(".board");
    this.addAxes(board);
    this.followWidth(board);
    const water = append(board, "g");
    this.trail = append(board, "polyline");
    const fish = append(board, "g");
    this.cells = values.map((_, cell) => this.addCell(cell, water, fish));
    this.shark = append(board, "g", { class: "shark" });
    this.sharkSprite = append(this.shark, "use", { href: "#shark" });
  }

  addAxes(board) {
    for (let index = 0; index < this.side; index++) {
      const centre = (index + 0.5) * CELL_UNITS;
      append(board, "text", { class: "axis", x: centre, dy: "-0.7em" }, index);
      append(board, "text", { class: "axis", dx: "-0.8em", y: centre }, index);
    }
  }

  /** Tells the style sheet how many of the board's units make a pixel, so that text is legible at any scale. */
  followWidth(board) {
    const units = this.side * CELL_UNITS;
    const observer = new ResizeObserver(([{ contentRect }]) => {
      const pixel = units / Math.max(1, contentRect.width - AXIS_PIXELS);
      const margin = AXIS_PIXELS * pixel;
      const viewBox = `${-margin} ${-margin} ${units + margin} ${units + margin}`;
      update(board, { viewBox, style: `--pixel: ${pixel}px` });
      board.classList.toggle("crowded", CELL_UNITS / pixel < ROOMY_CELL_PIXELS);
    });
    observer.observe(board.parentElement);
  }

  addCell(cell, water, fish) {
    const transform = `translate(${centreOf(cell, this.side)})`;
    const group = append(fish, "g", { transform });
    return {
      group,
      tile: append(water, "rect", { ...TILE, transform }),
      sprite: append(group, "use"),
      value: append(group, "text", { class: "value", x: -5 }),
      ring: append(group, "rect", { ...TILE, class: "ring" }),
      distance: append(group, "text"),
    };
  }

  draw(number, share) {
    const moment = momentOf(this.track.steps, number, share);
    const isOver = moment.mealsEaten === this.track.steps.length - 1;
    this.drawCells(moment, isOver);
    this.drawShark(moment);
    this.drawCounters(moment);
    this.drawCaption(moment, number === 0, isOver);
  }

  /** Colours and distances are those of the moment before the meal, when the choice was made, or those of the end. */
  drawCells({ mealsEaten, state, before, waves, ringed }, isOver) {
    const { steps, palettes, walledOff } = this.track;
    const leftBehind = new Map(steps.slice(1, mealsEaten + 1).map((meal) => [meal.cell, meal.leaves]));
    const kindOfValue = palettes[(isOver ? state : before).paletteIndex];
    const shownWaves = isOver && state.grows ? [] : waves; // they are those of a smaller shark
    const distances = new Map(shownWaves.flatMap((wave, index) => wave.map((cell) => [cell, index + 1])));
    this.cells.forEach((elements, cell) => {
      const value = leftBehind.get(cell) ?? this.values[cell];
      const kind = kindOfValue[value];
      const isFish = kind !== "water";
      update(elements.group, { class: `cell ${kind}` });
      update(elements.tile, { class: distances.has(cell) ? "tile reached" : "tile" });
      update(elements.sprite, { href: `#${kind}`, display: isFish ? "inline" : "none" });
      update(elements.value, {}, isFish ? value : "");

      const hasRing = ringed.includes(cell) || (isOver && walledOff.includes(cell));
      update(elements.ring, {
        class: cell === ringed[0] ? "ring winner" : "ring",
        display: hasRing ? "inline" : "none",
      });

      const distance = String(distances.get(cell) ?? "");
      const classes = ["distance"];
      if (isFish || cell === state.cell) classes.push("corner");
      if (distance.length > 2) classes.push("long");
      update(elements.distance, { class: classes.join(" ") }, distance);
    });
  }

  drawShark({ meal, state, route, moves }) {
    const points = route.map((cell) => centreOf(cell, this.side));
    const wholeMoves = clamp(Math.floor(moves), 0, Math.max(0, points.length - 2));
    const [fromX, fromY] = points[wholeMoves];
    const [toX, toY] = points[wholeMoves + 1] ?? points[wholeMoves];
    const share = moves - wholeMoves;
    const place = [fromX + (toX - fromX) * share, fromY + (toY - fromY) * share];
    const isSwimming = moves > 0 && moves < points.length - 1;
    const tilt = isSwimming ? TILT_DEGREES * Math.sign(toY - fromY) : 0;
    const facing = toX < fromX ? -1 : 1;
    update(this.trail, {
      class: meal?.path.length ? "trail" : "trail leap",
      points: moves ? [...points.slice(0, wholeMoves + 1), place].join(" ") : "",
    });
    update(this.shark, {
      display: state.cell < 0 ? "none" : "inline",
      transform: `translate(${place}) scale(${facing} 1) rotate(${tilt})`,
    });
    this.sharkSprite.style.scale = state.scale;
  }

  drawCounters({ seconds, state }) {
    const knowsGrowth = state.eaten !== null && state.size !== null;
    update(this.figure.querySelector(".seconds"), {}, seconds ?? UNKNOWN);
    update(this.figure.querySelector(".size"), {}, state.size ?? UNKNOWN);
    update(this.figure.querySelector(".growth"), {}, knowsGrowth ? say("growth", state) : (state.eaten ?? UNKNOWN));
  }

  drawCaption({ meal, state, before }, isAtStart, isOver) {
    const sentences = [];
    if (isAtStart) sentences.push(this.track.opening[root.lang]);
    if (meal) {
      const cell = nameOf(meal.cell, this.side);
      sentences.push(say(meal.why, { cell, distance: meal.distance, count: meal.ties.length + 1 }));
    }
    if (state === meal && meal.grows) {
      sentences.push(say(isOver ? "grown" : "grows", { size: meal.size, before: before.size }));
    }
    const [story, ending] = this.figure.querySelector("figcaption").children;
    update(story, {}, sentences.filter(Boolean).join(" "));
    update(ending, {}, isOver ? this.track.ending[root.lang] : "");
  }
}
