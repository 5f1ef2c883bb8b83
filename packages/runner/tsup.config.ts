import { library } from "../../tsup.base";

export default [
  library({
    entry: ["src/index.ts", "src/internal.ts", "src/internal-launch.ts"],
    // The ES modules then share their code, and the command holds one copy of it.
    splitting: undefined,
    shims: true,
  }),
  // Other processes and threads run these, so each is one file that needs nothing but Node.
  library({
    entry: {
      pool: "src/processes/player/main.ts",
      supervisor: "src/processes/supervisor/main.ts",
      "bot-host": "src/processes/bot-host/main.ts",
      "build-host": "src/processes/build-host/main.ts",
      "clang-host": "src/processes/clang-host/main.ts",
      "wasm-host": "src/processes/wasm-host/main.ts",
      "wasm-bot-host": "src/processes/bot-host/inside-wasm.ts",
      reaper: "src/processes/reaper/main.ts",
      "game-api": "../game/dist/index.js",
      "game-define": "../game/dist/define.js",
    },
    outDir: "dist/programs",
    format: "cjs",
    dts: false,
    noExternal: [/^@arena\//, "p-limit", "lru-cache"],
  }),
];
