// What each route answers to whom. A cell is a status or a refusal's code, and may differ by phase.
import { formOf } from "./client.mjs";
import { PHASES } from "./phases";
import { script } from "./support";

export const VIEWERS = ["visitor", "rival", "owner", "organiser"];

const [SIGN_IN, FORBIDDEN, HIDDEN] = ["not-signed-in", "not-allowed", "not-found"];

/** A cell that is `before` until this phase, and `after` from it on. */
const from = (first, before, after) => (phase) =>
  PHASES.indexOf(phase) < PHASES.indexOf(first) ? before : after;

const everyone = (cell) => [cell, cell, cell, cell];
const organiser = (cell) => [SIGN_IN, FORBIDDEN, FORBIDDEN, cell];
const SIGNED_IN = [SIGN_IN, 200, 200, 200];
const OWN = [SIGN_IN, HIDDEN, 200, 200];

const sinceFreeze = from("frozen", HIDDEN, 200);
const played = from("unrevealed", HIDDEN, 200);
const revealed = from("over", HIDDEN, 200);
const shown = from("revealing", HIDDEN, 200);
const uploads = from("closed", 202, "closed");
const challenges = from("playing", 202, "wrong-time");

const MATCHES = {
  early: everyone(200),
  late: [revealed, revealed, sinceFreeze, sinceFreeze],
  others: [revealed, revealed, revealed, sinceFreeze],
  shown: [shown, shown, shown, played],
  practice: [HIDDEN, HIDDEN, 200, 200],
  final: [revealed, revealed, revealed, played],
};

/**
 * Rows of a route, its answers to the {@link VIEWERS}, and what to send: the path's parameters, a query or a body.
 * Each viewer asks them in this order, so those that change the contest come last. Some rows, which no
 * phase changes, are asked in just one. A row that tells a secret gives the join code, or a discarded seed.
 */
