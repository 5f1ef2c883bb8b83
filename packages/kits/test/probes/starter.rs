mod card_table;

use card_table::*;

struct Probe {
    turns: usize,
}

impl Bot for Probe {
    fn init(settings: &Settings) -> Self {
        assert_eq!(*settings, Settings { rounds: 7, jokers: true, pack: Pack::Short });
        assert_eq!(param("boldness", 1.0, 0.0, 9.0), 2.5);
        Probe { turns: 0 }
    }

    fn play(&mut self, view: &View) -> Action {
        let expected = View {
            hand: vec![Card { suit: Suit::Hearts, rank: 14 }, Card { suit: Suit::NoTrumps, rank: 2 }],
            led: None,
            my_chips: -9007199254740991,
            odds: 1.5e-7,
            is_dealer: true,
            last_words: "Hi é".into(),
            bids: vec![vec![Some(3), None], vec![]],
            legal_actions: vec![Action::Pass, Action::Play { card: Card { suit: Suit::Spades, rank: 3 }, face_up: false }],
        };
        assert_eq!(*view, expected);
        self.turns += 1;
        match self.turns {
            1 => {
                println!("{:?} {:?}", view.hand[0], view.legal_actions[0]);
                draw_square((1, 2), "red");
                draw_line((1, 2), (3, 4), "");
                draw_label((5, 6), "a\"b", "");
                Action::Play { card: Card { suit: Suit::Spades, rank: 12 }, face_up: true }
            }
            2 => Action::Bet { chips: 9007199254740991, odds: -0.25, suits: vec![None, Some(Suit::NoTrumps)] },
            3 => Action::Say { text: "A =🂡".into() },
            _ => Action::Pass,
        }
    }

    fn end(&mut self, result: MatchResult) {
        println!("{:.1} {:.1}", result.my_score, result.their_score);
    }
}

fn main() {
    run::<Probe>();
}
