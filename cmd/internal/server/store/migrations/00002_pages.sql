-- +goose Up

-- Each is one browser that is signed in. No backup holds them.
CREATE TABLE sessions (
    token_hash BYTEA PRIMARY KEY,
    person_id  INTEGER NOT NULL REFERENCES people (id),
    ends_at    BIGINT NOT NULL
);
CREATE INDEX sessions_of_person ON sessions (person_id, ends_at);

-- An assignment's last regrade, with the scores from before it.
CREATE TABLE regrades (
    assignment_id INTEGER PRIMARY KEY REFERENCES assignments (id),
    content       TEXT NOT NULL
);

-- It is NULL until the problem has been audited.
ALTER TABLE problems ADD COLUMN audit TEXT;

-- What is deleted keeps its row, so that its id is never another's.
ALTER TABLE courses ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0;
ALTER TABLE assignments ADD COLUMN is_deleted INTEGER NOT NULL DEFAULT 0;
