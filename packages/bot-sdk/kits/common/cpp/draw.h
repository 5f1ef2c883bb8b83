namespace kit {
namespace internal {

inline std::string json_field(const char* name, int number) {
  return std::string(",\"") + name + "\":" + std::to_string(number);
}

inline std::string json_field(const char* name, const std::string& text) {
  std::string json = std::string(",\"") + name + "\":\"";
  // The viewer shows far less, and the runner reads no drawing from an overlong line.
  for (const char letter : text.substr(0, 200)) {
    const unsigned code = static_cast<unsigned char>(letter);
    if (code >= ' ' && letter != '"' && letter != '\\') {
      json += letter;
    } else {
      char escape[8];
      std::snprintf(escape, sizeof escape, "\\u%04x", code);
      json += escape;
    }
  }
  return json + '"';
}

// `more` is the JSON of the shape's other members, each after a comma.
inline void draw(const char* shape, int x, int y, const std::string& more, const std::string& color) {
  std::string line = std::string("@draw {\"shape\":\"") + shape + '"';
  line += json_field("x", x) + json_field("y", y) + more;
  if (!color.empty()) line += json_field("color", color);
  log_directive((line + '}').c_str());
}

}  // namespace internal
}  // namespace kit
