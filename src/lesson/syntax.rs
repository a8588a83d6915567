//! Parses an arrangement of lines as its language would, or says why it is not a program.

use super::arrangement::{Arrangement, PlacedLine};
use super::solution::{Purpose, SolutionLanguage};

/// A line, with the block under it if it is an `if` or an `else`.
#[derive(Clone, Debug, PartialEq)]
pub struct Statement {
    pub line: Purpose,
    pub body: Vec<Statement>,
}

/// The first line that a language refuses, and its reason.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct SyntaxError {
    pub line: Purpose,
    pub kind: SyntaxErrorKind,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum SyntaxErrorKind {
    /// The line is an `else` that follows no `if`.
    ElseWithoutIf,
    /// In Python, nothing is indented under the line.
    EmptyBlock,
    /// In Python, the line is not level with the first of its block.
    UnevenIndent,
    /// In C++ or Java, the line uses `nr` and `nc` where they are not in scope.
    Undeclared,
    /// In C++ or Java, the line declares `nr` and `nc` where that is already done.
    Redeclared,
    /// In Java, the line follows a `break`.
    Unreachable,
}

pub fn parse(arrangement: &Arrangement, language: SolutionLanguage) -> Result<Vec<Statement>, SyntaxError> {
    parse_block(&arrangement.lines, language, false)
}

/// Parses the lines of one block. `is_declared_outside` says whether an enclosing block has declared `nr` and `nc`.
fn parse_block(
    lines: &[PlacedLine],
    language: SolutionLanguage,
    is_declared_outside: bool,
) -> Result<Vec<Statement>, SyntaxError> {
    use Purpose::*;
    let is_python = language == SolutionLanguage::Python;
    let is_java = language == SolutionLanguage::Java;
    let mut block: Vec<Statement> = Vec::new();
    let mut is_declared_here = false;
    let mut rest = lines;
    while let [PlacedLine { purpose: line, depth }, after @ ..] = rest {
        let line = *line;
        let inner = if line.opens_a_block() { after.iter().take_while(|next| next.depth > *depth).count() } else { 0 };
        let above = block.last().map(|statement| statement.line);
        let follows_an_if =
            above.is_some_and(|above| above.opens_a_block() && !matches!(above, ElseNoDirtAhead | ElseNoTurn));
        let declares = matches!(line, Ahead | Behind);
        let uses = matches!(line, IsDirtyAhead | IsWallBehind | IsNotDirty | Advance | BackUp);
        let is_in_scope = is_declared_here || is_declared_outside;

        let refuse = |kind| Err(SyntaxError { line, kind });
        if is_python && *depth != lines[0].depth {
            return refuse(SyntaxErrorKind::UnevenIndent);
        } else if line.is_else() && !follows_an_if {
            return refuse(SyntaxErrorKind::ElseWithoutIf);
        } else if is_python && line.opens_a_block() && inner == 0 {
            return refuse(SyntaxErrorKind::EmptyBlock);
        } else if is_java && above == Some(Stop) {
            return refuse(SyntaxErrorKind::Unreachable);
        } else if !is_python && uses && !is_in_scope {
            return refuse(SyntaxErrorKind::Undeclared);
        } else if !is_python && declares && (is_declared_here || (is_java && is_declared_outside)) {
            // C++ lets an inner block hide an outer variable, and Java does not.
            return refuse(SyntaxErrorKind::Redeclared);
        }

        block.push(Statement { line, body: parse_block(&after[..inner], language, is_in_scope)? });
        is_declared_here |= declares;
        rest = &after[inner..];
    }
    Ok(block)
}
