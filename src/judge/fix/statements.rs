//! Edits of whole statements: one is dropped, moved or added.

use super::edit::Slip::{self, Common, Known, Rare, Unheard};
use super::edit::{Edit, Splice};
use super::layout::{Gap, insertion, lifted, removal, tokens_of};
use super::missing::{self, Missing, Wants};
use super::survey::Survey;
use crate::judge::code::outline::{Kind, Outline};
use crate::judge::code::{is_name, tokens};

/// The most statements that are indented, or taken out of a block, together.
const LONGEST_RUN: usize = 4;
/// The most nodes that a statement is moved past.
const FURTHEST_MOVE: usize = 8;

pub fn edits(survey: &Survey) -> Vec<Edit> {
    let outline = survey.outline;
    let mut statements = Statements { survey, outline, gaps: Vec::new(), edits: Vec::new() };
    let code: Vec<_> = (0..outline.nodes.len()).filter(|node| statements.is_code(*node)).collect();
    statements.gaps = code.iter().flat_map(|node| statements.gaps_beside(*node)).collect();
    for &node in code.iter().filter(|node| !survey.is_for_input(**node)) {
        statements.drop(node);
        statements.indent(node);
        statements.shift(node);
        statements.change_jump(node);
        statements.guard(node);
    }
    missing::statements(survey).iter().for_each(|missing| statements.insert(missing));
    statements.edits
}

struct Statements<'a> {
    survey: &'a Survey<'a>,
    outline: &'a Outline<'a>,
    gaps: Vec<Gap>,
    edits: Vec<Edit>,
}

