//! The robot's rules, with no input, output or rendering.
//!
//! A [`Robot`] starts in a [`Room`]. Each tick applies one [`Rule`] of a [`Wording`], and what it did is a
//! [`Step`]. A [`Simulation`] runs the ticks in order; a [`Timeline`] reaches any [`Moment`] in either direction.
//!
//! ```
//! use robovac::rules::{Cell, Heading, Pose, Room, Rule, Simulation, Wording};
//!
//! let start = Pose::new(Cell::new(1, 1), Heading::North);
//! let room = Room::new(3, 3, start, |cell| cell != start.cell)?;
//!
//! let mut simulation = Simulation::new(&room, Wording::Classic);
//! assert_eq!(simulation.next().map(|step| step.rule), Some(Rule::Clean));
//! assert_eq!(simulation.finish().tick(), 6);
//! assert_eq!(robovac::rules::solve(&room), 1);
//! # Ok::<(), robovac::rules::RoomError>(())
//! ```

mod footprints;
mod geometry;
mod habits;
mod path;
mod robot;
mod room;
mod rule;
mod simulation;
mod timeline;

pub use geometry::{Cell, Heading, Pose};
pub use robot::{Robot, Step};
pub use room::{Ground, Room, RoomError};
pub use rule::{Rule, Wording};
pub use simulation::{Simulation, solve};
pub use timeline::{Moment, Timeline};

pub(crate) use footprints::{Footprints, Gait};
pub(crate) use habits::{Habits, Looking, Reversing};
pub(crate) use path::{Ending, Stride, Walk};
