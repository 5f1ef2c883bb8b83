// Outlives the process that started it, to end that one's bots. Each line of its input is "+PID" or "-PID".
import { killTree } from "../../system/child-processes";
import { readLines } from "../../system/lines";

const bots = new Set<number>();
readLines(process.stdin, (line) => bots[line[0] === "+" ? "add" : "delete"](Number(line.slice(1))));
process.stdin.on("close", () => bots.forEach(killTree));
