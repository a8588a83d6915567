//! What the demo draws on the board: the question's coin or pins, the caption's cell, and the robot's mood.

use super::state::Show;
use crate::app::shell::narration::mark_subject;
use crate::app::state::settings::Settings;
use crate::lesson::show::{Wager, WagerResult};
use crate::picture::mark::{Judgement, Mark, Mood};
use crate::picture::scene::Scene;
use crate::simulation::{Playhead, Scenes};
use bevy::prelude::*;

pub fn mark_board(show: Res<Show>, playhead: Single<&Playhead>, settings: Res<Settings>, mut scenes: ResMut<Scenes>) {
    let Some(scene) = &mut scenes.first else { return };
    mark_subject(scene, show.cue(), playhead.timeline(), settings.language);
    mark_wager(&show, scene);
    if show.cue().is_none()
        && let Some(is_good_news) = show.answer.and_then(WagerResult::is_good_news)
    {
        scene.marks.push((scene.robot.cell, Mark::Mood(if is_good_news { Mood::Glad } else { Mood::Sorry })));
    }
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
