// GCC's header for the whole standard library, which libc++ lacks.
#ifndef ARENA_BITS_STDCXX_H
#define ARENA_BITS_STDCXX_H

#include <algorithm>
#include <any>
#include <array>
#include <atomic>
#include <bit>
#include <bitset>
#include <cassert>
#include <cctype>
#include <cerrno>
#include <cfenv>
#include <cfloat>
#include <charconv>
#include <chrono>
#include <cinttypes>
#include <climits>
#include <clocale>
#include <cmath>
#include <compare>
#include <complex>
#include <concepts>
#include <condition_variable>
#include <csignal>
#include <cstdarg>
#include <cstddef>
#include <cstdint>
#include <cstdio>
#include <cstdlib>
#include <cstring>
#include <ctime>
#include <cwchar>
#include <cwctype>
#include <deque>
#include <exception>
#include <filesystem>
#include <forward_list>
#include <fstream>
#include <functional>
#include <future>
#include <initializer_list>
#include <iomanip>
#include <ios>
#include <iosfwd>
#include <iostream>
#include <istream>
#include <iterator>
#include <limits>
#include <list>
#include <locale>
#include <map>
#include <memory>
#include <memory_resource>
#include <mutex>
#include <new>
#include <numbers>
#include <numeric>
#include <optional>
#include <ostream>
#include <queue>
#include <random>
#include <ranges>
#include <ratio>
#include <regex>
#include <set>
#include <span>
#include <sstream>
#include <stack>
#include <stdexcept>
#include <streambuf>
#include <string>
#include <string_view>
#include <system_error>
#include <thread>
#include <tuple>
#include <type_traits>
#include <typeindex>
#include <typeinfo>
#include <unordered_map>
#include <unordered_set>
#include <utility>
#include <valarray>
#include <variant>
#include <vector>

// What programs written for GCC often take from its library.
namespace std {

template <class Iterator>
void random_shuffle(Iterator first, Iterator last) {
  for (auto size = last - first, next = decltype(size){1}; next < size; next++) {
    std::iter_swap(first + next, first + std::rand() % (next + 1));
  }
}

template <class Whole>
constexpr Whole __lg(Whole number) {
  return static_cast<Whole>(std::bit_width(static_cast<make_unsigned_t<Whole>>(number)) - 1);
}

template <class Whole>
constexpr Whole __gcd(Whole a, Whole b) {
  return b == 0 ? a : std::__gcd(b, static_cast<Whole>(a % b));
}

}  // namespace std

#endif
