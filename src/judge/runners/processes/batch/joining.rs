//! Writes the mutants of a C or C++ program as one source file, in which each mutant has global names of its own.

use crate::judge::code::confinement::Confinement;
use crate::judge::code::declaration::BUILT_IN;
use crate::judge::code::outline::{NodeKind, Outline};
use crate::judge::code::portability::as_on_linux;
use crate::judge::code::{closing_bracket, is_name};
use crate::judge::source::{Source, SourceLanguage};
use crate::system::Os;
use std::collections::BTreeSet;

/// This C code has the real `main`, which runs the mutants that follow it.
const DRIVER: &str = include_str!("../../../../../assets/judge/batch.h");
const STAND_IN_STREAMS: &str = include_str!("../../../../../assets/judge/streams.h");
/// A `#line` directive gives each mutant this file name, followed by its index, so that a compiler's errors name it.
const FILE_NAME_PREFIX: &str = "robovac-copy-";

/// Where C++ mutants get `cin` and `cout` from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Streams {
    /// A small header that compiles quickly, and is enough for most programs.
    StandIn,
    Real,
}

/// Returns one source file with the mutants whose indices are in `kept`. In C++ each has a namespace, and in C its
/// global names are renamed by macros.
pub fn joined(source: &Source, mutants: &[String], kept: &BTreeSet<usize>, streams: Streams) -> String {
    let program = as_on_linux(&source.text, source.language, Os::CURRENT);
    let outline = Outline::new(&program, source.language);
    let is_c = source.language == SourceLanguage::C;
    let renamed = if is_c { global_names(&outline) } else { BTreeSet::new() };
    let shared = if is_c { Vec::new() } else { shared_types(&outline) };

    let confinement = Confinement::of(&program);
    let includes = match streams {
        _ if is_c => confinement.includes(),
        Streams::StandIn => confinement.includes().replace("<iostream>", "<cstdio>") + STAND_IN_STREAMS,
        Streams::Real => confinement.includes() + "#include <iostream>\n",
    };
    let mut text = includes + DRIVER + &confinement.macros();
    text.extend(shared.iter().map(|each| format!("{};\n", each.definition)));
    for &index in kept {
        let mut code = mutants[index].clone();
        for each in &shared {
            code = code.replace(each.text, &each.replacement);
        }
        let code = without_includes_or_pragmas(&code);
        // The gap keeps a mutant that writes just beyond its arrays from reaching another's.
        text += &format!("#line 1 \"{FILE_NAME_PREFIX}{index}\"\nchar robovac_gap_{index}[16384];\n");
        text.extend(renamed.iter().map(|name| format!("#undef {name}\n#define {name} {name}_robovac_{index}\n")));
        if is_c {
            text += &format!("{code}ROBOVAC_ENTER({index}, main)\n");
        } else {
            text += &format!("namespace robovac_{index} {{\n{code}}}\nROBOVAC_ENTER({index}, robovac_{index}::main)\n");
        }
    }
    text
}

/// Returns the indices of the mutants that a compiler's errors name.
pub fn mutants_named_in(errors: &str) -> BTreeSet<usize> {
    errors.split(FILE_NAME_PREFIX).filter_map(|rest| rest.split_once(':')?.0.parse().ok()).collect()
}

fn without_includes_or_pragmas(text: &str) -> String {
    let mut kept = String::new();
    for line in text.lines() {
        let directive = line.trim_start().strip_prefix('#').unwrap_or_default().trim_start();
        if !directive.starts_with("include") && !directive.starts_with("pragma") {
            kept += line;
            kept += "\n";
        }
    }
    kept
}

/// Returns the names that a C program declares outside its functions: variables, functions, types and enum constants.
fn global_names<'a>(outline: &Outline<'a>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for node in outline.children(None).iter().copied().filter(|node| outline.nodes[*node].kind != NodeKind::Mark) {
        let head = outline.nodes[node].head.clone();
        let mut at = head.start;
        while at < head.end {
            let word = outline.word(at);
            let is_a_value = outline.word_before(at) == "=";
            let is_declared = ["(", "[", "=", ",", ";", "{", "}"].contains(&outline.word(at + 1)) && !is_a_value;
            let is_a_keyword = BUILT_IN.contains(&word) || ["struct", "enum", "union", "sizeof"].contains(&word);
            if is_name(word) && is_declared && !is_a_keyword {
                names.insert(word);
            }
            let opens_an_enum = word == "{" && outline.mentions(node, &["enum"]);
            at = if opens_an_enum { at + 1 } else { closing_bracket(&outline.tokens, at) + 1 };
        }
    }
    names
}

/// A C++ type that is defined once for all the mutants. If each had its own, a template such as `queue<Robot>` would be
/// compiled for each, at ten times the cost.
struct SharedType<'a> {
    /// The type's definition as the program has it.
    text: &'a str,
    /// The definition that goes before the mutants, with a name even if the program gave it none.
    definition: String,
    /// What takes the place of `text` in each mutant.
    replacement: String,
}

/// Returns the top-level structs and classes that hold only numbers, and so depend on nothing else in the program.
fn shared_types<'a>(outline: &Outline<'a>) -> Vec<SharedType<'a>> {
    let mut types = Vec::new();
    for &node in outline.children(None) {
        let is_a_simple_type = outline.nodes[node].kind == NodeKind::Class
            && outline.mentions(node, &["struct", "class"])
            && !outline.mentions(node, &["namespace", "template", ":"]);
        if !is_a_simple_type || !outline.children(Some(node)).iter().all(|member| is_plain_member(outline, *member)) {
            continue;
        }
        let head = outline.nodes[node].head.clone();
        let end = outline.nodes[node].end;
        let keyword = outline.find(head.clone(), &["struct", "class"]);
        let name =
            if keyword + 1 < head.end { outline.word(keyword + 1).into() } else { format!("robovac_type_{node}") };
        let definition = format!("{} {name} {}", outline.word(keyword), outline.text_of(head.end..end));
        // In `struct { … } robot;`, the variable still needs its type.
        let replacement = if outline.word(end) == ";" { String::new() } else { format!("::{name}") };
        types.push(SharedType { text: outline.text_of(keyword..end), definition, replacement });
    }
    types
}

/// Tests whether a member is a number with no initialiser, a constructor, a label such as `public:`, or a lone semicolon.
fn is_plain_member(outline: &Outline, member: usize) -> bool {
    let is_a_number = BUILT_IN.contains(&outline.first_word(member)) && !outline.mentions(member, &["[", "(", "="]);
    is_a_number
        || outline.is_a_constructor(member)
        || outline.nodes[member].kind == NodeKind::Mark
        || outline.first_word(member) == ";"
}
