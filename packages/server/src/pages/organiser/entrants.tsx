import { compareText } from "@arena/support/text";
import { IconButton, Scroller, visible } from "@arena/ui";
import {
  BotLink,
  findByName,
  SearchBox,
  Section,
  searchable,
  useFirstOf,
  useRemembered,
} from "@arena/ui/results";
import { useState } from "preact/hooks";
import type { EntrantInfo } from "../../entrants/routes";
import { to } from "../addresses";
import { request } from "../live/request";
import { useAction } from "../live/use-action";
import { useContestState } from "../live/use-live";
import { Badge, Empty } from "../parts/basics";
import { ActionButton, Confirm, Dialog, Form, TextField } from "../parts/form";
import { formatMoment } from "../parts/format";

/** More entrants than this get a search box. */
const FEW = 12;

/** Those who need help come first. */
function byNeed(a: EntrantInfo, b: EntrantInfo): number {
  const isWell = ({ status, people }: EntrantInfo) =>
    people.length === 0 ? 2 : Number(status.version !== null && status.kind !== "sitting-out");
  return isWell(a) - isWell(b) || compareText(searchable(a.name), searchable(b.name));
}

/** What the ladder's name does not say: the group, and who is behind it. */
export function describeMembers({ name, group, people }: EntrantInfo): string {
  const members = people.map((person) => person.realName ?? person.name).filter((member) => member !== name);
  return [group, members.join(", ")].filter(Boolean).join(" · ");
}

function FinalistBox({ entrant }: { entrant: EntrantInfo }) {
  const { id, name, isFinalist, isDisqualified, status } = entrant;
  const { phase } = useContestState().contest;
  const { run, complaint } = useAction();
  const haveBegun = phase === "finals" || phase === "over";
  return (
    <>
      <input
        type="checkbox"
        aria-label={`${name} may play in the finals`}
        checked={haveBegun ? ["finalist", "placed"].includes(status.kind) : isFinalist && !isDisqualified}
        disabled={isDisqualified || haveBegun}
        onChange={() => run(() => request("PATCH /api/admin/entrants/:id", { id, isFinalist: !isFinalist }))}
      />
      {complaint}
    </>
  );
}

/** What the organiser can do to one entrant. */
function ManageEntrant({ entrant, onClose }: { entrant: EntrantInfo; onClose(): void }) {
  const { id, name, joinedAt, isDisqualified, people } = entrant;
  const { season, isSeasonOver } = useContestState().contest;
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
      {!isSeasonOver && people.length === 1 && (
        <div class="actions entrant-action">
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
      )}
      {!isSeasonOver && people.length > 1 && (
        <p>
          Each person has their own password, under <a href={to.people}>People</a>.
        </p>
      )}
      <div class="actions entrant-action">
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
      <div class="actions entrant-action">
        <p>This removes them and all their data.</p>
        <Confirm
          label="Delete"
          tone="danger"
          question={`Delete ${visible(name)}?`}
          task={() => request("DELETE /api/admin/entrants/:id", { id })}
        >
          <p>Their account, uploads, matches and replays go for good. This cannot be undone.</p>
          {entrant.isTeam && people.length > 0 && (
            <p>
              So do the people in this team:{" "}
              {visible(people.map(({ realName, name }) => realName ?? name).join(", "))}.
            </p>
          )}
          {(season > 1 || isSeasonOver) && (
            <p>Other seasons keep what they have. Each has its own Organise page.</p>
          )}
        </Confirm>
      </div>
    </Dialog>
  );
}

export function Entrants({ entrants }: { entrants: EntrantInfo[] }) {
  const [search, setSearch] = useRemembered("entrant", "");
  const [managedId, setManagedId] = useState<number>();
  const found = findByName(entrants, search, (entrant) => [describeMembers(entrant)]).sort(byNeed);
  const [shown, more] = useFirstOf("entrants", found);
  const managed = entrants.find(({ id }) => id === managedId);
  return (
    <Section
      title="Entrants"
      note="Those with no working bot come first. A name leads to their code and its errors."
    >
      {(entrants.length > FEW || search) && (
        <SearchBox label="Find an entrant" value={search} onInput={setSearch} />
      )}
      {shown.length === 0 ? (
        <Empty>
          {search ? "Nobody has that in their name." : "Nobody has joined yet. They appear here as they do."}
        </Empty>
      ) : (
        <Scroller class="scrolls" label="The table of entrants">
          <table class="list entrants">
            <thead>
              <tr>
                <th class="words">Name</th>
                <th class="words">Status</th>
                <th class="extra">Versions</th>
                <th class="extra">Last upload</th>
                <th>Finalist</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {shown.map((entrant) => (
                <tr key={entrant.id}>
                  <th class="words" scope="row">
                    <BotLink name={entrant.name} linkTo={to.bot} />
                    <small class="members quiet">{visible(describeMembers(entrant))}</small>
                  </th>
                  <td class="words">
                    <Badge tone={entrant.status.tone}>{entrant.status.label}</Badge>
                  </td>
                  <td class="extra quiet">{entrant.versions}</td>
                  <td class="extra quiet">{entrant.latest && formatMoment(entrant.latest.receivedAt)}</td>
                  <td>
                    <FinalistBox entrant={entrant} />
                  </td>
                  <td>
                    <IconButton
                      icon="edit"
                      title="Rename, reset the password, disqualify or delete"
                      label={`Manage ${entrant.name}`}
                      onClick={() => setManagedId(entrant.id)}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      {more}
      {managed && <ManageEntrant entrant={managed} onClose={() => setManagedId(undefined)} />}
    </Section>
  );
}
