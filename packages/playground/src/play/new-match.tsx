import type { Settings } from "@arena/game";
import { Icon } from "@arena/ui";
import type { ComponentChildren } from "preact";
import { usePlayground } from "../shell/context";
import { begin, mayReplace, newHandMatch } from "./current";
import type { HandGame } from "./hand-games";
import type { HandMatch } from "./hand-match";
import { OWN_BOT } from "./opponents";

/** The options of a list of opponents. */
export function OpponentOptions({ game }: { game: HandGame }) {
  return (
    <>
      <optgroup label="From easy to hard">
        {Object.keys(game.houseBots).map((name) => (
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
  const { describeSize, botsAssumeSize } = game.table;
  const sizes = new Map(
    [...game.table.sizes(playground.settings), settings].map((size) => [describeSize(size), size]),
  );
  const restart = (size: Settings, against: string, seat = hand.seat): void => {
    if (mayReplace(game)) begin(game, newHandMatch(game, size, against, seat), playground);
  };
  /** The list goes back to what is being played, in case the person thinks better of it. */
  const onChoice = (current: string, choose: (value: string) => void) => (event: Event) => {
    const list = event.currentTarget as HTMLSelectElement;
    const { value } = list;
    list.value = current;
    choose(value);
  };
  const sizeFor = (name: string): Settings =>
    name === OWN_BOT && botsAssumeSize ? playground.settings : settings;
  return (
    <section class="box new-match" aria-label="The match" inert={inert}>
      <label>
        Opponent
        <select value={opponent} onChange={onChoice(opponent, (name) => restart(sizeFor(name), name))}>
          <OpponentOptions game={game} />
        </select>
      </label>
      {game.table.offersSeats && (
        <label>
          Your seat
          <select
            value={hand.seat}
            onChange={onChoice(String(hand.seat), (seat) =>
              restart(settings, opponent, seat === "0" ? 0 : 1),
            )}
          >
            <option value={0}>first</option>
            <option value={1}>second</option>
          </select>
        </label>
      )}
      {sizes.size > 1 && (
        <label>
          Match
          <select
            value={describeSize(settings)}
            onChange={onChoice(describeSize(settings), (name) =>
              restart(sizes.get(name) ?? settings, opponent),
            )}
          >
            {[...sizes.keys()].map((name) => (
              <option key={name}>{name}</option>
            ))}
          </select>
        </label>
      )}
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
      {opponent !== OWN_BOT && game.houseBots[opponent] && (
        <details>
          <summary>Hint: how {opponent} plays</summary>
          <p>{game.houseBots[opponent]}.</p>
        </details>
      )}
      {children}
    </section>
  );
}
