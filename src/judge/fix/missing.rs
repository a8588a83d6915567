//! The statements that a robot's program may lack, in the program's own names and language.

use super::edit::Slip::{self, Common, Known, Rare};
use super::survey::Survey;
use crate::judge::code::closing_bracket;
use crate::judge::code::outline::Kind;
use crate::judge::source::SourceLanguage;
use std::collections::BTreeSet;

/// Each is tried in every gap. A usual program has under a hundred.
const MOST_MISSING: usize = 250;

pub struct Missing {
    pub text: String,
    pub slip: Slip,
    /// A function, if the statement means nothing elsewhere.
    pub only_at_top_of: Option<usize>,
}

pub fn statements(survey: &Survey) -> Vec<Missing> {
    let mut writer = Writer { survey, found: Vec::new() };
    let counts = writer.flags_and_counters();
    writer.new_values();
    writer.turns();
    writer.steps();
    writer.marks(&counts);
    writer.repeats();
    writer.globals();
    if writer.found.len() > MOST_MISSING {
        writer.found.sort_by_key(|missing| missing.slip);
        writer.found.truncate(MOST_MISSING);
    }
    writer.found
}

/// The ways out from the place of `node`.
pub fn jumps(survey: &Survey, node: usize) -> Vec<(String, Slip)> {
    let outline = survey.outline;
    let end = |text: &str| statement(survey, text);
    let mut jumps = Vec::new();
    let is_in_a_loop = outline.enclosing(node, Kind::Loop).is_some();
    if is_in_a_loop || outline.ancestors(node).any(|outer| outline.first_word(outer) == "switch") {
        jumps.push((end("break"), Common));
    }
    jumps.extend(is_in_a_loop.then(|| (end("continue"), Common)));
    for label in outline.ancestors(node).filter_map(|outer| outline.previous_sibling(outer)) {
        if outline.language == SourceLanguage::Java
            && outline.nodes[label].kind == Kind::Mark
            && outline.nodes[label].head.len() == 2
        {
            jumps.extend(
                ["break", "continue"].map(|jump| (end(&format!("{jump} {}", outline.first_word(label))), Common)),
            );
        }
    }
    if let Some(function) = outline.enclosing(node, Kind::Function) {
        let is_own = |other: &usize| {
            outline.first_word(*other) == "return" && outline.enclosing(*other, Kind::Function) == Some(function)
        };
        let short =
            survey.nodes().filter(is_own).map(|other| outline.nodes[other].head.clone()).filter(|head| head.len() <= 3);
        jumps.extend(short.map(|head| (outline.text_of(head).to_owned(), Known)));
        if outline.is_python() || outline.mentions(function, &["void"]) {
            jumps.push((end("return"), Common));
        } else if outline.mentions(function, &["bool", "boolean"]) {
            jumps.extend(["return true", "return false"].map(|jump| (end(jump), Known)));
        }
    }
    let follows_a_print = [node, node.saturating_sub(1)].iter().any(|each| survey.statements[*each].prints());
    let exit = if outline.language == SourceLanguage::Java { "System.exit(0)" } else { "exit(0)" };
    jumps.extend(follows_a_print.then(|| (end(exit), Known)));
    jumps
}

/// That a cell is `== 0`, `== 1` or `!= 1`, as one would ask that grid.
pub fn test_of(survey: &Survey, grid: &str, [row, col]: &[String; 2], comparison: &str) -> String {
    let cell = format!("{grid}[{row}][{col}]");
    match comparison {
        _ if !is_boolean(survey, grid) => format!("{cell} {comparison}"),
        "== 1" => cell,
        _ => format!("{}{cell}", if survey.outline.is_python() { "not " } else { "!" }),
    }
}

/// For each grid and each position.
pub fn tests_of_a_cell(survey: &Survey, comparison: &str) -> Vec<String> {
    let tests = |grid| survey.positions.iter().map(move |position| test_of(survey, grid, position, comparison));
    survey.grids.iter().copied().flat_map(tests).collect()
}

pub fn guarded(survey: &Survey, test: &str, body: &str) -> String {
    let outline = survey.outline;
    if !outline.is_python() {
        return format!("if ({test}) {body}");
    }
    let mut indentations = outline.nodes.iter().map(|node| outline.indentation(node.head.start));
    format!("if {test}:\n{}{body}", indentations.find(|space| !space.is_empty()).unwrap_or("    "))
}

fn is_boolean(survey: &Survey, grid: &str) -> bool {
    let is_declared_so = survey.variable(grid).is_some_and(|each| each.type_name.starts_with("bool"));
    is_declared_so || survey.statements.iter().any(|each| each.writes(grid) && each.mentions(&["False"]))
}

fn statement(survey: &Survey, text: &str) -> String {
    format!("{text}{}", if survey.outline.is_python() { "" } else { ";" })
}

