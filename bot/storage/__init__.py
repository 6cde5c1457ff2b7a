"""SQLite: the snapshot of each table is the truth, and its logs are history."""
