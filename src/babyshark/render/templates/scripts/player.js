// Plays one track, or two side by side, and answers the buttons, the keys and the address.

const MEAL_MILLISECONDS = 1500; // at normal speed, and this much more for every move:
const MOVE_MILLISECONDS = 400;
const MOST_TIMED_MOVES = 25; // a longer swim is played faster
const LONGEST_FRAME_MILLISECONDS = 250; // so that a tab that was hidden goes on where it stood

const reducedMotion = matchMedia("(prefers-reduced-motion: reduce)");

class Player {
  /** 6 is just after meal 6, and 6.5 is halfway through meal 7. */
  position = 0;
  isPlaying = false;
  stopsAt = 0;
  lastFrameTime = 0;
  nextFrame = 0;

  constructor(section) {
    this.section = section;
    this.events = JSON.parse(section.dataset.events);
    this.isStandalone = section.classList.contains("standalone");
    const figures = [...section.querySelectorAll(".track")];
    this.tracks = figures.map((figure, index) => new Track(figure, this.events, this.events.tracks[index]));
    this.list = this.find(".meals");
    this.speed = this.find(".speed");
    this.slider = this.find(".scrub");
    this.rows = [...this.list.children];
    this.lastMeal = this.rows.length - 1;
    this.listen();
    this.followAddress();
  }

  find(selector) {
    return this.section.querySelector(selector);
  }

  listen() {
    this.find(".play").onclick = () => this.toggle();
    this.find(".back").onclick = () => this.back();
    this.find(".forward").onclick = () => this.forward();
    this.find(".jump")?.addEventListener("click", () => this.playDivergence());
    this.slider.oninput = () => this.goTo(Number(this.slider.value));
    this.rows.forEach((row, number) => {
      row.onclick = () => this.goTo(number);
    });
    const hearsKeys = this.isStandalone ? document : this.section;
    hearsKeys.addEventListener("keydown", (event) => this.pressKey(event));
    if (this.isStandalone) addEventListener("hashchange", () => this.followAddress());
  }

  pressKey(event) {
    if (event.ctrlKey || event.metaKey || event.altKey) return;
    const actions = {
      " ": () => this.toggle(),
      ArrowLeft: () => this.back(),
      ArrowRight: () => this.forward(),
      Home: () => this.goTo(0),
      End: () => this.goTo(this.lastMeal),
      "+": () => this.changeSpeed(1),
      "=": () => this.changeSpeed(1),
      "-": () => this.changeSpeed(-1),
    };
    if (this.list.contains(event.target)) {
      actions.ArrowUp = actions.ArrowLeft;
      actions.ArrowDown = actions.ArrowRight;
    } else if (event.key === " " && event.target.matches("button")) {
      return; // Space presses that button
    }
    if (!actions[event.key]) return;
    event.preventDefault();
    actions[event.key]();
  }

  followAddress() {
    const linked = this.isStandalone && location.hash.match(/^#meal=(\d+)$/);
    this.goTo(linked ? Number(linked[1]) : this.events.opensAt);
  }

  goTo(number) {
    this.position = clamp(number, 0, this.lastMeal);
    this.pause();
  }

  back() {
    this.goTo(Math.ceil(this.position) - 1);
  }

  forward() {
    this.goTo(Math.floor(this.position) + 1);
  }

  changeSpeed(steps) {
    this.speed.selectedIndex = clamp(this.speed.selectedIndex + steps, 0, this.speed.length - 1);
  }

  toggle() {
    if (this.isPlaying || this.lastMeal === 0) this.pause();
    else this.play(this.lastMeal);
  }

  playDivergence() {
    this.goTo(this.events.divergence);
    this.play(this.events.divergence);
    this.find(".stage").scrollIntoView({ block: "nearest" });
  }

  play(stopsAt) {
    if (this.position > 0 && this.position === this.events.divergence) {
      this.position -= 1; // the one meal that must not be missed
    } else if (this.position === this.lastMeal) {
      this.position = 0;
    }
    this.isPlaying = true;
    this.stopsAt = stopsAt;
    this.lastFrameTime = performance.now();
    this.nextFrame = requestAnimationFrame((time) => this.advance(time));
    this.draw();
  }

  pause() {
    this.isPlaying = false;
    cancelAnimationFrame(this.nextFrame);
    if (reducedMotion.matches) this.position = Math.floor(this.position);
    this.draw();
  }

  advance(now) {
    this.position += clamp(now - this.lastFrameTime, 0, LONGEST_FRAME_MILLISECONDS) / this.millisecondsOfThisMeal();
    this.lastFrameTime = now;
    if (this.position >= this.stopsAt) {
      this.goTo(this.stopsAt);
      return;
    }
    this.draw();
    this.nextFrame = requestAnimationFrame((time) => this.advance(time));
  }

  millisecondsOfThisMeal() {
    const number = Math.floor(this.position) + 1;
    const moves = Math.max(...this.events.tracks.map((track) => track.steps[number]?.path.length ?? 0));
    return (MEAL_MILLISECONDS + MOVE_MILLISECONDS * Math.min(moves, MOST_TIMED_MOVES)) / this.speed.value;
  }

  draw() {
    const shown = reducedMotion.matches ? Math.floor(this.position) : this.position;
    const number = Math.ceil(shown);
    for (const track of this.tracks) track.draw(number, shown - number + 1);
    this.section.classList.toggle("playing", this.isPlaying);
    update(this.find(".play"), { "aria-label": say(this.isPlaying ? "pause" : "play") });
    update(this.find(".count"), {}, `${number} / ${this.lastMeal}`);
    this.slider.value = number;
    if (this.rows[number].getAttribute("aria-current") !== "true") this.markRow(number);
  }

  markRow(number) {
    if (this.isStandalone && (number > 0 || location.hash)) {
      ifAllowed(() => history.replaceState(null, "", `#meal=${number}`));
    }
    this.rows.forEach((row, index) => {
      update(row, { "aria-current": index === number, tabindex: index === number ? 0 : -1 });
    });
    this.list.scrollTop = this.rows[number].offsetTop - this.list.clientHeight / 2;
    if (this.list.contains(document.activeElement)) this.rows[number].focus({ preventScroll: true });
  }
}

MOUNTS[".player"] = (section) => {
  const player = new Player(section);
  return () => player.draw();
};
