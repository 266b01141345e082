CREATE TABLE children (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- an erased child's id is never used again
    name TEXT NOT NULL,
    call_me TEXT,
    born TEXT,             -- YYYY-MM
    typed_age INTEGER,
    typed_on TEXT,         -- YYYY-MM-DD
    language TEXT,
    group_name TEXT,
    animal TEXT NOT NULL,
    tint TEXT NOT NULL,
    help TEXT NOT NULL,    -- JSON
    access TEXT NOT NULL   -- JSON
);

-- Which seats of a game were children, and not guests.
CREATE TABLE players (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    child_id INTEGER NOT NULL REFERENCES children (id) ON DELETE CASCADE,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX players_by_child ON players (child_id);

CREATE TABLE settings (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL    -- JSON
);

-- The devices that a grown-up has allowed to see children's names.
CREATE TABLE tablets (
    id TEXT PRIMARY KEY,
    allowed_at TEXT NOT NULL,  -- UTC, ISO 8601
    name TEXT NOT NULL DEFAULT ''
);

-- What a grown-up has written for a child's printed page.
CREATE TABLE comments (
    child_id INTEGER PRIMARY KEY REFERENCES children (id) ON DELETE CASCADE,
    text TEXT NOT NULL
);

CREATE TABLE pin (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    hash TEXT NOT NULL     -- argon2
);

-- Counted apart, so that guessing on a tablet can't shut a teacher out of the server's own machine.
CREATE TABLE wrong_tries (
    own_machine INTEGER PRIMARY KEY,
    tries INTEGER NOT NULL,
    last_at TEXT NOT NULL  -- ISO 8601
);
