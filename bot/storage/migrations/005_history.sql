-- So that no look-up reads the whole past of a channel, a server or a person.
DROP INDEX games_by_channel;
CREATE INDEX games_by_channel ON games (channel_id) WHERE channel_id IS NOT NULL;
CREATE INDEX games_by_parent ON games (parent_id) WHERE parent_id IS NOT NULL;
CREATE INDEX games_by_name ON games (guild_id, name COLLATE NOCASE) WHERE name != '';
CREATE INDEX games_by_finish ON games (guild_id, finished_at) WHERE finished_at IS NOT NULL;

-- `seated` is 0 for someone who is only mentioned, 1 for a seat at an open table, and 2 once it is over.
-- The triggers keep 1 and 2 apart, so writers need only say 0 or 1.
UPDATE seats SET seated = 2
WHERE seated AND game_id IN (SELECT id FROM games WHERE status NOT IN ('lobby', 'playing'));
CREATE INDEX seats_open ON seats (user_id, seated) WHERE seated = 1;

CREATE TRIGGER seats_follow_status AFTER UPDATE OF status ON games BEGIN
    UPDATE seats SET seated = iif(NEW.status IN ('lobby', 'playing'), 1, 2) WHERE game_id = NEW.id AND seated;
END;
CREATE TRIGGER seats_added_late AFTER INSERT ON seats
WHEN NEW.seated AND (SELECT status FROM games WHERE id = NEW.game_id) NOT IN ('lobby', 'playing') BEGIN
    UPDATE seats SET seated = 2 WHERE user_id = NEW.user_id AND game_id = NEW.game_id;
END;
