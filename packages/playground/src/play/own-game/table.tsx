import "./table.css";
import type { Settings } from "@arena/game";
import { SEATS } from "@arena/game/internal";
import { capitalise, formatCount } from "@arena/support/text";
import { formatNumber, Mascot, Problem } from "@arena/ui";
import type { Table, TableProps } from "@arena/ui/table";
import { type Choices, PictureView } from "@arena/ui/transcript";
import { useLayoutEffect, useMemo, useRef } from "preact/hooks";
import type { OwnGame } from "../../description";
import { Actions } from "./actions";
import type { TableView } from "./hold-in-sandbox";
import { inWords, labelOf } from "./labels";
import { ViewCard } from "./view-card";

/** There is no view until the match has started. */
type Props = TableProps<TableView | undefined, unknown> & { game: OwnGame };

function Seats({ hand: { seat, opponent, view }, game }: Pick<Props, "hand" | "game">) {
  return (
    <div class="seats">
      {SEATS.map((each) => (
        <p key={each} class={`box seat${each}`}>
          <Mascot seat={each} /> <span>{each === seat ? "You" : opponent}</span>
          {view && !game.description.scoreless && <b>{formatNumber(view.scores[each])}</b>}
        </p>
      ))}
    </div>
  );
}

/** What had the focus may be gone after a move, as a card is. The first action then gets it. */
function useFocusAfterMove(isAsked: boolean, turn: number | undefined) {
  const side = useRef<HTMLDivElement>(null);
  const hadFocus = useRef(false);
  useLayoutEffect(() => {
    if (isAsked && hadFocus.current && document.activeElement === document.body)
      side.current?.querySelector<HTMLElement>(".actions button")?.focus({ preventScroll: true });
  }, [isAsked, turn]);
  const noteMove = (): void => {
    hadFocus.current = document.activeElement?.matches(":focus-visible") ?? false;
  };
  return { side, noteMove };
}

function OwnTable({ hand, live, notice, game }: Props) {
  const { view, seat, opponent } = hand;
  const { shapes, description } = game;
  const isAsked = view !== undefined && view.legalActions.length > 0 && !notice;
  const { side, noteMove } = useFocusAfterMove(isAsked, view?.turn);
  const play = (action: unknown): void => {
    if (!isAsked) return;
    noteMove();
    // A second click was meant for the position on show, and not for the one after it.
    void hand.play((now) => (now === view ? action : undefined));
  };
  // The sandbox has left only legal actions in the picture.
  const choices = useMemo(
    (): Choices => ({ isLegal: () => isAsked, describe: (action) => labelOf(action, shapes.action), play }),
    [view, isAsked],
  );
  const picture = view?.picture;
  return (
    <>
      <div class="hand-stage own-stage">
        <Seats hand={hand} game={game} />
        {typeof picture === "string" && <Problem title="No picture" causes={[picture]} />}
        {typeof picture === "object" ? (
          <PictureView picture={picture} choices={choices} />
        ) : (
          view && <ViewCard view={view.view} shape={shapes.view} />
        )}
      </div>
      <div class="side" ref={side}>
        {notice ||
          (view && (
            <section class={`box controls seat${seat}`}>
              <header>
                <h2 aria-live="polite">{isAsked ? "Your move" : `Waiting for ${opponent}`}</h2>
                <span class="quiet left">
                  {capitalise(description.turnName)} {formatCount(view.turn)}
                </span>
              </header>
              {shapes.action.description && <p>{shapes.action.description}</p>}
              <Actions view={view} shapes={shapes} live={live} onPlay={play} />
            </section>
          ))}
      </div>
    </>
  );
}

/** The table at which any game from `defineGame` is played: its picture or its view, and its legal actions. */
export function ownTable(game: OwnGame): Table {
  const { houseBots, settings: rules } = game.description;
  const worded = Object.entries(rules).filter(([, { choices }]) => choices);
  const table: Table<TableView | undefined> = {
    Component: (props) => <OwnTable {...props} game={game} />,
    firstOpponent: Object.keys(houseBots)[1] ?? "random",
    sizes: (full) => [
      full,
      ...worded.flatMap(([name, { choices = [] }]) =>
        choices.map((word): Settings => ({ ...full, [name]: word })),
      ),
    ],
    describeSize: (settings) =>
      Object.entries(settings)
        .map(([name, value]) => `${inWords(name)} ${value}`)
        .join(", "),
    offersSeats: true,
  };
  return table as Table;
}
