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
    const tab = make("span", { ariaCurrent: String(page === current) }, make("a", { href: `#${page.id}` }, titleOf(page)));
    const close = () => {
      open.delete(page);
      if (page === current) location.hash = index.id;
      else show();
    };
    if (page !== index) tab.append(make("button", { ariaLabel: `Close ${titleOf(page)}`, onclick: close }, "×"));
    return tab;
  };

  /** Returns the text of a page, without the text in its drawings. @param {HTMLElement} page */
  const wordsOf = (page) =>
    [...page.querySelectorAll("h2, h3, p, th, td")].map((part) => part.textContent).join(" ").replace(/\s+/g, " ");

  /** Returns links to the pages that contain every word, with matches in the title first. @param {string[]} words */
  const find = (words) => {
    const found = pages.slice(1).flatMap((page) => {
      const text = wordsOf(page);
      const places = words.map((word) => text.toLowerCase().indexOf(word));
      if (places.includes(-1)) return [];
      const [start, end] = [places[0], places[0] + words[0].length];
      const link = make("a", { href: `#${page.id}` }, make("b", {}, titleOf(page)));
      link.append(text.slice(Math.max(0, start - 50), start), make("mark", {}, text.slice(start, end)), `${text.slice(end, end + 70)}…`);
      return [{ link, rank: start < titleOf(page).length ? start : Number.MAX_SAFE_INTEGER }];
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
    current.scrollIntoView();
    tabs.querySelector('[aria-current="true"]')?.scrollIntoView({ block: "nearest", inline: "nearest" });
  };

  withStorage(() => {
    const ids = sessionStorage.getItem(KEY)?.split(" ") ?? [];
    for (const page of ids.flatMap((id) => pages.filter((page) => page.id === id))) open.add(page);
  });
  addEventListener("hashchange", showPageInAddress);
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
