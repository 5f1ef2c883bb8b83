// An entrant's one status. Pages, the playground and the command show it, and work none of it out themselves.

import { formatPlace } from "@arena/support/text";
import type { EntrantStatus } from "../accounts/routes";
import type { Phase } from "../core/schedule";
import type { Version } from "../versions/queries";

/** All that a status depends on. It holds nothing that a freeze or the reveal hides. */
interface EntrantFacts {
  phase: Phase;
  isSeasonOver?: boolean;
  isDisqualified: boolean;
  /** Until the finals' field is fixed, whether the organiser lets them play. From then on, whether they are in it. */
  isFinalist: boolean;
  isFieldFixed: boolean;
  /** The accepted version that stands for them. */
  version: EntrantStatus["version"];
  /** Whether the server has lost that version's file. */
  isLost: boolean;
  /** Whether the finals began without that file. */
  isLostToFinals: boolean;
  /** A version that takes over if it is accepted. A `problem` says why its check waits. */
  checking: (Pick<Version, "number" | "problem"> & { isLost: boolean }) | undefined;
  newest: Pick<Version, "number" | "status"> | undefined;
  /** Whether the ladder cannot play their version just now. */
  isSittingOut: boolean;
  /** Once the podium has been shown. */
  place: EntrantStatus["place"];
}

type Wording = Pick<EntrantStatus, "kind" | "label" | "tone" | "text">;

const LEFT_OUT = "The organiser has left you out of the finals.";

type Sentence = string | false | undefined;

function say(kind: Wording["kind"], tone: Wording["tone"], ...sentences: Sentence[]): Wording {
  return { kind, tone, label: kind.replace("-", " "), text: sentences.filter(Boolean).join(" ") };
}

function describeCheck({ number, problem }: Pick<Version, "number" | "problem">): string {
  return `Version ${number} is ${problem ? "waiting for its check" : "being checked"}.`;
}

function withoutBot({ phase, checking, newest, isFinalist, isFieldFixed }: EntrantFacts): Wording {
  const isOpen = phase === "open";
  const leftOut = isOpen && !isFinalist && LEFT_OUT;
  if (checking) {
    const without = `The finals began without you, before version ${checking.number} had a verdict.`;
    if (isFieldFixed) return say("left-out", "plain", without);
    return say("checking", "plain", !isOpen && "Your upload came in time.", describeCheck(checking), leftOut);
  }
  const late = "No working bot came in time.";
  if (!newest) return say("no-bot", "plain", isOpen ? "You have no bot on the ladder yet." : late, leftOut);
  const rejected = `Version ${newest.number} was rejected.`;
  return say("rejected", "bad", rejected, isOpen ? "Mend it, and hand it in again." : late, leftOut);
}

/** While the ladder is played, and the finals' field can still change. */
function onLadder(facts: EntrantFacts, number: number): Wording {
  const { phase, checking, isFinalist } = facts;
  const pending = checking && describeCheck(checking);
  const leftOut = !isFinalist && LEFT_OUT;
  const sitOut = (cause: string, remedy: string): Wording =>
    say("sitting-out", "bad", `Version ${number} is sitting out, since ${cause}.`, remedy, leftOut, pending);
  if (facts.isLost) return sitOut("the server has lost its file", "Hand in the same file again.");
  // The ladder stops when the finals start.
  const isLadderOn = phase !== "finals";
  if (facts.isSittingOut && isLadderOn)
    return sitOut("the server cannot play it just now", "The organiser has been told.");
  const onlyLadder = isLadderOn && `Version ${number} plays on the ladder.`;
  if (leftOut) return say("left-out", "plain", leftOut, onlyLadder, pending);
  if (phase === "open") return say("playing", "good", `Version ${number} plays for you.`, pending);
  return pending
    ? say("finalist", "good", `You go to the finals, with version ${number} so far.`, pending)
    : say("finalist", "good", `Version ${number} goes to the finals.`);
}

function inFinals({ phase, isFinalist, isLostToFinals, place }: EntrantFacts, number: number): Wording {
  if (!isFinalist) return say("left-out", "plain", "You were left out of the finals.");
  const forfeits = "since the server had lost its file. That is no fault of your bot.";
  if (phase !== "over") {
    const later = "Your place is shown here after the podium.";
    if (!isLostToFinals) return say("finalist", "good", `Version ${number} is in the finals.`, later);
    const problem = `Version ${number} forfeits its matches in the finals, ${forfeits}`;
    const remedy = "Tell the organiser, who can start the finals again once the server has the file.";
    return say("sitting-out", "bad", problem, remedy);
  }
  // Finals that an earlier release played dropped a bot that did not load.
  if (!place) return say("left-out", "bad", `Version ${number} could not be played in the finals.`);
  const { rank, among, isShared } = place;
  const nth = formatPlace(rank, isShared);
  const text = `You came ${nth} of ${among} in the finals, with version ${number}.`;
  const cause = isLostToFinals && `It forfeited its matches, ${forfeits}`;
  return { ...say("placed", cause ? "bad" : "good", text, cause), label: `${nth} place` };
}

function word(facts: EntrantFacts): Wording {
  if (facts.isDisqualified)
    return say("disqualified", "bad", "The organiser has disqualified you, so no bot plays for you.");
  if (facts.isSeasonOver && !facts.isFieldFixed) {
    const text = facts.version ? `Version ${facts.version.number} played for you` : "You had no working bot";
    return {
      ...say(facts.version ? "playing" : "no-bot", "plain", `${text} when this season ended.`),
      label: "over",
    };
  }
  if (!facts.version) return withoutBot(facts);
  return (facts.isFieldFixed ? inFinals : onLadder)(facts, facts.version.number);
}

export function statusOf(facts: EntrantFacts): EntrantStatus {
  const { phase, isDisqualified, version, place } = facts;
  return {
    ...word(facts),
    version: isDisqualified ? null : version,
    place,
    mayHandIn: phase === "open" && !isDisqualified,
    isFileLost: !isDisqualified && (facts.isLost || facts.checking?.isLost === true),
  };
}
