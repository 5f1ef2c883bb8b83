import { compareText } from "@arena/support/text";
import { Icon, Names, plural, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { Crowd, oneClick } from "@arena/ui/show";
import { titleOf } from "@arena/ui/show-plan";
import { useContext, useState } from "preact/hooks";
import type { EntrantInfo } from "../../entrants/routes";
import type { FinalsFormat, FinalsInfo } from "../../finals/routes";
import type { Overview } from "../../organiser/routes";
import { to } from "../addresses";
import { FORMATS, Progress } from "../finals/progress";
import { useReveal } from "../finals/use-reveal";
import { FeedContext } from "../live/feed";
import { request } from "../live/request";
import { Empty, Pill } from "../parts/basics";
import { Confirm } from "../parts/form";
import { formatEstimate } from "../parts/format";
import { CopyList } from "./copies";

interface Props {
  finals: FinalsInfo;
  plan: Overview["finalsPlan"];
  entrants: EntrantInfo[];
}

function whyLeftOut({ isFinalist, isDisqualified, activeVersion }: EntrantInfo): string | undefined {
  if (isDisqualified) return "disqualified";
  if (!isFinalist) return "unticked";
  return activeVersion === null ? "no working bot yet" : undefined;
}

function Start({ plan, entrants }: Omit<Props, "finals">) {
  const [chosen, choose] = useState<FinalsFormat>();
  const feed = useContext(FeedContext);
  if (!plan) return <Empty>The finals need two finalists with a working bot.</Empty>;
  const { format, matches, seconds } = plan.choices.find((choice) => choice.format === chosen) ?? plan;
  const finalists = entrants
    .flatMap((entrant) => (whyLeftOut(entrant) ? [] : entrant.name))
    .sort(compareText);
  const others = entrants.filter(whyLeftOut);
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
      <p>
        <b>{plural(plan.finalists, "finalist")}.</b> {FORMATS[format].summary} {estimate}
      </p>
      <div class="actions">
        <Confirm
          label="Start the finals"
          tone="main"
          question="Are these the finalists?"
          onAsk={() => feed.refresh()}
          task={() => request("POST /api/admin/finals", { format: chosen, mayForfeit: plan.lost })}
        >
          {plan.lost.length > 0 && (
            <p class="complaint">
              The server has lost the file of {plan.lost.map(visible).join(", ")}. If you start now, they
              forfeit every match. To have them play, cancel, and have them hand in the same file again, or
              copy it from a backup.
            </p>
          )}
          <Names among={finalists}>
            <Crowd names={finalists} />
          </Names>
          {others.length > 0 && (
            <p>
              <b>Left out:</b>{" "}
              {others.map((entrant) => `${visible(entrant.name)} (${whyLeftOut(entrant)})`).join(", ")}.
            </p>
          )}
          <CopyList />
          <p>
            To leave somebody out, cancel and untick them under Entrants. Starting closes uploads, waits for
            the last checks and stops the ladder. {FORMATS[format].summary} {estimate}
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

function Reveal({ show, isRevealed }: { show: NonNullable<FinalsInfo["show"]>; isRevealed: boolean }) {
  const { step, steps, screen, next } = show;
  const { move, complaint } = useReveal(step);
  // The words come after the buttons, which must not move from under a finger.
  return (
    <>
      <div class="actions">
        <a class="pill main" href={to.show}>
          <Icon name="screen" /> Present
        </a>
        <Pill disabled={step === 0} onClick={oneClick(() => move({ step: step - 1 }))}>
          <Icon name="previous" /> Step back
        </Pill>
        <Pill disabled={!next} onClick={oneClick(() => move({ step: step + 1 }))}>
          Next step <Icon name="next" />
        </Pill>
        {isRevealed ? (
          <a class="pill" href={to.results}>
            All results
          </a>
        ) : (
          <Confirm
            label="Reveal everything"
            question="Skip to the podium?"
            task={() => request("POST /api/admin/finals/reveal", { step: steps })}
          >
            <p>Everybody sees the winner and all the results at once.</p>
          </Confirm>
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
          ? "The podium has been shown, so all the results are public."
          : "Present the show on this screen, or step through it from here. The projector follows either way."}
      </p>
    </>
  );
}

export function FinalsControls({ finals, plan, entrants }: Props) {
  const { status, show, isRevealed } = finals;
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
      {show && <Reveal show={show} isRevealed={isRevealed} />}
    </Section>
  );
}
