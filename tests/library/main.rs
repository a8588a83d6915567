//! The public library, against the problem's known values and an independent reference.

mod known;
mod properties;
mod reading;
#[path = "../support/mod.rs"]
mod support;
