//! Tells from its text that a mutant in C, C++ or Java will not compile. A single such mutant makes a compiler build its
//! whole batch twice.

use crate::judge::code::outline::{NodeKind, Outline};
use crate::judge::code::scopes::Scopes;
use crate::judge::source::SourceLanguage;

/// Counts the errors that edits commonly make. The reading is rough, so a program that compiles may have some too, and only
/// a mutant that has more than its program is taken to be invalid.
pub fn errors(outline: &Outline) -> usize {
    let scopes = Scopes::new(outline);
    let errors_in = |node| {
        let has_error = jumps_nowhere(outline, node) || is_unreachable(outline, node) || lacks_a_return(outline, node);
        usize::from(has_error) + names_out_of_scope(outline, &scopes, node)
    };
    (0..outline.nodes.len()).map(errors_in).sum()
}

/// Counts a statement's uses of variables that are not visible there, or that it has not finished declaring.
fn names_out_of_scope(outline: &Outline, scopes: &Scopes, node: usize) -> usize {
    let is_out_of_scope = |at: &usize| {
        let name = outline.word(*at);
        let is_a_variable = ![".", "->"].contains(&outline.word_before(*at)) && scopes.named(name).is_some();
        let is_in_its_own_value = scopes.declared_by(node).iter().any(|variable| {
            let after_name = variable.declared.last_token + 1;
            let end_of_value = outline.find(after_name..outline.nodes[node].head.end, &[",", ";"]);
            variable.declared.name == name && (after_name..end_of_value).contains(at)
        });
        is_a_variable && (is_in_its_own_value || scopes.visible_at(node).all(|variable| variable.declared.name != name))
    };
    outline.nodes[node].head.clone().filter(is_out_of_scope).count()
}

/// Tests whether a statement is a `break` or a `continue` with nothing round it to leave.
fn jumps_nowhere(outline: &Outline, node: usize) -> bool {
    ["break", "continue"].contains(&outline.first_word(node)) && target_of(outline, node).is_none()
}

/// Returns the loop or the `switch` that a `break` or a `continue` leaves.
fn target_of(outline: &Outline, jump: usize) -> Option<usize> {
    let label = outline.word(outline.nodes[jump].head.start + 1);
    outline.ancestors(jump).find(|outer| {
        if label != ";" {
            return outline.previous_sibling(*outer).is_some_and(|before| outline.first_word(before) == label);
        }
        let leaves_a_switch = outline.first_word(jump) == "break" && outline.first_word(*outer) == "switch";
        leaves_a_switch || outline.nodes[*outer].kind == NodeKind::Loop
    })
}

/// Tests whether a statement of Java follows one that never ends normally.
fn is_unreachable(outline: &Outline, node: usize) -> bool {
    outline.language == SourceLanguage::Java
        && !matches!(outline.nodes[node].kind, NodeKind::Mark | NodeKind::Else)
        && outline.previous_sibling(node).is_some_and(|before| never_ends_normally(outline, before))
}

/// Tests whether a method of Java that returns a value may reach its end.
fn lacks_a_return(outline: &Outline, node: usize) -> bool {
    outline.language == SourceLanguage::Java
        && outline.nodes[node].kind == NodeKind::Function
        && !outline.mentions(node, &["void"])
        && !outline.is_a_constructor(node)
        && !body_never_ends_normally(outline, node)
}

/// Tests whether a statement is a jump, a loop with no way out, or the last branch of an `if` that jumps in every branch.
fn never_ends_normally(outline: &Outline, node: usize) -> bool {
    match outline.nodes[node].kind {
        NodeKind::Simple => ["return", "break", "continue", "throw"].contains(&outline.first_word(node)),
        NodeKind::Loop => {
            let leaves_it = |jump| outline.first_word(jump) == "break" && target_of(outline, jump) == Some(node);
            outline.statement(node).is_endless_loop() && !(node..outline.nodes.len()).any(leaves_it)
        }
        NodeKind::Else if outline.words(node).eq(["else"]) => {
            let is_a_later_branch = |branch: &usize| outline.nodes[*branch].kind == NodeKind::Else;
            let branch_before =
                |branch: &usize| outline.previous_sibling(*branch).filter(|_| is_a_later_branch(branch));
            std::iter::successors(Some(node), branch_before).all(|branch| body_never_ends_normally(outline, branch))
        }
        _ => false,
    }
}

fn body_never_ends_normally(outline: &Outline, node: usize) -> bool {
    outline.children(Some(node)).last().is_some_and(|last| never_ends_normally(outline, *last))
}
