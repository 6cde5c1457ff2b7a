-- Tries that Discord refused for good. `failures` counts those that may pass by themselves.
ALTER TABLE deliveries ADD COLUMN refusals INTEGER NOT NULL DEFAULT 0;
