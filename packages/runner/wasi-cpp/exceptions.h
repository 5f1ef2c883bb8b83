// Exceptions. The compiler can write WebAssembly's throw and catch, but its libraries were built without them. These are
// the functions that its code calls, as the Itanium C++ ABI and WebAssembly's tool conventions name them.
#include <cstdarg>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <exception>
#include <ios>
#include <new>
#include <stdexcept>
#include <string_view>
#include <typeinfo>
#include <vector>

asm(".globl __cpp_exception\n.tagtype __cpp_exception i32\n__cpp_exception:\n");

namespace {

using Destructor = void* (*)(void*);

// Lies just before each thrown object.
struct alignas(16) Thrown {
  const std::type_info* type;
  Destructor destroy;
  // One for being in flight, and one for each handler and exception_ptr that holds it.
  int holders;
  // The object as the type that its handler asked for.
  void* as_caught;

  void* object() { return this + 1; }
  static Thrown* of(void* object) { return static_cast<Thrown*>(object) - 1; }
};

// How libc++abi lays out every type_info.
struct Catchable : std::type_info {
  virtual void unused_1() const = 0;
  virtual void unused_2() const = 0;
  virtual bool can_catch(const std::type_info* thrown, void*& object) const = 0;
};

// Those whose handlers are running, innermost last.
[[clang::no_destroy]] constinit std::vector<Thrown*> being_handled;
int in_flight = 0;

[[noreturn]] void launch(Thrown* thrown) {
  thrown->holders++;
  in_flight++;
  __builtin_wasm_throw(0, thrown);
}

std::uint32_t read_unsigned(const std::uint8_t*& at) {
  std::uint32_t number = 0;
  for (int shift = 0;; shift += 7) {
    number |= (*at & 127u) << shift;
    if (*at++ < 128) return number;
  }
}

std::int32_t read_signed(const std::uint8_t*& at) {
  const std::uint8_t* const start = at;
  const std::uint32_t number = read_unsigned(at);
  const int spare_bits = 32 - 7 * (at - start);
  return spare_bits > 0 ? static_cast<std::int32_t>(number << spare_bits) >> spare_bits : number;
}

// The number of the catch clause that takes an exception, or 0. `at` is the function's table of handlers.
int choose_handler(const std::uint8_t* at, int try_block, Thrown* thrown) {
  constexpr std::uint8_t OMITTED = 255;
  at++;
  const std::uint32_t to_types = *at++ == OMITTED ? 0 : read_unsigned(at);
  const auto types_end = reinterpret_cast<const Catchable* const*>(at + to_types);
  at++;
  const std::uint32_t to_clauses = read_unsigned(at);
  const std::uint8_t* const clauses = at + to_clauses;

  // Each try block has its own number, and then where its clauses start, counted from 1.
  for (int skipped = 0; skipped < 2 * try_block + 1; skipped++) read_unsigned(at);
  const std::uint32_t first = read_unsigned(at);
  if (first == 0) return 0;
  for (at = clauses + first - 1;;) {
    const int clause = read_signed(at);
    if (clause > 0) {
      const Catchable* const wanted = types_end[-clause];
      thrown->as_caught = thrown->object();
      if (!wanted || wanted->can_catch(thrown->type, thrown->as_caught)) return clause;
    }
    const std::uint8_t* const link = at;
    const int to_next = read_signed(at);
    if (to_next == 0) return 0;
    at = link + to_next;
  }
}

}  // namespace

extern "C" {

// Compiled code fills in the first two before it calls _Unwind_CallPersonality, and then reads the third.
struct LandingPad {
  int try_block;
  const std::uint8_t* table;
  int handler;
} __wasm_lpad_context;

int _Unwind_CallPersonality(Thrown* thrown) {
  LandingPad& pad = __wasm_lpad_context;
  pad.handler = choose_handler(pad.table, pad.try_block, thrown);
  return 0;
}

void* __cxa_allocate_exception(std::size_t size) noexcept {
  void* const memory = std::malloc(sizeof(Thrown) + size);
  if (memory) return (new (memory) Thrown{})->object();
  std::fputs("There is no room for an exception: out of memory.\n", stderr);
  std::abort();
}

void __cxa_free_exception(void* object) noexcept { std::free(Thrown::of(object)); }

__cxxabiv1::__cxa_exception* __cxa_init_primary_exception(void* object, std::type_info* type,
                                                          Destructor destroy) noexcept {
  Thrown* const thrown = Thrown::of(object);
  thrown->type = type;
  thrown->destroy = destroy;
  return reinterpret_cast<__cxxabiv1::__cxa_exception*>(thrown);
}

void __cxa_increment_exception_refcount(void* object) noexcept {
  if (object) Thrown::of(object)->holders++;
}

void __cxa_decrement_exception_refcount(void* object) noexcept {
  if (!object || --Thrown::of(object)->holders > 0) return;
  if (const Destructor destroy = Thrown::of(object)->destroy) destroy(object);
  __cxa_free_exception(object);
}

void __cxa_throw(void* object, std::type_info* type, Destructor destroy) {
  __cxa_init_primary_exception(object, type, destroy);
  launch(Thrown::of(object));
}

void* __cxa_get_exception_ptr(void* thrown) noexcept { return static_cast<Thrown*>(thrown)->as_caught; }

void* __cxa_begin_catch(void* caught) noexcept {
  Thrown* const thrown = static_cast<Thrown*>(caught);
  in_flight--;
  being_handled.push_back(thrown);
  return thrown->as_caught;
}

void __cxa_end_catch() {
  Thrown* const thrown = being_handled.back();
  being_handled.pop_back();
  __cxa_decrement_exception_refcount(thrown->object());
}

void __cxa_rethrow() {
  if (being_handled.empty()) std::terminate();
  launch(being_handled.back());
}

void* __cxa_current_primary_exception() noexcept {
  if (being_handled.empty()) return nullptr;
  being_handled.back()->holders++;
  return being_handled.back()->object();
}

void __cxa_rethrow_primary_exception(void* object) {
  if (object) launch(Thrown::of(object));
}

unsigned __cxa_uncaught_exceptions() noexcept { return in_flight; }

void __cxa_bad_cast() { throw std::bad_cast(); }
void __cxa_bad_typeid() { throw std::bad_typeid(); }
void __cxa_throw_bad_array_new_length() { throw std::bad_array_new_length(); }

}  // extern "C"

// Where libc++ would throw, as in std::stoi, it calls this with the exception's name at the start of `format`.
[[noreturn]] void throw_for_library(const char* format, ...) asm("_ZNSt3__222__libcpp_verbose_abortEPKcz");

void throw_for_library(const char* format, ...) {
  std::va_list more;
  va_start(more, format);
  const std::string_view text = format;
  const std::string_view name = text.substr(0, text.find(" was thrown"));
  if (name == "invalid_argument") throw std::invalid_argument(va_arg(more, const char*));
  if (name == "out_of_range") throw std::out_of_range(va_arg(more, const char*));
  if (name == "length_error") throw std::length_error(va_arg(more, const char*));
  if (name == "runtime_error") throw std::runtime_error(va_arg(more, const char*));
  if (name == "overflow_error") throw std::overflow_error(va_arg(more, const char*));
  if (name == "ios_base::failure") throw std::ios_base::failure(va_arg(more, const char*));
  if (name == "bad_alloc") throw std::bad_alloc();
  std::vfprintf(stderr, format, more);
  std::fputc('\n', stderr);
  std::abort();
}
