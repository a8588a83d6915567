//! The statements of a program that run, and the gaps between them where another could go.

use super::layout::Gap;
use super::survey::Survey;
use crate::judge::code::outline::{Kind, Outline};
use crate::judge::code::{is_name, tokens};

pub struct Blocks<'a> {
    pub survey: &'a Survey<'a>,
    pub outline: &'a Outline<'a>,
    pub gaps: Vec<Gap>,
}

impl<'a> Blocks<'a> {
    pub fn new(survey: &'a Survey<'a>) -> Self {
        let mut blocks = Self { survey, outline: survey.outline, gaps: Vec::new() };
        let code = (0..survey.outline.nodes.len()).filter(|node| blocks.is_code(*node));
        blocks.gaps = code.flat_map(|node| blocks.gaps_beside(node)).collect();
        blocks
    }

    /// It runs, and is no part of a loop that reads the grid.
    pub fn is_statement(&self, node: usize) -> bool {
        self.is_code(node) && !self.survey.is_for_input(node)
    }

    /// It runs, and does not only define something.
    pub fn is_code(&self, node: usize) -> bool {
        let is_defined =
            |node: usize| matches!(self.outline.nodes[node].kind, Kind::Function | Kind::Class | Kind::Mark);
        let has_a_place = self.outline.is_python() || self.outline.enclosing(node, Kind::Function).is_some();
        let is_member =
            self.outline.nodes[node].parent.is_some_and(|outer| self.outline.nodes[outer].kind == Kind::Class);
        has_a_place && !is_member && !is_defined(node) && !self.survey.is_left_alone(node)
    }

    pub fn is_jump(&self, node: usize) -> bool {
        self.outline.nodes[node].kind == Kind::Simple && self.survey.statements[node].jumps()
    }

    pub fn is_else(&self, node: Option<usize>) -> bool {
        node.is_some_and(|node| self.outline.nodes[node].kind == Kind::Else)
    }

    /// With the `else` parts that follow it.
    pub fn last_part(&self, mut node: usize) -> usize {
        while let Some(next) = self.outline.next_sibling(node).filter(|next| self.is_else(Some(*next))) {
            node = next;
        }
        node
    }

    fn gaps_beside(&self, node: usize) -> Vec<Gap> {
        let before = self.outline.previous_sibling(node);
        let is_first = before.is_none_or(|before| !self.is_code(before));
        let follows_a_label =
            before.is_some_and(|before| self.outline.nodes[before].head.len() == 2 && !self.outline.is_python());
        let is_in_input = self.outline.nodes[node].parent.is_some_and(|outer| self.survey.is_for_input(outer));
        let is_open = !self.is_jump(node) && !self.is_else(self.outline.next_sibling(node));
        let gaps = [(is_first && !follows_a_label).then_some(Gap::Before(node)), is_open.then_some(Gap::After(node))];
        gaps.into_iter().flatten().filter(|_| !is_in_input).collect()
    }

    /// The statement that follows a gap in its block.
    pub fn next(&self, gap: Gap) -> Option<usize> {
        match gap {
            Gap::Before(node) => Some(node),
            Gap::After(node) => self.outline.next_sibling(node).filter(|next| self.outline.first_word(*next) != "case"),
        }
    }

    pub fn declares(&self, node: usize) -> bool {
        self.survey.declared_by(node).any(|variable| variable.scope != Some(node))
    }

    /// Whether each variable that `text` names could be used there.
    pub fn sees_all(&self, gap: Gap, text: &str) -> bool {
        let words = tokens(text, self.outline.language);
        let is_field = |at: usize| at > 0 && [".", "->"].contains(&words[at - 1].text);
        let names = (0..words.len()).filter(|at| is_name(words[*at].text) && !is_field(*at)).map(|at| words[at].text);
        let node = gap.node();
        // What a loop declares ends with it, and what a statement declares is not there before it.
        let is_own = |name: &str| {
            let mut own = self.survey.declared_by(node).filter(|each| each.declared.name == name);
            own.any(|each| each.scope == Some(node) || gap == Gap::Before(node))
        };
        let is_seen = |name: &str| self.survey.in_view(node).any(|each| each.name == name) && !is_own(name);
        names.filter(|name| self.survey.variable(name).is_some()).all(is_seen)
    }

    /// Nothing follows it in its block, or only a jump does.
    pub fn ends_a_block(&self, gap: Gap) -> bool {
        self.next(gap).is_none_or(|next| self.is_jump(next))
    }
}
