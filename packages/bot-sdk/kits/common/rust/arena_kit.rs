//! What bots of every game have. Keep this file beside your bot: the game's module brings it in. There is
//! nothing to change here, since tournaments build your bot with their own copy.
//!
//! Once `run` has been called, print as you like: it all goes to your log, which the viewer shows turn by
//! turn. Standard input is empty.

use std::fs::File;
use std::io::{self, BufRead, BufReader, Write};
use std::str::{FromStr, SplitWhitespace};
use std::sync::atomic::{AtomicU32, Ordering::Relaxed};
use std::sync::{Mutex, Once};
use std::time::{Duration, Instant};

/// A seeded generator (sfc32) that gives the same numbers on every machine, and in every kit.
pub struct Random {
    // Atomic, so that the match's generator can be reached from anywhere without a lock.
    state: [AtomicU32; 4],
}

impl Random {
    /// The seed is a whole number below 2^53.
    pub fn new(seed: u64) -> Random {
        let random = Random::unseeded();
        random.restart(seed);
        random
    }

    /// A number from 0 up to, but not including, 1.
    pub fn next(&self) -> f64 {
        let [a, b, c, counter] = [0, 1, 2, 3].map(|part| self.state[part].load(Relaxed));
        let bits = a.wrapping_add(b).wrapping_add(counter);
        self.set([b ^ (b >> 9), c.wrapping_mul(9), c.rotate_left(21).wrapping_add(bits), counter.wrapping_add(1)]);
        f64::from(bits) / 4294967296.0
    }

    /// A whole number from 0 up to, but not including, `bound`.
    pub fn int(&self, bound: usize) -> usize {
        (self.next() * bound as f64) as usize
    }

    /// True with the given probability.
    pub fn chance(&self, probability: f64) -> bool {
        self.next() < probability
    }

    /// One of the items, each as likely as the others: `pick(&[1, 2, 4])`. Panics if there are none.
    #[track_caller]
    pub fn pick<Item: Clone>(&self, items: &[Item]) -> Item {
        assert!(!items.is_empty(), "cannot pick from an empty list");
        items[self.int(items.len())].clone()
    }

    /// A copy of the items in a random order.
    pub fn shuffled<Item: Clone>(&self, items: &[Item]) -> Vec<Item> {
        let mut copy = items.to_vec();
        for last in (1..copy.len()).rev() {
            copy.swap(last, self.int(last + 1));
        }
        copy
    }

    const fn unseeded() -> Random {
        Random { state: [AtomicU32::new(0), AtomicU32::new(0), AtomicU32::new(0), AtomicU32::new(0)] }
    }

    fn restart(&self, seed: u64) {
        self.set([0, seed as u32, (seed >> 32) as u32, 1]);
        for _ in 0..12 {
            self.next();
        }
    }

    fn set(&self, values: [u32; 4]) {
        for (part, value) in self.state.iter().zip(values) {
            part.store(value, Relaxed);
        }
    }
}

/// Your own generator, seeded by the match: `random().chance(0.5)`. The order of a `HashMap` is not seeded,
/// so use a `BTreeMap` where the order decides a move.
pub fn random() -> &'static Random {
    static RANDOM: Random = Random::unseeded();
    static SEEDED: Once = Once::new();
    SEEDED.call_once(|| RANDOM.restart(0));
    &RANDOM
}

/// The milliseconds added to your clock each turn. A bot that never takes longer cannot lose on time.
pub fn turn_ms() -> u32 {
    TURN_MS.load(Relaxed)
}

/// Declares a number that `arena tune` can improve and that users can set, as in `bot.rs@boldness=7`. Returns
/// the value that was set, which may have a fraction, or else the default. Call it in `init`.
#[track_caller]
pub fn param(name: &str, default: f64, min: f64, max: f64) -> f64 {
    declare(name, default, min, max, "")
}

/// Like [`param`], for a number that can be set and tuned only to whole values.
#[track_caller]
pub fn whole_param(name: &str, default: i32, min: i32, max: i32) -> i32 {
    declare(name, default.into(), min.into(), max.into(), " whole") as i32
}

