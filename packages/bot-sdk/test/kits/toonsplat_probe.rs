//! Shows its view, draws and gives orders. toonsplat_probe.cpp is its twin.

mod toonsplat;

use toonsplat::*;

struct Probe;

impl Bot for Probe {
    fn init(view: &View) -> Self {
        println!("{} {} {} {}", view.size, view.botlets, view.ticks, view.theirs[1].x);
        move_to(1, 2, 0, Mode::Random);
        Probe
    }

    fn tick(&mut self, view: &View) {
        if view.tick == 0 {
            return;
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
