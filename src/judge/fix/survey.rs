//! What the edits need to know of a program: its variables, which of them go together, and what must be left alone.

use crate::judge::code::declaration::{self, Declared};
use crate::judge::code::outline::{Kind, Outline};
use crate::judge::code::twins::Twins;
use crate::judge::code::{Place, Statement, closing_bracket, is_name};
use crate::judge::trace::{Followed, Trace};
use std::collections::{BTreeSet, HashSet};
use std::ops::Range;

/// A line with one of these is an import, or deals with files or other programs.
#[rustfmt::skip]
const LEFT_ALONE: [&str; 27] = [
    "import", "include", "package", "using", "pragma", "open", "fopen", "freopen", "ifstream", "ofstream", "fstream",
    "File", "Files", "FileReader", "FileWriter", "FileInputStream", "FileOutputStream", "os", "shutil", "subprocess",
    "system", "popen", "exec", "eval", "unlink", "Runtime", "ProcessBuilder",
];
#[rustfmt::skip]
const PYTHONS_OWN: [&str; 19] = [
    "and", "or", "is", "break", "continue", "pass", "elif", "while", "def", "class", "global", "nonlocal", "try", "except",
    "lambda", "None", "int", "self", "sys",
];

// These keep the edits of one statement few, however long the program is. Usual programs are well within them.
/// A statement with more tokens is left alone. A lambda that holds the whole robot has fewer.
const LONGEST_STATEMENT: usize = 600;
const MOST_NAMES: usize = 120;
const MOST_GRIDS: usize = 6;
const MOST_POSITIONS: usize = 16;

pub struct Survey<'a> {
    pub outline: &'a Outline<'a>,
    /// One for each node, of its head.
    pub statements: Vec<Statement>,
    pub variables: Vec<Variable>,
    pub twins: Twins,
    /// Each name that is given a value, with a name that the value comes from.
    pub derived: BTreeSet<(&'a str, &'a str)>,
    pub cells: Vec<GridCell<'a>>,
    /// The robot's own variables, if the program was traced.
    pub followed: Option<&'a Followed>,
    /// The nodes that may be edited, by their distance from where the robot goes wrong.
    pub nearest_first: Vec<usize>,
    /// The places that stand for a row and a column.
    pub positions: BTreeSet<[String; 2]>,
    pub grids: BTreeSet<&'a str>,
    /// What a Python program reads and never sets.
    pub unset_names: BTreeSet<&'a str>,
    tables: HashSet<&'a str>,
    /// The names in the nearest nodes. An edit brings in no others.
    names_at_hand: HashSet<&'a str>,
    /// There is one for each node.
    left_alone: Vec<bool>,
}

pub struct Variable {
    pub declared: Declared,
    /// The node that declares it, and the one within which it can be seen.
    pub node: usize,
    pub scope: Option<usize>,
}

/// A mention of one cell of a grid, such as `room[x + dx[d]][y + dy[d]]`.
pub struct GridCell<'a> {
    pub node: usize,
    pub tokens: Range<usize>,
    pub grid: &'a str,
    pub subscripts: [&'a str; 2],
}

impl<'a> Survey<'a> {
    pub fn new(outline: &'a Outline<'a>, trace: Option<&'a Trace>) -> Self {
        let nodes = 0..outline.nodes.len();
        let statement = |node: usize| {
            let is_test = matches!(outline.nodes[node].kind, Kind::If | Kind::Else | Kind::Loop);
            Statement::new(&outline.tokens[outline.nodes[node].head.clone()], is_test)
        };
        let mut survey = Self {
            outline,
            statements: nodes.clone().map(statement).collect(),
            variables: Vec::new(),
            twins: Twins::of(nodes.clone().map(|node| outline.words(node).collect())),
            derived: BTreeSet::new(),
            cells: Vec::new(),
            followed: trace.map(|trace| &trace.followed),
            nearest_first: Vec::new(),
            positions: BTreeSet::new(),
            grids: BTreeSet::new(),
            unset_names: BTreeSet::new(),
            tables: HashSet::new(),
            names_at_hand: HashSet::new(),
            left_alone: nodes.clone().map(|node| must_be_left_alone(outline, node)).collect(),
        };
        for node in nodes {
            survey.note_variables(node);
            survey.note_derived(node);
            survey.note_tables(node);
        }
        survey.cells = survey.nodes().flat_map(|node| survey.cells_in(node)).collect();
        survey.focus(trace);
        survey.positions = survey.find_positions();
        survey.grids = survey.find_grids();
        survey.unset_names = survey.find_unset_names();
        survey
    }

