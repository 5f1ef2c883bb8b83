import { compareText } from "@arena/support/text";
import { Icon, Names, plural, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { Crowd, oneClick } from "@arena/ui/show";
import { titleOf } from "@arena/ui/show-plan";
import { useContext, useState } from "preact/hooks";
import type { EntrantInfo } from "../../entrants/routes";
import type { FinalsFormat, FinalsInfo } from "../../finals/routes";
import type { Overview } from "../../organiser/routes";
import { forGroup, to } from "../addresses";
import { FORMATS, Progress } from "../finals/progress";
import { useReveal } from "../finals/use-reveal";
import { FeedContext } from "../live/feed";
import { request } from "../live/request";
import { useLive } from "../live/use-live";
import { Empty, Pending, Pill } from "../parts/basics";
import { ActionButton, Confirm } from "../parts/form";
import { formatEstimate } from "../parts/format";

import { GroupChoice, groupLabel } from "../parts/group-choice";
import { CopyList } from "./copies";
import { useOpenMilestones } from "./open-milestones";

interface Props {
  finals: FinalsInfo;
  plan: Overview["finalsPlan"];
  entrants: EntrantInfo[];
}

type ByGroup = NonNullable<Overview["finalsPlan"]>["byGroup"];

function whyLeftOut(
  { isFinalist, isDisqualified, activeVersion, group }: EntrantInfo,
  byGroup: ByGroup,
): string | undefined {
  if (isDisqualified) return "disqualified";
  if (!isFinalist) return "unticked";
  if (activeVersion === null) return "no working bot yet";
  return byGroup?.groups.every((one) => one.group !== (group ?? ""))
    ? "nobody to play in their group"
    : undefined;
}

function Start({ plan, entrants }: Omit<Props, "finals">) {
  const [chosen, choose] = useState<FinalsFormat>();
  const [isByGroup, setByGroup] = useState(true);
  const feed = useContext(FeedContext);
  const milestones = useOpenMilestones();
  if (!plan) return <Empty>The finals need two finalists with a working bot.</Empty>;
  const planned = plan.choices.find((choice) => choice.format === chosen) ?? plan;
  const byGroup = isByGroup ? planned.byGroup : null;
  const { matches, seconds } = byGroup ?? planned;
  const { format } = byGroup?.groups[0] ?? planned;
  const summary = byGroup
    ? byGroup.groups
        .map(
          (one) =>
            `${groupLabel(one.group)}: ${plural(one.finalists, "finalist")}, ${FORMATS[one.format].name.toLowerCase()}.`,
        )
        .join(" ")
    : FORMATS[format].summary;
  const finalists = entrants
    .flatMap((entrant) => (whyLeftOut(entrant, byGroup) ? [] : entrant.name))
    .sort(compareText);
  const others = entrants.filter((entrant) => entrant.people.length > 0 && whyLeftOut(entrant, byGroup));
  const estimate = `That makes ${plural(matches, "match", "matches")}, which should take ${formatEstimate(seconds)}.`;
  return (
    <>
      <label class="field">
        Format
        <select value={format} onChange={(event) => choose(event.currentTarget.value as FinalsFormat)}>
          {plan.choices.map((choice) => (
            <option key={choice.format} value={choice.format}>
              {FORMATS[choice.format].name}
            </option>
          ))}
        </select>
      </label>
      {plan.byGroup && (
        <label class="tick wide">
          <input type="checkbox" checked={isByGroup} onChange={() => setByGroup(!isByGroup)} />
          Each group has finals of its own
        </label>
      )}
      <p>
        <b>{plural(finalists.length, "finalist")}.</b> {summary} {estimate}
      </p>
      <div class="actions">
        <Confirm
          label="Start the finals"
          tone="main"
          question="Are these the finalists?"
          onAsk={() => feed.refresh()}
          task={() =>
            request("POST /api/admin/finals", {
              format: chosen,
              byGroup: byGroup !== null,
              mayForfeit: plan.lost,
            })
          }
        >
          {plan.lost.length > 0 && (
            <p class="complaint">
              The server has lost the file of {plan.lost.map(visible).join(", ")}. If you start now, they
              forfeit every match. To have them play, cancel, and have them hand in the same file again, or
              copy it from a backup.
            </p>
          )}
          {milestones && (
            <p class="complaint">
              Starting also ends the milestones that are still open: {milestones}. Nobody can hand in for them
              any more this season, so whoever has not met one sees "not met".
            </p>
          )}
          <Names among={finalists}>
            <Crowd names={finalists} />
          </Names>
          {others.length > 0 && (
            <p>
              <b>Left out:</b>{" "}
              {others
                .map((entrant) => `${visible(entrant.name)} (${whyLeftOut(entrant, byGroup)})`)
                .join(", ")}
              .
            </p>
          )}
          <CopyList />
          <p>
            To leave somebody out, cancel and untick them under Entrants. Starting closes uploads, waits for
            the last checks and stops the ladder. {summary} {estimate}
          </p>
        </Confirm>
      </div>
    </>
  );
}

function Discard() {
  return (
    <Confirm
      label="Discard the finals"
      tone="danger"
      question="Discard the finals?"
      task={() => request("DELETE /api/admin/finals", {})}
    >
      <p>
        Their matches and results are thrown away, and a new seed is drawn. Everybody is told, for good: when
        you did it, the old seed's fingerprint, and whether you could have seen who won.
      </p>
    </Confirm>
  );
}

/** @param onShow - The group whose show the projector follows. */
function Reveal({ chosen, onShow }: { chosen?: string; onShow: string | null }) {
  const live = useLive("GET /api/finals", { group: chosen });
  const { move, complaint } = useReveal(live.value);
  if (!live.value?.show) return <Pending of={live} />;
  const { show, isRevealed, site } = live.value;
  const { step, steps, screen, next } = show;
  const group = live.value.group ?? undefined;
  // The words come after the buttons, which must not move from under a finger.
  return (
    <>
      <div class="actions">
        <a class="pill main" href={forGroup(to.show, group)}>
          <Icon name="screen" /> Present
        </a>
        <Pill disabled={step === 0} onClick={oneClick(() => move({ step: step - 1 }))}>
          <Icon name="previous" /> Step back
        </Pill>
        <Pill disabled={!next} onClick={oneClick(() => move({ step: step + 1 }))}>
          Next step <Icon name="next" />
        </Pill>
        {isRevealed ? (
          <a class="pill" href={site}>
            All results
          </a>
        ) : (
          <Confirm
            label="Reveal everything"
            question="Skip to the podium?"
            task={() => request("POST /api/admin/finals/reveal", { group, step: steps })}
          >
            <p>Everybody sees the winner and all the results at once.</p>
          </Confirm>
        )}
        {live.value.group !== onShow && (
          <ActionButton task={() => request("POST /api/admin/finals/reveal", { group, step })}>
            Put on the projector
          </ActionButton>
        )}
        <Discard />
      </div>
      {complaint}
      <div role="status">
        <p>
          <b>
            The room sees step {step + 1} of {steps}.
          </b>{" "}
          {titleOf(screen)}.
        </p>
        {next && (
          <p>
            <b>Next:</b> {next}.
          </p>
        )}
      </div>
      <p class="quiet">
        {isRevealed
          ? "The podium has been shown, so these results are public."
          : "Present the show on this screen, or step through it from here. The projector follows either way."}
      </p>
    </>
  );
}

export function FinalsControls({ finals, plan, entrants }: Props) {
  const { status, show, group, groups } = finals;
  const [picked, pick] = useState<string>();
  const chosen = groups.find((one) => one === picked) ?? group ?? undefined;
  return (
    <Section
      title="Finals"
      note="A fresh tournament of the playing versions. Its results stay secret until you reveal them."
    >
      {status === "none" && <Start plan={plan} entrants={entrants} />}
      {status === "running" && (
        <>
          <Progress finals={finals} />
          <div class="actions">
            <Discard />
          </div>
        </>
      )}
      {show && <GroupChoice groups={groups} chosen={chosen} onChoose={pick} />}
      {show && <Reveal chosen={chosen} onShow={group} />}
    </Section>
  );
}
