import { join } from "node:path";
import { writeStaged } from "../../system/staging";
import type { BuildContext } from "../driver";

/** Python imports a module of this name at start-up, so the bot is still the main program. It leaves no other trace. */
const SITE_CUSTOMIZE = `"""Reports to Arena each path that this bot reads or looks for, apart from Python's own."""
import os
import sys
from stat import S_ISREG
from _json import encode_basestring_ascii as as_json  # json itself is slow to import.

REPORT = os.environ["ARENA_READS"]
STANDARD = os.path.dirname(os.__file__)
READERS = {"open", "os.listdir", "os.scandir", "sqlite3.connect", "ctypes.dlopen"}
STARTERS = {"subprocess.Popen", "os.system", "os.exec", "os.spawn", "os.posix_spawn"}
with open(REPORT, encoding="ascii") as earlier:
    reported = set(earlier)


def report(line: str) -> None:
    if line not in reported:
        reported.add(line)
        with open(REPORT, "a", encoding="ascii") as file:
            file.write(line)


def note(path: object) -> None:
    try:
        name = os.path.abspath(os.fsdecode(path))
        folder, base = os.path.split(name)
        if os.path.basename(folder) == "__pycache__":
            name = os.path.join(os.path.dirname(folder), base.split(".")[0] + ".py")
        if not name.startswith(STANDARD) or "-packages" in name:
            report(as_json(name) + "\\n")
    except (OSError, TypeError, ValueError):
        pass


def audit(event: str, args: tuple) -> None:
    if event == "open":
        if not args[2] & os.O_WRONLY:
            note(args[0])
    elif event in READERS:
        # An import lists folders too, but depends only on the names that it looks for.
        if "importlib" not in sys._getframe(1).f_code.co_filename:
            note("." if args[0] is None and event.startswith("os.") else args[0])
    elif event == "import":
        note(args[1])
    elif event in STARTERS:
        report("null\\n")


class Stat:
    """os.stat has no audit event. A class, unlike a function, does not become a method of pathlib's."""

    real = os.stat

    def __call__(self, path: object, **options: object) -> os.stat_result:
        try:
            found = self.real(path, **options)
        except FileNotFoundError:
            note(path)
            raise
        # Libraries look at many folders, whose names would then all count.
        if S_ISREG(found.st_mode):
            note(path)
        return found


class LastFinder:
    """Hears of an import that fails, which installing a package would mend."""

    @staticmethod
    def find_spec(name: str, path: object = None, target: object = None) -> None:
        for folder in path or sys.path:
            for ending in ("", ".py"):
                note(os.path.join(folder, name.rpartition(".")[2] + ending))


sys.path.remove(os.path.dirname(__file__))
this = sys.modules.pop(__name__)
try:
    import sitecustomize  # The system's own, which this one hides.
except ImportError:
    sys.modules[__name__] = this
os.stat = Stat()
sys.meta_path.append(LastFinder)
sys.addaudithook(audit)
`;

/** Writes the module that reports a bot's reads, and gives the folder to put on its PYTHONPATH. */
export async function writeReadsReporter({ sharedFolder }: BuildContext): Promise<string> {
  const folder = join(sharedFolder, "python");
  writeStaged(join(folder, "sitecustomize.py"), SITE_CUSTOMIZE);
  return folder;
}