/// The milliseconds that you can still spend, counting down while you think. This is your whole clock, less a
/// small reserve, so spending all of it is safe but leaves only [`turn_ms`] for the next turn. With no clock, it is
/// what the game's usual clock would have left. Seeds do not reproduce the matches of a bot that acts on it.
///
/// To spend a twentieth of it, search until it is under 0.95 times what it was.
pub fn time_left_ms() -> f64 {
    let mut deadline = DEADLINE.lock().unwrap();
    if let Deadline::Unasked = *deadline {
        *deadline = Deadline::At(Instant::now() + Duration::from_millis(ask_time_ms()));
    }
    match *deadline {
        Deadline::At(moment) => moment.saturating_duration_since(Instant::now()).as_secs_f64() * 1000.0,
        _ => 0.0,
    }
}

#[track_caller]
fn declare(name: &str, default: f64, min: f64, max: f64, kind: &str) -> f64 {
    let is_word = name.chars().all(|letter| letter.is_ascii_alphanumeric() || letter == '_');
    assert!(
        is_word && name.starts_with(|first: char| !first.is_ascii_digit()),
        "a parameter's name is letters, digits and underscores, got {name:?}"
    );
    assert!(
        min <= default && default <= max,
        "the default of {name}, {default}, is not between its min {min} and max {max}"
    );
    instruct(&format!("@param {name} {default} {min} {max}{kind}"));
    let start = START_LINE.lock().unwrap();
    let value = start.split_whitespace().find_map(|word| word.strip_prefix(name)?.strip_prefix('='));
    value.and_then(|text| text.parse().ok()).unwrap_or(default)
}

/// Who won, from your side.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Outcome {
    Win,
    Loss,
    Draw,
}

/// How the match ended for you.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct MatchResult<Score = i32> {
    pub outcome: Outcome,
    pub my_score: Score,
    pub their_score: Score,
}

// ==== The rest is the kit's own workings. You need not read it. ============================================

const BAD_USAGE: i32 = 2;
const WRONG_GAME: i32 = 78;
const OUTSIDE_MATCH_MS: u64 = 1000;
const UNANSWERED_MS: u64 = 10;

static TURN_MS: AtomicU32 = AtomicU32::new(i32::MAX as u32);
static START_LINE: Mutex<String> = Mutex::new(String::new());
static UNSTATED_TURN: Mutex<Option<i64>> = Mutex::new(None);
static DEADLINE: Mutex<Deadline> = Mutex::new(Deadline::Unasked);
static WIRE: Mutex<Option<Wire>> = Mutex::new(None);

enum Deadline {
    Unasked,
    At(Instant),
    /// Between turns the wire is the main thread's, so no other may ask then.
    Over,
}

/// The real standard input and output.
struct Wire {
    input: BufReader<File>,
    output: File,
    /// A line that came in place of a reply.
    held: String,
}

impl Wire {
    /// Leaves `line` empty at the end of the input.
    fn read_into(&mut self, line: &mut String) {
        line.clear();
        if !self.held.is_empty() {
            std::mem::swap(line, &mut self.held);
        } else if self.input.read_line(line).is_err() {
            line.clear();
        }
    }

    fn write(&mut self, text: &str) {
        if self.output.write_all(text.as_bytes()).is_err() {
            std::process::exit(1);
        }
    }
}

fn with_wire<Value>(work: impl FnOnce(&mut Wire) -> Value) -> Option<Value> {
    WIRE.lock().unwrap().as_mut().map(work)
}

fn ask_time_ms() -> u64 {
    let asked = with_wire(|wire| {
        wire.write("?time\n");
        let mut line = String::new();
        wire.read_into(&mut line);
        if let Some(rest) = line.strip_prefix("time ") {
            return Fields(rest.split_whitespace()).number();
        }
        // No runner replies when a debugger feeds the bot a file.
        wire.held = line;
        if (1..i32::MAX as u32).contains(&turn_ms()) {
            turn_ms().into()
        } else {
            UNANSWERED_MS
        }
    });
    asked.unwrap_or(OUTSIDE_MATCH_MS)
}

/// Writes a line to the log that is meant for the runner.
fn instruct(line: &str) {
    if !START_LINE.lock().unwrap().is_empty() {
        state_turn();
        write_line(line);
    }
}

