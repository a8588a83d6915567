//! An error in words, with the place that it points to and the likely fix.

use super::Excerpt;
use std::fmt;
use unicode_width::UnicodeWidthStr;

#[derive(Clone, Debug, PartialEq)]
pub struct Complaint {
    pub cause: String,
    pub excerpt: Option<Box<Excerpt>>,
    pub fix: Option<String>,
}

impl From<String> for Complaint {
    fn from(cause: String) -> Self {
        Self { cause, excerpt: None, fix: None }
    }
}

impl Complaint {
    pub fn with_fix(cause: String, fix: String) -> Self {
        Self { cause, excerpt: None, fix: Some(fix) }
    }
}

/// The form for a terminal, with carets under the fault.
impl fmt::Display for Complaint {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(&self.cause)?;
        if let Some(Excerpt { line, before, fault, after }) = self.excerpt.as_deref() {
            let margin = " ".repeat(line.to_string().len());
            let (indent, carets) = (" ".repeat(before.width()), "^".repeat(fault.width().max(1)));
            write!(f, "\n  {line} | {before}{fault}{after}\n  {margin} | {indent}{carets}")?;
        }
        self.fix.iter().try_for_each(|fix| write!(f, "\n{fix}"))
    }
}
