//! What the demo plays: rooms whose runs are worth watching, each with a question that its ending answers.

use super::compare::Comparison;
use super::misreading::{Misreading, RobotAnswer};
use super::script::Script;
use crate::rooms::built_in::BuiltInRoom;
use crate::rooms::dice::Dice;
use crate::rooms::homes::Home;
use crate::rules::{Cell, Heading, Room, Rule, Simulation, Timeline, Wording, solve};
use std::collections::VecDeque;
use std::sync::Arc;

/// A run is worth watching if the robot cleans most of the floor, and backs up at least this often.
const LEAST_REVERSALS: u64 = 3;
/// The search for a run worth watching gives up after this many ticks, and takes the best so far.
const MOST_TICKS_SEARCHED: u64 = 3_000_000;
/// How many starts the search tries in each room that it builds.
const STARTS_PER_ROOM: usize = 6;

/// The explaining act follows the first room, and comes again after this many more.
const ROOMS_BETWEEN_EXPLAINERS: usize = 3;

/// In a race, the correct robot's rival has one of these. Each parts from it early, and always stops.
const RIVALS: [Misreading; 2] = [Misreading::Clockwise, Misreading::LooksAheadFirst];
/// The winner of a race cleans at least this many cells more than the loser.
const LEAST_LEAD: u64 = 4;

/// The generated episodes go round this list. Neighbours differ both in the kind of home and in the question.
const ROTATION: [(Home, WagerKind); 9] = [
    (Home::Flat, WagerKind::Coin),
    (Home::Study, WagerKind::Race),
    (Home::LivingRoom, WagerKind::Everything),
    (Home::Pinwheel, WagerKind::Stop),
    (Home::Maze, WagerKind::Coin),
    (Home::LivingRoom, WagerKind::Everything),
    (Home::Flat, WagerKind::Stop),
    (Home::Hall, WagerKind::Coin),
    (Home::LivingRoom, WagerKind::Stop),
];

#[derive(Clone, Copy, PartialEq)]
enum WagerKind {
    Everything,
    Coin,
    Stop,
    Race,
}

/// One room of the demo, with the question that its run answers.
#[derive(Clone, Debug, PartialEq)]
pub struct Episode {
    pub room: Arc<Room>,
    pub venue: Venue,
    pub wager: Wager,
}

/// Where an episode's room comes from, which gives the episode its title.
#[derive(Clone, Debug, PartialEq)]
pub enum Venue {
    /// The small room in which every tick is explained.
    Explainer,
    BuiltIn(BuiltInRoom),
    Generated(Home),
    /// A room that the user gave, with the name of its file.
    Given(String),
}

/// The question that the audience is asked.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Wager {
    /// How many cells will the robot clean?
    HowMany,
    /// Will the robot clean the whole floor?
    CleansEverything,
    /// Will the robot reach the coin on this cell?
    FindsCoin(Cell),
    /// On which of these cells will the robot stop?
    StopsOn([Cell; 3]),
    /// Which cleans more: the correct robot, or its rival, which has this misreading?
    CleansMore(Misreading),
}

/// Returns the letter that labels a cell of [`Wager::StopsOn`], given its index.
pub fn letter(place: u8) -> String {
    char::from(b'A' + place).into()
}

impl Episode {
    pub fn explainer() -> Self {
        Self { room: BuiltInRoom::EXPLAINER.room().into(), venue: Venue::Explainer, wager: Wager::HowMany }
    }

    /// Returns the paths of the two robots, if the episode is a race.
    pub fn race(&self) -> Option<Comparison> {
        let Wager::CleansMore(rival) = self.wager else { return None };
        Comparison::with_changes(self.room.clone(), rival.into())
    }

    /// Writes the script for the episode's run.
    pub fn script(&self, timeline: &Timeline) -> Script {
        match self.race() {
            Some(race) => Script::racing(&race),
            None if self.venue == Venue::Explainer => Script::explaining(timeline),
            None => Script::with_highlights(timeline),
        }
    }

    pub fn given(room: impl Into<Arc<Room>>, name: String) -> Self {
        Self { room: room.into(), venue: Venue::Given(name), wager: Wager::CleansEverything }
    }

