import type { Game } from "@arena/game";
import { createShared } from "../hosts/slots";
import { Table } from "../hosts/table";
import type { Job, JobResult } from "./executor";
import type { Setup } from "./messages";

/** What each bot may use: this much at once, and the rest spread evenly over the match. */
const BANK_MS = 60;
const SPREAD_MS = 300;

function noSupervisor(): never {
  throw new Error("a match in the main process cannot start processes");
}

/**
 * Plays a match in this very process, since starting a pool takes longer than a quick match does. Nothing
 * watches it, so it is only for a game's own house bots, which are trusted as its rules are.
 *
 * @returns Nothing if the bots turn out to be slow, which would leave this process deaf to Ctrl-C. The pool
 * must then play the match.
 */
export function playAtOnce(
  game: Game,
  setup: Omit<Setup, "core" | "fifos">,
  job: Job,
): JobResult | undefined {
  if (setup.time && setup.time.bankMs < BANK_MS + SPREAD_MS) return undefined;
  const budget = { bankMs: BANK_MS, incrementMs: SPREAD_MS / game.maxTurns(setup.settings) };
  const table = new Table(
    game,
    setup,
    { shared: createShared(), post: noSupervisor, call: noSupervisor },
    budget,
  );
  const reply = table.perform({ kind: "match", job, inContext: [true, true], startOnly: false });
  return reply.kind === "played" ? reply.result : undefined;
}
