// Discord's markdown: the blocks. What is inside a line is left to inline.js.

/** @import {View} from "./types.js" */
import { el } from "./dom.js";
import { inline } from "./inline.js";

/** @type {[RegExp, (match: RegExpExecArray, view: View) => Node][]} */
const blocks = [
  [/(?<!\\)```(?:[\w+-]+\n)?\n*([^]+?)\n*```\n?/, ([, code]) => el("pre", {}, code)],
  [/^>>> ([^]*)/m, ([, text], view) => el("blockquote", {}, markdown(text, view))],
  [/(?:^> .*\n?)+/m, ([lines], view) => el("blockquote", {}, markdown(lines.replace(/^> /gm, "").trimEnd(), view))],
  [/^(#{1,3}) +(\S.*)\n*/m, ([, marks, text], view) => heading(marks.length, inline(text, view))],
  [/^-# +(\S.*)\n?/m, ([, text], view) => el("div", { class: "subtext" }, ...inline(text, view))],
  [/(?:^ *[-*] +\S.*\n?)+/m, ([lines], view) => el("ul", {}, ...items(lines, view))],
  // As on Discord, only a list's first number counts.
  [/(?:^ *\d{1,9}\. +\S.*\n?)+/m, ([lines], view) => el("ol", { start: parseInt(lines, 10) }, ...items(lines, view))],
];

/**
 * @param {number} level
 * @param {(Node | string)[]} children
 */
function heading(level, children) {
  return el("div", { class: `heading-${level}`, role: "heading", "aria-level": level + 2 }, ...children);
}

/**
 * @param {string} lines
 * @param {View} view
 */
function items(lines, view) {
  return lines.trimEnd().split("\n").map((line) =>
    el("li", { class: line.startsWith(" ") && "nested" }, ...inline(line.replace(/^ *\S+ +/, ""), view)));
}

/**
 * @param {string} text
 * @param {View} view for the names behind mentions
 * @returns {HTMLElement}
 */
export function markdown(text, view) {
  const result = el("div", { class: "markdown" });
  for (let rest = text; rest; ) {
    const [first] = blocks
      .flatMap(([pattern, build]) => {
        const match = pattern.exec(rest);
        return match ? [{ match, build }] : [];
      })
      .sort((a, b) => a.match.index - b.match.index);
    result.append(...inline(rest.slice(0, first?.match.index), view));
    if (!first) break;
    result.append(first.build(first.match, view));
    rest = rest.slice(first.match.index + first.match[0].length);
  }
  return result;
}
