// A Boulders bot whose log must be the same as WebAssembly as it is with GCC and glibc.
#include <bits/stdc++.h>
#include <unistd.h>

#include "boulders.h"

using namespace std;

struct Guard {
  ~Guard() { printf("unwound with %d in flight\n", uncaught_exceptions()); }
};
struct First {
  int first = 1;
  virtual ~First() {}
};
struct Second {
  int second = 2;
};
struct Both : First, Second {
  ~Both() { puts("destroyed"); }
};

int dive(int depth) {
  volatile char room[100000];
  room[0] = 1;
  if (depth == 0) throw 7;
  return dive(depth - 1) + room[0];
}

template <class Wanted, class Work>
void expect(const char* name, Work work) {
  try {
    work();
  } catch (const char*) {
    puts("the wrong handler");
  } catch (const Wanted&) {
    printf("caught %s\n", name);
  }
}

void try_exceptions() {
  expect<int>("past a destructor", [] { return Guard(), dive(5); });
  expect<logic_error>("at", [] { return vector<int>().at(1); });
  expect<invalid_argument>("stoi", [] { return stoi("x"); });
  expect<out_of_range>("substr", [] { return string("ab").substr(5); });
  expect<bad_cast>("cast", [] {
    First first;
    return dynamic_cast<Both&>(first).second;
  });
  expect<double>("from a handler", [] {
    try {
      throw 1;
    } catch (int) {
      throw 2.5;
    }
  });
  expect<string>("again", [] {
    try {
      throw string("again");
    } catch (...) {
      throw;
    }
  });
  expect<int>("made", [] { rethrow_exception(make_exception_ptr(3)); });
  expect<out_of_range>("the kit's", [] { return kit::rng().pick(vector<int>()); });
  try {
    throw Both();
  } catch (const Second& base) {
    printf("second base %d\n", base.second);
  }
  exception_ptr kept;
  try {
    throw runtime_error("kept");
  } catch (...) {
    kept = current_exception();
  }
  expect<runtime_error>("later", [&] { rethrow_exception(kept); });

  // Each takes 6 MB of the stack, which catching must give back.
  int caught = 0;
  for (int round = 0; round < 5; round++) {
    try {
      dive(60);
    } catch (int) {
      caught++;
    }
  }
  printf("%d deep\n", caught);
}

void init() {
  try_exceptions();
  printf("%Lf %d %d %d\n", 1.5L, __gcd(12, 18), __lg(9), clock() >= 0);
  vector<int> order{1, 2, 3, 4, 5, 6};
  random_shuffle(order.begin(), order.end());
  for (const int number : order) cout << number;
  string word;
  cout << " input: " << bool(cin >> word) << ' ' << getchar() << endl;
  for (const unsigned seed : {0u, 4000000000u}) {
    srand(seed);
    for (int skipped = 0; skipped < 40; skipped++) rand();
    cerr << rand() << '\n';
  }
}

int play(const State& state) {
  if (state.game == 3) printf("game %d\n", state.game);
  if (state.game == 3 && write(1, "raw\n", 4) != 4) abort();
  return 1 + rand() % 4;
}
