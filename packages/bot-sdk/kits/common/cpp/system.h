// ---- The operating system ---------------------------------------------------------------------------------

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#include <fcntl.h>

namespace {
namespace os {

#ifdef _WIN32
bool is_terminal(int file) { return _isatty(file) != 0; }
int copy(int file) { return _dup(file); }
void replace(int file, int source) { _dup2(source, file); }
void close(int file) { _close(file); }
bool make_pipe(int ends[2]) { return _pipe(ends, 512, _O_BINARY) == 0; }
long read_once(int file, char* into, std::size_t size) {
  return _read(file, into, static_cast<unsigned>(size));
}
long write_once(int file, const char* text, std::size_t size) {
  return _write(file, text, static_cast<unsigned>(size));
}
#else
bool is_terminal(int file) { return isatty(file) != 0; }
int copy(int file) { return fcntl(file, F_DUPFD_CLOEXEC, 3); }
void replace(int file, int source) { dup2(source, file); }
void close(int file) { ::close(file); }
bool make_pipe(int ends[2]) { return pipe(ends) == 0; }
long read_once(int file, char* into, std::size_t size) { return read(file, into, size); }
long write_once(int file, const char* text, std::size_t size) { return write(file, text, size); }
#endif

// Returns 0 at the end of the input.
std::size_t read_some(int file, char* into, std::size_t size) {
  for (;;) {
    const long count = read_once(file, into, size);
    if (count >= 0) return static_cast<std::size_t>(count);
    if (errno != EINTR) return 0;
  }
}

void write_all(int file, const char* text, std::size_t size) {
  while (size > 0) {
    const long count = write_once(file, text, size);
    if (count < 0 && errno == EINTR) continue;
    if (count <= 0) return;
    text += count;
    size -= static_cast<std::size_t>(count);
  }
}

// Makes reading `file` give end of input. A closed pipe does that where a sandbox has no null device.
void make_empty(int file) {
  int ends[2];
  if (!make_pipe(ends)) return;
  replace(file, ends[0]);
  close(ends[0]);
  close(ends[1]);
}

}  // namespace os
}  // namespace
