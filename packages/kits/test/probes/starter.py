from card_table import Bet, Bot, Card, Pass, Play, Say, Settings, param, run

ANSWERS = [Play(Card("Spades", 12), face_up=True), Bet(2**53 - 1, -0.25, [None, "no trumps"]), Say("A =🂡"), Pass()]


class Probe(Bot):
    turns = 0

    def init(self, settings):
        assert settings == self.settings == Settings(rounds=7, jokers=True, pack="short")
        assert param("boldness", 1, 0, 9) == 2.5

    def play(self, view):
        assert view.hand == [Card(suit="hearts", rank=14), Card(suit="no trumps", rank=2)]
        assert (view.led, view.my_chips, view.odds) == (None, 1 - 2**53, 1.5e-7)
        assert view.is_dealer is True and view.last_words == "Hi é" and view.bids == [[3, None], []]
        assert view.legal_actions == [Pass(), Play(card=Card("Spades", 3), face_up=False)]
        assert [action.type for action in set(view.legal_actions) - {Pass()}] == ["play"]
        if self.turns == 0:
            print(view.hand[0], view.legal_actions[0])
            self.draw_square((1, 2), "red")
            self.draw_line((1, 2), (3, 4))
            self.draw_label((5, 6), 'a"b')
        self.turns += 1
        return ANSWERS[self.turns - 1]

    def end(self, result):
        print(f"{result.my_score:.1f} {result.their_score:.1f}")


run(Probe)
