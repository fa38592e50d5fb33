-- +goose Up
ALTER TABLE rounds ADD COLUMN stopped_at INTEGER NOT NULL DEFAULT 0; -- when someone stopped it
ALTER TABLE rounds ADD COLUMN given      TEXT NOT NULL DEFAULT '';   -- the words that hints gave away, space-separated
ALTER TABLE rounds ADD COLUMN unranked   TEXT NOT NULL DEFAULT '';   -- a game.Unranked, once it is scored
ALTER TABLE rounds ADD COLUMN opponent   TEXT NOT NULL DEFAULT '';   -- a game.Level; its words are those of game.Computer
ALTER TABLE rounds ADD COLUMN strength   REAL NOT NULL DEFAULT 0;    -- the opponent's
UPDATE rounds SET unranked = CASE
    WHEN day IS NOT NULL OR (SELECT count(DISTINCT player) FROM guesses WHERE round = id) < 2 THEN 'no contest'
    WHEN NOT rolled THEN 'chosen board'
    WHEN ending NOT IN ('time', 'cleared') THEN 'ended early'
    WHEN iif(ending = 'cleared', (SELECT max(at) FROM guesses WHERE round = id) - starts_at, seconds * 1000) < 60000 THEN 'under a minute'
    ELSE 'interrupted'
END WHERE stage != 'live' AND NOT ranked;

-- No daily of an earlier date is posted: the local date of the last change of settings.
ALTER TABLE guilds ADD COLUMN daily_from INTEGER NOT NULL DEFAULT 0;

ALTER TABLE guilds ADD COLUMN family INTEGER NOT NULL DEFAULT 0;

-- A language is a code such as 'fr', or '' for English. Outside a round, a word
-- carries its own, as a game.Word: 'fr:ete'.
ALTER TABLE guilds ADD COLUMN language TEXT NOT NULL DEFAULT '';
ALTER TABLE rounds ADD COLUMN language TEXT NOT NULL DEFAULT '';

