//! Tests the public library against known results and an independent reference implementation.

mod known;
mod properties;
mod reading;
#[path = "../support/mod.rs"]
mod support;
