import { z } from "zod";
import { paging, route } from "../http/route";
import { matchFilters } from "../matches/routes";

export const DOWNLOADS = ["entries", "tables", "backup", "finals"] as const;

export type Download = (typeof DOWNLOADS)[number];

export const DOWNLOADING = {
  ownReplays: route("GET /api/replays", {
    who: "entrant",
    summary: "The replays of your latest 1,000 matches, each as ID-RESULT.json. `before` gives older ones",
    query: z.object({ ...matchFilters, before: paging.before }),
    gives: "application/zip",
  }),
  download: route("GET /api/admin/downloads/:name", {
    who: "organiser",
    summary: "entries, tables, backup or, once they are done, finals",
    gives: "application/zip",
  }),
};
