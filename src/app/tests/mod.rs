//! The whole app without a display: real systems, real layout, and events as a window would send them.

mod check;
mod compare;
mod drafts;
mod edit;
mod files;
mod harness;
mod layout;
mod monkey;
mod predict;
mod settings;
mod watch;