    pub fn built_in(built_in: BuiltInRoom) -> Self {
        Self { room: built_in.room().into(), venue: Venue::BuiltIn(built_in), wager: Wager::CleansEverything }
    }
}

/// An endless source of episodes: the opening ones first, and then generated ones, with the explaining act among them.
pub struct Playlist {
    waiting: VecDeque<Episode>,
    dice: Dice,
    generated: usize,
    rooms_until_explainer: usize,
}

impl Playlist {
    /// Makes a playlist. If `opening` is empty, it opens with the built-in showpiece.
    pub fn new(mut opening: Vec<Episode>, seed: u64) -> Self {
        if opening.is_empty() {
            opening.extend(BuiltInRoom::named("showpiece").map(Episode::built_in));
        }
        Self { waiting: opening.into(), dice: Dice::new(seed), generated: 0, rooms_until_explainer: 1 }
    }

    pub fn next_episode(&mut self) -> Episode {
        if self.rooms_until_explainer == 0 {
            self.rooms_until_explainer = ROOMS_BETWEEN_EXPLAINERS;
            return Episode::explainer();
        }
        self.rooms_until_explainer -= 1;
        self.waiting.pop_front().unwrap_or_else(|| self.generate())
    }

    fn generate(&mut self) -> Episode {
        let dice = &mut self.dice;
        let (home, kind) = ROTATION[self.generated % ROTATION.len()];
        self.generated += 1;
        if kind == WagerKind::Race {
            let rival = dice.pick(&RIVALS);
            let room = worth_racing(home, rival, dice).into();
            return Episode { room, venue: Venue::Generated(home), wager: Wager::CleansMore(rival) };
        }
        let should_be_spotless = kind == WagerKind::Everything && dice.chance(0.7);
        let usual_share = match home {
            Home::Hall | Home::Pinwheel => 0.96,
            Home::LivingRoom => 0.92,
            _ => 0.85,
        };
        let share = if should_be_spotless { 1.0 } else { usual_share };
        let room = Arc::new(worth_watching(home, share, dice));
        let timeline = Timeline::new(room.clone(), Wording::Classic);
        let wager = match kind {
            WagerKind::Coin => Wager::FindsCoin(place_for_coin(&timeline, dice)),
            WagerKind::Stop => Wager::StopsOn(places_to_stop(&timeline, dice)),
            _ => Wager::CleansEverything,
        };
        Episode { room, venue: Venue::Generated(home), wager }
    }
}

/// Searches for a room in which the robot cleans `wanted_share` of the floor. In most rooms the robot soon stops, so
/// many rooms and starts are tried.
fn worth_watching(home: Home, wanted_share: f64, dice: &mut Dice) -> Room {
    let mut best_room = home.build(dice);
    let mut best_share = 0.0;
    let mut ticks = 0;
    while best_share < wanted_share && ticks < MOST_TICKS_SEARCHED {
        let built = home.build(dice);
        let floor = built.floor_count() as f64;
        for _ in 0..STARTS_PER_ROOM {
            let room = built.starting_at(home.any_start(&built, dice)).expect("it starts on floor");
            let robot = Simulation::new(&room, Wording::Classic).finish();
            let share = robot.cleaned() as f64 / floor;
            ticks += robot.tick();
            if share > best_share && robot.uses(Rule::BackUp) >= LEAST_REVERSALS {
                best_room = room;
                best_share = share;
            }
        }
    }
    best_room
}

/// Searches for a room in which both robots clean half of the floor, and one clearly wins. A toss decides which, so that
/// the rule is no clue to the answer.
fn worth_racing(home: Home, rival: Misreading, dice: &mut Dice) -> Room {
    const MOST_ROOMS: usize = 5000;
    let rival_wins = dice.chance(0.5);
    for _ in 0..MOST_ROOMS {
        let built = home.build(dice);
        let room = built.starting_at(home.any_start(&built, dice)).expect("it starts on floor");
        let RobotAnswer::Count(rivals) = rival.answer(&room) else { continue };
        let (winner, loser) = if rival_wins { (rivals, solve(&room)) } else { (solve(&room), rivals) };
        if winner >= loser + LEAST_LEAD && 2 * loser >= room.floor_count() as u64 {
            return room;
        }
    }
    rival.smallest_room()
}

