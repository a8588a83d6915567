//! A program as the tracer sees it: a flat list of statements, and the lines of its loops.

use super::Statement;
use std::ops::RangeInclusive;

#[derive(Debug, Default)]
pub struct Script {
    pub statements: Vec<Statement>,
    /// Holds the lines of each loop, from its head to the end of its body.
    pub loops: Vec<RangeInclusive<usize>>,
}

impl Script {
    /// Returns the lines of the outermost loop that contains `line`.
    pub fn outermost_loop(&self, line: usize) -> Option<RangeInclusive<usize>> {
        self.loops.iter().filter(|lines| lines.contains(&line)).max_by_key(|lines| lines.end() - lines.start()).cloned()
    }

    /// Finds the statement that gives the list `name` its size, or else its first mention, which usually declares it.
    pub fn maker(&self, name: &str) -> Option<&Statement> {
        let mentions = || self.statements.iter().filter(|statement| statement.mentions(&[name]));
        if let Some(maker) = mentions().find(|statement| statement.makes(name)) {
            return Some(maker);
        }
        mentions().next().filter(|first| !first.is_test && first.words[0] != "def")
    }

    /// Returns the index of the statement on `line`. This works only for Python, whose statements are in order and
    /// share no line.
    pub fn statement_on_line(&self, line: usize) -> Option<usize> {
        let index = self.statements.partition_point(|statement| *statement.lines.end() < line);
        self.statements.get(index)?.lines.contains(&line).then_some(index)
    }
}
