//! What the demo draws on the board: the question's coin or pins, the caption's cell, and the robot's mood.

use super::state::Show;
use crate::app::state::settings::Settings;
use crate::lesson::script::Cue;
use crate::lesson::show::{Wager, WagerResult};
use crate::picture::mark::{Judgement, Mark, Mood};
use crate::picture::scene::Scene;
use crate::picture::sides::OwnSide;
use crate::rules::{Rule, Step};
use crate::simulation::{Playhead, Scenes};
use crate::words::messages::Language;
use bevy::prelude::*;

/// The robot has visibly begun to turn after this share of a tick.
const TURNING_BEGINS: f64 = 0.4;

pub fn mark_board(show: Res<Show>, playhead: Single<&Playhead>, settings: Res<Settings>, mut scenes: ResMut<Scenes>) {
    let Some(scene) = &mut scenes.first else { return };
    scene.overlays.order = false;
    scene.overlays.rulers = false;

    scene.overlays.sides = false;
    // The caption's frame shows where the robot looks, and a beam would point a second way.
    scene.overlays.beam = false;
    if let Some(cue) = show.cue()
        && let Some(step) = cue.subject(playhead.timeline())
    {
        mark_subject(scene, cue, step, settings.language);
    } else {
        scene.marks.clear();
    }

    mark_wager(&show, scene);
    if show.cue().is_none()
        && let Some(is_good_news) = show.answer.and_then(WagerResult::is_good_news)
    {
        scene.marks.push((scene.robot.cell, Mark::Mood(if is_good_news { Mood::Glad } else { Mood::Sorry })));
    }
}

/// Frames the cell that a caption is about. All the robot's sides are named while it waits. Once it acts, only that
/// cell is, and only until the robot has turned, since the names would no longer match its heading.
fn mark_subject(scene: &mut Scene, cue: Cue, step: Step, language: Language) {
    scene.marks.retain(|(_, mark)| *mark != Mark::LookedAt);
    scene.marks.insert(0, (step.looked_at, Mark::Subject));
    if cue.is_waiting() {
        scene.overlays.sides = true;
        scene.sides_named_in = Some(language);
        return;
    }
    let side = match step.rule {
        Rule::Clean => return,
        Rule::TurnAndAdvance | Rule::Turn if cue.acted.fract() > TURNING_BEGINS => return,
        Rule::TurnAndAdvance | Rule::Turn | Rule::Advance => OwnSide::Left,
        Rule::BackUp | Rule::Stop => OwnSide::Behind,
    };
    scene.marks.push((step.looked_at, Mark::Side(side, language)));
}

fn mark_wager(show: &Show, scene: &mut Scene) {
    match (show.episode.wager, show.answer) {
        (Wager::HowMany | Wager::CleansEverything | Wager::CleansMore(_), _) => {}
        (_, Some(WagerResult::FoundCoin(cell, _))) => {
            scene.marks.extend([(cell, Mark::Coin), (cell, Mark::Judged(Judgement::Right))])
        }
        (Wager::FindsCoin(cell), _) => scene.marks.push((cell, Mark::Coin)),
        (Wager::StopsOn(places), Some(WagerResult::Stopped(index))) => {
            // The robot now covers its cell, so the pin goes on the wall behind it.
            let wall = places[usize::from(index)].neighbour(scene.robot.heading.behind());
            scene.marks.push((wall, Mark::Pin(index)));
        }
        (Wager::StopsOn(places), _) => scene.marks.extend(places.into_iter().zip((0..).map(Mark::Pin))),
    }
}
