//! One word of a program, and what its author may have meant in its place.

use super::edit::Slip::{self, Common, Known, Rare, Unheard};
use super::survey::Survey;
use crate::judge::code::declaration::Declared;
use crate::judge::code::outline::{Kind, Outline};
use crate::judge::code::{Statement, is_name};
use crate::judge::source::SourceLanguage;
use std::collections::{BTreeMap, BTreeSet};

#[rustfmt::skip]
const SIGNS: [(&str, &[(&str, Slip)]); 24] = [
    ("<", &[("<=", Common), (">", Rare), (">=", Rare)]),
    ("<=", &[("<", Common), (">=", Rare)]),
    (">", &[(">=", Common), ("<", Rare), ("==", Known)]),
    (">=", &[(">", Common), ("==", Known), ("<", Rare)]),
    ("==", &[("!=", Common), ("=", Common), (">=", Known), ("<=", Rare)]),
    ("!=", &[("==", Common)]),
    ("=", &[("==", Common), ("+=", Known)]),
    ("+", &[("-", Common)]),
    ("-", &[("+", Common)]),
    ("+=", &[("-=", Common), ("=", Known)]),
    ("-=", &[("+=", Common), ("=", Known)]),
    ("++", &[("--", Known)]),
    ("--", &[("++", Known)]),
    ("/", &[("%", Known)]),
    ("&&", &[("||", Known)]),
    ("||", &[("&&", Known)]),
    ("and", &[("or", Known)]),
    ("or", &[("and", Known)]),
    ("True", &[("False", Common)]),
    ("False", &[("True", Common)]),
    ("true", &[("false", Common)]),
    ("false", &[("true", Common)]),
    ("any", &[("all", Known)]),
    ("all", &[("any", Known)]),
];
/// No room has a longer side.
const LONGEST_SIDE: u64 = 50;
const JOINTS: [&str; 4] = ["&&", "||", "and", "or"];

#[derive(Clone, Copy)]
pub struct Word<'a> {
    pub survey: &'a Survey<'a>,
    pub node: usize,
    /// Its place among the tokens.
    pub at: usize,
}

type Others = BTreeMap<String, Slip>;

