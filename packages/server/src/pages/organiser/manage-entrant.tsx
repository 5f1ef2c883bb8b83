import { visible } from "@arena/ui";
import { useState } from "preact/hooks";
import type { EntrantInfo } from "../../entrants/routes";
import { request } from "../live/request";
import { Confirm, Dialog } from "../parts/dialog";
import { ActionButton, Form, TextField } from "../parts/form";
import { formatMoment } from "../parts/format";

/** What the organiser can do to one entrant. */
export function ManageEntrant({ entrant, onClose }: { entrant: EntrantInfo; onClose(): void }) {
  const { id, name, joinedAt, isDisqualified } = entrant;
  const [password, setPassword] = useState<string>();
  const reset = async () =>
    setPassword((await request("POST /api/admin/entrants/:id/password", { id })).password);
  return (
    <Dialog title={visible(name)} onClose={onClose}>
      <p class="quiet">Joined {formatMoment(joinedAt)}</p>
      <Form
        inline
        submit="Rename"
        onSubmit={(values) => request("PATCH /api/admin/entrants/:id", { id, name: values.name })}
      >
        <TextField label="Name" name="name" autocomplete="off" defaultValue={name} />
      </Form>
      <div class="entrant-action">
        <p role="status">
          {password ? (
            <>
              Their new password is <code class="password">{password}</code>. It is shown only now.
            </>
          ) : (
            "A new password signs them out everywhere."
          )}
        </p>
        <ActionButton task={reset}>Reset the password</ActionButton>
      </div>
      <div class="entrant-action">
        <p>
          {isDisqualified
            ? "They are disqualified, but nothing of theirs is lost."
            : "This takes their bot off the ladder and out of the finals. You can undo it."}
        </p>
        <ActionButton
          task={() => request("PATCH /api/admin/entrants/:id", { id, isDisqualified: !isDisqualified })}
        >
          {isDisqualified ? "Let back in" : "Disqualify"}
        </ActionButton>
      </div>
      <div class="entrant-action">
        <p>This removes them and all their data.</p>
        <Confirm
          label="Delete"
          tone="danger"
          question={`Delete ${visible(name)}?`}
          task={() => request("DELETE /api/admin/entrants/:id", { id })}
        >
          <p>Their account, uploads, matches and replays go for good. This cannot be undone.</p>
        </Confirm>
      </div>
    </Dialog>
  );
}
