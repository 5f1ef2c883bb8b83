import { route } from "../http/route";

export const DOWNLOADS = ["entries", "tables", "backup", "finals"] as const;

export type Download = (typeof DOWNLOADS)[number];

export const DOWNLOADING = {
  download: route("GET /api/admin/downloads/:name", {
    who: "organiser",
    summary: "entries, tables, backup or, once they are done, finals",
    gives: "application/zip",
  }),
};
