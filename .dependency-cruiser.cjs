// The rules for imports, which `npm run lint` checks. docs/architecture.md explains the layers.

/** The runner's folders, from the top down. Each may import only from those below it. */
const RUNNER_LAYERS = [
  "commands",
  "results",
  "formats",
  "entries",
  "execute",
  "processes",
  "languages",
  "games",
  "system",
];
const RUNNER = "^packages/runner/src";

module.exports = {
  forbidden: [
    { name: "no-circles", severity: "error", from: {}, to: { circular: true } },
    ...RUNNER_LAYERS.slice(1).map((layer, index) => ({
      name: `${layer}-imports-only-lower-layers`,
      severity: "error",
      from: { path: `${RUNNER}/${layer}/` },
      to: { path: `${RUNNER}/(${RUNNER_LAYERS.slice(0, index + 1).join("|")})/` },
    })),
    {
      name: "every-runner-file-is-in-a-layer",
      severity: "error",
      from: {},
      to: { path: RUNNER, pathNot: `${RUNNER}/((${RUNNER_LAYERS.join("|")})/|index|internal)` },
    },
    {
      name: "formats-are-pure",
      severity: "error",
      from: { path: `${RUNNER}/formats/` },
      to: {
        pathNot: [
          `${RUNNER}/formats/`,
          "^packages/game/src/(index|internal|internal-text|internal-results)\\.ts$",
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
