-- Every transaction raises the number, so that of two copies the newer can be told.
CREATE TABLE revision (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    number INTEGER NOT NULL,
    time INTEGER NOT NULL      -- seconds since 1970, by the computer's own clock
);
INSERT INTO revision VALUES (1, 0, 0);

-- A child's uid is the same in every backup, whereas a restore may give their id to another child.
-- Existing children get one that each of their older backups works out alike.
ALTER TABLE children ADD COLUMN uid TEXT;
UPDATE children SET uid = coalesce((SELECT local_name FROM kiosk), '') || '/' || id;

-- The children who have been erased, so that no backup keeps them or brings them back unasked.
CREATE TABLE erased (
    uid TEXT PRIMARY KEY,
    left_on TEXT,              -- YYYY-MM-DD for a new year's leaver, whom backups keep for a while
    purged INTEGER NOT NULL DEFAULT 0  -- no file in the data folder holds them any more
) WITHOUT ROWID;

-- An id that is missing was erased, and counts as a leaver's. After damage it may only be lost.
WITH RECURSIVE issued (id) AS (
    SELECT seq FROM sqlite_sequence WHERE name = 'children' AND seq > 0
    UNION ALL SELECT id - 1 FROM issued WHERE id > 1 LIMIT 100000
)
INSERT OR IGNORE INTO erased (uid, left_on)
SELECT local_name || '/' || issued.id, date('now') FROM issued, kiosk
WHERE issued.id NOT IN (SELECT id FROM children)
AND NOT EXISTS (SELECT 1 FROM settings WHERE name = 'damage');