    /// Orders the nodes by their distance from the lines that the trace marks, or else from the tests of a grid.
    /// Then it forgets what it has noted of any names but the nearest.
    fn focus(&mut self, trace: Option<&Trace>) {
        let outline = self.outline;
        let mut lines: BTreeSet<_> = trace.iter().flat_map(|trace| trace.marks.keys().copied()).collect();
        if lines.is_empty() {
            let tests = self.cells.iter().filter(|cell| self.statements[cell.node].is_test);
            lines = tests.map(|cell| outline.line(cell.node)).collect();
        }
        let distance = |node: usize| lines.iter().map(|line| line.abs_diff(outline.line(node))).min();
        self.nearest_first = self.nodes().collect();
        self.nearest_first.sort_by_cached_key(|node| distance(*node));

        let mut names = HashSet::new();
        for word in self.nearest_first.iter().flat_map(|node| outline.words(*node)) {
            if is_name(word) && names.len() < MOST_NAMES {
                names.insert(word);
            }
        }
        self.twins.retain(|name| names.contains(name));
        self.derived.retain(|(new, old)| names.contains(new) && names.contains(old));
        self.names_at_hand = names;
    }

    /// Those that may be edited.
    pub fn nodes(&self) -> impl Iterator<Item = usize> {
        (0..self.outline.nodes.len()).filter(|node| !self.is_left_alone(*node))
    }

    pub fn is_left_alone(&self, node: usize) -> bool {
        self.left_alone[node]
    }

    pub fn is_at_hand(&self, name: &str) -> bool {
        self.names_at_hand.contains(name)
    }

    pub fn has_string(&self, tokens: Range<usize>) -> bool {
        self.outline.tokens[tokens].iter().any(|token| token.text.starts_with(['"', '\'']))
    }

    /// Those that a statement in the place of `node` could use, innermost first.
    pub fn in_view(&self, node: usize) -> impl Iterator<Item = &Declared> {
        let scopes: Vec<_> = [node].into_iter().chain(self.outline.ancestors(node)).collect();
        let is_seen = move |variable: &&Variable| {
            let is_member = variable.scope.is_some_and(|scope| self.outline.nodes[scope].kind == Kind::Class);
            let is_ready = variable.node <= node || is_member || self.outline.is_python();
            is_ready && variable.scope.is_none_or(|scope| scopes.contains(&scope))
        };
        self.variables.iter().rev().filter(is_seen).map(|variable| &variable.declared)
    }

    pub fn variable(&self, name: &str) -> Option<&Declared> {
        self.variables.iter().map(|variable| &variable.declared).find(|declared| declared.name == name)
    }

    /// Whether one is worked out from the other, as `nx` is from `x`.
    pub fn are_kin(&self, a: &str, b: &str) -> bool {
        self.derived.contains(&(a, b)) || self.derived.contains(&(b, a))
    }

    /// Both come of one variable, as the cell ahead and the cell behind do.
    pub fn have_one_origin(&self, a: &str, b: &str) -> bool {
        self.derived.iter().any(|(new, old)| *new == a && self.derived.contains(&(b, old)))
    }

    /// In the languages that have declarations.
    pub fn declared_by(&self, node: usize) -> impl Iterator<Item = &Variable> {
        self.variables.iter().filter(move |variable| variable.node == node && !self.outline.is_python())
    }

    /// The next statement, if these two are a pair such as one for the row and one for the column.
    pub fn like_next(&self, node: usize) -> Option<usize> {
        let nodes = &self.outline.nodes;
        let is_simple = |node: usize| nodes[node].kind == Kind::Simple && !self.is_left_alone(node);
        let is_alike = |next: &usize| is_simple(*next) && nodes[*next].head.len().abs_diff(nodes[node].head.len()) <= 1;
        self.outline.next_sibling(node).filter(|next| is_simple(node) && is_alike(next))
    }

