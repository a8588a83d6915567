//! How fast a run is played: slowly enough at first to read the rules, then faster, and slowly again for its last
//! moves.

/// The speed at the start and the finish, in ticks a second.
const SLOW_SPEED: f64 = 3.0;
const SLOW_START_SECONDS: f64 = 4.0;
const SLOW_FINISH_SECONDS: f64 = 2.0;
/// A run's playing time grows with the logarithm of its ticks, between these two limits.
const SHORTEST_SECONDS: f64 = 7.5;
const LONGEST_SECONDS: f64 = 26.0;

#[derive(Clone, Copy)]
pub struct Pace {
    ticks: f64,
    /// How many seconds the run takes to play.
    pub length: f64,
}

impl Pace {
    pub fn of_run(ticks: u64) -> Self {
        let ticks = ticks as f64;
        Self { ticks, length: (3.1 * ticks.ln()).clamp(SHORTEST_SECONDS, LONGEST_SECONDS) }
    }

    /// Returns how many ticks have been played after this many seconds.
    pub fn ticks_after(self, seconds: f64) -> f64 {
        let slow = SLOW_SPEED.min(self.ticks / self.length);
        let share =
            ((seconds - SLOW_START_SECONDS) / (self.length - SLOW_START_SECONDS - SLOW_FINISH_SECONDS)).clamp(0.0, 1.0);
        // This curve rises from 0 to 1, very gently at first and gently at the end. It spreads out the ticks that the
        // slow speed alone would not get through.
        let hurried = share.powi(4) * (15.0 - 24.0 * share + 10.0 * share * share);
        slow * seconds + (self.ticks - slow * self.length) * hurried
    }
}
