import type { FunctionComponent } from "preact";
import type { SiteResult } from "../../data/tournament";
import { gameTitle } from "../../renderers";
import { percent } from "../../shell/format";
import { Mascot } from "../../shell/mascot";
import { Podium, Verdict } from "../parts/podium";
import { summarise } from "../parts/summary";
import { BracketSlide } from "./bracket-slide";
import { type Actions, Controls, KeyHints } from "./controls";
import { Crowd } from "./crowd";
import type { Duel } from "./duel";
import { DuelSlide } from "./duel-slide";
import { PlacesSlide } from "./places-slide";
import type { Step } from "./steps";

const CONFETTI = 70;

function Welcome({ result }: { result: SiteResult }) {
  return (
    <div class="slide opening">
      <h1>
        <Mascot seat={0} /> {gameTitle(result.game)} finals <Mascot seat={1} />
      </h1>
      <p>{summarise(result)}</p>
      <Crowd bots={result.standings} />
      <KeyHints />
    </div>
  );
}

function Ceremony({ result: { standings, format } }: { result: SiteResult }) {
  return (
    <div class="slide ceremony">
      <h1>
        <Verdict standings={standings} format={format} />
      </h1>
      <Podium standings={standings} />
      <div class="confetti">
        {/* Multiples of two irrational numbers scatter the pieces evenly in place and time. */}
        {Array.from({ length: CONFETTI }, (_, piece) => (
          <i
            key={piece}
            style={{ left: percent((piece * Math.SQRT2) % 1), "--order": (piece * Math.E) % 1 }}
          />
        ))}
      </div>
    </div>
  );
}

function Slide({ result, step }: { result: SiteResult; step: Exclude<Step, { kind: "match" }> }) {
  switch (step.kind) {
    case "welcome":
      return <Welcome result={result} />;
    case "places":
      return <PlacesSlide result={result} {...step} />;
    case "bracket":
      return <BracketSlide {...step} />;
    case "duel":
      return <DuelSlide {...step} />;
    case "podium":
      return <Ceremony result={result} />;
  }
}

interface Props {
  result: SiteResult;
  /** From `planShow`. */
  steps: readonly Step[];
  /** The index of the one on screen. */
  step: number;
  onStep(step: number): void;
  /** Fetches a replay, and shows it with `Featured`. */
  Match: FunctionComponent<Actions & { duel: Duel; replay: string }>;
  /** The address of the full results, which the last step offers. */
  exit: string;
}

/** A finished tournament, revealed to a room one step at a time. The page holds nothing of a later step. */
export function FinalsShow({ result, steps, step: index, onStep, Match, exit }: Props) {
  const step = steps[index];
  const last = steps.length - 1;
  const actions = {
    next: () => onStep(Math.min(index + 1, last)),
    back: () => onStep(Math.max(index - 1, 0)),
  };
  if (step.kind === "match") {
    return (
      <main>
        <Match key={index} duel={step.duel} replay={step.replay} {...actions} />
      </main>
    );
  }
  return (
    <main class={index === 0 || index === last ? "show festive" : "show"} aria-live="polite">
      <Slide result={result} step={step} />
      <footer>
        <span class="meter">
          <i style={{ width: percent(index, last) }} />
        </span>
        {index === last && (
          <a class="pill" href={exit}>
            All results
          </a>
        )}
        <Controls {...actions} />
      </footer>
    </main>
  );
}
