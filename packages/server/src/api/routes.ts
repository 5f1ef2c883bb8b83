// The API as data. The router, the OpenAPI document and the client are all made from this table.

import { ABOUT, PROJECTOR } from "../about/routes";
import { ACCOUNTS } from "../accounts/routes";
import { CHALLENGES } from "../challenges/routes";
import { CO_TEACHERS } from "../co-teachers/routes";
import { COPIES } from "../copies/routes";
import { DOWNLOADING } from "../downloads/routes";
import { DRAFTS } from "../drafts/routes";
import { ENTRANTS } from "../entrants/routes";
import { FINALS, FINALS_CONTROLS } from "../finals/routes";
import { HOUSE } from "../house/routes";
import { route } from "../http/route";
import { LADDER } from "../ladder/routes";
import { MATCHES } from "../matches/routes";
import { MARKING, MILESTONES } from "../milestones/routes";
import { ORGANISER } from "../organiser/routes";
import { ROSTER } from "../roster/routes";
import { SEASONS } from "../seasons/routes";
import { TEAMS } from "../teams/routes";
import { VERSIONS } from "../versions/routes";

const SERVICE = {
  events: route("GET /api/events", {
    who: "spectator",
    summary:
      "Events that name what has changed: contest, ladder, matches, versions, milestones, finals or admin",
    gives: "text/event-stream",
  }),
  openApi: route("GET /api/openapi.json", {
    who: "anyone",
    summary: "This document",
    gives: "application/json",
  }),
  health: route("GET /healthz", {
    who: "anyone",
    summary: "Whether it is up",
    gives: "text/plain",
  }),
};

/** In the order of the OpenAPI document. */
export const ROUTES = {
  ...ACCOUNTS,
  ...TEAMS,
  ...DRAFTS,
  ...VERSIONS,
  ...CHALLENGES,
  ...MILESTONES,
  ...ABOUT,
  ...LADDER,
  ...MATCHES,
  ...FINALS,
  ...PROJECTOR,
  ...SERVICE,
  ...ORGANISER,
  ...ENTRANTS,
  ...ROSTER,
  ...CO_TEACHERS,
  ...COPIES,
  ...HOUSE,
  // The marks come before the other downloads, whose route would take any name.
  ...MARKING,
  ...FINALS_CONTROLS,
  ...SEASONS,
  ...DOWNLOADING,
};

export type Routes = typeof ROUTES;
export type RouteName = keyof Routes;
