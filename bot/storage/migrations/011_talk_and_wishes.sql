-- The log kept the id of whom an entrant had asked to be their partner, where no erasure could find it.
UPDATE corrections SET data = json_set(data, '$.people', json(
    (SELECT json_group_array(json_set(value, '$.wish', NULL)) FROM json_each(corrections.data, '$.people'))
)) WHERE json_valid(data);

-- Talk stays at its table, so each message in a channel that repeats some is drawn again.
UPDATE deliveries SET due_at = 0, version = version + 1 WHERE audience = 0 AND game_id IN (
    SELECT id FROM games
    WHERE iif(json_valid(CAST(snapshot AS TEXT)), json_array_length(CAST(snapshot AS TEXT), '$.talk'), 0)
);
