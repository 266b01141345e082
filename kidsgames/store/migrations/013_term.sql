-- An observation may set the child's step. It takes effect after the questions that they had
-- been asked by then, which are counted, since a leaver who comes back gets new question ids.
ALTER TABLE observations ADD COLUMN step TEXT;  -- its name, 'none', or NULL to set no step
ALTER TABLE observations ADD COLUMN questions_before INTEGER NOT NULL DEFAULT 0;

-- A game or a skill that the child enjoys, for the page for home.
ALTER TABLE comments ADD COLUMN enjoys TEXT;

-- The weeks of a plan that have been started. They are kept by child, so they outlast a renaming.
CREATE TABLE plan_weeks (
    child_id INTEGER NOT NULL REFERENCES children (id) ON DELETE CASCADE,
    week INTEGER NOT NULL,
    focus TEXT NOT NULL,       -- a skill, 'first-games' or 'own-steps'
    started_on TEXT NOT NULL,  -- YYYY-MM-DD
    PRIMARY KEY (child_id, week)
) WITHOUT ROWID;
