-- The most users that an instance of this author's may hold.
ALTER TABLE logins ADD COLUMN most_users INTEGER NOT NULL DEFAULT 4;

CREATE TABLE worlds (
    id BLOB PRIMARY KEY,
    author BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    multiplayer INTEGER NOT NULL,
    max_users INTEGER NOT NULL,
    visibility TEXT NOT NULL,
    key BLOB NOT NULL,
    draft INTEGER NOT NULL DEFAULT 0,
    -- From the cover's hash.
    cover INTEGER
) STRICT, WITHOUT ROWID;
CREATE INDEX worlds_by_author ON worlds (author);

-- Version 0 is the draft, and is the only one that is ever replaced.
CREATE TABLE editions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    world BLOB NOT NULL REFERENCES worlds ON DELETE CASCADE,
    version INTEGER NOT NULL,
    name TEXT NOT NULL,
    about TEXT NOT NULL,
    digest BLOB NOT NULL,
    -- JSON: the hash of each scene's file.
    scenes TEXT NOT NULL,
    manifest TEXT NOT NULL,
    UNIQUE (world, version)
) STRICT;

CREATE TABLE scene_files (
    world BLOB NOT NULL REFERENCES worlds ON DELETE CASCADE,
    hash TEXT NOT NULL,
    file BLOB NOT NULL,
    UNIQUE (world, hash)
) STRICT;

CREATE TABLE world_pictures (
    world BLOB NOT NULL REFERENCES worlds ON DELETE CASCADE,
    is_cover INTEGER NOT NULL,
    picture BLOB NOT NULL,
    UNIQUE (world, is_cover)
) STRICT;

-- Where the gates of any version lead. That world need not be there.
CREATE TABLE gates (
    world BLOB NOT NULL REFERENCES worlds ON DELETE CASCADE,
    target BLOB NOT NULL,
    PRIMARY KEY (world, target)
) STRICT, WITHOUT ROWID;

CREATE TABLE admissions (
    world BLOB NOT NULL REFERENCES worlds ON DELETE CASCADE,
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    -- Otherwise by a gate.
    by_link INTEGER NOT NULL,
    PRIMARY KEY (world, player, by_link)
) STRICT, WITHOUT ROWID;
CREATE INDEX admissions_by_player ON admissions (player);

CREATE TABLE instances (
    id BLOB PRIMARY KEY,
    world BLOB NOT NULL REFERENCES worlds ON DELETE CASCADE,
    turn INTEGER NOT NULL,
    name TEXT NOT NULL,
    -- The player whose solo save this is.
    solo BLOB,
    revision INTEGER NOT NULL DEFAULT 0,
    commons TEXT NOT NULL,
    UNIQUE (world, solo)
) STRICT;

-- One for each player who has entered an instance.
CREATE TABLE pockets (
    instance BLOB NOT NULL REFERENCES instances ON DELETE CASCADE,
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    -- In order of the player's entering. NULL from when they delete their progress until they come again.
    turn INTEGER,
    entered_at INTEGER NOT NULL,
    life INTEGER NOT NULL DEFAULT 0,
    pocket TEXT NOT NULL,
    UNIQUE (instance, player)
) STRICT;
CREATE INDEX pockets_by_player ON pockets (player, turn);

-- Things on their way to a bag. One is given a new id as it is addressed to an instance.
CREATE TABLE transfers (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    player BLOB NOT NULL REFERENCES players ON DELETE CASCADE,
    world BLOB NOT NULL REFERENCES worlds ON DELETE CASCADE,
    origin BLOB NOT NULL,
    instance BLOB,
    things TEXT NOT NULL
) STRICT;
CREATE INDEX transfers_by_player ON transfers (player);
CREATE INDEX transfers_by_instance ON transfers (instance);
