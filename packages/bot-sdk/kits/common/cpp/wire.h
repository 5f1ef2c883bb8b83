// ---- The lines to and from the runner ---------------------------------------------------------------------

namespace {

// Owns the real standard input and output, so that nothing the bot reads or prints can touch the protocol.
class Wire {
 public:
  Wire() : is_terminal(os::is_terminal(0)), input_(os::copy(0)), output_(os::copy(1)), buffer_(4096, '\0') {
    os::make_empty(0);
    bot_log::capture_printing();
  }

  const bool is_terminal;

  // The next line, which lasts until the next call. Null at the end of the input.
  char* read_line() {
    if (char* const line = held_) {
      held_ = nullptr;
      return line;
    }
    for (std::size_t searched = start_;;) {
      char* const data = &buffer_[0];
      if (char* const newline = static_cast<char*>(std::memchr(data + searched, '\n', end_ - searched))) {
        char* const line = data + start_;
        *newline = '\0';
        start_ = static_cast<std::size_t>(newline + 1 - data);
        return line;
      }
      std::memmove(data, data + start_, end_ - start_);
      searched = end_ -= start_;
      start_ = 0;
      if (end_ == buffer_.size()) buffer_.resize(2 * end_);
      const std::size_t count = os::read_some(input_, &buffer_[end_], buffer_.size() - end_);
      if (count == 0) return nullptr;
      end_ += count;
    }
  }

  // Sends a question, and returns what follows `opening` in the reply. Any other line is left to be read.
  const char* ask(const char* question, const char* opening) {
    os::write_all(output_, question, std::strlen(question));
    char* const line = read_line();
    if (line && std::strncmp(line, opening, std::strlen(opening)) == 0) return line + std::strlen(opening);
    held_ = line;
    return nullptr;
  }

  void add(const char* word) {
    if (!answer_.empty()) answer_ += ' ';
    answer_ += word;
  }

  // Sends the words added so far, after `opening` if there is one. No words at all are a "pass".
  void send(const char* opening = nullptr) {
    // This makes no system call unless the bot has buffered something itself.
    std::fflush(nullptr);
    if (opening) answer_.insert(0, std::string(opening) + (answer_.empty() ? "" : " "));
    answer_ += answer_.empty() ? "pass\n" : "\n";
    os::write_all(output_, answer_.data(), answer_.size());
    answer_.clear();
  }

 private:
  const int input_;
  const int output_;
  std::string buffer_;
  std::size_t start_ = 0;
  std::size_t end_ = 0;
  char* held_ = nullptr;
  std::string answer_;
};

Wire& wire() {
  static Wire* const only = new Wire;
  return *only;
}

// Takes the streams before any of the bot's globals can print, even one above its #include.
#if defined(__GNUC__)
__attribute__((constructor(101))) void take_streams_early() { wire(); }
#elif defined(_MSC_VER)
#pragma warning(disable : 4073)
#pragma init_seg(lib)
const Wire& taken_early = wire();
#endif

bool is_space(char letter) { return letter == ' ' || letter == '\t' || letter == '\r'; }

}  // namespace

const char* kit::internal::Fields::word() {
  for (;;) {
    while (is_space(*rest_)) rest_++;
    const char* const found = rest_;
    bool is_named = false;
    for (; *rest_ != '\0' && !is_space(*rest_); rest_++) is_named |= *rest_ == '=';
    if (*rest_ != '\0') *rest_++ = '\0';
    if (!is_named) return found;
  }
}

int kit::internal::Fields::number() { return std::atoi(word()); }

void kit::internal::answer(const char* word) { wire().add(word); }

void kit::internal::answer(int number) { wire().add(std::to_string(number).c_str()); }