/// `more` is the JSON of the shape's other members, each after a comma.
pub fn draw(shape: &str, (x, y): (i32, i32), more: &str, color: &str) {
    let colored = if color.is_empty() { String::new() } else { format!(r#","color":{}"#, to_json(color)) };
    instruct(&format!(r#"@draw {{"shape":"{shape}","x":{x},"y":{y}{more}{colored}}}"#));
}

pub fn to_json(text: &str) -> String {
    let mut json = String::from('"');
    // The viewer shows far less, and the runner reads no drawing from an overlong line.
    for unit in text.encode_utf16().take(200) {
        match unit {
            0x20..=0x7e if !b"\"\\".contains(&(unit as u8)) => json.push(unit as u8 as char),
            _ => json.push_str(&format!("\\u{unit:04x}")),
        }
    }
    json + "\""
}

/// "@turn N" must come before anything that is printed, and Rust gives no way to watch for that. Writing it on
/// every turn takes longer than a quick bot's move, so the runner says when it builds a bot that never prints.
fn begin_turn(turn: i64) {
    *UNSTATED_TURN.lock().unwrap() = Some(turn);
    *DEADLINE.lock().unwrap() = Deadline::Unasked;
    if option_env!("ARENA_NEVER_PRINTS").is_none() {
        state_turn();
    }
}

fn state_turn() {
    if let Some(turn) = UNSTATED_TURN.lock().unwrap().take() {
        write_line(&format!("@turn {turn}"));
    }
}

fn write_line(line: &str) {
    let _ = io::stderr().write_all(format!("{line}\n").as_bytes());
}

fn stop(status: i32, message: &str) -> ! {
    eprintln!("{message}");
    std::process::exit(status)
}

/// A line's words, without the NAME=VALUE fields that any line may have.
pub struct Fields<'line>(SplitWhitespace<'line>);

impl<'line> Fields<'line> {
    pub fn word(&mut self) -> &'line str {
        self.0.find(|word| !word.contains('=')).unwrap_or("")
    }

    pub fn number<Number: FromStr>(&mut self) -> Number {
        let word = self.word();
        word.parse().unwrap_or_else(|_| stop(WRONG_GAME, &format!("This bot expected a number, got {word:?}.")))
    }

    /// A turn's number is its field turn=N, or in a game that sends none, its first word.
    fn turn(&mut self) -> usize {
        let mut trailing = self.0.clone().rev().take_while(|word| word.contains('='));
        let named = trailing.find_map(|word| word.strip_prefix("turn="));
        named.and_then(|number| number.parse().ok()).unwrap_or_else(|| self.number())
    }
}

/// The conversation with the runner.
pub struct Match {
    line: String,
}

impl Match {
    /// Reads the opening lines, or exits if there is no match to play. `marker` is "arena-kit:GAME\0".
    pub fn open(marker: &'static str) -> Match {
        // Volatile, so that no optimiser keeps only the half of the marker that is read.
        let marker = unsafe { std::ptr::read_volatile(&marker) };
        let game = &marker[marker.find(':').unwrap() + 1..marker.len() - 1];
        let usage = format!(
            "This is a bot for {game}, and a judge has to run it. To play a match, try one of:\n  \
             node arena.cjs match {game} bot.rs random\n  arena match {game} bot.rs random"
        );
        if system::is_on_terminal() {
            stop(BAD_USAGE, &usage);
        }
        let (input, output) = system::take_streams().expect("cannot take over standard input and output");
        *DEADLINE.lock().unwrap() = Deadline::Over;
        *WIRE.lock().unwrap() = Some(Wire { input: BufReader::new(input), output, held: String::new() });
        let mut opened = Match { line: String::new() };
        let mut greeting = opened.read_line().unwrap_or_else(|| stop(BAD_USAGE, &usage));
        if [greeting.word(), greeting.word(), greeting.word()] != ["arena", "1", game] {
            let expected = format!("it expected the greeting \"arena 1 {game}\"");
            stop(WRONG_GAME, &format!("This bot plays {game}: {expected}, got \"{:.80}\".", opened.line.trim()));
        }
        let report = std::panic::take_hook();
        std::panic::set_hook(Box::new(move |panic| {
            state_turn();
            let _ = io::stdout().flush();
            report(panic);
        }));
        opened
    }

    /// Reads the "start" line, and returns the game's settings.
    pub fn start(&mut self) -> Fields<'_> {
        // A runner stops here when it only wants to know that the bot loads.
        if self.read_line().is_none() {
            std::process::exit(0);
        }
        let mut fields = Fields(self.line.split_whitespace());
        if fields.word() != "start" {
            stop(WRONG_GAME, &format!("This bot expected a \"start\" line, got \"{:.80}\".", self.line.trim()));
        }
        random().restart(fields.number());
        TURN_MS.store(fields.number(), Relaxed);
        *START_LINE.lock().unwrap() = self.line.clone();
        begin_turn(-1);
        fields
    }

    /// Sends `opening`, and then what `answer` makes of each turn. Returns the result, if the match gets that far.
    pub fn play<Score: FromStr>(
        mut self,
        opening: String,
        mut answer: impl FnMut(usize, Fields) -> String,
    ) -> Option<MatchResult<Score>> {
        self.send(opening);
        loop {
            let mut fields = self.read_line()?;
            match fields.word() {
                "turn" => {
                    let turn = fields.turn();
                    begin_turn(turn as i64);
                    let line = answer(turn, fields);
                    self.send(line);
                }
                "end" => {
                    let outcome = match fields.word() {
                        "win" => Outcome::Win,
                        "loss" => Outcome::Loss,
                        _ => Outcome::Draw,
                    };
                    return Some(MatchResult { outcome, my_score: fields.number(), their_score: fields.number() });
                }
                _ => {}
            }
        }
    }

    fn read_line(&mut self) -> Option<Fields<'_>> {
        with_wire(|wire| wire.read_into(&mut self.line));
        (!self.line.is_empty()).then(|| Fields(self.line.split_whitespace()))
    }

    fn send(&mut self, mut line: String) {
        *DEADLINE.lock().unwrap() = Deadline::Over;
        let _ = io::stdout().flush();
        line.push('\n');
        with_wire(|wire| wire.write(&line));
    }
}

