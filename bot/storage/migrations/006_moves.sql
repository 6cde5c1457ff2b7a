-- Whether a computer player made the move. Release 1.0 kept no trace of who moved, so its moves stay
-- unmarked. Release 1.1 marked people's moves: the others are a computer's, but for a forced pass or a
-- standing answer, which cannot be told from one.
ALTER TABLE records ADD COLUMN by_computer INTEGER NOT NULL DEFAULT 0;
UPDATE records SET by_computer = 1
WHERE NOT own AND kind NOT IN ('deal', 'pass', 'answer') AND (
    game_id IN (SELECT game_id FROM outcomes)
    OR EXISTS (
        SELECT 1 FROM records AS earlier
        WHERE earlier.game_id = records.game_id AND earlier.revision < records.revision AND earlier.own
    )
);

-- A daily deal's table now closes by a timer of its own.
UPDATE games SET due_at = 0, snapshot = CAST(json_set(
    CAST(snapshot AS TEXT),
    '$.terms.ends_at',
    (SELECT json_extract(contests.data, '$.closes_at')
     FROM outcomes JOIN contests ON contests.id = contest_id WHERE game_id = games.id)
) AS BLOB)
WHERE status = 'playing' AND json_valid(CAST(snapshot AS TEXT)) AND id IN (
    SELECT game_id FROM outcomes JOIN contests ON contests.id = contest_id WHERE kind = 'day'
);

-- The draft of a turn, if it has changed since the snapshot was written.
ALTER TABLE games ADD COLUMN draft BLOB;
