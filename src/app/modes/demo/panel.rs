//! The demo's screen: the five rules, the question or its answer, the count, and the invitation to play.

use super::caption::caption;
use super::race;
use super::state::Show;
use crate::app::board::framing::board_area;
use crate::app::modes::explore::watch::story::{ChipStyle, chips};
use crate::app::shell::billboard::{self, billboard};
use crate::app::shell::narration::rules_in_brief;
use crate::app::state::settings::Settings;
use crate::app::widgets::element::{colour, picture};
use crate::app::widgets::text::abridged;
use crate::app::widgets::{Element, Ui, column, paragraph, row, spacer};
use crate::lesson::show::Wager;
use crate::picture::art::Art;
use crate::picture::palette::{AMBER, INK, Rgb};
use crate::picture::vacuum::VacuumPart;
use crate::rules::Heading;
use crate::simulation::{Playhead, Side};
use crate::words::sentences::show::{self, Announcement};
use bevy::prelude::*;

/// The question's height on an upright screen. It is fixed, so that the board under it stays still.
const UPRIGHT_QUESTION: f32 = 110.0;

pub fn body(ui: &Ui) -> Element {
    let show = ui.get::<Show>();
    let question =
        if ui.screen.is_upright { question(ui, show).height(px(UPRIGHT_QUESTION)) } else { question(ui, show) };
    let above = column(ui.space.tight).child(rules(ui, show)).child(spacer()).child(question).child(spacer());
    let (board, counter) = match show.episode.wager {
        Wager::CleansMore(rival) => (race::boards(ui, show, rival), None),
        _ => (board_area(Side::First), Some(billboard::counter(ui, "of-floor-cleaned", ui.palette.muted))),
    };
    let below =
        column(if ui.screen.is_low() { ui.space.snug } else { ui.space.wide }).child(counter).child(invitation(ui));
    billboard(ui, above, board.child(curtain(ui, show)), below).child(caption(ui, show))
}

/// Lays out what the robot is, over its five rules. Only a rule that a caption is telling is lit.
fn rules(ui: &Ui, show: &Show) -> Element {
    let robot = picture(Art::Vacuum(VacuumPart::Whole(Heading::East)), 1.7 * ui.text.heading, Rgb::WHITE);
    let words = paragraph(ui.say("demo-is"), ui.text.heading, ui.palette.text).bold();
    let lit_rule = show.cue().and_then(|cue| cue.rule(Playhead::of(ui.world).timeline()));
    let rules = if billboard::is_tight(ui) {
        let chips = chips(ui, ui.text.control, ChipStyle::Plain, lit_rule);
        row(ui.space.tight).wrapping().children(chips.map(|chip| chip.style(|node| node.flex_grow = 1.0)))
    } else {
        rules_in_brief(ui, lit_rule)
    };
    column(ui.space.snug).child(row(ui.space.snug).child(robot).child(words.grow())).child(rules)
}

/// Lays out the room's title and the question or, once it is revealed, the answer.
fn question(ui: &Ui, show: &Show) -> Element {
    let large = billboard::title_size(ui);
    let small = billboard::line_size(ui);
    let question = show::question(ui.language, show.episode.wager);
    let mut lines = match show.answer {
        None => {
            let venue = abridged(&show::title(ui.language, &show.episode.venue), 34);
            let title = if show.is_race() { ui.say("race-title") } else { venue };
            let key = ui.say(if show.has_furniture { "furniture-is-wall" } else { "grey-is-dirty" });
            let question = paragraph(question, large, ui.palette.text).bold();
            let key = paragraph(key, ui.fit(ui.text.caption, ui.text.body), ui.palette.muted);
            vec![paragraph(title, small, ui.palette.accent), question, key]
        }
        Some(result) => {
            let ink = if result.is_good_news() == Some(true) { ui.palette.good } else { ui.palette.accent };
            let Announcement { headline, remark } = show::answer(ui.language, result, &Playhead::of(ui.world).analysis);
            let question = paragraph(question.replace('\n', " "), small, ui.palette.muted);
            vec![question, paragraph(headline, large, ink).bold(), paragraph(remark, small, ui.palette.text)]
        }
    };
    // A low screen does without the small first line.
    if ui.screen.is_low() {
        lines.remove(0);
    }
    column(ui.space.hair).justify(JustifyContent::Center).children(lines)
}

/// Lays out the invitation to play. It is not a button, since a press anywhere takes it up.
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

/// Returns the cover that fades the board between two episodes.
fn curtain(ui: &Ui, show: &Show) -> Option<Element> {
    let mut curtain = Element::default().pinned(UiRect::all(px(-ui.space.snug)));
    curtain.paint.fill = Some(colour(ui.palette.background).with_alpha(show.curtain()));
    (show.curtain() > 0.0 && !ui.get::<Settings>().reduced_motion).then_some(curtain)
}
