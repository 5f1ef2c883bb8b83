import type { RecordedAction, Replay, Seat } from "@arena/game";
import { endLine, WAITED } from "@arena/game/internal";
import type { Transcript } from "./record";
import { readReel } from "./reel";

type Line = [direction: "sent" | "answer", text: string];

/** What the referee and the bots said to each other. Without a transcript, that is only the bots' answers. */
export class Dialogue {
  readonly #sent;

  constructor(
    readonly replay: Replay,
    readonly transcript: Transcript | undefined,
  ) {
    this.#sent = transcript?.lines.map((reel) => readReel<string[]>(reel));
  }

  waits(seat: Seat, turn: number): boolean {
    const { players, turns } = this.replay;
    if (turn < turns) return players[seat].actions[turn] === WAITED;
    const asked = this.transcript?.lastAsked ?? [];
    return asked.length > 0 && !asked.includes(seat);
  }

  /** A seat's action as it wrote it, if it gave one on that turn. */
  answer(seat: Seat, turn: number): string | undefined {
    const action = this.replay.players[seat].actions[turn];
    return action === undefined || action === WAITED ? undefined : this.#spell(action);
  }

  lines(seat: Seat, turn: number, showsResult: boolean): Line[] {
    const { players, turns, winner } = this.replay;
    const { opening, fault } = players[seat];
    const lines: Line[] = [];
    if (turn === 0) {
      for (const line of this.transcript?.openings[seat] ?? []) lines.push(["sent", line]);
      if (fault?.turn !== -1) lines.push(["answer", `ready ${this.#spell(opening ?? "")}`.trimEnd()]);
    }
    const wasPlayed = turn < turns || players.some((player) => player.fault?.turn === turn);
    if (this.#sent && wasPlayed && !this.waits(seat, turn)) {
      const sent = this.#sent[seat](turn);
      lines.push(["sent", sent?.turn === turn ? sent.value.join(" ") : "[cut: the transcript is too long]"]);
    }
    const answer = this.answer(seat, turn);
    if (answer !== undefined) lines.push(["answer", answer]);
    if (turn === turns && showsResult)
      lines.push(["sent", endLine(seat, winner, [players[0].score, players[1].score])]);
    return lines;
  }

  #spell(action: RecordedAction): string {
    return typeof action === "number" ? (this.transcript?.spellings[action] ?? String(action)) : action;
  }
}
