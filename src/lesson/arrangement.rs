//! The lines of the loop as a learner orders and indents them, and their text in each language.
//!
//! A line is known by its [`Purpose`]. Some lines have a *twin* with the same text, such as the two `turns = 0`, and
//! either may stand in the other's place.

use super::solution::{Purpose, SolutionLanguage};
use crate::rules::Wording;

/// A line can be indented this many levels within the loop.
pub const DEEPEST: usize = 4;

/// The lines that belong in no solution.
pub const DECOYS: [Purpose; 3] = [Purpose::TurnRight, Purpose::TurnRound, Purpose::IsNotDirty];

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct PlacedLine {
    pub purpose: Purpose,
    /// How far the line is indented. The loop's own body is at 0.
    pub depth: usize,
}

/// The body of the loop, from top to bottom. It need not be a program.
#[derive(Clone, Debug, Default, PartialEq)]
pub struct Arrangement {
    pub lines: Vec<PlacedLine>,
}

/// A row of the loop's source text. In C++ and Java, a row that only closes a block has no line.
#[derive(Debug)]
pub struct SourceRow {
    pub purpose: Option<Purpose>,
    pub depth: usize,
    pub text: String,
}

/// Returns the lines on offer, shuffled. The order is always the same, so that a class can talk about it.
pub fn shuffled(wording: Wording) -> Vec<Purpose> {
    use Purpose::*;
    let all = [
        Behind,
        Count,
        IsWallBehind,
        ElseNoTurn,
        TurnRight,
        ForgetTurnsAgain,
        Advance,
        IsDirty,
        Stop,
        Turn,
        CountTurn,
        IsNotDirty,
        Mark,
        Ahead,
        ElseNoDirtAhead,
        MayTurn,
        BackUp,
        TurnRound,
        ForgetTurns,
        IsDirtyAhead,
    ];
    let solution = Arrangement::solution(wording);
    all.into_iter().filter(|line| solution.index_of(*line).is_some() || DECOYS.contains(line)).collect()
}

impl Arrangement {
    /// Returns the loop of the solutions in `assets/solutions`.
    pub fn solution(wording: Wording) -> Self {
        use Purpose::*;
        let classic = [
            (0, IsDirty),
            (1, Mark),
            (1, Count),
            (0, MayTurn),
            (1, Turn),
            (1, Ahead),
            (1, IsDirtyAhead),
            (2, Advance),
            (2, ForgetTurns),
            (1, ElseNoDirtAhead),
            (2, CountTurn),
            (0, ElseNoTurn),
            (1, Behind),
            (1, IsWallBehind),
            (2, Stop),
            (1, BackUp),
            (1, ForgetTurnsAgain),
        ];
        let mut lines: Vec<_> = classic.map(|(depth, purpose)| PlacedLine { purpose, depth }).into();
        if wording == Wording::Revised {
            lines.retain(|line| !matches!(line.purpose, ForgetTurns | ElseNoDirtAhead | CountTurn | ForgetTurnsAgain));
        }
        Self { lines }
    }

    pub fn index_of(&self, purpose: Purpose) -> Option<usize> {
        self.lines.iter().position(|line| line.purpose == purpose)
    }

    /// Returns the lines on offer that are not in the loop.
    pub fn spare_lines(&self, wording: Wording) -> Vec<Purpose> {
        shuffled(wording).into_iter().filter(|line| self.index_of(*line).is_none()).collect()
    }

    /// Returns the depth that an editor would give a new line at this index.
    pub fn natural_depth(&self, index: usize) -> usize {
        let Some(above) = self.lines[..index].last() else { return 0 };
        (above.depth + usize::from(above.purpose.opens_a_block())).min(DEEPEST)
    }

    pub fn remove(&mut self, purpose: Purpose) {
        self.lines.retain(|line| line.purpose != purpose);
    }

    /// Mends the first line that differs from the solution, and returns the line that now stands there. Once the whole
    /// solution is in place, it takes out the next line instead, and returns `None`.
    pub fn mend_first_difference(&mut self, wording: Wording) -> Option<Purpose> {
        let solution = Self::solution(wording).lines;
        let is_like = |line: Purpose, wanted: Purpose| line == wanted || twin(line) == Some(wanted);
        let agrees = |(own, wanted): &(&PlacedLine, &PlacedLine)| {
            is_like(own.purpose, wanted.purpose) && own.depth == wanted.depth
        };
        let index = self.lines.iter().zip(&solution).take_while(agrees).count();
        let Some(wanted) = solution.get(index) else {
            if index < self.lines.len() {
                self.lines.remove(index);
            }
            return None;
        };
        // A line that the learner has in the right row is only indented. A spare line comes before one further down.
        let in_row = self.lines.get(index).map(|line| line.purpose);
        let further_down = self.lines[index..].iter().map(|line| line.purpose);
        let mut candidates = in_row.into_iter().chain(self.spare_lines(wording)).chain(further_down);
        let purpose = candidates.find(|line| is_like(*line, wanted.purpose))?;
        self.remove(purpose);
        self.lines.insert(index, PlacedLine { purpose, depth: wanted.depth });
        Some(purpose)
    }

