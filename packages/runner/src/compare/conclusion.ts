import { formatCount } from "@arena/game/internal";
import type { CompareResult, Test } from "./options";

type Facts = Omit<CompareResult, "conclusion">;

function percent(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}

function shareOf({ wins, draws, losses }: NonNullable<Facts["old"]>): string {
  return percent((wins + draws / 2) / Math.max(1, wins + draws + losses));
}

function describeScore(facts: Facts): string {
  const matches = `${formatCount(facts.matches)} ${facts.matches === 1 ? "match" : "matches"}`;
  if (!facts.old) return `it took ${shareOf(facts)} of the points in ${matches}`;
  return `in ${matches} against the field, it took ${shareOf(facts)} of its points and ${facts.names[1]} took ${shareOf(facts.old)}`;
}

function describeRepeats(facts: Facts): string {
  const [newer, older] = facts.names;
  const advice = "Compare them --against bots that vary, such as random.";
  if (facts.old) {
    return `These bots play the same way every time, so more matches would add nothing: ${describeScore(facts).replace(", it took", `, ${newer} took`)}. ${advice}`;
  }
  const outcome = facts.wins > 0 ? `${newer} wins` : facts.losses > 0 ? `${older} wins` : "is a draw";
  const distinct =
    facts.matches === 1 ? `one distinct match, which ${outcome}` : "one distinct match for each seating";
  return `${newer} and ${older} play the same way every time, so all ${formatCount(facts.played)} matches were ${distinct}. That is too little to say which is stronger. ${advice}`;
}

/** The result in words that need no statistics. */
export function conclude(facts: Facts, { elo0, elo1 }: Test): string {
  const [newer, older] = facts.names;
  const score = describeScore(facts);
  if (facts.stop === "repeats") return describeRepeats(facts);
  if (facts.stop === "field-too-weak") {
    return "Both versions beat this field almost every time, so it cannot tell them apart. Choose stronger opponents.";
  }
  if (facts.stop === "field-too-strong") {
    return "Both versions lose to this field almost every time, so it cannot tell them apart. Choose weaker opponents.";
  }
  if (facts.verdict === "stronger") {
    const claim = elo0 < 0 ? `is no more than ${-elo0} Elo weaker than` : "is stronger than";
    return `${newer} ${claim} ${older}: ${score}, which is too many to be luck.`;
  }
  if (facts.verdict === "undecided") {
    return `It is too close to say whether ${newer} is stronger than ${older}: ${score}. A higher --max-matches may settle it.`;
  }
  if (facts.gain.high < 0) return `${newer} is not stronger than ${older}, and looks weaker: ${score}.`;
  const claim = facts.gain.low > 0 ? "is not stronger by enough than" : "is not stronger than";
  const bound = elo1 > 0 ? ` If it gains anything, the gain is under ${elo1} Elo.` : "";
  return `${newer} ${claim} ${older}: ${score}.${bound}`;
}
