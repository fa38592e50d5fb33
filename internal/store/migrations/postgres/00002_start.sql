-- Format 2 on PostgreSQL. The SQLite migrations in the folder above describe the
-- columns, and a test keeps the two alike. A truth value is 0 or 1 here too, and
-- words sort by their bytes, so that one set of queries serves both.

-- +goose Up
CREATE TABLE guilds (
    id            BIGINT  PRIMARY KEY,
    removed_at    BIGINT,
    mode          TEXT    NOT NULL DEFAULT 'race',
    size          INTEGER NOT NULL DEFAULT 4,
    seconds       INTEGER NOT NULL DEFAULT -1,
    difficulty    TEXT    NOT NULL DEFAULT 'normal',
    text_display  INTEGER NOT NULL DEFAULT 0,
    everyday_only INTEGER NOT NULL DEFAULT 0,
    threads       INTEGER NOT NULL DEFAULT 0,
    timezone      TEXT    NOT NULL DEFAULT 'UTC',
    daily_channel BIGINT  NOT NULL DEFAULT 0,
    daily_hour    INTEGER NOT NULL DEFAULT 0,
    daily_size    INTEGER NOT NULL DEFAULT 4,
    daily_role    BIGINT  NOT NULL DEFAULT 0,
    daily_trouble TEXT    NOT NULL DEFAULT '',
    daily_from    INTEGER NOT NULL DEFAULT 0,
    family        INTEGER NOT NULL DEFAULT 0,
    language      TEXT    NOT NULL DEFAULT ''
);
INSERT INTO guilds (id) VALUES (0);

CREATE TABLE rounds (
    id            BIGINT  PRIMARY KEY,
    guild         BIGINT  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel       BIGINT  NOT NULL,
    starter       BIGINT  NOT NULL,
    mode          TEXT    NOT NULL,
    board         TEXT    NOT NULL,
    everyday      TEXT    NOT NULL,
    rare          TEXT    NOT NULL,
    planted       TEXT    NOT NULL,
    difficulty    TEXT    NOT NULL,
    rolled        INTEGER NOT NULL,
    everyday_only INTEGER NOT NULL,
    text_display  INTEGER NOT NULL,
    permissions   BIGINT  NOT NULL,
    starts_at     BIGINT  NOT NULL,
    seconds       INTEGER NOT NULL,
    day           INTEGER,
    last_day      INTEGER NOT NULL,
    message       BIGINT  NOT NULL DEFAULT 0,
    read_to       BIGINT  NOT NULL DEFAULT 0,
    stage         TEXT    NOT NULL DEFAULT 'live' CHECK (stage IN ('live', 'scored', 'closed')),
    ending        TEXT    NOT NULL DEFAULT '',
    scored_at     BIGINT  NOT NULL DEFAULT 0,
    ranked        INTEGER NOT NULL DEFAULT 0,
    stopped_at    BIGINT  NOT NULL DEFAULT 0,
    given         TEXT    NOT NULL DEFAULT '',
    unranked      TEXT    NOT NULL DEFAULT '',
    opponent      TEXT    NOT NULL DEFAULT '',
    strength      FLOAT8  NOT NULL DEFAULT 0,
    language      TEXT    NOT NULL DEFAULT '',
    match_id      BIGINT,
    number        INTEGER NOT NULL DEFAULT 0
);
CREATE INDEX rounds_open ON rounds (stage) WHERE stage != 'closed';
CREATE INDEX rounds_by_channel ON rounds (guild, channel, id);
CREATE INDEX rounds_by_starter ON rounds (starter);
CREATE UNIQUE INDEX rounds_by_day ON rounds (guild, day) WHERE day IS NOT NULL;
CREATE UNIQUE INDEX rounds_by_match ON rounds (match_id, number) WHERE match_id IS NOT NULL;

CREATE TABLE guesses (
    round  BIGINT  NOT NULL REFERENCES rounds ON DELETE CASCADE,
    seq    INTEGER NOT NULL,
    player BIGINT  NOT NULL,
    word   TEXT    NOT NULL,
    at     BIGINT  NOT NULL,
    PRIMARY KEY (round, seq)
);

CREATE TABLE players (
    guild         BIGINT  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id            BIGINT  NOT NULL,
    name          TEXT    NOT NULL,
    rounds        INTEGER NOT NULL DEFAULT 0,
    ranked_rounds INTEGER NOT NULL DEFAULT 0,
    ranked_points INTEGER NOT NULL DEFAULT 0,
    wins          INTEGER NOT NULL DEFAULT 0,
    best_round    INTEGER NOT NULL DEFAULT 0,
    words         INTEGER NOT NULL DEFAULT 0,
    rating        INTEGER NOT NULL DEFAULT 0,
    mu            FLOAT8  NOT NULL DEFAULT 0,
    sigma         FLOAT8  NOT NULL DEFAULT 0,
    rated_rounds  INTEGER NOT NULL DEFAULT 0,
    losses_left   INTEGER NOT NULL DEFAULT 0,
    group_rating  INTEGER NOT NULL DEFAULT 0,
    group_at      BIGINT  NOT NULL DEFAULT 0,
    dailies       INTEGER NOT NULL DEFAULT 0,
    daily_wins    INTEGER NOT NULL DEFAULT 0,
    daily_points  INTEGER NOT NULL DEFAULT 0,
    streak        INTEGER NOT NULL DEFAULT 0,
    streak_to     INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, id)
);
CREATE INDEX players_by_id ON players (id);

