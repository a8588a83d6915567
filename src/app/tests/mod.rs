//! The whole app without a display: real systems, real layout, and events as a window would send them.

mod check;
mod clock;
mod code;
mod compare;
mod course;
mod debugger;
mod demo;
mod drafts;
mod edit;
mod files;
mod harness;
mod jobs;
mod keys;
mod layout;
mod links;
mod mode;
mod monkey;
mod motion;
mod pictures;
mod predict;
mod problem;
mod settings;
mod shape;
mod upright;
mod watch;
mod widgets;
