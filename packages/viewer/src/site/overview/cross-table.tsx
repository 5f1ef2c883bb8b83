import type { Pairing } from "@arena/game/internal/results";
import { Name, Scroller } from "@arena/ui";
import { BotLink, type Linking } from "@arena/ui/results";
import { indexPairings, shareOf } from "@arena/ui/tournament";
import { useMemo } from "preact/hooks";
import { type CrossProps, describeCell, heat } from "./cross-cells";
import { CrossPicture } from "./cross-picture";

/** A larger field is drawn on a canvas: 200 bots would be 40,000 links. */
const MAX_LINKED = 64;
/** A larger field gets smaller cells, so that a class of 40 fits across a laptop's screen. */
const MAX_ROOMY = 20;

function Cell({
  bot,
  opponent,
  findPairing,
  linkTo,
}: Omit<CrossProps, "names"> & { bot: string; opponent: string }) {
  if (bot === opponent) return <td class="self" />;
  const pairing = findPairing(bot, opponent);
  const label = describeCell(bot, opponent, pairing);
  if (!pairing) return <td class="unmet" title={label} />;
  const share = shareOf(pairing);
  const percentage = Math.round(share * 100);
  return (
    <td>
      <a
        href={linkTo?.(bot, opponent)}
        style={{ background: `rgba(${heat(share).join()})` }}
        title={label}
        aria-label={linkTo && `${percentage}%, ${label}`}
      >
        {percentage}
      </a>
    </td>
  );
}

function LinkedTable({ names, ...cells }: CrossProps) {
  const longest = Math.max(0, ...names.map(({ length }) => length));
  return (
    <Scroller class="scrolls cross-room" label="The cross table">
      <table
        class={names.length > MAX_ROOMY ? "cross dense" : "cross"}
        style={{ "--bots": names.length, "--letters": longest }}
      >
        <thead>
          <tr>
            <td />
            {names.map((name) => (
              <th key={name} scope="col">
                <Name of={name} />
              </th>
            ))}
          </tr>
        </thead>
        <tbody>
          {names.map((bot) => (
            <tr key={bot}>
              <th scope="row">
                <BotLink name={bot} linkTo={cells.linkTo} />
              </th>
              {names.map((opponent) => (
                <Cell key={opponent} bot={bot} opponent={opponent} {...cells} />
              ))}
            </tr>
          ))}
        </tbody>
      </table>
    </Scroller>
  );
}

interface Props extends Linking {
  /** In the order of the rows. */
  names: readonly string[];
  pairings: readonly Pairing[];
}

/** Each row's share of the points against each column. */
export function CrossTable({ names, pairings, linkTo }: Props) {
  const findPairing = useMemo(() => indexPairings(pairings), [pairings]);
  const count = names.length;
  const Table = count > MAX_LINKED ? CrossPicture : LinkedTable;
  return (
    <>
      {count > MAX_LINKED ? (
        <p class="footnote quiet">Point at a cell for the names.</p>
      ) : (
        count > MAX_ROOMY && <p class="swipe footnote quiet">Scroll sideways for the other opponents →</p>
      )}
      <Table names={names} findPairing={findPairing} linkTo={linkTo} />
      <p class="scale quiet">
        0% <i /> 100%
        {pairings.length < (count * (count - 1)) / 2 && <span class="key">did not meet</span>}
      </p>
    </>
  );
}
