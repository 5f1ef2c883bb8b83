// The names that each language, its library or the hand-written part of its kit keeps for itself.
import { reserving } from "../names";

export const PYTHON_KEYWORDS = reserving(`
  and as assert async await break class continue def del elif else except finally for from global if import
  in is lambda nonlocal not or pass raise return try while with yield`);

export const PYTHON_TYPES = reserving(`
  Any BaseException BinaryIO Callable Exception False IndexError Iterable Iterator Literal Mapping NoReturn None
  NotImplementedError OverflowError RLock Sequence SystemExit TracebackType True TypeError TypeVar Union
  ValueError`);

/** The standard library of Python 3.8 to 3.14. A kit of such a name would hide the module, or be hidden by it. */
export const PYTHON_MODULES = reserving(`
  abc aifc annotationlib antigravity argparse array ast asynchat asyncio asyncore atexit audioop base64 bdb
  binascii binhex bisect builtins bz2 calendar cgi cgitb chunk cmath cmd code codecs codeop collections
  colorsys compileall compression concurrent configparser contextlib contextvars copy copyreg crypt csv
  ctypes curses dataclasses datetime dbm decimal difflib dis distutils doctest email encodings ensurepip
  enum errno faulthandler fcntl filecmp fileinput fnmatch formatter fractions ftplib functools gc
  genericpath getopt getpass gettext glob graphlib grp gzip hashlib heapq hmac html http idlelib imaplib
  imghdr imp importlib inspect io ipaddress itertools json keyword lib2to3 linecache locale logging lzma
  mailbox mailcap marshal math mimetypes mmap modulefinder msilib msvcrt multiprocessing netrc nis nntplib
  nt ntpath nturl2path numbers opcode operator optparse os ossaudiodev parser pathlib pdb pickle
  pickletools pipes pkgutil platform plistlib poplib posix posixpath pprint profile pstats pty pwd
  py_compile pyclbr pydoc pydoc_data pyexpat queue quopri random re readline reprlib resource rlcompleter
  runpy sched secrets select selectors shelve shlex shutil signal site sitecustomize smtpd smtplib sndhdr
  socket socketserver spwd sqlite3 sre_compile sre_constants sre_parse ssl stat statistics string
  stringprep struct subprocess sunau symbol symtable sys sysconfig syslog tabnanny tarfile telnetlib
  tempfile termios test textwrap this threading time timeit tkinter token tokenize tomllib trace traceback
  tracemalloc tty turtle turtledemo types typing unicodedata unittest urllib usercustomize uu uuid venv
  warnings wave weakref webbrowser winreg winsound wsgiref xdrlib xml xmlrpc zipapp zipfile zipimport zlib
  zoneinfo`);

/** The keywords of C++ and of its GNU dialect, and the macros in lower case that its libraries define. */
export const CPP_KEYWORDS = reserving(`
  alignas alignof and and_eq asm auto bitand bitor bool break case catch char char8_t char16_t char32_t class
  co_await co_return co_yield compl concept const const_cast consteval constexpr constinit continue
  contract_assert decltype default delete do double dynamic_cast else enum explicit export extern false float
  for friend goto if inline int long mutable namespace new noexcept not not_eq nullptr operator or or_eq
  private protected public register reinterpret_cast requires return short signed sizeof static static_assert
  static_cast struct switch template this thread_local throw true try typedef typeid typename typeof union
  unsigned using virtual void volatile wchar_t while xor xor_eq
  environ errno i386 linux math_errhandling stderr stdin stdout unix`);

/** A bot's folder is searched for headers before the system's, so a kit of such a name would hide one. */
export const CPP_HEADERS = reserving(`
  alloca assert complex ctype direct endian errno fcntl features fenv float inttypes io libintl limits locale
  malloc math memory process pthread sched semaphore setjmp share signal stdalign stdarg stdbool stddef stdint
  stdio stdlib string strings syscall tgmath threads time uchar unistd wchar wctype windows xlocale`);

export const JAVA_KEYWORDS = reserving(`
  abstract assert boolean break byte case catch char class const continue default do double else enum extends
  false final finally float for goto if implements import instanceof int interface long native new null
  package private protected public return short static strictfp super switch synchronized this throw throws
  transient true try void volatile while`);

export const JAVA_TYPES = reserving(`
  ArenaKit ArenaMatch ArenaValues ArenaWire ArrayList Arrays Boolean Collections Double Exception HashMap
  HashSet Integer Long Math Objects Override SeededRandom System Thread`);

export const RUST_KEYWORDS = reserving(`
  abstract as async await become box break const continue crate do dyn else enum extern false final fn for gen
  if impl in let loop macro match mod move mut override priv pub ref return self Self static struct super trait
  true try type typeof unsafe unsized use virtual where while yield`);

export const RUST_TYPES = reserving(`
  Box Clone Copy Default Display Err Fields From Into Iterator MatchResult None Ok Option Self Sized Some
  ToString Vec Wire`);

/** The crates that every program has, and the files that mean something to Cargo. */
export const RUST_MODULES = reserving("alloc build core lib std test");
