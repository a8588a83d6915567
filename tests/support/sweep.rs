//! A slow test tries a sample of its cases. With `ROBOVAC_SWEEP=1`, which `.ci/run --all` sets, it tries them all.

/// Tests whether every case is wanted, and not only a sample.
pub fn is_sweep() -> bool {
    std::env::var_os("ROBOVAC_SWEEP").is_some_and(|value| !value.is_empty())
}

/// Gives the first `count` cases, or all of them in a sweep.
pub fn sample<T>(count: usize, cases: impl IntoIterator<Item = T>) -> impl Iterator<Item = T> {
    cases.into_iter().take(if is_sweep() { usize::MAX } else { count })
}
