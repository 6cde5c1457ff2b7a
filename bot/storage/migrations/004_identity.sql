-- Backups and restores carry it, so that a backup can be told from that of another database.
INSERT OR IGNORE INTO facts VALUES ('identity', lower(hex(randomblob(16))));

-- Each person's latest erasure, so that it can be applied to a restored backup.
CREATE TABLE erasures (
    digest    TEXT PRIMARY KEY,  -- an HMAC of their id
    key       TEXT NOT NULL,     -- the identity of the database that erased them
    erased_at REAL NOT NULL
) WITHOUT ROWID;
