// The channel's messages, redrawn one by one so that reading and focus are not disturbed.

/** @import {Message, View} from "./types.js" */
import { byId, el, redraw } from "./dom.js";
import { markdown } from "./markdown.js";
import { drawMessage } from "./message.js";
import { channelLabel } from "./sidebar.js";
import { MessageFlag, MessageType } from "./types.js";

const log = byId("log", HTMLElement);
const welcome = byId("welcome", HTMLElement);
const scroller = byId("scroller", HTMLElement);
const groupingTime = 7 * 60 * 1000;

/** @param {View} view */
export function drawLog(view) {
  redraw(welcome, [view.me.id, view.here.id], () => {
    scrollToEnd();
    return [
      el("h2", {}, `Welcome to ${channelLabel(view.here)}`),
      markdown(view.hint, view),
      el("p", { class: "subtext" }, "To be another player or a moderator, use “You are” above. Each browser tab can be someone else."),
    ];
  });

  const messages = view.messages ?? [];
  const ids = new Set(messages.map(({ id }) => id));
  for (const article of [...log.children]) {
    if (!ids.has(article.id)) article.remove();
  }
  messages.forEach((message, i) => {
    let article = log.children[i];
    if (article?.id !== message.id) article = log.insertBefore(el("article", { id: message.id }), article ?? null);
    const continues = runsOn(messages[i - 1], message);
    article.classList.toggle("continues", continues);
    article.classList.toggle("private", (message.flags & MessageFlag.private) !== 0);
    redraw(article, [message, continues], () => drawMessage(message, continues, view));
  });
}

/** The scroller runs from the bottom up, so it stays at the end by itself as messages arrive. */
export function scrollToEnd() {
  scroller.scrollTop = 0;
}

/**
 * @param {Message | undefined} above
 * @param {Message} message
 */
function runsOn(above, message) {
  return above?.author.id === message.author.id &&
    above.type !== MessageType.threadStarted &&
    !message.interaction_metadata &&
    !(above.flags & MessageFlag.private) &&
    Date.parse(message.timestamp) - Date.parse(above.timestamp) < groupingTime;
}
