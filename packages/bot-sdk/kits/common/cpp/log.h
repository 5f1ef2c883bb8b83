// ---- The log ----------------------------------------------------------------------------------------------
//
// Nothing that the bot prints is buffered, so a crash or a kill loses none of it. "@turn N" has to come
// first. Where the C library lets us watch stdout and stderr, it is written only when the bot prints, and a
// quiet turn costs one read and one write. Elsewhere, or with -DARENA_PORTABLE_LOG, it is written every turn.

#if !defined(ARENA_PORTABLE_LOG) && (defined(__GLIBC__) || defined(__APPLE__))
#define ARENA_WATCHES_STDIO 1
#else
#define ARENA_WATCHES_STDIO 0
#endif

namespace {
namespace bot_log {

// The bot's global initialisers may run before this file's, so these are all constants at first.
int log_file = 2;
int current_turn = -1;
bool turn_is_stated = true;
bool line_is_open = false;

void write_line(const char* text) {
  const std::string line = std::string(line_is_open ? "\n" : "") + text + "\n";
  line_is_open = false;
  os::write_all(log_file, line.data(), line.size());
}

void state_turn() {
  if (turn_is_stated) return;
  turn_is_stated = true;
  char line[48];
  std::snprintf(line, sizeof line, "@turn %d", current_turn);
  write_line(line);
}

void begin_turn(int turn) {
  current_turn = turn;
  turn_is_stated = false;
#if !ARENA_WATCHES_STDIO && !defined(__wasi__)
  state_turn();
#endif
}

// `file` is 1 or 2. Both lead to the log, unless the bot has sent one elsewhere with freopen.
void print(int file, const char* text, std::size_t size) {
  if (size == 0) return;
  state_turn();
  line_is_open = text[size - 1] != '\n';
#ifdef __wasi__
  file = log_file;
#endif
  os::write_all(file, text, size);
}

class StreamBuffer : public std::streambuf {
 public:
  explicit StreamBuffer(int file) : file_(file) {}

 protected:
  std::streamsize xsputn(const char* text, std::streamsize size) override {
    print(file_, text, static_cast<std::size_t>(size));
    return size;
  }

  int_type overflow(int_type code) override {
    const char letter = traits_type::to_char_type(code);
    if (code != traits_type::eof()) print(file_, &letter, 1);
    return traits_type::not_eof(code);
  }

 private:
  int file_;
};

#if ARENA_WATCHES_STDIO
template <class Count, class Size>
Count print_from_stdio(void* file, const char* text, Size size) {
  print(*static_cast<int*>(file), text, static_cast<std::size_t>(size));
  return static_cast<Count>(size);
}

std::FILE* watched(std::FILE* original, int file) {
  static int files[] = {0, 1, 2};
#ifdef __APPLE__
  std::FILE* stream = funopen(&files[file], nullptr, print_from_stdio<int, int>, nullptr, nullptr);
  if (!stream) return original;
#else
  const cookie_io_functions_t hooks = {nullptr, print_from_stdio<ssize_t, std::size_t>, nullptr, nullptr};
  std::FILE* stream = fopencookie(&files[file], "w", hooks);
  if (!stream) return original;
  // Without these, glibc's fileno fails on such a stream and its freopen crashes.
  stream->_fileno = file;
  stream->_wide_data = nullptr;
#endif
  std::setvbuf(stream, nullptr, _IONBF, 0);
  return stream;
}
#endif

// Sends standard output, by whatever road, to the log.
void capture_printing() {
  log_file = os::copy(2);
  os::replace(1, 2);
  std::setvbuf(stdout, nullptr, _IONBF, 0);
  std::setvbuf(stderr, nullptr, _IONBF, 0);

  static std::ios_base::Init streams_exist;
  // Only the first such call does anything, so the bot's own cannot undo the lines below.
  std::ios_base::sync_with_stdio(false);
  // Never freed, since the bot's destructors may print.
  std::cout.rdbuf(new StreamBuffer(1));
  std::cerr.rdbuf(new StreamBuffer(2));
  std::clog.rdbuf(std::cerr.rdbuf());
  std::wcout.setf(std::ios_base::unitbuf);
#if ARENA_WATCHES_STDIO
  stdout = watched(stdout, 1);
  stderr = watched(stderr, 2);
#endif
}

}  // namespace bot_log
}  // namespace

#ifdef __wasi__
// All that the bot reads and writes passes through these four, which take the place of the C library's.
extern "C" ssize_t read(int file, void* into, std::size_t size) {
  return file == 0 ? 0 : os::read_once(file, static_cast<char*>(into), size);
}

extern "C" ssize_t write(int file, const void* text, std::size_t size) {
  if (file != 1 && file != 2) return os::write_once(file, static_cast<const char*>(text), size);
  bot_log::print(file, static_cast<const char*>(text), size);
  return static_cast<ssize_t>(size);
}

// These may do less than is asked, so one piece is enough.
extern "C" ssize_t readv(int file, const iovec* pieces, int count) {
  while (count > 0 && pieces->iov_len == 0) pieces++, count--;
  return count > 0 ? read(file, pieces->iov_base, pieces->iov_len) : 0;
}

extern "C" ssize_t writev(int file, const iovec* pieces, int count) {
  while (count > 0 && pieces->iov_len == 0) pieces++, count--;
  return count > 0 ? write(file, pieces->iov_base, pieces->iov_len) : 0;
}
#endif
