//! Finds the names that are needed to compile and run a Java program.

use super::tokens;
use crate::judge::source::SourceLanguage;

#[derive(Debug, PartialEq)]
pub struct Names {
    /// Holds the name for the source file. `javac` insists that a file be named after its public class.
    pub file: String,
    pub package: Option<String>,
    /// Holds the full name of the class that has `main`, with its package.
    pub main_class: String,
}

/// Reads the names from a program's top-level classes. If several have a `main`, the class `Main` wins, or else the
/// first.
pub fn names(source: &str) -> Names {
    let words: Vec<_> = tokens(source, SourceLanguage::Java).iter().map(|token| token.text).collect();
    let mut package: Option<String> = None;
    let mut public = None;
    let mut main = None;
    let mut class = "Main";
    let mut depth = 0;
    let mut is_public = false;
    for (at, pair) in words.windows(2).enumerate() {
        match (pair[0], pair[1]) {
            ("{", _) => {
                depth += 1;
                is_public = false;
            }
            ("}", _) => depth -= 1,
            ("package", _) if depth == 0 => {
                package = Some(words[at + 1..].iter().copied().take_while(|word| *word != ";").collect());
            }
            ("public", _) if depth == 0 => is_public = true,
            ("class" | "interface" | "enum" | "record", name) if depth == 0 && super::is_name(name) => {
                class = name;
                if is_public && public.is_none() {
                    public = Some(name);
                }
            }
            // Java 25 puts a method that is outside any class into a class named after the file.
            ("void", "main") if depth == 0 => {
                return Names { file: "Main.java".into(), package: None, main_class: "Main".into() };
            }
            ("void", "main") if main.is_none() || class == "Main" => main = Some(class),
            _ => {}
        }
    }
    let main = main.or(public).unwrap_or(class);
    let main_class = match &package {
        Some(package) => format!("{package}.{main}"),
        None => main.into(),
    };
    Names { file: format!("{}.java", public.unwrap_or("Main")), package, main_class }
}