-- Each player's longest word in each language, as it is played.
CREATE TABLE longest_words (
    guild    INTEGER NOT NULL,
    player   INTEGER NOT NULL,
    language TEXT    NOT NULL,
    word     TEXT    NOT NULL,
    PRIMARY KEY (guild, player, language),
    FOREIGN KEY (guild, player) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
INSERT INTO longest_words SELECT guild, id, '', longest_word FROM players WHERE longest_word != '';
ALTER TABLE players DROP COLUMN longest_word;

-- The settings that a channel has of its own, as game.Options.
CREATE TABLE channel_settings (
    guild   INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel INTEGER NOT NULL,
    name    TEXT    NOT NULL,
    value   TEXT    NOT NULL,
    PRIMARY KEY (guild, channel, name)
) STRICT, WITHOUT ROWID;

-- The threads that the bot has been used in. Each follows its parent's settings.
CREATE TABLE threads (
    guild  INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id     INTEGER NOT NULL,
    parent INTEGER NOT NULL,
    PRIMARY KEY (guild, id)
) STRICT, WITHOUT ROWID;

-- How many hints each player has taken in a daily.
CREATE TABLE hints (
    round  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    taken  INTEGER NOT NULL,
    PRIMARY KEY (round, player)
) STRICT, WITHOUT ROWID;

-- The words that each player has found on a past daily's board, for practice.
CREATE TABLE practice (
    round  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    word   TEXT    NOT NULL,
    at     INTEGER NOT NULL,
    PRIMARY KEY (round, player, word)
) STRICT, WITHOUT ROWID;

-- An appeal is kept once it is settled, for its player to see. It is 'waiting';
-- 'granted' or 'rejected', which can be undone; or 'closed', which cannot.
ALTER TABLE appeals ADD COLUMN state TEXT NOT NULL DEFAULT 'waiting';
ALTER TABLE appeals ADD COLUMN rejections INTEGER NOT NULL DEFAULT 0;
ALTER TABLE appeals ADD COLUMN lifted_ban INTEGER NOT NULL DEFAULT 0; -- the word was denied until it was granted

-- The last summary of a daily that each player has posted.
CREATE TABLE shares (
    round  INTEGER NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player INTEGER NOT NULL,
    words  INTEGER NOT NULL,                        -- how many they had found
    PRIMARY KEY (player, round)
) STRICT, WITHOUT ROWID;
CREATE INDEX shares_by_round ON shares (round);

-- One row: how many erasures may have left copies in the file's unused space.
-- It starts at 1 for those made under format 1.
CREATE TABLE erasures (unscrubbed INTEGER NOT NULL) STRICT;
INSERT INTO erasures VALUES (1);

-- The links to the board page. Only the SHA-256 of each one's secret is kept.
CREATE TABLE links (
    hash       BLOB    PRIMARY KEY,
    player     INTEGER NOT NULL,
    name       TEXT    NOT NULL,
    guild      INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel    INTEGER NOT NULL,                    -- 0: the server's daily
    can_post   INTEGER NOT NULL,
    expires_at INTEGER NOT NULL
) STRICT, WITHOUT ROWID;
CREATE INDEX links_by_player ON links (player, expires_at);

-- A run of rounds in one channel.
CREATE TABLE matches (
    id        INTEGER PRIMARY KEY,
    guild     INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel   INTEGER NOT NULL,
    starter   INTEGER NOT NULL,                     -- 0: a forgotten player
    settings  TEXT    NOT NULL,                     -- a game.Settings, as JSON
    rounds    INTEGER NOT NULL,
    starts_at INTEGER NOT NULL,
    stage     TEXT    NOT NULL DEFAULT 'live',      -- as for a round; 'scored' until its podium is posted
    stopped   INTEGER NOT NULL DEFAULT 0
) STRICT;
CREATE UNIQUE INDEX matches_by_channel ON matches (channel) WHERE stage = 'live';
CREATE INDEX matches_open ON matches (stage) WHERE stage != 'closed';
ALTER TABLE rounds ADD COLUMN match_id INTEGER;                     -- NULL outside a match
ALTER TABLE rounds ADD COLUMN number   INTEGER NOT NULL DEFAULT 0;  -- its place in the match, from 1
CREATE UNIQUE INDEX rounds_by_match ON rounds (match_id, number) WHERE match_id IS NOT NULL;

-- A player's league.Rating, with the figure shown for it; their totals in finished
-- dailies; and their latest streak of those, with its last day.
ALTER TABLE players ADD COLUMN rating       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN mu           REAL    NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN sigma        REAL    NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN rated_rounds INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN losses_left  INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN group_rating INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN group_at     INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN dailies      INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN daily_wins   INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN daily_points INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN streak       INTEGER NOT NULL DEFAULT 0;
ALTER TABLE players ADD COLUMN streak_to    INTEGER NOT NULL DEFAULT 0;
-- The figure shown before and after a round; NULL if it did not rate the player.
ALTER TABLE scores ADD COLUMN rating_from INTEGER;
ALTER TABLE scores ADD COLUMN rating_to   INTEGER;

-- The servers whose rounds from format 1 are yet to be counted in those columns.
CREATE TABLE unrated_guilds (guild INTEGER PRIMARY KEY REFERENCES guilds ON DELETE CASCADE) STRICT;
INSERT INTO unrated_guilds SELECT DISTINCT guild FROM scores;

-- A month whose champions are settled.
CREATE TABLE seasons (
    guild     INTEGER NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season    INTEGER NOT NULL,                     -- its first day
    tried_at  INTEGER NOT NULL DEFAULT 0,           -- when its announcement was first sent
    announced INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, season)
) STRICT, WITHOUT ROWID;

CREATE TABLE trophies (
    guild   INTEGER NOT NULL,
    player  INTEGER NOT NULL,
    season  INTEGER NOT NULL,
    measure TEXT    NOT NULL,                       -- the table that they led: a league.Measure
    value   INTEGER NOT NULL,                       -- their wins or rating
    PRIMARY KEY (guild, player, season, measure),
    FOREIGN KEY (guild, player) REFERENCES players ON DELETE CASCADE
) STRICT, WITHOUT ROWID;
