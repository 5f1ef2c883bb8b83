import { join } from "node:path";
import type { Fault, Game, MatchResult, Replay } from "@arena/game";
import { allowedMs } from "@arena/game/internal";
import type { ForfeitSummary } from "@arena/runner";
import { countOf, formatCount, shellWord } from "@arena/support/text";
import { adviceFor } from "../advice";
import { formatTable, paragraphs, wrap } from "./layout";
import { plain, plainLines, style } from "./print";

/** A replay's result alone, as `--json` prints it. */
export function resultOf(replay: Replay): MatchResult {
  const { game, seed, settings, turns, winner } = replay;
  const [first, second] = replay.players.map(({ name, score, fault }) => ({ name, score, fault }));
  return { game, seed, settings, turns, winner, players: [first, second] };
}

export function describeTurn(turn: number, turnName = "turn"): string {
  return turn < 0 ? "before it was ready" : `on ${turnName} ${turn}`;
}

export function describeFault(name: string, fault: Fault, turnName: string | undefined): string {
  const isMemory = /^it (used more than its \d+ MB of|seems to have run out of) memory/.test(fault.message);
  const advice = isMemory && adviceFor("out-of-memory");
  return `${style.red(`${plain(name)} forfeited ${describeTurn(fault.turn, turnName)} (${fault.kind}):`)} ${plainLines(fault.message)}${advice ? `\n${advice}` : ""}`;
}

function headline({ winner, players, scoreless }: Replay): string {
  if (winner === null) {
    if (players.every(({ fault }) => fault)) return "A draw: both bots forfeited.";
    return players[0].score === players[1].score ? "A draw." : "A draw: neither has enough to win.";
  }
  const [ahead, behind] = [players[winner], players[1 - winner]];
  const score = scoreless ? "" : `, ${formatCount(ahead.score)} to ${formatCount(behind.score)}`;
  return `${plain(ahead.name)} wins${behind.fault ? " by forfeit" : score}.`;
}

export function formatMatch(replay: Replay, rules: Game): string {
  const changed = Object.entries(replay.settings).filter(
    ([name, value]) => value !== rules.settings[name]?.default,
  );
  const settings = changed.map(([name, value]) => (value === true ? name : `${name}=${value}`));
  const facts = [
    rules.title ?? replay.game,
    countOf(replay.turns, rules.turnName ?? "turn"),
    ...settings,
    `seed ${replay.seed}`,
  ];
  const rows = replay.players.map(({ name, score, clock }, seat) => [
    String(seat),
    plain(name),
    ...(replay.scoreless ? [] : [formatCount(score)]),
    clock ? `${(clock.usedMs / 1000).toFixed(3)} s` : "",
  ]);
  const faults = replay.players.map(({ name, fault }) => fault && describeFault(name, fault, rules.turnName));
  const header = ["Seat", "Bot", ...(replay.scoreless ? [] : ["Score"]), "Time"];
  const table = formatTable([header, ...rows], ["right", "left", "right", "right"]);
  const isForgiven = replay.players.some(
    ({ clock, fault }) => clock && !fault && clock.usedMs > allowedMs(replay.time, replay.turns - 1),
  );
  const waits = isForgiven
    ? style.dim("A time includes any wait for a free core, which is not charged.")
    : null;
  return paragraphs(
    style.bold(headline(replay)),
    table,
    waits,
    ...faults,
    style.dim(plain(facts.join(", "))),
  );
}

/** For each bot that forfeited: how often, why it first did, and how to see that match. */
export function formatForfeits(forfeits: readonly ForfeitSummary[], turnName?: string, folder = ""): string {
  const blocks = forfeits.map(({ name, count, fault, opponent, seat, seed, replay }) => {
    const when = describeTurn(fault.turn, turnName);
    const which = count === 1 ? "," : ". The first was";
    const lead = `${plain(name)} forfeited ${countOf(count, "match", "matches")}${which} against ${plain(opponent)} ${when}:`;
    const pointer = replay
      ? `arena view ${plain(shellWord(join(folder, replay)))}`
      : `To play it again: arena match with --seed ${seed}, and ${plain(name)} ${seat === 0 ? "first" : "second"}`;
    const cause = wrap(`  ${style.red(fault.kind)}: ${plain(fault.message)}`, "  ");
    return [wrap(lead), cause, `  ${style.dim(pointer)}`].join("\n");
  });
  return blocks.join("\n");
}
