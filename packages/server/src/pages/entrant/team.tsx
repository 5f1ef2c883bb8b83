import { visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { addressOf } from "../../client";
import { titleOfLanguage } from "../../core/languages";
import type { Language } from "../../core/options";
import type { TeamInfo } from "../../teams/routes";
import { request } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { Confirm, Form, TextField } from "../parts/form";
import { formatMoment } from "../parts/format";

function OwnTeam({
  team: { members, code },
  mayChange,
}: {
  team: NonNullable<TeamInfo["team"]>;
  mayChange: boolean;
}) {
  const { me, contest } = useContestState();
  return (
    <Section title="Your team" note="You each sign in as yourself, and share its versions, drafts and logs.">
      <p>
        {members.map((name) => (name === me?.name ? `${visible(name)} (you)` : visible(name))).join(", ")}
      </p>
      {mayChange && code && members.length < contest.teamSize && (
        <p>
          A teammate joins with the code <code class="password">{code}</code>.
        </p>
      )}
      {mayChange && (
        <div class="actions">
          <Confirm
            label="Leave the team"
            question="Leave the team?"
            task={() => request("DELETE /api/team", {})}
          >
            <p>
              You go on alone. You can still download what the team has written in your time, but nothing that
              it writes later.
            </p>
          </Confirm>
        </div>
      )}
    </Section>
  );
}

function FindTeam() {
  const { teamSize } = useContestState().contest;
  return (
    <Section
      title="Work in a team"
      note={`Up to ${teamSize} people can share one bot. One of you makes the team, which starts from their bot.`}
    >
      <Form inline submit="Make a team" onSubmit={({ name }) => request("POST /api/team", { name })}>
        <TextField label="The team's name" name="name" autocomplete="off" />
      </Form>
      <Form inline submit="Join a team" onSubmit={({ code }) => request("POST /api/team/members", { code })}>
        <TextField label="The team's code" name="code" autocomplete="off" />
      </Form>
    </Section>
  );
}

function EarlierWork({ earlier }: Pick<TeamInfo, "earlier">) {
  return (
    <Section
      title="Your earlier work"
      note="From before you changed team. Download a file to open it in the editor, or to hand it in."
    >
      {earlier.map(({ id, name, leftAt, drafts, versions }) => (
        <details key={id}>
          <summary>
            {visible(name)} <span class="quiet">until {formatMoment(leftAt)}</span>
          </summary>
          <ul>
            {drafts.map((language) => (
              <li key={language}>
                <a href={addressOf("GET /api/team/earlier/:id/:language", { id, language })} download>
                  The draft in {titleOfLanguage(language as Language)}
                </a>
              </li>
            ))}
            {versions.map((version) => (
              <li key={version.id}>
                <a href={addressOf("GET /api/versions/:id/source", { id: version.id })} download>
                  Version {version.number}: <bdi>{visible(version.fileName)}</bdi>
                </a>
              </li>
            ))}
          </ul>
        </details>
      ))}
    </Section>
  );
}

/** An entrant's team, or the way into one. A contest without teams shows nothing of it. */
export function Team() {
  const { value } = useLive("GET /api/team", {});
  if (!value) return null;
  const { team, mayChange, earlier } = value;
  return (
    <>
      {team ? <OwnTeam team={team} mayChange={mayChange} /> : mayChange && <FindTeam />}
      {earlier.length > 0 && <EarlierWork earlier={earlier} />}
    </>
  );
}
