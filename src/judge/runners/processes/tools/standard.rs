//! Compiles a program, and for C++ finds a standard that it builds in.
//!
//! C++17 comes first, since C++20 refuses some programs that it takes.

use super::native::CPP_20;
use super::{Recipe, Tools};
use crate::judge::runners::processes::build_folder::BuildFolder;
use crate::judge::runners::processes::launcher::Launcher;
use crate::judge::source::{Source, SourceLanguage};
use crate::judge::{End, Error};
use std::sync::Arc;

/// What came of compiling a program.
pub struct Compiled {
    pub tools: Tools,
    pub recipe: Recipe,
    pub has_built: bool,
    /// The start of the compiler's errors and warnings.
    pub said: String,
    /// The program is C++ that did not build, and the compiler has no C++20 to try.
    pub lacks_cpp_20: bool,
}

impl Tools {
    pub fn standard(&self) -> Option<&'static str> {
        if let Self::Native(compiler) = self { Some(compiler.standard) } else { None }
    }

    /// A source that has been built before keeps its standard.
    pub fn for_source(self, source: &Source) -> Self {
        source.standard.map(|standard| self.with_standard(standard)).unwrap_or(self)
    }

    pub fn compile(self, source: &Source, folder: &BuildFolder, launcher: &Arc<Launcher>) -> Result<Compiled, Error> {
        let attempt = |tools: Self| {
            let recipe = tools.recipe(source, folder)?;
            let output = folder.build(&recipe.compile, launcher)?;
            let has_built = output.end == End::Exited(0);
            let said = [output.stderr, output.stdout].map(|stream| stream.start(4000)).join("\n").trim().to_owned();
            Ok::<_, Error>(Compiled { tools, recipe, has_built, said, lacks_cpp_20: false })
        };
        let mut usual = attempt(self)?;
        if usual.has_built || source.language != SourceLanguage::Cpp || source.standard.is_some() {
            return Ok(usual);
        }
        // Trying a header takes seconds, so it waits until a program has been refused.
        let takes = |tools: &Self, text: &str| {
            let Self::Native(compiler) = tools else { return Ok(false) };
            folder.write("trial.cpp", text)?;
            let output = folder.build(&compiler.command(&["trial.cpp", "-fsyntax-only"]), launcher)?;
            Ok::<_, Error>(output.end == End::Exited(0))
        };

        let cpp_20 = usual.tools.with_standard(CPP_20);
        let mut newer = None;
        if takes(&cpp_20, "consteval int one() { return 1; }\n")? {
            match attempt(cpp_20)? {
                built if built.has_built => return Ok(built),
                refused => newer = Some(refused),
            }
        }
        // In MinGW 8.1's C++17, this header itself does not compile.
        while !usual.has_built
            && source.text.contains("bits/stdc++.h")
            && let Self::Native(compiler) = &usual.tools
            && let Some(older) = compiler.older_standard()
            && !takes(&usual.tools, "#include <bits/stdc++.h>\n")?
        {
            usual = attempt(usual.tools.with_standard(older))?;
        }
        let errors = |compiled: &Compiled| compiled.said.matches("error:").count();
        Ok(match newer {
            // A program in C++20 that has an error of its own is told of that one alone.
            Some(newer) if errors(&newer) < errors(&usual) => newer,
            Some(_) => usual,
            None => Compiled { lacks_cpp_20: !usual.has_built, ..usual },
        })
    }

    fn with_standard(&self, standard: &'static str) -> Self {
        let mut tools = self.clone();
        if let Self::Native(compiler) = &mut tools {
            compiler.standard = standard;
        }
        tools
    }
}
