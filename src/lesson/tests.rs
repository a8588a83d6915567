//! Tests of the lessons' data. The course's programs and the puzzles are tested in `words/sentences/tests`.

use super::analysis::{Analysis, Fate};
use super::changes::Changes;
use super::compare::Comparison;
use super::misreading::{Misreading, RobotAnswer};
use super::question::{Asking, Choice, Looks, Oversight, Question};
use super::script::{Beat, BeatKind, Caption, Script};
use super::show::{Episode, Playlist, Venue, Wager};
use crate::rooms::built_in::{BuiltInRoom, bundled};
use crate::rooms::dice::Dice;
use crate::rooms::generate::scattered;
use crate::rooms::homes::Home;
use crate::rules::Heading::{East, North, South, West};
use crate::rules::{Cell, Ending, Heading, Pose, Room, Rule, Simulation, Step, Timeline, Wording, solve};
use std::mem::discriminant;

fn built_in(id: &str) -> Room {
    BuiltInRoom::named(id).unwrap().room()
}

fn steps(room: &Room) -> Vec<Step> {
    Simulation::new(room, Wording::Classic).collect()
}

fn analysis(room: Room) -> Analysis {
    Analysis::new(Timeline::new(room, Wording::Classic))
}

/// Returns the labels of the rules that fire in a built-in room, in order.
fn labels(id: &str) -> String {
    steps(&built_in(id)).iter().map(|step| step.rule.label(Wording::Classic)).collect::<Vec<_>>().join(" ")
}

/// Checks that each built-in room shows what its note claims.
mod built_in_rooms {
    use super::*;

    #[test]
    fn all_are_legal() {
        assert!(
            BuiltInRoom::ALL.map(BuiltInRoom::room).iter().all(|room| room.is_walled() && room.has_original_size())
        );
    }

    #[test]
    fn turning_left_begins_with_three_left_turns_past_dirty_floor() {
        let room = built_in("turning-left");
        assert!(!room.is_wall(room.start().cell.neighbour(room.start().heading)));
        assert!(labels("turning-left").starts_with("1 2a 1 2a 1 2a 1 2b"));
    }

    #[test]
    fn the_full_spin_tries_ahead_last_and_ends_facing_as_before() {
        assert!(labels("full-spin").starts_with("1 2b 2b 2b 2a 1 2b 2b 2b 2a 1 2b 2b 2b 2a 1 2b 2b 2b 2b 2c"));
        let room = built_in("full-spin");
        assert!(
            steps(&room).iter().filter(|step| step.rule.is_move()).all(|step| step.to.heading == room.start().heading)
        );
    }

    #[test]
    fn the_robot_backs_out_of_the_dead_end_of_left_dirty_and_then_stops() {
        let moves: Vec<_> = steps(&built_in("left-dirty")).into_iter().filter(|step| step.rule.is_move()).collect();
        let last = moves.last().unwrap();
        assert_eq!((last.from.cell, last.rule), (crate::lesson::course::DEAD_END, crate::rules::Rule::BackUp));
    }

    #[test]
    fn backing_up_finds_more_to_clean() {
        let labels = labels("backing-up");
        assert!(labels.split_once("2c").unwrap().1.contains("2a 1"));
        assert_eq!(solve(&built_in("backing-up")), built_in("backing-up").floor_count() as u64);
    }

    #[test]
    fn a_wall_behind_stops_it_at_the_corner() {
        let room = built_in("wall-behind");
        let steps = steps(&room);
        let stop = steps.last().unwrap();
        assert!(labels("wall-behind").ends_with("2c 2b 2b 2b 2b 2d") && room.is_wall(stop.looked_at));
        assert!(!room.is_wall(stop.to.cell.neighbour(stop.to.heading.left())), "the way that it came is still open");
    }

    #[test]
    fn half_of_a_reachable_floor_is_left_dirty() {
        let room = built_in("left-dirty");
        assert_eq!(2 * solve(&room), room.floor_count() as u64);
        assert_eq!(Misreading::FloodFill.answer(&room), RobotAnswer::Count(room.floor_count() as u64));
    }

    #[test]
    fn four_headings_give_four_answers() {
        let room = built_in("heading-matters");
        let answers = Heading::ALL.map(|heading| solve(&room.starting_at(Pose { heading, ..room.start() }).unwrap()));
        assert_eq!(std::collections::HashSet::from(answers).len(), 4);
    }