    fn nearest_cells(&self) -> impl Iterator<Item = &GridCell<'a>> {
        self.nearest_first.iter().flat_map(|node| self.cells.iter().filter(|cell| cell.node == *node))
    }

    fn find_positions(&self) -> BTreeSet<[String; 2]> {
        let is_place = |text: &&str| text.starts_with(char::is_alphabetic) && !text.contains([' ', '+', '(', '-']);
        let is_in_use = |cell: &&GridCell| !self.is_for_input(cell.node) && cell.subscripts.iter().all(is_place);
        let in_use = self.nearest_cells().filter(is_in_use).map(|cell| cell.subscripts.map(String::from));
        let mut positions = first_distinct(in_use, MOST_POSITIONS);
        for (row, col) in self.twins.pairs() {
            let leads_to = |[a, b]: &[String; 2]| self.are_kin(a, row) && self.are_kin(b, col);
            let is_number = self.variable(row).is_some_and(|declared| declared.dimensions == 0);
            if is_number && positions.len() < MOST_POSITIONS && positions.iter().any(leads_to) {
                positions.insert([row.into(), col.into()]);
            }
        }
        positions.extend(self.followed.map(|robot| [robot.row.to_string(), robot.col.to_string()]));
        positions
    }

    fn find_grids(&self) -> BTreeSet<&'a str> {
        let declared = self.variables.iter().filter(|variable| variable.declared.dimensions == 2);
        let declared = declared.filter_map(|variable| self.names_at_hand.get(variable.declared.name.as_str()).copied());
        let grids = self.nearest_cells().map(|cell| cell.grid).chain(declared).filter(|name| !self.is_table(name));
        first_distinct(grids, MOST_GRIDS)
    }

    fn find_unset_names(&self) -> BTreeSet<&'a str> {
        if !self.outline.is_python() {
            return BTreeSet::new();
        }
        let plain_places = self.statements.iter().flat_map(|statement| {
            statement.places.iter().filter(|place| place.words.len() == 1).map(|place| statement.root(place))
        });
        let names: BTreeSet<_> = plain_places.filter_map(|name| self.names_at_hand.get(name).copied()).collect();
        names.into_iter().filter(|name| self.variable(name).is_none() && !PYTHONS_OWN.contains(name)).collect()
    }

    pub fn is_table(&self, name: &str) -> bool {
        self.tables.contains(name)
    }

    /// It reads the grid, or is a loop that only does.
    pub fn is_for_input(&self, node: usize) -> bool {
        let Outline { nodes, .. } = self.outline;
        let outermost = [node].into_iter().chain(self.outline.ancestors(node));
        let outermost = outermost.filter(|outer| nodes[*outer].kind == Kind::Loop).last();
        outermost.is_some_and(|outer| {
            let mut within = (outer..nodes.len()).take_while(|inner| nodes[*inner].head.start < nodes[outer].end);
            within.clone().nth(8).is_none() && within.any(|inner| self.statements[inner].reads_input())
        })
    }

    fn note_variables(&mut self, node: usize) {
        let outline = self.outline;
        let (kind, head, parent) =
            (outline.nodes[node].kind, outline.nodes[node].head.clone(), outline.nodes[node].parent);
        let open = outline.find(head.clone(), &["("]);
        let brackets = open + 1..closing_bracket(&outline.tokens, open).max(open + 1);
        let (found, scope) = match kind {
            _ if head.len() > LONGEST_STATEMENT => return,
            _ if outline.is_python() => return self.note_python_variables(node),
            Kind::Simple => (declaration::variables(&outline.tokens, head), parent),
            Kind::Function => (declaration::parameters(&outline.tokens, brackets), Some(node)),
            Kind::Loop if outline.first_word(node) == "for" && open < head.end => {
                (declaration::variables(&outline.tokens, brackets.start..outline.find(brackets, &[";"])), Some(node))
            }
            Kind::Mark if head.len() == 4 && outline.word(head.start + 3).parse::<u32>().is_ok() => {
                let name = outline.word(head.start + 2).into();
                (vec![Declared { name, type_name: "int".into(), has_value: true, ..Declared::default() }], None)
            }
            _ => return,
        };
        self.variables.extend(found.into_iter().map(|declared| Variable { declared, node, scope }));
    }

    /// What a variable holds is told from the way that it is used.
    fn note_python_variables(&mut self, node: usize) {
        let outline = self.outline;
        let is_function = outline.nodes[node].kind == Kind::Function;
        let scope = if is_function { Some(node) } else { outline.enclosing(node, Kind::Function) };
        let statement = &self.statements[node];
        let places =
            statement.places.iter().filter(|place| place.words.len() == 1 && (place.is_written || is_function));
        for name in places.map(|place| statement.root(place)).filter(|name| !["def", "_", "input"].contains(name)) {
            if self.variables.iter().any(|known| known.declared.name == name && known.scope == scope) {
                continue;
            }
            let mut declared = Declared { name: name.into(), has_value: true, ..Declared::default() };
            for mut at in (0..outline.tokens.len()).filter(|at| outline.word(*at) == name) {
                let mut dimensions = 0;
                while outline.word(at + 1) == "[" {
                    at = closing_bracket(&outline.tokens, at + 1);
                    dimensions += 1;
                }
                declared.dimensions = declared.dimensions.max(dimensions);
                if dimensions == 0 && outline.word(at + 1) == "." {
                    declared.type_name = "object".into();
                }
            }
            if statement.words.windows(5).any(|words| words[0] == name && words[2] == "[" && words[3] == "[") {
                declared.dimensions = 2;
            }
            self.variables.push(Variable { declared, node, scope });
        }
    }

    fn note_tables(&mut self, node: usize) {
        if !self.is_left_alone(node) {
            let statement = &self.statements[node];
            self.tables.extend(self.outline.words(node).filter(|word| is_name(word) && statement.defines_table(word)));
        }
    }

    fn note_derived(&mut self, node: usize) {
        if self.outline.nodes[node].head.len() > LONGEST_STATEMENT {
            return;
        }
        let (statement, first) = (&self.statements[node], self.outline.nodes[node].head.start);
        let plain = statement.places.iter().filter(|place| statement.words[place.words.end - 1] != "]");
        let name = |end: usize| self.outline.word(first + end - 1);
        for written in plain.clone().filter(|place| place.is_written && !statement.reads_input()) {
            let read = plain.clone().filter(|place| !place.is_written && !place.is_in_subscript);
            let pairs = read.map(|place| (name(written.words.end), name(place.words.end)));
            self.derived.extend(pairs.filter(|(new, old)| new != old));
        }
    }

    fn cells_in(&self, node: usize) -> Vec<GridCell<'a>> {
        let (outline, first) = (self.outline, self.outline.nodes[node].head.start);
        let cell = |place: &Place| {
            let tokens = first + place.words.start..first + place.words.end;
            let open = outline.find(tokens.clone(), &["["]);
            let second = closing_bracket(&outline.tokens, open) + 1;
            let is_cell = outline.word(second) == "[" && closing_bracket(&outline.tokens, second) + 1 == tokens.end;
            let is_declared = ["int", "bool", "char", "new"].contains(&outline.word_before(tokens.start));
            if !is_cell
                || is_declared
                || second < open + 3
                || tokens.end < second + 3
                || self.is_table(outline.word_before(open))
            {
                return None;
            }
            let subscripts = [open + 1..second - 1, second + 1..tokens.end - 1].map(|tokens| outline.text_of(tokens));
            let grid = outline.text_of(tokens.start..open);
            (is_name(grid) && !declaration::BUILT_IN.contains(&grid)).then_some(GridCell {
                node,
                grid,
                subscripts,
                tokens,
            })
        };
        self.statements[node].places.iter().filter_map(cell).collect()
    }
}

fn must_be_left_alone(outline: &Outline, node: usize) -> bool {
    let is_directive = outline.first_word(node) == "#" && !outline.mentions(node, &["define"]);
    is_directive || outline.nodes[node].head.len() > LONGEST_STATEMENT || outline.mentions(node, &LEFT_ALONE)
}

fn first_distinct<T: Ord>(mut items: impl Iterator<Item = T>, most: usize) -> BTreeSet<T> {
    let mut found = BTreeSet::new();
    while found.len() < most
        && let Some(item) = items.next()
    {
        found.insert(item);
    }
    found
}
