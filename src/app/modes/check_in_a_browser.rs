//! Check needs compilers, so in a browser its tab only points to the desktop app.

use crate::app::platform::web::host;
use crate::app::shell::mode::{AddMode, Mode, SwitchMode};
use crate::app::shell::opening::{Offer, TakesText};
use crate::app::state::action::Perform;
use crate::app::widgets::button::Kind;
use crate::app::widgets::code::code_block;
use crate::app::widgets::{Element, Ui, column, paragraph, row};
use crate::judge::source::SourceLanguage;
use bevy::prelude::*;

const WIDTH: f32 = 620.0;
/// The workflow that publishes the site names the page of releases.
const RELEASES: Option<&str> = option_env!("ROBOVAC_RELEASES");

pub(super) fn plugin(app: &mut App) {
    app.add_mode(&Check).insert_resource(TakesText(offer_for));
}

pub struct Check;

impl Mode for Check {
    fn name(&self) -> &'static str {
        "mode-check"
    }

    fn hint(&self) -> &'static str {
        "mode-check-hint"
    }

    fn body(&self, ui: &Ui) -> Element {
        let way_there = match RELEASES {
            Some(address) => ui.press("get-desktop-app", OpenPage(address)).kind(Kind::Primary).build(),
            None => column(ui.space.snug)
                .child(paragraph(ui.say("build-desktop-app"), ui.text.body, ui.palette.muted))
                .child(ui.quotation().child(code_block("cargo run", ui.text.body, ui.palette.text))),
        };
        let card = ui
            .card()
            .gap(ui.space.inset)
            .pad(ui.space.wide, ui.space.wide)
            .child(ui.heading(ui.say("check-needs-desktop-title")))
            .child(ui.sentence(ui.say("check-needs-desktop"), ui.palette.text))
            .child(way_there);
        row(0.0).centred().child(column(0.0).width(ui.at_most(WIDTH)).justify(JustifyContent::Center).child(card))
    }
}

fn offer_for(text: &str) -> Option<Offer> {
    SourceLanguage::guess(text)?;
    let action = SwitchMode::to::<Check>().into();
    Some(Offer { title: "is-a-program-title", text: "check-needs-desktop", button: "go-to-check", action })
}

#[derive(PartialEq)]
struct OpenPage(&'static str);

impl Perform for OpenPage {
    fn perform(&self, _world: &mut World) {
        host::open_page(self.0);
    }
}
