import { capitalise } from "@arena/support/text";
import { Section } from "@arena/ui/results";
import { titleOfLanguage } from "../../core/languages";
import type { Language } from "../../core/options";
import type { Overview } from "../../organiser/routes";
import { request } from "../live/request";
import { useContestState } from "../live/use-live";
import { Confirm, Tick } from "../parts/form";
import { HouseBots } from "./house-bots";
import { AddMilestone, MilestoneList } from "./milestones";
import { NewSeason } from "./new-season";

function Languages({ playable }: { playable: Language[] }) {
  const { languages } = useContestState().contest;
  function choose(ticked: Record<string, string>): Promise<unknown> {
    const chosen = playable.filter((language) => language in ticked);
    return request("PATCH /api/admin", { languages: chosen.length === playable.length ? null : chosen });
  }
  return (
    <Confirm label="Set the languages" question="Which languages may be handed in?" task={choose}>
      {playable.map((language) => (
        <Tick key={language} name={language} isTicked={languages.includes(language)}>
          {capitalise(titleOfLanguage(language))}
        </Tick>
      ))}
      <p class="quiet">
        The rest are refused, and their starters are not offered. Bots that have been accepted go on playing.
      </p>
    </Confirm>
  );
}

/** What a teacher may want to set, and an afternoon's contest does without. */
export function Coursework({ overview }: { overview: Overview }) {
  return (
    <Section title="Set the task">
      <MilestoneList />
      <div class="actions">
        <AddMilestone />
        <Languages playable={overview.playableLanguages} />
        <HouseBots />
        <NewSeason />
      </div>
    </Section>
  );
}
