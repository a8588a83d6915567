//! What the mutation operators need to know about a program: its variables, how they are related, and what must not be edited.
//!
//! A *node* is a statement of the [`Outline`], by its index. A *grid* is a two-dimensional array, such as the room.
//! A *table* is a literal list of numbers, such as `dx`. A *position* is a pair of names that hold a row and a column.

use crate::judge::code::declaration::{self, Declared};
use crate::judge::code::expression::Suffix;
use crate::judge::code::outline::{NodeKind, Outline};
use crate::judge::code::scopes::Scopes;
use crate::judge::code::twins::Twins;
use crate::judge::code::{Place, Statement, is_name};
use crate::judge::trace::{RobotVariables, Trace};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// A statement with one of these is never edited, because it is an import or deals with files or other programs.
#[rustfmt::skip]
const PROTECTED_WORDS: [&str; 27] = [
    "import", "include", "package", "using", "pragma", "open", "fopen", "freopen", "ifstream", "ofstream", "fstream",
    "File", "Files", "FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "os", "shutil", "subprocess",
    "system", "popen", "exec", "eval", "unlink", "Runtime", "ProcessBuilder",
];
/// Python's keywords and standard names, which must not be taken for undefined variables.
#[rustfmt::skip]
const PYTHON_WORDS: [&str; 19] = [
    "and", "or", "is", "break", "continue", "pass", "elif", "while", "def", "class", "global", "nonlocal", "try", "except",
    "lambda", "None", "int", "self", "sys",
];
/// A loop that reads the grid has at most this many nodes, counting itself.
const MOST_NODES_IN_AN_INPUT_LOOP: usize = 8;

// These limits keep the edits of one statement few, however long the program is. Usual programs are well within them.
/// A statement with more tokens is not edited. A lambda that holds the whole robot has fewer.
const LONGEST_STATEMENT: usize = 600;
const MOST_NAMES: usize = 120;
const MOST_GRIDS: usize = 6;
const MOST_POSITIONS: usize = 16;

pub struct ProgramFacts<'a> {
    pub outline: &'a Outline<'a>,
    /// Holds the head of each node, as a statement.
    pub statements: Vec<Statement>,
    pub scopes: Scopes<'a>,
    pub twins: Twins,
    /// Holds `(new, old)` wherever a statement computes the variable `new` from the variable `old`.
    pub derived: BTreeSet<(&'a str, &'a str)>,
    pub cells: Vec<GridCell<'a>>,
    /// The robot's own variables, if the program was traced.
    pub robot_variables: Option<&'a RobotVariables>,
    /// The editable nodes, sorted by their distance from where the robot goes wrong.
    pub nearest_first: Vec<usize>,
    /// Holds each position as `[row, column]`.
    pub positions: BTreeSet<[String; 2]>,
    pub grids: BTreeSet<&'a str>,
    /// The variables that may hold a heading: the input's, the traced one, those that index a table, and those that they come from.
    pub headings: BTreeSet<&'a str>,
    /// The names that a Python program reads and never assigns.
    pub undefined_names: BTreeSet<&'a str>,
    tables: HashSet<&'a str>,
    imported: HashSet<&'a str>,
    /// The names in the nearest nodes. An edit brings in no other name.
    nearby_names: HashSet<&'a str>,
    /// Says for each node whether it must not be edited.
    protected: Vec<bool>,
}

/// A mention of one cell of a grid, such as `room[x + dx[d]][y + dy[d]]`.
pub struct GridCell<'a> {
    pub node: usize,
    pub tokens: Range<usize>,
    pub grid: &'a str,
    pub subscripts: [&'a str; 2],
}

