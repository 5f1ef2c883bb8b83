//! The rules of ToonSplat, and all that a Rust bot needs. Keep this file beside your bot, with `arena_kit.rs`,
//! which has `random` and `param`.
//!
//! Implement [`Bot`], and call [`run`] from `main`. Play it with `python3 judge.py bot.rs random replay.json`,
//! then drop replay.json on viewer.html.
//!
//! Two teams of 8 botlets paint a 10 by 10 board for 100 ticks. A match may set other numbers, which are in the
//! [`View`]. x grows to the right and y downwards, from 0. Botlets are numbered from 0 too.
//!
//! Your botlets all start at (0, 0) and theirs in the opposite corner. That holds in either seat, because the
//! second seat sees and commands the board turned half round. No square is painted at the start. Botlets pass
//! through each other, and any number can share a square.
//!
//! Each botlet has a queue of targets, which you fill with [`move_to`]. On every tick:
//!
//! 1. Both bots' `tick` is called. Neither sees the other's orders or queues.
//! 2. Each botlet that has a target takes one step towards its first, never diagonally. If it then stands on
//!    that target, the target leaves the queue. Only one leaves a tick, so a target on the botlet's own square
//!    makes it wait a tick. A botlet with no target stays where it is.
//! 3. Each square with botlets on it turns the colour of the team that has more there, or loses its paint if
//!    the numbers are equal. The other squares stay as they are.
//! 4. Each team scores a point for every square in its colour.
//!
//! The higher score after the last tick wins, and equal scores draw. You forfeit the match if you panic, run
//! out of time, or name a botlet or square that does not exist. By default you have 10 seconds to start, `init`
//! included, and then a clock of 5 seconds that gains 0.1 seconds a tick.

// No bot uses all of this.
#![allow(dead_code, unused_imports)]

#[path = "arena_kit.rs"]
mod kit;

use std::fmt::Display;
use std::sync::Mutex;

pub use self::kit::{param, random, turn_ms, MatchResult, Outcome, Random};

/// The states of a square.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Paint {
    Theirs = -1,
    None = 0,
    Mine = 1,
}

/// The ways to walk to a target.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mode {
    /// Across until x matches, then up or down.
    HorizontalFirst,
    /// Up or down until y matches, then across.
    VerticalFirst,
    /// Along a random shortest path, each as likely as any other.
    Random,
}

/// A square. Wherever one is wanted, a [`Target`] or a plain `(x, y)` will do.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Point {
    pub x: i32,
    pub y: i32,
}

/// A square that a botlet will walk to, and how.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Target {
    pub x: i32,
    pub y: i32,
    pub mode: Mode,
}

impl From<(i32, i32)> for Point {
    fn from((x, y): (i32, i32)) -> Point {
        Point { x, y }
    }
}

impl From<Target> for Point {
    fn from(Target { x, y, .. }: Target) -> Point {
        Point { x, y }
    }
}

/// The position before a tick.
#[derive(Clone, Debug)]
pub struct View {
    /// The board's width and height.
    pub size: i32,
    /// How many botlets a team has.
    pub botlets: usize,
    /// How many ticks the match has.
    pub ticks: usize,
    /// The number of this tick, from 0.
    pub tick: usize,
    pub my_score: i32,
    pub their_score: i32,
    /// Row by row: square y * size + x.
    pub board: Vec<Paint>,
    /// Where each of your botlets stands.
    pub mine: Vec<Point>,
    /// Where each of theirs stands.
    pub theirs: Vec<Point>,
    /// Each of your botlets' targets, the next one first.
    pub queues: Vec<Vec<Target>>,
}

impl View {
    /// The starting position.
    pub fn new(size: i32, botlets: usize, ticks: usize) -> View {
        View {
            size,
            botlets,
            ticks,
            tick: 0,
            my_score: 0,
            their_score: 0,
            board: vec![Paint::None; (size * size) as usize],
            mine: vec![Point { x: 0, y: 0 }; botlets],
            theirs: vec![Point { x: size - 1, y: size - 1 }; botlets],
            queues: vec![Vec::new(); botlets],
        }
    }

    /// The paint on a square. Off the board it is `Paint::None`.
    pub fn paint_at(&self, x: i32, y: i32) -> Paint {
        if is_on_board(x, y, self.size) {
            self.board[to_square((x, y), self.size)]
        } else {
            Paint::None
        }
    }
}

/// A ToonSplat bot.
pub trait Bot {
    /// Makes the bot, before the first tick. It may give orders.
    fn init(view: &View) -> Self;

    /// Called on every tick. Give orders with [`move_to`] and [`cancel_all_operations`].
    fn tick(&mut self, _view: &View) {}

