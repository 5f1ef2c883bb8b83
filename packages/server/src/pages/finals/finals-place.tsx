import { describeReason, Rank, Section } from "@arena/ui/results";
import { to } from "../addresses";
import { useLive } from "../live/use-live";

/** A bot's place in the finals and the reason for it, once the podium has been shown. */
export function FinalsPlace({ name }: { name: string }) {
  const { value: finals } = useLive("GET /api/finals", {});
  const standing = finals?.isRevealed && finals.standings.find((bot) => bot.name === name);
  if (!standing) return null;
  return (
    <Section title="In the finals">
      <p>
        <Rank of={standing.rank} /> of {finals.standings.length}.{" "}
        {standing.reason && describeReason(standing.reason)}{" "}
        <a href={to.finals}>See how the places are decided</a>, or{" "}
        <a href={`${to.results}#${new URLSearchParams({ bot: name })}`}>whom it met</a>.
      </p>
    </Section>
  );
}
