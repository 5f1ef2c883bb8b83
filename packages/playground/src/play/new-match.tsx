import type { Settings } from "@arena/game";
import { Icon } from "@arena/ui";
import type { ComponentChildren } from "preact";
import type { GameName } from "../games";
import { HOUSE_BOTS } from "../house-bots";
import { usePlayground } from "../shell/context";
import { begin, mayReplace, newHandMatch } from "./current";
import type { HandMatch } from "./hand-match";
import { OWN_BOT } from "./opponents";
import { describeSize, sizesOf } from "./sizes";

/** The options of a list of opponents. */
export function OpponentOptions({ game }: { game: GameName }) {
  return (
    <>
      <optgroup label="From easy to hard">
        {Object.keys(HOUSE_BOTS[game]).map((name) => (
          <option key={name}>{name}</option>
        ))}
      </optgroup>
      <optgroup label="From the Write page">
        <option>{OWN_BOT}</option>
      </optgroup>
    </>
  );
}

interface Props {
  hand: HandMatch;
  inert: boolean;
  onReplays(): void;
  children: ComponentChildren;
}

/** The opponent and the size, either of which starts a new match when it is changed, and the ways out of this one. */
export function NewMatch({ hand, inert, onReplays, children }: Props) {
  const playground = usePlayground();
  const { game, opponent } = hand;
  const { settings } = hand.match;
  const sizes = new Map(
    [...sizesOf(game, playground.settings), settings].map((size) => [describeSize(game, size), size]),
  );
  const restart = (size: Settings, against: string): void => {
    if (mayReplace(game)) begin(newHandMatch(game, size, against), playground);
  };
  /** The list goes back to what is being played, in case the person thinks better of it. */
  const onChoice = (current: string, choose: (value: string) => void) => (event: Event) => {
    const list = event.currentTarget as HTMLSelectElement;
    const { value } = list;
    list.value = current;
    choose(value);
  };
  // A draft may take the board's size for granted.
  const sizeFor = (name: string): Settings =>
    name === OWN_BOT && game === "toonsplat" ? playground.settings : settings;
  return (
    <section class="box new-match" aria-label="The match" inert={inert}>
      <label>
        Opponent
        <select value={opponent} onChange={onChoice(opponent, (name) => restart(sizeFor(name), name))}>
          <OpponentOptions game={game} />
        </select>
      </label>
      <label>
        Match
        <select
          value={describeSize(game, settings)}
          onChange={onChoice(describeSize(game, settings), (name) =>
            restart(sizes.get(name) ?? settings, opponent),
          )}
        >
          {[...sizes.keys()].map((name) => (
            <option key={name}>{name}</option>
          ))}
        </select>
      </label>
      <div class="row">
        <button type="button" class="pill" onClick={() => restart(settings, opponent)}>
          <Icon name="restart" /> New match
        </button>
        <button type="button" class="pill" onClick={onReplays}>
          <Icon name="open" /> Take over a replay
        </button>
        {hand.state === "playing" && (
          <button
            type="button"
            class="pill"
            title="The bot called random plays the rest for you"
            onClick={() => hand.finish()}
          >
            Finish it for me
          </button>
        )}
      </div>
      {opponent !== OWN_BOT && (
        <details>
          <summary>Hint: how {opponent} plays</summary>
          <p>{HOUSE_BOTS[game][opponent].description}.</p>
        </details>
      )}
      {children}
    </section>
  );
}
