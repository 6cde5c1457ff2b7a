-- Each person's results against the computer, wherever they were played.
CREATE TABLE solo_records (
    user_id     INTEGER NOT NULL,
    game        TEXT NOT NULL,
    level       TEXT NOT NULL,
    played      INTEGER NOT NULL,
    won         INTEGER NOT NULL,
    assisted    INTEGER NOT NULL,
    streak      INTEGER NOT NULL,
    best_streak INTEGER NOT NULL,
    best_deal   INTEGER,
    PRIMARY KEY (user_id, game, level)
) WITHOUT ROWID;
