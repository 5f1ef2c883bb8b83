import { freshJoinCode } from "../accounts/readable";
import { isTeam, requireNotDisqualified, type Viewer } from "../core/account";
import { KITS } from "../core/kits";
import { found, RateLimit, Refusal } from "../core/refusal";
import { phaseOf, requireOpen } from "../core/schedule";
import { type Sight, sightOf } from "../core/sight";
import { attachment } from "../http/answers";
import type { Handlers, Reply } from "../http/handler";
import { announceMoves, movePerson, placePeople, type TeamServices, tidyEntry } from "./placing";
import type { TEAMS } from "./routes";

/** Each one stores a copy of the drafts, and a fresh entry has fresh quotas. */
const MAX_DEPARTURES = 20;
const CHANGES_A_MINUTE = 10;

/** Teams that entrants make themselves, and what anybody keeps of a team that they have left. */
export function teamHandlers(services: TeamServices): Handlers<typeof TEAMS> {
  const { store, accounts } = services;
  const rate = new RateLimit(CHANGES_A_MINUTE, "changes of team");
  const teamSize = (): number => store.state.get().teamSize ?? 1;
  const current = ({ person }: Viewer): Viewer =>
    store.people.viewerOf(found(store.people.get(person.id), "account"));

  function view(viewer: Viewer, sight: Sight): Reply<typeof TEAMS.team> {
    const { id, name, teamCode: code, teamKey, isDisqualified, departures } = viewer;
    const earlier = departures.toReversed().map((left) => ({
      ...left,
      name: store.accounts.get(left.account)?.name ?? "",
      drafts: Object.keys(store.people.draftsAtDeparture(left.id)),
      // Those of the entry that they are back in are on their page anyway, and no entry's are listed twice.
      versions:
        left.account === id ||
        departures.some((later) => later.account === left.account && later.id > left.id)
          ? []
          : store.versions.uploaded(left.account).filter(sight.seesSource).reverse(),
    }));
    return {
      team: isTeam(viewer) ? { name, code, members: store.people.of(id).map((one) => one.name) } : null,
      mayChange:
        teamSize() > 1 && teamKey === null && !isDisqualified && phaseOf(store.state.get()) === "open",
      earlier: earlier.filter(({ drafts, versions }) => drafts.length + versions.length > 0),
    };
  }

  async function change(asker: Viewer, work: (viewer: Viewer) => void): Promise<Reply<typeof TEAMS.team>> {
    await rate.use(asker.person.id);
    const viewer = current(asker);
    if (teamSize() < 2 || viewer.teamKey !== null)
      throw new Refusal("not-allowed", "The organiser chooses the teams. Ask them.");
    requireNotDisqualified(viewer);
    requireOpen(store);
    if (viewer.departures.length >= MAX_DEPARTURES)
      throw new Refusal(
        "not-allowed",
        `You have changed team ${MAX_DEPARTURES} times. Ask the organiser to move you.`,
      );
    store.transaction(() => work(viewer));
    announceMoves(services);
    const moved = current(viewer);
    return view(moved, sightOf(moved, store.state.get()));
  }

  function requireAlone(viewer: Viewer): void {
    if (isTeam(viewer)) throw new Refusal("bad-request", "You are in a team already. Leave it first.");
  }

  return {
    team: ({ viewer, sight }) => view(viewer, sight()),

    makeTeam: ({ viewer: asker, body }) =>
      change(asker, (viewer) => {
        requireAlone(viewer);
        store.accounts.change({
          ...viewer,
          name: accounts.checkFreeName(body.name, viewer),
          teamCode: freshJoinCode(),
        });
      }),

    joinTeam: ({ viewer: asker, body }) =>
      change(asker, (viewer) => {
        requireAlone(viewer);
        const team = store.accounts.withTeamCode(body.code);
        if (!team)
          throw new Refusal(
            "wrong-team-code",
            "No team has that code. Its members see it on their own page.",
          );
        if (team.groupName !== viewer.groupName)
          throw new Refusal("not-allowed", "That team is in another group.");
        if (team.isDisqualified) throw new Refusal("disqualified", "That team is disqualified.");
        if (store.people.of(team.id).length >= teamSize())
          throw new Refusal("not-allowed", `That team is full, at ${teamSize()} people.`);
        movePerson(store, viewer.person, team.id);
        tidyEntry(store, viewer.id);
      }),

    leaveTeam: ({ viewer: asker }) =>
      change(asker, (viewer) => {
        if (!isTeam(viewer)) throw new Refusal("bad-request", "You are in no team.");
        placePeople(services, new Map([[viewer.person, { group: viewer.groupName, team: null }]]));
      }),

    departedDraft({ viewer, id, http }) {
      const departure = found(
        viewer.departures.find((left) => left.id === id),
        "draft",
      );
      const [language, text] = found(
        Object.entries(store.people.draftsAtDeparture(departure.id)).find(
          ([one]) => one === http.req.param("language"),
        ),
        "draft",
      );
      const headers = {
        "Content-Type": "text/plain; charset=utf-8",
        ...attachment(`draft.${KITS.find(({ key }) => key === language)?.ending}`),
      };
      return new Response(text, { headers });
    },
  };
}
