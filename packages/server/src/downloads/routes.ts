import type { Route } from "../http/route";

export const DOWNLOADING = {
  download: {
    method: "GET",
    path: "/api/admin/downloads/:name",
    who: "organiser",
    summary: "entries, tables, backup or, once they are done, finals",
    gives: "application/zip",
  },
} as const satisfies Record<string, Route>;
