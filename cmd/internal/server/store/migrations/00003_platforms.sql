-- +goose Up

CREATE TABLE platforms (
    id         INTEGER PRIMARY KEY,
    issuer     TEXT NOT NULL,
    client_id  TEXT NOT NULL,
    content    TEXT NOT NULL,
    is_removed INTEGER NOT NULL,
    UNIQUE (issuer, client_id)
);

-- It has one row at most: the server's address, and the keys with which it signs.
CREATE TABLE tool (
    id      INTEGER PRIMARY KEY,
    content TEXT NOT NULL
);

-- A context is a platform's course. A column named due_at is 0, or the time from which a job has work on that row.
CREATE TABLE contexts (
    course_id   INTEGER PRIMARY KEY REFERENCES courses (id),
    platform_id INTEGER NOT NULL REFERENCES platforms (id),
    deployment  TEXT NOT NULL,
    context     TEXT NOT NULL,
    due_at      BIGINT NOT NULL,
    content     TEXT NOT NULL,
    UNIQUE (platform_id, deployment, context)
);
CREATE INDEX contexts_due ON contexts (due_at) WHERE due_at > 0;

-- subject is the platform's id for a member who comes from there.
ALTER TABLE members ADD COLUMN subject TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN listed_as TEXT NOT NULL DEFAULT '';
ALTER TABLE members ADD COLUMN has_left INTEGER NOT NULL DEFAULT 0;
ALTER TABLE members ADD COLUMN launched_at BIGINT NOT NULL DEFAULT 0;
CREATE UNIQUE INDEX members_by_subject ON members (course_id, subject) WHERE subject <> '';

-- A platform can make a student of staff who have handed something in.
ALTER TABLE submissions ADD COLUMN is_trial INTEGER NOT NULL DEFAULT 0;

-- A copy for a platform's course has the name by which the copied activities know it.
ALTER TABLE assignments ADD COLUMN copy_of TEXT NOT NULL DEFAULT '';

-- An activity names its assignment, folded, since that may not be made yet.
CREATE TABLE activities (
    id         INTEGER PRIMARY KEY,
    course_id  INTEGER NOT NULL REFERENCES courses (id),
    link       TEXT NOT NULL,
    title      TEXT NOT NULL,
    wanted     TEXT NOT NULL,
    assignment TEXT NOT NULL,
    line_item  TEXT NOT NULL,
    UNIQUE (course_id, link)
);

CREATE TABLE passbacks (
    activity_id INTEGER NOT NULL REFERENCES activities (id),
    member_id   INTEGER NOT NULL REFERENCES members (id),
    due_at      BIGINT NOT NULL,
    state       TEXT NOT NULL DEFAULT '',
    changed_at  BIGINT NOT NULL DEFAULT 0,
    content     TEXT NOT NULL DEFAULT '{}',
    PRIMARY KEY (activity_id, member_id)
);
CREATE INDEX passbacks_due ON passbacks (due_at) WHERE due_at > 0;

-- What is remembered for a short time, such as a nonce that is used. No backup holds them.
CREATE TABLE tickets (
    token_hash BYTEA PRIMARY KEY,
    ends_at    BIGINT NOT NULL,
    content    TEXT NOT NULL
);
CREATE INDEX tickets_by_end ON tickets (ends_at);
