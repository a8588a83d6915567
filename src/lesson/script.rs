//! The demo's script for one room: what is said, and how much of the run has been played, at each second.
//!
//! A [`Script`] is a list of *beats*. A beat either tells one thing with a [`Caption`], slowly enough to be read aloud,
//! or plays some ticks in silence. The script follows the classic wording, in which each look takes a tick. A race's script
//! counts moves in place of ticks.

use super::compare::Comparison;
use crate::rules::{Rule, Step, Timeline};

/// How long the whole room is shown with its question, before anything moves.
const ASKING_SECONDS: f64 = 3.2;
/// How long the camera takes to close in on the robot.
const CLOSING_IN_SECONDS: f64 = 1.2;
/// The explaining act has only its title to show before it begins.
const TITLE_SECONDS: f64 = 1.6;
/// A room's slow opening tells this many beats.
const OPENING_BEATS: usize = 3;
/// The robot looks this many times before it backs up or stops.
const LOOKS: u64 = 4;
/// A rush begins and ends at this speed, in ticks a second.
const SLOWEST_RUSH: f64 = 5.0;
/// A room's rushes together take this many seconds, times the logarithm of its ticks.
const RUSH_SCALE: f64 = 1.6;
/// A race shows its question and its two rules for this long, and waits as long where the robots part.
const RACE_READING_SECONDS: f64 = 4.5;
/// A race is played at this many moves a second until the robots part, and at the second speed afterwards.
const RACE_SPEEDS: (f64, f64) = (1.2, 3.5);
/// The share of a beat's reading time for which the robot waits, with the cell that it is about marked.
const WAITING_SHARE: f64 = 0.4;

/// One short sentence about what the robot is doing.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Caption {
    Cleans,
    LooksLeft,
    Advances,
    /// Tells an advance and the cleaning that follows it, once each has been told alone.
    AdvancesAndCleans,
    Turns,
    /// Tells the first turns after a reversal, whose count starts again.
    LooksAfresh,
    BacksUp,
    Stops,
}

impl Caption {
    /// Returns how long the caption takes to say, in either language.
    fn reading_seconds(self) -> f64 {
        match self {
            Self::Cleans | Self::LooksLeft => 2.4,
            Self::Advances | Self::AdvancesAndCleans | Self::LooksAfresh => 2.8,
            Self::Turns | Self::Stops => 3.8,
            Self::BacksUp => 4.4,
        }
    }
}

/// What a beat is for.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum BeatKind {
    /// Shows the whole room, so that its question can be understood.
    Ask,
    /// Waits for the camera to reach the robot.
    CloseIn,
    Tell(Caption),
    /// Plays many ticks, too fast for any rule to be read.
    Rush,
    /// Plays moves of a race, at an even pace.
    Race,
    /// Waits at the move on which the two robots part.
    Part,
}

/// A stretch of the script, which takes the run from the tick `from` to the tick `to`.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Beat {
    pub kind: BeatKind,
    pub from: u64,
    pub to: u64,
    /// How long the robot waits before it acts.
    waiting_seconds: f64,
    pub seconds: f64,
}

/// One instant of a script.
#[derive(Clone, Copy, Debug)]
pub struct Cue {
    pub beat: Beat,
    pub seconds_into_beat: f64,
    /// How many ticks have been acted out. A fraction is the tick that is under way.
    pub acted: f64,
}

impl Cue {
    pub fn caption(&self) -> Option<Caption> {
        match self.beat.kind {
            BeatKind::Tell(caption) => Some(caption),
            _ => None,
        }
    }

    /// Returns the tick that the caption is about: the one under way, or the one about to begin.
    pub fn subject(&self, timeline: &Timeline) -> Option<Step> {
        self.caption()?;
        timeline.at((self.acted.ceil() as u64).max(self.beat.from + 1)).step
    }

    /// Returns the rule to light, which stays the same for as long as the caption does.
    pub fn rule(&self, timeline: &Timeline) -> Option<Rule> {
        self.caption()?;
        Some(timeline.at(self.beat.from + 1).step?.rule)
    }

    /// Tests whether the robot has yet to act in this beat.
    pub fn is_waiting(&self) -> bool {
        self.acted == self.beat.from as f64
    }
}

#[derive(Debug, Default)]
pub struct Script {
    pub beats: Vec<Beat>,
}

impl Script {
    /// Writes the explaining act, which tells every tick.
    pub fn explaining(timeline: &Timeline) -> Self {
        let mut script = Self::default();
        script.pause(BeatKind::Ask, TITLE_SECONDS);
        script.tell_until(timeline, timeline.end().robot.tick());
        script
    }

    /// Writes the script of any other room. It tells the opening, the first reversal and the stop, and rushes between.
    pub fn with_highlights(timeline: &Timeline) -> Self {
        let end = timeline.end().robot;
        let mut script = Self::default();
        script.pause(BeatKind::Ask, ASKING_SECONDS);
        script.pause(BeatKind::CloseIn, CLOSING_IN_SECONDS);
        for _ in 0..OPENING_BEATS {
            script.tell_next(timeline);
        }

        // The first reversal is told with the looks before it, since their numbers need explaining too.
        let first_reversal = (end.uses(Rule::BackUp) > 0).then(|| timeline.at_use(Rule::BackUp, 1).robot.tick());
        let last_rushed = match first_reversal {
            Some(reversal) => {
                script.rush_until(reversal - 1 - LOOKS, end.tick());
                script.tell_until(timeline, reversal);
                end.tick() - 1
            }
            None => end.tick() - 1 - LOOKS,
        };
        script.rush_until(last_rushed, end.tick());
        script.tell_until(timeline, end.tick());
        script
    }

