import { countOf, formatCount } from "@arena/support/text";
import type { CompareResult, SequentialTest } from "./options";

type Facts = Omit<CompareResult, "conclusion">;

/** A lead that is small enough to call close: 64% of the points. */
const CLOSE_ELO = 100;

function percent(share: number): string {
  // All and nothing are not to be reached by rounding.
  const shown = share > 0 && share < 1 ? Math.min(0.999, Math.max(0.001, share)) : share;
  return `${Number((100 * shown).toFixed(1))}%`;
}

function shareOf({ wins, draws, losses }: NonNullable<Facts["old"]>): string {
  return percent((wins + draws / 2) / Math.max(1, wins + draws + losses));
}

function describeScore(facts: Facts, subject = "it"): string {
  const distinct = facts.matches < facts.played ? "distinct " : "";
  const matches = countOf(facts.matches, `${distinct}match`, `${distinct}matches`);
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

function describeStronger(facts: Facts, { elo0 }: SequentialTest): string {
  const [newer, older] = facts.names;
  const { low, high } = facts.gain;
  const score = describeScore(facts);
  if (low > 0) return `${newer} is stronger than ${older}: ${score}. Luck alone would rarely do that.`;
  if (high < 0) return `${newer} looks weaker than ${older}, but by less than ${-elo0} Elo: ${score}.`;
  if (elo0 < 0 && low >= elo0)
    return `${newer} is stronger than ${older}, or at worst ${-elo0} Elo weaker: ${score}.`;
  return `${newer} passes the test against ${older}, though luck could still explain it: ${score}.`;
}

function describeNotStronger(facts: Facts, { elo1 }: SequentialTest): string {
  const [newer, older] = facts.names;
  const { elo, low, high } = facts.gain;
  const score = describeScore(facts);
  if (high < 0) return `${newer} is not stronger than ${older}, and looks weaker: ${score}.`;
  const hedge = high > elo1 ? "probably " : "";
  if (low > 0)
    return `${newer} looks stronger than ${older}, but ${hedge}by less than ${elo1} Elo: ${score}.`;
  const bound = elo1 > 0 ? ` If it gains anything, the gain is ${hedge}under ${elo1} Elo.` : "";
  return `${newer} is not ${elo > 0 ? "shown to be " : ""}stronger than ${older}: ${score}.${bound}`;
}

function describeUndecided(facts: Facts): string {
  const [newer, older] = facts.names;
  const { elo, low, high } = facts.gain;
  const lean = low > 0 ? "stronger" : high < 0 ? "weaker" : null;
  const finding = lean
    ? `${newer} looks ${lean} than ${older}, but the matches ran out before the test was sure`
    : `It is too ${Math.abs(elo) < CLOSE_ELO ? "close" : "early"} to say whether ${newer} is stronger than ${older}`;
  return `${finding}: ${describeScore(facts)}. A higher limit on matches may settle it.`;
}

/** The result in words that need no statistics. Whatever the verdict, they claim no more than the interval shows. */
export function conclude(facts: Facts, test: SequentialTest): string {
  if (facts.stop === "repeats") return describeRepeats(facts);
  if (facts.stop === "field-too-weak") {
    return "Both versions beat this field almost every time, so it cannot tell them apart. Choose stronger opponents.";
  }
  if (facts.stop === "field-too-strong") {
    return "Both versions lose to this field almost every time, so it cannot tell them apart. Choose weaker opponents.";
  }
  if (facts.verdict === "undecided") return describeUndecided(facts);
  return facts.verdict === "stronger" ? describeStronger(facts, test) : describeNotStronger(facts, test);
}
