// What the socket carries. Times are Unix milliseconds on the server's clock, and a cell is row * size + column.

/**
 * @typedef {{type: "hello", secret: string} | {type: "guess", id: number, round: string, word: string}
 *   | {type: "start" | "computer" | "hint" | "ping"}} Request
 */

/**
 * A part of an update replaces the one before it.
 * @typedef {object} Update
 * @property {number} now
 * @property {Refusal} [refused]
 * @property {You} [you]
 * @property {Round} [round]
 * @property {Mine} [mine]
 * @property {News} [news]
 * @property {number} [rank] the player's line among the leaders, or their final place; 0 for none
 * @property {Verdict} [verdict]
 * @property {Hint} [hint]
 * @property {string} [notice]
 * @property {Results} [results]
 */

/** @typedef {"link" | "replaced" | "busy"} Refusal */
/** @typedef {{name: string, canStart: boolean, daily: boolean}} You */

/**
 * @typedef {object} Round
 * @property {string} id empty if the channel has had no round
 * @property {string} title
 * @property {string} rules
 * @property {number} minLength
 * @property {string[][]} [board] absent during the countdown
 * @property {number} start
 * @property {number} end 0 if untimed
 * @property {boolean} stopped
 * @property {boolean} over
 * @property {boolean} blind other players' words and points are secret
 * @property {boolean} hints
 * @property {boolean} allDay
 * @property {boolean} [turkish] whether the small letter of I is ı
 */

/** @typedef {{points: number, words?: {word: string, points: number}[], left?: {length: number, words: number}[]}} Mine */
/** @typedef {{name: string, points?: number, words: number, place?: number, best?: string, rating?: string}} Player */
/** @typedef {{found: number, total: number, rare: number, players: number, team?: number, leaders?: Player[], latest?: {name: string, word: string}[]}} News */
/** @typedef {{id: number, word: string, kind: "scored" | "again" | "refused" | "held" | "failed", points: number, text?: string}} Verdict */
/** @typedef {{text: string, cell?: number}} Hint */
/** @typedef {{headline: string, note?: string, offer?: string, match?: string, breakEnd?: number, cleared: boolean, players?: Player[], miss?: string, answers?: Answer[]}} Results */

/**
 * @typedef {object} Answer
 * @property {string} word
 * @property {number} points
 * @property {number} length as it is played
 * @property {boolean} everyday
 * @property {number} finders
 * @property {string} [finder] the first
 * @property {number[]} [path]
 * @property {string} [meaning]
 * @property {string} [link]
 */

export {};
