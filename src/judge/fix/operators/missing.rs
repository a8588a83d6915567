//! Writes the statements that a robot's program may lack, in the program's own names and language.

use super::backing;
use super::writing::{CellTest, all_cell_tests, if_statement, is_boolean, terminated};
use crate::judge::code::outline::NodeKind;
use crate::judge::code::{Statement, closing_bracket};
use crate::judge::fix::analysis::ProgramFacts;
use crate::judge::fix::edit::Rarity::{self, Common, Occasional, Rare};
use crate::judge::source::SourceLanguage;
use std::collections::BTreeSet;

/// Limits the missing statements, since each is tried in every gap. A usual program has under a hundred.
const MOST_MISSING: usize = 250;

#[derive(Clone)]
pub struct MissingStatement {
    pub text: String,
    pub rarity: Rarity,
    /// The function at whose top the statement belongs, if it means nothing elsewhere.
    pub only_at_top_of: Option<usize>,
}

/// Returns the statements that the program may lack, apart from [`jumps`].
pub fn statements(analysis: &ProgramFacts) -> Vec<MissingStatement> {
    let mut writer = Writer { analysis, statements: Vec::new() };
    let counts = writer.add_flags_and_counters();
    writer.add_prints(&counts);
    writer.add_assignments_back();
    writer.add_turns();
    writer.add_moves();
    writer.add_cleaning();
    writer.add_wall_tests();
    writer.add_repeated_calls();
    writer.add_globals();
    let mut statements = [writer.statements, backing::statements(analysis)].concat();
    if statements.len() > MOST_MISSING {
        statements.sort_by_key(|statement| statement.rarity);
        statements.truncate(MOST_MISSING);
    }
    statements
}

/// Returns each `break`, `continue`, `return` and exit that could stand in the place of `node`.
pub fn jumps(analysis: &ProgramFacts, node: usize) -> Vec<(String, Rarity)> {
    let outline = analysis.outline;
    let jump = |text: &str, rarity: Rarity| (terminated(analysis, text), rarity);
    let mut jumps = Vec::new();
    if outline.enclosing(node, NodeKind::Loop).is_some() {
        jumps.extend([jump("break", Common), jump("continue", Common)]);
    } else if outline.ancestors(node).any(|outer| outline.first_word(outer) == "switch") {
        jumps.push(jump("break", Common));
    }
    for before in outline.ancestors(node).filter_map(|outer| outline.previous_sibling(outer)) {
        if outline.is_a_label(before) && outline.language == SourceLanguage::Java {
            let label = outline.first_word(before);
            jumps.extend([jump(&format!("break {label}"), Common), jump(&format!("continue {label}"), Common)]);
        }
    }
    if let Some(function) = outline.enclosing(node, NodeKind::Function) {
        // One of the function's own short returns, such as `return count;`, may be wanted here too.
        for other in analysis.editable_nodes() {
            let head = outline.nodes[other].head.clone();
            let is_short_return = outline.first_word(other) == "return" && head.len() <= 3;
            if is_short_return && outline.enclosing(other, NodeKind::Function) == Some(function) {
                jumps.push((outline.text_of(head).to_owned(), Occasional));
            }
        }
        let before_parameters = outline.nodes[function].head.start..outline.parameter_list(function);
        let returns = |types: &[&str]| before_parameters.clone().any(|at| types.contains(&outline.word(at)));
        if outline.is_python() || returns(&["void"]) {
            jumps.push(jump("return", Common));
        } else if returns(&["bool", "boolean"]) {
            jumps.extend([jump("return true", Occasional), jump("return false", Occasional)]);
        }
    }
    if analysis.statements[node].prints() || analysis.statements[node.saturating_sub(1)].prints() {
        let exit = if outline.language == SourceLanguage::Java { "System.exit(0)" } else { "exit(0)" };
        jumps.push(jump(exit, Occasional));
    }
    jumps
}

/// Tests whether a statement joins a row of the input to a border, as in `[1] + list(…) + [1]`.
fn pads_a_row(statement: &Statement) -> bool {
    statement.reads_input() && statement.words.array_windows().any(|[close, plus]| close == "]" && plus == "+")
}

