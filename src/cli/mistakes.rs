//! `robovac mistakes`: the misreadings, or one of them in full.

use super::{Outcome, print_styled};
use crate::lesson::mistake::Mistake;
use crate::messages::{Language, say};
use crate::sentences::lesson::{self, Aspect};
use crate::sentences::report::{Block, mistake_page};
use anstyle::Style;

#[derive(clap::Args)]
pub struct Options {
    id: Option<Mistake>,
}

pub fn run(options: Options, language: Language) -> Outcome {
    let Some(mistake) = options.id else { return print_styled(&list(language)) };
    let mut page = mistake_page(language, mistake);
    page.push(Block::Text(say!(language, "watch-mistake", id = mistake.id())));
    print_styled(&super::page::render(&page, language))
}

fn list(language: Language) -> String {
    let bold = Style::new().bold();
    let rows = Mistake::ALL.map(|mistake| {
        let [name, does] = [Aspect::Name, Aspect::Does].map(|aspect| lesson::mistake(language, mistake, aspect));
        format!("{bold}{:<24}{bold:#}{name}: {does}\n", mistake.id())
    });
    format!("{}\n{}\n", rows.concat(), say!(language, "mistakes-more"))
}
