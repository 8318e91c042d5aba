-- Apart from progress, which is written far more often.
CREATE TABLE galleries (
    player BLOB PRIMARY KEY REFERENCES players ON DELETE CASCADE,
    json TEXT NOT NULL
) STRICT;
