//! Edits that replace one token by what its author may have meant.

use super::backing;
use crate::judge::code::declaration::Declared;
use crate::judge::code::expression::{Expr, ExprKind};
use crate::judge::code::outline::{NodeKind, Outline};
use crate::judge::code::{Splice, Statement, is_constant, is_name};
use crate::judge::fix::analysis::ProgramFacts;
use crate::judge::fix::edit::Rarity::{self, Common, Occasional, Rare};
use crate::judge::fix::edit::SourceEdit;
use crate::judge::source::SourceLanguage;
use std::collections::{BTreeMap, BTreeSet};

/// Lists each operator or keyword with those that the author may have meant in its place.
#[rustfmt::skip]
const CONFUSIONS: [(&str, &[(&str, Rarity)]); 24] = [
    ("<", &[("<=", Common), (">", Rare)]),
    ("<=", &[("<", Common), ("==", Occasional)]),
    (">", &[(">=", Common), ("<", Rare), ("==", Occasional)]),
    (">=", &[(">", Common), ("==", Occasional), ("<", Rare)]),
    ("==", &[("!=", Occasional), ("=", Common), (">=", Occasional)]),
    ("!=", &[("==", Common)]),
    ("=", &[("==", Common), ("+=", Rare)]),
    ("+", &[("-", Common)]),
    ("-", &[("+", Common)]),
    ("+=", &[("-=", Common), ("=", Occasional)]),
    ("-=", &[("+=", Common), ("=", Occasional)]),
    ("++", &[("--", Occasional)]),
    ("--", &[("++", Occasional)]),
    ("/", &[("%", Occasional)]),
    ("&&", &[("||", Occasional)]),
    ("||", &[("&&", Occasional)]),
    ("and", &[("or", Occasional)]),
    ("or", &[("and", Occasional)]),
    ("True", &[("False", Common)]),
    ("False", &[("True", Common)]),
    ("true", &[("false", Common)]),
    ("false", &[("true", Common)]),
    ("any", &[("all", Occasional)]),
    ("all", &[("any", Occasional)]),
];
/// The problem allows no room with a longer side.
const LONGEST_SIDE: u64 = 50;
const LOGICAL_OPERATORS: [&str; 4] = ["&&", "||", "and", "or"];

pub fn edits(analysis: &ProgramFacts, node: usize) -> Vec<SourceEdit> {
    Site::all_in(analysis, node).flat_map(replace_one).collect()
}

/// Returns the edits that replace one token and nothing else.
fn replace_one(site: Site) -> Vec<SourceEdit> {
    let outline = site.outline();
    let mut replacements = Vec::new();
    if !site.must_change_throughout() && !site.has_a_twin_sign() {
        replacements.extend(site.replacements());
    }
    // A bound, a size or the answer may be off by one.
    let ends_a_range = site.statement().mentions(&["range"]) && outline.word(site.at + 1) == ")";
    let is_a_bound = ["<", "<=", ">", ">=", "*"].contains(&outline.word_before(site.at)) || ends_a_range;
    let is_the_answer = site.statement().prints() || outline.first_word(site.node) == "return";
    if site.is_scalar() && site.is_read() && (is_a_bound || is_the_answer) {
        for sign in ["+", "-"] {
            replacements.push((format!("{} {sign} 1", site.text()), Rare));
        }
    }
    let is_an_argument =
        ["(", ","].contains(&outline.word_before(site.at)) && [")", ","].contains(&outline.word(site.at + 1));
    if is_an_argument && backing::turn_counts(site.analysis).contains(site.text()) && !site.statement().is_test {
        replacements.push(("0".into(), Common));
    }
    if is_an_argument && site.is_read() && site.analysis.headings.contains(site.text()) {
        replacements.push((format!("({} + 2) % 4", site.text()), Rare));
    }
    if is_an_argument && site.text() == "0" && outline.word_before(site.at) == "," {
        let in_scope = site.analysis.headings.iter().filter(|name| site.analysis.is_in_scope(name, site.node));
        replacements.extend(in_scope.map(|name| (name.to_string(), Occasional)));
    }
    // A heading that is kept from one turn to the next changes by one, and not by the number of the turn.
    if ["+", "-"].contains(&outline.word_before(site.at)) && site.counts_the_sides() {
        replacements.push(("1".into(), Occasional));
    }
    let edit = |(text, rarity): (String, Rarity)| SourceEdit::new(outline.text, vec![site.replaced_by(&text)], rarity);
    replacements.into_iter().filter_map(edit).collect()
}

