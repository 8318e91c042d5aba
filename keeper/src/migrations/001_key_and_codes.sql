CREATE TABLE keeper_key (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    seed BLOB NOT NULL CHECK (length(seed) = 32)
) STRICT;

-- An island's id is no secret, so a code belongs to the island as one player holds it.
CREATE TABLE codes (
    code INTEGER PRIMARY KEY CHECK (code BETWEEN 0 AND 999999),
    player BLOB NOT NULL,
    island BLOB NOT NULL,
    UNIQUE (player, island)
) STRICT;
