CREATE TABLE games (
    id TEXT PRIMARY KEY,
    game TEXT NOT NULL,
    tablet TEXT NOT NULL,
    started_at TEXT NOT NULL,  -- UTC, ISO 8601
    over INTEGER NOT NULL,
    opening TEXT NOT NULL,     -- JSON: the game record without its moves
    seats TEXT NOT NULL,       -- JSON
    settings TEXT NOT NULL,    -- JSON
    progress TEXT NOT NULL     -- JSON
);
CREATE INDEX games_by_tablet ON games (tablet, game);

CREATE TABLE moves (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    number INTEGER NOT NULL,
    move TEXT NOT NULL,        -- JSON, as in the game record
    PRIMARY KEY (game_id, number)
) WITHOUT ROWID;

CREATE TABLE counts (
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    things INTEGER NOT NULL,
    outcome TEXT NOT NULL,     -- alone, missed or along
    counted_at TEXT NOT NULL   -- UTC, ISO 8601
);
CREATE INDEX counts_by_seat ON counts (game_id, seat);
