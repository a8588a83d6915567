//! Loads the Fluent files and formats their messages.

use super::Language;
use crate::rules::Cell;
use fluent_bundle::concurrent::FluentBundle;
use fluent_bundle::{FluentArgs, FluentResource, FluentValue};
use std::sync::LazyLock;

/// Joins all of one language's Fluent files into one string, at compile time.
macro_rules! sources {
    ($language:literal) => {
        sources!($language: "rules", "problem", "input", "lessons", "course", "building", "mistakes", "commands", "check", "trace", "window", "show", "play", "teaching", "page")
    };
    ($language:literal: $($file:literal),*) => {
        concat!($(include_str!(concat!("../../../assets/locales/", $language, "/", $file, ".ftl")), "\n"),*)
    };
}

type Bundle = FluentBundle<FluentResource>;

// Each language is parsed when it is first used.
static ENGLISH: LazyLock<Bundle> = LazyLock::new(|| Language::English.bundle());
static KOREAN: LazyLock<Bundle> = LazyLock::new(|| Language::Korean.bundle());

impl Language {
    /// Looks up a message and fills in its variables. Call it through `say!`.
    ///
    /// A missing message panics in a debug build, and gives its id in a release build.
    pub fn message(self, id: &str, arguments: Vec<(&'static str, FluentValue<'static>)>) -> String {
        let bundle = match self {
            Self::English => &ENGLISH,
            Self::Korean => &KOREAN,
        };
        let Some(pattern) = bundle.get_message(id).and_then(|message| message.value()) else {
            debug_assert!(false, "no message {id} in {self:?}");
            return id.into();
        };
        let arguments = FluentArgs::from_iter(arguments);
        let mut errors = Vec::new();
        let text = bundle.format_pattern(pattern, Some(&arguments), &mut errors);
        debug_assert!(errors.is_empty(), "message {id} in {self:?}: {errors:?}");
        text.into_owned()
    }

    /// Returns the text of all this language's Fluent files.
    pub(crate) fn source(self) -> &'static str {
        match self {
            Self::English => sources!("en"),
            Self::Korean => sources!("ko"),
        }
    }

    fn bundle(self) -> Bundle {
        let mut bundle = Bundle::new_concurrent(self.id().parse().into_iter().collect());
        // The font has no glyphs for the marks that isolate right-to-left text.
        bundle.set_use_isolating(false);
        bundle.set_formatter(Some(|value, _| match value {
            FluentValue::Number(number) if number.value >= 1000.0 => Some(grouped(number.value as u64)),
            _ => None,
        }));
        let resource = FluentResource::try_new(self.source().into()).expect("the messages parse");
        bundle.add_resource(resource).expect("no message is defined twice");
        bundle
    }
}

/// Writes a number with commas between its thousands, as both languages do.
pub fn grouped(number: u64) -> String {
    match number {
        0..1000 => number.to_string(),
        _ => format!("{},{:03}", grouped(number / 1000), number % 1000),
    }
}

/// A value that can fill in a message's variable.
pub trait Argument {
    fn value(self) -> FluentValue<'static>;
}

/// Implements [`Argument`] for types that Fluent converts by itself.
macro_rules! arguments {
    ($($kind:ty),*) => {$(
        impl Argument for $kind {
            fn value(self) -> FluentValue<'static> {
                self.into()
            }
        }
    )*};
}
arguments!(u8, i32, u64, usize, f64, String);

impl Argument for &str {
    fn value(self) -> FluentValue<'static> {
        self.to_owned().into()
    }
}

impl Argument for Cell {
    fn value(self) -> FluentValue<'static> {
        // A no-break space keeps the pair on one line.
        format!("({},\u{a0}{})", self.row, self.col).into()
    }
}
