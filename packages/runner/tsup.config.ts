import { library } from "../../tsup.base";

export default [
  library({ shims: true }),
  // Other processes and threads run these, so each is one file that needs nothing but Node.
  library({
    entry: {
      pool: "src/programs/pool.ts",
      supervisor: "src/programs/supervisor.ts",
      "bot-host": "src/programs/bot-host.ts",
      "game-api": "../game/dist/index.js",
    },
    outDir: "dist/programs",
    format: "cjs",
    dts: false,
    noExternal: [/^@arena\//],
  }),
];
