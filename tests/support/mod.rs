//! The tests and the benchmarks share these helpers. Each program uses only some of them.
#![allow(dead_code)]

pub mod colours;
pub mod programs;
pub mod reference;
#[cfg(target_os = "linux")]
pub mod screen;
pub mod sweep;
pub mod waiting;

#[allow(unused_imports)]
pub use programs::program;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;
use reference::Plan;
use std::io::Read;
use std::path::{Path, PathBuf};

pub fn data(name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("tests/data").join(name)
}

/// Returns the text of a 1,000 × 996 room whose run takes 106 million ticks.
pub fn shuttle_1000() -> String {
    let mut text = String::new();
    let file = std::fs::File::open(data("rooms/shuttle-1000.txt.gz")).unwrap();
    flate2::read::GzDecoder::new(file).read_to_string(&mut text).unwrap();
    text
}

pub struct Random(Pcg32);

impl Random {
    pub fn new(seed: u64) -> Self {
        Self(Pcg32::new(seed, 1))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        self.0.next_u32() as usize % bound
    }

    /// Returns a random room of up to `side` rows and columns. In one room out of four, the border is random too.
    pub fn plan(&mut self, side: usize) -> Plan {
        let open = self.below(4) == 0;
        self.scattered(side, open)
    }

    /// Returns a random room of up to `side` rows and columns, with a wall all round.
    pub fn legal_plan(&mut self, side: usize) -> Plan {
        self.scattered(side, false)
    }

    fn scattered(&mut self, side: usize, open: bool) -> Plan {
        let (rows, cols) = (3 + self.below(side - 2), 3 + self.below(side - 2));
        let walls = self.below(45);
        let mut plan = Plan::empty(rows, cols, (1 + self.below(rows - 2), 1 + self.below(cols - 2), self.below(4)));
        for cell in plan.grid.iter_mut().flatten().filter(|cell| open || **cell == 0) {
            *cell = u8::from(self.below(100) < walls);
        }
        plan.grid[plan.start.0][plan.start.1] = 0;
        plan
    }
}
