-- A match can wait for several people. Their ids are parted by spaces.
ALTER TABLE games RENAME COLUMN actor_id TO actor_ids;
