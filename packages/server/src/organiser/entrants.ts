import type { Accounts } from "../accounts/accounts";
import type { Account } from "../accounts/queries";
import { found, Refusal } from "../core/refusal";
import type { Base } from "../core/services";
import type { Finals } from "../finals/finals";
import type { Refits } from "../ladder/refits";

export interface EntrantChanges {
  name?: string;
  isDisqualified?: boolean;
  isFinalist?: boolean;
}

/** What the organiser can do to entrants. */
export class Entrants {
  constructor(
    private readonly base: Base,
    private readonly parts: { accounts: Accounts; finals: Finals; refits: Refits },
  ) {}

  get(id: number): Account {
    const account = this.base.store.accounts.get(id);
    return found(account?.role === "entrant" ? account : undefined, "entrant");
  }

  change(id: number, { name, isDisqualified, isFinalist }: EntrantChanges): void {
    const account = this.#getUnlessInFinals(id);
    const bit = (value: boolean | undefined, before: 0 | 1): 0 | 1 => ((value ?? before) ? 1 : 0);
    this.base.store.accounts.change({
      ...account,
      name: name === undefined ? account.name : this.parts.accounts.checkFreeName(name, account),
      isDisqualified: bit(isDisqualified, account.isDisqualified),
      isFinalist: bit(isFinalist, account.isFinalist),
    });
    this.#tell(id);
  }

  async resetPassword(id: number): Promise<string> {
    const password = await this.parts.accounts.resetPassword(this.get(id));
    this.base.changes.tell("versions", [id]);
    return password;
  }

  async remove(id: number): Promise<void> {
    const removal = this.base.store.removeAccount(this.#getUnlessInFinals(id).id);
    this.#tell(id);
    await removal;
  }

  #getUnlessInFinals(id: number): Account {
    const account = this.get(id);
    if (!this.parts.finals.record?.finalists.some((finalist) => finalist.account === id)) return account;
    throw new Refusal("wrong-time", "The finals' results name this entrant. Discard the finals first.");
  }

  #tell(id: number): void {
    this.parts.refits.want();
    // Names show in every list, and in a frozen ladder too.
    this.base.changes.tell("versions", [id]);
    this.base.changes.tell("ladder");
    this.base.changes.tell("contest");
  }
}
