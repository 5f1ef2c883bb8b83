import { DYNAMITE } from "@arena/boulders-core";
import { formatNumber, Name, plural } from "@arena/ui";
import type { Round } from "./history";

/** What came of a game. */
export function Outcome({ round, names }: { round: Round; names: string[] }) {
  const { winner, reason, stake, moves } = round;
  if (reason === "two-duds") return <>Two duds: nobody gets the stake.</>;
  if (winner === null) {
    const cause =
      moves[0] === DYNAMITE ? "Both throw dynamite" : `Both launch from ${formatNumber(moves[0])}`;
    return <>{`${cause}: the stake rises to ${formatNumber(stake + 1)}.`}</>;
  }
  const loser = winner === 0 ? 1 : 0;
  const [victor, victim] = ([winner, loser] as const).map((seat) => (
    <Name key={seat} of={names[seat]} seat={seat} />
  ));
  const prize = plural(stake, "point");
  if (reason === "crush")
    return (
      <>
        {victor} crushes the bank for {prize}.
      </>
    );
  if (reason === "dud")
    return (
      <>
        {victim} has no dynamite left: {victor} takes {prize}.
      </>
    );
  return (
    <>
      {victor} {reason === "squish" ? "squishes" : "blasts"} {victim} for {prize}.
    </>
  );
}

/** The rule that decided a game, for someone who has not read the rules. */
export function describeRule({ reason, moves }: Round): string {
  const [low, high] = moves.toSorted((a, b) => a - b).map(formatNumber);
  return {
    squish: `The higher wins, as ${high} is at most twice ${low}.`,
    crush: `The lower wins, as ${high} is more than twice ${low}.`,
    blast: "Dynamite beats every position.",
    dud: "Dynamite with no stick left always loses.",
    "two-duds": "Dynamite with no stick left always loses.",
    draw: "Equal moves draw, and the stake carries over.",
  }[reason];
}
