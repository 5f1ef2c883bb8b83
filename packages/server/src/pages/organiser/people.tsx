import { compareText } from "@arena/support/text";
import { IconButton, plural, Scroller, visible } from "@arena/ui";
import { findByName, SearchBox, Section, searchable, useFirstOf, useRemembered } from "@arena/ui/results";
import { useId, useState } from "preact/hooks";
import type { PersonInfo, Slip } from "../../roster/routes";
import { to } from "../addresses";
import { request } from "../live/request";
import { Badge, Empty } from "../parts/basics";
import { ActionButton, Confirm, Dialog, Form, TextField } from "../parts/form";
import { formatMoment } from "../parts/format";
import { GroupChoice } from "../parts/group-choice";

interface Props {
  people: PersonInfo[];
  onSlips(slips: Slip[]): void;
}

const nameOf = ({ realName, name }: PersonInfo): string => realName ?? name;

function valuesOf(people: PersonInfo[], field: "team" | "group"): string[] {
  return [...new Set(people.flatMap((person) => person[field] ?? []))].sort(compareText);
}

function Details({ people, of }: { people: PersonInfo[]; of?: PersonInfo }) {
  const id = useId();
  const hints = {
    team: "Everybody sees a team's name. Leave it empty for somebody who works alone.",
    group: "Their class.",
  };
  return (
    <>
      <TextField
        label="Real name"
        name="realName"
        autocomplete="off"
        required={!of || of.realName !== null}
        defaultValue={of?.realName ?? ""}
      />
      {(["group", "team"] as const).map((field) => (
        <div key={field}>
          <TextField
            label={field === "team" ? "Team" : "Group"}
            name={field}
            list={id + field}
            autocomplete="off"
            required={false}
            hint={hints[field]}
            defaultValue={of?.[field] ?? ""}
          />
          <datalist id={id + field}>
            {valuesOf(people, field).map((value) => (
              <option key={value} value={value} />
            ))}
          </datalist>
        </div>
      ))}
    </>
  );
}

function ManagePerson({ person, people, onSlips, onClose }: Props & { person: PersonInfo; onClose(): void }) {
  const { id } = person;
  // Only what was typed over is sent, so that a co-teacher's change meanwhile stands.
  const [opened] = useState(person);
  async function save(values: Record<string, string>): Promise<void> {
    const changed = Object.entries(values).filter(
      ([field, value]) => value !== (opened[field as keyof PersonInfo] ?? ""),
    );
    if (changed.length > 0)
      await request("PATCH /api/admin/people/:id", { id, ...Object.fromEntries(changed) });
    onClose();
  }
  async function reset(): Promise<void> {
    onSlips([await request("POST /api/admin/people/:id/password", { id })]);
    onClose();
  }
  return (
    <Dialog title={visible(nameOf(person))} onClose={onClose}>
      <Form submit="Save" onSubmit={save}>
        <Details people={people} of={opened} />
      </Form>
      <div class="actions entrant-action">
        <p>A new password signs them out everywhere.</p>
        <ActionButton task={reset}>Make a new slip</ActionButton>
      </div>
      <div class="actions entrant-action">
        <p>For somebody who has left.</p>
        <Confirm
          label="Delete"
          tone="danger"
          question={`Delete ${visible(nameOf(person))}?`}
          task={() => request("DELETE /api/admin/people/:id", { id })}
        >
          <p>
            Their name and sign-in go for good, and so does their row of the marks. What they handed in stays
            with {visible(person.entry)}, which you can delete under Entrants.
          </p>
        </Confirm>
      </div>
    </Dialog>
  );
}

/** Everybody who can sign in as an entrant. */
export function People({ people, onSlips }: Props) {
  const [search, setSearch] = useRemembered("person", "");
  const [picked, pick] = useRemembered<string | undefined>("group", undefined);
  const [managedId, setManagedId] = useState<number>();
  const groups = valuesOf(people, "group");
  const group = groups.find((one) => one === picked);
  const inGroup = people.filter((person) => group === undefined || person.group === group);
  const absent = inGroup.filter(({ signedInAt }) => signedInAt === null).length;
  const found = findByName(inGroup, search, ({ realName, team }) => [realName, team]).sort(
    (a, b) =>
      Number(a.signedInAt !== null) - Number(b.signedInAt !== null) ||
      compareText(searchable(nameOf(a)), searchable(nameOf(b))),
  );
  const [shown, more] = useFirstOf("people", found);
  const managed = people.find(({ id }) => id === managedId);
  const add = async ({ realName, team, group }: Record<string, string>) =>
    onSlips([await request("POST /api/admin/people", { realName, team, group })]);
  return (
    <Section
      title="People"
      note={`${plural(inGroup.length, "person", "people")}${absent > 0 ? `, of whom ${absent} never signed in. They come first` : ""}. Only organisers see real names.`}
    >
      <div class="actions">
        <Confirm label="Add a person" question="Who is it?" task={add}>
          <Details people={people} />
        </Confirm>
        {absent > 0 && (
          <Confirm
            label="Make new slips"
            question={`Make new slips for ${plural(absent, "person", "people")}?`}
            task={async () => onSlips((await request("POST /api/admin/slips", { group })).accounts)}
          >
            <p>
              They are for those {group && `of ${visible(group)} `}who have never signed in. Their old slips
              stop working.
            </p>
          </Confirm>
        )}
        <GroupChoice withAll groups={groups} chosen={group} onChoose={pick} />
      </div>
      {people.length > 0 && <SearchBox label="Find a person or a team" value={search} onInput={setSearch} />}
      {shown.length === 0 ? (
        <Empty>{search ? "Nobody has that in their name." : "Nobody is here yet."}</Empty>
      ) : (
        <Scroller class="scrolls" label="The table of people">
          <table class="list entrants">
            <thead>
              <tr>
                <th class="words">Name</th>
                <th class="words extra">Signs in as</th>
                <th class="words">Team</th>
                <th class="words extra">Group</th>
                <th class="words">Signed in</th>
                <td />
              </tr>
            </thead>
            <tbody>
              {shown.map((person) => (
                <tr key={person.id}>
                  <th class="words" scope="row">
                    <a href={to.bot(person.entry)}>{visible(nameOf(person))}</a>
                  </th>
                  <td class="words extra">{visible(person.name)}</td>
                  <td class="words">{visible(person.team ?? "")}</td>
                  <td class="words extra">{visible(person.group ?? "")}</td>
                  <td class="words quiet">
                    {person.signedInAt ? formatMoment(person.signedInAt) : <Badge tone="bad">never</Badge>}
                  </td>
                  <td>
                    <IconButton
                      icon="edit"
                      title="Move, correct, make a new slip or delete"
                      label={`Manage ${nameOf(person)}`}
                      onClick={() => setManagedId(person.id)}
                    />
                  </td>
                </tr>
              ))}
            </tbody>
          </table>
        </Scroller>
      )}
      {more}
      {managed && (
        <ManagePerson
          person={managed}
          people={people}
          onSlips={onSlips}
          onClose={() => setManagedId(undefined)}
        />
      )}
    </Section>
  );
}
