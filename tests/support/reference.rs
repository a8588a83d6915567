//! The tests compare the crate with this naive reference robot, which shares no code with it.

use std::collections::HashSet;

const DR: [i32; 4] = [-1, 0, 1, 0];
const DC: [i32; 4] = [0, 1, 0, -1];

#[derive(Clone, Debug, PartialEq)]
pub struct Plan {
    pub grid: Vec<Vec<u8>>,
    pub start: (usize, usize, usize),
}

#[derive(Clone, Copy, Debug)]
pub enum Axis {
    Row,
    Col,
}

/// A tick holds the label of the rule applied, then the row, column, heading and cleaned count after that rule.
pub type Tick = (&'static str, i32, i32, usize, u64);

impl Plan {
    pub fn empty(rows: usize, cols: usize, start: (usize, usize, usize)) -> Self {
        let row = |r| (0..cols).map(|c| u8::from(r == 0 || c == 0 || r == rows - 1 || c == cols - 1)).collect();
        Self { grid: (0..rows).map(row).collect(), start }
    }

    /// Returns every room of this size that has a wall all round, with every start cell and heading.
    pub fn all(rows: usize, cols: usize) -> impl Iterator<Item = Self> {
        let inner = (rows - 2) * (cols - 2);
        let place = move |i: usize| (1 + i / (cols - 2), 1 + i % (cols - 2));
        (0..1u32 << inner).flat_map(move |walls| {
            (0..4 * inner).filter(move |start| walls >> (start / 4) & 1 == 0).map(move |start| {
                let (r, c) = place(start / 4);
                let mut plan = Self::empty(rows, cols, (r, c, start % 4));
                (0..inner).for_each(|i| plan.grid[place(i).0][place(i).1] = (walls >> i & 1) as u8);
                plan
            })
        })
    }

    pub fn parse(text: &str) -> Self {
        let numbers: Vec<usize> = text.split_whitespace().map(|word| word.parse().unwrap()).collect();
        assert_eq!(numbers.len(), 5 + numbers[0] * numbers[1]);
        let grid = numbers[5..].chunks(numbers[1]).map(|row| row.iter().map(|cell| *cell as u8).collect()).collect();
        Self { grid, start: (numbers[2], numbers[3], numbers[4]) }
    }

    pub fn text(&self) -> String {
        let (r, c, d) = self.start;
        let rows = self.grid.iter().map(|row| row.iter().map(u8::to_string).collect::<Vec<_>>().join(" ") + "\n");
        format!("{} {}\n{r} {c} {d}\n{}", self.grid.len(), self.grid[0].len(), rows.collect::<String>())
    }

    /// Returns whether the room meets the original problem's constraints.
    pub fn is_legal(&self) -> bool {
        let (rows, cols) = (self.grid.len(), self.grid[0].len());
        let frame = Self::empty(rows, cols, self.start).grid.concat();
        [rows, cols].iter().all(|side| (3..=50).contains(side))
            && frame.iter().zip(self.grid.concat()).all(|(frame, cell)| cell >= *frame && cell <= 1)
            && self.grid[self.start.0][self.start.1] == 0
            && self.start.2 < 4
    }

    fn cell(&self, r: i32, c: i32) -> Option<u8> {
        self.grid.get(usize::try_from(r).ok()?)?.get(usize::try_from(c).ok()?).copied()
    }

    pub fn ticks(&self, classic: bool) -> Vec<Tick> {
        let mut room = self.clone();
        let (mut r, mut c, mut d) = (self.start.0 as i32, self.start.1 as i32, self.start.2);
        let (mut ticks, mut count, mut turns): (Vec<Tick>, _, _) = (Vec::new(), 0, 0);
        loop {
            let dirty = |d: usize| room.cell(r + DR[d], c + DC[d]) == Some(0);
            let rule = if room.cell(r, c) == Some(0) {
                "1"
            } else if classic && turns < 4 {
                if dirty((d + 3) % 4) { "2a" } else { "2b" }
            } else if !classic && ticks.last().unwrap().0 == "3-1" && dirty(d) {
                "3-2"
            } else if !classic && (0..4).any(dirty) {
                "3-1"
            } else if room.cell(r - DR[d], c - DC[d]).unwrap_or(1) != 1 {
                if classic { "2c" } else { "2-1" }
            } else {
                ticks.push((if classic { "2d" } else { "2-2" }, r, c, d, count));
                return ticks;
            };
            if let "2a" | "2b" | "3-1" = rule {
                (d, turns) = ((d + 3) % 4, turns + 1);
            }
            match rule {
                "1" => (room.grid[r as usize][c as usize], count) = (2, count + 1),
                "2a" | "3-2" => (r, c, turns) = (r + DR[d], c + DC[d], 0),
                "2c" | "2-1" => (r, c, turns) = (r - DR[d], c - DC[d], 0),
                _ => {}
            }
            ticks.push((rule, r, c, d, count));
        }
    }

    pub fn answer(&self) -> u64 {
        self.ticks(true).last().unwrap().4
    }

    pub fn start_on(&self, axis: Axis) -> usize {
        match axis {
            Axis::Row => self.start.0,
            Axis::Col => self.start.1,
        }
    }

    /// Returns whether this room catches a start that is off by one along `axis`.
    /// Each such start inside the outer wall must change the answer, and there must be at least one.
    pub fn tests_its_start(&self, axis: Axis) -> bool {
        let (r, c, d) = self.start;
        let starts = match axis {
            Axis::Row => [(r - 1, c, d), (r + 1, c, d)],
            Axis::Col => [(r, c - 1, d), (r, c + 1, d)],
        };
        let frame = Self::empty(self.grid.len(), self.grid[0].len(), self.start).grid;
        let starts: Vec<_> = starts.into_iter().filter(|(r, c, _)| frame[*r][*c] == 0).collect();
        !starts.is_empty() && starts.into_iter().all(|start| Self { start, ..self.clone() }.answer() != self.answer())
    }

    /// Returns what `solve --mistake` should print for these misreadings, which have commas between them.
    pub fn misread_answer(&self, ids: &str) -> String {
        let has = |id| ids.split(',').any(|each| each == id);
        let (mut r, mut c, mut d) = (self.start.0 as i32, self.start.1 as i32, self.start.2);
        d = if has("ignores-heading") { 0 } else { d };
        d = if has("mirrored-heading") { (4 - d) % 4 } else { d };
        (r, c) = if has("swaps-row-column") { (c, r) } else { (r, c) };
        (r, c) = if has("one-based") { (r - 1, c - 1) } else { (r, c) };
        if self.cell(r, c) != Some(0) {
            return "undefined".into();
        }
        let (mut clean, mut poses, mut extra, mut forks) = (HashSet::new(), HashSet::new(), 0, Vec::new());
        let mut looks_used = 0;
        loop {
            if self.cell(r, c) == Some(0) && clean.insert((r, c)) {
                poses.clear();
            }
            let looks_left = 4 - looks_used;
            // These are the sides that it has looks left for, and its heading if none of them is dirty.
            let (order, turned) = if has("clockwise") {
                (vec![d + 1, d + 2, d + 3, d], d + looks_left)
            } else if has("looks-ahead-first") {
                (vec![d, d + 3, d + 2, d + 1], d + 3 * looks_left)
            } else if has("fixed-order") {
                ((looks_used..4).collect(), d)
            } else {
                (vec![d + 3, d + 2, d + 1, d], d + 3 * looks_left)
            };
            let dirty =
                |e: usize| self.cell(r + DR[e], c + DC[e]) == Some(0) && !clean.contains(&(r + DR[e], c + DC[e]));
            if let Some(look) = order[..looks_left].iter().position(|e| dirty(e % 4)) {
                let e = order[look] % 4;
                forks.push((r, c));
                (r, c, d) = (r + DR[e], c + DC[e], e);
                looks_used += if has("keeps-turn-count") { look } else { 0 };
                continue;
            }
            (d, looks_used) = (turned % 4, 0);
            let far = if has("reverses-twice") { 2 } else { 1 };
            let behind = Some((r - far * DR[d], c - far * DC[d]));
            let next = if has("never-reverses") {
                None
            } else if has("flood-fill") {
                forks.pop()
            } else if has("reverses-through-walls") {
                behind.filter(|(r, c)| self.cell(*r, *c).is_some())
            } else {
                behind.filter(|(r, c)| self.cell(*r, *c) == Some(0))
            };
            let Some(next) = next else { return (clean.len() + extra).to_string() };
            (r, c) = next;
            extra += usize::from(has("counts-revisits"));
            if has("turns-when-reversing") {
                d = (d + 2) % 4;
                if !poses.insert((r, c, d)) {
                    return "loops".into();
                }
            }
        }
    }
}
