import { z } from "zod";
import { id, next, nothing, paging, route, text, time } from "../http/route";

const organiserShape = z.object({ id, name: z.string(), signedInAt: time.nullable() });
const withPassword = organiserShape.extend({ password: z.string().describe("It is never shown again") });

export const CO_TEACHERS = {
  organisers: route("GET /api/admin/organisers", {
    who: "organiser",
    summary: "The organisers, admin first",
    gives: z.object({ organisers: z.array(organiserShape) }),
  }),
  addOrganiser: route("POST /api/admin/organisers", {
    who: "organiser",
    summary: "Add a co-teacher. Only admin may",
    logAs: "Added a co-teacher",
    body: z.strictObject({ name: text }),
    gives: withPassword,
    status: 201,
  }),
  resetOrganiser: route("POST /api/admin/organisers/:id/password", {
    who: "organiser",
    summary: "Give a co-teacher a fresh password. Only admin may",
    logAs: "Reset a co-teacher's password",
    gives: withPassword,
  }),
  removeOrganiser: route("DELETE /api/admin/organisers/:id", {
    who: "organiser",
    summary: "Remove a co-teacher, whose changes stay in the log. Only admin may",
    logAs: "Removed a co-teacher",
    gives: nothing,
  }),
  changeLog: route("GET /api/admin/log", {
    who: "organiser",
    summary: "What each organiser has changed, newest first",
    query: z.object(paging),
    gives: z.object({
      changes: z.array(
        z.object({ id, at: time, organiser: z.string(), action: z.string(), details: z.string() }),
      ),
      next,
    }),
  }),
};
