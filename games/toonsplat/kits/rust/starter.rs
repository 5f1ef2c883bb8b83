//! A ToonSplat bot. toonsplat.rs has the rules and everything that you can call.

mod toonsplat;

use toonsplat::{move_to, neighbours, random, Bot, Mode, Paint, View};

struct Starter;

impl Bot for Starter {
    /// Called once. Fans the team out along the far edges of the board.
    fn init(view: &View) -> Self {
        let edge = view.size - 1;
        for botlet in 0..view.botlets {
            let lane = botlet as i32 * view.size / view.botlets as i32;
            if botlet % 2 == 0 {
                move_to(botlet, edge, lane, Mode::VerticalFirst);
            } else {
                move_to(botlet, lane, edge, Mode::HorizontalFirst);
            }
        }
        Starter
    }

    /// Called on every tick. What you print goes to your log in the viewer.
    fn tick(&mut self, view: &View) {
        for botlet in 0..view.botlets {
            if !view.queues[botlet].is_empty() {
                continue; // still on its way
            }

            // Step onto a square that is not ours yet. If there is none, any step will do.
            let around = neighbours(view.mine[botlet], view.size);
            let mut wanted = around.clone();
            wanted.retain(|square| view.paint_at(square.x, square.y) != Paint::Mine);
            let target = random().pick(if wanted.is_empty() { &around } else { &wanted });
            move_to(botlet, target.x, target.y, Mode::HorizontalFirst);
        }
    }
}

fn main() {
    toonsplat::run::<Starter>();
}
