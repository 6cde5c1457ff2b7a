-- What a server's organiser has settled. It is due when its news is.
CREATE TABLE clubs (
    guild_id INTEGER PRIMARY KEY,
    due_at   REAL,
    data     TEXT NOT NULL
);
CREATE INDEX clubs_due ON clubs (due_at) WHERE due_at IS NOT NULL;

-- A league's seasons and the daily deals. AUTOINCREMENT, so that an old button never points at a newer one.
CREATE TABLE contests (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id INTEGER NOT NULL,
    kind     TEXT NOT NULL,
    due_at   REAL,
    booked   INTEGER NOT NULL DEFAULT 0,  -- raised by each result, so that one booked meanwhile is not slept through
    data     TEXT NOT NULL
);
CREATE INDEX contests_due ON contests (due_at) WHERE due_at IS NOT NULL;
CREATE INDEX contests_by_guild ON contests (guild_id, kind, id);

-- Everyone whose id is in a contest, so that they can be found and forgotten.
CREATE TABLE entries (
    user_id    INTEGER NOT NULL,
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    PRIMARY KEY (user_id, contest_id)
) WITHOUT ROWID;
CREATE INDEX entries_by_contest ON entries (contest_id);

-- A contest's tables. A row is written in the transactions that begin and end its game, and outlives the game.
CREATE TABLE outcomes (
    contest_id INTEGER NOT NULL REFERENCES contests ON DELETE CASCADE,
    number     INTEGER NOT NULL,
    game_id    INTEGER NOT NULL,
    data       TEXT NOT NULL,
    PRIMARY KEY (contest_id, number)
) WITHOUT ROWID;
CREATE INDEX outcomes_by_game ON outcomes (game_id);

-- The outbox's rows for a club's own messages. One is deleted once it is sent.
CREATE TABLE letters (
    id         INTEGER PRIMARY KEY AUTOINCREMENT,
    guild_id   INTEGER NOT NULL,
    subject    TEXT NOT NULL,
    due_at     REAL NOT NULL,
    user_id    INTEGER,
    contest_id INTEGER REFERENCES contests ON DELETE CASCADE,
    round      INTEGER NOT NULL,
    since      REAL NOT NULL,
    failures   INTEGER NOT NULL
);
CREATE INDEX letters_due ON letters (due_at);

-- For the news. Games that finished under an earlier release have none.
ALTER TABLE games ADD COLUMN finished_at REAL;
