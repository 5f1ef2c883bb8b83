//! All that a Rust bot for {{title}} needs. Keep this file beside your bot, with `arena_kit.rs`, which has
//! `random` and `param`. Implement [`Bot`], and call [`run`] from `main`.
//!
//! You forfeit the match if you panic, run out of time, or return an action that is not legal. There is nothing
//! to change in this file: tournaments build your bot with their own copy.

// No bot uses all of this.
#![allow(dead_code, unused_imports)]

#[path = "arena_kit.rs"]
mod kit;

use self::kit::Fields;
use std::fmt::Display;

pub use self::kit::{param, random, turn_ms, Outcome, Random};

/// For bots that search. These have a module of their own, so that a `*` brings in no name that a bot may have
/// already.
pub mod arena_kit {
    pub use super::kit::{time_left_ms, whole_param};
}

{{types}}

/// How the match ended for you. A score may have a fraction.
pub type MatchResult = kit::MatchResult<f64>;

/// A bot for {{title}}.
pub trait Bot {
    /// Makes the bot, before the first turn. Its time counts as start-up.
    fn init(settings: &Settings) -> Self;

    {{aboutPlay}}
    fn play(&mut self, view: &View) -> {{action}};

    /// Called when the match is over, say to print totals. It must be quick.
    fn end(&mut self, _result: MatchResult) {}
}

/// Marks a square of the game's picture, for this turn. A colour is a CSS name, "#rrggbb", or "" for the default.
pub fn draw_square(square: (i32, i32), color: &str) {
    kit::draw("square", square, "", color);
}

/// Draws a line between two squares of the game's picture, for this turn.
pub fn draw_line(from: (i32, i32), (x, y): (i32, i32), color: &str) {
    kit::draw("line", from, &format!(r#","x2":{x},"y2":{y}"#), color);
}

/// Writes up to 40 characters on a square of the game's picture, for this turn.
pub fn draw_label(square: (i32, i32), text: impl Display, color: &str) {
    kit::draw("label", square, &format!(r#","text":{}"#, kit::to_json(&text.to_string())), color);
}

/// Plays a match with a new bot of this type: `fn main() { {{module}}::run::<MyBot>() }`.
pub fn run<MyBot: Bot>() {
    let mut runner = kit::Match::open("arena-kit:{{name}}\0");
    let mut bot = MyBot::init(&Settings::read(&mut runner.start()));
    let result = runner.play("ready".into(), |_turn, mut line| {
        let mut answer = Vec::new();
        bot.play(&View::read(&mut line)).write(&mut answer);
        answer.join(" ")
    });
    if let Some(result) = result {
        bot.end(result);
    }
}

// ==== The rest is the kit's own workings. You need not read it. ============================================

{{values}}

{{implementations}}
