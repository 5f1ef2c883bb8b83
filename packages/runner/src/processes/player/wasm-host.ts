import type { Player } from "@arena/game";
import { type BotFailure, type BotOutput, GRACE_MS, MAX_ANSWER_LENGTH } from "@arena/game/internal";
import { causeFirst } from "../../languages/crash-causes";
import { LineReader } from "../../system/blocking-io";
import { noAnswer, notLoaded } from "../process-failures";
import { describeTimeout } from "../shared-memory";
import type { Ended, Order } from "../wasm-host/messages";
import { type Place, ProtocolHost } from "./protocol-host";
import type { WasmThread } from "./wasm-thread";

const NO_OUTPUT: BotOutput = { log: [], drawings: [], parameters: [] };

/**
 * Carries the protocol to a bot in WebAssembly. The bot runs only while it is waited for, and stands still from the
 * moment that it has written a line, so nothing about its match depends on the machine.
 */
export class WasmHost extends ProtocolHost {
  readonly #lines = new LineReader(() => this.#run(), MAX_ANSWER_LENGTH);
  #input = "";
  #endsInput = false;
  #hasBegun = false;
  #ended: Ended | undefined;

  constructor(
    place: Place,
    private readonly thread: WasmThread,
    private readonly memoryMb: number,
  ) {
    super(place);
    place.clock.count(place.seat, 0);
  }

  start(): Player {
    return this;
  }

  close(): BotOutput {
    if (!this.#hasBegun) return NO_OUTPUT;
    if (!this.#ended) this.#send({ allowMs: this.#endsInput ? GRACE_MS : 0, isOver: true });
    return this.#ended?.output ?? NO_OUTPUT;
  }

  protected nextLine(text = ""): string | null {
    this.#input += text;
    return this.#lines.read();
  }

  protected endInput(lastLine: string): void {
    this.#input += `${lastLine}\n`;
    this.#endsInput = true;
  }

  protected explainSilence(): BotFailure {
    return this.#failure(false);
  }

  protected awaitLoading(): BotFailure | null {
    const { ending } = this.#ended as Ended;
    return ending.kind === "exit" && ending.status === 0 ? null : this.#failure(true);
  }

  #failure(wasLoading: boolean): BotFailure {
    const { bot, briefing, clock, seat } = this.place;
    const { ending, output } = this.#ended as Ended;
    if (ending.kind === "timeout")
      return {
        kind: "timeout",
        message: ending.cause ?? describeTimeout(briefing.time, clock.ownTurn(seat)),
      };
    const exit = { code: ending.kind === "exit" ? ending.status : null, signal: null };
    const log = output.log.slice(-4).map(({ text }) => text);
    const crash = { log: log.join("\n"), exit, wasReady: clock.turn >= 0, memoryMb: this.memoryMb };
    if (ending.kind === "trap") return { kind: "crash", message: causeFirst(bot, crash, ending.cause) };
    return wasLoading ? notLoaded(bot, crash) : noAnswer(bot, crash.wasReady, crash);
  }

  /** Lets the bot run until it writes, and gives those bytes, or "" once it has ended. */
  #run(): string {
    return this.#ended ? "" : this.#send({ allowMs: this.place.clock.leftMs(this.place.seat) });
  }

  #send(time: Pick<Order, "allowMs" | "isOver">): string {
    const { bot, briefing, clock, seat } = this.place;
    const begin = this.#hasBegun ? undefined : { file: bot.wasm as string, seed: briefing.botSeed };
    const order = {
      ...time,
      begin,
      input: this.#input,
      endsInput: this.#endsInput,
      turn: clock.turnOf(seat),
    };
    [this.#hasBegun, this.#input] = [true, ""];
    const report = this.thread.ask(order);
    if (report.usedMs !== undefined && !time.isOver) clock.count(seat, report.usedMs);
    if ("ending" in report) this.#ended = report;
    return report.bytes;
  }
}
