//! Edits that change several tokens together: a turn, a condition, a declaration, or the way that a grid is made.

use super::writing::{self, CellTest};
use crate::judge::code::declaration::{BUILT_IN, Declared};
use crate::judge::code::expression::{Expr, ExprKind, Precedence};
use crate::judge::code::outline::NodeKind;
use crate::judge::code::{Splice, is_constant};
use crate::judge::fix::analysis::ProgramFacts;
use crate::judge::fix::edit::Rarity::{self, Common, Occasional, Rare};
use crate::judge::fix::edit::SourceEdit;
use crate::judge::source::SourceLanguage;
use regex_lite::Regex;
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;
use std::sync::LazyLock;

/// Each row has a regular expression, the replacements that the author may have meant, and the error's rarity.
/// In an expression, `@` stands for [`VARIABLE`] and `§` for [`CELL`].
#[rustfmt::skip]
const REWRITES: [(&str, &[&str], Rarity); 38] = [
    // The turn is wrong, or is not brought back into 0 to 3.
    (r"\((@) *[-+] *\d[^()]*\) *% *4", &["($1 + 3) % 4", "($1 + 2) % 4"], Common),
    (r"\((@) *[-+] *\d[^()]*\) *% *4", &["$1"], Occasional),
    (r"(?:Math\.)?abs\(\(?(@) *[-+] *\d\)?\)(?: *% *4)?", &["($1 + 3) % 4", "($1 + 2) % 4"], Common),
    (r"\((@) *- *(\w+)\) *% *4", &["($1 - $2 + 4) % 4"], Common),
    (r"\((@) *[-+][^()]*?([a-z_]\w*)[^()]*\) *% *4", &["($1 + 3 - $2) % 4", "($1 + 4 - $2) % 4"], Occasional),
    (r"(@ *[-+] *\w+) *% *4", &["($1) % 4"], Common),
    (r"^(@) *(?:-= *1|--|\+= *3)", &["$1 = ($1 + 3) % 4"], Occasional),
    (r"([=\[] *)(@) *(?:- *1|\+ *3)( *(?:[;\]]|$))", &["$1($2 + 3) % 4$3"], Occasional),
    (r"([=\[] *)(@) *[-+] *2( *(?:[;\]]|$))", &["$1($2 + 2) % 4$3"], Occasional),
    (r"(\w\(|, *)(@) *(?:- *1|\+ *3)( *[,)])", &["$1($2 + 3) % 4$3"], Rare),
    (r"(\w\(|, *)(@) *[-+] *2( *[,)])", &["$1($2 + 2) % 4$3"], Occasional),
    (r"\b[34] *- *(@)", &["($1 + 3) % 4", "($1 + 2) % 4"], Occasional),
    (r"^(if *\(? *\w+) *== *0\b", &["$1 < 0"], Occasional),
    // A loop starts or ends at the wrong number.
    (r"range\(4\)", &["range(1, 5)", "range(3, -1, -1)"], Occasional),
    (r"range\(1, *[45]\)", &["range(4)"], Occasional),
    (r"= *0; *(\w+) *< *4", &["= 1; $1 <= 4"], Occasional),
    (r"= *1; *(\w+) *<= *(\w+)", &["= 0; $1 < $2"], Common),
    // A cell is tested for the wrong value, or a test is negated.
    (r"(?:== *[02]|> *1)\b", &["!= 1"], Common),
    (r"(?:!= *[02]|> *0|>= *1)\b", &["== 1", "== 2"], Common),
    (r"!= *(['\x22])1['\x22]", &["== ${1}0$1"], Common),
    (r"== *(['\x22])0['\x22]", &["!= ${1}1$1"], Common),
    (r"== *[12]\b", &["!= 0"], Common),
    (r"(§) *== *(\x22[01]\x22)", &["$1.equals($2)"], Rare),
    (r"!= *(?:1|[A-Z_]{2,})\b", &["== 0"], Common),
    (r"(?:!|\bnot +)(§)", &["$1 != 1"], Occasional),
    (r"(\(|if |or |and |\| |& )(§)( *(?:[):|&]|or|and))", &["$1$2 == 1$3"], Occasional),
    (r"(?:!|\bnot +)([\w(])", &["$1"], Common),
    // The rows of a grid are one shared list, or its cells have the wrong type.
    (r"\[(\[[^\[\]]*\](?: *\* *(?:\w*\([^()]*\)|[\w.]+))?)\] *\* *(\w*\([^()]*\)|[\w.]+)", &["[$1 for _ in range($2)]"], Common),
    (r"([=(\[] *)(?:list\(([\w.()]+\.split\(\))\)|([\w.]+\(\)[\w.()]*?\.split\(\)))", &["${1}list(map(int, $2$3))"], Occasional),
    (r"\bbool\b", &["int"], Occasional),
    // A row is read as if it had no spaces.
    (r"charAt\((\w+)\)", &["charAt($1 * 2)"], Common),
    // A flag keeps only what the last side showed.
    (r"^(\w+) = ([^=]*[=!]= .*)", &["$1 |= $2"], Occasional),
    // A step is doubled.
    (r"\] *\* *2\b", &["]"], Occasional),
    // A statement has the wrong keyword, or lacks `return`.
    (r"^([a-z]\w*\(.*\);?)$", &[RETURNED], Rare),
    (r"^(?:el|else )if\b", &["if"], Occasional),
    (r"^while\b", &["if"], Rare),
    // A number, or both parts of a position, are off by one.
    (r"([\w)\]]) *[-+] *1\b", &["$1"], Common),
    (r"(\w+) *[-+] *1( *(?:,|\]\[) *\w+) *[-+] *1\b", &["$1$2"], Common),
];
/// This replacement is only for a call, and not for the head of an `if` or a loop, which looks like one.
const RETURNED: &str = "return $1";
/// Limits the constants that are tried in place of one.
const MOST_CONSTANTS: usize = 8;
/// Matches a variable, with any fields and simple subscripts.
const VARIABLE: &str = r"[A-Za-z_]\w*(?:(?:\.|->)\w+|\[\w+\])*";
/// Matches a cell of a grid.
const CELL: &str = r"[\w.]+(?:\[(?:[^\[\]]|\[(?:[^\[\]]|\[\w+\])*\])*\]){2}";