/// Puts the coin on the last cell to be cleaned, or on the last cell that the robot passes by and misses. Either way,
/// the question stays open until late in the run.
fn place_for_coin(timeline: &Timeline, dice: &mut Dice) -> Cell {
    let room = timeline.room();
    let floor = || room.cells().filter(|cell| !room.is_wall(*cell));
    let last_chance =
        |cell: &Cell| Heading::ALL.into_iter().filter_map(|side| timeline.order(cell.neighbour(side))).max();
    let near_miss =
        floor().filter(|cell| timeline.order(*cell).is_none() && last_chance(cell).is_some()).max_by_key(last_chance);
    if let Some(cell) = near_miss
        && dice.chance(0.4)
    {
        return cell;
    }
    floor().max_by_key(|cell| timeline.order(*cell)).expect("a room has floor")
}

/// Returns the cell where the robot stops and two decoys, in reading order. The decoys are beside a wall, and far from
/// the true cell and from each other.
fn places_to_stop(timeline: &Timeline, dice: &mut Dice) -> [Cell; 3] {
    let room = timeline.room();
    let is_by_wall = |cell: &Cell| Heading::ALL.into_iter().any(|side| room.is_wall(cell.neighbour(side)));
    let by_wall: Vec<_> = room.cells().filter(|cell| !room.is_wall(*cell)).filter(is_by_wall).collect();
    let mut places = [timeline.end().robot.pose().cell; 3];
    for decoy in 1..places.len() {
        let clearance = |cell: &Cell| places[..decoy].iter().map(|place| place.distance(*cell)).min();
        // Of eight random cells, take the one furthest from those chosen so far.
        places[decoy] = (0..8).map(|_| dice.pick(&by_wall)).max_by_key(clearance).expect("there are eight");
    }
    places.sort_by_key(|cell| (cell.row, cell.col));
    places
}

/// How a wager has turned out.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum WagerResult {
    /// The robot cleans this many cells.
    Cleaned(u64),
    AllClean,
    /// This many cells stay dirty.
    LeftDirty(u64),
    /// The robot reaches the coin's cell, which has this number in the cleaning order.
    FoundCoin(Cell, u64),
    MissedCoin,
    /// The robot stops on the cell of [`Wager::StopsOn`] that has this index.
    Stopped(u8),
    /// The correct robot and its rival clean this many cells.
    Raced {
        correct: u64,
        rival: u64,
    },
}

impl Wager {
    /// Returns how the wager turns out in this run.
    pub fn result(self, timeline: &Timeline) -> WagerResult {
        let end = timeline.end().robot;
        match self {
            Self::HowMany => WagerResult::Cleaned(end.cleaned()),
            Self::CleansEverything => match timeline.footprints().floor - end.cleaned() {
                0 => WagerResult::AllClean,
                cells => WagerResult::LeftDirty(cells),
            },
            Self::FindsCoin(coin) => match timeline.order(coin) {
                Some(order) => WagerResult::FoundCoin(coin, order),
                None => WagerResult::MissedCoin,
            },
            Self::CleansMore(rival) => {
                let rival = if let RobotAnswer::Count(count) = rival.answer(timeline.room()) { count } else { 0 };
                WagerResult::Raced { correct: end.cleaned(), rival }
            }
            Self::StopsOn(places) => {
                let index = places.iter().take_while(|place| **place != end.pose().cell).count();
                WagerResult::Stopped(index as u8)
            }
        }
    }
}

impl WagerResult {
    /// Returns the tick from which the audience can see this result.
    pub fn settled_at(self, timeline: &Timeline) -> u64 {
        match self {
            Self::FoundCoin(_, order) => timeline.at_use(Rule::Clean, order).robot.tick(),
            _ => timeline.end().robot.tick(),
        }
    }

    /// Tests whether the robot has done what the question hoped for. Where it stops, how much it cleans and which robot
    /// wins are neither good news nor bad, and give `None`.
    pub fn is_good_news(self) -> Option<bool> {
        match self {
            Self::AllClean | Self::FoundCoin(..) => Some(true),
            Self::LeftDirty(_) | Self::MissedCoin => Some(false),
            Self::Cleaned(_) | Self::Stopped(_) | Self::Raced { .. } => None,
        }
    }
}