/// Returns the last name of a path, such as `dir` for `robot.dir` or `robot->dir`.
fn last_name(path: &str) -> &str {
    path.rsplit(['.', '>']).next().unwrap_or(path)
}

/// Collects the missing statements.
struct Writer<'a> {
    analysis: &'a ProgramFacts<'a>,
    statements: Vec<MissingStatement>,
}

impl Writer<'_> {
    /// Adds some lines that are inserted together, with any semicolons that they need.
    fn add(&mut self, lines: &[String], rarity: Rarity) {
        let lines: Vec<_> = lines.iter().map(|line| terminated(self.analysis, line)).collect();
        self.add_verbatim(lines.join("\n"), rarity);
    }

    fn add_verbatim(&mut self, text: String, rarity: Rarity) {
        self.statements.push(MissingStatement { text, rarity, only_at_top_of: None });
    }

    fn increment(&self, name: &str) -> String {
        if self.analysis.outline.is_python() { format!("{name} += 1") } else { format!("{name}++") }
    }

    /// Returns the robot's heading variable, if the trace found one.
    fn heading(&self) -> Option<String> {
        self.analysis.robot_variables?.heading.as_ref().map(ToString::to_string)
    }

    fn prints_nothing(&self) -> bool {
        !self.analysis.statements.iter().any(|statement| statement.prints())
    }

    fn is_printed_or_returned(&self, name: &str) -> bool {
        let mut outputs = self.analysis.statements.iter().filter(|each| each.prints() || each.words[0] == "return");
        outputs.any(|each| each.mentions(&[last_name(name)]))
    }

    /// Sets, resets or increments each flag and counter. Returns the variables that may count the cleaned cells.
    fn add_flags_and_counters(&mut self) -> BTreeSet<String> {
        let analysis = self.analysis;
        let mut counts = BTreeSet::new();
        if let Some(count) = analysis.robot_variables.and_then(|robot| robot.count.as_ref()) {
            counts.insert(count.to_string());
        }
        let prints_nothing = self.prints_nothing();
        for (name, value) in flags_and_counters(analysis) {
            if !analysis.is_nearby(last_name(&name)) {
                continue;
            }
            let values = match value {
                "True" | "False" => ["True", "False"],
                "true" | "false" => ["true", "false"],
                _ => ["0", "1"],
            };
            let is_number = matches!(value, "0" | "1");
            if is_number {
                self.add(&[self.increment(&name)], Occasional);
            }
            if is_number && (self.is_printed_or_returned(&name) || prints_nothing) {
                counts.insert(name);
            } else {
                for value in values {
                    self.add(&[format!("{name} = {value}")], Common);
                }
            }
        }
        counts
    }

    /// Prints each count, and each variable that is never read, if the program prints nothing.
    fn add_prints(&mut self, counts: &BTreeSet<String>) {
        if !self.prints_nothing() {
            return;
        }
        let outline = self.analysis.outline;
        let word_counts = outline.word_counts();
        let is_unread = |name: &&String| word_counts.get(name.as_str()) == Some(&1);
        let names = self.analysis.scopes.variables.iter().map(|variable| &variable.declared.name);
        for count in counts.iter().chain(names.filter(is_unread)) {
            let print = match outline.language {
                SourceLanguage::Python => format!("print({count})"),
                SourceLanguage::Java => format!("System.out.println({count})"),
                _ if outline.text.contains("cin") => format!("std::cout << {count}"),
                _ => format!("printf(\"%d\\n\", {count})"),
            };
            self.add(&[print], Common);
        }
    }

    /// Stores a value in the variable that it was computed from, as in `d = nd`.
    fn add_assignments_back(&mut self) {
        let analysis = self.analysis;
        let heading = self.heading();
        let is_integer = |name: &str| {
            analysis
                .scopes
                .named(name)
                .is_some_and(|each| each.dimensions == 0 && ["", "int"].contains(&&*each.type_name))
        };
        for &(new, old) in analysis.derived.iter().filter(|(new, _)| is_integer(new)) {
            let target = match &heading {
                Some(heading) if last_name(heading) == old => heading.as_str(),
                _ if is_integer(old) => old,
                _ => continue,
            };
            let is_coordinate = analysis.positions.iter().flatten().any(|each| last_name(each) == old);
            // A move is added as a whole.
            if !is_coordinate {
                self.add(&[format!("{target} = {new}")], if analysis.headings.contains(old) { Common } else { Rare });
            }
        }
    }

    /// Turns the robot.
    fn add_turns(&mut self) {
        let analysis = self.analysis;
        let outline = analysis.outline;
        let heading = self.heading();
        let assigned =
            analysis.headings.iter().filter(|name| analysis.statements.iter().any(|each| each.updates(name)));
        for name in heading.iter().map(String::as_str).chain(assigned.copied()) {
            self.add(&[format!("{name} = ({name} + 3) % 4")], Occasional);
        }
        // The robot may be a field, and its new heading a variable with the field's name.
        if let Some(field) = heading.as_deref().filter(|heading| last_name(heading) != *heading) {
            self.add(&[format!("{field} = {}", last_name(field))], Common);
        }
        // A program may look along `dx[(d + 3) % 4]`, and forget to turn that way.
        let opens_a_turned_subscript = |at: &usize| {
            analysis.is_table(outline.word_before(*at)) && outline.word(*at) == "[" && outline.word(at + 1) == "("
        };
        let tokens = analysis.editable_nodes().flat_map(|node| outline.nodes[node].head.clone());
        for open in tokens.filter(opens_a_turned_subscript) {
            let subscript = outline.text_of(open + 1..closing_bracket(&outline.tokens, open).max(open + 2));
            let variable = heading.as_deref().unwrap_or(outline.word(open + 2));
            self.add(&[format!("{variable} = {subscript}")], Common);
        }
    }

    /// Moves the robot to a cell that the program tests.
    fn add_moves(&mut self) {
        let analysis = self.analysis;
        let tested = analysis.cells.iter().filter(|cell| analysis.statements[cell.node].is_test);
        let targets: BTreeSet<_> = tested.map(|cell| cell.subscripts).collect();
        let comes_from = |new: &str, old: &str| {
            let is_a_sum = new.strip_prefix(old).is_some_and(|rest| rest.trim().starts_with(['+', '-']));
            is_a_sum || analysis.derived.contains(&(new, last_name(old)))
        };
        for [row, col] in &analysis.positions {
            for [new_row, new_col] in &targets {
                if !comes_from(new_row, row) || !comes_from(new_col, col) {
                    continue;
                }
                if analysis.outline.is_python() {
                    self.add(&[format!("{row}, {col} = {new_row}, {new_col}")], Occasional);
                } else {
                    self.add(&[format!("{row} = {new_row}"), format!("{col} = {new_col}")], Occasional);
                }
            }
        }
        // A grid that is indexed from 1 needs the start shifted.
        if let Some(robot) = analysis.robot_variables {
            let starts_at_one = |node: usize| {
                let is_loop = analysis.outline.nodes[node].kind == NodeKind::Loop;
                is_loop && analysis.is_in_input_loop(node) && analysis.outline.mentions(node, &["1"])
            };
            if analysis.editable_nodes().any(starts_at_one) || analysis.statements.iter().any(pads_a_row) {
                self.add(&[self.increment(&robot.row.to_string()), self.increment(&robot.col.to_string())], Common);
            }
        }
    }

    /// Marks a cell as clean in a grid, or adds it to a set.
    fn add_cleaning(&mut self) {
        let analysis = self.analysis;
        for &grid in &analysis.grids {
            let value = value_of_a_clean_cell(analysis, grid);
            for [row, col] in &analysis.positions {
                self.add(&[format!("{grid}[{row}][{col}] = {value}")], Common);
            }
        }
        let triples = analysis.statements.iter().flat_map(|statement| statement.words.windows(3));
        for set in triples.filter(|words| words[1..] == [".", "add"]).map(|words| &words[0]) {
            for [row, col] in &analysis.positions {
                self.add(&[format!("{set}.add(({row}, {col}))")], Occasional);
            }
        }
    }

    /// Leaves the loop if a cell is a wall.
    fn add_wall_tests(&mut self) {
        let analysis = self.analysis;
        for test in all_cell_tests(analysis, CellTest::One) {
            self.add_verbatim(if_statement(analysis, &test, &terminated(analysis, "break")), Rare);
        }
    }

    /// Repeats each plain call that the program makes, since it may be wanted in another place too.
    fn add_repeated_calls(&mut self) {
        let analysis = self.analysis;
        let outline = analysis.outline;
        for node in analysis.editable_nodes().filter(|node| outline.nodes[*node].kind == NodeKind::Simple) {
            let statement = &analysis.statements[node];
            let head = outline.nodes[node].head.clone();
            let does_more = statement.written().next().is_some()
                || statement.reads_input()
                || statement.jumps()
                || statement.prints();
            let is_in_a_block =
                outline.nodes[node].parent.is_some_and(|parent| outline.nodes[parent].kind != NodeKind::Class);
            if statement.calls() && !does_more && is_in_a_block && !analysis.has_string(head.clone()) {
                self.add_verbatim(outline.text_of(head).into(), Rare);
            }
        }
    }

    /// Writes `global name` for each Python function that assigns a local with the name of a global.
    fn add_globals(&mut self) {
        let analysis = self.analysis;
        if !analysis.outline.is_python() {
            return;
        }
        for local in &analysis.scopes.variables {
            let Some(function) = local.scope else { continue };
            let name = &local.declared.name;
            let is_parameter = local.node == function;
            let has_global =
                analysis.scopes.variables.iter().any(|each| each.scope.is_none() && each.declared.name == *name);
            if !is_parameter && has_global {
                let text = format!("global {name}");
                self.statements.push(MissingStatement { text, rarity: Common, only_at_top_of: Some(function) });
            }
        }
    }
}

