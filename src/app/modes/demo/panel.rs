//! What the audience reads: what this is, the question or its answer, the count, and how to join in.

use super::director::{Show, is_happy};
use crate::app::board::framing::board_area;
use crate::app::modes::watch::story::{Chip, chips};
use crate::app::shell::billboard::{self, billboard};
use crate::app::state::settings::Settings;
use crate::app::widgets::element::{colour, picture};
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::lesson::show::{Outcome, Wager};
use crate::picture::art::Art;
use crate::picture::mark::{Judgement, Mark};
use crate::picture::palette::{AMBER, INK, Rgb};
use crate::picture::vacuum::Part;
use crate::rules::Heading;
use crate::simulation::{Playhead, Scenes, Side};
use crate::words::sentences::show;
use bevy::prelude::*;

/// Fixed, so that the board under it stays still.
const UPRIGHT_QUESTION: f32 = 110.0;

pub fn body(ui: &Ui) -> Element {
    let show = ui.get::<Show>();
    let question =
        if ui.screen.is_upright { question(ui, show).height(px(UPRIGHT_QUESTION)) } else { question(ui, show) };
    let above = column(ui.space.snug).child(what_this_is(ui)).child(spacer()).child(question).child(spacer());
    let counter = billboard::counter(ui, "of-floor-cleaned", ui.palette.muted);
    let below =
        column(if ui.screen.is_low() { ui.space.snug } else { ui.space.wide }).child(counter).child(invitation(ui));
    billboard(ui, above, board_area(Side::First).child(curtain(ui, show)), below)
}

fn what_this_is(ui: &Ui) -> Element {
    let robot = picture(Art::Vacuum(Part::Whole(Heading::South)), 2.0 * ui.text.heading, Rgb::WHITE);
    let words = paragraph(ui.say("demo-is"), ui.text.heading, ui.palette.text).bold();
    let rules = chips(ui, ui.text.control, Chip::Plain).map(|chip| chip.style(|node| node.flex_grow = 1.0));
    column(ui.space.snug)
        .child(row(ui.space.snug).child(robot).child(words.grow()))
        .child(row(ui.space.tight).wrapping().children(rules))
}

fn question(ui: &Ui, show: &Show) -> Element {
    let large = billboard::title_size(ui);
    let small = billboard::line_size(ui);
    let question = show::question(ui.language, show.episode.wager);
    let lines = match show.answer {
        None => {
            let place = abridged(&show::place(ui.language, &show.episode.place), 34);
            vec![paragraph(place, small, ui.palette.accent), paragraph(question, large, ui.palette.text).bold()]
        }
        Some(outcome) => {
            let ink = if is_happy(outcome) { ui.palette.good } else { ui.palette.accent };
            let (answer, remark) = show::answer(ui.language, outcome, &Playhead::of(ui.world).analysis);
            let question = paragraph(question.replace('\n', " "), small, ui.palette.muted);
            vec![question, paragraph(answer, large, ink).bold(), paragraph(remark, small, ui.palette.text)]
        }
    };
    // A low screen does without the small line above.
    column(ui.space.hair).justify(JustifyContent::Center).children(lines.into_iter().skip(ui.screen.is_low().into()))
}

/// It is no button, since a press anywhere does the same.
fn invitation(ui: &Ui) -> Element {
    let words = paragraph(ui.say("press-any-key"), ui.text.lead, INK).bold();
    let plate = row(0.0)
        .centred()
        .pad(ui.space.gap, ui.space.snug)
        .round(10.0)
        .fill(AMBER)
        .child(words.style(|node| node.flex_shrink = 1.0));
    column(ui.space.tight).child(plate).child((!ui.screen.is_a_phone()).then(|| ui.small_print(ui.say("demo-keys"))))
}

fn curtain(ui: &Ui, show: &Show) -> Option<Element> {
    let mut curtain = Element::default().pinned(UiRect::all(px(-ui.space.snug)));
    curtain.paint.fill = Some(colour(ui.palette.background).with_alpha(show.curtain()));
    (show.curtain() > 0.0 && !ui.get::<Settings>().reduced_motion).then_some(curtain)
}

pub fn mark_board(show: Res<Show>, mut scenes: ResMut<Scenes>) {
    let Some(scene) = &mut scenes.first else { return };
    scene.overlays.order = false;
    scene.overlays.rulers = false;
    match (show.episode.wager, show.answer) {
        (Wager::CleansEverything, _) => {}
        (_, Some(Outcome::FoundCoin(cell, _))) => {
            scene.marks.extend([(cell, Mark::Coin), (cell, Mark::Judged(Judgement::Right))])
        }
        (Wager::FindsCoin(cell), _) => scene.marks.push((cell, Mark::Coin)),
        (Wager::StopsOn(places), Some(Outcome::Stopped(number))) => {
            let wall = places[usize::from(number)].neighbour(scene.robot.heading.behind());
            scene.marks.push((wall, Mark::Pin(number)));
        }
        (Wager::StopsOn(places), _) => scene.marks.extend(places.into_iter().zip((0..).map(Mark::Pin))),
    }
}
