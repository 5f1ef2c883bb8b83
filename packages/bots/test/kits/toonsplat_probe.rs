//! Shows its view, draws and gives orders. toonsplat_probe.cpp is its twin.

mod toonsplat;

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::{AtomicUsize, Ordering::Relaxed};
use toonsplat::arena_kit::{whole_param, Position};
use toonsplat::*;

struct Counting(AtomicUsize);

#[global_allocator]
static ALLOCATED: Counting = Counting(AtomicUsize::new(0));

unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        self.0.fetch_add(layout.size(), Relaxed);
        System.alloc(layout)
    }

    unsafe fn dealloc(&self, memory: *mut u8, layout: Layout) {
        System.dealloc(memory, layout)
    }
}

struct Probe {
    act: i32,
    now: Position,
    future: Position,
}

impl Probe {
    /// See rollouts.ts.
    fn roll_out(&mut self, view: &View) {
        let team = |at: usize| view.queues.iter().map(|queue| to_square(queue[at], view.size)).collect();
        let targets: Vec<Vec<usize>> = (0..view.queues[0].len()).map(team).collect();
        let mut scores = Vec::with_capacity(targets.len());
        let before = ALLOCATED.0.load(Relaxed);
        let future = self.future.copy_from(self.now.load(view));
        for both in targets.chunks(2) {
            scores.push((future.step(&both[0], &both[1]).my_score, future.their_score));
        }
        let bytes = ALLOCATED.0.load(Relaxed) - before;
        scores.iter().for_each(|(mine, theirs)| println!("{mine} {theirs}"));
        print!("{} {} {} ", future.tick, future.my_painted, future.their_painted);
        future.board.iter().for_each(|&paint| print!("{}", ['T', '.', 'M'][(paint as i32 + 1) as usize]));
        future.mine.iter().chain(&future.theirs).for_each(|square| print!(" {square}"));
        println!(" allocated {bytes}");
    }

    fn step_badly(&self) {
        for targets in [&[0][..], &[0, 9], &[usize::MAX, 0]] {
            let _ = std::panic::catch_unwind(|| self.now.clone().step(&[0, 0], targets).tick);
        }
    }
}

impl Bot for Probe {
    fn init(view: &View) -> Self {
        let act = whole_param("act", 0, 0, 2);
        if act == 0 {
            println!("{} {} {} {}", view.size, view.botlets, view.ticks, view.theirs[1].x);
            move_to(1, 2, 0, Mode::Random);
        }
        Probe { act, now: Position::new(view), future: Position::new(view) }
    }

    fn tick(&mut self, view: &View) {
        match self.act {
            1 => return self.roll_out(view),
            2 => return self.step_badly(),
            _ if view.tick == 0 => return,
            _ => {}
        }
        let around = neighbours(view.mine[0], view.size);
        let queue = &view.queues[0];
        print!("{} {} |", view.my_score, view.their_score);
        view.board.iter().for_each(|&paint| print!(" {}", paint as i32));
        for points in [&view.mine, &view.theirs, &around] {
            print!(" |");
            points.iter().for_each(|Point { x, y }| print!(" {x}{y}"));
        }
        print!(" |");
        queue.iter().for_each(|target| print!(" {}{}{}", target.x, target.y, target.mode as i32));
        print!(" | {} {} {}", view.queues[1].len(), view.paint_at(2, 2) as i32, view.paint_at(3, 0) as i32);
        print!(" {} {}", distance(view.mine[0], view.theirs[0]), distance(queue[0], view.mine[1]));
        print!(" {} {} {}", to_square((1, 2), 3), to_point(7, 3).y, around.len());
        draw_square((1, 2), "");
        draw_line(view.mine[0], queue[1], "#ff0000");
        draw_label((0, 1), "\"é\"\\\n</script>", "red");
        cancel_all_operations(0);
        move_to(0, 1, 2, Mode::VerticalFirst);
        move_to(8, -1, 0, Mode::HorizontalFirst);
    }
}

fn main() {
    run::<Probe>();
}