/// Returns each variable that is assigned 0, 1 or a boolean, with that value. A variable that is incremented comes with
/// "0", unless it is a row or a column.
fn flags_and_counters<'a>(analysis: &'a ProgramFacts) -> BTreeSet<(String, &'a str)> {
    let mut found = BTreeSet::new();
    for node in analysis.editable_nodes().filter(|node| analysis.outline.nodes[*node].kind == NodeKind::Simple) {
        let statement = &analysis.statements[node];
        if statement.mentions(&["const", "constexpr", "final"]) {
            continue;
        }
        for place in statement.written().filter(|place| statement.words[place.words.end - 1] != "]") {
            let after = |distance: usize| statement.words.get(place.words.end + distance).map_or("", String::as_str);
            let name = statement.words[place.words.clone()].concat();
            match (after(0), after(1), after(2)) {
                ("=", value @ ("0" | "1" | "True" | "False" | "true" | "false"), "" | "," | ";") => {
                    found.insert((name, value));
                }
                ("++", ..) | ("+=", "1", _) if !analysis.positions.iter().any(|each| each.contains(&name)) => {
                    found.insert((name, "0"));
                }
                _ => {}
            }
        }
    }
    found
}

/// Returns the value that marks a cell as clean in a grid: the last short value that the program assigns to one of its
/// cells, or else the usual value for such a grid.
fn value_of_a_clean_cell<'a>(analysis: &ProgramFacts<'a>, grid: &str) -> &'a str {
    /// A short value has at most this many tokens, counting any semicolon.
    const LONGEST_VALUE: usize = 3;
    let outline = analysis.outline;
    for cell in analysis.cells.iter().rev().filter(|cell| cell.grid == grid) {
        let is_assigned = outline.word(cell.tokens.end) == "=";
        let value = cell.tokens.end + 1..outline.nodes[cell.node].head.end;
        if is_assigned && value.len() <= LONGEST_VALUE && !analysis.is_in_input_loop(cell.node) {
            return outline.text_of(value).trim_end_matches(';');
        }
    }
    if is_boolean(analysis, grid) {
        if outline.is_python() { "True" } else { "true" }
    } else if analysis.statements.iter().any(|each| each.mentions(&[grid]) && each.reads_input()) {
        // The grid is the room itself, in which 1 is a wall.
        "2"
    } else {
        "1"
    }
}
