-- House rules with a name, which belong to a person or to a club.
-- AUTOINCREMENT, so that an old form can never point at a newer sheet.
CREATE TABLE sheets (
    id       INTEGER PRIMARY KEY AUTOINCREMENT,
    user_id  INTEGER,
    guild_id INTEGER,
    data     TEXT NOT NULL
);
CREATE INDEX sheets_by_user ON sheets (user_id) WHERE user_id IS NOT NULL;
CREATE INDEX sheets_by_guild ON sheets (guild_id) WHERE guild_id IS NOT NULL;
