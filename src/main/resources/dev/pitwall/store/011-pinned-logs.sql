-- A recording's log is the archive's own blocks. One that is pinned is not deleted when its capture gives it up: it
-- becomes expired, counts for the recorder's limit instead of the archive's, and goes with its last pin.
ALTER TABLE log_blocks ADD COLUMN expired INTEGER NOT NULL DEFAULT 0;

-- The column lies behind each block's data, so it is read from indexes.
CREATE INDEX log_blocks_by_age ON log_blocks (expired);
CREATE INDEX log_blocks_by_capture_and_age ON log_blocks (capture, expired);

CREATE VIEW pinned_log_blocks AS
SELECT b.id FROM log_blocks b
JOIN log_captures c ON c.id = b.capture
JOIN recorder_stretches s ON s.device = c.device AND s.last_time >= b.first_time AND s.first_time <= b.last_time;

CREATE TRIGGER release_log_blocks AFTER DELETE ON recorder_stretches
BEGIN
    DELETE FROM log_blocks
    WHERE expired = 1 AND last_time >= old.first_time AND first_time <= old.last_time
      AND NOT EXISTS (SELECT 1 FROM pinned_log_blocks p WHERE p.id = log_blocks.id);
END;

-- LogCopyMigration then turns the recorder's LOG runs into such blocks.
