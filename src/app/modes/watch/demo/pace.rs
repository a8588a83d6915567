//! How fast the demo plays. A room starts slowly enough to follow, and speeds up so as to end on time.

const SHORTEST: f64 = 7.5;
const LONGEST: f64 = 25.0;
/// It keeps to this many ticks a second for this many seconds.
const SLOW_SPEED: f64 = 2.5;
const SLOW_SECONDS: f64 = 3.0;

/// Ticks a second, this many seconds into a run of this many ticks.
pub fn speed(ticks: u64, seconds: f64) -> f64 {
    let ticks = ticks as f64;
    let length = (3.5 * ticks.ln()).clamp(SHORTEST, LONGEST);
    let slow = SLOW_SPEED.min(0.8 * ticks / length);
    // The ticks beyond the slow pace grow as the cube of the time.
    let hurry = (ticks - slow * length) / (length - SLOW_SECONDS).powi(3);
    slow + 3.0 * hurry * (seconds - SLOW_SECONDS).max(0.0).powi(2)
}