/// A mutation site: one token of one statement.
#[derive(Clone, Copy)]
pub struct Site<'a> {
    pub analysis: &'a ProgramFacts<'a>,
    pub node: usize,
    /// The token's index in the whole program.
    pub at: usize,
}

/// Maps each text that could replace a token to the rarity of that error.
pub type Replacements = BTreeMap<String, Rarity>;

impl<'a> Site<'a> {
    pub fn all_in(analysis: &'a ProgramFacts<'a>, node: usize) -> impl Iterator<Item = Self> {
        analysis.outline.nodes[node].head.clone().map(move |at| Self { analysis, node, at })
    }

    pub fn text(self) -> &'a str {
        self.outline().word(self.at)
    }

    pub fn outline(self) -> &'a Outline<'a> {
        self.analysis.outline
    }

    fn statement(self) -> &'a Statement {
        &self.analysis.statements[self.node]
    }

    pub fn replaced_by(self, text: &str) -> Splice {
        Splice::new(self.outline().bytes(self.at..self.at + 1), text)
    }

    /// Tests whether the token ends a variable or a field that the statement reads.
    pub fn is_read(self) -> bool {
        let first = self.outline().nodes[self.node].head.start;
        let mut places = self.statement().places.iter();
        places.any(|place| first + place.words.end == self.at + 1 && !place.is_written) && !self.is_declaration()
    }

    /// Tests whether the token is a name that is being declared, or is in a function's head.
    pub fn is_declaration(self) -> bool {
        let outline = self.outline();
        let node = &outline.nodes[self.node];
        let is_first_mention = node.head.clone().find(|at| outline.word(*at) == self.text()) == Some(self.at);
        let mut variables = self.analysis.scopes.declared_by(self.node).iter();
        node.kind == NodeKind::Function || (is_first_mention && variables.any(|each| each.declared.name == self.text()))
    }

    pub fn is_scalar(self) -> bool {
        self.analysis.is_scalar(self.text())
    }

    /// Tests whether the token starts a table's subscript, as `d` does in `dx[d]`.
    pub fn indexes_a_table(self) -> bool {
        self.analysis.is_table(self.outline().word_before(self.at.saturating_sub(1)))
    }

    /// Tests whether the token is the variable of a loop over the four sides that is around its statement.
    pub fn counts_the_sides(self) -> bool {
        let outline = self.outline();
        let is_its_loop = |outer: usize| {
            let statement = &self.analysis.statements[outer];
            statement.words[0] == "for" && statement.mentions(&["4"]) && statement.writes(self.text())
        };
        self.is_scalar() && outline.ancestors(self.node).any(is_its_loop)
    }

    /// Tests whether the token is within the brackets of a table, in the statement that defines it.
    fn is_in_a_table_definition(self) -> bool {
        let statement = self.statement();
        let index = self.at - self.outline().nodes[self.node].head.start;
        let is_a_list_around_it =
            |expr: &&Expr| matches!(expr.kind, ExprKind::Brackets(_)) && expr.words.contains(&index);
        self.defines_a_table() && statement.tree.descendants().iter().any(is_a_list_around_it)
    }

    fn defines_a_table(self) -> bool {
        let statement = self.statement();
        statement.written().any(|place| statement.defines_table(statement.name_of(place)))
    }

    /// Tests whether the token is a logical operator that its statement has more than once. Nobody mixes `and` with `or`
    /// without brackets, and changing just one would only switch off a part of the test.
    fn must_change_throughout(self) -> bool {
        LOGICAL_OPERATORS.contains(&self.text()) && self.mentions_in_statement() > 1
    }

    /// Tests whether the token is a sign that the twin of its operand has too, as in `r + dr[d]` and `c + dc[d]`.
    /// Both are then right or both wrong.
    fn has_a_twin_sign(self) -> bool {
        let outline = self.outline();
        let is_its_pair = |before: &usize| self.analysis.similar_next(*before) == Some(self.node);
        let partners = outline
            .previous_sibling(self.node)
            .filter(is_its_pair)
            .into_iter()
            .chain(self.analysis.similar_next(self.node));
        let mut tokens = partners.chain([self.node]).flat_map(|node| outline.nodes[node].head.clone());
        let is_twin = |at: usize| {
            outline.word(at) == self.text()
                && self.analysis.twins.are(outline.word_before(at), outline.word_before(self.at))
                && is_name(outline.word(at + 1))
        };
        ["+", "-", "+=", "-="].contains(&self.text()) && is_name(outline.word(self.at + 1)) && tokens.any(is_twin)
    }

    fn mentions_in_statement(self) -> usize {
        self.outline().words(self.node).filter(|word| *word == self.text()).count()
    }

    /// Returns what the author may have meant in place of this token.
    pub fn replacements(self) -> Replacements {
        let text = self.text();
        let mut replacements = if self.is_in_a_table_definition() {
            // Tables have edits of their own.
            Replacements::new()
        } else if let Ok(number) = text.parse() {
            self.other_numbers(number)
        } else if let Some((_, others)) = CONFUSIONS.iter().find(|(operator, _)| *operator == text) {
            let fitting = others.iter().filter(|(other, _)| self.could_be(other));
            fitting.map(|(other, rarity)| (other.to_string(), *rarity)).collect()
        } else if is_name(text) && !self.is_declaration() {
            self.other_names()
        } else {
            Replacements::new()
        };
        replacements.remove(text);
        replacements
    }

    /// Tests whether a person could mean the statement with `operator` in place of this token.
    fn could_be(self, operator: &str) -> bool {
        let outline = self.outline();
        let statement = self.statement();
        let declares = !self.analysis.scopes.declared_by(self.node).is_empty();
        let is_a_for = outline.first_word(self.node) == "for";
        match (self.text(), operator) {
            ("=", "==") => statement.is_test && !is_a_for,
            ("==", "=") => !statement.decides() && statement.written().next().is_none(),
            ("=", _) if outline.word(self.at + 1) == "0" || declares => false,
            ("=", _) => statement.written().count() == 1 && !statement.reads_input() && !statement.is_test,
            ("true", _) => !statement.is_endless_loop(),
            ("++", _) => !is_a_for || !statement.mentions(&["<", "<="]),
            ("--", _) => !is_a_for || !statement.mentions(&[">", ">="]),
            // Outside a test or a jump, `<` and `>` are likely to be the brackets of a generic type.
            ("<" | ">", _) => statement.decides() || outline.is_python(),
            _ => true,
        }
    }

    fn other_numbers(self, number: u64) -> Replacements {
        let before = self.outline().word_before(self.at);
        let others = match number {
            // A table has as many items as it lists, and each `case` has a number of its own.
            _ if before == "case" || (before == "[" && self.defines_a_table()) => Vec::new(),
            // There are four headings, so `% 4` and `[4]` are right.
            4 if ["%", "["].contains(&before) => Vec::new(),
            // Nobody adds or subtracts 0.
            1..=5 if ["+", "-", "+=", "-="].contains(&before) => {
                (1..=4).map(|other| (other, rarity_of_confusing(number, other, true))).collect()
            }
            0..=5 => {
                let is_near = |other: &u64| *other < 4 || other.abs_diff(number) <= 2;
                (0..=5).filter(is_near).map(|other| (other, rarity_of_confusing(number, other, false))).collect()
            }
            // A larger number is likely to be a size or a limit that is too small.
            6..LONGEST_SIDE => vec![(LONGEST_SIDE, Common), (LONGEST_SIDE + 2, Occasional)],
            LONGEST_SIDE..100 => vec![(number + 2, Occasional)],
            _ => vec![(number.saturating_mul(10), Occasional), (100_000, Occasional)],
        };
        others.into_iter().map(|(other, rarity)| (other.to_string(), rarity)).collect()
    }

    fn other_names(self) -> Replacements {
        let analysis = self.analysis;
        let outline = self.outline();
        let name = self.text();
        let nearby = |names: Vec<&'a str>| names.into_iter().filter(|name| analysis.is_nearby(name));
        let all_occasional = |names| nearby(names).map(|other| (other.into(), Occasional)).collect();
        let ranked =
            |names| nearby(names).filter_map(|other| Some((other.into(), self.rarity_of_meaning(other)?))).collect();
        if self.is_a_field(self.at) {
            return ranked(self.similar_fields());
        }
        if analysis.is_imported(name) {
            return Replacements::new();
        }
        let is_the_only_mention = (0..outline.tokens.len()).all(|at| at == self.at || outline.word(at) != name);
        match analysis.in_scope(self.node).find(|declared| declared.name == name) {
            // Nothing reads this variable, so it may be a misspelling of a name that nothing assigns.
            Some(_) if outline.is_python() && is_the_only_mention => {
                all_occasional(analysis.undefined_names.iter().copied().collect())
            }
            Some(variable) => ranked(self.similar_variables(variable)),
            None if analysis.undefined_names.contains(name) => {
                all_occasional(analysis.in_scope(self.node).map(|declared| &*declared.name).collect())
            }
            None => all_occasional(self.similar_functions()),
        }
    }

    pub fn is_a_field(self, at: usize) -> bool {
        let outline = self.outline();
        [".", "->"].contains(&outline.word_before(at))
            && outline.word(at + 1) != "("
            && !self.analysis.is_imported(outline.word_before(at - 1))
    }

    /// Returns the program's own fields that are subscripted if this field is, and otherwise are not.
    fn similar_fields(self) -> Vec<&'a str> {
        let analysis = self.analysis;
        let outline = self.outline();
        let is_subscripted = |at: usize| outline.word(at + 1) == "[";
        let is_similar = |at: &usize| self.is_a_field(*at) && is_subscripted(*at) == is_subscripted(self.at);
        let names: BTreeSet<_> = (0..outline.tokens.len()).filter(is_similar).map(|at| outline.word(at)).collect();
        let is_the_programs = |field: &&str| {
            outline.is_python() || analysis.scopes.named(field).is_some() || analysis.twins.are(self.text(), field)
        };
        names.into_iter().filter(is_the_programs).collect()
    }

    /// Returns the variables in scope whose type would let them replace `variable`.
    fn similar_variables(self, variable: &Declared) -> Vec<&'a str> {
        // Only Java tells a grid of booleans from a grid of numbers.
        let any_type_fits = self.outline().language != SourceLanguage::Java && variable.dimensions == 2;
        let is_similar = |other: &&Declared| {
            other.dimensions == variable.dimensions
                && other.pointers == variable.pointers
                && (other.type_name == variable.type_name || any_type_fits)
        };
        self.analysis.in_scope(self.node).filter(is_similar).map(|other| &*other.name).collect()
    }

    /// If this token names a function, returns the functions whose heads have as many tokens as that function's.
    fn similar_functions(self) -> Vec<&'a str> {
        let outline = self.outline();
        let functions = (0..outline.nodes.len()).filter(|node| outline.nodes[*node].kind == NodeKind::Function);
        let Some(named) = functions.clone().find(|node| outline.name(*node) == self.text()) else { return Vec::new() };
        let length = |node: usize| outline.nodes[node].head.len();
        functions.filter(|node| length(*node) == length(named)).map(|node| outline.name(node)).collect()
    }

    /// Returns how rare it is to write this name and mean `other`, or `None` if nobody would.
    fn rarity_of_meaning(self, other: &str) -> Option<Rarity> {
        let analysis = self.analysis;
        let name = self.text();
        let is_loop_variable = self.outline().first_word(self.node) == "for" && self.mentions_in_statement() > 2;
        let is_subscripted = self.outline().word(self.at + 1) == "[";
        let are_both_in = |names: &BTreeSet<&str>| names.contains(name) && names.contains(other);
        let is_counter = |name: &str| {
            analysis.statements.iter().any(|each| !each.is_test && each.updates(name) && each.places.len() == 1)
        };
        if analysis.is_table(name) != analysis.is_table(other) || is_loop_variable {
            None
        } else if analysis.twins.are(name, other)
            || analysis.is_unused_parameter(other, self.node)
            || is_subscripted
            || are_both_in(&analysis.headings)
        {
            Some(Common)
        } else if analysis.are_related(name, other) || (is_constant(name) && is_constant(other)) {
            Some(Occasional)
        } else if (is_counter(name) && is_counter(other)) || analysis.have_a_common_source(name, other) {
            Some(Rare)
        } else {
            None
        }
    }
}

/// Returns how rare it is to write one of two small numbers for the other. `is_a_term` says that it is added or subtracted.
fn rarity_of_confusing(a: u64, b: u64, is_a_term: bool) -> Rarity {
    match (a.min(b), a.max(b)) {
        (0, 1) | (1, 2) | (3, 4) | (2, 3) => Common,
        (1, 3) | (2, 4) if is_a_term => Common,
        (0, 2) | (4, 5) | (0, 3) | (1, 3) => Occasional,
        _ => Rare,
    }
}
