// A trivial agent in dimensions-ai's protocol.
#include <cstdio>

int main() {
  char line[256];
  while (std::fgets(line, sizeof line, stdin)) {
    std::fputs("2\nD_FINISH\n", stdout);
    std::fflush(stdout);
  }
}
