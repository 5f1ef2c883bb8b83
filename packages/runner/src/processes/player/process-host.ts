import type { Player } from "@arena/game";
import { type BotFailure, type BotOutput, Forfeit, MAX_ANSWER_LENGTH } from "@arena/game/internal";
import { LineReader, readChunk, writeAll } from "../../system/blocking-io";
import { cannotStart } from "../process-failures";
import { Flag } from "../shared-memory";
import { ProtocolHost } from "./protocol-host";

/** Carries the protocol to a bot in a process of its own. The supervisor owns that process. */
export class ProcessHost extends ProtocolHost {
  #write: (text: string) => void = () => {};
  #lines = new LineReader(() => "");
  #launched = false;

  start(): Player {
    const { supervisor, seat, bot, clock } = this.place;
    const launched = supervisor.call("launch", seat, bot);
    if ("problem" in launched) throw new Forfeit(cannotStart(bot, launched.problem));
    this.#launched = true;
    // The time that this machine took to make a process is not the bot's.
    clock.before(-1, seat);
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

  close(): BotOutput {
    const { supervisor, seat } = this.place;
    return this.#launched ? supervisor.call("close", seat) : { log: [], drawings: [], parameters: [] };
  }

  protected nextLine(text?: string): string | null {
    return this.place.supervisor.waiting(() => {
      if (text) this.#write(text);
      const line = this.#stopped ? null : this.#lines.read();
      return this.#stopped ? null : line;
    });
  }

  protected endInput(line: string): void {
    if (this.#launched) this.place.supervisor.post("endInput", this.place.seat, line);
  }

  protected explainSilence(): BotFailure {
    return this.place.supervisor.call("explainSilence", this.place.seat);
  }

  protected awaitLoading(): BotFailure | null {
    return this.place.supervisor.call("awaitLoading", this.place.seat);
  }

  get #stopped(): boolean {
    return this.place.supervisor.shared.flags[Flag.Stopped + this.place.seat] !== 0;
  }
}
