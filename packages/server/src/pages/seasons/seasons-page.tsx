import { describeSettings, plural, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import type { SeasonInfo } from "../../seasons/routes";
import { to } from "../addresses";
import { useContestState, useLive, useTitle } from "../live/use-live";
import { Pending } from "../parts/basics";
import { formatMoment } from "../parts/format";

function describeTimes({ startedAt, endedAt }: SeasonInfo): string {
  if (!endedAt)
    return startedAt ? `The present season, since ${formatMoment(startedAt)}` : "The present season";
  return startedAt
    ? `From ${formatMoment(startedAt)} to ${formatMoment(endedAt)}`
    : `Until ${formatMoment(endedAt)}`;
}

function SeasonBox({ season }: { season: SeasonInfo }) {
  const { me } = useContestState();
  const { number, gameTitle, settings, matches, path } = season;
  const links = [
    ["Ladder", to.ladder],
    ["Finals", to.finals],
    ...(me?.role === "entrant" ? [["My bot", to.mine]] : []),
    ...(me?.role === "organiser" ? [["Organise", to.admin]] : []),
    ["Rules", to.rules],
  ];
  return (
    <Section title={`Season ${number}: ${visible(gameTitle)}`} note={describeTimes(season)}>
      <p>{[plural(matches, "ladder match", "ladder matches"), ...describeSettings(settings)].join(" · ")}</p>
      <div class="actions season-links">
        {links.map(([title, page]) => (
          <a key={page} class="pill" href={`${path}/${page}`}>
            {title}
          </a>
        ))}
      </div>
    </Section>
  );
}

/** Every season, with the ways into it. */
export function SeasonsPage() {
  useTitle("Seasons");
  const list = useLive("GET /api/seasons", {});
  if (!list.value) return <Pending of={list} />;
  return (
    <>
      <header class="title">
        <h1>Seasons</h1>
      </header>
      <div class="stack">
        {list.value.seasons.map((season) => (
          <SeasonBox key={season.number} season={season} />
        ))}
      </div>
    </>
  );
}
