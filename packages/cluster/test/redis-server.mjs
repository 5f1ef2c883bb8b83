// A real server on a free loopback port, for the tests and the benchmark. It keeps nothing on disk.
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createServer } from "node:net";
import { tmpdir } from "node:os";

export async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address();
  await once(server.close(), "close");
  return port;
}

/** `settings` are further words for its command line. With `tls`, the port speaks only TLS. */
export async function startRedis(program, { settings = [], tls = false } = {}) {
  const port = await freePort();
  const ports = tls ? ["--port", "0", "--tls-port", `${port}`] : ["--port", `${port}`];
  const words = [...ports, "--bind", "127.0.0.1", "--save", "", "--dir", tmpdir(), ...settings];
  let child;
  const server = {
    port,
    url: `${tls ? "rediss" : "redis"}://127.0.0.1:${port}`,
    get pid() {
      return child.pid;
    },
    start: () =>
      new Promise((resolve, reject) => {
        let log = "";
        child = spawn(program, words, { stdio: ["ignore", "pipe", "pipe"] });
        child.on("error", reject).on("close", () => reject(new Error(`${program} ended:\n${log}`)));
        for (const stream of [child.stdout, child.stderr]) {
          stream.on("data", (text) => {
            log += text;
            if (/ready to accept connections/i.test(log)) resolve();
          });
        }
      }),
    async kill() {
      if (child.kill("SIGKILL")) await once(child, "close");
    },
  };
  await server.start();
  return server;
}
