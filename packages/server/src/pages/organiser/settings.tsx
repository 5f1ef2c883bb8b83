import { Icon, visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { type Input, RequestFailure } from "../../client";
import type { Overview } from "../../organiser/routes";
import { forGroup, to } from "../addresses";
import { request } from "../live/request";
import { useContestState } from "../live/use-live";
import { ActionButton, Confirm, Form, TextField } from "../parts/form";
import { formatMoment, toWallClock } from "../parts/format";

const EXTRA_MINUTES = 10;

function change(changes: Input<"PATCH /api/admin">): Promise<unknown> {
  return request("PATCH /api/admin", changes);
}

export function Invite({
  overview: { url, joinCode, isJoinable, projectorUrl, groups },
}: {
  overview: Overview;
}) {
  return (
    <Section
      title="Invite the room"
      note="The projector shows the address, the code and the ladder, and later the finals. It can change nothing."
    >
      <p class="invite">
        {isJoinable ? (
          <>
            Entrants go to <b>{url}</b> and join with <b>{visible(joinCode)}</b>
          </>
        ) : (
          "Joining is closed. Those who have joined can still sign in."
        )}
      </p>
      <div class="actions">
        <a class="pill main" href={projectorUrl} target="_blank" rel="noopener">
          <Icon name="screen" /> Open the projector
        </a>
        <ActionButton task={() => change({ isJoinable: !isJoinable })}>
          {isJoinable ? "Close joining" : "Open joining"}
        </ActionButton>
        <a class="pill" href={to.people}>
          Class lists, teams and co-teachers
        </a>
      </div>
      {groups.length > 0 && (
        <p>
          The projector for one group:{" "}
          {groups.map((group, index) => (
            <span key={group}>
              {index > 0 && ", "}
              <a href={forGroup(projectorUrl, group)} target="_blank" rel="noopener">
                {visible(group)}
              </a>
            </span>
          ))}
        </p>
      )}
      <Form
        inline
        submit="Change the code"
        onSubmit={(values) => change({ joinCode: values.joinCode })}
        beside={<ActionButton task={() => change({ joinCode: null })}>Draw a fresh one</ActionButton>}
      >
        <TextField
          key={joinCode}
          label="Join code"
          name="joinCode"
          autocomplete="off"
          defaultValue={joinCode}
        />
      </Form>
    </Section>
  );
}

function MomentForm({ name, label }: { name: "deadline" | "freeze"; label: string }) {
  const { contest, now } = useContestState();
  const time = contest[name];
  async function set(moment: Date): Promise<void> {
    // A slip of the hand must not close the contest.
    if (name === "deadline" && moment.getTime() <= now())
      throw new RequestFailure(
        "bad-request",
        "That time has passed. To end uploads now, press Close uploads.",
      );
    await change({ [name]: moment.toISOString() });
  }
  const remove = () =>
    change(name === "freeze" ? { freeze: null } : { deadline: null, isClosed: contest.isClosed });
  return (
    <Form
      inline
      submit="Set"
      onSubmit={({ moment }) => set(new Date(moment))}
      beside={time && <ActionButton task={remove}>Remove</ActionButton>}
    >
      <TextField
        key={time}
        label={label}
        name="moment"
        type="datetime-local"
        max="9999-12-30T00:00"
        defaultValue={time ? toWallClock(time) : ""}
      />
    </Form>
  );
}

export function Timing({ isPaused }: { isPaused: boolean }) {
  const { contest, now } = useContestState();
  const { phase, deadline } = contest;
  const mayMove = phase === "open" || phase === "closed";
  const isClosedEarly = phase === "closed" && (deadline === null || Date.parse(deadline) > now());
  const extend = (from: string) =>
    change({ deadline: new Date(Math.max(now(), Date.parse(from)) + EXTRA_MINUTES * 60_000).toISOString() });
  return (
    <Section
      title="Time"
      note={`Times are in your own zone, ${Intl.DateTimeFormat().resolvedOptions().timeZone}.`}
    >
      <div class="actions">
        <ActionButton main={isPaused} task={() => change({ isPaused: !isPaused })}>
          <Icon name={isPaused ? "play" : "pause"} /> {isPaused ? "Resume play" : "Pause play"}
        </ActionButton>
        {isClosedEarly && (
          <ActionButton task={() => change({ isClosed: false })}>
            Reopen uploads{deadline && ` until ${formatMoment(deadline)}`}
          </ActionButton>
        )}
        {mayMove && deadline && !isClosedEarly && (
          <ActionButton task={() => extend(deadline)}>Give {EXTRA_MINUTES} more minutes</ActionButton>
        )}
        {phase === "open" && (
          <Confirm
            label="Close uploads"
            question="Close uploads now?"
            task={() => request("POST /api/admin/close", {})}
          >
            <p>
              Nobody can hand in or switch versions after this. What has arrived still counts. You can reopen
              uploads, and the deadline is kept.
            </p>
          </Confirm>
        )}
      </div>
      {mayMove && <MomentForm name="deadline" label="Deadline" />}
      <MomentForm name="freeze" label="Freeze the ladder at" />
      <p class="footnote quiet">
        From the freeze until the podium, everybody but you sees the ladder as it stood.
      </p>
    </Section>
  );
}

export function Notice() {
  const { notice } = useContestState().contest;
  return (
    <Section title="Notice" note="It stands at the top of everybody's page, and on the projector.">
      <Form
        submit="Post"
        onSubmit={(values) => change({ notice: values.notice })}
        beside={notice && <ActionButton task={() => change({ notice: null })}>Take it down</ActionButton>}
      >
        <div class="field">
          <textarea
            key={notice}
            name="notice"
            aria-label="Your notice"
            rows={2}
            maxLength={1000}
            required
            defaultValue={notice ?? ""}
          />
        </div>
      </Form>
    </Section>
  );
}
