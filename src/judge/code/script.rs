//! A program as its statements and loops.

use super::Statement;
use std::ops::RangeInclusive;

#[derive(Debug, Default)]
pub struct Script {
    pub statements: Vec<Statement>,
    /// The lines of each loop, with its body.
    pub loops: Vec<RangeInclusive<usize>>,
}

impl Script {
    pub fn outermost_loop(&self, line: usize) -> Option<RangeInclusive<usize>> {
        self.loops.iter().filter(|lines| lines.contains(&line)).max_by_key(|lines| lines.end() - lines.start()).cloned()
    }

    /// The statement that gives a list its size, or else declares it.
    pub fn maker(&self, name: &str) -> Option<&Statement> {
        let mut mentions = self.statements.iter().filter(|statement| statement.mentions(&[name]));
        let first = mentions.clone().next().filter(|first| !first.is_test && first.words[0] != "def");
        mentions.find(|statement| statement.makes(name)).or(first)
    }

    /// For Python, whose statements are in order and share no line.
    pub fn statement_on_line(&self, line: usize) -> Option<usize> {
        let index = self.statements.partition_point(|statement| *statement.lines.end() < line);
        self.statements.get(index)?.lines.contains(&line).then_some(index)
    }
}
