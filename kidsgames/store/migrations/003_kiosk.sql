-- From 0. It gives a device its picture name, and is what a lesson knows it by.
ALTER TABLE tablets ADD COLUMN number INTEGER NOT NULL DEFAULT 0;
UPDATE tablets SET number = (SELECT count(*) FROM tablets AS t WHERE t.rowid < tablets.rowid);

-- Played at a public kiosk, and so deleted when its players have gone.
ALTER TABLE games ADD COLUMN public INTEGER NOT NULL DEFAULT 0;
CREATE INDEX public_games ON games (tablet) WHERE public;

CREATE TABLE kiosk (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    local_name TEXT NOT NULL,  -- random, since a school may have several of these computers
    network INTEGER NOT NULL DEFAULT 0,
    public INTEGER NOT NULL DEFAULT 0,
    loudest REAL NOT NULL DEFAULT 0.5
);
INSERT INTO kiosk (id, local_name)
VALUES (1, 'kidsgames-' || lower(hex(randomblob(2))) || '.local');

-- The lesson that is on, if any.
CREATE TABLE lesson (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    value TEXT NOT NULL        -- JSON; children by id, never by name
);
