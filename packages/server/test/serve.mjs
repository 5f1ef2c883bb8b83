// A contest as a process of its own. Usage: node serve.mjs GAME OPTIONS_AS_JSON
import { boulders, toonsplat } from "@arena/bots";
import { serveContest } from "@arena/server";

const [name, options] = process.argv.slice(2);
const game = { boulders, toonsplat }[name];
const { localUrl, dir, close } = await serveContest({ game, ...JSON.parse(options) });
console.log(JSON.stringify({ localUrl, dir, pid: process.pid }));
// Its input ends when whoever started it does.
process.stdin.on("end", close).resume();
