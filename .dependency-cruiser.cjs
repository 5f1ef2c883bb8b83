// The rules for imports, which `npm run lint` checks. docs/architecture.md explains the layers.

/**
 * Rules that keep a folder in layers. A layer imports only from itself and from those below it, and every file is in one.
 *
 * @param root - The folder, from the top of the repository.
 * @param names - Its folders and files, from the top down, without endings. A name is a pattern, so "a|b" is one layer.
 */
function layers(root, names) {
  const within = (some) => `^${root}/(${some.join("|")})[/.]`;
  return [
    ...names.slice(1).map((name, index) => ({
      name: `${root}/${name} imports only lower layers`,
      severity: "error",
      from: { path: within([name]) },
      to: { path: within(names.slice(0, index + 1)) },
    })),
    {
      name: `every file of ${root} is in a layer`,
      severity: "error",
      from: {},
      to: { path: `^${root}/`, pathNot: within(names) },
    },
  ];
}

const RUNNER = "^packages/runner/src";
const SERVER = "^packages/server/src";

module.exports = {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    {
      name: "support-imports-no-other-package",
      severity: "error",
      from: { path: "^packages/support/" },
      to: { path: "^(packages|apps|games)/", pathNot: "^packages/support/|node_modules" },
    },
    ...layers("packages/runner/src", [
      "index|internal[^.]*",
      "import",
      "commands",
      "results",
      "formats",
      "entries",
      "execute",
      "processes",
      "languages",
      "games",
      "system",
    ]),
    ...layers("packages/playground/src", [
      "index|node|app",
      "page",
      "write",
      "play",
      "typescript",
      "sandbox",
      "drafts",
      "shell",
      "game-code|games|built",
      "description",
      "languages",
    ]),
    {
      name: "the-editor-knows-a-game-only-by-its-description",
      severity: "error",
      from: { path: "^packages/playground/src/(write|typescript|drafts|games)[/.]" },
      to: { path: "^(games/|packages/playground/src/game-code)" },
    },
    {
      name: "formats-are-pure",
      severity: "error",
      from: { path: `${RUNNER}/formats/` },
      to: {
        pathNot: [
          `${RUNNER}/formats/`,
          "^packages/support/src/text/",
          "^packages/game/src/(index|internal|internal-results)\\.ts$",
        ],
      },
    },
    {
      name: "drivers-are-reached-through-their-list",
      comment:
        "Above languages/, only the list of drivers may be used, so that no other file knows a language.",
      severity: "error",
      from: { path: RUNNER, pathNot: `${RUNNER}/languages/` },
      to: { path: `${RUNNER}/languages/[^/]+/` },
    },
    ...layers("packages/server/src", [
      "index|contest-thread|pages",
      "client",
      "serve",
      "api",
      "contest",
      "options",
      // The features.
      "downloads",
      "seasons",
      "organiser",
      "entrants",
      "copies",
      "finals",
      "milestones",
      "house",
      "ladder",
      "challenges",
      "matches",
      "about",
      "roster",
      "teams",
      "co-teachers",
      "drafts",
      "versions",
      "accounts",
      // What they all stand on.
      "threads",
      "http",
      "core",
      "storage",
    ]),
    ...layers("packages/server/src/pages", [
      "main|app|styles",
      "accounts|organiser|projector",
      "entrant",
      "finals|ladder|milestones",
      "matches|rules|seasons",
      "shell",
      "parts",
      "live",
      "addresses",
    ]),
    {
      name: "the-client-imports-only-types",
      severity: "error",
      from: { path: `${SERVER}/client\\.ts$` },
      to: { dependencyTypesNot: ["type-only"] },
    },
    {
      name: "jobs-run-only-on-other-threads",
      severity: "error",
      from: { pathNot: `${SERVER}/(contest-thread|contest/jobs)\\.ts$` },
      to: { path: `${SERVER}/[^/]+/jobs\\.ts$`, dependencyTypesNot: ["type-only"] },
    },
    ...layers("packages/viewer/src", ["index|node", "mount|pages", "opener|site", "built-pages|page-data"]),
    ...layers("packages/ui/src", [
      "show",
      "show-plan|results",
      "account|page|player|table",
      "transcript",
      "renderer|tournament",
      "basics",
    ]),
    {
      name: "ui-imports-no-game-and-no-page",
      severity: "error",
      from: { path: "^packages/ui/" },
      to: { path: "^(packages|apps|games)/", pathNot: "^packages/(ui|game|support)/|node_modules" },
    },
    {
      name: "the-show-is-planned-without-a-browser",
      severity: "error",
      from: { path: "^packages/ui/src/(show-plan|tournament)/" },
      to: { path: "preact|\\.tsx$" },
    },
    {
      name: "packages-meet-at-their-entries",
      severity: "error",
      from: { path: "^((?:packages|apps)/[^/]+)/src/" },
      to: { path: "^(packages|apps)/", pathNot: "^$1/", dependencyTypesNot: ["aliased-tsconfig-paths"] },
    },
    {
      name: "games-import-only-contracts-and-shared-parts",
      severity: "error",
      from: { path: "^games/" },
      to: { path: "^(packages|apps)/", pathNot: "^packages/(game|[^/]+-core|bot-sdk|ui|support)/" },
    },
    {
      name: "games-are-apart",
      comment: "Deleting one game's folder must leave the others whole.",
      severity: "error",
      from: { path: "^games/([^/]+)/", pathNot: "^games/dist/" },
      to: { path: "^games/[^/]+/", pathNot: "^games/$1/" },
    },
    {
      name: "games-are-reached-through-their-slots",
      severity: "error",
      from: { path: "^(packages|apps)/" },
      to: { path: "^games/[^/]+/", pathNot: "^games/dist/" },
    },
  ],
  options: {
    exclude: { path: "^games/(test|[^/]+/test)/" },
    tsConfig: { fileName: "tsconfig.json" },
    tsPreCompilationDeps: true,
    doNotFollow: { path: "node_modules|/dist/" },
  },
};
