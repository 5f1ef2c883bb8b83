import { formatCount } from "@arena/support/text";
import { hashPassword, SLIP_COST } from "../accounts/passwords";
import type { ListedPerson } from "../accounts/people";
import { madeUpPassword } from "../accounts/readable";
import type { Person } from "../core/account";
import { Refusal } from "../core/refusal";
import { announceMoves, type Place, placePeople, type TeamServices } from "../teams/placing";
import { findPlaces } from "./places";
import type { Row } from "./read-list";
import { madeUpName } from "./sign-in-names";

interface Secret {
  password: string;
  hash: string;
}

/** Somebody of a list, once it has been taken. Only a newcomer has a password. */
export type Enrolled = ListedPerson & { password?: string; hasMoved: boolean };

/** One at a time, so that those who are signing in never wait behind a whole list. */
async function makeSecrets(count: number): Promise<Secret[]> {
  const secrets: Secret[] = [];
  while (secrets.length < count) {
    const password = madeUpPassword();
    secrets.push({ password, hash: await hashPassword(password, SLIP_COST) });
  }
  return secrets;
}

/**
 * Adds and updates people, all of them or none. Nobody's password changes.
 *
 * @param identify - Says which rows are people whom the contest has.
 * @returns The person of each row.
 */
export async function enrol(
  services: TeamServices,
  rows: readonly Row[],
  identify: (everybody: ListedPerson[]) => Map<Row, ListedPerson>,
): Promise<Enrolled[]> {
  const { store, config, accounts } = services;
  function plan() {
    const everybody = store.people.list();
    const matches = identify(everybody);
    const newcomers = rows.length - matches.size;
    if (newcomers > 0 && everybody.length + newcomers > config.quotas.entrants) {
      const [total, limit] = [everybody.length + newcomers, config.quotas.entrants].map(formatCount);
      throw new Refusal(
        "too-large",
        `That would make ${total} people, and the limit is ${limit}. Nothing was changed.`,
      );
    }
    return { matches, newcomers, places: findPlaces(rows, matches, everybody) };
  }

  const secrets: Secret[] = [];
  let planned = plan();
  // People may come and go while the passwords are hashed.
  while (secrets.length < planned.newcomers) {
    secrets.push(...(await makeSecrets(planned.newcomers - secrets.length)));
    planned = plan();
  }
  const { matches, places } = planned;
  const enrolled = store.transaction(() => {
    const placed = new Map<Person, Place>();
    const taken = rows.map((row) => {
      const known = matches.get(row);
      const secret = known ? undefined : (secrets.pop() as Secret);
      const person = secret
        ? store.people.add(
            0,
            madeUpName((name) => accounts.isFreeName(name)),
            secret.hash,
          )
        : (store.people.get(known?.id ?? 0) as Person);
      store.people.change({ ...person, realName: row.realName || null, listId: row.listId ?? person.listId });
      const place = places.get(row);
      if (place) placed.set(person, place);
      return { id: person.id, password: secret?.password };
    });
    const moved = new Set(placePeople(services, placed));
    const listed = new Map(store.people.list().map((person) => [person.id, person]));
    return taken.map(({ id, password }) => ({
      ...(listed.get(id) as ListedPerson),
      password,
      hasMoved: moved.has(id),
    }));
  });
  announceMoves(services);
  return enrolled;
}

/** Gives new passwords to those of these people who have never signed in. */
export async function renewSlips({ store }: TeamServices, people: readonly ListedPerson[]) {
  const secrets = await makeSecrets(people.length);
  return store.transaction(() =>
    people.flatMap((person, index) => {
      // They may have found their slip meanwhile.
      if (store.people.get(person.id)?.signedInAt !== null) return [];
      store.people.setPassword(person.id, secrets[index].hash);
      return { ...person, password: secrets[index].password };
    }),
  );
}