CREATE TABLE scores (
    round       BIGINT  NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player      BIGINT  NOT NULL,
    guild       BIGINT  NOT NULL,
    scored_at   BIGINT  NOT NULL,
    ranked      INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    points      INTEGER NOT NULL,
    percent     INTEGER,
    records     INTEGER NOT NULL,
    rating_from INTEGER,
    rating_to   INTEGER,
    PRIMARY KEY (round, player)
);
CREATE INDEX scores_by_player ON scores (player, guild, scored_at);
CREATE INDEX scores_ranked ON scores (guild, scored_at) INCLUDE (player, won, points) WHERE ranked = 1;

CREATE TABLE vocabulary (
    guild  BIGINT NOT NULL,
    player BIGINT NOT NULL,
    word   TEXT   NOT NULL COLLATE "C",
    PRIMARY KEY (guild, player, word),
    FOREIGN KEY (guild, player) REFERENCES players ON DELETE CASCADE
);

CREATE TABLE longest_words (
    guild    BIGINT NOT NULL,
    player   BIGINT NOT NULL,
    language TEXT   NOT NULL,
    word     TEXT   NOT NULL,
    PRIMARY KEY (guild, player, language),
    FOREIGN KEY (guild, player) REFERENCES players ON DELETE CASCADE
);

CREATE TABLE house_words (
    guild   BIGINT  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    word    TEXT    NOT NULL COLLATE "C",
    allowed INTEGER NOT NULL,
    PRIMARY KEY (guild, word)
);

CREATE TABLE appeals (
    guild      BIGINT  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    word       TEXT    NOT NULL COLLATE "C",
    player     BIGINT  NOT NULL,
    at         BIGINT  NOT NULL,
    state      TEXT    NOT NULL DEFAULT 'waiting',
    rejections INTEGER NOT NULL DEFAULT 0,
    lifted_ban INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, word, player)
);

CREATE TABLE channel_settings (
    guild   BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel BIGINT NOT NULL,
    name    TEXT   NOT NULL,
    value   TEXT   NOT NULL,
    PRIMARY KEY (guild, channel, name)
);

CREATE TABLE threads (
    guild  BIGINT NOT NULL REFERENCES guilds ON DELETE CASCADE,
    id     BIGINT NOT NULL,
    parent BIGINT NOT NULL,
    PRIMARY KEY (guild, id)
);

CREATE TABLE hints (
    round  BIGINT  NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player BIGINT  NOT NULL,
    taken  INTEGER NOT NULL,
    PRIMARY KEY (round, player)
);

CREATE TABLE practice (
    round  BIGINT NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player BIGINT NOT NULL,
    word   TEXT   NOT NULL COLLATE "C",
    at     BIGINT NOT NULL,
    PRIMARY KEY (round, player, word)
);

CREATE TABLE shares (
    round  BIGINT  NOT NULL REFERENCES rounds ON DELETE CASCADE,
    player BIGINT  NOT NULL,
    words  INTEGER NOT NULL,
    PRIMARY KEY (player, round)
);
CREATE INDEX shares_by_round ON shares (round);

CREATE TABLE links (
    hash       BYTEA   PRIMARY KEY,
    player     BIGINT  NOT NULL,
    name       TEXT    NOT NULL,
    guild      BIGINT  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel    BIGINT  NOT NULL,
    can_post   INTEGER NOT NULL,
    expires_at BIGINT  NOT NULL
);
CREATE INDEX links_by_player ON links (player, expires_at);

CREATE TABLE matches (
    id        BIGINT  PRIMARY KEY,
    guild     BIGINT  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    channel   BIGINT  NOT NULL,
    starter   BIGINT  NOT NULL,
    settings  TEXT    NOT NULL,
    rounds    INTEGER NOT NULL,
    starts_at BIGINT  NOT NULL,
    stage     TEXT    NOT NULL DEFAULT 'live',
    stopped   INTEGER NOT NULL DEFAULT 0
);
CREATE UNIQUE INDEX matches_by_channel ON matches (channel) WHERE stage = 'live';
CREATE INDEX matches_open ON matches (stage) WHERE stage != 'closed';

CREATE TABLE seasons (
    guild     BIGINT  NOT NULL REFERENCES guilds ON DELETE CASCADE,
    season    INTEGER NOT NULL,
    tried_at  BIGINT  NOT NULL DEFAULT 0,
    announced INTEGER NOT NULL DEFAULT 0,
    PRIMARY KEY (guild, season)
);

CREATE TABLE trophies (
    guild   BIGINT  NOT NULL,
    player  BIGINT  NOT NULL,
    season  INTEGER NOT NULL,
    measure TEXT    NOT NULL,
    value   INTEGER NOT NULL,
    PRIMARY KEY (guild, player, season, measure),
    FOREIGN KEY (guild, player) REFERENCES players ON DELETE CASCADE
);

CREATE TABLE registration (guild BIGINT NOT NULL);
INSERT INTO registration VALUES (0);

-- The rest are for several processes, and have no counterpart in SQLite.

-- The process that last claimed each range of shards. It is running if it holds
-- the advisory lock on (this table's oid, id).
CREATE TABLE owners (
    id          INTEGER GENERATED ALWAYS AS IDENTITY PRIMARY KEY,
    first_shard INTEGER NOT NULL,
    last_shard  INTEGER NOT NULL,
    shards      INTEGER NOT NULL,                   -- 0: it runs all that there are
    page_url    TEXT    NOT NULL,
    writes      BIGINT  NOT NULL DEFAULT 0          -- how many transactions it has committed
);

-- The erased players whom a process has yet to drop from its memory.
CREATE TABLE forgotten (
    owner  INTEGER NOT NULL REFERENCES owners ON DELETE CASCADE,
    player BIGINT  NOT NULL,
    PRIMARY KEY (owner, player)
);

-- When each of Discord's keys for starting a gateway session is next free.
CREATE TABLE identifies (
    key     INTEGER PRIMARY KEY,
    free_at BIGINT  NOT NULL
);
