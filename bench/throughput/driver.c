/* The floor over pipes: asks two bots in turn, on one core, with no clock, rules or records. Prints ns a turn.
   Usage: driver GAMES BOT BOT */
#define _GNU_SOURCE
#include <fcntl.h>
#include <sched.h>
#include <stdio.h>
#include <stdlib.h>
#include <time.h>
#include <unistd.h>

typedef struct { int input, output; } Bot;

static Bot start(const char *program) {
  int input[2], output[2];
  if (pipe2(input, O_CLOEXEC) || pipe2(output, O_CLOEXEC)) exit(1);
  if (fork() == 0) {
    dup2(input[0], 0);
    dup2(output[1], 1);
    execl(program, program, (char *)NULL);
    _exit(1);
  }
  close(input[0]);
  close(output[1]);
  return (Bot){input[1], output[0]};
}

static int ask(Bot bot, char *line, int length) {
  if (write(bot.input, line, length) != length || (length = read(bot.output, line, 127)) <= 0) exit(1);
  line[length] = 0;
  return atoi(line);
}

static double now_ns(void) {
  struct timespec now;
  clock_gettime(CLOCK_MONOTONIC, &now);
  return now.tv_sec * 1e9 + now.tv_nsec;
}

int main(int count, char **arguments) {
  if (count != 4) return 2;
  cpu_set_t core;
  CPU_ZERO(&core);
  CPU_SET(sched_getcpu(), &core);
  sched_setaffinity(0, sizeof core, &core);

  const int games = atoi(arguments[1]);
  const Bot bots[2] = {start(arguments[2]), start(arguments[3])};
  char line[128];
  int last[2] = {-1, -1}, moves[2];
  for (int seat = 0; seat < 2; seat++) ask(bots[seat], line, sprintf(line, "arena 1 boulders\nstart 1 2 %d 250\n", games));
  const double began = now_ns();
  for (int game = 0; game < games; game++) {
    for (int seat = 0; seat < 2; seat++) {
      moves[seat] = ask(bots[seat], line, sprintf(line, "turn %d 1 %d %d 250 250 %d\n", game, game / 2, game / 2, last[1 - seat]));
    }
    last[0] = moves[0];
    last[1] = moves[1];
  }
  printf("%f\n", (now_ns() - began) / games);
}
