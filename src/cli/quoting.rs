//! Mends a command line that Windows PowerShell has misquoted.
//!
//! Its Tab completion ends a folder with a backslash, and it passes a name with a space as `".\my class\"`. By the usual
//! rules that backslash escapes the quote, so the name swallows whatever follows.

use std::ffi::OsString;

/// Returns the arguments as the user meant them. `line` is the unsplit command line, on a system that has one.
pub fn mended(words: Vec<OsString>, line: Option<String>) -> Vec<OsString> {
    // No path on Windows holds a quote, but the command after `--` may.
    let has_a_quote = |word: &OsString| word.as_encoded_bytes().contains(&b'"');
    match line {
        Some(line) if words.iter().take_while(|word| *word != "--").any(has_a_quote) => split_without_escapes(&line),
        _ => words,
    }
}

fn split_without_escapes(line: &str) -> Vec<OsString> {
    let mut is_quoted = false;
    let separates = |letter: char| {
        is_quoted ^= letter == '"';
        letter.is_ascii_whitespace() && !is_quoted
    };
    line.split(separates).filter(|word| !word.is_empty()).map(|word| word.replace('"', "").into()).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    fn mend(words: &[&str], line: &str) -> Vec<OsString> {
        mended(words.iter().map(OsString::from).collect(), Some(line.into()))
    }

    #[test]
    fn a_backslash_before_a_closing_quote_belongs_to_the_folder() {
        let line = r#""C:\my tools\robovac.exe" check ".\우리 반\" --csv "a b.csv""#;
        let misread = [r"C:\my tools\robovac.exe", "check", r#".\우리 반" --csv a"#, "b.csv"];
        assert_eq!(mend(&misread, line), [r"C:\my tools\robovac.exe", "check", r".\우리 반\", "--csv", "a b.csv"]);
    }

    #[test]
    fn a_command_keeps_its_escaped_quotes() {
        let words = ["robovac", "check", "--", "python", "-c", r#"print("1")"#];
        assert_eq!(mend(&words, r#"robovac check -- python -c print(\"1\")"#), words);
    }
}
