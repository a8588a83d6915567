//! A set of edits that are tried together.

/// No chain has more edits than this.
pub const LONGEST_CHAIN: usize = 4;

/// Holds the edits' indices in the queue, in ascending order. The empty chain stands for the unchanged program.
#[derive(Clone, Debug, Default, PartialEq, Eq, Hash, PartialOrd, Ord)]
pub struct Chain(Vec<usize>);

impl Chain {
    pub fn len(&self) -> usize {
        self.0.len()
    }

    pub fn edits(&self) -> impl Iterator<Item = usize> {
        self.0.iter().copied()
    }

    pub fn has(&self, edit: usize) -> bool {
        self.0.contains(&edit)
    }

    pub fn with(&self, edit: usize) -> Self {
        let mut edits = self.0.clone();
        edits.insert(edits.partition_point(|other| *other < edit), edit);
        Self(edits)
    }

    pub fn without(&self, edit: usize) -> Self {
        Self(self.edits().filter(|other| *other != edit).collect())
    }

    /// Returns every chain that has only some of these edits, or none of them. The shortest come first.
    pub fn parts(&self) -> Vec<Self> {
        let mut parts = vec![Self::default()];
        for edit in self.edits() {
            let longer: Vec<_> = parts.iter().map(|part| part.with(edit)).collect();
            parts.extend(longer);
        }
        // The last has every edit.
        parts.pop();
        parts.sort_by_key(Self::len);
        parts
    }
}
