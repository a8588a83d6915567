//! The two languages, and their messages by id. The text is in `assets/locales`.
//!
//! [`say!`] looks up an id in a [`Language`], and fills it in with anything that is an [`Argument`].
//!
//! | File | Job |
//! |---|---|
//! | `mod` | Defines the languages and the macro |
//! | `catalogue` | Loads the Fluent files, and formats their messages |

mod catalogue;
#[cfg(test)]
mod tests;

pub use catalogue::{Argument, grouped};

/// A language that robovac speaks.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub enum Language {
    #[default]
    English,
    Korean,
}

impl Language {
    pub const ALL: [Self; 2] = [Self::English, Self::Korean];

    /// Returns the two-letter code that `--lang`, links and `assets/locales` use.
    pub fn id(self) -> &'static str {
        match self {
            Self::English => "en",
            Self::Korean => "ko",
        }
    }

    pub fn from_id(id: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|language| language.id() == id)
    }

    /// Returns the language of the system's locale, or English if robovac does not speak that.
    pub fn of_system() -> Self {
        let locale = sys_locale::get_locale().unwrap_or_default();
        locale.split(['-', '_', '.']).next().and_then(Self::from_id).unwrap_or_default()
    }

    pub fn other(self) -> Self {
        match self {
            Self::English => Self::Korean,
            Self::Korean => Self::English,
        }
    }
}

/// Looks up a message and fills it in: `say!(language, "room-number", number = 3)`.
macro_rules! say {
    ($language:expr, $id:expr $(, $name:ident = $value:expr)* $(,)?) => {
        $language.message(
            ::std::convert::AsRef::<str>::as_ref(&$id),
            vec![$((stringify!($name), $crate::words::messages::Argument::value($value))),*],
        )
    };
}
pub(crate) use say;