/// Holds the compiled expression of each row of [`REWRITES`].
static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let pattern = |text: &str| Regex::new(&text.replace('@', VARIABLE).replace('§', CELL));
    REWRITES.iter().map(|(text, ..)| pattern(text).expect("the pattern is valid")).collect()
});

pub fn edits(analysis: &ProgramFacts, node: usize) -> Vec<SourceEdit> {
    let mut editor = EditCollector { analysis, node, edits: Vec::new() };
    editor.apply_rewrites();
    editor.swap_fields_and_variables();
    if let Some(condition) = analysis.statements[node].condition().filter(|condition| !condition.words.is_empty()) {
        editor.drop_or_negate_operands(condition);
        editor.test_another_grid(condition);
        editor.test_for_another_constant();
        editor.join_previous_if();
    }
    editor.change_declarations();
    editor.assign_the_field();
    editor.keep_the_result();
    editor.edits
}

/// Collects the edits of one node.
struct EditCollector<'a> {
    analysis: &'a ProgramFacts<'a>,
    node: usize,
    edits: Vec<SourceEdit>,
}

impl EditCollector<'_> {
    /// Adds an edit, unless it has no splices or touches a string literal other than the digit of a cell.
    fn add(&mut self, splices: Vec<Splice>, rarity: Rarity) {
        let outline = self.analysis.outline;
        for string in outline.tokens.iter().filter(|token| token.text.starts_with(['"', '\''])) {
            if ["0", "1"].contains(&string.text.trim_matches(['"', '\''])) {
                continue;
            }
            if splices.iter().any(|splice| splice.bytes.start < string.end() && string.offset < splice.bytes.end) {
                return;
            }
        }
        self.edits.extend(SourceEdit::new(outline.text, splices, rarity));
    }

    /// Applies each of the [`REWRITES`] to each match alone, and then to all its matches together.
    fn apply_rewrites(&mut self) {
        let outline = self.analysis.outline;
        let head = outline.bytes(outline.nodes[self.node].head.clone());
        let text = &outline.text[head.clone()];
        let is_simple = outline.nodes[self.node].kind == NodeKind::Simple;
        for (pattern, (_, replacements, rarity)) in PATTERNS.iter().zip(REWRITES) {
            for replacement in replacements.iter().filter(|replacement| **replacement != RETURNED || is_simple) {
                let mut splices = Vec::new();
                for captures in pattern.captures_iter(text) {
                    let Some(old) = captures.get(0) else { continue };
                    let mut new = String::new();
                    captures.expand(replacement, &mut new);
                    let splice = Splice::new(head.start + old.start()..head.start + old.end(), new);
                    self.add(vec![splice.clone()], rarity);
                    splices.push(splice);
                }
                self.add(splices, rarity);
            }
        }
    }

    /// Replaces a field by a related variable of the same function, as `now.dir` by `nd`, or the variable by the field.
    fn swap_fields_and_variables(&mut self) {
        let Self { analysis, node, .. } = *self;
        let outline = analysis.outline;
        let function = outline.enclosing(node, NodeKind::Function);
        let neighbours =
            analysis.editable_nodes().filter(|other| outline.enclosing(*other, NodeKind::Function) == function);
        let mut others: Vec<_> = neighbours.flat_map(|other| scalars_read(analysis, other)).collect();
        let mut seen = HashSet::new();
        others.retain(|other| seen.insert(outline.text_of(other.clone())));

        let is_field = |tokens: &Range<usize>| tokens.len() != 1;
        let may_be_a_number = |tokens: &Range<usize>| {
            let is_a_number = |declared: &Declared| BUILT_IN.contains(&declared.type_name.as_str());
            is_field(tokens)
                || outline.is_python()
                || analysis.scopes.named(outline.word(tokens.start)).is_some_and(is_a_number)
        };
        others.retain(may_be_a_number);
        for own in scalars_read(analysis, node).into_iter().filter(may_be_a_number) {
            for other in others.iter().filter(|other| is_field(other) != is_field(&own)) {
                let are_related = analysis.are_related(outline.word(own.end - 1), outline.word(other.end - 1));
                if are_related && analysis.is_in_scope(outline.word(other.start), node) {
                    self.add(vec![Splice::new(outline.bytes(own.clone()), outline.text_of(other.clone()))], Common);
                }
            }
        }
    }

    /// Drops each operand of the condition's `and` and `or`, and negates each that is not a comparison.
    fn drop_or_negate_operands(&mut self, condition: &Expr) {
        let outline = self.analysis.outline;
        let not = if outline.is_python() { "not " } else { "!" };
        let operands = condition.logical_operands();
        if operands.iter().any(|operand| operand.words.is_empty()) {
            return;
        }
        let bytes: Vec<_> =
            operands.iter().map(|operand| outline.bytes(outline.tokens_of(self.node, operand))).collect();
        // A test of a cell is often one too many, as when a cleaned cell stops the robot from backing up.
        let rarity_of_dropping =
            |operand: &Range<usize>| if outline.text[operand.clone()].contains("][") { Occasional } else { Rare };
        // The first operand goes with the operator after it, and any other with the operator before it.
        if let [first, second, ..] = &bytes[..] {
            self.add(vec![Splice::new(first.start..second.start, "")], rarity_of_dropping(first));
        }
        for [before, operand] in bytes.array_windows() {
            self.add(vec![Splice::new(before.end..operand.end, "")], rarity_of_dropping(operand));
        }
        if self.analysis.statements[self.node].is_endless_loop() {
            return;
        }
        for (operand, bytes) in operands.into_iter().zip(bytes) {
            let word_after = |side: &Expr| outline.word(outline.tokens_of(self.node, side).end);
            let is_a_comparison = matches!(&operand.kind, ExprKind::Infix(Precedence::Comparison, sides) if word_after(&sides[0]) != "in");
            if !is_a_comparison && outline.word(outline.tokens_of(self.node, operand).start) != not.trim() {
                self.add(vec![Splice::at(bytes.start, not)], Occasional);
            }
        }
    }

    /// Makes `!= EMPTY` into `== WALL`, or the like, with each constant that the program compares something with.
    fn test_for_another_constant(&mut self) {
        let outline = self.analysis.outline;
        let is_compared =
            |at: &usize| is_constant(outline.word(*at)) && ["==", "!=", "="].contains(&outline.word_before(*at));
        let is_listed = |at: &usize| {
            is_constant(outline.word(*at)) && ["{", ",", "define", "int"].contains(&outline.word_before(*at))
        };
        let all = (0..outline.tokens.len()).filter(|at| is_compared(at) || is_listed(at));
        let constants: BTreeSet<_> = all.map(|at| outline.word(at)).collect();
        for at in outline.nodes[self.node].head.clone().filter(is_compared) {
            let opposite = if outline.word_before(at) == "==" { "!=" } else { "==" };
            for other in constants.iter().filter(|other| **other != outline.word(at)).take(MOST_CONSTANTS) {
                self.add(vec![Splice::new(outline.bytes(at - 1..at + 1), format!("{opposite} {other}"))], Common);
                self.add(vec![Splice::new(outline.bytes(at..at + 1), *other)], Occasional);
            }
        }
    }

    /// Makes a condition about a cell test that cell in one more grid, or test that grid in place of what it did.
    fn test_another_grid(&mut self, condition: &Expr) {
        let Self { analysis, node, .. } = *self;
        let outline = analysis.outline;
        let (and, or) = if outline.is_python() { ("and", "or") } else { ("&&", "||") };
        let bytes = outline.bytes(outline.tokens_of(node, condition));
        let tested_cell = analysis.cells.iter().find(|cell| cell.node == node);
        let is_mentioned = |position: &&[String; 2]| position.iter().all(|name| outline.mentions(node, &[name]));
        let position = match tested_cell {
            Some(cell) => Some(cell.subscripts.map(String::from)),
            None => self.bounded_cell(condition).or_else(|| analysis.positions.iter().find(is_mentioned).cloned()),
        };
        let Some(position) = position else { return };
        let rarity_of_replacing = if tested_cell.is_some() { Occasional } else { Rare };
        for grid in analysis.grids.iter().copied().filter(|grid| !outline.mentions(node, &[grid])) {
            let is_zero = writing::cell_test(analysis, grid, &position, CellTest::Zero);
            let is_one = writing::cell_test(analysis, grid, &position, CellTest::One);
            let is_not_one = writing::cell_test(analysis, grid, &position, CellTest::NotOne);
            self.add(vec![Splice::at(bytes.end, format!(" {and} {is_zero}"))], Common);
            self.add(vec![Splice::at(bytes.end, format!(" {and} {is_not_one}"))], Occasional);
            self.add(vec![Splice::at(bytes.end, format!(" {or} {is_one}"))], Occasional);
            self.add(vec![Splice::new(bytes.clone(), is_not_one)], rarity_of_replacing);
            self.add(vec![Splice::new(bytes.clone(), is_one)], rarity_of_replacing);
        }
    }

    /// Returns the row and the column that a condition compares with their bounds, such as `r - dr[d]` and `c - dc[d]`.
    fn bounded_cell(&self, condition: &Expr) -> Option<[String; 2]> {
        let outline = self.analysis.outline;
        let mut sides = Vec::new();
        for expr in condition.descendants() {
            if let ExprKind::Infix(Precedence::Comparison, operands) = &expr.kind {
                sides.extend(
                    operands.iter().map(|side| outline.tokens_of(self.node, side)).filter(|side| !side.is_empty()),
                );
            }
        }
        let side_from = |name: &str| {
            let side = sides.iter().find(|side| outline.word(side.start) == name)?;
            Some(outline.text_of(side.clone()).to_owned())
        };
        self.analysis.positions.iter().find_map(|[row, col]| Some([side_from(row)?, side_from(col)?]))
    }

    /// Turns a test that follows an `if` into an `else if`, or into a plain `else`.
    fn join_previous_if(&mut self) {
        let outline = self.analysis.outline;
        let node = &outline.nodes[self.node];
        if !outline.previous_sibling(self.node).is_some_and(|before| outline.mentions(before, &["if", "elif"])) {
            return;
        }
        if node.kind == NodeKind::If {
            let prefix = if outline.is_python() { "el" } else { "else " };
            self.add(vec![Splice::at(outline.tokens[node.head.start].offset, prefix)], Common);
        }
        let is_last_branch =
            outline.next_sibling(self.node).is_none_or(|next| outline.nodes[next].kind != NodeKind::Else);
        if is_last_branch && node.kind != NodeKind::Loop {
            let plain_else = if outline.is_python() { "else:" } else { "else" };
            self.add(vec![Splice::new(outline.bytes(node.head.clone()), plain_else)], Rare);
        }
    }

    /// Makes `dir = dir` assign the field that the parameter hides.
    fn assign_the_field(&mut self) {
        let outline = self.analysis.outline;
        let [name, "=", value, ";"] = outline.words(self.node).collect::<Vec<_>>()[..] else { return };
        if name == value {
            let this = if outline.language == SourceLanguage::Java { "this." } else { "this->" };
            self.add(vec![Splice::at(outline.tokens[outline.nodes[self.node].head.start].offset, this)], Common);
        }
    }

    /// Keeps the result of a call of one of the program's functions, in a variable that the function returns or in its argument.
    fn keep_the_result(&mut self) {
        let Self { analysis, node, .. } = *self;
        let outline = analysis.outline;
        if outline.nodes[node].kind != NodeKind::Simple || !analysis.statements[node].calls() {
            return;
        }
        let is_in_the_callee = |other: &usize| {
            outline
                .enclosing(*other, NodeKind::Function)
                .is_some_and(|each| outline.name(each) == outline.first_word(node))
        };
        let start = outline.tokens[outline.nodes[node].head.start].offset;
        if let [_, "(", name, ")", ..] = outline.words(node).collect::<Vec<_>>()[..]
            && analysis.headings.contains(name)
        {
            self.add(vec![Splice::at(start, format!("{name} = "))], Common);
        }
        for other in analysis.editable_nodes().filter(is_in_the_callee) {
            if let ["return", name] | ["return", name, ";"] = outline.words(other).collect::<Vec<_>>()[..]
                && analysis.is_in_scope(name, node)
            {
                for sign in ["=", "+="] {
                    self.add(vec![Splice::at(start, format!("{name} {sign} "))], Common);
                }
            }
        }
    }

    /// Passes a C++ parameter by reference, initialises a local variable, or stops a local from shadowing another.
    fn change_declarations(&mut self) {
        let Self { analysis, node, .. } = *self;
        let outline = analysis.outline;
        let kind = outline.nodes[node].kind;
        let first = outline.nodes[node].head.start;
        let is_local = outline.enclosing(node, NodeKind::Function).is_some();
        for declared in analysis.scopes.declared_by(node).iter().map(|variable| &variable.declared) {
            let last = outline.tokens[declared.last_token];
            if kind == NodeKind::Function {
                let is_by_value =
                    declared.dimensions == 0 && !["&", "*"].contains(&outline.word_before(declared.last_token));
                if outline.language == SourceLanguage::Cpp && is_by_value {
                    let rarity = if BUILT_IN.contains(&declared.type_name.as_str()) { Rare } else { Common };
                    self.add(vec![Splice::at(last.offset, "&")], rarity);
                }
            } else if is_local && !declared.has_value && outline.language != SourceLanguage::Java {
                if ["int", "bool"].contains(&declared.type_name.as_str()) {
                    let initialiser = if declared.dimensions == 0 { " = 0" } else { " = {0}" };
                    self.add(vec![Splice::at(last.end(), initialiser)], Occasional);
                }
            } else if is_local && analysis.in_scope(node).filter(|each| each.name == declared.name).count() > 1 {
                // Without its type, `int d = …` assigns the outer `d`.
                let follows_its_type = kind == NodeKind::Simple && declared.last_token == first + 1;
                if follows_its_type {
                    self.add(vec![Splice::new(outline.tokens[first].offset..last.offset, "")], Common);
                }
            }
        }
    }
}

/// Returns the tokens of each variable or field that a node reads without a subscript.
fn scalars_read(analysis: &ProgramFacts, node: usize) -> Vec<Range<usize>> {
    let statement = &analysis.statements[node];
    let first = analysis.outline.nodes[node].head.start;
    let read = statement.places.iter().filter(|place| !place.is_written && place.subscripts().count() == 0);
    read.map(|place| first + place.words.start..first + place.words.end).collect()
}
