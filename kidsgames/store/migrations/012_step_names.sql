-- A question's step is stored by its name, so that steps can be added between others.
-- The learners are then read again from these answers: see store/learners.py.
CREATE TABLE named_questions (
    id INTEGER PRIMARY KEY,
    game_id TEXT NOT NULL REFERENCES games (id) ON DELETE CASCADE,
    seat INTEGER NOT NULL,
    child_id INTEGER REFERENCES children (id) ON DELETE CASCADE,  -- NULL for a guest
    day TEXT NOT NULL,         -- YYYY-MM-DD, where the computer is
    skill TEXT NOT NULL,
    step TEXT NOT NULL,        -- its name within the skill
    numbers TEXT NOT NULL,     -- JSON
    right_answer INTEGER NOT NULL,
    answer INTEGER,            -- the first that was given; NULL for none
    origin TEXT NOT NULL,      -- step or turn, which are evidence; or eased, game or beyond
    helped INTEGER NOT NULL,
    alone INTEGER NOT NULL,    -- no other child was at the tablet
    guess REAL NOT NULL DEFAULT 0  -- the chance of guessing it, if that was unusually high
);

WITH names (skill, list) AS (VALUES
    ('glance', '["to-3", "to-5", "to-10"]'),
    ('count', '["to-3", "to-6", "to-10", "to-20", "tens"]'),
    ('give', '["three", "to-6", "to-10", "to-20", "tens"]'),
    ('compare', '["far-apart", "to-6", "to-10", "to-20", "to-99"]'),
    ('change', '["by-one", "to-5", "to-10", "to-20"]'),
    ('hiding', '["to-4", "five", "to-10", "to-20"]'),
    ('track', '["to-10", "to-20", "to-99"]')
)
INSERT INTO named_questions
SELECT id, game_id, seat, child_id, day, questions.skill,
    CASE
        WHEN questions.skill = 'give' AND right_answer BETWEEN 1 AND 6 THEN json_extract(
            '["one", "two", "three", "four", "to-6", "to-6"]',
            '$[' || CAST(right_answer - 1 AS INTEGER) || ']'
        )
        WHEN questions.skill = 'glance' AND right_answer <= 2 THEN 'to-2'
        -- A damaged row gets no name, and the check of the rows then finds it.
        ELSE coalesce(json_extract(list, '$[' || min(abs(CAST(step AS INTEGER) - 1), 9) || ']'), '')
    END,
    numbers, right_answer, answer, origin, helped, alone, 0
FROM questions LEFT JOIN names USING (skill)
WHERE game_id IN (SELECT id FROM games)
AND (child_id IS NULL OR child_id IN (SELECT id FROM children));

DROP TABLE questions;
ALTER TABLE named_questions RENAME TO questions;
CREATE INDEX questions_by_game ON questions (game_id, seat);
CREATE INDEX questions_by_child ON questions (child_id);

-- Settings that had all seven skills switched on have the later ones switched on too.
UPDATE settings SET value = json_remove(value, '$.skills')
WHERE name = 'play' AND CASE WHEN json_valid(value) THEN json_array_length(value, '$.skills') END = 7;
