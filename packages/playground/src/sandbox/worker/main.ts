// The entry of runner.js: the worker, inside the sandbox's frame, in which the user's bot runs.
import { formatReplay } from "@arena/game";
import { describeThrown } from "@arena/support/text";
import type { DraftInSeat, SandboxRequests, WorkerMessage } from "../messages";
import { type DraftHost, type GuardedDraft, guardDraft } from "./hosts";
import { loadPythonHost } from "./python-host";
import { SteppedMatch } from "./stepped-match";
import { typescriptHost } from "./typescript-host";
import { playWholeMatch } from "./whole-match";

function createRequests(report: (report: WorkerMessage) => void): SandboxRequests {
  let pythonHost: (guarded: GuardedDraft, code: string) => Promise<DraftHost>;
  let stepped: SteppedMatch;
  const seatDraft = async (seating: DraftInSeat): Promise<[GuardedDraft, DraftHost]> => {
    const guarded = guardDraft(seating, (withinMs) => report({ withinMs }));
    const { program } = seating;
    return [
      guarded,
      program.language === "python"
        ? await pythonHost(guarded, program.code)
        : typescriptHost(guarded, program.code, program.map),
    ];
  };
  return {
    async loadPython(kits) {
      pythonHost = await loadPythonHost(kits);
    },
    async playMatch(seating, opponent) {
      const { replay, line } = playWholeMatch(...(await seatDraft(seating)), opponent);
      return { replay: formatReplay(replay), line };
    },
    async join(seating, match) {
      stepped = new SteppedMatch(...(await seatDraft(seating)), match);
      return stepped.opening;
    },
    act: (match) => stepped.act(match),
    written() {
      const { log, drawings } = stepped.guarded.guard.book.close();
      return { log, drawings };
    },
  };
}

self.onmessage = ({ ports: [port] }) => {
  // The page listens only to this port. A bot could otherwise bury the frame in messages.
  Object.assign(globalThis, { onmessage: null, postMessage: undefined });
  const report: (report: WorkerMessage) => void = port.postMessage.bind(port);
  const requests = createRequests(report);
  port.onmessage = async ({ data: { name, values } }) => {
    try {
      report({ result: await Reflect.apply(requests[name as keyof SandboxRequests], requests, values) });
    } catch (thrown) {
      report({ failure: describeThrown(thrown) });
    }
  };
};
