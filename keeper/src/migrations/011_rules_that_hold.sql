-- Only the admin lifts these.
ALTER TABLE logins ADD COLUMN kept_unranked INTEGER NOT NULL DEFAULT 0;
ALTER TABLE worlds ADD COLUMN kept_private INTEGER NOT NULL DEFAULT 0;

-- Who last played on each device. It outlasts logging out.
CREATE TABLE last_logins (
    turn INTEGER PRIMARY KEY AUTOINCREMENT,
    device BLOB NOT NULL UNIQUE,
    player BLOB NOT NULL REFERENCES logins ON DELETE CASCADE
) STRICT;
CREATE INDEX last_logins_by_player ON last_logins (player);
