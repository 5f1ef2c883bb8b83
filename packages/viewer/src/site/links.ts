import type { LinkTo } from "@arena/ui/results";

/** The site's addresses hold names, so that they outlive a new ranking. */
export const linkTo: LinkTo = (bot, opponent, stage) => {
  const address = new URLSearchParams({ bot });
  if (opponent !== undefined) address.set("vs", opponent);
  if (stage !== undefined) address.set("stage", stage);
  return `#${address}`;
};

/** The address of a replay, given that of a page which lists it. */
export function linkToReplay(pairing: string, replay: string): string {
  return `${pairing}&replay=${replay}`;
}
