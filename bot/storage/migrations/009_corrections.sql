-- What organisers have put right, which any member of the server can read. `id` counts within the server.
CREATE TABLE corrections (
    guild_id INTEGER NOT NULL,
    id       INTEGER NOT NULL,
    form_id  INTEGER NOT NULL,
    data     TEXT NOT NULL,
    PRIMARY KEY (guild_id, id)
) WITHOUT ROWID;

-- Everyone whose id is in an entry, so that they can be found and forgotten.
CREATE TABLE corrected (
    user_id       INTEGER NOT NULL,
    guild_id      INTEGER NOT NULL,
    correction_id INTEGER NOT NULL,
    PRIMARY KEY (user_id, guild_id, correction_id)
) WITHOUT ROWID;

ALTER TABLE letters ADD COLUMN correction_id INTEGER;
