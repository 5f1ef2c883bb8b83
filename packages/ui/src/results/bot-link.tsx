import { Name } from "../basics";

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
