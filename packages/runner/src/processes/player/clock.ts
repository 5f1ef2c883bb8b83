import type { ClockUse, Seat, TimeControl } from "@arena/game";
import { allowedMs, type BotFailure, bySeat, type Referee } from "@arena/game/internal";
import { describeTimeout, encodeCall, Flag, type SharedMemory, turnOf } from "../shared-memory";

const QUICK_CALL_MS = 0.005;
const QUICK_CALLS_BEFORE_SAMPLING = 16;
const MAX_SAMPLES = 250;

export interface ClockOptions {
  time: TimeControl | null;
  maxTurns: number;
  /** Which bots run inside this process. If both do, no timeout is final, so quick calls may go unmeasured. */
  inContext: readonly boolean[];
  /** How much of a seat's time it spent waiting for a core. */
  forgivenMs(seat: Seat, turn: number, usedMs: number): number;
  /** Hears that a seat has started in time. */
  onReady(seat: Seat): void;
}

/**
 * A match's chess clock.
 *
 * Reading the time around a call costs more than a trivial bot's whole turn. So once calls have proved quick,
 * the clock stops reading until the supervisor's next tick, and charges the stretch to the call that the tick
 * fell in. On average that is right, and a long call is always caught, since a tick is sure to fall in it.
 */
export class Clock implements Referee {
  readonly #flags: Int32Array;
  readonly #usedMs: Float64Array;
  readonly #options: ClockOptions;
  readonly #maySample: boolean;
  readonly #sampleEvery: number;
  readonly #use = bySeat((): ClockUse => ({ startupMs: 0, usedMs: 0, slowestMs: 0, samples: [] }));
  /** The work so far of each bot whose clock is fuel. */
  readonly #countedMs: (number | undefined)[] = [undefined, undefined];
  #markMs = 0;
  #quickCalls = 0;
  #sampling = false;

  constructor(shared: SharedMemory, options: ClockOptions) {
    this.#flags = shared.flags;
    this.#usedMs = shared.usedMs.fill(0);
    this.#options = options;
    this.#sampleEvery = Math.ceil(options.maxTurns / MAX_SAMPLES);
    this.#maySample = options.inContext.every(Boolean);
    this.#flags[Flag.Match]++;
    this.#flags[Flag.Call] = 0;
    this.#flags.fill(-1, Flag.Turn, Flag.OwnTurn + 2);
    this.#flags.fill(0, Flag.Counted, Flag.Counted + 2);
    this.#flags[Flag.InContext] = Number(options.inContext.includes(true));
    this.#flags[Flag.Playing] = 1;
    this.#flags[Flag.Measure] = 1;
  }

  get turn(): number {
    return turnOf(this.#flags[Flag.Call]);
  }

  /** The turn that a seat was last asked about. */
  turnOf(seat: Seat): number {
    return this.#flags[Flag.Turn + seat];
  }

  /** The turn that a seat was last asked about, counting only those on which it was asked. */
  ownTurn(seat: Seat): number {
    return this.#flags[Flag.OwnTurn + seat];
  }

  /** Has a seat's time be counted work, of which it has now done this much. */
  count(seat: Seat, ms: number): void {
    this.#flags[Flag.Counted + seat] = 1;
    this.#countedMs[seat] = ms;
  }

  /** The time by which a seat is judged. */
  nowMs(seat: Seat): number {
    return this.#countedMs[seat] ?? performance.now();
  }

  /** How much longer the call that is under way may take. */
  leftMs(seat: Seat): number {
    const turn = this.ownTurn(seat);
    return allowedMs(this.#options.time, turn) - this.#usedSoFarMs(turn, seat);
  }

  before(turn: number, seat: Seat): void {
    this.#flags[Flag.Turn + seat] = turn;
    if (turn >= 0) this.#flags[Flag.OwnTurn + seat]++;
    this.#flags[Flag.Call] = encodeCall(turn, seat);
    if (this.#flags[Flag.Measure] !== 0) {
      this.#flags[Flag.Between] = 0;
      this.#sampling = false;
      this.#markMs = this.nowMs(seat);
    }
  }

  after(turn: number, seat: Seat): BotFailure | undefined {
    return this.#flags[Flag.Measure] === 0 ? undefined : this.#charge(turn, seat);
  }

  /** Notes that a bot in its own process has read its clock. Gives its use of time so far, this call included. */
  read(turn: number, seat: Seat): number {
    this.#use[seat].wasRead = true;
    return this.#usedSoFarMs(turn, seat);
  }

  /** Shows the supervisor that this thread is getting on, in long work that calls no bot. */
  noteProgress(): void {
    this.#flags[Flag.Match]++;
  }

  /** Ends the match, and gives each seat's use of time. */
  stop(): ClockUse[] {
    this.#flags[Flag.Playing] = 0;
    const round = (ms: number): number => Math.round(ms * 1000) / 1000;
    return this.#use.map(({ startupMs, usedMs, slowestMs, samples, wasRead }) => ({
      startupMs: round(startupMs),
      usedMs: round(usedMs),
      slowestMs: round(slowestMs),
      samples: samples.map(([turn, ms]) => [turn, round(ms)]),
      ...(wasRead && { wasRead }),
    }));
  }

  #usedSoFarMs(turn: number, seat: Seat): number {
    const use = this.#use[seat];
    return (turn < 0 ? use.startupMs : use.usedMs) + this.nowMs(seat) - this.#markMs;
  }

  #charge(turn: number, seat: Seat): BotFailure | undefined {
    const nowMs = this.nowMs(seat);
    const elapsedMs = nowMs - this.#markMs;
    const use = this.#use[seat];
    this.#markMs = nowMs;
    if (turn < 0) use.startupMs += elapsedMs;
    else {
      use.usedMs += elapsedMs;
      // A sampled stretch of ordinary length holds many turns, so it is no evidence of a slow one.
      if (!this.#sampling || elapsedMs > 20) use.slowestMs = Math.max(use.slowestMs, elapsedMs);
      const last = use.samples.at(-1);
      if (!last || turn - last[0] >= this.#sampleEvery) use.samples.push([turn, use.usedMs]);
    }
    this.#chooseMode(elapsedMs);
    this.#usedMs[seat] = use.usedMs;

    const { time, forgivenMs, onReady } = this.#options;
    const chargedMs = turn < 0 ? use.startupMs : use.usedMs;
    const ownTurn = this.ownTurn(seat);
    const overMs = chargedMs - allowedMs(time, ownTurn);
    if (overMs > 0 && overMs > forgivenMs(seat, ownTurn, chargedMs))
      return { kind: "timeout", message: describeTimeout(time, ownTurn) };
    if (turn < 0) onReady(seat);
    return undefined;
  }

  #chooseMode(elapsedMs: number): void {
    this.#quickCalls = elapsedMs < QUICK_CALL_MS ? this.#quickCalls + 1 : 0;
    this.#sampling =
      this.#maySample && this.#quickCalls >= QUICK_CALLS_BEFORE_SAMPLING && this.#flags[Flag.Ticking] === 1;
    if (this.#sampling) this.#quickCalls = this.#flags[Flag.Measure] = 0;
    else this.#flags[Flag.Between] = 1;
  }
}
