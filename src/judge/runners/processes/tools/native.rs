//! The options that make a C or C++ compiler take what the judge's GCC on Linux took.

use crate::judge::source::SourceLanguage;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// It is searched last, and holds a `<bits/stdc++.h>` for the libraries that have none.
pub const STAND_IN_FOLDER: &str = "stand-ins";

/// The judge's first, and then those of older compilers such as Dev-C++'s.
pub fn standards(language: SourceLanguage) -> &'static [&'static str] {
    match language {
        SourceLanguage::C => &["-std=gnu11", "-std=gnu99"],
        _ => &["-std=gnu++17", "-std=gnu++14", "-std=gnu++11"],
    }
}

/// Judges take C++20 too. Compilers before GCC 10 know only its second name, which later ones still take.
pub const CPP_20: &str = "-std=gnu++2a";

#[derive(Clone)]
pub struct Compiler {
    tool: PathBuf,
    pub standard: &'static str,
    /// The other options for reading source.
    options: Vec<&'static str>,
    link_options: Vec<&'static str>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linker {
    Unix,
    GnuOnWindows,
    Microsoft,
}

impl Compiler {
    /// `macros` are the compiler's own definitions, which tell its kind and its target.
    pub fn new(tool: &Path, language: SourceLanguage, standard: &'static str, macros: &str) -> Self {
        let value = |name: &str| macros.lines().find_map(|line| line.strip_prefix(&format!("#define {name} ")));
        let is_clang = value("__clang__").is_some();
        let gcc_version: u32 = value("__GNUC__").and_then(|version| version.parse().ok()).unwrap_or(0);
        let linker = match (value("_MSC_VER"), value("__MINGW32__").or(value("__CYGWIN__"))) {
            (Some(_), _) => Linker::Microsoft,
            (None, Some(_)) => Linker::GnuOnWindows,
            (None, None) => Linker::Unix,
        };

        let mut options = vec!["-DONLINE_JUDGE", "-DBOJ", "-idirafter", STAND_IN_FOLDER];
        // Newer compilers refuse what the judge only warned of.
        options.extend(match (language, is_clang) {
            (SourceLanguage::C, true) => CLANG_C_LENIENCE,
            (_, true) => CLANG_CPP_LENIENCE,
            (SourceLanguage::C, false) if gcc_version >= 14 => &["-fpermissive"],
            _ => &[],
        });
        // The search for a fix builds many copies at once, and must hear of every one that is wrong.
        options.extend(is_clang.then_some("-ferror-limit=0"));
        let mut link_options = match linker {
            Linker::Unix => vec!["-lm"],
            Linker::GnuOnWindows if is_clang => vec!["-lm", "-static"],
            // Some builds cannot open their temporary files under a user name in Hangul.
            Linker::GnuOnWindows => vec!["-lm", "-static", "-save-temps"],
            // Microsoft's headers would warn of every `scanf`.
            Linker::Microsoft => vec!["-D_CRT_SECURE_NO_WARNINGS", "-Xlinker"],
        };
        link_options.extend(linker.large_stack());
        Self { tool: tool.into(), standard, options, link_options }
    }

    pub fn older_standard(&self) -> Option<&'static str> {
        standards(SourceLanguage::Cpp).windows(2).find(|pair| pair[0] == self.standard).map(|pair| pair[1])
    }

    pub fn command(&self, arguments: &[&str]) -> Vec<OsString> {
        let options = [&[self.standard], &self.options[..], arguments].concat();
        [self.tool.clone().into()].into_iter().chain(options.into_iter().map(OsString::from)).collect()
    }

    /// A command that makes a program.
    pub fn linking(&self, arguments: &[&str]) -> Vec<OsString> {
        self.command(&[arguments, &self.link_options].concat())
    }
}

const CLANG_C_LENIENCE: &[&str] = &[
    "-Wno-unknown-warning-option",
    "-Wno-error=implicit-function-declaration",
    "-Wno-error=implicit-int",
    "-Wno-error=int-conversion",
    "-Wno-error=incompatible-pointer-types",
    "-Wno-error=return-type",
];

const CLANG_CPP_LENIENCE: &[&str] = &["-Wno-error=c++11-narrowing", "-Wno-error=register"];

impl Linker {
    /// From what `rustc -vV` prints.
    pub fn of_rustc(version: &str) -> Self {
        match (version.contains("-windows-msvc"), version.contains("-windows-")) {
            (true, _) => Self::Microsoft,
            (false, true) => Self::GnuOnWindows,
            (false, false) => Self::Unix,
        }
    }

    /// Windows gives a program 1 MiB of stack, where the judge's Linux gave at least 8. This is 64.
    pub fn large_stack(self) -> Option<&'static str> {
        match self {
            Self::Unix => None,
            Self::GnuOnWindows => Some("-Wl,--stack,67108864"),
            Self::Microsoft => Some("/STACK:67108864"),
        }
    }
}
