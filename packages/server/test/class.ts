// A teacher's steps with a class list.
import { formOf } from "./client.mjs";

export const sendList = ({ admin }, content) =>
  admin.send("POST", "/api/admin/roster", formOf(content, "class.csv"));

/** Hands in a list that must be taken. @returns Its accounts. */
export async function handInList({ admin }, content) {
  return (await admin.post("/api/admin/roster", formOf(content, "class.csv"))).accounts;
}

/** Hands in a list, and signs everybody on it in. */
export async function enrol(contest, content) {
  const pupils = [];
  for (const { name } of await handInList(contest, content)) pupils.push(await contest.as(name));
  return pupils;
}
