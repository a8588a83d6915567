//! Describes why a check gave no verdict.

use super::Names;
use crate::input::Complaint;
use crate::judge::source::SourceLanguage;
use crate::judge::{Error, Lack};
use crate::system::Os;
use crate::words::messages::{Language, say};
use crate::words::sentences::files::{cannot_read, io_reason};
use crate::words::text::clip;

/// Describes an error in full, with advice where there is any.
pub fn check_error(language: Language, error: &Error) -> Complaint {
    match error {
        Error::Unreadable { name, error } => cannot_read(language, name, error),
        Error::NotSource { name } => say!(language, "not-source", name = name.as_str()).into(),
        Error::Notebook { name } => Complaint::with_fix(
            say!(language, "is-a-notebook", name = name.as_str()),
            say!(language, "export-notebook"),
        ),
        Error::UnknownLanguage { name } => Complaint::with_fix(
            say!(language, "unknown-language", name = name.as_str()),
            say!(language, way_to_open(name).unwrap_or("unknown-language-fix")),
        ),
        Error::NoProgram { name, holds } => {
            let cause = if holds.is_empty() {
                say!(language, "no-programs", name = name.as_str())
            } else {
                say!(language, "no-programs-but", name = name.as_str(), names = holds.join(", "))
            };
            let fix = holds.iter().find_map(|name| way_to_open(name)).map(|id| say!(language, id));
            Complaint { fix, ..cause.into() }
        }
        Error::MissingTool { tool, language: source } => Complaint::with_fix(
            say!(language, "missing-tool", tool = *tool, language = source.name()),
            say!(language, install_advice(*source, Os::CURRENT)),
        ),
        Error::CannotStart { name, error } => {
            say!(language, "cannot-start", name = name.as_str(), reason = io_reason(language, error)).into()
        }
        Error::System(error) => say!(language, "check-failed", reason = io_reason(language, error)).into(),
        Error::Cancelled => say!(language, "check-cancelled").into(),
        Error::NeedsDesktop(lack) => lack_in_a_browser(language, lack).into(),
        #[cfg(target_family = "wasm")]
        Error::NoPython => say!(language, "python-not-loaded").into(),
    }
}

fn lack_in_a_browser(language: Language, lack: &Lack) -> String {
    match lack {
        Lack::Language(source) => say!(language, "lacks-language", language = source.name()),
        #[cfg(target_family = "wasm")]
        Lack::Name { name, line } => say!(language, "lacks-name", name = crate::words::text::shown(name), line = *line),
        #[cfg(target_family = "wasm")]
        Lack::Stack => say!(language, "lacks-stack"),
    }
}

/// Describes an error in a few words, for a table's row that already names the file.
pub fn check_error_in_brief(language: Language, error: &Error, names: Names) -> String {
    match error {
        Error::Unreadable { error, .. } | Error::System(error) => io_reason(language, error),
        Error::NotSource { .. } => say!(language, "brief-not-source"),
        Error::Notebook { .. } => say!(language, "export-notebook"),
        Error::UnknownLanguage { name } => say!(language, way_to_open(name).unwrap_or("brief-unknown-language")),
        Error::NoProgram { holds, .. } if holds.is_empty() => say!(language, "brief-no-program"),
        Error::NoProgram { holds, .. } => {
            let only = match names {
                Names::Shown => say!(language, "brief-only-others", names = clip(&holds.join(", "), 60)),
                Names::Hidden => say!(language, "brief-no-program"),
            };
            match holds.iter().find_map(|name| way_to_open(name)) {
                Some(advice) => format!("{only}. {}", say!(language, advice)),
                None => only,
            }
        }
        Error::MissingTool { tool, .. } => say!(language, "brief-missing-tool", tool = *tool),
        Error::CannotStart { .. } if names == Names::Hidden => say!(language, "brief-cannot-start"),
        _ => check_error(language, error).cause,
    }
}

/// Returns the id of the advice on getting a program out of an archive or a notebook, if `name` is one.
fn way_to_open(name: &str) -> Option<&'static str> {
    match name.rsplit_once('.')?.1.to_lowercase().as_str() {
        "zip" | "7z" | "rar" | "tar" | "gz" | "egg" | "alz" => Some("unpack-it"),
        "ipynb" => Some("export-notebook"),
        _ => None,
    }
}

/// Returns the id of the advice on installing a language's tools.
fn install_advice(source: SourceLanguage, os: Os) -> &'static str {
    match (source, os) {
        (SourceLanguage::C | SourceLanguage::Cpp, Os::Linux) => "install-native-linux",
        (SourceLanguage::C | SourceLanguage::Cpp, Os::Mac) => "install-native-macos",
        (SourceLanguage::C | SourceLanguage::Cpp, Os::Windows) => "install-native-windows",
        (SourceLanguage::Python, _) => "install-py",
        (SourceLanguage::Java, _) => "install-java",
        (SourceLanguage::JavaScript, _) => "install-js",
        (SourceLanguage::Rust, _) => "install-rs",
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_advice_on_a_compiler_suits_the_system() {
        for language in Language::ALL {
            for (os, gist) in [(Os::Linux, "g++"), (Os::Mac, "xcode-select"), (Os::Windows, r"check -- .\main.exe")] {
                assert!(say!(language, install_advice(SourceLanguage::Cpp, os)).contains(gist), "{os:?}");
            }
        }
    }
}
