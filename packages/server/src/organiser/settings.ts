import { isJoinCode, JOIN_CODE_RULE } from "../accounts/names";
import { freshJoinCode } from "../accounts/readable";
import { Refusal } from "../core/refusal";
import type { Base } from "../core/services";
import type { State } from "../core/state";

/** What the organiser's page can change. Null removes a time or the notice, and draws a fresh join code. */
export interface SettingChanges {
  joinCode?: string | null;
  isJoinable?: boolean;
  isPaused?: boolean;
  /** False opens uploads again, until the deadline. So does a change of the deadline, unless this is true. */
  isClosed?: boolean;
  deadline?: string | null;
  freeze?: string | null;
  notice?: string | null;
}

export function changeSettings({ store, changes }: Base, given: SettingChanges): void {
  const { joinCode, deadline, freeze, notice, ...flags } = given;
  const update: Partial<State> = flags;
  if (joinCode !== undefined) {
    if (joinCode !== null && !isJoinCode(joinCode))
      throw new Refusal("bad-request", `A join code is ${JOIN_CODE_RULE}.`);
    update.joinCode = joinCode?.trim() ?? freshJoinCode();
  }
  if ((deadline !== undefined || flags.isClosed !== undefined) && store.state.get().finals !== "none")
    throw new Refusal("wrong-time", "The finals have begun. To change when uploads end, discard them first.");
  if (deadline !== undefined) {
    update.deadline = deadline === null ? null : Date.parse(deadline);
    update.isClosed ??= false;
  }
  if (freeze !== undefined) update.freeze = freeze === null ? null : Date.parse(freeze);
  if (notice !== undefined) update.notice = notice?.trim() || null;
  store.state.update(update);
  changes.tell("contest");
}