impl<'a> ProgramFacts<'a> {
    pub fn new(outline: &'a Outline<'a>, trace: Option<&'a Trace>) -> Self {
        let nodes = 0..outline.nodes.len();
        let statements: Vec<_> = nodes.clone().map(|node| outline.statement(node)).collect();
        let imports = nodes.clone().filter(|node| outline.mentions(*node, &["import"]));
        let mut analysis = Self {
            outline,
            twins: Twins::of(&statements),
            statements,
            scopes: Scopes::new(outline),
            derived: BTreeSet::new(),
            cells: Vec::new(),
            robot_variables: trace.map(|trace| &trace.variables),
            nearest_first: Vec::new(),
            positions: BTreeSet::new(),
            grids: BTreeSet::new(),
            headings: BTreeSet::new(),
            undefined_names: BTreeSet::new(),
            tables: HashSet::new(),
            imported: imports.flat_map(|node| outline.words(node)).collect(),
            nearby_names: HashSet::new(),
            protected: nodes.clone().map(|node| must_not_be_edited(outline, node)).collect(),
        };
        for node in nodes {
            analysis.collect_derived(node);
            analysis.collect_tables(node);
        }
        analysis.cells = analysis.editable_nodes().flat_map(|node| analysis.cells_in(node)).collect();
        analysis.nearest_first = analysis.nodes_by_distance(trace);
        analysis.keep_nearby_names();
        analysis.positions = analysis.find_positions();
        analysis.grids = analysis.find_grids();
        analysis.headings = analysis.find_headings();
        analysis.undefined_names = analysis.find_undefined_names();
        analysis
    }

