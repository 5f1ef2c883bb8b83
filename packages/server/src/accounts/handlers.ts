import { type Account, isTeam } from "../core/account";
import { RateLimit } from "../core/refusal";
import type { Handlers } from "../http/handler";
import type { Accounts } from "./accounts";
import type { Credentials } from "./credentials";
import type { ACCOUNTS, EntrantStatus } from "./routes";

/** For one address, which may be a whole school's. Right codes are not counted. */
const WRONG_CODES_A_MINUTE = 120;

export function accountHandlers(
  accounts: Accounts,
  credentials: Credentials,
  statusOf: (entrant: Account) => EntrantStatus,
): Handlers<typeof ACCOUNTS> {
  const wrongCodes = new RateLimit(WRONG_CODES_A_MINUTE, "wrong join codes");
  return {
    async join({ http, body: { name, password, joinCode, stay } }) {
      const address = credentials.addressOf(http);
      await wrongCodes.requireSome(address);
      const person = await accounts.join(name, password, joinCode).catch(async (error) => {
        if (error.code === "wrong-join-code") await wrongCodes.use(address);
        throw error;
      });
      return credentials.signIn(http, person, stay);
    },

    async signIn({ http, body: { name, password, stay } }) {
      const person = await accounts.signIn(name, password, await credentials.originOf(http, name));
      return credentials.signIn(http, person, stay);
    },

    signOut({ http }) {
      credentials.signOut(http);
      return {};
    },

    async setUp({ http, body }) {
      return credentials.signIn(http, await accounts.setUp(body.key, body.password), body.stay);
    },

    me({ viewer }) {
      if (!viewer) return { me: null };
      const role = viewer.role === "organiser" ? "organiser" : "entrant";
      const status = role === "entrant" ? statusOf(viewer) : null;
      const { person, name: entry, groupName: group, isDisqualified } = viewer;
      const id = credentials.idOf(person);
      return {
        me: { name: person.name, entry, isTeam: isTeam(viewer), group, isDisqualified, id, role, status },
      };
    },

    async changePassword({ http, viewer, body }) {
      await accounts.changePassword(viewer.person, body.oldPassword, body.password);
      return credentials.signIn(http, viewer.person, body.stay);
    },
  };
}
