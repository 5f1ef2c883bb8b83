//! The rules of Boulders, and all that a Rust bot needs. Keep this file beside your bot, with `arena_kit.rs`,
//! which has `random` and `param`.
//!
//! Implement [`Bot`], and call [`run`] from `main`. Play it with `python3 judge.py bot.rs random replay.json`,
//! then drop replay.json on viewer.html.
//!
//! Two brothers roll boulders down a mountain at a bank. In each game both choose a move in secret: a launch
//! position from 1 to 2,147,483,647, or 0 for dynamite.
//!
//! - The higher position wins if it is at most twice the lower: it squishes the other brother. Otherwise the
//!   lower wins: it crushes the bank first. So 2 beats 1, 4 beats 2, and 1 beats 4.
//! - Dynamite beats any position, and uses up a stick. You have one stick for every full 100 games.
//! - Equal positions draw, and so do two sticks of dynamite.
//! - Dynamite with no stick left is a dud, which loses to anything. Two duds both lose, and nothing carries.
//!
//! A game's winner takes its stake: 1 point, plus 1 for each draw directly before it. A match is 5,000 games
//! unless it is set otherwise, and all are played. To win it you need more points than half the games. If
//! neither player has that many, it is drawn.
//!
//! You forfeit the match if you panic, run out of time, or return a negative number. By default you have 10
//! seconds to start, `init` included, and then a clock of 10 seconds that gains 2 milliseconds a game.

// No bot uses all of this.
#![allow(dead_code, unused_imports)]

#[path = "arena_kit.rs"]
mod kit;

pub use self::kit::{param, random, turn_ms, MatchResult, Outcome, Random};

/// For bots that search. These have a module of their own, so that `use boulders::*` brings in no name that a bot
/// may have already.
pub mod arena_kit {
    pub use super::kit::{time_left_ms, whole_param};
}

pub const DYNAMITE: i32 = 0;
pub const MAX_POSITION: i32 = i32::MAX;

/// What you know before a game.
#[derive(Clone, Debug, Default)]
pub struct View {
    /// How many games the match has.
    pub games: usize,
    /// The number of this game, from 0.
    pub game: usize,
    /// The points that its winner gets.
    pub stake: i32,
    pub my_points: i32,
    pub their_points: i32,
    pub my_sticks: i32,
    pub their_sticks: i32,
    /// Your previous move, or -1 in the first game.
    pub my_last: i32,
    /// Their previous move, or -1 in the first game.
    pub their_last: i32,
    /// All your moves so far, oldest first.
    pub my_history: Vec<i32>,
    /// All of theirs.
    pub their_history: Vec<i32>,
}

impl View {
    /// The view before the first game. To test a bot, make one and set what you need.
    pub fn new(games: usize) -> View {
        let sticks = (games / 100) as i32;
        View { games, stake: 1, my_sticks: sticks, their_sticks: sticks, my_last: -1, their_last: -1, ..View::default() }
    }
}

/// A Boulders bot.
pub trait Bot {
    /// Makes the bot, before the first game. Its time counts as start-up.
    fn init(view: &View) -> Self;

    /// Chooses this game's move: [`DYNAMITE`], or a launch position from 1 to [`MAX_POSITION`].
    fn play(&mut self, view: &View) -> i32;

    /// Called when the match is over, say to print totals. It must be quick.
    fn end(&mut self, _result: MatchResult) {}
}

/// Whether `one` move wins against the `other`, supposing that neither is a dud.
pub fn beats(one: i32, other: i32) -> bool {
    if one == other || other == DYNAMITE {
        return false;
    }
    let (mine, theirs) = (i64::from(one), i64::from(other));
    one == DYNAMITE || (theirs < mine && mine <= 2 * theirs) || 2 * mine < theirs
}

/// The lowest position that beats `position`: 2 for 1, 3 for 2, and otherwise 1 (also for 0 and -1).
pub fn counter_to(position: i32) -> i32 {
    match position {
        1 | 2 => position + 1,
        _ => 1,
    }
}

/// Plays a match with a new bot of this type: `fn main() { boulders::run::<Mine>() }`.
pub fn run<Mine: Bot>() {
    let mut runner = kit::Match::open("arena-kit:boulders\0");
    let mut view = View::new(runner.start().number());
    let mut bot = Mine::init(&view);
    let result = runner.play("ready".into(), |game, mut fields| {
        view.game = game;
        view.stake = fields.number();
        view.my_points = fields.number();
        view.their_points = fields.number();
        view.my_sticks = fields.number();
        view.their_sticks = fields.number();
        view.their_last = fields.number();
        if game > 0 {
            view.my_history.push(view.my_last);
            view.their_history.push(view.their_last);
        }
        view.my_last = bot.play(&view);
        view.my_last.to_string()
    });
    if let Some(result) = result {
        bot.end(result);
    }
}
