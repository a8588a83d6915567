//! Writes small pieces of code in the program's own language and style.

use crate::judge::fix::analysis::ProgramFacts;

/// The value that a condition tests a cell for.
#[derive(Clone, Copy)]
pub enum CellTest {
    Zero,
    One,
    NotOne,
}

/// Writes a condition on one cell: a comparison for a grid of numbers, or the cell or its negation for a grid of booleans.
pub fn cell_test(analysis: &ProgramFacts, grid: &str, [row, col]: &[String; 2], test: CellTest) -> String {
    let cell = format!("{grid}[{row}][{col}]");
    if is_boolean(analysis, grid) {
        let not = if analysis.outline.is_python() { "not " } else { "!" };
        return match test {
            CellTest::One => cell,
            CellTest::Zero | CellTest::NotOne => format!("{not}{cell}"),
        };
    }
    match test {
        CellTest::Zero => format!("{cell} == 0"),
        CellTest::One => format!("{cell} == 1"),
        CellTest::NotOne => format!("{cell} != 1"),
    }
}

/// Writes a condition for each grid at each position.
pub fn all_cell_tests(analysis: &ProgramFacts, test: CellTest) -> Vec<String> {
    let mut conditions = Vec::new();
    for grid in &analysis.grids {
        conditions.extend(analysis.positions.iter().map(|position| cell_test(analysis, grid, position, test)));
    }
    conditions
}

/// Writes an `if`. A block is indented as the program's own blocks are.
pub fn if_statement(analysis: &ProgramFacts, condition: &str, body: &str) -> String {
    let outline = analysis.outline;
    let mut indentations = outline.nodes.iter().map(|node| outline.indentation(node.head.start));
    let indentation = indentations.find(|space| !space.is_empty()).unwrap_or("    ");
    let block: String = body.lines().map(|line| format!("\n{indentation}{line}")).collect();
    if outline.is_python() {
        format!("if {condition}:{block}")
    } else if body.contains('\n') {
        format!("if ({condition}) {{{block}\n}}")
    } else {
        format!("if ({condition}) {body}")
    }
}

pub fn is_boolean(analysis: &ProgramFacts, grid: &str) -> bool {
    let is_declared_so = analysis.scopes.named(grid).is_some_and(|declared| declared.type_name.starts_with("bool"));
    is_declared_so || analysis.statements.iter().any(|each| each.writes(grid) && each.mentions(&["False"]))
}

/// Adds a semicolon, in the languages that need one.
pub fn terminated(analysis: &ProgramFacts, text: &str) -> String {
    if analysis.outline.is_python() { text.into() } else { format!("{text};") }
}
