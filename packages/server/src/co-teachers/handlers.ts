import type { Accounts } from "../accounts/accounts";
import { ORGANISER_NAME } from "../accounts/names";
import type { Person, Viewer } from "../core/account";
import { found, Refusal } from "../core/refusal";
import type { Services } from "../core/services";
import { readPage } from "../http/answers";
import type { Handlers } from "../http/handler";
import type { LogTables } from "./log";
import type { CO_TEACHERS } from "./routes";

function requireAdmin({ person }: Viewer): void {
  if (person.name === ORGANISER_NAME) return;
  throw new Refusal(
    "not-allowed",
    `Only ${ORGANISER_NAME} may add or remove co-teachers, or reset their passwords.`,
  );
}

export function coTeacherHandlers({
  store,
  accounts,
}: Services<LogTables> & { accounts: Accounts }): Handlers<typeof CO_TEACHERS> {
  const list = (): Person[] =>
    store.accounts
      .withRole("organiser")
      .reverse()
      .flatMap(({ id }) => store.people.of(id));
  const find = (id: number): Person =>
    found(
      list().find((one) => one.id === id && one.name !== ORGANISER_NAME),
      "co-teacher",
    );
  const withPassword = async (person: Person) => ({
    ...person,
    password: await accounts.resetPassword(person),
  });
  return {
    organisers: () => ({ organisers: list() }),

    addOrganiser({ viewer, body }) {
      requireAdmin(viewer);
      return withPassword(accounts.add("organiser", accounts.checkFreeName(body.name), null));
    },

    resetOrganiser({ viewer, id }) {
      requireAdmin(viewer);
      return withPassword(find(id));
    },

    async removeOrganiser({ viewer, id }) {
      requireAdmin(viewer);
      await store.removeAccount(find(id).account);
      return {};
    },

    changeLog({ query }) {
      const { items, next } = readPage(query, (page) => store.changeLog.list(page));
      return { changes: items, next };
    },
  };
}