    /// Writes the script of a race, which waits where the robots part.
    pub fn racing(race: &Comparison) -> Self {
        let mut script = Self::default();
        script.pause(BeatKind::Ask, RACE_READING_SECONDS);
        if let Some(parting) = race.parting {
            script.race_until(parting.number, RACE_SPEEDS.0);
            script.pause(BeatKind::Part, RACE_READING_SECONDS);
        }
        script.race_until(race.moves(), RACE_SPEEDS.1);
        script
    }

    pub fn seconds(&self) -> f64 {
        self.beats.iter().map(|beat| beat.seconds).sum()
    }

    /// Returns the cue at this many seconds from the start, or `None` once the script is over.
    pub fn at(&self, mut seconds: f64) -> Option<Cue> {
        for &beat in &self.beats {
            if seconds < beat.seconds {
                return Some(Cue { beat, seconds_into_beat: seconds, acted: beat.acted_after(seconds) });
            }
            seconds -= beat.seconds;
        }
        None
    }

    /// Returns the tick that the beats so far have reached.
    fn tick(&self) -> u64 {
        self.beats.last().map_or(0, |beat| beat.to)
    }

    fn has_told(&self, caption: Caption) -> bool {
        self.beats.iter().any(|beat| beat.kind == BeatKind::Tell(caption))
    }

    fn pause(&mut self, kind: BeatKind, seconds: f64) {
        self.beats.push(Beat { kind, from: self.tick(), to: self.tick(), waiting_seconds: 0.0, seconds });
    }

    /// Adds a rush, which gets its share of the time for a run of `all_ticks`. A short one gets more than its share.
    fn rush_until(&mut self, to: u64, all_ticks: u64) {
        let from = self.tick();
        if to > from {
            let ticks = (to - from) as f64;
            let share = RUSH_SCALE * (all_ticks as f64).ln() * (ticks / all_ticks as f64).sqrt();
            let seconds = share.max(2.5).min(ticks / SLOWEST_RUSH);
            self.beats.push(Beat { kind: BeatKind::Rush, from, to, waiting_seconds: 0.0, seconds });
        }
    }

    fn race_until(&mut self, to: u64, speed: f64) {
        let from = self.tick();
        let seconds = (to - from) as f64 / speed;
        self.beats.push(Beat { kind: BeatKind::Race, from, to, waiting_seconds: 0.0, seconds });
    }

    fn tell_until(&mut self, timeline: &Timeline, tick: u64) {
        while self.tick() < tick {
            self.tell_next(timeline);
        }
    }

    /// Adds the beat that tells the next tick. Turns in a row share one beat.
    fn tell_next(&mut self, timeline: &Timeline) {
        let from = self.tick();
        if from == timeline.end().robot.tick() {
            return;
        }
        let rule_at = |tick| timeline.at(tick).step.map(|step| step.rule);
        let Some(rule) = rule_at(from + 1) else { return };
        let turns = (from + 1..=from + LOOKS).take_while(|tick| rule_at(*tick) == Some(Rule::Turn)).count() as u64;
        let follows_reversal = rule_at(from) == Some(Rule::BackUp);

        let (caption, ticks) = match rule {
            Rule::Clean => (Caption::Cleans, 1),
            Rule::BackUp => (Caption::BacksUp, 1),
            Rule::Stop => (Caption::Stops, 1),
            _ if !self.has_told(Caption::LooksLeft) => (Caption::LooksLeft, 0),
            Rule::Turn if follows_reversal && !self.has_told(Caption::LooksAfresh) => (Caption::LooksAfresh, turns),
            Rule::Turn => (Caption::Turns, turns),
            _ if self.has_told(Caption::Advances) => (Caption::AdvancesAndCleans, 2),
            _ => (Caption::Advances, 1),
        };
        // A caption that has been read before needs only to be recognised.
        let (waiting_seconds, seconds) = if self.has_told(caption) {
            (0.2, (0.2 + 0.5 * ticks as f64).max(1.4))
        } else {
            let waiting_seconds = WAITING_SHARE * caption.reading_seconds();
            (waiting_seconds, caption.reading_seconds().max(waiting_seconds + 0.8 * ticks as f64))
        };
        self.beats.push(Beat { kind: BeatKind::Tell(caption), from, to: from + ticks, waiting_seconds, seconds });
    }
}

impl Beat {
    /// Returns how many ticks of the run have been acted out, this many seconds into the beat.
    pub fn acted_after(self, seconds: f64) -> f64 {
        let ticks = (self.to - self.from) as f64;
        let time = ((seconds - self.waiting_seconds) / (self.seconds - self.waiting_seconds)).clamp(0.0, 1.0);
        let acted = if self.kind == BeatKind::Rush {
            // This curve rises from 0 to 1, very gently at both ends. It spreads out the ticks that the slowest speed
            // alone would not get through.
            let hurried = time.powi(4) * (35.0 - 84.0 * time + 70.0 * time * time - 20.0 * time.powi(3));
            let at_slowest = SLOWEST_RUSH * self.seconds;
            at_slowest * time + (ticks - at_slowest) * hurried
        } else {
            ticks * time
        };
        self.from as f64 + acted
    }
}
