import type { Reason } from "@arena/game/internal/results";
import { Name, visible } from "../basics";

/** Gives the address of a bot's page, of a pairing's, or of a pairing's matches in one stage. */
export type LinkTo = (bot: string, opponent?: string, stage?: string) => string;

/** Without `linkTo`, a part has no links. */
export interface Linking {
  linkTo?: LinkTo;
}

export function BotLink({ name, linkTo }: Linking & { name: string }) {
  return (
    <a class="bot-link" href={linkTo?.(name)}>
      <Name of={name} />
    </a>
  );
}

/** A place, in its medal's colour if it has one. */
export function Rank({ of }: { of: number }) {
  return <span class={`rank rank${of}`}>{of}</span>;
}

/** Why a bot has its place, in full. */
export function describeReason({ figure, tieBreak }: Reason): string {
  return tieBreak ? `${figure}. ${visible(tieBreak)}` : `${figure}.`;
}

/** A table's line under that of a bot which a tie-break placed. It starts below the name, and spans `columns`. */
export function TieBreakRow({ of, columns }: { of: Reason | undefined; columns: number }) {
  if (!of?.tieBreak) return null;
  return (
    <tr class="tie-break quiet">
      <td />
      <td colSpan={columns}>
        <p>{visible(of.tieBreak)}</p>
      </td>
    </tr>
  );
}