    #[test]
    fn the_spiral_winds_round_its_start_three_times() {
        use std::f64::consts::{PI, TAU};
        let room = built_in("spiral");
        let centre = room.start().cell;
        let angle = |cell: Cell| (f64::from(cell.row - centre.row) - 0.5).atan2(f64::from(cell.col - centre.col) + 0.5);
        let swept = |step: &Step| (angle(step.to.cell) - angle(step.from.cell) + PI).rem_euclid(TAU) - PI;
        assert!(steps(&room).iter().map(swept).sum::<f64>().abs() >= 3.0 * TAU);
    }

    #[test]
    fn the_showpiece_is_the_largest_size_and_cleans_over_2000() {
        let room = built_in("showpiece");
        assert!((room.rows(), room.cols()) == (50, 50) && solve(&room) > 2000);
    }
}

#[test]
fn a_missed_cell_is_walled_off_or_passed_by_or_never_near() {
    let analysis = analysis(bundled("3 8\n1 1 0\n11111111\n10000101\n11111111\n"));
    assert_eq!(analysis.fate(Cell::new(1, 6)), Fate::WalledOff);
    assert_eq!(analysis.fate(Cell::new(1, 5)), Fate::Wall);
    assert_eq!(analysis.fate(Cell::new(1, 2)), Fate::Cleaned { tick: 5, order: 2 });

    // The robot goes west at tick 2, turns north, and stops on backing into the corner.
    let analysis = self::analysis(built_in("left-dirty"));
    assert_eq!(analysis.reachable_floor, analysis.floor, "the search is done before any cell is asked about");
    assert_eq!(
        analysis.fate(Cell::new(2, 4)),
        Fate::PassedBy { tick: 1, from: Pose::new(Cell::new(2, 3), North), went: West }
    );
    assert_eq!(analysis.fate(Cell::new(2, 5)), Fate::NeverNear);
}

