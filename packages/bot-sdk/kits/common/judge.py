#!/usr/bin/env python3
"""Plays a match between two bots.

Usage: python3 judge.py BOT BOT [REPLAY] [FLAGS]

    python3 judge.py ./bot ./bot2 ./replay.json
    python3 judge.py bot.py champion --seed 7

A BOT is a program, a source file (.cpp, .py, .java, .rs) or a house bot such as random or champion.
To watch the match, open viewer.html in a browser and drop the REPLAY file on it.

    --game GAME            the game, if the bots and this folder leave it open
    --seed TEXT            play the same match again
    --set KEY=VALUE        change a setting of the game
    --time BANK+INCREMENT  the clock in seconds, or none
    --log                  print what the bots printed
    --json                 print the result as JSON

The rules are in arena.cjs, beside this file, which needs Node.js 20 or later.
`node arena.cjs --help` shows what else it can do.
"""

from __future__ import annotations

import os
import re
import shutil
import signal
import subprocess
import sys
from pathlib import Path
from typing import NoReturn

GAMES: list[str] = []  # The built-in games, listed when the kits are built.
SWITCHES = ("--json", "--log")
OLDEST_NODE = 20
HERE = Path(__file__).resolve().parent
USAGE = "Usage: python3 judge.py BOT BOT [REPLAY] [FLAGS], as in: python3 judge.py ./bot random ./replay.json"


def refuse(message: str) -> NoReturn:
    print(f"judge.py: {message}", file=sys.stderr)
    sys.exit(2)


def split_arguments(arguments: list[str]) -> tuple[list[str], list[str], str | None]:
    """Returns the bots and the replay, the flags to pass on, and the value of --game."""
    words: list[str] = []
    flags: list[str] = []
    game = None
    rest = list(arguments)
    while rest:
        argument = rest.pop(0)
        if not argument.startswith("-"):
            words.append(argument)
            continue
        takes_value = "=" not in argument and argument not in SWITCHES and rest and rest[0][:2] != "--"
        flag = [argument, rest.pop(0)] if takes_value else [argument]
        name, _, value = "=".join(flag).partition("=")
        if name == "--game":
            game = value
        else:
            flags += flag
    return words, flags, game


def games_of(bot: str) -> list[str]:
    """The games that a bot's file shows it to play, by a kit's marker or by what its source uses."""
    unnamed = bot.partition("=")[2]
    names = [name for spec in (bot, unnamed) for name in (spec, spec.rpartition("@")[0]) if name]
    path = next((name + end for name in names for end in ("", ".exe") if os.path.isfile(name + end)), None)
    try:
        content = Path(path).read_bytes() if path else b""
    except OSError:
        return []  # The runner will say what is wrong with it.
    marked = [game for game in GAMES if f"arena-kit:{game}\0".encode() in content]
    # Without its zero bytes, a UTF-16 source reads as ASCII.
    source = content[:200_000].replace(b"\0", b"").decode("latin-1")
    uses = r"include\s*[\"<]{0}\.h|\b(import|from|mod)\s+{0}\b|extends\s+{0}bot\b"
    return marked or [game for game in GAMES if re.search(uses.format(game), source, re.IGNORECASE)]


def find_game(bots: list[str]) -> str:
    beside = {path.name.lower() for path in HERE.iterdir()}
    kits = [game for game in GAMES if any(game + end in beside for end in (".h", ".py", ".rs", "bot.java"))]
    for games in (*map(games_of, bots), kits):
        if len(games) == 1:
            return games[0]
    refuse(f"cannot tell which game these bots play. Add {' or '.join(f'--game {game}' for game in GAMES)}.")


def find_node() -> str:
    advice = f"Install Node.js {OLDEST_NODE} or later from https://nodejs.org, then try again."
    node = shutil.which("node") or shutil.which("nodejs")
    if node is None:
        refuse(f"the judge runs on Node.js, and there is no `node` on the PATH. {advice}")
    try:
        version = subprocess.run([node, "--version"], capture_output=True, text=True).stdout.strip()
    except OSError as error:
        refuse(f"cannot run {node}: {error.strerror}. {advice}")
    major = re.match(r"v(\d+)\.", version)
    if major is None or int(major[1]) < OLDEST_NODE:
        refuse(f"{node} is {version or 'of an unknown version'}, which cannot run the judge. {advice}")
    return node


def hand_over(command: list[str]) -> NoReturn:
    """Lets the runner take this process's place, so that it gets Ctrl-C and gives the exit status."""
    if os.name == "posix":
        os.execv(command[0], command)
    # Windows cannot replace a process, but it sends Ctrl-C to the runner too, which then stops its bots.
    signal.signal(signal.SIGINT, lambda *_: None)
    sys.exit(subprocess.call(command))


def main(arguments: list[str]) -> None:
    if "--help" in arguments or "-h" in arguments:
        print(__doc__.strip())
        return
    words, flags, game = split_arguments(arguments)
    if len(words) not in (2, 3):
        refuse(f"expected two bots and perhaps a replay file, got {' '.join(words) or 'none'}.\n{USAGE}")
    bots = words[:2]
    for replay in words[2:]:
        # A third bot, named by mistake, must not be written over.
        if os.path.isfile(replay) and not replay.lower().endswith(".json"):
            refuse(f"the replay would overwrite {replay}. Give it a name that ends in .json.\n{USAGE}")
        flags = ["--replay", replay, *flags]
    runner = HERE / "arena.cjs"
    if not runner.is_file():
        refuse(f"{runner} is missing. Copy the whole folder that `arena new` wrote, with arena.cjs in it.")
    hand_over([find_node(), str(runner), "match", game or find_game(bots), *bots, *flags])


if __name__ == "__main__":
    try:
        main(sys.argv[1:])
    except KeyboardInterrupt:
        sys.exit(130)
