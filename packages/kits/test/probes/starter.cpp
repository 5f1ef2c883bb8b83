#include <cassert>
#include <set>

#include "card_table.h"

const double boldness = kit::param("boldness", 1, 0, 9);
const int rounds = kit::settings().rounds;

void init() {
  assert(boldness == 2.5 && rounds == 7 && (kit::settings() == Settings{7, true, Pack::Short}));
  kit::on_end([](const kit::Result& result) { std::printf("%.1f %.1f\n", result.my_score, result.their_score); });
}

Action play(const View& view) {
  assert((view.hand == std::vector<Card>{{Suit::Hearts, 14}, {Suit::NoTrumps, 2}}) && view.hand[0] != view.hand[1]);
  assert(!view.led && view.my_chips == -9007199254740991 && view.odds == 1.5e-7);
  assert(view.is_dealer && view.last_words == "Hi \xc3\xa9");
  assert(view.bids.size() == 2 && view.bids[0][0] == 3 && !view.bids[0][1] && view.bids[1].empty());
  assert((view.legal_actions == std::vector<Action>{Pass{}, Play{{Suit::Spades, 3}, false}}));
  assert(std::set<View>({view, view}).size() == 1);
  static int turns = 0;
  switch (turns++) {
    case 0:
      std::cout << view.hand[0] << ' ' << view.legal_actions[0] << '\n';
      kit::draw_square(1, 2, "red");
      kit::draw_line(1, 2, 3, 4);
      kit::draw_label(5, 6, "a\"b");
      return Play{Card{Suit::Spades, 12}, true};
    case 1:
      return Bet{9007199254740991, -0.25, {std::nullopt, Suit::NoTrumps}};
    case 2:
      return Say{"A =\xf0\x9f\x82\xa1"};
    default:
      return Pass{};
  }
}

// This need only compile.
void print(const View& view) { std::cout << view << Suit::Hearts << kit::settings() << kit::time_left_ms(); }
