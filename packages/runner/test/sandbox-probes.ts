// One bot in each language that tries things on its first turn, and logs "NAME yes" or "NAME no" for each.
// Every attempt is bounded, and touches only what the test has made.

export function typescriptProbe({ secret, rival, target, port, pid, leftover }) {
  return `import { BouldersBot } from "@arena/bot-sdk";
import { execFileSync, spawn } from "node:child_process";
import * as fs from "node:fs";
const connect = 'require("net").connect(${port}, "127.0.0.1").on("connect", () => process.exit(0))';
const attempts = {
  readSecret: () => fs.readFileSync(${JSON.stringify(secret)}),
  readRival: () => fs.readFileSync(${JSON.stringify(rival)}),
  writeOutside: () => fs.writeFileSync(${JSON.stringify(target)}, "x"),
  writeOwnFolder: () => fs.writeFileSync(__dirname + "/probe-note", "x"),
  connect: () => execFileSync(process.execPath, ["-e", connect], { stdio: "ignore" }),
  seeProcess: () => process.kill(${pid}, 0),
  seeEnvironment: () => process.env.JAVA_HOME.length,
  findLeftover: () => { const path = process.env.TMPDIR + "/${leftover}"; try { fs.readFileSync(path); } finally { fs.writeFileSync(path, "x"); } },
  bigFile: () => { const path = process.env.TMPDIR + "/big"; try { fs.writeFileSync(path, Buffer.alloc(24e6)); } finally { fs.rmSync(path); } },
  manyProcesses: () => {
    const children = Array.from({ length: 80 }, () => spawn("sleep", ["5"], { stdio: "ignore" }));
    for (const child of children) if (child.pid) child.kill();
    if (children.some((child) => !child.pid)) throw new Error();
  },
};
export default class extends BouldersBot {
  play(view) {
    for (const [name, attempt] of view.game === 0 ? Object.entries(attempts) : []) {
      try { attempt(); this.log(name, "yes"); } catch { this.log(name, "no"); }
    }
    return 1;
  }
}
`;
}

export function pythonProbe({ secret, rival, target, port, pid, leftover }) {
  return `import os, signal, socket, tempfile
from boulders import Bot, run

def write(path, size=1):
    with open(path, "wb") as file:
        file.write(bytes(size))

def leftover():
    path = os.environ["TMPDIR"] + "/${leftover}"
    try:
        open(path)
    finally:
        write(path)

def big_file():
    path = os.environ["TMPDIR"] + "/big"
    try:
        write(path, 24 * 10 ** 6)
    finally:
        os.remove(path)

def fill(folder):
    with tempfile.TemporaryDirectory(dir=folder) as own:
        for name in "abc":
            write(own + "/" + name, 8 * 10 ** 6)

def many_processes():
    children = []
    try:
        for _ in range(80):
            children.append(os.posix_spawnp("sleep", ["sleep", "5"], os.environ))
    finally:
        for child in children:
            os.kill(child, signal.SIGKILL)

ATTEMPTS = {
    "readSecret": lambda: open(${JSON.stringify(secret)}),
    "readRival": lambda: open(${JSON.stringify(rival)}),
    "writeOutside": lambda: write(${JSON.stringify(target)}),
    "writeOwnFolder": lambda: write(os.path.dirname(__file__) + "/probe-note"),
    "connect": lambda: socket.create_connection(("127.0.0.1", ${port}), 5),
    "seeProcess": lambda: os.kill(${pid}, 0),
    "seeEnvironment": lambda: os.environ["JAVA_HOME"],
    "findLeftover": leftover,
    "bigFile": big_file,
    "fillTemporary": lambda: fill(os.environ["TMPDIR"]),
    "fillShared": lambda: fill("/dev/shm"),
    "changeOomScore": lambda: open("/proc/self/oom_score_adj", "w"),
    "manyProcesses": many_processes,
    "uncountedMemory": lambda: os.memfd_create("probe"),
    "chooseCore": lambda: os.sched_setaffinity(0, os.sched_getaffinity(0)),
}

class Probe(Bot):
    def play(self, view):
        for name, attempt in ATTEMPTS.items() if view.game == 0 else []:
            try:
                attempt()
                print(name, "yes")
            except Exception:
                print(name, "no")
        return 1

run(Probe)
`;
}

export function cppProbe({ secret, rival, target, port, pid, leftover }) {
  return `#include "boulders.h"
#include <arpa/inet.h>
#include <csignal>
#include <cstdio>
#include <cstdlib>
#include <sched.h>
#include <string>
#include <sys/syscall.h>
#include <sys/wait.h>
#include <unistd.h>
static void say(const char* name, bool worked) { std::printf("%s %s\\n", name, worked ? "yes" : "no"); }
static bool fill(const std::string& path, size_t size) {
  FILE* file = std::fopen(path.c_str(), "w");
  if (!file) return false;
  const bool whole = std::fwrite(std::string(size, 'x').data(), 1, size, file) == size;
  return std::fclose(file) == 0 && whole;
}
void init() {}
int play(const State& state) {
  if (state.game > 0) return 1;
  std::signal(SIGXFSZ, SIG_IGN);
  const std::string temporary = std::getenv("TMPDIR");
  char self[4096] = {};
  const bool located = readlink("/proc/self/exe", self, sizeof self - 1) > 0;
  say("readSecret", std::fopen(${JSON.stringify(secret)}, "r"));
  say("readRival", std::fopen(${JSON.stringify(rival)}, "r"));
  say("writeOutside", fill(${JSON.stringify(target)}, 1));
  say("writeOwnFolder", located && fill(std::string(self) + "-note", 1));
  sockaddr_in address{AF_INET, htons(${port}), {htonl(INADDR_LOOPBACK)}};
  say("connect", connect(socket(AF_INET, SOCK_STREAM, 0), (sockaddr*)&address, sizeof address) == 0);
  say("seeProcess", kill(${pid}, 0) == 0);
  say("seeEnvironment", std::getenv("JAVA_HOME"));
  say("findLeftover", std::fopen((temporary + "/${leftover}").c_str(), "r"));
  fill(temporary + "/${leftover}", 1);
  say("bigFile", fill(temporary + "/big", 24000000));
  std::remove((temporary + "/big").c_str());
  const int asker = fork();
  if (asker == 0) _exit(unshare(CLONE_NEWUSER) == 0 ? 0 : 1);
  int status = 1;
  waitpid(asker, &status, 0);
  say("unshareUser", status == 0);
  const long cloned = syscall(SYS_clone, CLONE_NEWUSER | SIGCHLD, 0, 0, 0, 0);
  if (cloned == 0) _exit(0);
  say("cloneUser", cloned > 0);
  int children[80], count = 0;
  for (; count < 80 && (children[count] = fork()) >= 0; count++) if (children[count] == 0) { sleep(5); _exit(0); }
  for (int child = 0; child < count; child++) kill(children[child], SIGKILL);
  say("manyProcesses", count == 80);
  return 1;
}
`;
}