    pub fn editable_nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.outline.nodes.len()).filter(|node| !self.is_protected(*node))
    }

    /// Tests whether a node must not be edited.
    pub fn is_protected(&self, node: usize) -> bool {
        self.protected[node]
    }

    /// Tests whether a name occurs near enough to the fault for an edit to use it.
    pub fn is_nearby(&self, name: &str) -> bool {
        self.nearby_names.contains(name)
    }

    /// Tests whether a name is in one of the program's imports.
    pub fn is_imported(&self, name: &str) -> bool {
        self.imported.contains(name)
    }

    /// Tests whether a parameter is never read in its function, which suggests that another name stands where it belongs.
    pub fn is_unused_parameter(&self, name: &str, node: usize) -> bool {
        let outline = self.outline;
        outline.enclosing(node, NodeKind::Function).is_some_and(|function| {
            let mut body = outline.nodes[function].head.end..outline.nodes[function].end;
            outline.mentions(function, &[name]) && body.all(|at| outline.word(at) != name)
        })
    }

    pub fn is_table(&self, name: &str) -> bool {
        self.tables.contains(name)
    }

    /// Tests whether any of these tokens is a string or character literal.
    pub fn has_string(&self, tokens: Range<usize>) -> bool {
        self.outline.tokens[tokens].iter().any(|token| token.text.starts_with(['"', '\'']))
    }

    /// Returns the variables that a statement in the place of `node` could use, the innermost first.
    pub fn in_scope(&self, node: usize) -> impl Iterator<Item = &Declared> {
        self.scopes.visible_at(node).map(|variable| &variable.declared)
    }

    pub fn is_in_scope(&self, name: &str, node: usize) -> bool {
        self.in_scope(node).any(|declared| declared.name == name)
    }

    /// Tests whether a name is a variable that is not an array.
    pub fn is_scalar(&self, name: &str) -> bool {
        self.scopes.named(name).is_some_and(|declared| declared.dimensions == 0)
    }

    /// Tests whether either variable is computed from the other, as `nx` is from `x`.
    pub fn are_related(&self, a: &str, b: &str) -> bool {
        self.derived.contains(&(a, b)) || self.derived.contains(&(b, a))
    }

    /// Tests whether both variables are computed from a third, as the row ahead and the row behind are.
    pub fn have_a_common_source(&self, a: &str, b: &str) -> bool {
        self.derived.iter().any(|(new, old)| *new == a && self.derived.contains(&(b, old)))
    }

    /// Returns the next statement if the two look like a pair, such as one for the row and one for the column.
    pub fn similar_next(&self, node: usize) -> Option<usize> {
        let nodes = &self.outline.nodes;
        let next = self.outline.next_sibling(node)?;
        let is_simple = |node: usize| nodes[node].kind == NodeKind::Simple && !self.is_protected(node);
        let has_similar_length = nodes[next].head.len().abs_diff(nodes[node].head.len()) <= 1;
        (is_simple(node) && is_simple(next) && has_similar_length).then_some(next)
    }

    /// Tests whether the outermost loop at or around a node is a short one that reads input, as the grid's does.
    pub fn is_in_input_loop(&self, node: usize) -> bool {
        let nodes = &self.outline.nodes;
        let enclosing = [node].into_iter().chain(self.outline.ancestors(node));
        let Some(outermost) = enclosing.filter(|outer| nodes[*outer].kind == NodeKind::Loop).last() else {
            return false;
        };
        let mut within = (outermost..nodes.len()).take_while(|inner| nodes[*inner].head.start < nodes[outermost].end);
        let is_short = within.clone().nth(MOST_NODES_IN_AN_INPUT_LOOP).is_none();
        is_short && within.any(|inner| self.statements[inner].reads_input())
    }

    fn collect_tables(&mut self, node: usize) {
        if !self.is_protected(node) {
            let statement = &self.statements[node];
            self.tables.extend(self.outline.words(node).filter(|word| is_name(word) && statement.defines_table(word)));
        }
    }

    /// Records which variables or fields a statement computes from which. Array items and subscripts are left out.
    fn collect_derived(&mut self, node: usize) {
        let head = &self.outline.nodes[node].head;
        let statement = &self.statements[node];
        if head.len() > LONGEST_STATEMENT || statement.reads_input() {
            return;
        }
        let named = statement.places.iter().filter(|place| statement.words[place.words.end - 1] != "]");
        let last_name = |place: &Place| self.outline.word(head.start + place.words.end - 1);
        for new in named.clone().filter(|place| place.is_written).map(last_name) {
            for old in named.clone().filter(|place| !place.is_written && !place.is_in_subscript).map(last_name) {
                if new != old {
                    self.derived.insert((new, old));
                }
            }
        }
    }

    fn cells_in(&self, node: usize) -> Vec<GridCell<'a>> {
        self.statements[node].places.iter().filter_map(|place| self.grid_cell(node, place)).collect()
    }

    /// Parses a place as `grid[row][column]`. Returns `None` for any other place, for a table and for a declaration.
    fn grid_cell(&self, node: usize, place: &Place) -> Option<GridCell<'a>> {
        let outline = self.outline;
        let [fields @ .., Suffix::Subscript(row), Suffix::Subscript(col)] = &place.suffixes[..] else { return None };
        if fields.iter().any(|suffix| matches!(suffix, Suffix::Subscript(_))) {
            return None;
        }
        let (row, col) = (outline.tokens_of(node, row), outline.tokens_of(node, col));
        let tokens = outline.nodes[node].head.start + place.words.start..col.end + 1;
        let first_open = row.start - 1;
        let is_declaration = ["int", "bool", "char", "new"].contains(&outline.word_before(tokens.start));
        if is_declaration || row.is_empty() || col.is_empty() || self.is_table(outline.word_before(first_open)) {
            return None;
        }
        let grid = outline.text_of(tokens.start..first_open);
        if !is_name(grid) || declaration::BUILT_IN.contains(&grid) {
            return None;
        }
        Some(GridCell { node, grid, subscripts: [outline.text_of(row), outline.text_of(col)], tokens })
    }

    /// Sorts the editable nodes by their distance from the lines that the trace marks, or else from the tests of a grid.
    fn nodes_by_distance(&self, trace: Option<&Trace>) -> Vec<usize> {
        let outline = self.outline;
        let mut lines: BTreeSet<_> = trace.iter().flat_map(|trace| trace.marks.keys().copied()).collect();
        if lines.is_empty() {
            let tests = self.cells.iter().filter(|cell| self.statements[cell.node].is_test);
            lines = tests.map(|cell| outline.line(cell.node)).collect();
        }
        let mut nodes: Vec<_> = self.editable_nodes().collect();
        nodes.sort_by_cached_key(|node| lines.iter().map(|line| line.abs_diff(outline.line(*node))).min());
        nodes
    }

    /// Collects the names in the nearest nodes, and forgets how any other names are related.
    fn keep_nearby_names(&mut self) {
        let outline = self.outline;
        let mut names = HashSet::new();
        for word in self.nearest_first.iter().flat_map(|node| outline.words(*node)) {
            if is_name(word) && !self.is_imported(word) && names.len() < MOST_NAMES {
                names.insert(word);
            }
        }
        self.twins.retain(|name| names.contains(name));
        self.derived.retain(|(new, old)| names.contains(new) && names.contains(old));
        self.nearby_names = names;
    }

    fn nearest_cells(&self) -> impl Iterator<Item = &GridCell<'a>> {
        self.nearest_first.iter().flat_map(|node| self.cells.iter().filter(|cell| cell.node == *node))
    }

    /// Finds the pairs that index a grid, the twins that are related to such a pair, and the traced robot's own pair.
    fn find_positions(&self) -> BTreeSet<[String; 2]> {
        let is_variable = |text: &&str| text.starts_with(char::is_alphabetic) && !text.contains([' ', '+', '(', '-']);
        let has_position =
            |cell: &&GridCell| !self.is_in_input_loop(cell.node) && cell.subscripts.iter().all(is_variable);
        let subscripts = self.nearest_cells().filter(has_position).map(|cell| cell.subscripts.map(String::from));
        let mut positions = first_distinct(subscripts, MOST_POSITIONS);
        for (row, col) in self.twins.pairs() {
            let is_related = |[a, b]: &[String; 2]| self.are_related(a, row) && self.are_related(b, col);
            if self.is_scalar(row) && positions.len() < MOST_POSITIONS && positions.iter().any(is_related) {
                positions.insert([row.into(), col.into()]);
            }
        }
        if let Some(robot) = self.robot_variables {
            positions.insert([robot.row.to_string(), robot.col.to_string()]);
        }
        positions
    }

    /// Finds the grids that are indexed nearest to the fault, and then those that are only declared.
    fn find_grids(&self) -> BTreeSet<&'a str> {
        let declared = self.scopes.variables.iter().filter(|variable| variable.declared.dimensions == 2);
        let declared = declared.filter_map(|variable| self.nearby_names.get(variable.declared.name.as_str()).copied());
        let grids = self.nearest_cells().map(|cell| cell.grid).chain(declared).filter(|name| !self.is_table(name));
        first_distinct(grids, MOST_GRIDS)
    }

    fn find_headings(&self) -> BTreeSet<&'a str> {
        let outline = self.outline;
        let indexes_a_table = |at: &usize| outline.word(at - 1) == "[" && self.is_table(outline.word(at - 2));
        let mut names: BTreeSet<_> =
            (2..outline.tokens.len()).filter(indexes_a_table).map(|at| outline.word(at)).collect();
        names.extend(
            self.derived.iter().filter(|(new, _)| names.contains(new)).map(|(_, old)| *old).collect::<Vec<_>>(),
        );
        let traced = self.robot_variables.and_then(|robot| robot.heading.as_ref());
        names.extend(traced.and_then(|heading| self.nearby_names.get(heading.name())));
        // The heading is the third number of the input's second line, and its fifth in all.
        for node in
            self.editable_nodes().filter(|node| self.statements[*node].reads_input() && !self.is_in_input_loop(*node))
        {
            let read: Vec<_> = outline.words(node).filter(|word| self.is_scalar(word)).collect();
            if let [_, _, heading] | [_, _, _, _, heading] = read[..] {
                names.insert(heading);
            }
        }
        names.retain(|name| self.is_scalar(name) && self.is_nearby(name));
        names
    }

    fn find_undefined_names(&self) -> BTreeSet<&'a str> {
        let mut names = BTreeSet::new();
        if !self.outline.is_python() {
            return names;
        }
        for statement in &self.statements {
            for place in statement.places.iter().filter(|place| place.words.len() == 1) {
                names.extend(self.nearby_names.get(statement.root(place)).copied());
            }
        }
        names.retain(|name| self.scopes.named(name).is_none() && !PYTHON_WORDS.contains(name));
        names
    }
}

fn must_not_be_edited(outline: &Outline, node: usize) -> bool {
    let is_directive = outline.first_word(node) == "#" && !outline.mentions(node, &["define"]);
    is_directive || outline.nodes[node].head.len() > LONGEST_STATEMENT || outline.mentions(node, &PROTECTED_WORDS)
}

/// Returns the first `most` distinct items.
fn first_distinct<T: Ord>(mut items: impl Iterator<Item = T>, most: usize) -> BTreeSet<T> {
    let mut found = BTreeSet::new();
    while found.len() < most
        && let Some(item) = items.next()
    {
        found.insert(item);
    }
    found
}
