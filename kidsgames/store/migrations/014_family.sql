-- The guests whom a device at home remembers from one game to the next. They have no names.
CREATE TABLE remembered (
    id INTEGER PRIMARY KEY AUTOINCREMENT,  -- an open page may still hold a forgotten guest's id
    tablet TEXT NOT NULL,
    animal TEXT NOT NULL,
    tint TEXT NOT NULL,
    age INTEGER NOT NULL,
    language TEXT NOT NULL,
    value TEXT NOT NULL        -- JSON, as in learners
);
CREATE INDEX remembered_by_tablet ON remembered (tablet);

-- Which seats of a game they had, and so which answers are theirs.
CREATE TABLE remembered_seats (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    guest_id INTEGER NOT NULL REFERENCES remembered (id) ON DELETE CASCADE,
    PRIMARY KEY (game_id, seat)
) WITHOUT ROWID;
CREATE INDEX remembered_seats_by_guest ON remembered_seats (guest_id);

-- One day's games at home, for the daily limit. The next day's first game clears it.
CREATE TABLE day_games (
    game_id TEXT PRIMARY KEY REFERENCES games (id) ON DELETE CASCADE,
    day TEXT NOT NULL,         -- YYYY-MM-DD
    position INTEGER NOT NULL, -- the higher, the more lately it was begun or played
    played INTEGER NOT NULL,   -- a child has moved or answered
    seconds REAL NOT NULL,
    role TEXT                  -- 'last' for the last game; 'before' for the one before "one more"
) WITHOUT ROWID;
