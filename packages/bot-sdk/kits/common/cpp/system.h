// ---- The operating system ---------------------------------------------------------------------------------

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif
#include <fcntl.h>
#ifdef __wasi__
#include <sys/uio.h>
#include <wasi/api.h>
#endif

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
#elif defined(__wasi__)
// WASI cannot copy a descriptor. So the kit makes WASI's own calls, and log.h replaces those of the C library.
bool is_terminal(int) { return false; }
int copy(int file) { return file; }
void replace(int, int) {}
void close(int) {}
bool make_pipe(int[2]) { return false; }
long count_or_fail(__wasi_errno_t error, std::size_t count) {
  if (error == 0) return static_cast<long>(count);
  errno = error;
  return -1;
}
long read_once(int file, char* into, std::size_t size) {
  const __wasi_iovec_t piece = {reinterpret_cast<std::uint8_t*>(into), size};
  const __wasi_errno_t error = __wasi_fd_read(file, &piece, 1, &size);
  return count_or_fail(error, size);
}
long write_once(int file, const char* text, std::size_t size) {
  const __wasi_ciovec_t piece = {reinterpret_cast<const std::uint8_t*>(text), size};
  const __wasi_errno_t error = __wasi_fd_write(file, &piece, 1, &size);
  return count_or_fail(error, size);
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
