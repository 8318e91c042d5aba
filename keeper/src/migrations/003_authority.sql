-- The authority behind the keeper's own HTTPS. It is here so that it is in the backups, and devices go on trusting it.
CREATE TABLE authority (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    hosts TEXT NOT NULL,
    key BLOB NOT NULL,
    certificate BLOB NOT NULL,
    made_at INTEGER NOT NULL
) STRICT;
