// Starts the program in place of the C library's own _start, so that an exception that nothing catches is named.
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <new>

extern "C" {
void __wasi_init_tp();
void __wasm_call_ctors();
int __main_void();
[[gnu::weak]] void arena_kit_get_ready();
[[gnu::weak]] bool arena_kit_answer_line();
char* __cxa_demangle(const char* name, char* buffer, std::size_t* size, int* status);
}

namespace {

// It prints what GCC's library does, which is what the runner reads the cause of a crash from.
void arena_name_exception() {
  if (being_handled.empty()) std::abort();
  const char* const symbol = being_handled.back()->type->name();
  const char* const name = __cxa_demangle(symbol, nullptr, nullptr, nullptr);
  std::fprintf(stderr, "terminate called after throwing an instance of '%s'\n", name ? name : symbol);
  try {
    throw;
  } catch (const std::exception& error) {
    std::fprintf(stderr, "  what():  %s\n", error.what());
  } catch (...) {
  }
  std::abort();
}

template <class Work>
void run(Work work) {
  try {
    work();
  } catch (...) {
    std::terminate();
  }
}

void construct_globals() {
  __wasi_init_tp();
  std::set_terminate(arena_name_exception);
  std::set_new_handler([] { throw std::bad_alloc(); });
  run(__wasm_call_ctors);
}

}  // namespace

extern "C" [[clang::export_name("_start")]] void _start() {
  construct_globals();
  run([] { std::exit(__main_void()); });
}

// A bot on a kit can instead be played with these two, which never wait for input.
extern "C" [[clang::export_name("arena_begin")]] void arena_begin() {
  construct_globals();
  run([] { arena_kit_get_ready(); });
}

extern "C" [[clang::export_name("arena_answer")]] void arena_answer() {
  run([] {
    if (!arena_kit_answer_line()) std::exit(0);
  });
}