export function accessTable({
  ids,
  projectorKey,
  spare,
  sparePerson,
  spareTeacher,
  isCoTeacher,
  isSeasonOver,
}) {
  // The matches that a mark rests on are no secret once their seeds are past.
  const ownMarked = isSeasonOver ? 200 : revealed;
  const onlyAdmin = (cell) => organiser(isCoTeacher ? FORBIDDEN : cell);
  const chosenByOrganiser = [SIGN_IN, FORBIDDEN, FORBIDDEN, FORBIDDEN];
  return [
    ["GET /healthz", everyone(200), { isOnce: true }],
    ["GET /api/openapi.json", everyone(200), { isOnce: true }],
    ["GET /api/contest", everyone(200)],
    ["GET /api/rules", everyone(200), { isOnce: true }],
    ["GET /api/rules/pictures/{name}", everyone("not-found"), { at: "contest.db" }],
    ["GET /api/kits/{ending}", everyone(200), { at: "py", isOnce: true }],
    ["GET /api/languages", everyone(200), { isOnce: true }],
    ["GET /api/me", everyone(200)],
    ["GET /api/events", everyone(200)],
    ["GET /api/ladder", everyone(200)],
    ["GET /api/ladder", everyone(200), { query: "?group=9A" }],
    ["GET /api/finals", everyone(200)],
    ["GET /api/seasons", everyone(200)],
    ["GET /api/projector/{key}", everyone("wrong-key"), { at: "guess" }],
    ["GET /api/projector/{key}", everyone(200), { at: projectorKey, tellsSecret: true }],
    ["GET /api/matches", everyone(200)],
    ["GET /api/matches", everyone(200), { query: "?entrant=owner&result=loss" }],
    ...Object.entries({ ...MATCHES, marked: [HIDDEN, HIDDEN, ownMarked, 200] }).flatMap(([match, cells]) => [
      ["GET /api/matches/{id}", cells, { at: ids[match] }],
      ["GET /api/matches/{id}/replay", cells, { at: ids[match] }],
      ["GET /api/matches/{id}/transcript", cells, { at: ids[match] }],
    ]),
    ["GET /api/replays", [SIGN_IN, 200, 200, FORBIDDEN]],
    ["GET /api/versions", [SIGN_IN, 200, 200, 200]],
    ["GET /api/versions", OWN, { query: "?entrant=owner" }],
    ["GET /api/versions/{id}", OWN, { at: ids.accepted }],
    ["GET /api/versions/{id}", OWN, { at: ids.rejected }],
    ["GET /api/versions/{id}/source", OWN, { at: ids.accepted }],
    ["GET /api/challenges/{id}", OWN, { at: ids.challenge }],
    ["GET /api/milestones", SIGNED_IN],
    ["GET /api/milestones/{id}/attempts", OWN, { at: ids.milestone, query: "?entrant=owner" }],
    ["GET /api/attempts/{id}/matches", [SIGN_IN, HIDDEN, ownMarked, 200], { at: ids.attempt }],
    ["GET /api/drafts/{language}", SIGNED_IN, { at: "typescript" }],
    ["GET /api/drafts/{language}/history", SIGNED_IN, { at: "typescript" }],
    ["GET /api/team", [SIGN_IN, 200, 200, FORBIDDEN]],
    ["GET /api/team/earlier/{id}/{language}", [SIGN_IN, HIDDEN, HIDDEN, FORBIDDEN], { at: [1, "python"] }],
    ["GET /", everyone(200), { isOnce: true }],
    ["GET /robots.txt", everyone(200), { isOnce: true }],
    ["GET /playground/", everyone(200), { isOnce: true }],
    ["GET /playground/contest.js", everyone(200)],
    ["GET /finals/", everyone(from("over", 404, 200))],

    ["GET /api/admin", organiser(200)],
    ["GET /api/admin/entrants", organiser(200)],
    ["GET /api/admin/people", organiser(200)],
    ["GET /api/admin/organisers", organiser(200)],
    ["GET /api/admin/log", organiser(200)],
    ["GET /api/admin/games", organiser(200), { isOnce: true }],
    ["GET /api/admin/copies", organiser(200), { isOnce: true }],
    [
      "GET /api/admin/copies/{id}",
      organiser(200),
      { at: ids.accepted, query: `?other=${ids.accepted}`, isOnce: true },
    ],
    ["GET /api/admin/marks", organiser(200)],
    ["GET /api/admin/downloads/marks", organiser(200)],
    ["GET /api/admin/house-bots", organiser(200), { isOnce: true }],
    ["GET /api/admin/lookalikes", organiser(200), { isOnce: true }],
    ["GET /api/admin/downloads/{name}", organiser(200), { at: "entries", isOnce: true }],
    ["GET /api/admin/downloads/{name}", organiser(from("unrevealed", "wrong-time", 200)), { at: "finals" }],

    ["POST /api/accounts", everyone("wrong-join-code"), { body: { name: "x", password: "", joinCode: "" } }],
    ["POST /api/sessions", everyone("wrong-password"), { body: { name: "owner", password: "a guess" } }],
    ["POST /api/setup", everyone("wrong-key"), { body: { key: "guess", password: "long enough" } }],
    [
      "POST /api/me/password",
      [SIGN_IN, "wrong-password", "wrong-password", "wrong-password"],
      { body: { oldPassword: "a guess", password: "long enough" } },
    ],
    ["PUT /api/drafts/{language}", SIGNED_IN, { at: "python", body: { text: "pass", base: 0 } }],
    [
      "POST /api/drafts/{language}/history",
      [SIGN_IN, 201, 201, 201],
      { at: "python", body: { text: "pass", reason: "open" } },
    ],
    // The rival, who asks first, has just added the first text of all.
    ["GET /api/drafts/{language}/history/{id}", [SIGN_IN, 200, HIDDEN, HIDDEN], { at: ["python", 1] }],
    ["DELETE /api/drafts/{language}/history/{id}", SIGNED_IN, { at: ["typescript", 1] }],
    ["POST /api/builds", [SIGN_IN, "bad-request", "bad-request", "bad-request"], { body: {} }],
    ["POST /api/versions", [SIGN_IN, uploads, uploads, FORBIDDEN], { body: formOf(script(7)) }],
    [
      "POST /api/versions/{id}/activate",
      [SIGN_IN, HIDDEN, from("closed", 200, "closed"), FORBIDDEN],
      { at: ids.accepted },
    ],
    [
      "POST /api/challenges",
      [SIGN_IN, challenges, from("playing", "bad-request", "wrong-time"), FORBIDDEN],
      { body: { opponent: "owner" } },
    ],

    ["POST /api/team", chosenByOrganiser, { body: { name: "ours" } }],
    ["POST /api/team/members", chosenByOrganiser, { body: { code: "a guess" } }],
    ["DELETE /api/team", chosenByOrganiser],

    ["POST /api/admin/roster", organiser(200), { body: formOf("name\nNew Pupil", "class.csv") }],
    ["POST /api/admin/people", organiser(201), { body: { realName: "Late Comer" } }],
    ["PATCH /api/admin/people/{id}", organiser(200), { at: sparePerson, body: { realName: "Spare Part" } }],
    ["POST /api/admin/people/{id}/password", organiser(200), { at: sparePerson }],
    ["POST /api/admin/slips", organiser(200)],
    ["DELETE /api/admin/people/{id}", organiser(200), { at: sparePerson }],
    ["POST /api/admin/organisers", onlyAdmin(201), { body: { name: "one more" } }],
    ["POST /api/admin/organisers/{id}/password", onlyAdmin(200), { at: spareTeacher }],
    ["DELETE /api/admin/organisers/{id}", onlyAdmin(200), { at: spareTeacher }],
    ["POST /api/admin/seasons", organiser("wrong-time"), { body: { after: 7 }, isOnce: true }],
    ["PATCH /api/admin", organiser(200), { body: { notice: "Ten minutes left" } }],
    ["PATCH /api/admin/entrants/{id}", organiser(200), { at: spare, body: { name: "renamed" } }],
    ["POST /api/admin/entrants/{id}/password", organiser(200), { at: spare }],
    ["DELETE /api/admin/entrants/{id}", organiser(200), { at: spare }],
    ["POST /api/admin/house-bots/{name}", organiser("name-taken"), { at: "owner", body: formOf(script(7)) }],
    [
      "PATCH /api/admin/house-bots/{name}",
      organiser("bad-request"),
      { at: "owner", body: { isOnLadder: false } },
    ],
    ["POST /api/admin/milestones", organiser(201), { body: { name: "Week 3", beat: "boss" } }],
    [
      "PUT /api/admin/milestones/{id}",
      organiser(200),
      { at: ids.milestone, body: { name: "Week 1", beat: "boss" } },
    ],
    ["DELETE /api/admin/milestones/{id}", organiser(200), { at: ids.milestone }],
    ["POST /api/admin/finals/reveal", organiser(from("unrevealed", "wrong-time", 200))],
    ["DELETE /api/admin/checks", organiser(200)],
    ["POST /api/admin/close", organiser(200)],
    ["POST /api/admin/finals", organiser(202)],
    ["DELETE /api/admin/finals", organiser(200), { tellsSecret: true }],
    ["DELETE /api/sessions", [SIGN_IN, 200, 200, 200]],
  ];
}
