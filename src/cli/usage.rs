//! Help and usage errors in both languages.

use super::arguments::Arguments;
use super::{Failure, Outcome, print_styled};
use crate::input::Complaint;
use crate::words::messages::{Language, say};
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{ArgMatches, Command, CommandFactory, FromArgMatches};
use std::error::Error;
use std::ffi::OsString;

/// The value of `--lang`, if there is a good one.
pub fn chosen_language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    let mut values = words.iter().enumerate().filter_map(|(place, word)| match word.strip_prefix("--lang")? {
        "" => words.get(place + 1).map(|value| &**value),
        rest => rest.strip_prefix('='),
    });
    values.next_back().and_then(Language::from_id)
}

pub fn parse(words: &[OsString], language: Language) -> Outcome<Arguments> {
    // The messages are loaded only when they are needed, which keeps `solve` quick.
    let matches = Arguments::command().try_get_matches_from(words).or_else(|_| {
        let mut command = Arguments::command();
        command.build();
        translated(command, language).try_get_matches_from(words)
    });
    let error = match matches.and_then(|matches| Ok((Arguments::from_arg_matches(&matches)?, matches))) {
        Ok((arguments, matches)) => return misplaced_option(&matches, language).map(|()| arguments),
        Err(error) => error,
    };
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        print_styled(&error.render().ansi().to_string())?;
        return Err(Failure::Exit(0));
    }
    Err(Complaint::with_fix(cause(&error, language), say!(language, "usage-fix")).into())
}

/// The window's options before a subcommand would otherwise be dropped without a word.
fn misplaced_option(matches: &ArgMatches, language: Language) -> Outcome {
    let given = |id: &&clap::Id| {
        !["lang", "Options", "Selection"].contains(&id.as_str())
            && matches.value_source(id.as_str()) == Some(ValueSource::CommandLine)
    };
    match (matches.subcommand_name(), matches.ids().find(given)) {
        (Some(command), Some(_)) => Err(say!(language, "usage-order", command = command).into()),
        _ => Ok(()),
    }
}

fn translated(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let heading = |id| format!("\n\n{}:\n", say!(language, id));
    let mut template = format!("{{about}}{}  {{usage}}", heading("help-usage"));
    if command.has_subcommands() {
        template += &(heading("help-commands") + "{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        template += &(heading("help-arguments") + "{positionals}");
    }
    template += &(heading("help-options") + "{options}{after-help}");
    let command = if name == "check" { command.after_help(say!(language, "not-a-sandbox")) } else { command };
    command
        .about(say!(language, format!("help-{name}")))
        .help_template(template)
        .mut_args(|argument| {
            let id = match (name.as_str(), argument.get_id().as_str()) {
                ("export", "tick") => "help-export-tick".into(),
                ("worksheet", "output") => "help-worksheet-output".into(),
                ("robovac", "room") => "help-window-room".into(),
                (_, id) => format!("help-{}", id.replace('_', "-")),
            };
            let takes_values = argument.get_action().takes_values();
            argument
                .help(say!(language, id))
                .long_help(None)
                .hide_possible_values(takes_values)
                .hide_default_value(takes_values)
        })
        .mut_subcommands(|command| translated(command, language))
}

fn cause(error: &clap::Error, language: Language) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let (name, value) = (context(ContextKind::InvalidArg), context(ContextKind::InvalidValue));
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!(language, "usage-no-value", name = name),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let allowed = error.source().map_or(context(ContextKind::ValidValue), ToString::to_string);
            say!(language, "usage-bad-value", name = name, value = value, allowed = allowed)
        }
        ErrorKind::UnknownArgument | ErrorKind::InvalidSubcommand => {
            say!(language, "usage-unknown", name = name + &context(ContextKind::InvalidSubcommand))
        }
        ErrorKind::MissingRequiredArgument => say!(language, "usage-missing", name = name),
        ErrorKind::ArgumentConflict if context(ContextKind::PriorArg) == name => {
            say!(language, "usage-twice", name = name)
        }
        ErrorKind::ArgumentConflict => {
            say!(language, "usage-conflict", name = name, other = context(ContextKind::PriorArg))
        }
        _ => say!(language, "usage-other", name = name),
    };
    match context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedValue) {
        near if near.is_empty() => cause,
        near => format!("{cause} {}", say!(language, "usage-suggestion", name = near)),
    }
}
