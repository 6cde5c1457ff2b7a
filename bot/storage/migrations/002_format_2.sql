-- Snapshot format 2. A deal gets its number here; every other new field has a default.
-- A snapshot that is not JSON is left for `canasta doctor` to report.
UPDATE games
SET snapshot = CAST(json_set(
    CAST(snapshot AS TEXT),
    '$.game.deal.number',
    json_array_length(CAST(snapshot AS TEXT), '$.game.sheet') + (status != 'finished')
) AS BLOB)
WHERE CASE WHEN json_valid(CAST(snapshot AS TEXT))
    THEN json_type(CAST(snapshot AS TEXT), '$.game.sheet') = 'array' END;

UPDATE games SET format = 2 WHERE format = 1;

-- A seat offer and a silent seat now have timers, which the clock works out when it next looks.
UPDATE games SET due_at = 0
WHERE status = 'playing' AND CASE WHEN json_valid(CAST(snapshot AS TEXT))
    THEN coalesce(
        json_extract(CAST(snapshot AS TEXT), '$.invite'), json_extract(CAST(snapshot AS TEXT), '$.silent_seat')
    ) IS NOT NULL END;

-- People who were only ever offered a seat.
DELETE FROM deliveries
WHERE audience != 0 AND due_at IS NULL
    AND NOT EXISTS (SELECT 1 FROM seats WHERE seats.game_id = deliveries.game_id AND user_id = audience);
DELETE FROM people
WHERE CASE WHEN json_valid(data) THEN json_remove(data, '$.user_id', '$.dm_channel_id') = '{}' END
    AND user_id NOT IN (SELECT user_id FROM seats WHERE seated);

CREATE INDEX games_by_channel ON games (guild_id, channel_id, parent_id);

-- The number of the last event that the channel was given as a highlight.
ALTER TABLE deliveries ADD COLUMN highlighted INTEGER NOT NULL DEFAULT 0;

-- Whether a person made the move, and not a computer player. Earlier releases did not say.
ALTER TABLE records ADD COLUMN own INTEGER NOT NULL DEFAULT 0;
