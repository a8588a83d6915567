//! Lists the subcommands, and parses the values of options.
//!
//! The help for each subcommand and option is a message in `assets/locales`, whose id is `help-` and its name. Give
//! clap's structs and their fields no doc comments, since clap would take those for help text.

use super::{check, demo, export, generate, mistakes, problem, solution, solve, trace, window, worksheet};
use crate::lesson::changes::Changes;
use crate::lesson::misreading::Misreading;
use crate::lesson::solution::SolutionLanguage;
use crate::lesson::worksheet::Level;
use crate::picture::palette::Theme;
use crate::rooms::view::BoardView;
use crate::rules::Wording;
use crate::words::messages::Language;
use crate::words::sentences::changes::clash;
use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};

#[derive(Parser)]
#[command(name = "robovac", version, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: window::Options,
    // This field is never read. `usage::chosen_language` finds the value before parsing, so that a usage error can be
    // in the right language.
    #[arg(long, global = true, value_name = "en|ko", hide_possible_values = true, display_order = 100)]
    lang: Option<Language>,
}

#[derive(Subcommand)]
pub enum Command {
    Demo(demo::Options),
    Problem(problem::Options),
    Solve(solve::Options),
    Trace(trace::Options),
    Export(export::Options),
    Generate(generate::Options),
    Mistakes(mistakes::Options),
    Solution(solution::Options),
    Worksheet(worksheet::Options),
    Check(check::Options),
}

/// Lets clap parse each of these types from its `id`.
macro_rules! named_by_id {
    ($($kind:ty),*) => {$(
        impl ValueEnum for $kind {
            fn value_variants<'a>() -> &'a [Self] {
                &Self::ALL
            }

            fn to_possible_value(&self) -> Option<PossibleValue> {
                Some(PossibleValue::new(self.id()))
            }
        }
    )*};
}
named_by_id!(BoardView, Language, Level, Misreading, SolutionLanguage, Theme);

/// Makes a parser for `--wording`. `Wording` is public, so a `ValueEnum` on it would make clap part of the library's
/// interface.
pub fn wording() -> impl clap::builder::TypedValueParser<Value = Wording> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(Wording::ALL.map(Wording::id)).map(|id| Wording::from_id(&id).unwrap_or_default())
}

/// Combines the misreadings of `--mistake` or `--compare`. Returns `None` if the option was not given.
pub fn changes(misreadings: &[Misreading], language: Language) -> Result<Option<Changes>, String> {
    let changes = Changes::combine(misreadings).map_err(|both| clash(language, both))?;
    Ok(if changes.is_empty() { None } else { Some(changes) })
}

/// Makes a parser for a number from `least` to `most`. Its error is just those limits, which suit any language.
pub fn within<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display + Copy,
{
    move |text| match text.parse() {
        Ok(number) if (least..=most).contains(&number) => Ok(number),
        _ => Err(format!("{least} … {most}")),
    }
}
