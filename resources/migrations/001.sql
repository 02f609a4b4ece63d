-- Each statement ends with a semicolon at the end of a line.

-- One row, about this data folder.
CREATE TABLE state (
    kiosk INTEGER NOT NULL,                   -- A random label for the log and the ledger.
    shared INTEGER NOT NULL DEFAULT 0,        -- Whether changes are queued for Redis.
    site_revision INTEGER NOT NULL DEFAULT 0, -- Rises with every "site/" record.
    people_revision INTEGER NOT NULL DEFAULT 0, -- Drawn anew whenever `people` changes.
    member_revision INTEGER NOT NULL DEFAULT 0, -- And whenever more than a scan changes a member.
    sent INTEGER NOT NULL DEFAULT 0, -- The last journal row that has come back from Redis.
    unscrubbed INTEGER NOT NULL DEFAULT 0, -- Erasures whose old pages may still be on disk.
    folded INTEGER NOT NULL DEFAULT 0         -- The last journal row that the tiles include.
) STRICT;

-- Values that are never shared.
CREATE TABLE local_values (
    name TEXT PRIMARY KEY,
    value TEXT NOT NULL
) STRICT, WITHOUT ROWID;

-- Gives each random member id a dense row, which every `member` column holds. Row 0 is the site.
CREATE TABLE members (
    member INTEGER PRIMARY KEY,
    id INTEGER NOT NULL UNIQUE
) STRICT;
INSERT INTO members VALUES (0, 0);

-- Everything but visits. An empty value is a tombstone.
CREATE TABLE records (
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    value TEXT NOT NULL,
    stamp INTEGER NOT NULL,
    PRIMARY KEY (member, name)
) STRICT, WITHOUT ROWID;
CREATE INDEX voids ON records (name, member) WHERE value = 'void';
-- These let a pass over everyone read only the members who have such a record.
CREATE INDEX restorations ON records (name, member) WHERE value = 'visited';
CREATE INDEX erasures ON records (member) WHERE name = 'erased';
CREATE INDEX links ON records (member) WHERE name >= 'link/' AND name < 'link0';
CREATE INDEX holds ON records (member) WHERE name >= 'hold/' AND name < 'hold0';
CREATE INDEX ledgers ON records (member) WHERE name >= 'ledger/' AND name < 'ledger0';
CREATE INDEX make_ups ON records (member) WHERE name >= 'ledger/' AND name < 'ledger0'
    AND (instr(value, 'makeUp') OR instr(value, 'reversal'));
CREATE INDEX by_age ON records (substr(name, 1, instr(name, '/')), stamp, name)
    WHERE (member = 0 OR name GLOB 'ledger/*') AND value <> '';

-- A check-in only appends here. Rows are folded into visit_tiles and visit_log in bulk, and go
-- once they are both folded and sent.
CREATE TABLE journal (
    seq INTEGER PRIMARY KEY,
    unsent INTEGER NOT NULL, -- How many of its scans are for Redis: all, or none.
    scans BLOB NOT NULL
) STRICT;

-- Visited days, voids not applied. A tile fills a page with 64 members by 448 days (an era):
-- seven little-endian words for each member.
CREATE TABLE visit_tiles (
    tile INTEGER PRIMARY KEY, -- era << 32 | member / 64
    bits BLOB NOT NULL
) STRICT;
CREATE TABLE visit_eras (era INTEGER PRIMARY KEY) STRICT;

-- Scans, 24 bytes each, of one day and 256 neighbouring members. Each fold appends its own rows.
CREATE TABLE visit_log (
    day INTEGER NOT NULL,
    block INTEGER NOT NULL,
    scans BLOB NOT NULL
) STRICT;
CREATE INDEX visit_log_by_day ON visit_log (day, block);

-- The records that wait for Redis, by name only, so that an erasure leaves nothing here. An empty
-- name stands for the member's visited days.
CREATE TABLE outbox (
    seq INTEGER PRIMARY KEY AUTOINCREMENT,
    member INTEGER NOT NULL,
    name TEXT NOT NULL
) STRICT;

-- Who has changed lately, for the archive. Empty unless the folder has been archived.
CREATE TABLE change_log (
    position INTEGER PRIMARY KEY, -- How many bytes had been logged by the end of this entry.
    token INTEGER NOT NULL,
    members BLOB NOT NULL,
    scans BLOB NOT NULL
) STRICT;

-- The rest is derived from records, for look-up.

-- Numbers and badges. Not unique: kiosks that are out of touch can give out the same one.
CREATE TABLE codes (
    code TEXT NOT NULL,
    member INTEGER NOT NULL,
    record TEXT NOT NULL,
    PRIMARY KEY (code, member, record)
) STRICT, WITHOUT ROWID;

-- One row a person: none for an id that is erased or merged into another.
CREATE TABLE people (
    member INTEGER PRIMARY KEY,
    id INTEGER NOT NULL,
    number TEXT NOT NULL,
    name TEXT NOT NULL,
    email TEXT NOT NULL COLLATE NOCASE,
    badges TEXT NOT NULL, -- A line each.
    group_names TEXT NOT NULL COLLATE NOCASE, -- A line each.
    status INTEGER NOT NULL, -- A MemberStatus, as staff set it.
    expires INTEGER NOT NULL, -- A day, or -1.
    joined INTEGER NOT NULL, -- A day, or -1.
    number_key TEXT NOT NULL,
    name_key TEXT NOT NULL -- The search terms, with a space between them.
) STRICT;
CREATE INDEX people_by_number ON people (number_key, id);
CREATE INDEX people_by_name ON people (name_key, id);
CREATE INDEX people_by_email ON people (email) WHERE email <> '';
CREATE INDEX people_by_badges ON people (badges) WHERE badges <> '';
CREATE INDEX people_by_groups ON people (group_names, name_key) WHERE group_names <> '';
CREATE INDEX people_by_status ON people (status) WHERE status <> 0;
CREATE INDEX people_by_expiry ON people (expires) WHERE expires >= 0;

-- The ids that are merged into a person's.
CREATE TABLE aliases (
    member INTEGER PRIMARY KEY,
    person INTEGER NOT NULL
) STRICT;

CREATE TABLE group_members (
    key TEXT NOT NULL, -- The name without case.
    member INTEGER NOT NULL,
    name TEXT NOT NULL,
    PRIMARY KEY (key, member)
) STRICT, WITHOUT ROWID;

CREATE TABLE name_terms (
    term TEXT NOT NULL,
    member INTEGER NOT NULL,
    PRIMARY KEY (term, member)
) STRICT, WITHOUT ROWID;
