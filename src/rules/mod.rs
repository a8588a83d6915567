//! The robot's rules, with no input, output or rendering.
//!
//! A [`Robot`] starts in a [`Room`]. Each tick applies one [`Rule`] of a [`Wording`], and what it did is a
//! [`Step`]. A [`Simulation`] runs the ticks in order; a [`Timeline`] reaches any [`Moment`] in either direction.
//! A *move* is a tick that takes the robot to another cell, and a *run* is all the ticks from the start to the stop.
//!
//! | File | Job |
//! |---|---|
//! | `robot` | Applies the five rules. Start here |
//! | `rule` | Names and numbers the rules in the two wordings |
//! | `geometry`, `room` | Define cells, headings and poses, and the grid of walls and floor |
//! | `simulation` | Runs the ticks forwards, and solves the problem |
//! | `timeline`, `footprints` | Record a run, so that any tick can be shown |
//! | `path` | Lists a run move by move |
//! | `habits` | Makes a robot misread the rules, as learners' programs do |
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
