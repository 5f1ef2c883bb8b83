//! A bot for {{title}}. {{module}}.rs has the game's types and everything that you can call.

mod {{module}};

use {{module}}::{random, {{starterImports}}};

struct Starter;

impl Bot for Starter {
    fn init(_settings: &Settings) -> Self {
        Starter
    }

    /// Called when it is your turn. What you print goes to your log in the viewer.
    fn play(&mut self, view: &View) -> {{action}} {
        // Any legal action will do for a start. Can you use the rest of the view to choose a better one?
        random().pick(&view.legal_actions)
    }
}

fn main() {
    {{module}}::run::<Starter>();
}
