-- Each player's progress on Adventure Isle, as JSON, and the level that follows from it.
ALTER TABLE progress ADD COLUMN isle TEXT NOT NULL DEFAULT '{}';
ALTER TABLE players ADD COLUMN isle_level INTEGER NOT NULL DEFAULT 1;

-- The stage that the caretaker last handed in.
CREATE TABLE isle (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    day INTEGER NOT NULL,
    stage INTEGER NOT NULL,
    file BLOB NOT NULL
) STRICT;
