-- Times are seconds since 1970. Ids of people, servers, channels and messages are Discord's.

-- AUTOINCREMENT, so that an old button can never point at a newer game.
CREATE TABLE games (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    revision   INTEGER NOT NULL,
    -- Copied from the snapshot, so that tables can be found without reading it.
    status     TEXT NOT NULL,
    game       TEXT NOT NULL,
    name       TEXT NOT NULL,
    guild_id   INTEGER,
    channel_id INTEGER,
    parent_id  INTEGER,
    actor_id   INTEGER,
    due_at     REAL,
    format     INTEGER NOT NULL,
    snapshot   BLOB NOT NULL
);
CREATE INDEX games_due ON games (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX games_by_guild ON games (guild_id, status);

-- Everyone whose id is in a snapshot, seated or not, so that they can be found and forgotten.
CREATE TABLE seats (
    user_id INTEGER NOT NULL,
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    seated  INTEGER NOT NULL,
    PRIMARY KEY (user_id, game_id)
) WITHOUT ROWID;
CREATE INDEX seats_by_game ON seats (game_id);

-- Public history.
CREATE TABLE events (
    game_id INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    number  INTEGER NOT NULL,
    kind    TEXT NOT NULL,
    data    BLOB NOT NULL,
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

-- Private history: each deal's first position, and every move in notation.
CREATE TABLE records (
    game_id  INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    revision INTEGER NOT NULL,
    step     INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    text     TEXT NOT NULL,
    PRIMARY KEY (game_id, revision, step)
) WITHOUT ROWID;

-- One row for each game and audience: a person, or 0 for the channel. A row that is due is work.
CREATE TABLE deliveries (
    game_id    INTEGER NOT NULL REFERENCES games ON DELETE CASCADE,
    audience   INTEGER NOT NULL,
    due_at     REAL,
    version    INTEGER NOT NULL DEFAULT 0,  -- raised by each change, so that one made during a send is not lost
    wanted     INTEGER NOT NULL DEFAULT 0,  -- the revision that last called for a new message
    called     INTEGER NOT NULL DEFAULT 0,  -- the last such call that was sent
    scored     INTEGER NOT NULL DEFAULT 0,  -- how many deals' scores the channel has had
    channel_id INTEGER,
    message_id INTEGER,
    mention    INTEGER NOT NULL DEFAULT 0,  -- the message stands in the channel, for a closed DM
    live       INTEGER NOT NULL DEFAULT 0,  -- the message has buttons
    pictured   TEXT NOT NULL DEFAULT '',    -- what its pictures show, so that they are not sent again
    failures   INTEGER NOT NULL DEFAULT 0,  -- tries that failed in a way that may pass
    refusals   INTEGER NOT NULL DEFAULT 0,  -- tries that Discord refused for good
    PRIMARY KEY (game_id, audience)
) WITHOUT ROWID;
CREATE INDEX deliveries_due ON deliveries (due_at) WHERE due_at IS NOT NULL;

CREATE TABLE people (
    user_id INTEGER PRIMARY KEY,
    data    TEXT NOT NULL
);

-- Discord reports a language only for Community servers, so any server can set one.
CREATE TABLE servers (
    guild_id INTEGER PRIMARY KEY,
    language TEXT NOT NULL
);

-- A person's record at one game in one server. It outlives the games that it counts.
CREATE TABLE standings (
    guild_id INTEGER NOT NULL,
    game     TEXT NOT NULL,
    user_id  INTEGER NOT NULL,
    name     TEXT NOT NULL,
    played   INTEGER NOT NULL,
    won      INTEGER NOT NULL,
    best     INTEGER NOT NULL,
    rated    INTEGER NOT NULL,
    mu       REAL NOT NULL,
    sigma    REAL NOT NULL,
    PRIMARY KEY (guild_id, game, user_id)
) WITHOUT ROWID;

CREATE TABLE outages (
    began REAL PRIMARY KEY,
    ended REAL NOT NULL
) WITHOUT ROWID;

CREATE TABLE facts (
    key   TEXT PRIMARY KEY,
    value TEXT NOT NULL
) WITHOUT ROWID;
