//! What the demo plays: rooms whose runs are worth watching, each with a question that its ending answers.

use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rooms::homes::Home;
use crate::rules::{Cell, Heading, Room, Rule, Simulation, Timeline, Wording};
use std::collections::VecDeque;
use std::sync::Arc;

/// A run is worth watching if it cleans most of the floor, and backs out of a corner this often on the way.
const LEAST_REVERSALS: u64 = 3;
/// The search for such a run gives up after this many ticks, and takes the best so far.
const MOST_TICKS_SEARCHED: u64 = 3_000_000;
const STARTS_A_ROOM: usize = 6;

/// What follows the opening, over and over. No two in a row are the same kind of place, or ask the same.
const ROUND: [(Home, Asks); 8] = [
    (Home::Flat, Asks::Coin),
    (Home::LivingRoom, Asks::Everything),
    (Home::Pinwheel, Asks::Stop),
    (Home::Maze, Asks::Coin),
    (Home::LivingRoom, Asks::Everything),
    (Home::Flat, Asks::Stop),
    (Home::Hall, Asks::Coin),
    (Home::LivingRoom, Asks::Stop),
];

#[derive(Clone, Copy, PartialEq)]
enum Asks {
    Everything,
    Coin,
    Stop,
}

#[derive(Clone, Debug, PartialEq)]
pub struct Episode {
    pub room: Arc<Room>,
    pub place: Place,
    pub wager: Wager,
}

#[derive(Clone, Debug, PartialEq)]
pub enum Place {
    BuiltIn(BuiltInRoom),
    Generated(Home),
    /// With the name of its file.
    Given(String),
}

/// What the audience is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wager {
    CleansEverything,
    FindsCoin(Cell),
    /// It stops on one of these.
    StopsOn([Cell; 3]),
}

/// The name of the first to third place, counting from 0.
pub fn letter(place: u8) -> String {
    char::from(b'A' + place).into()
}

impl Episode {
    pub fn given(room: impl Into<Arc<Room>>, name: String) -> Self {
        Self { room: room.into(), place: Place::Given(name), wager: Wager::CleansEverything }
    }

    pub fn built_in(built_in: BuiltInRoom) -> Self {
        Self { room: built_in.room().into(), place: Place::BuiltIn(built_in), wager: Wager::CleansEverything }
    }
}

/// Some episodes, and then generated ones without end.
pub struct Programme {
    waiting: VecDeque<Episode>,
    dice: Dice,
    generated: usize,
}

impl Programme {
    /// With no episodes to open with, it has the finest built-in room.
    pub fn new(mut opening: Vec<Episode>, seed: u64) -> Self {
        if opening.is_empty() {
            opening.extend(BuiltInRoom::named("showpiece").map(Episode::built_in));
        }
        Self { waiting: opening.into(), dice: Dice::new(seed), generated: 0 }
    }

    pub fn next_episode(&mut self) -> Episode {
        self.waiting.pop_front().unwrap_or_else(|| self.generate())
    }

    fn generate(&mut self) -> Episode {
        let dice = &mut self.dice;
        let (home, asks) = ROUND[self.generated % ROUND.len()];
        self.generated += 1;
        let share = match home {
            _ if asks == Asks::Everything && dice.chance(0.7) => 1.0,
            Home::Hall | Home::Pinwheel => 0.96,
            Home::LivingRoom => 0.92,
            _ => 0.85,
        };
        let room = Arc::new(worth_watching(home, share, dice));
        let timeline = Timeline::new(room.clone(), Wording::Classic);
        let wager = match asks {
            Asks::Everything => Wager::CleansEverything,
            Asks::Coin => Wager::FindsCoin(place_for_coin(&timeline, dice)),
            Asks::Stop => Wager::StopsOn(places_to_stop(&timeline, dice)),
        };
        Episode { room, place: Place::Generated(home), wager }
    }
}

