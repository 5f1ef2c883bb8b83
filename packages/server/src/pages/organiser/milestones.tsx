import { IconButton, visible } from "@arena/ui";
import { useId, useState } from "preact/hooks";
import { MATCHES, usualPoints } from "../../milestones/chances";
import type { MilestoneInfo } from "../../milestones/routes";
import { request } from "../live/request";
import { useLive } from "../live/use-live";
import { Chances, describeGoal } from "../milestones/parts";
import { Pending, Pill } from "../parts/basics";
import { Confirm, Dialog, Form, TextField } from "../parts/form";
import { toWallClock } from "../parts/format";

interface EditorProps {
  /** Without one, it adds a milestone. */
  milestone?: MilestoneInfo;
  onClose(): void;
}

/** How many matches, and how many points of them, with what that means for bots of several strengths. */
function BarFields({ milestone }: Pick<EditorProps, "milestone">) {
  const isUsual = !milestone || milestone.points === usualPoints(milestone.matches);
  const [typed, setTyped] = useState({
    matches: String(milestone?.matches ?? MATCHES.usual),
    points: isUsual ? "" : String(milestone.points),
  });
  const matches = Number(typed.matches);
  const usual =
    Number.isInteger(matches) && matches >= MATCHES.min && matches <= MATCHES.max && usualPoints(matches);
  const points = Math.ceil(Number(typed.points)) || usual;
  const field = (name: keyof typeof typed) => ({
    name,
    value: typed[name],
    onInput: ({ currentTarget }: { currentTarget: HTMLInputElement }) =>
      setTyped({ ...typed, [name]: currentTarget.value }),
  });
  return (
    <>
      <div class="field-pair">
        <TextField label="Matches" type="number" min={MATCHES.min} max={MATCHES.max} {...field("matches")} />
        <TextField
          label="Points needed"
          type="number"
          min={1}
          max={matches}
          required={false}
          placeholder={String(usual || "")}
          {...field("points")}
        />
      </div>
      {usual && points && points > 0 && <Chances bar={{ matches, points }} />}
    </>
  );
}

function MilestoneForm({ milestone, onClose }: EditorProps) {
  const bots = useLive("GET /api/admin/house-bots", {});
  const id = useId();
  const [beat, setBeat] = useState(milestone?.beat);
  const shownTime = milestone?.by ? toWallClock(milestone.by) : "";
  async function save({ name, beat, by, matches, points }: Record<string, string>): Promise<void> {
    // The field has no seconds, which a time from the file may have.
    const time = by === shownTime ? milestone?.by : by ? new Date(by).toISOString() : null;
    const terms = { name, beat, by: time, matches: Number(matches), points: Number(points) || undefined };
    await (milestone
      ? request("PUT /api/admin/milestones/:id", { id: milestone.id, ...terms })
      : request("POST /api/admin/milestones", terms));
    onClose();
  }
  if (!bots.value) return <Pending of={bots} />;
  return (
    <Form submit={milestone ? "Save" : "Add"} onSubmit={save} beside={<Pill onClick={onClose}>Cancel</Pill>}>
      <TextField
        label="Name"
        name="name"
        autocomplete="off"
        placeholder="Week 2"
        defaultValue={milestone?.name}
      />
      <div class="field">
        <label for={id}>The bot to beat</label>
        <select
          id={id}
          name="beat"
          required
          value={beat ?? bots.value.houseBots[0]?.name}
          onChange={(event) => setBeat(event.currentTarget.value)}
        >
          {bots.value.houseBots.map(({ name }) => (
            <option key={name} value={name}>
              {visible(name)}
            </option>
          ))}
        </select>
      </div>
      <TextField
        label="By"
        hint="An upload that is received after this is late. With no time, none is."
        name="by"
        type="datetime-local"
        max="9999-12-30T00:00"
        required={false}
        defaultValue={shownTime}
      />
      <BarFields milestone={milestone} />
      <p class="quiet">
        {milestone
          ? "Whoever has met it keeps that. A new time decides anew who was late. With another bot or other numbers, everybody else is judged again."
          : "A win is 1 point, and a draw a half. Versions that have already been handed in count too."}
      </p>
    </Form>
  );
}

function Editor({ milestone, onClose }: EditorProps) {
  return (
    <Dialog title={milestone ? "Change a milestone" : "Add a milestone"} onClose={onClose}>
      <MilestoneForm milestone={milestone} onClose={onClose} />
      {milestone && (
        <div class="actions entrant-action">
          <p class="quiet">Its column leaves the marks.</p>
          <Confirm
            label="Remove"
            question={`Remove ${visible(milestone.name)}?`}
            tone="danger"
            task={() => request("DELETE /api/admin/milestones/:id", { id: milestone.id }).then(onClose)}
          >
            <p>If you add one with the same name and bot again, its verdicts come back.</p>
          </Confirm>
        </div>
      )}
    </Dialog>
  );
}

export function AddMilestone() {
  const [isOpen, setOpen] = useState(false);
  return (
    <>
      <Pill onClick={() => setOpen(true)}>Add a milestone…</Pill>
      {isOpen && <Editor onClose={() => setOpen(false)} />}
    </>
  );
}

export function MilestoneList() {
  const milestones = useLive("GET /api/milestones", {}).value?.milestones ?? [];
  const [editedId, setEditedId] = useState<number>();
  const edited = milestones.find(({ id }) => id === editedId);
  if (milestones.length === 0) return null;
  return (
    <>
      <ul class="set-milestones">
        {milestones.map((milestone) => (
          <li key={milestone.id}>
            <p>
              <b>{visible(milestone.name)}</b> <small class="quiet">{describeGoal(milestone)}</small>
            </p>
            <IconButton
              icon="edit"
              label={`Change ${milestone.name}`}
              onClick={() => setEditedId(milestone.id)}
            />
          </li>
        ))}
      </ul>
      {edited && <Editor milestone={edited} onClose={() => setEditedId(undefined)} />}
    </>
  );
}
