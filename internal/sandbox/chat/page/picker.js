// The list of suggestions above the message box.

/** @import {Offer, Suggestion} from "./suggest.js" */
import { byId, el } from "./dom.js";

const picker = byId("picker", HTMLElement);
const list = byId("suggestions", HTMLElement);
const draft = byId("draft", HTMLTextAreaElement);

/** @type {Suggestion[]} */
let suggestions = [];
let selected = -1;

// A click on a suggestion must not take the focus from the message box.
picker.onmousedown = (event) => event.preventDefault();

/** @param {Offer | undefined} offer undefined closes the picker */
export function showOffer(offer) {
  suggestions = offer?.suggestions ?? [];
  picker.hidden = !offer;
  byId("picker-title", HTMLElement).textContent = offer?.title ?? "";
  list.replaceChildren(...suggestions.map(({ label, detail, text }, i) =>
    el("li", { id: `suggestion-${i}`, role: "option", "data-draft": text }, el("strong", {}, label), el("span", { class: "subtext" }, detail))));
  select(offer?.unfinished ? 0 : -1);
}

/** @param {number} index */
function select(index) {
  selected = index;
  [...list.children].forEach((item, i) => {
    item.ariaSelected = String(i === index);
  });
  list.children[index]?.scrollIntoView({ block: "nearest" });
  draft.setAttribute("aria-activedescendant", list.children[index]?.id ?? "");
}

/**
 * Lets the picker have a key, and prevents its default if the picker used it.
 * @param {KeyboardEvent} event
 * @returns {Suggestion | undefined} the suggestion that the key took
 */
export function pickWithKey(event) {
  if (event.key === "Escape") showOffer(undefined);
  const count = suggestions.length;
  if (count === 0 || event.shiftKey) return undefined;
  if (event.key === "ArrowDown" || event.key === "ArrowUp") {
    event.preventDefault();
    select((event.key === "ArrowDown" ? selected + 1 : Math.max(selected, 0) + count - 1) % count);
  } else if (event.key === "Tab" || (event.key === "Enter" && selected >= 0)) {
    event.preventDefault();
    return suggestions[Math.max(selected, 0)];
  }
  return undefined;
}
