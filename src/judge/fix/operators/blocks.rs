//! Finds the statements of a program that run, and the gaps between them where another could go.

use crate::judge::code::outline::{NodeKind, Outline};
use crate::judge::code::{is_name, tokens};
use crate::judge::fix::analysis::ProgramFacts;

/// A point between statements, given by the node on one side of it.
#[derive(Clone, Copy, PartialEq)]
pub enum Gap {
    Before(usize),
    After(usize),
}

impl Gap {
    pub fn node(self) -> usize {
        let (Self::Before(node) | Self::After(node)) = self;
        node
    }

    /// Returns the index of the token that follows the gap.
    pub fn next_token(self, outline: &Outline) -> usize {
        match self {
            Self::Before(node) => outline.nodes[node].head.start,
            Self::After(node) => outline.nodes[node].end,
        }
    }

    /// Returns the line after which a statement in this gap belongs.
    pub fn line(self, outline: &Outline) -> usize {
        outline.tokens[self.next_token(outline).saturating_sub(1)].line
    }
}

/// A program's block structure, as the operators that move and insert statements see it.
pub struct Blocks<'a> {
    pub analysis: &'a ProgramFacts<'a>,
    pub outline: &'a Outline<'a>,
    pub gaps: Vec<Gap>,
}

impl<'a> Blocks<'a> {
    pub fn new(analysis: &'a ProgramFacts<'a>) -> Self {
        let mut blocks = Self { analysis, outline: analysis.outline, gaps: Vec::new() };
        let code = (0..analysis.outline.nodes.len()).filter(|node| blocks.is_code(*node));
        blocks.gaps = code.flat_map(|node| blocks.gaps_beside(node)).collect();
        blocks
    }

    /// Tests whether a node may be edited and is code that runs, as opposed to a definition, a field or a label.
    pub fn is_code(&self, node: usize) -> bool {
        let nodes = &self.outline.nodes;
        let is_definition = matches!(nodes[node].kind, NodeKind::Function | NodeKind::Class | NodeKind::Mark);
        let is_where_code_runs = self.outline.is_python() || self.outline.enclosing(node, NodeKind::Function).is_some();
        let is_member = nodes[node].parent.is_some_and(|parent| nodes[parent].kind == NodeKind::Class);
        is_where_code_runs && !is_member && !is_definition && !self.analysis.is_protected(node)
    }

    /// Tests whether a node is code outside the loop that reads the grid.
    pub fn is_robot_code(&self, node: usize) -> bool {
        self.is_code(node) && !self.analysis.is_in_input_loop(node)
    }

    /// Tests whether a node is a `break`, a `continue`, a `return`, a `goto` or an exit.
    pub fn is_jump(&self, node: usize) -> bool {
        self.outline.nodes[node].kind == NodeKind::Simple && self.analysis.statements[node].jumps()
    }

    pub fn is_else(&self, node: usize) -> bool {
        self.outline.nodes[node].kind == NodeKind::Else
    }

    /// Returns the statement that follows a gap in its block. A `case` label ends the block.
    pub fn statement_after(&self, gap: Gap) -> Option<usize> {
        match gap {
            Gap::Before(node) => Some(node),
            Gap::After(node) => self.outline.next_sibling(node).filter(|next| self.outline.first_word(*next) != "case"),
        }
    }

    /// Tests whether nothing follows a gap in its block, or a jump does.
    pub fn ends_a_block(&self, gap: Gap) -> bool {
        self.statement_after(gap).is_none_or(|next| self.is_jump(next))
    }

    /// Tests whether a node declares a variable that later statements can use.
    pub fn declares(&self, node: usize) -> bool {
        self.analysis.scopes.declared_by(node).iter().any(|variable| variable.scope != Some(node))
    }

    /// Tests whether every variable that `text` names is in scope at a gap, and any jump within it has a loop to leave.
    pub fn is_in_scope_at(&self, gap: Gap, text: &str) -> bool {
        let node = gap.node();
        let tokens = tokens(text, self.outline.language);
        for (at, token) in tokens.iter().enumerate() {
            let name = token.text;
            if ["break", "continue"].contains(&name) && self.outline.enclosing(node, NodeKind::Loop).is_none() && at > 0
            {
                return false;
            }
            let is_field = at > 0 && [".", "->"].contains(&tokens[at - 1].text);
            if !is_name(name) || is_field || self.analysis.scopes.named(name).is_none() {
                continue;
            }
            // What a loop declares ends with the loop, and what a statement declares does not exist before it.
            let mut declared_here =
                self.analysis.scopes.declared_by(node).iter().filter(|each| each.declared.name == name);
            let misses_the_gap = declared_here.any(|each| each.scope == Some(node) || gap == Gap::Before(node));
            if misses_the_gap || !self.analysis.is_in_scope(name, node) {
                return false;
            }
        }
        true
    }

    /// Returns the gap before a node that starts a run of code, and the gap after a node that code could follow.
    fn gaps_beside(&self, node: usize) -> Vec<Gap> {
        let outline = self.outline;
        let mut gaps = Vec::new();
        if outline.nodes[node].parent.is_some_and(|parent| self.analysis.is_in_input_loop(parent)) {
            return gaps;
        }
        let previous = outline.previous_sibling(node);
        let is_first = previous.is_none_or(|previous| !self.is_code(previous));
        let follows_a_label = previous.is_some_and(|previous| outline.is_a_label(previous));
        if is_first && !follows_a_label {
            gaps.push(Gap::Before(node));
        }
        let has_else = outline.next_sibling(node).is_some_and(|next| self.is_else(next));
        if !self.is_jump(node) && !has_else {
            gaps.push(Gap::After(node));
        }
        gaps
    }
}
