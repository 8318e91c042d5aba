-- Who may host under each code. `holder` and `heir` are pages.
ALTER TABLE codes ADD COLUMN epoch INTEGER NOT NULL DEFAULT 0;
ALTER TABLE codes ADD COLUMN holder BLOB;
ALTER TABLE codes ADD COLUMN heir BLOB;
ALTER TABLE codes ADD COLUMN inherited INTEGER NOT NULL DEFAULT 0;

-- It came from a friend who was hosting, and the owner has not yet made it theirs.
ALTER TABLE copies ADD COLUMN by_friends INTEGER NOT NULL DEFAULT 0;
