//! Plays the learner's program. A slip can do what no rule does, so the program has a system of its own.

use crate::app::board::robot::Acted;
use crate::app::modes::course::attempt::Attempt;
use crate::app::shell::mode::Pictures;
use crate::app::shell::pointing::Pointing;
use crate::app::shell::transport_bar::{Labels, TICK_LABELS, transport_bar};
use crate::app::state::Way;
use crate::app::state::track::{Span, Track};
use crate::app::widgets::{Element, Ui};
use crate::lesson::test_drive::TestDrive;
use crate::picture::export::ExportSubject;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::motion::{Act, ActKind};
use crate::picture::scene::Scene;
use crate::rules::Rule;
use crate::simulation::playhead::Jumped;
use crate::simulation::{DueTicks, Playhead, Scenes, Side};
use bevy::prelude::*;
use std::sync::Arc;

const LABELS: Labels = Labels { marks: "fault-mark-hint", ..TICK_LABELS };

/// Returns the transport bar. A phone has none, since the code needs the space, and Play stands among the other
/// buttons.
pub fn bar(ui: &Ui) -> Option<Element> {
    (!ui.screen.is_a_phone()).then(|| transport_bar(ui, &OwnTicks, &LABELS))
}

pub fn pictures(world: &World) -> Pictures {
    let Some((test_drive, at)) = on_show(world.resource()) else { return Pictures::of_run(Playhead::of(world), 0) };
    let subject = ExportSubject::Comparison(test_drive.paths.clone());
    Pictures { still: (subject.clone(), test_drive.own.ticks[at].moves), animation: subject }
}

/// Returns the test drive, and the index of its tick that is on screen.
fn on_show(attempt: &Attempt) -> Option<(Arc<TestDrive>, usize)> {
    Some((attempt.workbench.assembly.as_ref()?.test_drive.clone(), attempt.workbench.at))
}

/// Runs the ticks that are due, and halts where the program goes wrong.
pub fn advance_own_robot(mut due: ResMut<DueTicks>, mut attempt: ResMut<Attempt>, mut acts: MessageWriter<Acted>) {
    let Some((test_drive, from)) = on_show(&attempt) else { return };
    let pause_at = match test_drive.fault {
        Some(fault) if fault.tick > from => fault.tick,
        _ => test_drive.last_tick(),
    };
    let to = (from + due.take() as usize).min(pause_at);
    attempt.workbench.at = to;
    due.is_halted = to == pause_at;
    if to > from
        && let Some(rule) = test_drive.own.ticks[to].rule
    {
        let before = test_drive.own.ticks[to - 1];
        let after = test_drive.own.ticks[to];
        let cleans = after.cleaned > before.cleaned;
        let act = Act { kind: ActKind::of(rule), from: before.pose(), to: after.pose(), cleans };
        acts.write(Acted::now(Side::First, act));
    }
}

/// Shows the program's robot, and the right robot as a ghost once they have parted.
pub fn show_both_robots(attempt: Res<Attempt>, pointing: Res<Pointing>, mut scenes: ResMut<Scenes>) {
    let Some((test_drive, at)) = on_show(&attempt) else { return };
    let tick = test_drive.own.ticks[at];
    let mut scene = Scene::of_move(&test_drive.paths.wrong, tick.moves);
    scene.robot = tick.pose();
    scene.cleaned = tick.cleaned;
    // The cleaning order is hidden, since it would be mistaken for the numbers in the program's room.
    scene.overlays.order = false;
    scene.has_stopped = tick.rule == Some(Rule::Stop);
    if let Some(assembly) = &attempt.workbench.assembly {
        scene.cleaned_as = assembly.program.cleaned_as();
        assembly.reads(at, pointing.cell_or_its_line()).mark(&mut scene);
    }
    let ghost = test_drive.ghost(at).filter(|ghost| ghost.cell != tick.cell);
    scene.marks.extend(ghost.map(|ghost| (ghost.cell, Mark::Ghost(ghost.heading, Judgement::Right))));
    if test_drive.fault.is_some_and(|fault| fault.tick == at) {
        scene.judge(tick.cell, Judgement::Wrong);
    }
    *scenes = scene.into();
}

/// The track of the ticks of the learner's program. Its one landmark is the fault.
pub struct OwnTicks;

impl Track for OwnTicks {
    fn advance(&self, world: &mut World) {
        _ = world.run_system_cached(advance_own_robot);
    }

    fn span(&self, world: &World) -> Span {
        let Some((test_drive, at)) = on_show(world.resource()) else { return Span { at: 0, end: 0, has_ended: true } };
        let end = test_drive.last_tick();
        Span { at: at as u64, end: end as u64, has_ended: at == end }
    }

    fn seek(&self, world: &mut World, tick: u64) {
        let Span { at, end, .. } = self.span(world);
        world.resource_mut::<Attempt>().workbench.at = tick.min(end) as usize;
        world.write_message(Jumped::by(tick.min(end).abs_diff(at)));
    }

    fn move_beside(&self, world: &World, way: Way) -> u64 {
        let Some((test_drive, at)) = on_show(world.resource()) else { return 0 };
        let ticks = &test_drive.own.ticks;
        let mut moves = (1..ticks.len()).filter(|tick| ticks[*tick].moves > ticks[tick - 1].moves);
        let tick = match way {
            Way::Back => moves.rfind(|tick| *tick < at).unwrap_or(0),
            Way::Forward => moves.find(|tick| *tick > at).unwrap_or(test_drive.last_tick()),
        };
        tick as u64
    }

    fn landmarks(&self, world: &World) -> Vec<u64> {
        let Some((test_drive, _)) = on_show(world.resource()) else { return Vec::new() };
        test_drive.fault.iter().map(|fault| fault.tick as u64).collect()
    }
}
