//! Makes a mutant report its robot's path, at the statement where the tracer found that the robot is best seen.
//!
//! The probe is a call of `robovac_at` with the row and the column, which returns false.

use super::analysis::ProgramFacts;
use crate::judge::code::Splice;
use crate::judge::code::outline::NodeKind;
use crate::judge::trace::Trace;
use crate::judge::trace::variable::Variable;

/// Returns the splices that add the probe. There are none if the statement has no place for it.
pub fn splices(analysis: &ProgramFacts, trace: &Trace) -> Vec<Splice> {
    let outline = analysis.outline;
    let statement = trace.sampled_statement();
    let on_its_line = || (0..outline.nodes.len()).filter(|node| outline.line(*node) == statement.line());
    let starts_alike = |node: &usize| outline.first_word(*node) == statement.words[0];
    let Some(index) = on_its_line().find(starts_alike).or(on_its_line().next()) else { return Vec::new() };
    let [row, col] = [&trace.variables.row, &trace.variables.col].map(|variable| as_written(analysis, variable));
    let call = format!("robovac_at({row}, {col})");

    let node = &outline.nodes[index];
    let head = outline.bytes(node.head.clone());
    let is_in_a_block = node.parent.is_none_or(|parent| outline.nodes[parent].has_block);
    // Java must still see that `while (true)` never ends.
    if !analysis.statements[index].is_endless_loop()
        && let Some(condition) = analysis.statements[index].condition().filter(|condition| !condition.words.is_empty())
    {
        let bytes = outline.bytes(outline.tokens_of(index, condition));
        let or = if outline.is_python() { "or" } else { "||" };
        return vec![Splice::at(bytes.start, format!(" {call} {or} (")), Splice::at(bytes.end, ")")];
    }
    let splice = match (node.kind, outline.is_python()) {
        (NodeKind::Loop, true) if node.has_block => {
            Splice::at(head.end, format!("\n{}{call}", outline.indentation(node.head.end)))
        }
        (NodeKind::Loop, false) => Splice::at(head.end, format!(" if ({call}) {{}} else ")),
        (NodeKind::Simple | NodeKind::Other, _) if is_in_a_block && outline.begins_its_line(node.head.start) => {
            // The probe goes before the line break, so that it stays if an edit moves or deletes the statement.
            let line_break = outline.text[..head.start].rfind('\n').unwrap_or(0);
            Splice::at(line_break, format!("\n{}{call};", outline.indentation(node.head.start)))
        }
        (NodeKind::Simple, is_python) if is_in_a_block || is_python => Splice::at(head.start, format!("{call}; ")),
        (NodeKind::Simple | NodeKind::Other, false) => Splice::at(head.start, format!("if ({call}) {{}} else ")),
        _ => return Vec::new(),
    };
    vec![splice]
}

/// Returns a variable as the program must write it, with `->` after a pointer.
fn as_written(analysis: &ProgramFacts, variable: &Variable) -> String {
    let is_pointer = analysis.scopes.named(&variable.root).is_some_and(|declared| declared.pointers > 0);
    let is_this = variable.root == "this" && analysis.outline.language.is_c_or_cpp();
    let text = variable.to_string();
    if is_pointer || is_this { text.replacen('.', "->", 1) } else { text }
}
