//! `robovac problem`: prints the problem, as the window states it.

use super::{CommandResult, arguments, page, print_styled};
use crate::input;
use crate::rules::{Wording, solve};
use crate::words::messages::{Language, say};
use crate::words::sentences::lesson;
use crate::words::sentences::problem::{Passage, SAMPLES, statement};
use crate::words::sentences::report::{Block, Tone};

#[derive(clap::Args)]
pub struct Options {
    #[arg(long, value_name = "classic|2023", value_parser = arguments::wording(), default_value = "classic")]
    wording: Wording,
}

pub fn run(Options { wording }: Options, language: Language) -> CommandResult {
    let title = |text| Block::Title(text, Tone::Plain);
    let mut blocks = vec![title(say!(language, "problem-title"))];
    blocks.extend(statement(language, wording).into_iter().map(|passage| match passage {
        Passage::Heading(text) => title(text),
        Passage::Text(text) => Block::Text(text),
        Passage::Rule(number, text) => Block::Labelled(number.into(), text),
    }));
    for sample in SAMPLES {
        let room = sample.room();
        blocks.push(title(lesson::title(language, sample)));
        blocks.push(Block::Text(input::write(&room)));
        blocks.push(Block::Text(say!(language, "sample-output", answer = solve(&room))));
    }
    print_styled(&page::render(&blocks, language))
}
