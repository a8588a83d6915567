//! Chooses the options that make a C or C++ compiler accept what the online judge's GCC on Linux accepted.

use crate::judge::source::SourceLanguage;
use std::ffi::OsString;
use std::path::{Path, PathBuf};

/// This include folder is searched last. It holds a `<bits/stdc++.h>` for the libraries that have none.
pub const STAND_IN_FOLDER: &str = "stand-ins";

/// Returns the `-std=` options to try: the online judge's first, and then those of older compilers such as Dev-C++'s.
pub fn standards(language: SourceLanguage) -> &'static [&'static str] {
    match language {
        SourceLanguage::C => &["-std=gnu11", "-std=gnu99"],
        _ => &["-std=gnu++17", "-std=gnu++14", "-std=gnu++11"],
    }
}

/// Online judges accept C++20 too. Compilers before GCC 10 know it only as `2a`, which later ones still accept.
pub const CPP_20: &str = "-std=gnu++2a";

/// A C or C++ compiler, with its options.
#[derive(Clone)]
pub struct Compiler {
    tool: PathBuf,
    pub standard: &'static str,
    /// Holds the options that every command gets, apart from the standard.
    options: Vec<&'static str>,
    link_options: Vec<&'static str>,
}

/// The family of a linker, which decides the form of its options.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Linker {
    Unix,
    GnuOnWindows,
    Microsoft,
}

impl Compiler {
    /// Chooses a compiler's options. `macros` lists its predefined macros, which tell its family, version and target.
    pub fn new(tool: &Path, language: SourceLanguage, standard: &'static str, macros: &str) -> Self {
        let value = |name: &str| macros.lines().find_map(|line| line.strip_prefix(&format!("#define {name} ")));
        let is_clang = value("__clang__").is_some();
        let gcc_version: u32 = value("__GNUC__").and_then(|version| version.parse().ok()).unwrap_or(0);
        let linker = if value("_MSC_VER").is_some() {
            Linker::Microsoft
        } else if value("__MINGW32__").is_some() || value("__CYGWIN__").is_some() {
            Linker::GnuOnWindows
        } else {
            Linker::Unix
        };

        let mut options = vec!["-DONLINE_JUDGE", "-DBOJ", "-idirafter", STAND_IN_FOLDER];
        // Newer compilers reject code that the online judge only warned about.
        options.extend(match (language, is_clang) {
            (SourceLanguage::C, true) => CLANG_C_LENIENCE,
            (_, true) => CLANG_CPP_LENIENCE,
            (SourceLanguage::C, false) if gcc_version >= 14 => &["-fpermissive"],
            _ => &[],
        });
        // A batch builds many mutants in one file, and needs the errors of every one.
        if is_clang {
            options.push("-ferror-limit=0");
        }
        // GCC gives this warning of a right search whose only way out is `exit`.
        if gcc_version >= 12 {
            options.push("-Wno-infinite-recursion");
        }
        let mut link_options = match linker {
            Linker::Unix => vec!["-lm"],
            Linker::GnuOnWindows if is_clang => vec!["-lm", "-static"],
            // Some builds of GCC cannot open their temporary files if the user's name is in Hangul.
            Linker::GnuOnWindows => vec!["-lm", "-static", "-save-temps"],
            // Microsoft's headers would warn of every `scanf`.
            Linker::Microsoft => vec!["-D_CRT_SECURE_NO_WARNINGS", "-Xlinker"],
        };
        link_options.extend(linker.large_stack());
        Self { tool: tool.into(), standard, options, link_options }
    }

    /// Returns the standard of C++ before the current one, if there is one to try.
    pub fn older_standard(&self) -> Option<&'static str> {
        standards(SourceLanguage::Cpp).windows(2).find(|pair| pair[0] == self.standard).map(|pair| pair[1])
    }

    /// Returns a command line that runs the compiler with its options and then `arguments`.
    pub fn command(&self, arguments: &[&str]) -> Vec<OsString> {
        let options = [&[self.standard], &self.options[..], arguments].concat();
        [self.tool.clone().into()].into_iter().chain(options.into_iter().map(OsString::from)).collect()
    }

    /// Returns a command line that compiles and also links an executable.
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
    /// Returns the linker that `rustc` uses, given the output of `rustc -vV`.
    pub fn of_rustc(version: &str) -> Self {
        if version.contains("-windows-msvc") {
            Self::Microsoft
        } else if version.contains("-windows-") {
            Self::GnuOnWindows
        } else {
            Self::Unix
        }
    }

    /// Returns the option for a 64 MiB stack on Windows, whose default is 1 MiB. The online judge's Linux gave at least
    /// 8.
    pub fn large_stack(self) -> Option<&'static str> {
        match self {
            Self::Unix => None,
            Self::GnuOnWindows => Some("-Wl,--stack,67108864"),
            Self::Microsoft => Some("/STACK:67108864"),
        }
    }
}
