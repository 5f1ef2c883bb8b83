import { OWN_GAME } from "../games";
import type { Language } from "../languages";
import { loadPythonFiles, loadScript } from "../shell/scripts";
import type { SandboxRequests, WorkerMessage } from "./messages";

/** How long a worker may take over a request before any bot runs. Python starts slowly on a slow machine. */
const PREPARING_MS = 90_000;
/** A worker gets this long beyond what it announced, to stop the bot itself and say where it was. */
const GRACE_MS = 3000;

const NOT_STARTED = "The browser did not start the sandbox that bots run in. Reload the page, and try again.";
const STUCK =
  "Your bot stopped answering, so the run was ended. Look for an endless loop, or for something that fills the memory.";
const GAME_STUCK =
  "its code stopped answering. Look there for endless recursion, or for something that fills the memory.";

/** A fault in the rules or the house bots of a game that is not built in. */
export class GameFault extends Error {
  constructor(cause: string) {
    super(`This is a fault in the game, and not of your making: ${cause}`);
  }
}

/**
 * A worker inside a frame that has no origin and no network. It takes one request at a time, in order.
 *
 * Nothing passes from one match to the next: TypeScript gets a new worker for each, and the others a new memory.
 */
export class Sandbox {
  /** Settles once the language has loaded. */
  readonly ready: Promise<void>;
  readonly #frame = document.createElement("iframe");
  readonly #closing = new AbortController();
  #queue: Promise<unknown>;
  #port: MessagePort | undefined;
  #hasSeatedBot = false;

  constructor(private readonly language: Language) {
    this.ready = this.#open();
    this.#queue = this.ready;
    this.ready.catch((error) => this.close(error));
  }

  /** Whether it can still take requests. */
  get isOpen(): boolean {
    return !this.#closing.signal.aborted;
  }

  /** Rejects, with a sentence for the user, if the worker fails or falls silent. The sandbox is then closed. */
  ask<Name extends keyof SandboxRequests>(name: Name, ...values: Parameters<SandboxRequests[Name]>) {
    const answered = this.#queue.then(() => {
      if (name === "playMatch" || name === "join") {
        if (this.#hasSeatedBot && this.language === "typescript") this.#startWorker();
        this.#hasSeatedBot = true;
      }
      return this.#send({ name, values });
    });
    this.#queue = answered;
    return answered as Promise<Awaited<ReturnType<SandboxRequests[Name]>>>;
  }

  /** Ends the worker, whatever it is doing. Requests that are waiting reject with `reason`. */
  close(reason?: unknown): void {
    this.#closing.abort(reason);
    this.#port?.close();
    this.#frame.remove();
  }

  async #open(): Promise<void> {
    const frame = this.#frame;
    frame.sandbox.add("allow-scripts");
    frame.hidden = true;
    frame.src = "sandbox.html";
    const loaded = new Promise((done) => frame.addEventListener("load", done));
    document.body.append(frame);
    const python = this.language === "python" ? loadPythonFiles() : undefined;
    const started = Promise.all([loadScript("runner"), loaded]).then(([runner]) => {
      const game = OWN_GAME ? `globalThis.ownGameCode = ${JSON.stringify(OWN_GAME.code)};\n` : "";
      this.#startWorker(new Blob([game, runner], { type: "text/javascript" }));
    });
    const [files] = await Promise.all([python, started]);
    if (files) await this.#send({ name: "loadPython", values: [files] });
  }

  /** The frame ends any worker that it has. It needs the code only for the first. */
  #startWorker(code?: Blob): void {
    const { port1, port2 } = new MessageChannel();
    this.#port?.close();
    this.#port = port1;
    // A frame with no origin can be addressed only as "*".
    this.#frame.contentWindow?.postMessage(code, "*", [port2]);
  }

  #send(request: object): Promise<unknown> {
    const { signal } = this.#closing;
    const port = this.#port as MessagePort;
    const sent = new AbortController();
    let timer: ReturnType<typeof setTimeout>;
    const waitFor = (ms: number, otherwise: () => Error): void => {
      clearTimeout(timer);
      timer = setTimeout(() => this.close(otherwise()), ms);
    };
    return new Promise((resolve, reject) => {
      signal.throwIfAborted();
      signal.addEventListener("abort", () => reject(signal.reason), { signal: sent.signal });
      port.onmessage = ({ data }: MessageEvent<WorkerMessage>) => {
        if ("withinMs" in data)
          waitFor(data.withinMs + GRACE_MS, () =>
            data.inGame ? new GameFault(GAME_STUCK) : new Error(STUCK),
          );
        else if ("result" in data) resolve(data.result);
        else if (data.inGame) this.close(new GameFault(data.failure));
        else this.close(new Error(`The run ended early: ${data.failure}`));
      };
      waitFor(PREPARING_MS, () => new Error(NOT_STARTED));
      port.postMessage(request);
    }).finally(() => {
      clearTimeout(timer);
      sent.abort();
    });
  }
}

const spares = new Map<Language, Sandbox>();

/** Gets a sandbox ready for the next run, so that the run need not wait for one. */
export function spareSandbox(language: Language): Sandbox {
  const kept = spares.get(language);
  const spare = kept?.isOpen ? kept : new Sandbox(language);
  spares.set(language, spare);
  return spare;
}

/** A sandbox for one run. Give it back with {@link releaseSandbox}. */
export function takeSandbox(language: Language): Sandbox {
  const sandbox = spareSandbox(language);
  spares.delete(language);
  return sandbox;
}

/** Python gets quicker as the browser compiles it, so its sandbox stays. TypeScript's goes, with any timers that the bot has left. */
export function releaseSandbox(language: Language, sandbox: Sandbox): void {
  if (language === "python" && sandbox.isOpen && !spares.get(language)?.isOpen) spares.set(language, sandbox);
  else sandbox.close();
  spareSandbox(language);
}
