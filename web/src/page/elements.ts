export function byId<Kind extends HTMLElement>(id: string): Kind {
  return document.getElementById(id) as Kind;
}

export function scrollTo(element: Element, block: ScrollLogicalPosition) {
  const prefersStillness = matchMedia("(prefers-reduced-motion: reduce)").matches;
  element.scrollIntoView({ block, behavior: prefersStillness ? "instant" : "smooth" });
}
