import { compareText } from "@arena/support/text";
import { formatNumber, Icon, plural, Scroller, visible } from "@arena/ui";
import { findByName, SearchBox, Section, useFirstOf, useRemembered } from "@arena/ui/results";
import type { MarkedPersonInfo, MilestoneInfo } from "../../milestones/routes";
import { to } from "../addresses";
import { downloadAddress } from "../live/request";
import { useContestState, useLive } from "../live/use-live";
import { MarkBadge } from "../milestones/parts";
import { Empty, Pending } from "../parts/basics";

const WORDS = { yes: "yes", late: "late", no: "no" };
const FIRST_ROWS = 15;

function byGroupAndName(a: MarkedPersonInfo, b: MarkedPersonInfo): number {
  return compareText(a.group ?? "", b.group ?? "") || a.name.localeCompare(b.name);
}

function Table({ milestones, people }: { milestones: MilestoneInfo[]; people: MarkedPersonInfo[] }) {
  const [shown, more] = useFirstOf("marks", people, FIRST_ROWS);
  const count = (column: number, mark: string) =>
    people.filter(({ marks }) => marks[column].mark === mark).length;
  return (
    <>
      <Scroller class="scrolls" label="The table of marks">
        <table class="list marks">
          <thead>
            <tr>
              <th class="words">Name</th>
              {milestones.map(({ id, name }, column) => (
                <th key={id}>
                  {visible(name)}
                  <small>
                    {formatNumber(count(column, "yes"))} yes, {formatNumber(count(column, "late"))} late
                  </small>
                </th>
              ))}
            </tr>
          </thead>
          <tbody>
            {shown.map(({ id, name, entry, team, group, marks }) => (
              <tr key={id}>
                <th class="words" scope="row">
                  <bdi>{visible(name)}</bdi>{" "}
                  <small class="quiet">{visible([team, group].filter(Boolean).join(" · "))}</small>
                </th>
                {marks.map((mark, column) => (
                  <td key={milestones[column].id}>
                    <a href={to.milestone(milestones[column].id, mark.earlierEntry ?? entry)}>
                      <MarkBadge {...mark} words={WORDS} />
                    </a>
                    {mark.earlierEntry !== undefined && (
                      <small class="quiet">as {visible(mark.earlierEntry)}</small>
                    )}
                    {mark.hasJoinedLate && <small class="quiet">joined later</small>}
                  </td>
                ))}
              </tr>
            ))}
          </tbody>
        </table>
      </Scroller>
      {more}
    </>
  );
}

function MarksFile() {
  return (
    <a class="pill" href={downloadAddress("GET /api/admin/downloads/marks", {})} download>
      <Icon name="download" /> Marks as CSV
    </a>
  );
}

/** For a season without milestones of its own. */
function EarlierMarks() {
  const { season } = useContestState().contest;
  const seasons = useLive("GET /api/seasons", {}).value?.seasons ?? [];
  if (!seasons.some(({ number, hasMilestones }) => number < season && hasMilestones)) return null;
  return (
    <Section title="Marks" note="This season has no milestones. The file has those of the earlier seasons.">
      <div class="actions">
        <MarksFile />
      </div>
    </Section>
  );
}

function MarksSection() {
  const list = useLive("GET /api/admin/marks", {});
  const [search, setSearch] = useRemembered("marked", "");
  const { milestones = [], people = [] } = list.value ?? {};
  const found = findByName(people, search, ({ team, group }) => [team, group]);
  const undecided = people.flatMap(({ marks }) => marks).filter(({ isUndecided }) => isUndecided).length;
  return (
    <Section title="Marks" note="A mark leads to its verdicts and their matches.">
      <div class="actions">
        <MarksFile />
        {undecided > 0 && (
          <p>{plural(undecided, "mark is", "marks are")} still being judged, and may get better.</p>
        )}
      </div>
      {(people.length > FIRST_ROWS || search) && (
        <SearchBox label="Find a person, team or group" value={search} onInput={setSearch} />
      )}
      {!list.value ? (
        <Pending of={list} />
      ) : found.length === 0 ? (
        <Empty>{search ? "Nobody has that in their name, team or group." : "Nobody has joined yet."}</Empty>
      ) : (
        <Table milestones={milestones} people={found.sort(byGroupAndName)} />
      )}
    </Section>
  );
}

/** Everybody's marks, once there is a milestone. */
export function Marks() {
  return useLive("GET /api/milestones", {}).value?.milestones.length ? <MarksSection /> : <EarlierMarks />;
}
