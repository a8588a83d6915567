//! `robovac mistakes`: lists the misreadings, or explains one of them in full.

use super::{CommandResult, print_styled};
use crate::lesson::misreading::Misreading;
use crate::words::messages::{Language, say};
use crate::words::sentences::lesson::{self, Aspect};
use crate::words::sentences::report::{Block, misreading_page};
use anstyle::Style;

#[derive(clap::Args)]
pub struct Options {
    id: Option<Misreading>,
}

pub fn run(options: Options, language: Language) -> CommandResult {
    let Some(misreading) = options.id else { return print_styled(&list(language)) };
    let mut page = misreading_page(language, misreading);
    page.push(Block::Text(say!(language, "watch-mistake", id = misreading.id())));
    print_styled(&super::page::render(&page, language))
}

/// Returns a line for each misreading, with its id, its name and what it does.
fn list(language: Language) -> String {
    let bold = Style::new().bold();
    let rows = Misreading::ALL.map(|misreading| {
        let name = lesson::misreading(language, misreading, Aspect::Name);
        let does = lesson::misreading(language, misreading, Aspect::Does);
        format!("{bold}{:<24}{bold:#}{name}: {does}\n", misreading.id())
    });
    format!("{}\n{}\n", rows.concat(), say!(language, "mistakes-more"))
}
