//! Has its own use for each name of the kit's search, and brings them in with a second `*`.

mod toonsplat;

mod search {
    pub struct Position(pub i32);

    pub fn time_left_ms() -> i32 {
        2
    }

    #[allow(non_upper_case_globals)]
    pub const arena_kit: usize = 0;

    pub fn whole_param() -> usize {
        arena_kit
    }
}

use search::*;
use toonsplat::*;

impl View {
    fn position(&self) -> Position {
        Position(1)
    }
}

struct Old;

impl Bot for Old {
    fn init(_: &View) -> Self {
        Old
    }

    fn tick(&mut self, view: &View) {
        move_to(whole_param() + arena_kit, view.position().0, time_left_ms(), Mode::HorizontalFirst);
    }
}

fn main() {
    run::<Old>();
}
