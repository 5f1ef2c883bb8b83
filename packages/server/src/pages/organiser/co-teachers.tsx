import { visible } from "@arena/ui";
import { Section } from "@arena/ui/results";
import { useState } from "preact/hooks";
import { ORGANISER_NAME } from "../../accounts/names";
import { request } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { Empty, Pager, Pending } from "../parts/basics";
import { ActionButton, Confirm, Form, TextField } from "../parts/form";
import { formatMoment } from "../parts/format";

const CHANGES_A_PAGE = 10;

export function CoTeachers() {
  const isAdmin = useContestState().me?.name === ORGANISER_NAME;
  const { value } = useLive("GET /api/admin/organisers", {});
  const [fresh, setFresh] = useState<{ id: number; name: string; password: string }>();
  const others = value?.organisers.filter(({ name }) => name !== ORGANISER_NAME) ?? [];
  return (
    <Section
      title="Co-teachers"
      note={`They see and do all that ${ORGANISER_NAME} does, except to add or remove each other.`}
    >
      {others.map(({ id, name }) => (
        <div key={id} class="actions entrant-action">
          <p>{visible(name)}</p>
          {isAdmin && (
            <>
              <ActionButton
                task={async () => setFresh(await request("POST /api/admin/organisers/:id/password", { id }))}
              >
                Reset the password
              </ActionButton>
              <Confirm
                label="Remove"
                tone="danger"
                question={`Remove ${visible(name)}?`}
                task={() => request("DELETE /api/admin/organisers/:id", { id })}
              >
                <p>
                  They are signed out at once, and their own drafts are deleted. Their changes stay, and so
                  does the log of them.
                </p>
              </Confirm>
            </>
          )}
        </div>
      ))}
      <p role="status">
        {fresh && others.some(({ id }) => id === fresh.id) && (
          <>
            {visible(fresh.name)} signs in with that name and the password{" "}
            <code class="password">{fresh.password}</code>. It is shown only now.
          </>
        )}
      </p>
      {isAdmin && (
        <Form
          inline
          submit="Add"
          onSubmit={async ({ name }) => setFresh(await request("POST /api/admin/organisers", { name }))}
        >
          <TextField key={fresh?.id} label="A co-teacher's name" name="name" autocomplete="off" />
        </Form>
      )}
    </Section>
  );
}

export function ChangeLog() {
  const [before, setBefore] = useState<number>();
  const log = useLive("GET /api/admin/log", { before, limit: CHANGES_A_PAGE });
  if (!log.value) return <Pending of={log} />;
  const { changes, next } = log.value;
  return (
    <Section title="Log" note="What each organiser has changed.">
      {changes.length === 0 && <Empty>Nothing has been changed yet.</Empty>}
      <ul class="change-log">
        {changes.map(({ id, at, organiser, action, details }) => (
          <li key={id}>
            <p>
              <b>{visible(action)}</b> {visible(details)}
            </p>
            <small class="quiet">
              {visible(organiser)} · {formatMoment(at)}
            </small>
          </li>
        ))}
      </ul>
      <Pager before={before} next={next} onTurn={setBefore} />
    </Section>
  );
}
