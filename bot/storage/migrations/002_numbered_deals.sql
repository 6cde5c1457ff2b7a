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
