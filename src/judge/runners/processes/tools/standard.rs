//! Compiles a program and, for C++, finds a standard in which it builds.
//!
//! C++17 is tried first, since C++20 rejects some programs that C++17 accepts.

use super::native::CPP_20;
use super::{Recipe, Tools};
use crate::judge::code::confinement::with_own_names;
use crate::judge::runners::LONGEST_COMPILER_OUTPUT;
use crate::judge::runners::processes::build_folder::BuildFolder;
use crate::judge::runners::processes::launcher::Launcher;
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::{End, Error};
use std::sync::Arc;

/// The result of compiling a program, whether or not it built.
pub struct Compiled {
    pub tools: Tools,
    pub recipe: Recipe,
    pub has_built: bool,
    /// Holds the start of the compiler's errors and warnings.
    pub compiler_output: String,
    /// Is true if the program is C++ that did not build, and the compiler has no C++20 to try.
    pub lacks_cpp_20: bool,
}

impl Tools {
    /// Returns the `-std=` option of a C or C++ compiler.
    pub fn standard(&self) -> Option<&'static str> {
        if let Self::Native(compiler) = self { Some(compiler.standard) } else { None }
    }

    /// Switches to the standard that `source` was built in before, if it has one.
    pub fn for_source(self, source: &Source) -> Self {
        match source.standard {
            Some(standard) => self.with_standard(standard),
            None => self,
        }
    }

    /// Compiles a program. C++ that is rejected is tried again as C++20, and in older standards if a header is broken.
    pub fn compile(self, source: &Source, folder: &BuildFolder, launcher: &Arc<Launcher>) -> Result<Compiled, Error> {
        let mut usual = self.compile_once(source, folder, launcher)?;
        if usual.has_built || source.language != SourceLanguage::Cpp || source.standard.is_some() {
            return Ok(usual);
        }

        // Testing what a compiler supports can take seconds, so it waits until a program has been rejected.
        let cpp_20 = usual.tools.with_standard(CPP_20);
        let mut newer = None;
        if cpp_20.accepts("consteval int one() { return 1; }\n", folder, launcher)? {
            let compiled = cpp_20.compile_once(source, folder, launcher)?;
            if compiled.has_built {
                return Ok(compiled);
            }
            newer = Some(compiled);
        }
        // In MinGW 8.1's C++17, this header itself does not compile.
        while !usual.has_built
            && source.text.contains("bits/stdc++.h")
            && let Self::Native(compiler) = &usual.tools
            && let Some(older) = compiler.older_standard()
            && !usual.tools.accepts("#include <bits/stdc++.h>\n", folder, launcher)?
        {
            usual = usual.tools.with_standard(older).compile_once(source, folder, launcher)?;
        }
        let errors = |compiled: &Compiled| compiled.compiler_output.matches("error:").count();
        Ok(match newer {
            // Fewer errors mean that the program is written in C++20, and only those errors are its own.
            Some(newer) if errors(&newer) < errors(&usual) => newer,
            Some(_) => usual,
            None => Compiled { lacks_cpp_20: !usual.has_built, ..usual },
        })
    }

    fn compile_once(self, source: &Source, folder: &BuildFolder, launcher: &Arc<Launcher>) -> Result<Compiled, Error> {
        let recipe = self.recipe(source, folder)?;
        let output = folder.build(&recipe.compile, launcher)?;
        let has_built = output.end == End::Exited(0);
        let stderr = output.stderr.start(LONGEST_COMPILER_OUTPUT);
        let stdout = output.stdout.start(LONGEST_COMPILER_OUTPUT);
        let mut compiler_output = format!("{stderr}\n{stdout}").trim().to_owned();
        // A mutant's hidden names are kept, since they tell which name it was refused for.
        if !source.is_mutant {
            compiler_output = with_own_names(&compiler_output);
        }
        Ok(Compiled { tools: self, recipe, has_built, compiler_output, lacks_cpp_20: false })
    }

    /// Tests whether a C++ compiler accepts a snippet of code.
    fn accepts(&self, snippet: &str, folder: &BuildFolder, launcher: &Arc<Launcher>) -> Result<bool, Error> {
        let Self::Native(compiler) = self else { return Ok(false) };
        folder.write("trial.cpp", snippet)?;
        let output = folder.build(&compiler.command(&["trial.cpp", "-fsyntax-only"]), launcher)?;
        Ok(output.end == End::Exited(0))
    }

    fn with_standard(&self, standard: &'static str) -> Self {
        let mut tools = self.clone();
        if let Self::Native(compiler) = &mut tools {
            compiler.standard = standard;
        }
        tools
    }
}
