//! Shows what a program printed in one room, with no verdict.

use super::counterexample::ending;
use super::{Block, exception};
use crate::judge::source::SourceLanguage;
use crate::judge::{Capture, Tryout};
use crate::words::messages::{Language, say};
use crate::words::text::clip;

const MOST_LINES: usize = 200;
const LONGEST_LINE: usize = 200;

/// Describes the run of a Python program, which is all that a page can try out.
pub fn page(language: Language, tryout: &Tryout) -> Vec<Block> {
    let meaning = |line| exception::meaning(language, Some(SourceLanguage::Python), line);
    let trial = match tryout {
        Tryout::Ran(trial) => trial,
        Tryout::Rejected(errors) => {
            let mut blocks = vec![Block::Quoted(errors.clone())];
            blocks.extend(exception::last_named(errors).and_then(meaning));
            return blocks;
        }
    };
    let output = &trial.output;
    let mut blocks = vec![Block::Labelled(say!(language, "label-expected"), trial.expected.to_string())];
    let label = say!(language, "label-actual");
    match output.stdout.head().lines().count() {
        0 => blocks.push(Block::Labelled(label, say!(language, "printed-nothing"))),
        1 => blocks.push(Block::Labelled(label, output.stdout.start(LONGEST_LINE))),
        _ => blocks.extend([Block::Labelled(label, String::new()), both_ends(&output.stdout)]),
    }
    if let Some(ending) = ending(language, output.end, trial.time_limit) {
        blocks.push(Block::Labelled(say!(language, "label-ending"), ending));
    }
    if !output.stderr.head().is_empty() {
        blocks.extend([Block::Labelled(say!(language, "label-errors"), String::new()), both_ends(&output.stderr)]);
        blocks.extend(exception::thrown(output.end, output.stderr.tail()).and_then(meaning));
    }
    blocks
}

/// Quotes a stream, leaving out the middle if it is long. The start has the first moves, and the end the answer or
/// error.
fn both_ends(stream: &Capture) -> Block {
    let mut lines: Vec<_> = stream.head().lines().collect();
    if stream.is_cut() || lines.len() > MOST_LINES {
        let last_lines: Vec<_> = stream.tail().lines().rev().take(MOST_LINES / 10).collect();
        lines.truncate(MOST_LINES - last_lines.len());
        lines.push("…");
        lines.extend(last_lines.into_iter().rev());
    }
    Block::Quoted(lines.into_iter().map(|line| clip(line, LONGEST_LINE)).collect::<Vec<_>>().join("\n"))
}
