//! Plays the learner's program, tick by tick. A slip can do what no rule does, so the ticks are the program's own.

use crate::app::board::robot::Acted;
use crate::app::modes::explore::watch::reads::Reads;
use crate::app::shell::mode::Pictures;
use crate::app::shell::playback::{Playback, Run};
use crate::app::shell::pointing::Pointing;
use crate::app::shell::transport_bar::{Labels, TICK_LABELS, transport_bar};
use crate::app::widgets::code::Variable;
use crate::app::widgets::{Element, Ui};
use crate::lesson::compare::Comparison;
use crate::lesson::execution::ExecutedTick;
use crate::lesson::test_drive::TestDrive;
use crate::picture::mark::Judgement;
use crate::picture::motion::{Act, ActKind};
use crate::picture::scene::Scene;
use crate::rules::{Pose, Rule};
use crate::simulation::playhead::Jumped;
use crate::simulation::{Playhead, Scenes, Side};
use bevy::prelude::*;
use std::sync::Arc;

const LABELS: Labels = Labels { marks: "fault-mark-hint", ..TICK_LABELS };

/// The playback of the learner's program.
pub type Driving = Playback<TestDrive>;

impl Run for TestDrive {
    fn paths(&self) -> &Comparison {
        &self.paths
    }

    fn last_step(&self) -> u64 {
        self.last_tick() as u64
    }

    fn moves_due(&self, step: u64) -> u64 {
        let missed = self.fault.filter(|fault| fault.tick as u64 <= step);
        self.own.ticks[step as usize].moves.max(missed.map_or(0, |fault| fault.right_move))
    }

    fn scene(&self, step: u64) -> Scene {
        let tick = &self.own.ticks[step as usize];
        let mut scene = Scene::of_move(&self.paths.wrong, tick.moves);
        scene.robot = tick.pose();
        scene.cleaned = tick.cleaned;
        scene.has_stopped = tick.rule == Some(Rule::Stop);
        scene.cleaned_as = self.cleaned_as;
        // The cleaning order is hidden, since it would be mistaken for the numbers in the program's room.
        scene.overlays.order = false;
        scene
    }

    fn acts(&self, _: u64, to: u64, _: bool) -> Vec<Acted> {
        let before = &self.own.ticks[to as usize - 1];
        let after = &self.own.ticks[to as usize];
        let Some(rule) = after.rule else { return Vec::new() };
        let kind = ActKind::of(rule, after.pose().heading);
        let act = Act { kind, from: before.pose(), to: after.pose(), cleans: after.cleaned > before.cleaned };
        vec![Acted::now(Side::First, act)]
    }

    fn variables(&self, step: u64) -> Vec<Variable> {
        let ExecutedTick { cell, d, turns, count, .. } = self.own.ticks[step as usize];
        Variable::of_solution(self.wording, cell, d, turns, count)
    }
}

/// Puts a test drive on show, at its start or shortly before a late fault. With `None`, no robot runs.
pub fn show(world: &mut World, test_drive: Option<Arc<TestDrive>>) {
    let fault = test_drive.as_ref().and_then(|drive| drive.fault).map(|fault| fault.tick as u64);
    let mut driving = Driving::new(test_drive, fault);
    driving.rewind();
    world.insert_resource(driving);
    world.write_message(Jumped::Far);
}

/// Returns what the program read in the tick on show.
pub fn reads<'a>(driving: &'a Driving, pointing: &Pointing) -> Option<Reads<'a>> {
    let ticks = &driving.run.as_ref()?.own.ticks;
    let tick = &ticks[driving.at as usize];
    let pose = Pose::new(ticks[driving.at.saturating_sub(1) as usize].cell, tick.pose().heading);
    Some(Reads { ran: &tick.ran, pose, neighbour: tick.looked_at, pointed: pointing.cell_or_its_line() })
}

/// Returns the transport bar. A phone has none, since the code needs the space, and Play stands among the other
/// buttons.
pub fn bar(ui: &Ui) -> Option<Element> {
    (!ui.screen.is_a_phone()).then(|| transport_bar(ui, Driving::track(), &LABELS))
}

pub fn pictures(world: &World) -> Pictures {
    let driving = world.resource::<Driving>();
    let Some(test_drive) = &driving.run else { return Pictures::of_run(Playhead::of(world), 0) };
    Pictures::of_comparison(test_drive.paths.clone(), driving.moves_due())
}

/// Shows the program's robot with the cell that it reads, and the right robot as a ghost once they have parted.
pub fn show_both_robots(driving: Res<Driving>, pointing: Res<Pointing>, mut scenes: ResMut<Scenes>) {
    let (Some(mut scene), Some(reads)) = (driving.scene(), reads(&driving, &pointing)) else { return };
    reads.mark(&mut scene);
    if driving.is_at_fault() {
        // The names of the sides would crowd the two robots.
        scene.overlays.sides = false;
        scene.judge(scene.robot.cell, Judgement::Wrong);
    }
    *scenes = scene.into();
}