/// Of `robot.dir`, `dir`.
fn last_name(place: &str) -> &str {
    place.rsplit(['.', '>']).next().unwrap_or(place)
}

struct Writer<'a> {
    survey: &'a Survey<'a>,
    found: Vec<Missing>,
}

impl Writer<'_> {
    fn add(&mut self, parts: &[String], slip: Slip) {
        let lines: Vec<_> = parts.iter().map(|part| statement(self.survey, part)).collect();
        self.add_as_it_is(lines.join("\n"), slip);
    }

    fn add_as_it_is(&mut self, text: String, slip: Slip) {
        self.found.push(Missing { text, slip, only_at_top_of: None });
    }

    fn one_more(&self, name: &str) -> String {
        format!("{name}{}", if self.survey.outline.is_python() { " += 1" } else { "++" })
    }

    /// A variable that is somewhere given a constant is reset, set or raised. Gives those that may be the count.
    fn flags_and_counters(&mut self) -> BTreeSet<String> {
        let (survey, outline) = (self.survey, self.survey.outline);
        let mut constants = BTreeSet::new();
        for node in survey.nodes().filter(|node| outline.nodes[*node].kind == Kind::Simple) {
            let statement = &survey.statements[node];
            for place in statement.written().filter(|place| statement.words[place.words.end - 1] != "]") {
                let word = |after: usize| statement.words.get(place.words.end + after).map_or("", String::as_str);
                let name = statement.words[place.words.clone()].concat();
                match (word(0), word(1), word(2)) {
                    ("=", value @ ("0" | "1" | "True" | "False" | "true" | "false"), "" | "," | ";") => {
                        constants.insert((name, value));
                    }
                    ("++", ..) | ("+=", "1", _) if !survey.positions.iter().any(|each| each.contains(&name)) => {
                        constants.insert((name, "0"));
                    }
                    _ => {}
                }
            }
        }
        let is_printed = |name: &str| {
            let mut shown = survey.statements.iter().filter(|each| each.prints() || each.words[0] == "return");
            shown.any(|each| each.mentions(&[last_name(name)]))
        };
        let mut counts =
            BTreeSet::from_iter(survey.followed.and_then(|robot| robot.count.as_ref()).map(ToString::to_string));
        let prints_nothing = !survey.statements.iter().any(|statement| statement.prints());
        for (name, value) in constants.into_iter().filter(|(name, _)| survey.is_at_hand(last_name(name))) {
            let values = match value {
                "True" | "False" => ["True", "False"],
                "true" | "false" => ["true", "false"],
                _ => ["0", "1"],
            };
            if values[0] == "0" {
                self.add(&[self.one_more(&name)], Known);
            }
            if values[0] == "0" && (is_printed(&name) || prints_nothing) {
                counts.insert(name.clone());
            } else {
                values.iter().for_each(|value| self.add(&[format!("{name} = {value}")], Common));
            }
        }
        for count in counts.iter().filter(|_| prints_nothing) {
            let print = match outline.language {
                SourceLanguage::Python => format!("print({count})"),
                SourceLanguage::Java => format!("System.out.println({count})"),
                _ if outline.text.contains("cin") => format!("std::cout << {count}"),
                _ => format!("printf(\"%d\\n\", {count})"),
            };
            self.add(&[print], Common);
        }
        counts
    }

    fn heading(&self) -> Option<String> {
        self.survey.followed?.heading.as_ref().map(ToString::to_string)
    }

    /// What was worked out from a variable is stored in it, as in `d = nd`.
    fn new_values(&mut self) {
        let (survey, positions, heading) = (self.survey, &self.survey.positions, self.heading());
        let is_a_number = |name: &str| {
            survey.variable(name).is_some_and(|each| each.dimensions == 0 && ["", "int"].contains(&&*each.type_name))
        };
        for (new, old) in survey.derived.iter().filter(|(new, _)| is_a_number(new)) {
            let place =
                heading.as_deref().filter(|heading| last_name(heading) == *old).or(is_a_number(old).then_some(old));
            let slip = if positions.iter().flatten().any(|each| last_name(each) == *old) { Known } else { Common };
            place.iter().for_each(|place| self.add(&[format!("{place} = {new}")], slip));
        }
    }

    fn turns(&mut self) {
        let (survey, outline, heading) = (self.survey, self.survey.outline, self.heading());
        if let Some(name) = &heading {
            self.add(&[format!("{name} = ({name} + 3) % 4")], Known);
            // Its tables may run the other way round from the input's numbers.
            self.add(&[format!("{name} = (4 - {name}) % 4")], Known);
        }
        // It may look along `dx[(d + 3) % 4]`, and not turn that way.
        let is_a_look = |open: &usize| {
            survey.is_table(outline.word_before(*open)) && [outline.word(*open), outline.word(open + 1)] == ["[", "("]
        };
        for open in survey.nodes().flat_map(|node| outline.nodes[node].head.clone()).filter(is_a_look) {
            let turn = outline.text_of(open + 1..closing_bracket(&outline.tokens, open).max(open + 2));
            self.add(&[format!("{} = {turn}", heading.as_deref().unwrap_or(outline.word(open + 2)))], Common);
        }
    }

    /// The robot goes to a cell that it has tested.
    fn steps(&mut self) {
        let survey = self.survey;
        let tested = survey.cells.iter().filter(|cell| survey.statements[cell.node].is_test);
        let targets: BTreeSet<_> = tested.map(|cell| cell.subscripts).collect();
        let follows = |new: &str, old: &str| {
            let is_a_sum = new.strip_prefix(old).is_some_and(|rest| rest.trim().starts_with(['+', '-']));
            is_a_sum || survey.derived.contains(&(new, last_name(old)))
        };
        for [row, col] in &survey.positions {
            for [new_row, new_col] in targets.iter().filter(|new| follows(new[0], row) && follows(new[1], col)) {
                match survey.outline.is_python() {
                    true => self.add(&[format!("{row}, {col} = {new_row}, {new_col}")], Common),
                    false => self.add(&[format!("{row} = {new_row}"), format!("{col} = {new_col}")], Common),
                }
            }
        }
        // A grid that is kept from 1 needs the start shifted.
        if let Some(robot) = survey.followed {
            self.add(&[&robot.row, &robot.col].map(|name| self.one_more(&name.to_string())), Rare);
        }
    }

    /// A cell is marked, or marked and counted, or found to be a wall.
    fn marks(&mut self, counts: &BTreeSet<String>) {
        let (survey, outline) = (self.survey, self.survey.outline);
        for &grid in &survey.grids {
            let written = survey.cells.iter().filter(|cell| cell.grid == grid && outline.word(cell.tokens.end) == "=");
            let values = written.filter(|cell| {
                !survey.is_for_input(cell.node) && outline.nodes[cell.node].head.end <= cell.tokens.end + 4
            });
            let value =
                values.map(|cell| outline.text_of(cell.tokens.end + 1..outline.nodes[cell.node].head.end)).next_back();
            let usual = match (is_boolean(survey, grid), outline.is_python()) {
                (true, true) => "True",
                (true, false) => "true",
                _ if survey.statements.iter().any(|each| each.mentions(&[grid]) && each.reads_input()) => "2",
                _ => "1",
            };
            for [row, col] in &survey.positions {
                let mark = format!("{grid}[{row}][{col}] = {}", value.unwrap_or(usual).trim_end_matches(';'));
                self.add(std::slice::from_ref(&mark), Common);
                counts.iter().for_each(|count| self.add(&[mark.clone(), self.one_more(count)], Known));
            }
        }
        let phrases = survey.statements.iter().flat_map(|each| each.words.windows(3));
        for set in phrases.filter(|words| words[1..] == [".", "add"]).map(|words| &words[0]) {
            for [row, col] in &survey.positions {
                self.add(&[format!("{set}.add(({row}, {col}))")], Known);
            }
        }
        for test in tests_of_a_cell(survey, "== 1") {
            let stop = guarded(survey, &test, &statement(survey, "break"));
            self.add_as_it_is(stop, Rare);
        }
    }

    /// A call that the program makes in one place is wanted in another too.
    fn repeats(&mut self) {
        let (survey, outline) = (self.survey, self.survey.outline);
        for node in survey.nodes().filter(|node| outline.nodes[*node].kind == Kind::Simple) {
            let (statement, head) = (&survey.statements[node], outline.nodes[node].head.clone());
            let is_plain = statement.written().next().is_none() && !statement.reads_input() && !statement.jumps();
            let is_in_a_block =
                outline.nodes[node].parent.is_some_and(|outer| outline.nodes[outer].kind != Kind::Class);
            if statement.calls() && is_plain && is_in_a_block && !statement.prints() && !survey.has_string(head.clone())
            {
                self.add_as_it_is(outline.text_of(head).into(), Rare);
            }
        }
    }

    /// A Python function sets a name of its own where it means the program's.
    fn globals(&mut self) {
        let survey = self.survey;
        for own in survey.variables.iter().filter(|own| survey.outline.is_python() && Some(own.node) != own.scope) {
            let name = &own.declared.name;
            let is_shared = survey.variables.iter().any(|outer| outer.scope.is_none() && outer.declared.name == *name);
            if let Some(function) = own.scope.filter(|_| is_shared) {
                self.found.push(Missing {
                    text: format!("global {name}"),
                    slip: Common,
                    only_at_top_of: Some(function),
                });
            }
        }
    }
}
