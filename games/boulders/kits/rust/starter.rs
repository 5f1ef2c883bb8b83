//! A Boulders bot. boulders.rs has the rules and everything that you can call.

mod boulders;

use boulders::{param, random, Bot, View, DYNAMITE};

struct Starter {
    /// The lowest stake that is worth a stick. Try another with bot.rs@blast_at=3, or let `arena tune` choose.
    blast_at: f64,
}

impl Bot for Starter {
    fn init(_view: &View) -> Self {
        Starter { blast_at: param("blast_at", 5.0, 1.0, 10.0) }
    }

    /// Called for every game. What you print goes to your log in the viewer.
    fn play(&mut self, view: &View) -> i32 {
        if f64::from(view.stake) >= self.blast_at && view.my_sticks > 0 {
            return DYNAMITE;
        }

        // 2 beats 1, 4 beats 2 and 1 beats 4, so an even mix is safe. To do better, look for habits in
        // view.their_history.
        random().pick(&[1, 2, 4])
    }
}

fn main() {
    boulders::run::<Starter>();
}
