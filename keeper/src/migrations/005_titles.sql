-- Who may host under each code. `holder` and `heir` are pages.
ALTER TABLE codes ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0;
ALTER TABLE codes ADD COLUMN holder BLOB;
ALTER TABLE codes ADD COLUMN heir BLOB;
ALTER TABLE codes ADD COLUMN inherited INTEGER NOT NULL DEFAULT 0;

-- It came from a friend who was hosting, and the owner has not yet made it theirs.
ALTER TABLE copies ADD COLUMN by_friends INTEGER NOT NULL DEFAULT 0;

-- The caretaker may wake it. `listing` is JSON: how it stands on the open list meanwhile.
ALTER TABLE codes ADD COLUMN always_open INTEGER NOT NULL DEFAULT 0;
ALTER TABLE codes ADD COLUMN listing TEXT;
CREATE INDEX codes_listed ON codes (code) WHERE listing IS NOT NULL;
