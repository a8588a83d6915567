//! The commands and their options. The help for each is in `commands.ftl`, under `help-` and its name.

use super::{check, demo, export, generate, mistakes, problem, solution, solve, trace, window, worksheet};
use crate::lesson::misreading::Misreading;
use crate::lesson::solution::SolutionLanguage;
use crate::lesson::worksheet::Level;
use crate::picture::palette::Theme;
use crate::rules::Wording;
use crate::words::messages::Language;
use clap::builder::PossibleValue;
use clap::{Parser, Subcommand, ValueEnum};

#[derive(Parser)]
#[command(name = "robovac", version, disable_help_subcommand = true)]
pub struct Arguments {
    #[command(subcommand)]
    pub command: Option<Command>,
    #[command(flatten)]
    pub window: window::Options,
    // Read ahead of the rest, so that errors in the rest can be in the right language.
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
named_by_id!(Language, Level, Misreading, SolutionLanguage, Theme);

/// By hand, since a public type's traits would make clap part of the library's interface.
pub fn wording() -> impl clap::builder::TypedValueParser<Value = Wording> {
    use clap::builder::{PossibleValuesParser, TypedValueParser};
    PossibleValuesParser::new(Wording::ALL.map(Wording::id)).map(|id| Wording::from_id(&id).unwrap_or_default())
}

/// A number within limits. The error is the limits alone, which read the same in any language.
pub fn within<T>(least: T, most: T) -> impl Fn(&str) -> Result<T, String> + Clone
where
    T: std::str::FromStr + PartialOrd + std::fmt::Display + Copy,
{
    move |text| text.parse().ok().filter(|number| (least..=most).contains(number)).ok_or(format!("{least} … {most}"))
}