impl<'a> Word<'a> {
    pub fn text(self) -> &'a str {
        self.outline().word(self.at)
    }

    fn outline(self) -> &'a Outline<'a> {
        self.survey.outline
    }

    fn statement(self) -> &'a Statement {
        &self.survey.statements[self.node]
    }

    /// Whether a variable is read there.
    pub fn is_read(self) -> bool {
        let first = self.outline().nodes[self.node].head.start;
        let mut places = self.statement().places.iter();
        places.any(|place| first + place.words.end == self.at + 1 && !place.is_written) && !self.is_declared()
    }

    pub fn is_declared(self) -> bool {
        let (outline, node) = (self.outline(), &self.outline().nodes[self.node]);
        let is_first = node.head.clone().find(|at| outline.word(*at) == self.text()) == Some(self.at);
        let mut own = self.survey.declared_by(self.node);
        node.kind == Kind::Function || (is_first && own.any(|each| each.declared.name == self.text()))
    }

    pub fn is_a_number_variable(self) -> bool {
        self.survey.variable(self.text()).is_some_and(|declared| declared.dimensions == 0)
    }

    pub fn others(self) -> Others {
        let mut others = match self.text().parse() {
            Ok(number) => self.other_numbers(number),
            Err(_) if SIGNS.iter().any(|(sign, _)| *sign == self.text()) => self.other_signs(),
            Err(_) if is_name(self.text()) && !self.is_declared() && !self.is_in_a_table() => self.other_names(),
            Err(_) => Others::new(),
        };
        others.remove(self.text());
        others
    }

    /// Nobody mixes `and` with `or` in one test without brackets, and to do so only switches a part of it off.
    pub fn must_change_throughout(self) -> bool {
        JOINTS.contains(&self.text()) && self.outline().words(self.node).filter(|word| *word == self.text()).count() > 1
    }

    fn is_in_a_table(self) -> bool {
        let statement = self.statement();
        statement.written().any(|place| statement.defines_table(statement.name_of(place)))
    }

    fn other_signs(self) -> Others {
        let others = SIGNS.iter().filter(|(sign, _)| *sign == self.text()).flat_map(|(_, others)| *others);
        others.filter(|(other, _)| self.could_be(other)).map(|(other, slip)| (other.to_string(), *slip)).collect()
    }

    /// Whether the statement would still be one that a person could mean.
    fn could_be(self, sign: &str) -> bool {
        let (outline, statement) = (self.outline(), self.statement());
        let declares = self.survey.declared_by(self.node).next().is_some();
        let is_a_for = outline.first_word(self.node) == "for";
        match (self.text(), sign) {
            ("=", "==") => statement.is_test && !is_a_for,
            ("==", "=") => !statement.decides() && statement.written().next().is_none(),
            ("=", _) if outline.word(self.at + 1) == "0" || declares => false,
            ("=", _) => statement.written().count() == 1 && !statement.reads_input() && !statement.is_test,
            ("++", _) => !is_a_for || !statement.mentions(&["<", "<="]),
            ("--", _) => !is_a_for || !statement.mentions(&[">", ">="]),
            // Elsewhere they are the brackets of a type.
            ("<" | ">", _) => statement.decides() || outline.is_python(),
            _ => true,
        }
    }

    fn other_numbers(self, number: u64) -> Others {
        let others = match number {
            4 if ["%", "["].contains(&self.outline().word_before(self.at)) => Vec::new(),
            // Nobody adds 0.
            1..=5 if ["+", "-", "+=", "-="].contains(&self.outline().word_before(self.at)) && !self.is_in_a_table() => {
                (1..=5).map(|other| (other, likeness(number, other))).collect()
            }
            0..=5 if self.is_in_a_table() => vec![(0, Known), (1, Known), (2, Rare), (3, Rare)],
            0..=5 => (0..=5).map(|other| (other, likeness(number, other))).collect(),
            6..LONGEST_SIDE => vec![(LONGEST_SIDE, Common), (LONGEST_SIDE + 2, Known), (100_000, Rare)],
            LONGEST_SIDE..100 => vec![(number + 2, Known), (100_000, Rare)],
            _ => vec![(number.saturating_mul(10), Known), (100_000, Known)],
        };
        others.into_iter().map(|(other, slip)| (other.to_string(), slip)).collect()
    }

    fn other_names(self) -> Others {
        let (survey, outline, name) = (self.survey, self.outline(), self.text());
        let at_hand = |names: Vec<&'a str>| names.into_iter().filter(|name| survey.is_at_hand(name));
        let as_known = |names| at_hand(names).map(|name| (name.into(), Known)).collect();
        let ranked = |names| at_hand(names).map(|other| (other.into(), self.slip_for(other))).collect();
        let is_alone = (0..outline.tokens.len()).all(|at| at == self.at || outline.word(at) != name);
        if self.is_a_field(self.at) {
            return ranked(self.like_fields());
        }
        match survey.in_view(self.node).find(|declared| declared.name == name) {
            // Nothing reads it, so it may be meant for a name that nothing sets.
            Some(_) if outline.is_python() && is_alone => as_known(survey.unset_names.iter().copied().collect()),
            Some(own) => ranked(self.like_variables(own)),
            None if survey.unset_names.contains(name) => {
                as_known(survey.in_view(self.node).map(|each| &*each.name).collect())
            }
            None => as_known(self.like_functions()),
        }
    }

    fn is_a_field(self, at: usize) -> bool {
        [".", "->"].contains(&self.outline().word_before(at)) && self.outline().word(at + 1) != "("
    }

    fn like_fields(self) -> Vec<&'a str> {
        let (survey, outline) = (self.survey, self.outline());
        let is_a_list = |at: usize| outline.word(at + 1) == "[";
        let fields =
            (0..outline.tokens.len()).filter(|at| self.is_a_field(*at) && is_a_list(*at) == is_a_list(self.at));
        let is_own = |field: &&str| {
            outline.is_python() || survey.variable(field).is_some() || survey.twins.are(self.text(), field)
        };
        let names: BTreeSet<_> = fields.map(|at| outline.word(at)).collect();
        names.into_iter().filter(is_own).collect()
    }

    fn like_variables(self, own: &Declared) -> Vec<&'a str> {
        // Only Java tells a grid of truths from a grid of numbers.
        let is_loose = self.outline().language != SourceLanguage::Java && own.dimensions == 2;
        let is_alike = |other: &&Declared| {
            (other.dimensions, other.pointers) == (own.dimensions, own.pointers)
                && (other.type_name == own.type_name || is_loose)
        };
        self.survey.in_view(self.node).filter(is_alike).map(|other| &*other.name).collect()
    }

    /// Those whose heads are as long as this one's, if it is a function.
    fn like_functions(self) -> Vec<&'a str> {
        let outline = self.outline();
        let functions = (0..outline.nodes.len()).filter(|node| outline.nodes[*node].kind == Kind::Function);
        let length = |node: usize| outline.nodes[node].head.len();
        let own = functions.clone().find(|node| outline.name(*node) == self.text()).map(length);
        functions.filter(|node| Some(length(*node)) == own).map(|node| outline.name(node)).collect()
    }

    /// Of writing this name for `other`.
    fn slip_for(self, other: &str) -> Slip {
        let (survey, name) = (self.survey, self.text());
        let mentions = self.outline().words(self.node).filter(|word| *word == name).count();
        let is_a_loops_own = self.outline().first_word(self.node) == "for" && mentions > 2;
        let is_a_list = self.outline().word(self.at + 1) == "[";
        let is_constant = |name: &str| name.len() > 1 && !name.contains(char::is_lowercase);
        if survey.is_table(name) != survey.is_table(other) || is_a_loops_own {
            Unheard
        } else if survey.twins.are(name, other) || (is_a_list && !survey.is_table(name)) {
            Common
        } else if survey.are_kin(name, other) || is_a_list || (is_constant(name) && is_constant(other)) {
            Known
        } else if name.contains(other) || other.contains(name) || survey.have_one_origin(name, other) {
            Rare
        } else {
            Unheard
        }
    }
}

fn likeness(number: u64, other: u64) -> Slip {
    match (number.min(other), number.max(other)) {
        (0, 1) | (1, 2) | (1, 3) | (3, 4) | (2, 3) => Common,
        (0, 2) | (2, 4) | (4, 5) | (0, 3) => Known,
        (_, 5) => Unheard,
        _ => Rare,
    }
}
