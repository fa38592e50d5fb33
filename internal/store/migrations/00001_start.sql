-- Ids are Discord snowflakes. Times are Unix milliseconds on Discord's clock.
-- A released migration is never edited: a change is a new, higher number.

-- +goose Up
PRAGMA application_id = 1112491852; -- "BOGL"

-- A server that has any data. Row 0 stands for all direct messages.
CREATE TABLE guilds (
    id            INTEGER PRIMARY KEY,
    removed_at    INTEGER,                          -- when the bot was removed from it
    mode          TEXT    NOT NULL DEFAULT 'race',
    size          INTEGER NOT NULL DEFAULT 4,
    seconds       INTEGER NOT NULL DEFAULT -1,      -- -1: the timer of the size's rules
    difficulty    TEXT    NOT NULL DEFAULT 'normal',
    text_display  INTEGER NOT NULL DEFAULT 0,
    everyday_only INTEGER NOT NULL DEFAULT 0,
    threads       INTEGER NOT NULL DEFAULT 0,
    timezone      TEXT    NOT NULL DEFAULT 'UTC',
    daily_channel INTEGER NOT NULL DEFAULT 0,       -- 0: no daily post
    daily_hour    INTEGER NOT NULL DEFAULT 0,
    daily_size    INTEGER NOT NULL DEFAULT 4,
    daily_role    INTEGER NOT NULL DEFAULT 0,
    daily_trouble TEXT    NOT NULL DEFAULT ''       -- why the last post failed: 'gone' or 'forbidden'
) STRICT;
INSERT INTO guilds (id) VALUES (0);

-- A round or a daily. It keeps its own answers, so that neither a new
-- dictionary nor a moderator's change alters a game that has begun.
CREATE TABLE rounds (
    id            INTEGER PRIMARY KEY,
    guild         INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel       INTEGER NOT NULL,                 -- for a daily, 0 until it is posted
    starter       INTEGER NOT NULL,                 -- 0 for a daily or a forgotten player
    mode          TEXT    NOT NULL,
    board         TEXT    NOT NULL,                 -- qite/sarn/dolg/bcmp
    everyday      TEXT    NOT NULL,                 -- the three word lists are space-separated
    rare          TEXT    NOT NULL,
    planted       TEXT    NOT NULL,
    difficulty    TEXT    NOT NULL,
    rolled        INTEGER NOT NULL,                 -- nobody chose the board or a word in it
    everyday_only INTEGER NOT NULL,
    text_display  INTEGER NOT NULL,
    permissions   INTEGER NOT NULL,                 -- the bot's, in the channel, as last known
    starts_at     INTEGER NOT NULL,
    seconds       INTEGER NOT NULL,                 -- 0: untimed
    day           INTEGER,                          -- a daily's local date, in days since 1970
    last_day      INTEGER NOT NULL,                 -- the same, unless a new schedule stretched it
    message       INTEGER NOT NULL DEFAULT 0,       -- the round message or the daily post
    read_to       INTEGER NOT NULL DEFAULT 0,       -- every typed message up to this id is judged
    stage         TEXT    NOT NULL DEFAULT 'live' CHECK (stage IN ('live', 'scored', 'closed')),
    ending        TEXT    NOT NULL DEFAULT '',
    scored_at     INTEGER NOT NULL DEFAULT 0,
    ranked        INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE INDEX rounds_open ON rounds (stage) WHERE stage != 'closed';
CREATE INDEX rounds_by_channel ON rounds (guild, channel, id);
CREATE INDEX rounds_by_starter ON rounds (starter);
CREATE UNIQUE INDEX rounds_by_day ON rounds (guild, day) WHERE day IS NOT NULL;

-- The accepted guesses, in the order they were saved. Refused ones and chat
-- are never stored.
CREATE TABLE guesses (
    round  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    seq    INTEGER NOT NULL,                        -- from 0
    player INTEGER NOT NULL,                        -- negative: forgotten; unique in this round only
    word   TEXT    NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (round, seq)
) STRICT, WITHOUT ROWID;

-- A player in one server: the name last seen, and running totals, so that a
-- card or the all-time table reads one row a player.
CREATE TABLE players (
    guild         INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id            INTEGER NOT NULL,
    name          TEXT    NOT NULL,
    rounds        INTEGER NOT NULL DEFAULT 0,       -- dailies aside
    ranked_rounds INTEGER NOT NULL DEFAULT 0,
    ranked_points INTEGER NOT NULL DEFAULT 0,
    wins          INTEGER NOT NULL DEFAULT 0,
    best_round    INTEGER NOT NULL DEFAULT 0,
    longest_word  TEXT    NOT NULL DEFAULT '',
    words         INTEGER NOT NULL DEFAULT 0,       -- rows in vocabulary
    PRIMARY KEY (guild, id)
) STRICT, WITHOUT ROWID;
CREATE INDEX players_by_id ON players (id);

-- The final score of each player in each finished round. The guild, time and
-- ranking repeat the round's, so that the indexes can answer on their own.
CREATE TABLE scores (
    round     INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player    INTEGER NOT NULL,
    guild     INTEGER NOT NULL,
    scored_at INTEGER NOT NULL,
    ranked    INTEGER NOT NULL,
    won       INTEGER NOT NULL,
    points    INTEGER NOT NULL,
    percent   INTEGER,                              -- of the everyday words; NULL for a daily
    records   INTEGER NOT NULL,                     -- bits of store.Records
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_player ON scores (player, guild, scored_at);
CREATE INDEX scores_ranked ON scores (guild, scored_at, player, won, points, ranked) WHERE ranked = 1;

-- The different words that each player has found on rolled boards.
CREATE TABLE vocabulary (
    guild  INTEGER NOT NULL,
    player INTEGER NOT NULL,
    word   TEXT    NOT NULL,
    PRIMARY KEY (guild, player, word),
    FOREIGN KEY (guild, player) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;

-- The words that a server has allowed or denied.
CREATE TABLE house_words (
    guild   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    word    TEXT    NOT NULL,
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild, word)
) STRICT, WITHOUT ROWID;

-- Refused words that players have asked the moderators to allow.
CREATE TABLE appeals (
    guild  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    word   TEXT    NOT NULL,
    player INTEGER NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (guild, word, player)
) STRICT, WITHOUT ROWID;

-- One row: the server that the commands were last registered in, or 0 for all.
CREATE TABLE registration (guild INTEGER NOT NULL) STRICT;
INSERT INTO registration VALUES (0);

-- One row, which each health check rewrites to prove that saving works.
CREATE TABLE probes (total INTEGER NOT NULL) STRICT;
INSERT INTO probes VALUES (0);
