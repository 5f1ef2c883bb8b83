import type { Manifest } from "../manifest";

export default {
  name: "boulders",
  title: "Boulders",
  rules: "rules.ts",
  rulesPage: "../../docs/boulders.md",
  houseBots: {
    constant: "Always launches from 1, and never blasts",
    cycler: "Plays 1, 2, 4 in turn, and blasts after two draws",
    squisher: "Launches from just above the opponent's last position",
    random: "Mixes 1, 2 and 4 evenly, and blasts at random moments",
    saver: "Mixes 1, 2 and 4 evenly, and saves its dynamite for stakes of 5 or more",
    counter: "Counts the opponent's positions and plays the best reply to them",
    markov: "Learns what the opponent does after each pair of moves",
    equilibrium: "The exact solution: nothing can exploit it, and it exploits nothing",
    champion: "The equilibrium, plus prediction of positions and of dynamite habits. The bot to beat",
  },
  unbeatable: "equilibrium",
  api: "BouldersBot BouldersView DYNAMITE MAX_POSITION beats counterTo resolveGame Random timeLeftMs",
  kits: "kits",
  renderer: "renderer/index.tsx",
  table: "table/index.tsx",
  encoding: "encoding/encoding.ts",
  learningExample: "encoding/example",
} satisfies Manifest;
