// The standings of a round: score, progress, players and the player's own words.

/** @import {Player} from "./types.js" */
import { byId, el, redraw } from "./dom.js";
import { pop } from "./effects.js";
import { unanswered } from "./outbox.js";
import { found, isMine, phase, state } from "./state.js";
import { text } from "./text.js";

export function drawPanel() {
  drawHeader();
  drawPlayers();
  drawWords();
  const { round, you, hint } = state;
  const canAsk = Boolean(round?.hints && (round.allDay || you?.canStart));
  byId("hints", HTMLElement).hidden = phase() !== "playing" || !(canAsk || hint);
  byId("ask", HTMLElement).hidden = !canAsk;
  byId("hint", HTMLElement).textContent = hint?.text ?? "";
  redraw(byId("rules", HTMLElement), [round?.rules, phase()], () => [phase() !== "over" && round?.rules && el("p", { class: "quiet" }, round.rules)]);
}

function drawHeader() {
  const { round, you, mine, news, results } = state;
  byId("title", HTMLElement).textContent = round?.id ? round.title : text("welcome", { name: you?.name ?? "" });

  const score = byId("score", HTMLElement);
  const count = results?.players?.find((_, line) => line + 1 === ownLine())?.points ?? mine?.points ?? 0;
  redraw(score, [count, Boolean(round?.board)], () => {
    if (count > 0) pop(score);
    return round?.board ? [el("b", {}, String(count)), " ", text("pointsUnit", { count })] : [];
  });

  const everyday = results?.answers?.filter((answer) => answer.everyday);
  const total = news?.total ?? everyday?.length ?? 0;
  const secret = round?.blind && !you?.daily && !everyday;
  const done = everyday?.filter((answer) => (you?.daily ? isMine(answer.word) : answer.finders > 0)).length ?? found();
  let progress = secret ? text("toFind", { count: total }) : text("progress", { found: done, count: total });
  if (news?.rare && !you?.daily) progress = text("progressRare", { progress, count: news.rare });
  byId("progress", HTMLElement).textContent = total > 0 ? progress : "";
  byId("filled", HTMLElement).style.width = `${total > 0 && !secret ? (100 * done) / total : 0}%`;
}

/** The player's line in the results, from 1. Names need not differ, and places can be shared. */
export function ownLine() {
  const { results, you, rank } = state;
  return (results?.players ?? []).findIndex(({ name, place }) => name === you?.name && place === rank) + 1;
}

/**
 * @param {Player} player
 * @param {number | undefined} place
 * @param {boolean} own
 */
export function playerRow({ name, points, words, best, rating }, place, own) {
  const count = text("words", { count: words });
  return el("li", { class: own ? "own" : "" },
    el("span", { class: "place" }, String(place ?? "")),
    el("bdi", { class: "name" }, own ? text("you", { name }) : name),
    el("span", { class: "quiet" }, best ? text("best", { words: count, word: best.toUpperCase() }) : count),
    points !== undefined && el("b", { "role": "img", "aria-label": text("points", { count: points }) }, String(points)),
    rating && el("span", { class: "quiet rating" }, rating));
}

function drawPlayers() {
  const { round, you, mine, news, rank = 0 } = state;
  redraw(byId("players", HTMLElement), [phase(), news, rank, mine?.points], () => {
    if (phase() !== "playing" || !news?.leaders?.length) return [];
    const row = (/** @type {Player} */ player, /** @type {number} */ line) =>
      playerRow({ ...player, points: round?.blind ? undefined : player.points ?? 0 }, round?.blind ? undefined : line, line === rank);
    const rows = news.leaders.map((player, i) => row(player, i + 1));
    if (rank > rows.length && you) rows.push(row({ name: you.name, points: mine?.points, words: mine?.words?.length ?? 0 }, rank));
    const latest = news.latest?.find(({ name }) => name !== you?.name);
    const title = news.team ? text("teamScore", { points: news.team }) : text("players", { count: news.players });
    return [
      el("h2", {}, title, latest && el("bdi", {}, text("latest", { name: latest.name, word: latest.word.toUpperCase() }))),
      el("ol", { class: "players" }, ...rows),
    ];
  });
}

export function drawWords() {
  const words = state.mine?.words ?? [];
  const left = state.mine?.left ?? [];
  const guesses = unanswered(state.round?.id ?? "");
  redraw(byId("words", HTMLElement), [phase(), words, left, guesses], () => (phase() !== "playing" ? [] : [
    el("h2", {}, text("yourWords", { count: words.length })),
    words.length + guesses.length === 0 && el("p", { class: "quiet" }, text("noWords")),
    el("ul", { class: "chips" },
      ...guesses.map(({ word, status }) => el("li", {}, status === "held"
        ? el("button", { "class": "chip pending", "data-held": word, "title": text("held") }, `${word} ↻`, el("span", { class: "unseen" }, text("held")))
        : el("span", { class: "chip pending" }, `${word} …`, el("span", { class: "unseen" }, text("pending"))))),
      ...words.map(({ word, points }) => el("li", { class: "chip mine" }, word, " ", el("small", {}, String(points))))),
    left.length > 0 && el("h2", {}, text("left")),
    left.length > 0 && el("ul", { class: "chips" }, ...left.map(({ length, words: count }) =>
      el("li", { class: "chip left" }, text("leftOfLength", { letters: text("letters", { count: length }), count })))),
  ]));
}
