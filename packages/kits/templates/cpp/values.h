namespace kit {
namespace internal {

// Each of the game's types has one. That of an enum or a variant has the protocol's `words` for it. That of a
// struct has its `name`, and visits its `members`. An enum's `names` are for printing.
template <class Value>
struct Layout {
  using Missing = void;
};

template <class Value, template <class...> class Template>
inline constexpr bool is_a = false;
template <template <class...> class Template, class... Arguments>
inline constexpr bool is_a<Template<Arguments...>, Template> = true;

template <class Value>
Value read(Fields& line);

inline std::string read_text(const char* word) {
  std::string text;
  for (std::size_t at = 1, size = std::strlen(word); at < size; at++) {
    if (word[at] == '%') {
      text += static_cast<char>(std::stoi(std::string(word + at + 1, 2), nullptr, 16));
      at += 2;
    } else {
      text += word[at];
    }
  }
  return text;
}

template <class Value>
std::size_t read_choice(Fields& line) {
  const char* const word = line.word();
  for (std::size_t index = 0; index < std::size(Layout<Value>::words); index++) {
    if (std::strcmp(word, Layout<Value>::words[index]) == 0) return index;
  }
  throw std::runtime_error(std::string("this kit does not know the word \"") + word + "\". Get a new one.");
}

template <class Variant, std::size_t index = 0>
Variant read_case(Fields& line, [[maybe_unused]] std::size_t chosen) {
  if constexpr (index + 1 < std::variant_size_v<Variant>) {
    if (index != chosen) return read_case<Variant, index + 1>(line, chosen);
  }
  return Variant(std::in_place_index<index>, read<std::variant_alternative_t<index, Variant>>(line));
}

template <class Value>
Value read([[maybe_unused]] Fields& line) {
  if constexpr (std::is_integral_v<Value>) {
    return static_cast<Value>(std::strtoll(line.word(), nullptr, 10));
  } else if constexpr (std::is_same_v<Value, double>) {
    return line.decimal();
  } else if constexpr (std::is_same_v<Value, std::string>) {
    return read_text(line.word());
  } else if constexpr (std::is_enum_v<Value>) {
    return static_cast<Value>(read_choice<Value>(line));
  } else if constexpr (is_a<Value, std::vector>) {
    Value items;
    for (int left = line.number(); left > 0; left--) items.push_back(read<typename Value::value_type>(line));
    return items;
  } else if constexpr (is_a<Value, std::optional>) {
    if (std::strcmp(line.word(), "none") == 0) return std::nullopt;
    return read<typename Value::value_type>(line);
  } else if constexpr (is_a<Value, std::variant>) {
    return read_case<Value>(line, read_choice<Value>(line));
  } else {
    Value value{};
    Layout<Value>::members([&](const char*, auto member) {
      value.*member = read<std::decay_t<decltype(value.*member)>>(line);
    });
    return value;
  }
}

inline void write_text(const std::string& text) {
  std::string word = "'";
  for (const char letter : text) {
    if (letter != '\0' && std::strchr("abcdefghijklmnopqrstuvwxyz0123456789._-", letter)) {
      word += letter;
    } else {
      char escape[4];
      std::snprintf(escape, sizeof escape, "%%%02x", static_cast<unsigned char>(letter));
      word += escape;
    }
  }
  answer(word.c_str());
}

// An enum's place in its Layout. A cast can give it a value that has none.
template <class Enum>
std::size_t index_of(Enum value) {
  const std::size_t index = static_cast<std::size_t>(value);
  if (index < std::size(Layout<Enum>::words)) return index;
  throw std::out_of_range(std::to_string(static_cast<int>(value)) + " is not one of the values of its enum");
}

template <class Value>
void write([[maybe_unused]] const Value& value) {
  if constexpr (std::is_integral_v<Value>) {
    answer(std::to_string(static_cast<long long>(value)).c_str());
  } else if constexpr (std::is_same_v<Value, double>) {
    answer_decimal(value);
  } else if constexpr (std::is_same_v<Value, std::string>) {
    write_text(value);
  } else if constexpr (std::is_enum_v<Value>) {
    answer(Layout<Value>::words[index_of(value)]);
  } else if constexpr (is_a<Value, std::vector>) {
    internal::write(value.size());
    for (const auto& item : value) internal::write<typename Value::value_type>(item);
  } else if constexpr (is_a<Value, std::optional>) {
    answer(value ? "some" : "none");
    if (value) internal::write(*value);
  } else if constexpr (is_a<Value, std::variant>) {
    answer(Layout<Value>::words[value.index()]);
    std::visit([](const auto& chosen) { internal::write(chosen); }, value);
  } else {
    Layout<Value>::members([&](const char*, auto member) { internal::write(value.*member); });
  }
}

template <class Value>
void print(std::ostream& out, [[maybe_unused]] const Value& value) {
  if constexpr (std::is_same_v<Value, bool>) {
    out << (value ? "true" : "false");
  } else if constexpr (std::is_arithmetic_v<Value>) {
    out << value;
  } else if constexpr (std::is_same_v<Value, std::string>) {
    out << '"' << value << '"';
  } else if constexpr (std::is_enum_v<Value>) {
    out << Layout<Value>::names[index_of(value)];
  } else if constexpr (is_a<Value, std::vector>) {
    out << '[';
    for (std::size_t index = 0; index < value.size(); index++) {
      internal::print<typename Value::value_type>(out << (index > 0 ? ", " : ""), value[index]);
    }
    out << ']';
  } else if constexpr (is_a<Value, std::optional>) {
    if (value) internal::print(out, *value);
    else out << "none";
  } else if constexpr (is_a<Value, std::variant>) {
    std::visit([&](const auto& chosen) { internal::print(out, chosen); }, value);
  } else {
    const char* separator = "";
    out << Layout<Value>::name << '{';
    Layout<Value>::members([&](const char* name, auto member) {
      internal::print(out << separator << name << ": ", value.*member);
      separator = ", ";
    });
    out << '}';
  }
}

template <class Value, class = void>
inline constexpr bool is_game_type = true;
template <class Value>
inline constexpr bool is_game_type<Value, typename Layout<Value>::Missing> = false;

// This names a type only if `Value` is one of the game's structs.
template <class Value>
using IfStruct = decltype(Layout<Value>::name);

}  // namespace internal
}  // namespace kit

// These are templates, so an operator of your own for one of the types takes their place.

template <class Value, class = kit::internal::IfStruct<Value>>
bool operator==(const Value& one, const Value& other) {
  bool is_equal = true;
  kit::internal::Layout<Value>::members([&](const char*, auto member) {
    is_equal = is_equal && one.*member == other.*member;
  });
  return is_equal;
}

template <class Value, class = kit::internal::IfStruct<Value>>
bool operator!=(const Value& one, const Value& other) {
  return !(one == other);
}

template <class Value, class = kit::internal::IfStruct<Value>>
bool operator<(const Value& one, const Value& other) {
  int order = 0;
  kit::internal::Layout<Value>::members([&](const char*, auto member) {
    if (order == 0) order = one.*member < other.*member ? -1 : other.*member < one.*member ? 1 : 0;
  });
  return order < 0;
}

template <class Value, class = std::enable_if_t<kit::internal::is_game_type<Value>>>
std::ostream& operator<<(std::ostream& out, const Value& value) {
  kit::internal::print(out, value);
  return out;
}
