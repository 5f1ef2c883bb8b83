const controller = new AbortController();

/** Aborted by Ctrl-C, or by a polite request to end. */
export const interrupted: AbortSignal = controller.signal;

/** Whatever happens while winding down, the process ends this soon. Bots end with it. */
const LAST_RESORT_MS = 900;

export function listenForInterrupts(): void {
  for (const signal of ["SIGINT", "SIGTERM", "SIGHUP"]) {
    process.on(signal, () => {
      controller.abort();
      setTimeout(() => process.exit(process.exitCode ?? 130), LAST_RESORT_MS).unref();
    });
  }
}
