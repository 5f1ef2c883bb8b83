// A field shaped like that of the RoShamBo competitions: about two fifths dummies, and the rest learners.
import * as dummy from "./dummies";
import { backingOff, bayesian, forgetful, markov, network, sampling, surest, voting } from "./learners";
import { committee, fadingMatcher, greenbergLike, iocaineLike, matcher, twoSided } from "./strategists";
import { bailing, noisy, type Thrower } from "./throws";

/** The players that `champion` was tuned against. */
export const TRAINING: Record<string, Thrower> = {
  even: dummy.even,
  rock: dummy.looping([0]),
  "20-20-60": dummy.biased(2, 2, 6),
  rotate: dummy.looping([0, 1, 2]),
  pi: dummy.looping(dummy.piDigits(1200).flatMap((digit) => (digit === 0 ? [] : [digit % 3]))),
  text: dummy.looping([...dummy.TEXT].map((letter) => letter.charCodeAt(0) % 3)),
  "de-bruijn": dummy.deBruijn(4),
  switch: dummy.repeating(0),
  "switch-a-lot": dummy.repeating(0.12),
  "beat-last": dummy.beatsEarlier(1),
  frequency: dummy.beatsCommonest,
  flat: dummy.flat,
  "anti-flat": dummy.antiFlat,
  foxtrot: dummy.foxtrot,
  drift: dummy.drifting((_, theirs) => theirs),
  "add-drift": dummy.drifting((mine, theirs) => mine + theirs),
  "add-shift": dummy.addShift,
  "anti-rotation": bailing(40, dummy.antiRotation),
  "markov-5": sampling("theirs", 5),
  "markov-pairs": bailing(50, markov("both", 2)),
  "back-off": backingOff("both", 3, 3),
  surest: surest(["theirs", "both"], 4, 0.95, 2),
  "surest-short": surest(["mine", "theirs", "both"], 1, 1, 5),
  voting: bailing(60, voting(["mine", "theirs"], 5, 1, 1.5)),
  forgetful,
  network: network(3, 0.1),
  matcher: matcher(2, 9),
  "two-sided": bailing(50, twoSided([1, 3], 1, 0.95)),
  committee: committee(0.95, 1, [
    dummy.even,
    dummy.beatsCommonest,
    dummy.beatsEarlier(1),
    markov("theirs", 1),
  ]),
  "fading-matcher": fadingMatcher,
  "iocaine-like": iocaineLike,
  "greenberg-like": greenbergLike,
};

/** Players that no tuning has seen. */
export const HELD_OUT: Record<string, Thrower> = {
  "45-30-25": dummy.biased(45, 30, 25),
  "win-stay": noisy(0.4, dummy.winStay),
  "beat-third-last": noisy(0.5, dummy.beatsEarlier(3)),
  "loop-of-17": noisy(0.3, dummy.looping(dummy.piDigits(17).map((digit) => digit % 3))),
  "de-bruijn-5": dummy.deBruijn(5),
  wandering: dummy.wandering(0.01),
  "difference-drift": dummy.drifting((mine, theirs) => mine - theirs, 0.6, 0.03),
  "markov-fading": markov("theirs", 3, 0.8),
  "markov-reactions": bailing(30, markov("mine", 2)),
  "sampling-pairs": sampling("both", 1),
  "back-off-long": backingOff("theirs", 7, 2),
  "voting-pairs": voting(["both"], 4, 0.9, 2),
  bayesian: bayesian(3, 0.95),
  "network-deep": bailing(40, network(8, 0.03)),
  "matcher-theirs": noisy(0.2, matcher(1, 30)),
  "two-sided-fading": twoSided([0, 2, 4], 0.9, 30),
  "committee-strong": committee(0.98, 0.5, [
    dummy.even,
    dummy.antiRotation,
    markov("both", 1, 0.9),
    matcher(1, 6),
    matcher(2, 6),
  ]),
};
