import type { FunctionComponent } from "preact";
import { formatNumber, Mascot, Name, percent } from "../basics";
import { Podium, Winners } from "../results";
import { type Step, titleOf } from "../show-plan";
import { summarise } from "../tournament";
import { BracketSlide } from "./bracket-slide";
import { Footer, KeyHints } from "./controls";
import { DuelSlide, type MatchProps } from "./duel-slide";
import { Crowd, LookBackSlide, PlaceList, PlacesSlide, SeedsSlide } from "./places-slide";

const CONFETTI = 70;
/** Any more would push the podium off the screen. */
const MAX_EXPLAINED = 5;

type Occasion = Pick<Props, "gameTitle" | "title"> & { hasKeys: boolean };

function Welcome(props: Extract<Step, { kind: "welcome" }> & Occasion) {
  const { format, names, matches, hasKeys, gameTitle, title } = props;
  return (
    <div class="slide opening">
      <h1>
        <Mascot seat={0} /> {title ?? gameTitle} finals <Mascot seat={1} />
      </h1>
      <p>{summarise(gameTitle, format, names.length, matches)}</p>
      <Crowd names={names} />
      {hasKeys && <KeyHints />}
    </div>
  );
}

function Ceremony({ places, format, meeting }: Extract<Step, { kind: "podium" }>) {
  return (
    <div class="slide ceremony">
      <h1>
        <Winners standings={places} format={format} />
      </h1>
      <Podium standings={places} />
      {places[0]?.figure && <PlaceList places={places.slice(0, MAX_EXPLAINED)} room={meeting ? 11.5 : 13} />}
      {meeting && (
        <p>
          When they met, <Name of={places[0].name} /> scored {formatNumber(meeting[0])} and{" "}
          <Name of={places[1].name} /> scored {formatNumber(meeting[1])}.
        </p>
      )}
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

function Slide({ step, ...occasion }: { step: Exclude<Step, { kind: "match" }> } & Occasion) {
  switch (step.kind) {
    case "welcome":
      return <Welcome {...step} {...occasion} />;
    case "rules":
      return (
        <div class="slide">
          <h1>{titleOf(step)}</h1>
          <ul class="format-rules">
            {step.rules.map((rule) => (
              <li key={rule}>{rule}</li>
            ))}
          </ul>
        </div>
      );
    case "seeds":
      return <SeedsSlide {...step} />;
    case "look-back":
      return <LookBackSlide {...step} />;
    case "leaders":
      return (
        <div class="slide opening">
          <h1>{titleOf(step)}</h1>
          <Crowd names={step.names} />
          <p class="large">No single match decides it. All of a bot's matches together give it its place.</p>
        </div>
      );
    case "places":
      return <PlacesSlide {...step} />;
    case "bracket":
      return <BracketSlide {...step} />;
    case "duel":
      return <DuelSlide {...step} />;
    case "podium":
      return <Ceremony {...step} />;
  }
}

interface Props {
  /** From `planShow`. */
  step: Step;
  /** Its place among the steps, and their number. */
  index: number;
  steps: number;
  /** Without it, the show follows a presenter elsewhere: it has no buttons, and hears no keys. */
  onStep?(step: number): void;
  /** Fetches a replay, and shows it, or else `NoReplay`. */
  Match: FunctionComponent<MatchProps>;
  /** The address of the full results, which the last step offers. */
  exit?: string;
  gameTitle: string;
  /** The contest's name, in place of the game's. */
  title?: string;
}

/** A finished tournament, revealed to a room one step at a time. The page holds nothing of a later step. */
export function FinalsShow({ step, index, steps, onStep, Match, exit, gameTitle, title }: Props) {
  const last = steps - 1;
  const actions = onStep && {
    next: () => onStep(Math.min(index + 1, last)),
    back: () => onStep(Math.max(index - 1, 0)),
  };
  if (step.kind === "match") {
    return (
      <main>
        <Match key={index} {...step} position={{ index, steps }} actions={actions} />
      </main>
    );
  }
  return (
    <main class={index === 0 || index === last ? "show festive" : "show"} aria-live="polite">
      <Slide step={step} hasKeys={actions !== undefined} gameTitle={gameTitle} title={title} />
      <Footer position={{ index, steps }} exit={exit} actions={actions} />
    </main>
  );
}