    /// Called when the match is over, say to print totals. It must be quick.
    fn end(&mut self, _result: MatchResult) {}
}

/// Adds a target to the end of a botlet's queue, which holds as many as the match has ticks. Other kits call
/// this `move`, which is a keyword in Rust.
pub fn move_to(botlet: usize, x: i32, y: i32, mode: Mode) {
    ORDERS.lock().unwrap().push(format!("move {botlet} {x} {y} {}", mode as i32));
}

/// Empties a botlet's queue. Call it before [`move_to`] to change a botlet's course at once.
pub fn cancel_all_operations(botlet: usize) {
    ORDERS.lock().unwrap().push(format!("cancel {botlet}"));
}

/// Marks a square in the viewer, for this tick. A colour is a CSS name, "#rrggbb", or "" for the default.
pub fn draw_square(square: impl Into<Point>, color: &str) {
    let Point { x, y } = square.into();
    kit::draw("square", (x, y), "", color);
}

/// Draws a line between two squares in the viewer, for this tick.
pub fn draw_line(from: impl Into<Point>, to: impl Into<Point>, color: &str) {
    let (from, Point { x, y }) = (from.into(), to.into());
    kit::draw("line", (from.x, from.y), &format!(r#","x2":{x},"y2":{y}"#), color);
}

/// Writes up to 40 characters on a square in the viewer, for this tick.
pub fn draw_label(square: impl Into<Point>, text: impl Display, color: &str) {
    let Point { x, y } = square.into();
    kit::draw("label", (x, y), &format!(r#","text":{}"#, kit::to_json(&text.to_string())), color);
}

/// The steps between two squares.
pub fn distance(from: impl Into<Point>, to: impl Into<Point>) -> i32 {
    let (from, to) = (from.into(), to.into());
    (from.x - to.x).abs() + (from.y - to.y).abs()
}

/// The two to four squares next to `point` on a board of this size, in the order right, down, left, up.
pub fn neighbours(point: impl Into<Point>, size: i32) -> Vec<Point> {
    let Point { x, y } = point.into();
    let around = [(x + 1, y), (x, y + 1), (x - 1, y), (x, y - 1)];
    around.iter().filter(|&&(x, y)| is_on_board(x, y, size)).map(|&square| square.into()).collect()
}

/// A square's index in `View::board`.
pub fn to_square(point: impl Into<Point>, size: i32) -> usize {
    let Point { x, y } = point.into();
    (y * size + x) as usize
}

/// The reverse of [`to_square`].
pub fn to_point(square: usize, size: i32) -> Point {
    Point { x: square as i32 % size, y: square as i32 / size }
}

/// Plays a match with a new bot of this type: `fn main() { toonsplat::run::<Mine>() }`.
pub fn run<Mine: Bot>() {
    let mut runner = kit::Match::open("arena-kit:toonsplat\0");
    let mut settings = runner.start();
    let mut view = View::new(settings.number(), settings.number(), settings.number());
    ORDERS.lock().unwrap().push("ready".into());
    let mut bot = Mine::init(&view);
    let result = runner.play(take_orders(), |tick, fields| {
        view.tick = tick;
        read_view(fields, &mut view);
        bot.tick(&view);
        take_orders()
    });
    if let Some(result) = result {
        bot.end(result);
    }
}

/// For bots that search. These have a module of their own, so that `use toonsplat::*` brings in no name that a bot
/// may have already.
pub mod arena_kit {
    pub use super::kit::{time_left_ms, whole_param};
    use super::{to_square, Paint, View};

    /// The forward model: a position that a search can copy and step. Squares are indices, y * size + x.
    ///
    /// `new` and `clone` allocate, so call them once, and then `future.copy_from(&now).step(&mine, &now.theirs)`,
    /// which does not. Read the fields, but leave changes to the methods, which keep count of the paint.
    #[derive(Clone, Debug, Default, PartialEq, Eq)]
    pub struct Position {
        pub size: i32,
        pub botlets: usize,
        pub ticks: usize,
        pub tick: usize,
        pub my_score: i32,
        pub their_score: i32,
        /// How many squares are in your colour.
        pub my_painted: i32,
        pub their_painted: i32,
        pub board: Vec<Paint>,
        /// The square of each of your botlets.
        pub mine: Vec<usize>,
        pub theirs: Vec<usize>,
        /// During a step, my botlets minus theirs on each square. Otherwise all zero.
        majority: Vec<i8>,
    }

    impl Position {
        /// The position that a view shows.
        pub fn new(view: &View) -> Position {
            let mut position = Position::default();
            position.load(view);
            position
        }

        /// Becomes the position that a view shows.
        pub fn load(&mut self, view: &View) -> &mut Position {
            let count = |colour| view.board.iter().filter(|&&paint| paint == colour).count() as i32;
            (self.size, self.botlets, self.ticks) = (view.size, view.botlets, view.ticks);
            (self.tick, self.my_score, self.their_score) = (view.tick, view.my_score, view.their_score);
            (self.my_painted, self.their_painted) = (count(Paint::Mine), count(Paint::Theirs));
            self.board.clone_from(&view.board);
            for (squares, points) in [(&mut self.mine, &view.mine), (&mut self.theirs, &view.theirs)] {
                squares.clear();
                squares.extend(points.iter().map(|&point| to_square(point, view.size)));
            }
            self.majority.resize(self.board.len(), 0);
            self
        }

        /// Becomes a copy of another position.
        pub fn copy_from(&mut self, other: &Position) -> &mut Position {
            (self.size, self.botlets, self.ticks) = (other.size, other.botlets, other.ticks);
            (self.tick, self.my_score, self.their_score) = (other.tick, other.my_score, other.their_score);
            (self.my_painted, self.their_painted) = (other.my_painted, other.their_painted);
            self.board.clone_from(&other.board);
            self.mine.clone_from(&other.mine);
            self.theirs.clone_from(&other.theirs);
            self.majority.resize(self.board.len(), 0);
            self
        }

        /// Plays one tick. Each botlet takes one step towards its target, across before up or down, so its own
        /// square means staying. Panics unless each botlet has a square of the board.
        #[track_caller]
        pub fn step(&mut self, my_targets: &[usize], their_targets: &[usize]) -> &mut Position {
            let (botlets, count) = (self.botlets, self.board.len());
            for targets in [my_targets, their_targets] {
                let given = targets.len();
                assert!(given >= botlets, "step needs a target for each of the {} botlets, got {}", botlets, given);
                for &target in &targets[..botlets] {
                    assert!(target < count, "step expected a square from 0 to {} as a target, got {}", count - 1, target);
                }
            }
            // Both teams move before any square is painted, so neither gains by going first.
            for (squares, targets, weight) in [(&mut self.mine, my_targets, 1), (&mut self.theirs, their_targets, -1)] {
                for (square, &target) in squares.iter_mut().zip(targets) {
                    *square = towards(*square as u32, target as u32, self.size as u32);
                    self.majority[*square] += weight;
                }
            }
            for &square in self.mine.iter().chain(&self.theirs) {
                let after = [Paint::Theirs, Paint::None, Paint::Mine][(self.majority[square].signum() + 1) as usize];
                let before = std::mem::replace(&mut self.board[square], after);
                self.my_painted += i32::from(after == Paint::Mine) - i32::from(before == Paint::Mine);
                self.their_painted += i32::from(after == Paint::Theirs) - i32::from(before == Paint::Theirs);
            }
            for &square in self.mine.iter().chain(&self.theirs) {
                self.majority[square] = 0;
            }
            self.my_score += self.my_painted;
            self.their_score += self.their_painted;
            self.tick += 1;
            self
        }
    }

    fn towards(from: u32, target: u32, size: u32) -> usize {
        let across = (target % size) as i32 - (from % size) as i32;
        let down = (target as i32 - from as i32).signum() * size as i32;
        (from as i32 + if across != 0 { across.signum() } else { down }) as usize
    }
}

// ==== The rest is the kit's own workings. You need not read it. ============================================

static ORDERS: Mutex<Vec<String>> = Mutex::new(Vec::new());

fn take_orders() -> String {
    let orders = std::mem::take(&mut *ORDERS.lock().unwrap());
    if orders.is_empty() {
        "pass".into()
    } else {
        orders.join(" ")
    }
}

fn is_on_board(x: i32, y: i32, size: i32) -> bool {
    (0..size).contains(&x) && (0..size).contains(&y)
}

fn read_view(mut fields: kit::Fields, view: &mut View) {
    const MODES: [Mode; 3] = [Mode::HorizontalFirst, Mode::VerticalFirst, Mode::Random];
    view.my_score = fields.number();
    view.their_score = fields.number();
    for (paint, letter) in view.board.iter_mut().zip(fields.word().chars()) {
        *paint = match letter {
            'M' => Paint::Mine,
            'T' => Paint::Theirs,
            _ => Paint::None,
        };
    }
    for point in view.mine.iter_mut().chain(&mut view.theirs) {
        *point = Point { x: fields.number(), y: fields.number() };
    }
    for queue in &mut view.queues {
        queue.clear();
        for _ in 0..fields.number::<usize>() {
            queue.push(Target { x: fields.number(), y: fields.number(), mode: MODES[fields.number::<usize>()] });
        }
    }
}
