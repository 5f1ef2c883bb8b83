import { compareText } from "@arena/game/internal/text";
import { Crowd, Icon, plural, Section, visible } from "@arena/viewer/internal/parts";
import type { EntrantInfo, FinalsInfo, Overview } from "../../api/shapes";
import { to } from "../addresses";
import { FORMATS, Progress } from "../finals/progress";
import { request } from "../live/request";
import { Confirm } from "../parts/dialog";
import { ActionButton } from "../parts/form";
import { formatEstimate } from "../parts/format";
import { Empty } from "../parts/states";
import { Lookalikes } from "./lookalikes";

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
  if (!plan) return <Empty>The finals need two finalists with a working bot.</Empty>;
  const finalists = entrants.filter((entrant) => !whyLeftOut(entrant));
  const others = entrants.filter(whyLeftOut);
  const estimate = `That makes ${plural(plan.matches, "match", "matches")}, which should take ${formatEstimate(plan.seconds)}.`;
  return (
    <>
      <p>
        <b>{plural(plan.finalists, "finalist")}.</b> {FORMATS[plan.format]} {estimate}
      </p>
      <div class="actions">
        <Confirm
          label="Start the finals"
          tone="main"
          question="Are these the finalists?"
          task={() => request("POST /api/admin/finals", {})}
        >
          <Crowd names={finalists.map(({ name }) => name).sort(compareText)} />
          {others.length > 0 && (
            <p>
              <b>Left out:</b>{" "}
              {others.map((entrant) => `${visible(entrant.name)} (${whyLeftOut(entrant)})`).join(", ")}.
            </p>
          )}
          <Lookalikes />
          <p>
            To leave somebody out, cancel and untick them under Entrants. Starting closes uploads, waits for
            the last checks and stops the ladder. {estimate}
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
        Their matches and results are thrown away, and a new seed is drawn. Everybody can see that its
        fingerprint has changed.
      </p>
    </Confirm>
  );
}

function Reveal({
  show: { step, steps },
  isRevealed,
}: {
  show: NonNullable<FinalsInfo["show"]>;
  isRevealed: boolean;
}) {
  const goTo = (wanted: number) => () => request("POST /api/admin/finals/reveal", { step: wanted });
  return (
    <>
      <p>
        <b role="status">
          The room sees step {step + 1} of {steps}.
        </b>{" "}
        {isRevealed
          ? "The podium has been shown, so all the results are public."
          : "Present the show on this screen, or step through it from here. The projector follows either way."}
      </p>
      <div class="actions">
        <a class="pill main" href={to.show}>
          <Icon name="screen" /> Present
        </a>
        <ActionButton task={goTo(Math.max(0, step - 1))}>
          <Icon name="previous" /> Step back
        </ActionButton>
        <ActionButton task={goTo(step + 1)}>
          Next step <Icon name="next" />
        </ActionButton>
        {isRevealed ? (
          <a class="pill" href={to.results}>
            All results
          </a>
        ) : (
          <Confirm label="Reveal everything" question="Skip to the podium?" task={goTo(steps)}>
            <p>Everybody sees the winner and all the results at once.</p>
          </Confirm>
        )}
        <Discard />
      </div>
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
