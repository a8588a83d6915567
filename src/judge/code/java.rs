//! The names that Java's tools need.

use super::tokens;
use crate::judge::source::SourceLanguage;

#[derive(Debug, PartialEq)]
pub struct Names {
    /// `javac` insists that the file be named after its public class.
    pub file: String,
    pub package: Option<String>,
    /// The class with `main`, with its package.
    pub main_class: String,
}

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
                public = public.or(is_public.then_some(name));
            }
            // Java 25 puts a method that stands in no class into one that is named after the file.
            ("void", "main") if depth == 0 => {
                return Names { file: "Main.java".into(), package: None, main_class: "Main".into() };
            }
            ("void", "main") if main.is_none() || class == "Main" => main = Some(class),
            _ => {}
        }
    }
    let main = main.or(public).unwrap_or(class);
    let main_class = package.as_ref().map_or(main.into(), |package| format!("{package}.{main}"));
    Names { file: format!("{}.java", public.unwrap_or("Main")), package, main_class }
}
