import { compareText } from "@arena/game/internal/text";
import {
  BotLink,
  findByName,
  Icon,
  Scroller,
  SearchBox,
  Section,
  searchable,
  useFirstOf,
  useRemembered,
} from "@arena/viewer/internal/parts";
import { useState } from "preact/hooks";
import type { EntrantInfo } from "../../api/shapes";
import { to } from "../addresses";
import { request } from "../live/request";
import { useAction } from "../live/use-action";
import { formatMoment } from "../parts/format";
import { Badge, Empty } from "../parts/states";
import { useSituation } from "../shell/context";
import { ManageEntrant } from "./manage-entrant";

/** More entrants than this get a search box. */
const FEW = 12;

function BotState({ of: { isDisqualified, activeVersion, latest } }: { of: EntrantInfo }) {
  if (isDisqualified) return <Badge tone="bad">disqualified</Badge>;
  if (activeVersion !== null) return <Badge tone="good">working</Badge>;
  if (!latest) return <Badge>nothing yet</Badge>;
  return <Badge tone={latest.status === "rejected" ? "bad" : "plain"}>{latest.status}</Badge>;
}

/** Those who need help come first. */
function byNeed(a: EntrantInfo, b: EntrantInfo): number {
  return (
    Number(a.activeVersion !== null) - Number(b.activeVersion !== null) ||
    compareText(searchable(a.name), searchable(b.name))
  );
}

function FinalistBox({ entrant: { id, name, isFinalist, isDisqualified } }: { entrant: EntrantInfo }) {
  const { phase } = useSituation().contest;
  const { run, complaint } = useAction();
  return (
    <>
      <input
        type="checkbox"
        aria-label={`${name} may play in the finals`}
        checked={isFinalist && !isDisqualified}
        disabled={isDisqualified || phase === "finals" || phase === "over"}
        onChange={() => run(() => request("PATCH /api/admin/entrants/:id", { id, isFinalist: !isFinalist }))}
      />
      {complaint}
    </>
  );
}

export function Entrants({ entrants }: { entrants: EntrantInfo[] }) {
  const [search, setSearch] = useRemembered("entrant", "");
  const [managedId, setManagedId] = useState<number>();
  const found = findByName(entrants, search).sort(byNeed);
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
                <th class="words">Bot</th>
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
                  </th>
                  <td class="words">
                    <BotState of={entrant} />
                  </td>
                  <td class="extra quiet">{entrant.versions}</td>
                  <td class="extra quiet">{entrant.latest && formatMoment(entrant.latest.receivedAt)}</td>
                  <td>
                    <FinalistBox entrant={entrant} />
                  </td>
                  <td>
                    <button
                      type="button"
                      class="round"
                      title="Rename, reset the password, disqualify or delete"
                      aria-label={`Manage ${entrant.name}`}
                      onClick={() => setManagedId(entrant.id)}
                    >
                      <Icon name="edit" />
                    </button>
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
