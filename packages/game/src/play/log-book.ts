import { formatCount } from "@arena/support/text";
import type { Parameter } from "../bot";
import { formatCutNote } from "../replay/log-cut";
import { drawingShape } from "../replay/parse";
import type { BotFailure, Drawing, LogEntry } from "../replay/replay";

/** A log keeps this many characters of its start, and as many of its end. */
const KEPT_LENGTH = 64 * 1024;
/** What a line costs beyond its text, so that a flood of empty lines is capped too. */
const LINE_COST = 16;
const MAX_LINE_LENGTH = 4096;
const MAX_DRAWINGS_PER_TURN = 256;
const MAX_DRAWINGS = 20_000;
const MAX_LABEL_LENGTH = 40;
const MAX_PARAMETERS = 256;
const QUOTED_LINES = 8;
const QUOTED_LINE_LENGTH = 200;

/** What one bot wrote to its log in a match. */
export interface BotOutput {
  log: LogEntry[];
  drawings: Drawing[];
  parameters: Parameter[];
}

/** Collects one bot's log in bounded memory, and acts on its `@turn`, `@draw` and `@param` lines. */
export class LogBook {
  readonly #start: LogEntry[] = [];
  #end: LogEntry[] = [];
  #startLength = 0;
  #endLength = 0;
  #cutLines = 0;
  #cutLength = 0;
  #unfinished = "";
  #arrivalTurn = -1;
  #statedTurn: number | undefined;
  readonly #drawings: Drawing[] = [];
  #drawingsThisTurn = 0;
  #droppedDrawings = 0;
  readonly #parameters = new Map<string, Parameter>();

  /** Adds text that arrived during `turn`. It need not be whole lines. */
  write(turn: number, text: string): void {
    this.#arrivalTurn = turn;
    const lines = (this.#unfinished + text).split("\n");
    for (let [index, line] of lines.entries()) {
      for (; line.length > MAX_LINE_LENGTH; line = line.slice(MAX_LINE_LENGTH))
        this.#keep(line.slice(0, MAX_LINE_LENGTH));
      if (index === lines.length - 1) this.#unfinished = line;
      else this.#readLine(line.endsWith("\r") ? line.slice(0, -1) : line);
    }
  }

  close(): BotOutput {
    if (this.#unfinished !== "") this.write(this.#arrivalTurn, "\n");
    this.#trimEnd();
    const lines = [...this.#start];
    if (this.#cutLines > 0) {
      const text = formatCutNote(this.#cutLength, this.#cutLines);
      lines.push({ turn: lines[lines.length - 1].turn, text });
    }
    lines.push(...this.#end);
    if (this.#droppedDrawings > 0) {
      const limits = `${MAX_DRAWINGS_PER_TURN} a turn and ${formatCount(MAX_DRAWINGS)} a match`;
      lines.push({
        turn: this.#turn,
        text: `[${formatCount(this.#droppedDrawings)} drawings were cut: the limits are ${limits}]`,
      });
    }
    const log: LogEntry[] = [];
    for (const line of lines) {
      const last = log.at(-1);
      if (last?.turn === line.turn) last.text += `\n${line.text}`;
      else log.push({ ...line });
    }
    return { log, drawings: this.#drawings, parameters: [...this.#parameters.values()] };
  }

  get #turn(): number {
    return this.#statedTurn ?? this.#arrivalTurn;
  }

  #readLine(line: string): void {
    // A kit that cannot watch its bot's output may write "@turn" after a line that the bot left open.
    const [, open, marker] = (line.includes("@turn ") && /^(.+)(@turn \d{1,9})$/.exec(line)) || [];
    if (marker) {
      this.#readLine(open);
      this.#obey(marker);
      return;
    }
    // A directive that cannot be read stays in the log, where its author will see it.
    if (!(line.startsWith("@") && this.#obey(line))) this.#keep(line);
  }

  #obey(line: string): boolean {
    const [, directive, rest] = /^@(turn|draw|param) +(.*)$/.exec(line.trimEnd()) ?? [];
    if (directive === "draw") return this.#draw(rest);
    if (directive === "param") return this.#declare(rest);
    if (directive !== "turn" || !/^(-1|\d{1,9})$/.test(rest)) return false;
    this.#statedTurn = Number(rest);
    return true;
  }

  #keep(text: string): void {
    const line = { turn: this.#turn, text };
    if (this.#startLength < KEPT_LENGTH) {
      this.#start.push(line);
      this.#startLength += text.length + LINE_COST;
    } else {
      this.#end.push(line);
      this.#endLength += text.length + LINE_COST;
      if (this.#endLength > 2 * KEPT_LENGTH) this.#trimEnd();
    }
  }

  #trimEnd(): void {
    let count = 0;
    while (this.#endLength > KEPT_LENGTH) {
      const { length } = this.#end[count++].text;
      this.#endLength -= length + LINE_COST;
      this.#cutLength += length;
    }
    this.#cutLines += count;
    this.#end = this.#end.slice(count);
  }

  #draw(json: string): boolean {
    let drawing: Drawing;
    try {
      const { shape, x, y, x2, y2, text, color } = JSON.parse(json);
      drawing = { turn: this.#turn, shape, x, y };
      if (shape === "line") Object.assign(drawing, { x2: x2 ?? null, y2: y2 ?? null });
      if (shape === "label") drawing.text = String(text ?? "").slice(0, MAX_LABEL_LENGTH);
      if (color) drawing.color = color;
    } catch {
      return false;
    }
    if (drawingShape(drawing)) return false;
    if (this.#drawings.at(-1)?.turn !== drawing.turn) this.#drawingsThisTurn = 0;
    if (this.#drawingsThisTurn++ < MAX_DRAWINGS_PER_TURN && this.#drawings.length < MAX_DRAWINGS) {
      this.#drawings.push(drawing);
    } else this.#droppedDrawings++;
    return true;
  }

  #declare(fields: string): boolean {
    const [name, ...words] = fields.split(/\s+/);
    const [value, min, max] = words.map(Number);
    const valid = /^[A-Za-z_]\w*$/.test(name) && Number.isFinite(max - min) && min <= value && value <= max;
    if (!valid || this.#parameters.size >= MAX_PARAMETERS) return false;
    const whole = words[3]?.toLowerCase() === "whole";
    if (whole && ![value, min, max].every(Number.isSafeInteger)) return false;
    this.#parameters.set(name, { name, default: value, min, max, ...(whole && { whole }) });
    return true;
  }
}

/** The last few lines of a log, each cut to a length that a terminal can show. */
export function logEnd(log: readonly LogEntry[]): string[] {
  return log
    .slice(-QUOTED_LINES)
    .flatMap((entry) => entry.text.split("\n"))
    .filter((line) => line.trim() !== "")
    .slice(-QUOTED_LINES)
    .map((line) =>
      line.length > QUOTED_LINE_LENGTH
        ? `${line.slice(0, QUOTED_LINE_LENGTH / 2)}…${line.slice(-QUOTED_LINE_LENGTH / 2)}`
        : line,
    );
}

/** A fault whose message is one line, followed by the end of the bot's log. */
export function withLogEnd<T extends BotFailure | null>(fault: T, log: readonly LogEntry[]): T {
  if (!fault) return fault;
  const sentence = fault.message.replace(/\s*\n\s*/g, " ").slice(0, 1000);
  const end = logEnd(log).map((line) => `  ${line}`);
  return {
    ...fault,
    message: [sentence, ...(end.length > 0 ? ["Its log ends with:", ...end] : [])].join("\n"),
  };
}