    /// Returns the loop's body as source text. C++ and Java get the closing braces that the indentation implies.
    pub fn source(&self, language: SolutionLanguage, wording: Wording) -> Vec<SourceRow> {
        let closing = |depth| SourceRow { purpose: None, depth, text: "}".into() };
        let mut rows = Vec::new();
        let mut open_depths = Vec::new();
        for &PlacedLine { purpose, depth } in &self.lines {
            let mut text = text(purpose, language, wording).to_owned();
            while let Some(open) = open_depths.pop_if(|open| *open >= depth) {
                if open == depth && purpose.is_else() {
                    text.insert_str(0, "} ");
                } else {
                    rows.push(closing(open));
                }
            }
            rows.push(SourceRow { purpose: Some(purpose), depth, text });
            if purpose.opens_a_block() && language != SolutionLanguage::Python {
                open_depths.push(depth);
            }
        }
        rows.extend(open_depths.into_iter().rev().map(closing));
        rows
    }

    /// Returns the rows that come before and after the loop's body. Java refuses a line after a loop that has no
    /// `break`, so until there is one, its print is a comment.
    pub fn frame(&self, language: SolutionLanguage) -> (&'static str, &'static [&'static str]) {
        let has_break = self.index_of(Purpose::Stop).is_some();
        match language {
            SolutionLanguage::Python => ("while True:", &["print(count)"]),
            SolutionLanguage::Cpp => ("while (true) {", &["}", "cout << count << '\\n';"]),
            SolutionLanguage::Java if has_break => ("while (true) {", &["}", "System.out.println(count);"]),
            SolutionLanguage::Java => ("while (true) {", &["}", "// System.out.println(count);"]),
        }
    }
}

fn twin(line: Purpose) -> Option<Purpose> {
    use Purpose::*;
    let pairs = [(Advance, BackUp), (ForgetTurns, ForgetTurnsAgain), (ElseNoDirtAhead, ElseNoTurn)];
    let (first, second) = pairs.into_iter().find(|(first, second)| line == *first || line == *second)?;
    Some(if line == first { second } else { first })
}

/// Returns a line's source text, without its indentation.
pub fn text(line: Purpose, language: SolutionLanguage, wording: Wording) -> &'static str {
    use Purpose::*;
    let (python, others) = match line {
        IsDirty => ("if room[r][c] == 0:", "if (room[r][c] == 0) {"),
        Mark => ("room[r][c] = 2", "room[r][c] = 2;"),
        Count | CountAgain => ("count += 1", "count++;"),
        MayTurn if wording == Wording::Classic => ("elif turns < 4:", "else if (turns < 4) {"),
        MayTurn => ("elif has_dirty_side(r, c):", "else if (hasDirtySide(r, c)) {"),
        Turn => ("d = (d + 3) % 4", "d = (d + 3) % 4;"),
        TurnRight => ("d = (d + 1) % 4", "d = (d + 1) % 4;"),
        TurnRound => ("d = (d + 2) % 4", "d = (d + 2) % 4;"),
        Ahead => ("nr, nc = r + DR[d], c + DC[d]", "int nr = r + DR[d], nc = c + DC[d];"),
        Behind => ("nr, nc = r - DR[d], c - DC[d]", "int nr = r - DR[d], nc = c - DC[d];"),
        IsDirtyAhead => ("if room[nr][nc] == 0:", "if (room[nr][nc] == 0) {"),
        IsWallBehind => ("if room[nr][nc] == 1:", "if (room[nr][nc] == 1) {"),
        IsNotDirty => ("if room[nr][nc] != 0:", "if (room[nr][nc] != 0) {"),
        Advance | BackUp if language == SolutionLanguage::Java => return "r = nr; c = nc;",
        Advance | BackUp => ("r, c = nr, nc", "r = nr, c = nc;"),
        ForgetTurns | ForgetTurnsAgain => ("turns = 0", "turns = 0;"),
        CountTurn => ("turns += 1", "turns++;"),
        ElseNoDirtAhead | ElseNoTurn => ("else:", "else {"),
        Stop => ("break", "break;"),
        Print => unreachable!("the print is outside the loop"),
    };
    if language == SolutionLanguage::Python { python } else { others }
}
