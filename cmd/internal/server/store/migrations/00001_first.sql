-- One text serves SQLite and PostgreSQL. A migration that has been released is never changed.
-- A truth is 0 or 1, so that it reads alike from both.
-- Times are microseconds since 1970. A column named folded has a name in lower case, which is what must be unique.

-- +goose Up

-- Whoever has a login is a teacher, and may make courses. Anyone else belongs to one course.
CREATE TABLE people (
    id        INTEGER PRIMARY KEY,
    login     TEXT NOT NULL,
    folded    TEXT UNIQUE,
    name      TEXT NOT NULL,
    code_hash BYTEA UNIQUE
);

CREATE TABLE courses (
    id     INTEGER PRIMARY KEY,
    slug   TEXT NOT NULL,
    folded TEXT NOT NULL UNIQUE,
    title  TEXT NOT NULL
);

CREATE TABLE members (
    id         INTEGER PRIMARY KEY,
    course_id  INTEGER NOT NULL REFERENCES courses (id),
    person_id  INTEGER NOT NULL REFERENCES people (id),
    roster_id  TEXT NOT NULL,
    folded     TEXT NOT NULL,
    role       TEXT NOT NULL,
    place      INTEGER NOT NULL,
    other_keys TEXT NOT NULL,
    UNIQUE (course_id, folded),
    UNIQUE (person_id, course_id)
);

CREATE TABLE assignments (
    id        INTEGER PRIMARY KEY,
    course_id INTEGER NOT NULL REFERENCES courses (id),
    slug      TEXT NOT NULL,
    folded    TEXT NOT NULL,
    title     TEXT NOT NULL,
    rules     TEXT NOT NULL,
    UNIQUE (course_id, folded)
);

CREATE TABLE problems (
    assignment_id INTEGER PRIMARY KEY REFERENCES assignments (id),
    summary       TEXT NOT NULL,
    archive       BYTEA NOT NULL
);

CREATE TABLE submissions (
    id            INTEGER PRIMARY KEY,
    public_id     TEXT NOT NULL UNIQUE,
    assignment_id INTEGER NOT NULL REFERENCES assignments (id),
    member_id     INTEGER NOT NULL REFERENCES members (id),
    sender_id     INTEGER NOT NULL REFERENCES members (id),
    submitted_at  BIGINT NOT NULL,
    sha256        TEXT NOT NULL,
    repeat_key    TEXT NOT NULL,
    fingerprint   TEXT NOT NULL,
    size          INTEGER NOT NULL,
    is_free       INTEGER NOT NULL,
    language      TEXT NOT NULL,
    stage         TEXT NOT NULL,
    priority      INTEGER NOT NULL,
    version       BIGINT NOT NULL,
    taken_by      BIGINT NOT NULL DEFAULT 0,
    taken_until   BIGINT NOT NULL DEFAULT 0,
    failures      INTEGER NOT NULL DEFAULT 0,
    retry_at      BIGINT NOT NULL DEFAULT 0,
    outcome       TEXT NOT NULL DEFAULT '{}'
);
CREATE INDEX submissions_of_assignment ON submissions (assignment_id, id);
CREATE INDEX submissions_of_member ON submissions (member_id, assignment_id);
CREATE INDEX submissions_by_version ON submissions (version);
CREATE INDEX submissions_due ON submissions (member_id, priority, language) WHERE priority > 0;
CREATE INDEX submissions_taken ON submissions (member_id) WHERE taken_by > 0;
CREATE INDEX submissions_to_retry ON submissions (retry_at) WHERE retry_at > 0;

-- What is big lies apart from submissions, whose rows are read and changed all at once.
CREATE TABLE works (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions (id),
    content       TEXT NOT NULL
);

CREATE TABLE attempts (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions (id),
    content       TEXT NOT NULL
);

CREATE TABLE memos (
    submission_id INTEGER PRIMARY KEY REFERENCES submissions (id),
    content       TEXT NOT NULL
);

CREATE TABLE decisions (
    id            INTEGER PRIMARY KEY,
    assignment_id INTEGER NOT NULL REFERENCES assignments (id),
    member_id     INTEGER NOT NULL REFERENCES members (id),
    content       TEXT NOT NULL
);
CREATE INDEX decisions_of_assignment ON decisions (assignment_id, member_id);

-- Each sheet of adjustments is kept. The newest is in force.
CREATE TABLE sheets (
    id            INTEGER PRIMARY KEY,
    assignment_id INTEGER NOT NULL REFERENCES assignments (id),
    content       TEXT NOT NULL
);

CREATE TABLE workers (
    id        TEXT PRIMARY KEY,
    languages TEXT NOT NULL,
    seen_at   BIGINT NOT NULL
);
