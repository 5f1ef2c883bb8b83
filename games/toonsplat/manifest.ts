import type { Manifest } from "../manifest";

export default {
  name: "toonsplat",
  title: "ToonSplat",
  rules: "rules.ts",
  rulesPage: "../../docs/toonsplat.md",
  houseBots: {
    random: "Sends each botlet to one random square after another",
    sweeper: "Gives each botlet a lane to lap, and never looks at the board",
    follower: "Tails the enemy's botlets and paints over their trails",
    painter: "Sends each botlet to the nearest square that is not its colour or taken by a teammate",
    lookahead: "Improves a plan for the whole team by trying changes on the forward model",
    pathfinder: "Gives each botlet the short path with the most paint that is likely to last",
    veteran: "A small neural network that learnt the game by playing it. It never looks ahead",
    champion: "Improves the veteran's moves by looking ahead with a second network. The bot to beat",
  },
  api: "ToonSplatBot ToonSplatView Mode Paint Point Target distance neighbours toPoint toSquare Random Position timeLeftMs",
  kits: "kits",
  renderer: "renderer/index.tsx",
  table: "table/index.tsx",
  encoding: "encoding/encoding.ts",
  learningExample: "encoding/example",
} satisfies Manifest;
