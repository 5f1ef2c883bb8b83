import { InputError, type Player } from "@arena/game";
import {
  type Course,
  endLine,
  MAX_ANSWER_LENGTH,
  type Offence,
  openingLines,
  type Written,
} from "@arena/game/internal";
import { LineReader, readChunk, writeAll } from "../system/blocking-io";
import { Forfeit, readAnswer } from "./answers";
import type { Placement, SeatHost } from "./seat-host";
import { Slot } from "./slots";
import type { Supervision } from "./supervisor-link";

/** Speaks the protocol to a bot in a process of its own. The supervisor owns that process. */
export class ProcessHost implements SeatHost, Player {
  #write: (text: string) => void = () => {};
  #lines = new LineReader(() => "");
  #turn = -1;
  #launched = false;

  constructor(
    private readonly placement: Placement,
    private readonly hash: string,
    private readonly supervisor: Supervision,
  ) {}

  start(): Player {
    const { supervisor } = this;
    const { seat } = this.placement;
    const launched = supervisor.call("launch", seat, this.hash);
    if ("error" in launched) throw new InputError(launched.error);
    this.#launched = true;
    const { fifos } = launched;
    if (fifos) {
      const stopped = (): boolean => this.#stopped;
      this.#write = (text) => writeAll(fifos.input, text, stopped);
      this.#lines = new LineReader(() => readChunk(fifos.output), MAX_ANSWER_LENGTH);
    } else {
      this.#write = (text) => supervisor.post("write", seat, text);
      this.#lines = new LineReader(() => supervisor.call("read", seat), MAX_ANSWER_LENGTH);
    }
    return this;
  }

  ready(): unknown {
    const { game, conditions, seat, params } = this.placement;
    const opening = this.#ask(
      `${openingLines(game, conditions, conditions.seeds.bots[seat], params).join("\n")}\n`,
    );
    this.supervisor.post("ready", seat);
    return opening;
  }

  play(view: unknown): unknown {
    this.#turn++;
    return this.#ask(`turn ${this.placement.game.formatView(view)}\n`);
  }

  explain(thrown: unknown): Offence {
    if (thrown instanceof Forfeit) return thrown.offence;
    if (thrown !== SILENCE) throw thrown;
    const { seat, launch } = this.placement;
    const offence = this.supervisor.call("explainSilence", seat);
    if (launch.usesKit || this.#turn >= 0 || offence.kind !== "crash") return offence;
    return {
      ...offence,
      message: `${offence.message} It does not use a kit, so it must speak the protocol itself.`,
    };
  }

  end(course: Course): void {
    const { seat } = this.placement;
    const line = course.faults[seat] ? null : `${endLine(seat, course.winner, course.scores)}\n`;
    if (this.#launched) this.supervisor.post("dismiss", seat, line);
  }

  close(): Written {
    return this.#launched
      ? this.supervisor.call("close", this.placement.seat)
      : { log: [], drawings: [], parameters: [] };
  }

  get #stopped(): boolean {
    return this.supervisor.shared.flags[Slot.Stopped + this.placement.seat] !== 0;
  }

  #ask(text: string): unknown {
    this.#write(text);
    for (;;) {
      const line = this.#stopped ? null : this.#lines.read();
      if (line === null || this.#stopped) throw SILENCE;
      if (line.length > MAX_ANSWER_LENGTH || line.trim() !== "") {
        return readAnswer(this.placement.game, this.placement.launch, line, this.#turn);
      }
    }
  }
}

/** Thrown when no answer will come. Finding out why takes time that is not the bot's, so `explain` does it. */
const SILENCE = Symbol("silence");
