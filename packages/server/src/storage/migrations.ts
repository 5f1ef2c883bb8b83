/** Step N takes a database from schema version N to N + 1. Add steps at the end, and never edit one. */
export const MIGRATIONS = [
  `
  -- Single values, as JSON: the contest's state, and its finals.
  CREATE TABLE facts (name TEXT PRIMARY KEY, json TEXT NOT NULL);

  -- Times are in milliseconds since 1970. No id is ever used twice.
  CREATE TABLE accounts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    role TEXT NOT NULL CHECK (role IN ('entrant', 'organiser', 'house')),
    name TEXT NOT NULL,
    nameKey TEXT NOT NULL UNIQUE,             -- The name, without letter case or Unicode form.
    password TEXT,                            -- A hash. Null where nobody can sign in.
    joinedAt INTEGER NOT NULL,
    activeVersion INTEGER,
    isDisqualified INTEGER NOT NULL DEFAULT 0,
    isFinalist INTEGER NOT NULL DEFAULT 1
  );

  CREATE TABLE sessions (
    tokenHash TEXT PRIMARY KEY,
    account INTEGER NOT NULL,
    expiresAt INTEGER NOT NULL
  );
  CREATE INDEX sessionsByAccount ON sessions (account, expiresAt);

  CREATE TABLE versions (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL,
    number INTEGER NOT NULL,                  -- Counts its account's versions from 1.
    digest TEXT NOT NULL,                     -- A hash of the entrant's own bytes.
    fileName TEXT NOT NULL,                   -- As the entrant had it. It is never a path.
    path TEXT,                                -- Under uploads/. Null for a house bot.
    bytes INTEGER NOT NULL,
    receivedAt INTEGER NOT NULL,
    status TEXT NOT NULL CHECK (status IN ('checking', 'accepted', 'rejected')),
    mayRetry INTEGER NOT NULL DEFAULT 0,      -- It was rejected for something that the machine lacked.
    wins INTEGER NOT NULL DEFAULT 0,          -- These five count ladder matches alone.
    draws INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    ownMs REAL NOT NULL DEFAULT 0,            -- The time that its own bot took.
    matchMs REAL NOT NULL DEFAULT 0,          -- The time that its matches took.
    textHash TEXT,                            -- Of its sources, comments and spaces aside.
    movesHash TEXT,                           -- Of its moves in the trial match.
    parameters TEXT NOT NULL DEFAULT '[]',
    problem TEXT,
    warnings TEXT,
    UNIQUE (account, digest)
  );
  CREATE INDEX versionsByAccount ON versions (account, id);
  CREATE INDEX versionsToCheck ON versions (account, id) WHERE status = 'checking';

  CREATE TABLE matches (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    kind TEXT NOT NULL,                       -- ladder, challenge or finals. Only the first is rated.
    endedAt INTEGER NOT NULL,
    seed TEXT NOT NULL,
    turns INTEGER NOT NULL,
    winner INTEGER,                           -- A seat, or null for a draw.
    account0 INTEGER NOT NULL, version0 INTEGER NOT NULL, score0 REAL NOT NULL,
    account1 INTEGER NOT NULL, version1 INTEGER NOT NULL, score1 REAL NOT NULL,
    faults TEXT                               -- Both seats' as JSON, or null if neither forfeited.
  );
  CREATE INDEX finalsMatches ON matches (id) WHERE kind = 'finals';

  -- Each match once for each of its accounts, so that an account's list is one range.
  CREATE TABLE appearances (
    account INTEGER NOT NULL,
    match INTEGER NOT NULL,
    version INTEGER NOT NULL,
    result TEXT NOT NULL,                     -- win, draw or loss.
    PRIMARY KEY (account, match)
  ) WITHOUT ROWID;

  -- The ladder's matches, added up for each two versions, from the side of the lower id.
  CREATE TABLE pairs (
    a INTEGER NOT NULL,
    b INTEGER NOT NULL,
    wins INTEGER NOT NULL,
    draws INTEGER NOT NULL,
    losses INTEGER NOT NULL,
    firstSeats INTEGER NOT NULL,              -- The matches in which a had the first seat.
    PRIMARY KEY (a, b)
  ) WITHOUT ROWID;
  CREATE INDEX pairsByB ON pairs (b, a);

  CREATE TABLE replays (
    match INTEGER PRIMARY KEY,
    path TEXT NOT NULL,                       -- From the contest's folder.
    bytes INTEGER                             -- Null for the finals', which are never pruned.
  );

  -- A retired version keeps its last row. "matches" counts those that the rating was fitted to.
  CREATE TABLE ratings (version INTEGER PRIMARY KEY, elo REAL NOT NULL, low REAL NOT NULL, high REAL NOT NULL, matches INTEGER NOT NULL);

  -- The ratings and the active versions as they were when the freeze began.
  CREATE TABLE frozenRatings (version INTEGER PRIMARY KEY, elo REAL NOT NULL, low REAL NOT NULL, high REAL NOT NULL, matches INTEGER NOT NULL);
  CREATE TABLE frozenVersions (version INTEGER PRIMARY KEY);

  CREATE TABLE challenges (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL,
    opponent INTEGER NOT NULL,                -- An account. Both play the version that is active at the time.
    isDone INTEGER NOT NULL DEFAULT 0,
    match INTEGER                             -- Null if it is done because one of them has left the ladder.
  );
  CREATE INDEX waitingChallenges ON challenges (id) WHERE isDone = 0;
  `,
  `
  -- Closing uploads used to overwrite the deadline, which goes on keeping such a contest closed.
  UPDATE facts SET json = json_set(json, '$.isClosed', json(iif(json ->> 'finals' = 'none', 'false', 'true')))
  WHERE name = 'state';
  `,
  `
  -- Of the file as it was handed in. Null for a house bot, and where an earlier release stored the file.
  ALTER TABLE versions ADD COLUMN sha256 TEXT;
  -- Orders the versions of one account that are to take over once accepted. Null for every other.
  ALTER TABLE versions ADD COLUMN choice INTEGER;
  UPDATE versions SET choice = id WHERE status = 'checking';
  `,
  `
  -- What each account is writing in the playground. "json" is the text, as JSON.
  CREATE TABLE drafts (
    account INTEGER NOT NULL,
    language TEXT NOT NULL,
    revision INTEGER NOT NULL,                -- Counts its saves from 1.
    savedAt INTEGER NOT NULL,
    json TEXT NOT NULL,
    PRIMARY KEY (account, language)
  );

  CREATE TABLE earlierDrafts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL,
    language TEXT NOT NULL,
    reason TEXT NOT NULL,                     -- What took its place.
    keptAt INTEGER NOT NULL,
    bytes INTEGER NOT NULL,
    json TEXT NOT NULL
  );
  CREATE INDEX earlierDraftsByDraft ON earlierDrafts (account, language);

  -- Until this step, browsers kept drafts under an account's name. These are the names as they then were.
  CREATE TABLE browserNames (account INTEGER PRIMARY KEY, name TEXT NOT NULL);
  INSERT INTO browserNames SELECT id, name FROM accounts;
  `,
  `
  -- As JSON, the file that a zip's bot starts from, and why. Null for a lone file, and for an earlier release's verdict.
  ALTER TABLE versions ADD COLUMN mainFile TEXT;
  -- Much that was rejected plays now, so the same file gets a new check when it is handed in again.
  UPDATE versions SET mayRetry = 1 WHERE status = 'rejected';
  `,
  `
  -- Those who sign in. An account is now an entry: what a team, or one person, has on the ladder.
  CREATE TABLE people (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    account INTEGER NOT NULL,
    name TEXT NOT NULL,                       -- To sign in with.
    nameKey TEXT NOT NULL UNIQUE,
    password TEXT,                            -- A hash. Null until the first organiser has chosen one.
    joinedAt INTEGER NOT NULL,
    signedInAt INTEGER,                       -- The latest time. Null if they never have.
    realName TEXT,                            -- For organisers alone.
    listId TEXT                               -- A class list's own number or address for them.
  );
  CREATE INDEX peopleByAccount ON people (account);
  -- They keep their account's id, by which tokens and browsers know them.
  INSERT INTO people (id, account, name, nameKey, password, joinedAt, signedInAt)
  SELECT id, id, name, nameKey, password, joinedAt, joinedAt FROM accounts WHERE role != 'house';
  DELETE FROM sqlite_sequence WHERE name = 'people';
  INSERT INTO sqlite_sequence SELECT 'people', seq FROM sqlite_sequence WHERE name = 'accounts';
  ALTER TABLE accounts DROP COLUMN password;
  ALTER TABLE sessions RENAME COLUMN account TO person;

  ALTER TABLE accounts ADD COLUMN groupName TEXT;
  -- The name that an organiser gave a team, as a key. Null for every other account.
  ALTER TABLE accounts ADD COLUMN teamKey TEXT;
  -- What it takes to join a team that entrants made themselves. Null for every other account.
  ALTER TABLE accounts ADD COLUMN teamCode TEXT;
  -- While nobody is in an account, the version that was active. It plays again if somebody comes back.
  ALTER TABLE accounts ADD COLUMN restingVersion INTEGER;

  -- Who handed it in. Null for a house bot.
  ALTER TABLE versions ADD COLUMN person INTEGER;
  UPDATE versions SET person = account WHERE path IS NOT NULL;

  -- Each time that somebody left an account. "drafts" has its texts by language as they then were, as JSON.
  CREATE TABLE departures (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    person INTEGER NOT NULL,
    account INTEGER NOT NULL,
    leftAt INTEGER NOT NULL,
    drafts TEXT NOT NULL
  );
  CREATE INDEX departuresByPerson ON departures (person);

  -- What organisers have changed, in words. Names are as they then were.
  CREATE TABLE changeLog (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    at INTEGER NOT NULL,
    organiser TEXT NOT NULL,
    action TEXT NOT NULL,
    details TEXT NOT NULL
  );
  `,
  `
  -- The house bots that the options or the organiser's page have named.
  CREATE TABLE houseBots (
    game TEXT NOT NULL,
    name TEXT NOT NULL,
    isOnLadder INTEGER NOT NULL,
    listed TEXT,                              -- What the options had at the last start. Null if they did not name it.
    fileName TEXT,                            -- These three are the source of one of the organiser's own.
    digest TEXT,
    base64 TEXT,
    PRIMARY KEY (game, name)
  );
  `,
  `
  -- The finals can have a field for each group, and each field has its own show. Earlier finals have one.
  UPDATE facts SET json = json_object('fields', json_array(json_set(json, '$.group', NULL, '$.folder', '')))
  WHERE name = 'finals';
  UPDATE facts SET json = json_set(json, '$.reveal',
    json_object('isComplete', json -> '$.reveal.isComplete', 'current', 0, 'shows', json_array(json -> '$.reveal')))
  WHERE name = 'state';
  `,
  `
  CREATE TABLE milestones (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    name TEXT NOT NULL,
    beat TEXT NOT NULL,                       -- The name of a house bot.
    opponent INTEGER,                         -- The version that plays for it. Null while none can.
    due INTEGER,                              -- An upload that is received after this is late.
    matches INTEGER NOT NULL,
    points INTEGER NOT NULL,                  -- What it takes. A win is 1, and a draw a half.
    listed TEXT,                              -- What the options had at the last start, as JSON.
    isRemoved INTEGER NOT NULL DEFAULT 0
  );

  -- One version's matches for one milestone, with the terms that the milestone then had.
  CREATE TABLE attempts (
    id INTEGER PRIMARY KEY AUTOINCREMENT,
    milestone INTEGER NOT NULL,
    account INTEGER NOT NULL,
    version INTEGER NOT NULL,
    receivedAt INTEGER NOT NULL,              -- The version's.
    opponent INTEGER NOT NULL,
    matches INTEGER NOT NULL,
    points INTEGER NOT NULL,
    wins INTEGER NOT NULL DEFAULT 0,
    draws INTEGER NOT NULL DEFAULT 0,
    losses INTEGER NOT NULL DEFAULT 0,
    forfeits INTEGER NOT NULL DEFAULT 0,      -- Among the losses.
    verdict TEXT CHECK (verdict IN ('met', 'missed')),
    lesson INTEGER,                           -- A practice match that the version did not win.
    UNIQUE (version, milestone, opponent, matches, points)
  );
  CREATE INDEX attemptsByAccount ON attempts (account, milestone, verdict, receivedAt);

  -- The matches that count for an attempt. "round" counts from 0, and decides the seed and the seats.
  CREATE TABLE rounds (
    attempt INTEGER NOT NULL,
    round INTEGER NOT NULL,
    match INTEGER NOT NULL,
    PRIMARY KEY (attempt, round)
  ) WITHOUT ROWID;

  -- Matches of the kinds milestone and practice have no appearances, and lists skip them.
  CREATE INDEX listedMatches ON matches (id) WHERE kind NOT IN ('milestone', 'practice');
  CREATE INDEX departuresByAccount ON departures (account, leftAt);
  -- Set while a mark rests on its match.
  ALTER TABLE replays ADD COLUMN isLastToGo INTEGER NOT NULL DEFAULT 0;
  `,
  `
  -- Set for a text that somebody typed for an entry that they had left. It is theirs alone, and its account is 0.
  ALTER TABLE earlierDrafts ADD COLUMN person INTEGER;
  `,
];
