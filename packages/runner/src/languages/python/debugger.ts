/** pdb and a bot both want standard input. This keeps the terminal for pdb, and gives the bot the recording. */
export function debuggerScript(main: string, inputFile: string): string {
  return `import os, pdb, runpy, sys, traceback

BOT = ${JSON.stringify(main)}
INPUT = ${JSON.stringify(inputFile)}
keyboard, screen = open(os.dup(0)), open(os.dup(1), "w", buffering=1)
os.dup2(os.open(INPUT, os.O_RDONLY), 0)
os.dup2(os.open(os.devnull, os.O_WRONLY), 1)
sys.path[0] = os.path.dirname(BOT)
debugger = pdb.Pdb(stdin=keyboard, stdout=screen)
sys.breakpointhook = lambda: debugger.set_trace(sys._getframe(1))
try:
    runpy.run_path(BOT, run_name="__main__")
except Exception as error:
    traceback.print_exc(limit=-1, file=screen)
    debugger.reset()
    debugger.interaction(None, error.__traceback__)
`;
}
