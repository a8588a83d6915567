//! `robovac solution`: prints the solution that the window shows, or a starter program.

use super::{CommandResult, arguments, print};
use crate::lesson::solution::SolutionLanguage;
use crate::rules::Wording;
use crate::words::messages::Language;
use crate::words::sentences::solution::listing;

#[derive(clap::Args)]
pub struct Options {
    #[arg(value_name = "python|cpp|java")]
    written_in: SolutionLanguage,
    #[arg(long, value_name = "classic|2023", value_parser = arguments::wording(), default_value = "classic")]
    wording: Wording,
    #[arg(long)]
    starter: bool,
}

pub fn run(Options { written_in, wording, starter }: Options, language: Language) -> CommandResult {
    let file = if starter { written_in.starter() } else { written_in.solution(wording) };
    print(|out| out.write_all(listing(language, wording, file).text.as_bytes()))
}
