import type { ChildProcess } from "node:child_process";
import { closeSync, constants, openSync, writeSync } from "node:fs";
import { Socket } from "node:net";
import type { Readable } from "node:stream";
import type { Fifos } from "./fifos";

/** A bot's standard input, output and error. */
export interface Pipes {
  readonly stdio: (number | "pipe")[];
  /** The descriptors that the playing thread uses by itself, if it can. */
  readonly fifos: { input: number; output: number } | null;
  /** Takes over once the child has been spawned, and gives its standard error. */
  attach(child: ChildProcess): Readable;
  /** Makes a blocked read return, even if something that escaped the kill still holds the pipe. */
  interrupt(): void;
  /** Sends a last line if there is room for it, and then the end of input. */
  endInput(line: string): void;
  close(): void;
  /** In place of all the rest, if no child could be spawned. */
  discard(): void;
}

export class FifoPipes implements Pipes {
  readonly stdio: number[];
  readonly fifos: { input: number; output: number };
  readonly #errors: number;
  #inputOpen = true;

  constructor(supply: Fifos) {
    const [input, output, errors] = [supply.open("write"), supply.open(), supply.open("read")];
    this.stdio = [input.read, output.write, errors.write];
    this.fifos = { input: input.write, output: output.read };
    this.#errors = errors.read;
  }

  attach(): Readable {
    this.stdio.forEach(closeSync);
    return new Socket({ fd: this.#errors, readable: true, writable: false });
  }

  interrupt(): void {
    const fd = openSync(`/proc/self/fd/${this.fifos.output}`, constants.O_WRONLY | constants.O_NONBLOCK);
    writeIfRoom(fd, "\n");
    closeSync(fd);
  }

  endInput(line: string): void {
    writeIfRoom(this.fifos.input, line);
    closeSync(this.fifos.input);
    this.#inputOpen = false;
  }

  close(): void {
    if (this.#inputOpen) closeSync(this.fifos.input);
    closeSync(this.fifos.output);
  }

  discard(): void {
    for (const fd of [...this.stdio, this.#errors]) closeSync(fd);
    this.close();
  }
}

function writeIfRoom(fd: number, text: string): void {
  try {
    writeSync(fd, text);
  } catch {
    // The pipe is full or has no reader, so nobody is waiting for this.
  }
}

/** The portable way: Node's own streams, relayed to the playing thread by messages. */
export class StreamPipes implements Pipes {
  readonly stdio: "pipe"[] = ["pipe", "pipe", "pipe"];
  readonly fifos = null;
  #child: ChildProcess | undefined;
  #unwritten = 0;
  #ended = false;
  #onChange: () => void = () => {};

  attach(child: ChildProcess): Readable {
    this.#child = child;
    child.stdin?.on("error", () => {});
    // Reading only on demand keeps an endless answer in the pipe and out of our memory.
    child.stdout?.on("readable", () => this.#onChange()).on("close", () => this.interrupt());
    return child.stderr as Readable;
  }

  write(text: string): void {
    this.#unwritten++;
    this.#child?.stdin?.write(text, () => {
      this.#unwritten--;
      this.#onChange();
    });
  }

  /** The next bytes, one character each, or "" at the end. A bot that reads nothing is not heard either. */
  async read(): Promise<string> {
    for (;;) {
      const bytes: Buffer | null | undefined = this.#unwritten === 0 ? this.#child?.stdout?.read() : null;
      if (bytes) return bytes.toString("latin1");
      if (this.#ended) return "";
      await new Promise<void>((resolve) => {
        this.#onChange = resolve;
      });
    }
  }

  interrupt(): void {
    this.#ended = true;
    this.#onChange();
  }

  endInput(line: string): void {
    this.#child?.stdin?.end(line);
  }

  close(): void {
    this.#child?.stdin?.destroy();
    this.#child?.stdout?.destroy();
  }

  discard(): void {}
}
