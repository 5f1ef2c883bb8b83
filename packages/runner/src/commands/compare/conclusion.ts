import { formatCount } from "@arena/game/internal/text";
import type { CompareResult, Test } from "./options";

type Facts = Omit<CompareResult, "conclusion">;

function percent(share: number): string {
  return `${Number((100 * share).toFixed(1))}%`;
}

function shareOf({ wins, draws, losses }: NonNullable<Facts["old"]>): string {
  return percent((wins + draws / 2) / Math.max(1, wins + draws + losses));
}

function describeScore(facts: Facts, subject = "it"): string {
  const matches = `${formatCount(facts.matches)} ${facts.matches === 1 ? "match" : "matches"}`;
  if (!facts.old) return `${subject} took ${shareOf(facts)} of the points in ${matches}`;
  return `in ${matches} against the field, ${subject} took ${shareOf(facts)} of its points and ${facts.names[1]} took ${shareOf(facts.old)}`;
}

function describeRepeats(facts: Facts): string {
  const [newer, older] = facts.names;
  const advice = "Compare them against bots that vary, such as random.";
  if (facts.old) {
    return `These bots play the same way every time, so more matches would add nothing: ${describeScore(facts, newer)}. ${advice}`;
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
    if (elo0 < 0) return `${newer} is stronger than ${older}, or at worst ${-elo0} Elo weaker: ${score}.`;
    return `${newer} is stronger than ${older}: ${score}. Luck alone would rarely do that.`;
  }
  if (facts.verdict === "undecided") {
    const lean = facts.gain.low > 0 ? "stronger" : facts.gain.high < 0 ? "weaker" : null;
    const finding = lean
      ? `${newer} looks ${lean} than ${older}, but the matches ran out before the test was sure`
      : `It is too close to say whether ${newer} is stronger than ${older}`;
    return `${finding}: ${score}. A higher limit on matches may settle it.`;
  }
  if (facts.gain.high < 0) return `${newer} is not stronger than ${older}, and looks weaker: ${score}.`;
  if (facts.gain.low > 0)
    return `${newer} may be a little stronger than ${older}, but by less than ${elo1} Elo: ${score}.`;
  const bound = elo1 > 0 ? ` If it gains anything, the gain is under ${elo1} Elo.` : "";
  return `${newer} is not stronger than ${older}: ${score}.${bound}`;
}
