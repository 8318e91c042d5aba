-- The list of players reads only as far as it shows.
CREATE INDEX players_by_name ON players (name);
