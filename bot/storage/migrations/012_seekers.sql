-- Who wants to hear of open seats in a server, and when they last did.
CREATE TABLE seekers (
    guild_id INTEGER NOT NULL,
    user_id  INTEGER NOT NULL,
    wanted   INTEGER NOT NULL,  -- 0 once they have stopped, so that starting again brings no second DM that day
    told_at  REAL NOT NULL,
    PRIMARY KEY (guild_id, user_id)
) WITHOUT ROWID;
CREATE INDEX seekers_by_person ON seekers (user_id);
