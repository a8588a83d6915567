//! How fast a run is played: slowly enough at first to read the rules, then faster, and slowly again for its last moves.

/// Ticks a second at either end, and the seconds that it keeps to that.
const SLOW_SPEED: f64 = 3.0;
const SLOW_START: f64 = 4.0;
const SLOW_FINISH: f64 = 2.0;
/// Seconds.
const SHORTEST: f64 = 7.5;
const LONGEST: f64 = 26.0;

#[derive(Clone, Copy)]
pub struct Pace {
    ticks: f64,
    /// In seconds.
    pub length: f64,
}

impl Pace {
    pub fn of_run(ticks: u64) -> Self {
        let ticks = ticks as f64;
        Self { ticks, length: (3.1 * ticks.ln()).clamp(SHORTEST, LONGEST) }
    }

    /// How many ticks have been played after this many seconds.
    pub fn ticks_after(self, seconds: f64) -> f64 {
        let slow = SLOW_SPEED.min(self.ticks / self.length);
        let share = ((seconds - SLOW_START) / (self.length - SLOW_START - SLOW_FINISH)).clamp(0.0, 1.0);
        // It rises from 0 to 1, very gently at first and gently at last.
        let hurried = share.powi(4) * (15.0 - 24.0 * share + 10.0 * share * share);
        slow * seconds + (self.ticks - slow * self.length) * hurried
    }
}
