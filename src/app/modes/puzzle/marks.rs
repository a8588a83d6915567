//! What a puzzle draws on the board: the boxes, the path that the robot will take, the moment of a miss, and the hint.

use super::game::{Game, GameStage};
use crate::app::shell::pointing::Pointing;
use crate::lesson::puzzle::PassingBy;
use crate::picture::mark::{Judgement, Mark, Mood};
use crate::picture::scene::Scene;
use crate::rules::{Cell, Looking};
use crate::simulation::{Playhead, Scenes};
use bevy::prelude::*;

pub fn mark_board(game: Res<Game>, playhead: Single<&Playhead>, pointing: Res<Pointing>, mut scenes: ResMut<Scenes>) {
    let Some(scene) = &mut scenes.first else { return };
    if game.stage == GameStage::Planning {
        // The whole path is drawn over floor that is still dirty.
        *scene = Scene::of_outcome(playhead.timeline());
        scene.cleaned = 0;
        scene.has_stopped = false;
    }
    // The boxes are drawn as marks on the original room. As walls, they would merge with its furniture.
    scene.room = game.puzzle.room.clone();
    scene.overlays.order = false;
    scene.overlays.rulers = false;
    scene.overlays.sides = false;
    scene.marks = game.help.boxes.iter().map(|cell| (*cell, Mark::Carton)).collect();
    match game.stage {
        GameStage::Planning => mark_plan(scene, &game, pointing.cell),
        GameStage::Running => {}
        GameStage::Scored(_) if !game.has_missed() => scene.marks.push((scene.robot.cell, Mark::Mood(Mood::Glad))),
        GameStage::Scored(_) => match PassingBy::last_of(&playhead.analysis) {
            Some(passing_by) => mark_passing_by(scene, passing_by, game.help.habits().looking),
            None => scene.marks.push((scene.robot.cell, Mark::Mood(Mood::Sorry))),
        },
    }
}

/// Marks the hinted row, the cell under the pointer and the cursor.
fn mark_plan(scene: &mut Scene, game: &Game, pointed: Option<Cell>) {
    let room = &game.puzzle.room;
    if game.shows_hint()
        && let Some(best) = game.puzzle.best_help.boxes.first()
    {
        let row =
            room.cells().filter(|cell| cell.row == best.row && !room.is_wall(*cell) && *cell != room.start().cell);
        scene.marks.extend(row.map(|cell| (cell, Mark::Subject)));
    }
    if let Some(cell) = pointed
        && !room.is_wall(cell)
        && game.puzzle.means.boxes > 0
    {
        scene.marks.push((cell, Mark::Pointer));
    }
    scene.marks.extend(game.cursor.map(|cell| (cell, Mark::Cursor)));
}

/// Frames the cell that the robot passes by, and points the way that it goes. Its sides are numbered in the order of
/// looking, unless that order has been changed.
fn mark_passing_by(scene: &mut Scene, PassingBy { missed, went, .. }: PassingBy, looking: Looking) {
    let robot = scene.robot;
    scene.marks.push((missed, Mark::Framed(Judgement::Wrong)));
    scene.marks.push((robot.cell.neighbour(went), Mark::Option(went)));
    if looking == Looking::Anticlockwise {
        let sides = (1..).zip(robot.heading.looking_order());
        scene.marks.extend(sides.map(|(number, side)| (robot.cell.neighbour(side), Mark::Tried(number))));
    }
}
