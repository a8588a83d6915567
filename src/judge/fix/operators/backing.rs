//! Writes the backward step for a program that has none, by turning its own forward step round.

use super::missing::MissingStatement;
use super::writing::{self, CellTest};
use crate::judge::fix::analysis::ProgramFacts;
use crate::judge::fix::edit::Rarity::{Common, Occasional};
use std::collections::BTreeSet;

/// Returns the ways of backing up that the program may lack. The list is empty unless its robot has been traced.
pub fn statements(analysis: &ProgramFacts) -> Vec<MissingStatement> {
    let Some(robot) = analysis.robot_variables else { return Vec::new() };
    let Some(heading) = robot.heading.as_ref().map(ToString::to_string) else { return Vec::new() };
    let (Some(row_step), Some(col_step)) =
        (forward_step(analysis, robot.row.name(), &heading), forward_step(analysis, robot.col.name(), &heading))
    else {
        return Vec::new();
    };
    if has_a_backward_step(analysis) {
        return Vec::new();
    }
    let (row, col) = (&robot.row, &robot.col);
    let behind = [format!("{row} - {row_step}"), format!("{col} - {col_step}")];
    let moves = [format!("{row} -= {row_step}"), format!("{col} -= {col_step}")];
    let and = if analysis.outline.is_python() { "and" } else { "&&" };

    let mut statements = Vec::new();
    let mut add = |condition: &str, after_the_move: &[&str], rarity| {
        let lines = moves.iter().map(String::as_str).chain(after_the_move.iter().copied());
        let body: Vec<_> = lines.map(|line| writing::terminated(analysis, line)).collect();
        let text = writing::if_statement(analysis, condition, &body.join("\n"));
        statements.push(MissingStatement { text, rarity, only_at_top_of: None });
    };
    for grid in analysis.grids.iter().filter(|grid| !writing::is_boolean(analysis, grid)) {
        let is_floor = writing::cell_test(analysis, grid, &behind, CellTest::NotOne);
        add(&is_floor, &["continue"], Common);
        for turns in turn_counts(analysis) {
            let reset = format!("{turns} = 0");
            add(&is_floor, &[&reset, "continue"], Common);
            // A loop such as `while turns < 4` has no branch for the dead end, so the test of the count comes too.
            add(&format!("{turns} == 4 {and} {is_floor}"), &[&reset], Occasional);
        }
    }
    statements
}

/// Finds the item of a table that the program adds to a coordinate, and returns it with the heading as its subscript.
fn forward_step(analysis: &ProgramFacts, coordinate: &str, heading: &str) -> Option<String> {
    for statement in &analysis.statements {
        for place in statement.places.iter().filter(|place| analysis.is_table(statement.root(place))) {
            let [.., name, sign] = &statement.words[..place.words.start] else { continue };
            if name != coordinate || !["+", "+="].contains(&sign.as_str()) {
                continue;
            }
            let mut item = statement.root(place).to_owned();
            for subscript in place.subscripts().map(|subscript| statement.text_of(subscript.words.clone())) {
                item += &format!("[{}]", if subscript.parse::<u8>().is_ok() { &subscript } else { heading });
            }
            return Some(item);
        }
    }
    None
}

/// Tests whether the program subtracts an item of a table, or makes a half turn.
fn has_a_backward_step(analysis: &ProgramFacts) -> bool {
    analysis.statements.iter().flat_map(|statement| statement.words.array_windows()).any(|[sign, operand]| {
        let subtracts = ["-", "-="].contains(&sign.as_str()) && analysis.is_table(operand);
        subtracts || (["+", "-", "^"].contains(&sign.as_str()) && operand == "2")
    })
}

/// Returns the variables that the program compares with 4, outside the heads of its `for` loops.
pub fn turn_counts<'a>(analysis: &'a ProgramFacts) -> BTreeSet<&'a str> {
    let tests = analysis.statements.iter().filter(|statement| statement.is_test && statement.words[0] != "for");
    let mut names = BTreeSet::new();
    for [name, sign, number] in tests.flat_map(|test| test.words.array_windows()) {
        if ["==", "!=", "<", ">="].contains(&sign.as_str()) && number == "4" && analysis.is_scalar(name) {
            names.insert(name.as_str());
        }
    }
    names
}
