//! Does what the parameter `act` asks. boulders_probe.cpp is its twin.

mod boulders;

use boulders::arena_kit::{time_left_ms, whole_param};
use boulders::*;
use std::io::{self, Read, Write};

#[derive(Clone, Copy, PartialEq)]
enum Act { Quiet, Show, Print, Die, Throw, Read, DrawNumbers, OpenLine, Helpers, BadParam, Time, Whole }

struct Probe(Act);

impl Bot for Probe {
    fn init(view: &View) -> Self {
        use Act::*;
        let acts = [Quiet, Show, Print, Die, Throw, Read, DrawNumbers, OpenLine, Helpers, BadParam, Time, Whole];
        let act = acts[param("act", 0.0, 0.0, 99.0) as usize];
        let weight = param("weight", 0.1, -2.5, 1e21);
        match act {
            Time => println!("{} {}", time_left_ms(), time_left_ms()),
            Whole => println!("{}", whole_param("depth", 3, -1, 9)),
            Print => println!("loading\ninit"),
            BadParam => drop(param("depth", 12.0, 1.0, 9.0).to_string()),
            Show => println!("{} {} {} {weight}", view.games, view.my_sticks, turn_ms()),
            DrawNumbers => {
                let rng = random();
                print!("{} {} ", rng.next() * 4294967296.0, rng.int(1000));
                print!("{} {}", u8::from(rng.chance(0.5)), rng.pick(&[10, 20, 30]));
                rng.shuffled(&[1, 2, 3, 4, 5]).iter().for_each(|item| print!(" {item}"));
                // Rust's library has no generator, so this stands for one that the bot seeds itself.
                println!("\n{}", Random::new(rng.int(1 << 30) as u64).next());
            }
            Helpers => {
                let moves = [DYNAMITE, 1, 2, 3, 4, 5, 1073741823, 1073741824, MAX_POSITION];
                for one in moves {
                    moves.iter().for_each(|&other| print!("{}", u8::from(beats(one, other))));
                    println!(" {}", counter_to(one));
                }
            }
            _ => {}
        }
        Probe(act)
    }

    fn play(&mut self, view: &View) -> i32 {
        let View { game, stake, my_points, their_points, my_sticks, their_sticks, my_last, their_last, .. } = *view;
        match self.0 {
            Act::Show => {
                print!("{game} {stake} {my_points} {their_points} {my_sticks} {their_sticks} {my_last} {their_last}");
                view.my_history.iter().zip(&view.their_history).for_each(|(mine, theirs)| print!(" {mine}:{theirs}"));
                println!();
            }
            Act::Print if game != 1 => {
                eprintln!("one");
                println!("two");
                io::stdout().write_all(b"three\n").unwrap();
                io::stderr().write_all(b"four\n").unwrap();
                println!("fünf");
            }
            Act::Die if game == 1 => {
                eprint!("last words");
                std::process::abort();
            }
            Act::Throw if game == 1 => panic!("no plan"),
            Act::Read => println!("{}", if io::stdin().read(&mut [0]).unwrap() > 0 { "input" } else { "empty" }),
            Act::Time if game != 1 => {
                println!("{} {}", time_left_ms(), time_left_ms());
                while game == 2 && time_left_ms() > 0.0 {}
            }
            Act::OpenLine => print!("game {game}"),
            _ => {}
        }
        7 - game as i32
    }

    fn end(&mut self, result: MatchResult) {
        if self.0 == Act::Show && result.outcome == Outcome::Loss {
            println!("loss {} {}", result.my_score, result.their_score);
        }
    }
}

fn main() {
    if std::env::var_os("PROBE_EARLY").is_some() {
        eprintln!("above the include");
    }
    run::<Probe>();
}
