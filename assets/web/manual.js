// The manual's tabs and search. It is a plain script, as a browser will not load modules from a file.
// Without it, and on paper, all pages simply follow each other.
"use strict";

{
  const pages = /** @type {HTMLElement[]} */ ([...document.querySelectorAll("#manual .page")]);
  const search = /** @type {HTMLInputElement} */ (document.getElementById("search"));
  const results = /** @type {HTMLElement} */ (document.getElementById("results"));
  const tabs = /** @type {HTMLElement} */ (document.getElementById("open-pages"));
  const index = pages[0];
  const KEY = "zeitnot-open-pages";

  /** @param {HTMLElement} page */
  const titleOf = (page) => page.querySelector("h2")?.textContent ?? "Index";

  /**
   * @template {keyof HTMLElementTagNameMap} Tag
   * @param {Tag} tag
   * @param {Partial<HTMLElementTagNameMap[Tag]>} properties
   * @param {(Node | string)[]} children
   */
  const make = (tag, properties, ...children) => {
    const element = Object.assign(document.createElement(tag), properties);
    element.append(...children);
    return element;
  };

  /** @type {Set<HTMLElement>} */
  const open = new Set([index]);
  let current = index;
  /** The part of a page that a search has found. @type {HTMLElement | null} */
  let target = null;
  /** At the station the manual scrolls in its own panel. */
  const scroller = document.getElementById("panel-manual") ?? document.documentElement;
  /** How far each page was scrolled when it was last shown. @type {Map<HTMLElement, number>} */
  const positions = new Map();
  const rememberPosition = () => {
    if (!current.hidden && !scroller.hidden) positions.set(current, scroller.scrollTop);
  };

  /** A browser may refuse storage, in which case the open tabs are simply not remembered. @param {() => void} use */
  const withStorage = (use) => {
    try {
      use();
    } catch {
      // The manual works without storage.
    }
  };

  /** @param {HTMLElement} page */
  const tabOf = (page) => {
    const tab = make("span", {}, make("a", { href: `#${page.id}` }, titleOf(page)));
    tab.setAttribute("aria-current", String(page === current));
    const close = () => {
      open.delete(page);
      if (page === current) location.hash = index.id;
      else show();
    };
    if (page !== index) tab.append(make("button", { ariaLabel: `Close ${titleOf(page)}`, onclick: close }, "×"));
    return tab;
  };

  /** Returns the parts of a page that have text, without the text in its drawings. @param {HTMLElement} page */
  const partsOf = (page) => /** @type {HTMLElement[]} */ ([...page.querySelectorAll("h2, h3, p, th, td, figcaption")]);

  /** @param {HTMLElement} part */
  const textOf = (part) => (part.textContent ?? "").replace(/\s+/g, " ");

  /** Returns a pattern that finds a word with any apostrophe or none, and without the s of a plural. @param {string} word */
  const patternOf = (word) => {
    const letters = [...word.replace(/['’‘`]/g, "").replace(/^(.{3,})s$/i, "$1")];
    return new RegExp(letters.map((letter) => letter.replace(/[^\w\s]/, "\\$&")).join("['’]?"), "i");
  };

  /** Returns links to the pages that contain every word, with matches in the title first. @param {string[]} words */
  const find = (words) => {
    const patterns = words.map(patternOf);
    const found = pages.slice(1).flatMap((page) => {
      const parts = partsOf(page);
      const counts = parts.map((part) => patterns.filter((pattern) => pattern.test(textOf(part))).length);
      if (!patterns.every((pattern) => parts.some((part) => pattern.test(textOf(part))))) return [];
      const best = counts.indexOf(Math.max(...counts));
      const text = parts.slice(best, best + 8).map(textOf).join(" ");
      const pattern = patterns.find((pattern) => pattern.test(textOf(parts[best]))) ?? patterns[0];
      const [start, match] = [text.search(pattern), text.match(pattern)?.[0] ?? ""];
      const link = make("a", { href: `#${page.id}`, onclick: () => (target = parts[best]) }, make("b", {}, titleOf(page)));
      link.append(text.slice(Math.max(0, start - 50), start), make("mark", {}, match), `${text.slice(start + match.length, start + match.length + 70)}…`);
      return [{ link, rank: best === 0 ? start : Number.MAX_SAFE_INTEGER }];
    });
    return found.sort((a, b) => a.rank - b.rank).map(({ link }) => link);
  };

  const show = () => {
    const words = search.value.toLowerCase().split(/\s+/).filter(Boolean);
    results.hidden = words.length === 0;
    const links = results.hidden ? [] : find(words);
    results.replaceChildren(...(links.length > 0 ? links : [make("p", { className: "note" }, "Nothing in the manual has those words.")]));
    for (const page of pages) page.hidden = page !== current || !results.hidden;
    tabs.replaceChildren(...[...open].map(tabOf));
    withStorage(() => sessionStorage.setItem(KEY, [...open].map((page) => page.id).join(" ")));
  };

  const showPageInAddress = () => {
    current = pages.find((page) => `#${page.id}` === location.hash) ?? index;
    open.add(current);
    search.value = "";
    show();
    tabs.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
    scroller.scrollTop = positions.get(current) ?? 0;
    document.querySelector(".found")?.classList.remove("found");
    target?.classList.add("found");
    target?.scrollIntoView({ block: "center" });
    target = null;
  };

  withStorage(() => {
    const ids = sessionStorage.getItem(KEY)?.split(" ") ?? [];
    for (const page of ids.flatMap((id) => pages.filter((page) => page.id === id))) open.add(page);
  });
  addEventListener("hashchange", showPageInAddress);
  addEventListener("scroll", rememberPosition, { capture: true, passive: true });
  // A panel that was hidden has forgotten how far it was scrolled.
  const restorePosition = () => (scroller.scrollTop = positions.get(current) ?? 0);
  new MutationObserver(restorePosition).observe(scroller, { attributeFilter: ["hidden"] });
  search.addEventListener("input", show);
  search.addEventListener("keydown", (event) => {
    if (event.key === "Enter") results.querySelector("a")?.click();
  });
  // A link to the page that is already open fires no `hashchange` event.
  for (const list of [results, tabs]) {
    list.addEventListener("click", (event) => {
      if (/** @type {Element} */ (event.target).closest("a")?.hash === location.hash) showPageInAddress();
    });
  }
  showPageInAddress();
}
