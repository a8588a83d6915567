//! Parses the command line, with help and usage errors in the user's language.

use super::arguments::Arguments;
use super::{CommandResult, Failure, print_styled};
use crate::input::Complaint;
use crate::words::messages::{Language, say};
use clap::error::{ContextKind, ErrorKind};
use clap::parser::ValueSource;
use clap::{Arg, ArgMatches, Command, CommandFactory, FromArgMatches};
use std::error::Error;
use std::ffi::OsString;

/// Returns the language that the last `--lang` before any `--` names, if it names one.
pub fn chosen_language(words: &[OsString]) -> Option<Language> {
    let words: Vec<_> = words.iter().map(|word| word.to_string_lossy()).take_while(|word| word != "--").collect();
    for (index, word) in words.iter().enumerate().rev() {
        if let Some(value) = word.strip_prefix("--lang=") {
            return Language::from_id(value);
        }
        if word == "--lang"
            && let Some(value) = words.get(index + 1)
        {
            return Language::from_id(value);
        }
    }
    None
}

/// Parses the command line. For `--help` or `--version`, it prints the text and returns `Failure::Exit(0)`.
pub fn parse(words: &[OsString], language: Language) -> CommandResult<Arguments> {
    // Loading the messages would slow `solve` down, so the help is translated only if a first try fails. To clap, a
    // request for help is a failure too.
    let matches = Arguments::command().try_get_matches_from(words).or_else(|_| {
        let mut command = Arguments::command();
        command.build();
        translated(command, language).try_get_matches_from(words)
    });
    let error = match matches.and_then(|matches| Ok((Arguments::from_arg_matches(&matches)?, matches))) {
        Ok((arguments, matches)) => {
            refuse_misplaced_options(&matches, language)?;
            return Ok(arguments);
        }
        Err(error) => error,
    };
    if matches!(error.kind(), ErrorKind::DisplayHelp | ErrorKind::DisplayVersion) {
        print_styled(&error.render().ansi().to_string())?;
        return Err(Failure::Exit(0));
    }
    Err(Complaint::with_fix(cause(&error, language), say!(language, "usage-fix")).into())
}

/// Fails if the window's arguments stand before a subcommand, where they would be silently ignored.
fn refuse_misplaced_options(matches: &ArgMatches, language: Language) -> CommandResult {
    // `--lang` is allowed anywhere. The other two ids are the groups that clap names after the flattened structs.
    const IGNORED_IDS: [&str; 3] = ["lang", "Options", "Selection"];
    let Some(command) = matches.subcommand_name() else { return Ok(()) };
    let is_misplaced =
        |id: &str| !IGNORED_IDS.contains(&id) && matches.value_source(id) == Some(ValueSource::CommandLine);
    if matches.ids().any(|id| is_misplaced(id.as_str())) {
        return Err(say!(language, "usage-order", command = command).into());
    }
    Ok(())
}

/// Gives a command, its arguments and its subcommands their help in `language`.
fn translated(command: Command, language: Language) -> Command {
    let name = command.get_name().to_owned();
    let template = help_template(&command, language);
    let command = if name == "check" { command.after_help(say!(language, "not-a-sandbox")) } else { command };
    command
        .about(say!(language, format!("help-{name}")))
        .help_template(template)
        .mut_args(|argument| translated_argument(argument, &name, language))
        .mut_subcommands(|command| translated(command, language))
}

/// Lays out a command's help as clap does, but with translated headings.
fn help_template(command: &Command, language: Language) -> String {
    let heading = |id| format!("\n\n{}:\n", say!(language, id));
    let mut template = format!("{{about}}{}  {{usage}}", heading("help-usage"));
    if command.has_subcommands() {
        template += &(heading("help-commands") + "{subcommands}");
    }
    if command.get_positionals().next().is_some() {
        template += &(heading("help-arguments") + "{positionals}");
    }
    template + &heading("help-options") + "{options}{after-help}"
}

fn translated_argument(argument: Arg, command_name: &str, language: Language) -> Arg {
    // Arguments of the same name share their help, except where the name means something else.
    let id = match (command_name, argument.get_id().as_str()) {
        ("export", "tick") => "help-export-tick".into(),
        ("export", "speed") => "help-export-speed".into(),
        ("worksheet", "output") => "help-worksheet-output".into(),
        ("robovac", "room") => "help-window-room".into(),
        (_, id) => format!("help-{}", id.replace('_', "-")),
    };
    // clap would label the possible values and the default in English.
    let takes_values = argument.get_action().takes_values();
    argument
        .help(say!(language, id))
        .long_help(None)
        .hide_possible_values(takes_values)
        .hide_default_value(takes_values)
}

/// Puts a usage error into words, with any suggestion that clap has.
fn cause(error: &clap::Error, language: Language) -> String {
    let context = |kind| error.get(kind).map(ToString::to_string).unwrap_or_default();
    let name = context(ContextKind::InvalidArg);
    let value = context(ContextKind::InvalidValue);
    let cause = match error.kind() {
        ErrorKind::InvalidValue if value.is_empty() => say!(language, "usage-no-value", name = name),
        ErrorKind::InvalidValue | ErrorKind::ValueValidation => {
            let allowed = match error.source() {
                Some(limits) => limits.to_string(),
                None => context(ContextKind::ValidValue),
            };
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
    let suggestion = context(ContextKind::SuggestedArg) + &context(ContextKind::SuggestedValue);
    if suggestion.is_empty() {
        return cause;
    }
    format!("{cause} {}", say!(language, "usage-suggestion", name = suggestion))
}