#[test]
fn sample_2_passes_by_both_of_its_missed_cells() {
    let analysis = analysis(BuiltInRoom::SAMPLE_2.room());
    let trace: Vec<_> = include_str!("../../tests/data/traces/sample-2.classic.jsonl").lines().collect();
    let is_on = |tick: u64, cell: Cell| {
        trace[tick as usize - 1].contains(&format!(r#""row":{},"col":{},"#, cell.row, cell.col))
    };
    for (missed, beside, way) in [(Cell::new(4, 8), Cell::new(3, 8), North), (Cell::new(6, 6), Cell::new(5, 6), West)] {
        let Fate::PassedBy { tick, from, went } = analysis.fate(missed) else { panic!("{missed:?}") };
        assert_eq!((from.cell, went), (beside, way));
        assert!(is_on(tick, beside) && trace[tick as usize - 1].contains(r#""rule":"1""#));
        assert!((1..=4).any(|later| is_on(tick + later, beside.neighbour(way))));
    }
}

#[test]
fn reversals_can_be_walked_in_both_directions() {
    let trace = include_str!("../../tests/data/traces/sample-2.classic.jsonl").lines();
    let expected: Vec<u64> = (1..).zip(trace).filter(|(_, line)| line.contains("2c")).map(|(tick, _)| tick).collect();
    let analysis = analysis(BuiltInRoom::SAMPLE_2.room());
    let earlier = std::iter::successors(Some(analysis.timeline.end()), |moment| analysis.reversal_before(moment));
    assert_eq!(analysis.reversals, expected);
    assert!(earlier.skip(1).map(|moment| moment.robot.tick()).eq(expected.into_iter().rev()));
}

#[test]
fn each_wrong_answer_has_its_own_oversight() {
    let timeline = Timeline::new(built_in("backing-up"), Wording::Classic);
    let judge = |moves, choice| Question::next(&timeline, moves, Asking::EveryMove).oversight(choice);
    let at = |col| Cell::new(1, col);
    // The robot starts on (1, 3) facing north, in a corridor from column 1 to column 5.
    assert_eq!(judge(0, Choice::Advance(West)), None);
    assert_eq!(judge(0, Choice::Advance(East)), Some(Oversight::LooksFirstAt(at(4), West)));
    assert_eq!(judge(0, Choice::Advance(South)), Some(Oversight::IntoWall(Cell::new(2, 3))));
    assert_eq!(judge(0, Choice::Stop), Some(Oversight::StillDirty(at(2))));
    assert_eq!(judge(1, Choice::Advance(East)), Some(Oversight::OntoCleanFloor(at(3))));
    // After two moves it is at the west end.
    assert_eq!(judge(2, Choice::Advance(East)), None);
    assert_eq!(judge(2, Choice::Stop), Some(Oversight::FloorBehind(at(2))));
    // After four it is back in the middle, facing west, with dirt behind. After ten it has a wall behind.
    assert_eq!(judge(4, Choice::BackUp), Some(Oversight::ReachedByTurning(at(4))));
    assert_eq!(judge(10, Choice::BackUp), Some(Oversight::WallBehind(at(0))));
}

#[test]
fn tricky_questions_skip_the_moves_with_one_way_on() {
    let timeline = Timeline::new(built_in("full-spin"), Wording::Revised);
    let question = Question::next(&timeline, 0, Asking::TrickyMoves);
    assert_eq!((question.pose().cell, question.answer), (Cell::new(1, 4), Choice::BackUp));
}

#[test]
fn robots_part_in_path_in_count_or_never() {
    let compare = |misreading: Misreading| {
        Comparison::with_changes(built_in("backing-up").into(), Changes::from(misreading)).unwrap()
    };
    let parting = |misreading| compare(misreading).parting.map(|parting| parting.number);
    assert!(Comparison::with_changes(built_in("backing-up").into(), Changes::from(Misreading::OneBased)).is_none());
    assert_eq!(
        [Misreading::Clockwise, Misreading::CountsRevisits, Misreading::IgnoresHeading].map(parting),
        [Some(1), Some(3), None]
    );
    assert_eq!(
        compare(Misreading::NeverReverses).parting.map(|parting| (parting.number, parting.wrong)),
        Some((3, None))
    );

    let looping = compare(Misreading::TurnsWhenReversing).wrong;
    assert_eq!(looping.ending, Ending::Loops);
    assert_eq!([3, 4, 101, 102].map(|number| looping.at(number).pose.cell.col), [2, 1, 2, 1]);
}

#[test]
#[ignore = "searches thousands of runs"]
fn generated_episodes_are_worth_watching_and_never_ask_the_same_twice_running() {
    let mut playlist = Playlist::new(Vec::new(), 5);
    let mut episodes: Vec<_> = (0..12).map(|_| playlist.next_episode()).collect();
    let explainers: Vec<_> = (0..12).filter(|place| episodes[*place].venue == Venue::Explainer).collect();
    assert_eq!(explainers, [1, 5, 9]);
    episodes.retain(|episode| episode.venue != Venue::Explainer);
    assert_eq!(episodes[0].venue, Venue::BuiltIn(BuiltInRoom::named("showpiece").unwrap()));
    assert!(episodes.windows(2).all(|pair| discriminant(&pair[0].wager) != discriminant(&pair[1].wager)));
    for Episode { room, venue, wager } in &episodes[1..] {
        let timeline = Timeline::new(room.clone(), Wording::Classic);
        let end = timeline.end().robot;
        if let Wager::CleansMore(rival) = wager {
            let RobotAnswer::Count(count) = rival.answer(room) else { panic!("the rival must stop") };
            assert!(count.abs_diff(end.cleaned()) >= 4 && 2 * count.min(end.cleaned()) >= room.floor_count() as u64);
            continue;
        }
        assert!(room.is_walled() && room.has_original_size() && room.floor_count() > 60);
        assert!(4 * end.cleaned() > 3 * room.floor_count() as u64 && end.uses(Rule::BackUp) >= 3, "{venue:?}");
        match *wager {
            Wager::FindsCoin(coin) => assert!(!room.is_wall(coin)),
            Wager::StopsOn(places) => assert_eq!(places.iter().filter(|place| **place == end.pose().cell).count(), 1),
            _ => {}
        }
    }
}

fn captions(script: &Script) -> Vec<Caption> {
    let caption = |beat: &Beat| if let BeatKind::Tell(caption) = beat.kind { Some(caption) } else { None };
    script.beats.iter().filter_map(caption).collect()
}

#[test]
fn the_explaining_act_tells_every_rule_in_about_half_a_minute() {
    use Caption::*;
    let episode = Episode::explainer();
    let script = episode.script(&Timeline::new(episode.room.clone(), Wording::Classic));
    let first_dead_end = [Cleans, LooksLeft, Advances, Cleans, Turns, BacksUp];
    let the_rest = [LooksAfresh, AdvancesAndCleans, AdvancesAndCleans, AdvancesAndCleans, Turns, BacksUp, Turns, Stops];
    assert_eq!(captions(&script), [&first_dead_end[..], &the_rest].concat());
    assert!((28.0..40.0).contains(&script.seconds()), "{}", script.seconds());
}

#[test]
fn any_script_plays_each_tick_once_and_its_captions_are_true_of_their_ticks() {
    let mut dice = Dice::new(3);
    let mut rooms: Vec<_> = (0..200).map(|size| scattered(3 + size % 9, 3 + size % 13, 0.25, &mut dice)).collect();
    rooms.extend(BuiltInRoom::ALL.map(BuiltInRoom::room));
    for room in rooms {
        let steps = steps(&room);
        let script = Script::with_highlights(&Timeline::new(room, Wording::Classic));
        let mut reached = 0;
        for beat in &script.beats {
            assert_eq!(beat.from, reached);
            reached = beat.to;
            let mut acted = (0..=20).map(|part| beat.acted_after(beat.seconds * f64::from(part) / 20.0));
            assert!(
                acted.clone().is_sorted() && (acted.next_back().unwrap() - beat.to as f64).abs() < 1e-6,
                "{beat:?}"
            );

            let rules: Vec<_> = steps[beat.from as usize..beat.to as usize].iter().map(|step| step.rule).collect();
            match beat.kind {
                BeatKind::Race | BeatKind::Part => panic!("it is no race"),
                BeatKind::Tell(Caption::AdvancesAndCleans) => assert_eq!(rules, [Rule::TurnAndAdvance, Rule::Clean]),
                BeatKind::Tell(Caption::LooksLeft) => assert_eq!(rules, []),
                BeatKind::Tell(Caption::Cleans) => assert_eq!(rules, [Rule::Clean]),
                BeatKind::Tell(Caption::Advances) => assert_eq!(rules, [Rule::TurnAndAdvance]),
                BeatKind::Tell(Caption::Turns | Caption::LooksAfresh) => {
                    assert!(rules.iter().all(|it| *it == Rule::Turn))
                }
                BeatKind::Tell(Caption::BacksUp) => assert_eq!(rules, [Rule::BackUp]),
                BeatKind::Tell(Caption::Stops) => assert_eq!(rules, [Rule::Stop]),
                BeatKind::Ask | BeatKind::CloseIn | BeatKind::Rush => {}
            }
        }
        assert!(reached == steps.len() as u64 && captions(&script).ends_with(&[Caption::Stops]));
        if let Some(first) = steps.iter().position(|step| step.rule == Rule::BackUp) {
            let tells_it = |beat: &Beat| beat.from == first as u64 && beat.kind == BeatKind::Tell(Caption::BacksUp);
            assert!(script.beats.iter().any(tells_it));
        }
    }
}

#[test]
fn two_robots_part_at_their_first_different_look_or_else_at_the_last() {
    // Facing north in sample 1, the rule looks west, south, east and north, and then south again to back up.
    let question = Question::of_move(&BuiltInRoom::SAMPLE_1.room().into(), 1);
    let parting = |sides: &[Heading]| {
        Looks::new(sides.iter().map(|side| Cell::new(1, 1).neighbour(*side)).collect(), &question).parting()
    };
    let [north, east, south, west] = Heading::ALL.map(|side| Some(Cell::new(1, 1).neighbour(side)));
    assert_eq!(parting(&[East, South]), (east, west));
    assert_eq!(parting(&[West, South, East, North, North]), (north, south));
    assert_eq!(parting(&[West, South, East]), (None, north));
    assert_eq!(parting(&[West, South, East, North, South]), (south, south));
}

#[test]
fn halls_and_pinwheels_are_symmetric() {
    for seed in 0..10 {
        let hall = Home::Hall.build(&mut Dice::new(seed));
        let pinwheel = Home::Pinwheel.build(&mut Dice::new(seed));
        let (rows, cols) = (hall.rows() as i32, hall.cols() as i32);
        let side = pinwheel.rows() as i32;
        for Cell { row, col } in hall.cells().filter(|cell| hall.is_wall(*cell)) {
            assert!(hall.is_wall(Cell::new(rows - 1 - row, col)) && hall.is_wall(Cell::new(row, cols - 1 - col)));
        }
        assert!(
            pinwheel.cells().all(|it| pinwheel.is_wall(it) == pinwheel.is_wall(Cell::new(it.col, side - 1 - it.row)))
        );
    }
}