/// In most rooms the robot soon stops, so many rooms and starts are tried.
fn worth_watching(home: Home, wanted_share: f64, dice: &mut Dice) -> Room {
    let mut best = (0.0, home.build(dice));
    let mut ticks = 0;
    while best.0 < wanted_share && ticks < MOST_TICKS_SEARCHED {
        let built = home.build(dice);
        let floor = built.floor_count() as f64;
        for _ in 0..STARTS_A_ROOM {
            let room = built.starting_at(home.any_start(&built, dice)).expect("it starts on floor");
            let robot = Simulation::new(&room, Wording::Classic).finish();
            let share = robot.cleaned() as f64 / floor;
            ticks += robot.tick();
            if share > best.0 && robot.uses(Rule::BackUp) >= LEAST_REVERSALS {
                best = (share, room);
            }
        }
    }
    best.1
}

/// On the last cell to be cleaned, or on the last that the robot comes right up to and misses, so that the question stays open.
fn place_for_coin(timeline: &Timeline, dice: &mut Dice) -> Cell {
    let room = timeline.room();
    let floor = || room.cells().filter(|cell| !room.is_wall(*cell));
    let last_chance =
        |cell: &Cell| Heading::ALL.into_iter().filter_map(|side| timeline.order(cell.neighbour(side))).max();
    let near_miss =
        floor().filter(|cell| timeline.order(*cell).is_none() && last_chance(cell).is_some()).max_by_key(last_chance);
    let last = floor().max_by_key(|cell| timeline.order(*cell));
    near_miss.filter(|_| dice.chance(0.4)).or(last).expect("a room has floor")
}

/// The place where it stops, and two more beside a wall that are far from that and from each other, in reading order.
fn places_to_stop(timeline: &Timeline, dice: &mut Dice) -> [Cell; 3] {
    let room = timeline.room();
    let is_by_wall = |cell: &Cell| Heading::ALL.into_iter().any(|side| room.is_wall(cell.neighbour(side)));
    let likely: Vec<_> = room.cells().filter(|cell| !room.is_wall(*cell)).filter(is_by_wall).collect();
    let mut places = [timeline.end().robot.pose().cell; 3];
    for decoy in 1..places.len() {
        let apart = |cell: &Cell| places[..decoy].iter().map(|place| place.distance(*cell)).min();
        places[decoy] = (0..8).map(|_| dice.pick(&likely)).max_by_key(apart).expect("there are eight");
    }
    places.sort_by_key(|cell| (cell.row, cell.col));
    places
}

/// How a wager has turned out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Outcome {
    AllClean,
    /// With a cell in the thick of the dirt.
    LeftDirty {
        cells: u64,
        thickest: Cell,
    },
    /// With its place in the cleaning order.
    FoundCoin(Cell, u64),
    MissedCoin(Cell),
    /// On the first to third place, counting from 0.
    Stopped(u8),
}

impl Wager {
    /// With the tick from which the audience can see it.
    pub fn outcome(self, timeline: &Timeline) -> (Outcome, u64) {
        let room = timeline.room();
        let end = timeline.end().robot;
        let stop = end.pose().cell;
        let outcome = match self {
            Self::CleansEverything => {
                let is_dirty = |cell: &Cell| !room.is_wall(*cell) && timeline.order(*cell).is_none();
                let dirty_beside =
                    |cell: &Cell| Heading::ALL.map(|side| cell.neighbour(side)).into_iter().filter(is_dirty).count();
                let thickest = room.cells().filter(is_dirty).max_by_key(dirty_beside);
                let cells = timeline.footprints().floor - end.cleaned();
                thickest.map_or(Outcome::AllClean, |thickest| Outcome::LeftDirty { cells, thickest })
            }
            Self::FindsCoin(coin) => match timeline.order(coin) {
                Some(order) => {
                    return (Outcome::FoundCoin(coin, order), timeline.at_use(Rule::Clean, order).robot.tick());
                }
                None => Outcome::MissedCoin(coin),
            },
            Self::StopsOn(places) => Outcome::Stopped(places.iter().take_while(|place| **place != stop).count() as u8),
        };
        (outcome, end.tick())
    }
}
