// Loaded before the command, to report the main process's peak memory in kilobytes.
process.on("exit", () => require("node:fs").writeSync(2, `\npeak ${process.resourceUsage().maxRSS}\n`));
