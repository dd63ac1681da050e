// What a report adds to a page: the listing of the program, the steps of its search, and the buttons that copy.

const COPIED_MILLISECONDS = 2000;

function scrollListingTo(line) {
  const listing = line.closest(".source");
  listing.scrollTo(0, line.offsetTop - listing.clientHeight / 2);
}

// Steps through what a program did with each cell. Python wrote each step; this only points at its cell and its line.
function mountSteps(section) {
  const steps = [...section.querySelectorAll(".moves li")];
  const cells = [...section.querySelectorAll(".grid button")];
  const slider = section.querySelector(".scrub");
  const count = section.querySelector(".count");
  const now = section.querySelector(".now");
  const nothing = section.querySelector(".nothing");
  const workbench = section.closest(".workbench");

  function show(wanted) {
    const index = clamp(wanted, 0, steps.length - 1);
    const step = steps[index];
    slider.value = index;
    count.textContent = `${index + 1} / ${steps.length}`;
    now.replaceChildren(...step.cloneNode(true).childNodes);
    for (const cell of cells) cell.classList.toggle("here", cell.dataset.cell === step.dataset.cell);
    return document.getElementById(step.dataset.line);
  }

  function goTo(wanted) {
    const line = show(wanted);
    workbench.querySelector(".source .running")?.classList.remove("running");
    line?.classList.add("running");
    if (line) scrollListingTo(line);
  }

  function list(chosen) {
    for (const cell of cells) cell.setAttribute("aria-pressed", cell === chosen);
    for (const step of steps) step.hidden = step.dataset.cell !== chosen.dataset.cell;
    const first = steps.findIndex((step) => !step.hidden);
    nothing.hidden = first >= 0;
    if (first >= 0) return goTo(first);
    now.replaceChildren();
    for (const cell of cells) cell.classList.toggle("here", cell === chosen);
  }

  section.querySelector(".back").onclick = () => goTo(Number(slider.value) - 1);
  section.querySelector(".forward").onclick = () => goTo(Number(slider.value) + 1);
  slider.oninput = () => goTo(Number(slider.value));
  for (const cell of cells) cell.onclick = () => list(cell);
  show(Number(section.dataset.opensAt));
}
MOUNTS[".steps"] = mountSteps;
MOUNTS[".source mark"] = (mark) => scrollListingTo(mark.parentElement);

MOUNTS[".copy"] = (button) => {
  button.onclick = async () => {
    const board = button.previousElementSibling;
    getSelection().selectAllChildren(board); // for Ctrl-C, where the browser keeps a page from the clipboard
    await navigator.clipboard?.writeText(board.textContent).then(
      () => button.classList.add("done"),
      () => {},
    );
    setTimeout(() => button.classList.remove("done"), COPIED_MILLISECONDS);
  };
};
