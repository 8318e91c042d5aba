-- Times are milliseconds since 1970 by the keeper's clock. Rows are put in order by their ids, never by time.

CREATE TABLE settings (
    id INTEGER PRIMARY KEY CHECK (id = 1),
    json TEXT NOT NULL
) STRICT;

-- Whoever has things here: a login, or a device that played as a guest.
CREATE TABLE players (
    id BLOB PRIMARY KEY,
    name TEXT,
    look TEXT,
    level INTEGER NOT NULL DEFAULT 1,
    revision INTEGER NOT NULL DEFAULT 0
) STRICT, WITHOUT ROWID;

CREATE TABLE progress (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    json TEXT NOT NULL
) STRICT;

CREATE TABLE logins (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    username TEXT NOT NULL,
    username_key TEXT NOT NULL UNIQUE,
    password_hash TEXT,
    approved INTEGER NOT NULL,
    grown_up INTEGER NOT NULL DEFAULT 0,
    listed INTEGER NOT NULL DEFAULT 1,
    ranked INTEGER NOT NULL DEFAULT 1,
    locked INTEGER NOT NULL DEFAULT 0,
    timetable TEXT NOT NULL DEFAULT '{}'
) STRICT, WITHOUT ROWID;

CREATE TABLE devices (
    turn INTEGER PRIMARY KEY AUTOINCREMENT,
    player BLOB NOT NULL REFERENCES logins ON DELETE CASCADE,
    device BLOB NOT NULL,
    token_hash BLOB NOT NULL UNIQUE,
    seen_at INTEGER NOT NULL,
    address TEXT,
    browser TEXT NOT NULL,
    UNIQUE (player, device)
) STRICT;
CREATE INDEX devices_by_device ON devices (device);

CREATE TABLE visitors (
    turn INTEGER PRIMARY KEY AUTOINCREMENT,
    device BLOB NOT NULL UNIQUE,
    visits INTEGER NOT NULL,
    seen_at INTEGER NOT NULL,
    address TEXT,
    browser TEXT NOT NULL
) STRICT;

CREATE TABLE copies (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    island BLOB NOT NULL,
    -- No other copy has gone beyond it, and it has not been deleted.
    latest INTEGER NOT NULL,
    day INTEGER NOT NULL,
    kept_at INTEGER NOT NULL,
    name TEXT NOT NULL,
    side INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    versions TEXT NOT NULL
) STRICT;
CREATE INDEX copies_by_island ON copies (player, island);

CREATE TABLE files (
    copy INTEGER PRIMARY KEY REFERENCES copies ON DELETE CASCADE,
    picture BLOB NOT NULL,
    file BLOB NOT NULL
) STRICT;

CREATE TABLE goodbyes (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    island BLOB NOT NULL,
    versions TEXT NOT NULL,
    UNIQUE (player, island, versions)
) STRICT;

-- Worked out from `progress`, for those who are ranked.
CREATE TABLE scores (
    player BLOB NOT NULL REFERENCES logins ON DELETE CASCADE,
    board TEXT NOT NULL,
    score INTEGER NOT NULL,
    PRIMARY KEY (player, board)
) STRICT, WITHOUT ROWID;
CREATE INDEX scores_by_board ON scores (board, score DESC);

CREATE TABLE blocks (
    player BLOB NOT NULL REFERENCES logins ON DELETE CASCADE,
    blocked BLOB NOT NULL REFERENCES logins ON DELETE CASCADE,
    PRIMARY KEY (player, blocked)
) STRICT, WITHOUT ROWID;
CREATE INDEX blocks_by_blocked ON blocks (blocked);

CREATE TABLE played (
    player BLOB NOT NULL REFERENCES logins ON DELETE CASCADE,
    device BLOB NOT NULL,
    day INTEGER NOT NULL,
    seconds INTEGER NOT NULL,
    PRIMARY KEY (player, device)
) STRICT, WITHOUT ROWID;

CREATE TABLE reports (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player BLOB NOT NULL,
    number INTEGER NOT NULL,
    told_at INTEGER NOT NULL,
    done INTEGER NOT NULL DEFAULT 0,
    text TEXT NOT NULL,
    details TEXT NOT NULL,
    picture BLOB,
    UNIQUE (player, number)
) STRICT;