// The 2024 edition needs "unsafe" before "extern", which older compilers refuse. Only in that edition is "_"
// an expression to a macro, so this one picks the right form.
macro_rules! system_functions {
    ($edition:expr, $abi:tt, $($functions:tt)*) => { unsafe extern $abi { $($functions)* } };
    (_, $abi:tt, $($functions:tt)*) => { extern $abi { $($functions)* } };
}

#[cfg(unix)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::unix::io::{AsFd, AsRawFd};

    system_functions!(_, "C", fn dup2(from: i32, to: i32) -> i32; fn isatty(file: i32) -> i32;);

    pub fn is_on_terminal() -> bool {
        unsafe { isatty(0) == 1 }
    }

    /// Returns the real input and output, and leaves an empty input and the log in their place.
    pub fn take_streams() -> io::Result<(File, File)> {
        let input = io::stdin().as_fd().try_clone_to_owned()?;
        let output = io::stdout().as_fd().try_clone_to_owned()?;
        let empty = File::open("/dev/null")?;
        if unsafe { dup2(empty.as_raw_fd(), 0) < 0 || dup2(2, 1) < 0 } {
            return Err(io::Error::last_os_error());
        }
        Ok((input.into(), output.into()))
    }
}

#[cfg(windows)]
mod system {
    use std::fs::File;
    use std::io;
    use std::os::windows::io::{AsHandle, AsRawHandle, IntoRawHandle, RawHandle};

    const INPUT: u32 = -10i32 as u32;
    const OUTPUT: u32 = -11i32 as u32;

    system_functions!(_, "system",
        fn SetStdHandle(which: u32, handle: RawHandle) -> i32;
        fn GetConsoleMode(handle: RawHandle, mode: *mut u32) -> i32;
    );

    pub fn is_on_terminal() -> bool {
        unsafe { GetConsoleMode(io::stdin().as_raw_handle(), &mut 0) != 0 }
    }

    /// Returns the real input and output, and leaves an empty input and the log in their place.
    pub fn take_streams() -> io::Result<(File, File)> {
        let input = io::stdin().as_handle().try_clone_to_owned()?;
        let output = io::stdout().as_handle().try_clone_to_owned()?;
        let empty = File::open("NUL")?.into_raw_handle();
        if unsafe { SetStdHandle(INPUT, empty) == 0 || SetStdHandle(OUTPUT, io::stderr().as_raw_handle()) == 0 } {
            return Err(io::Error::last_os_error());
        }
        Ok((input.into(), output.into()))
    }
}