impl Statements<'_> {
    /// It runs, and does not only define something.
    fn is_code(&self, node: usize) -> bool {
        let is_defined =
            |node: usize| matches!(self.outline.nodes[node].kind, Kind::Function | Kind::Class | Kind::Mark);
        let has_a_place = self.outline.is_python() || self.outline.enclosing(node, Kind::Function).is_some();
        let is_member =
            self.outline.nodes[node].parent.is_some_and(|outer| self.outline.nodes[outer].kind == Kind::Class);
        has_a_place && !is_member && !is_defined(node) && !self.survey.is_left_alone(node)
    }

    fn is_jump(&self, node: usize) -> bool {
        self.outline.nodes[node].kind == Kind::Simple && self.survey.statements[node].jumps()
    }

    fn is_else(&self, node: Option<usize>) -> bool {
        node.is_some_and(|node| self.outline.nodes[node].kind == Kind::Else)
    }

    /// With the `else` parts that follow it.
    fn last_part(&self, mut node: usize) -> usize {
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
    fn next(&self, gap: Gap) -> Option<usize> {
        match gap {
            Gap::Before(node) => Some(node),
            Gap::After(node) => self.outline.next_sibling(node).filter(|next| self.outline.first_word(*next) != "case"),
        }
    }

    fn declares(&self, node: usize) -> bool {
        self.survey.declared_by(node).any(|variable| variable.scope != Some(node))
    }

    fn may_move(&self, first: usize, last: usize) -> bool {
        let end = self.outline.nodes[last].end;
        let mut nodes = (first..self.outline.nodes.len()).take_while(|node| self.outline.nodes[*node].head.start < end);
        nodes.all(|node| self.is_code(node))
    }

    /// Alone, with the next if that is like it, or with all that it holds.
    fn drop(&mut self, node: usize) {
        let outline = self.outline;
        let twin = self.survey.like_next(node);
        for last in [self.last_part(node)].into_iter().chain(twin) {
            let is_needed = self.declares(node) || self.declares(last) || self.survey.statements[node].reads_input();
            if self.may_move(node, last) && !is_needed && !self.survey.has_string(tokens_of(outline, node, last)) {
                let slip = if outline.nodes[node].kind == Kind::Simple { Known } else { Rare };
                self.edits.push(Edit {
                    splices: vec![removal(outline, node, last)],
                    lines: vec![outline.line(node)],
                    slip,
                });
            }
        }
    }

    fn add_move(&mut self, first: usize, last: usize, gap: Gap, slip: Slip) {
        let Some(mut splices) = insertion(self.outline, gap, &lifted(self.outline, first, last)) else { return };
        if self.may_move(first, last) {
            splices.push(removal(self.outline, first, last));
            self.edits.push(Edit { splices, lines: vec![self.outline.line(first)], slip });
        }
    }

    /// The statements from `node` on go into the block before them, or out of the one that they end.
    fn indent(&mut self, node: usize) {
        let outline = self.outline;
        let onwards = std::iter::successors(Some(self.last_part(node)), |last| {
            Some(self.last_part(outline.next_sibling(*last)?))
        });
        let lasts: Vec<_> = onwards.collect();
        let mut inner = outline.previous_sibling(node);
        while let Some(last_child) = inner.and_then(|outer| outline.children(Some(outer)).pop()) {
            let is_in_a_function = inner.is_some_and(|outer| !self.is_code(outer));
            let is_open = !is_in_a_function && !self.is_jump(last_child);
            for (count, last) in lasts.iter().enumerate().filter(|_| is_open) {
                let fits = !self.is_else(Some(node)) || outline.mentions(last_child, &["if", "elif", "for"]);
                if fits && (count < LONGEST_RUN || count + 1 == lasts.len()) && !self.declares(node) {
                    self.add_move(node, *last, Gap::After(last_child), if count == 0 { Common } else { Known });
                }
            }
            inner = Some(last_child);
        }
        let outer =
            outline.nodes[node].parent.filter(|outer| self.is_code(*outer) && outline.previous_sibling(node).is_some());
        if let (Some(outer), Some(last)) = (outer, lasts.last())
            && lasts.len() <= LONGEST_RUN
            && (outline.is_python() || !self.is_else(Some(node)))
        {
            self.add_move(
                node,
                *last,
                Gap::After(self.last_part(outer)),
                if lasts.len() == 1 { Common } else { Known },
            );
        }
    }

    /// To another place nearby.
    fn shift(&mut self, node: usize) {
        let outline = self.outline;
        let last = self.last_part(node);
        let own = tokens_of(outline, node, last);
        let statement = &self.survey.statements[node];
        let is_table = statement.written().any(|place| self.survey.is_table(statement.root(place)));
        if self.is_else(Some(node)) || outline.nodes[node].kind == Kind::Loop || statement.reads_input() || is_table {
            return;
        }
        let (parent, text) = (outline.nodes[node].parent, outline.text_of(own.clone()));
        let twin = self.survey.like_next(node);
        for gap in self.gaps.clone() {
            let (at, next, home) = (gap.token(outline), self.next(gap), outline.nodes[gap.node()].parent);
            let is_same_function =
                outline.enclosing(gap.node(), Kind::Function) == outline.enclosing(node, Kind::Function);
            let is_round_its_block =
                parent.is_some_and(|outer| next == Some(outer) || gap == Gap::After(self.last_part(outer)));
            let is_at_an_end = matches!(gap, Gap::Before(_)) || next.is_none_or(|next| self.is_jump(next));
            let is_next_door = home == parent
                && (outline.next_sibling(last).is_some_and(|next| gap == Gap::After(self.last_part(next)))
                    || next.is_some_and(|next| outline.next_sibling(self.last_part(next)) == Some(node)));
            let slip = match () {
                _ if !is_same_function || (own.start..=own.end).contains(&at) => continue,
                _ if self.is_jump(node) && next.is_some() => continue,
                _ if self.declares(node)
                    && !(at < own.start && is_round_its_block || at > own.start && is_at_an_end) =>
                {
                    continue;
                }
                _ if !self.declares(node) && !self.sees_all(gap, text) && outline.nodes[node].kind == Kind::Simple => {
                    continue;
                }
                _ if is_next_door || is_round_its_block => Known,
                _ if is_at_an_end && (home == parent || gap.node().abs_diff(node) <= FURTHEST_MOVE) => Rare,
                _ if home == parent && gap.node().abs_diff(node) <= FURTHEST_MOVE => Rare,
                _ => continue,
            };
            self.add_move(node, last, gap, slip);
            if let Some(twin) = twin.filter(|twin| at != outline.nodes[*twin].end) {
                self.add_move(node, twin, gap, Rare);
            }
        }
    }

    fn sees_all(&self, gap: Gap, text: &str) -> bool {
        let words = tokens(text, self.outline.language);
        let is_field = |at: usize| at > 0 && [".", "->"].contains(&words[at - 1].text);
        let names = (0..words.len()).filter(|at| is_name(words[*at].text) && !is_field(*at)).map(|at| words[at].text);
        let node = gap.node();
        // What a loop declares ends with it, and what a statement declares is not there before it.
        let is_own = |name: &str| {
            let mut own = self.survey.variables.iter().filter(|each| each.node == node && each.declared.name == name);
            !self.outline.is_python() && own.any(|each| each.scope == Some(node) || gap == Gap::Before(node))
        };
        let is_seen = |name: &str| self.survey.in_view(node).any(|each| each.name == name) && !is_own(name);
        names.filter(|name| self.survey.variable(name).is_some()).all(is_seen)
    }

    fn change_jump(&mut self, node: usize) {
        let head = self.outline.nodes[node].head.clone();
        if !self.is_jump(node) && self.outline.first_word(node) != "pass" || self.survey.has_string(head.clone()) {
            return;
        }
        for (jump, slip) in missing::jumps(self.survey, node) {
            let splices = vec![Splice::new(self.outline.bytes(head.clone()), jump)];
            self.edits.push(Edit { splices, lines: vec![self.outline.line(node)], slip });
        }
    }

    /// A cell is counted only if it is dirty, which must be asked before it is marked.
    fn guard(&mut self, node: usize) {
        let outline = self.outline;
        let counts = outline.nodes[node].kind == Kind::Simple && outline.mentions(node, &["++", "+="]);
        if !counts || self.survey.statements[node].places.len() != 1 {
            return;
        }
        let marks = |before: &usize| self.survey.cells.iter().any(|cell| cell.node == *before) && *before + 1 == node;
        let gap = Gap::Before(outline.previous_sibling(node).filter(marks).unwrap_or(node));
        for test in missing::tests_of_a_cell(self.survey, "== 0")
            .iter()
            .filter(|test| self.sees_all(gap, test))
            .cloned()
            .collect::<Vec<_>>()
        {
            let text = missing::guarded(self.survey, &test, outline.text_of(outline.nodes[node].head.clone()));
            let own = outline.bytes(outline.nodes[node].head.clone());
            let splices = match gap.node() == node {
                true => Some(vec![Splice::new(
                    own,
                    text.replace('\n', &format!("\n{}", outline.indentation(gap.token(outline)))),
                )]),
                false => {
                    insertion(outline, gap, &text).map(|splices| [splices, vec![removal(outline, node, node)]].concat())
                }
            };
            self.edits.extend(splices.map(|splices| Edit { splices, lines: vec![outline.line(node)], slip: Known }));
        }
    }

    fn insert(&mut self, missing: &Missing) {
        let outline = self.outline;
        for gap in self.gaps.clone() {
            let next = self.next(gap);
            let is_last = next.is_none_or(|next| self.is_jump(next));
            let is_before_a_loop = next.is_some_and(|next| {
                let is_labelled = outline.nodes[next].kind == Kind::Mark;
                let starts = self.survey.statements[next].calls() && outline.enclosing(next, Kind::Loop).is_none();
                (outline.nodes[next].kind == Kind::Loop || is_labelled || starts) && !self.survey.is_for_input(next)
            });
            let parent = outline.nodes[gap.node()].parent.map(|outer| outline.nodes[outer].kind);
            let is_at_the_top = matches!(gap, Gap::Before(_)) && matches!(parent, Some(Kind::Loop | Kind::Function));
            let is_after_a_block = matches!(gap, Gap::After(node) if outline.nodes[node].kind != Kind::Simple);
            let (texts, slip) = match &missing.wants {
                Wants::Jump if next.is_none() => (missing::jumps(self.survey, gap.node()), missing.slip),
                Wants::Anywhere(text) if is_last || is_before_a_loop => (vec![(text.clone(), Common)], missing.slip),
                Wants::Anywhere(text) if is_at_the_top || is_after_a_block => {
                    (vec![(text.clone(), Known)], missing.slip)
                }
                Wants::Anywhere(text) if missing.slip == Common => (vec![(text.clone(), Unheard)], missing.slip),
                Wants::TopOf(function, text) if gap == Gap::Before(function + 1) => {
                    (vec![(text.clone(), Common)], missing.slip)
                }
                _ => continue,
            };
            for (text, aptness) in texts.into_iter().filter(|(text, _)| self.sees_all(gap, text)).collect::<Vec<_>>() {
                let splices = insertion(outline, gap, &text);
                let lines = vec![gap.line(outline)];
                self.edits.extend(splices.map(|splices| Edit { splices, lines, slip: slip.max(aptness) }));
            }
        }
    }
}
