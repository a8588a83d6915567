//! The copies of a C or C++ program as one file, in which each has names of its own.

use crate::judge::code::confinement::Confinement;
use crate::judge::code::declaration::BUILT_IN;
use crate::judge::code::outline::{Kind, Outline};
use crate::judge::code::{closing_bracket, is_name};
use crate::judge::runners::Mutant;
use crate::judge::source::{Source, SourceLanguage};
use std::collections::BTreeSet;

const HOST: &str = include_str!("../../../../../assets/judge/batch.h");

/// A compiler's errors name each copy as `robovac-copy-12`.
pub fn joined(source: &Source, mutants: &[Mutant], kept: &BTreeSet<usize>) -> String {
    let outline = Outline::new(&source.text, source.language);
    let is_c = source.language == SourceLanguage::C;
    let (names, shared) =
        if is_c { (own_names(&outline), Vec::new()) } else { (BTreeSet::new(), plain_types(&outline)) };

    let confinement = Confinement::of(&source.text);
    let mut text = includes(&confinement) + HOST + &confinement.macros();
    text.extend(shared.iter().map(|each| format!("{};\n", each.definition)));
    for copy in kept {
        let code =
            shared.iter().fold(mutants[*copy].text.clone(), |code, each| code.replace(each.text, &each.stand_in));
        let code = lines_of(&code, |directive| !directive.starts_with("include") && !directive.starts_with("pragma"));
        // A copy that writes just beyond its arrays must not reach another's.
        text += &format!("#line 1 \"robovac-copy-{copy}\"\nchar robovac_gap_{copy}[16384];\n");
        text.extend(names.iter().map(|name| format!("#undef {name}\n#define {name} {name}_robovac_{copy}\n")));
        text += &match is_c {
            true => format!("{code}ROBOVAC_ENTER({copy}, main)\n"),
            false => format!("namespace robovac_{copy} {{\n{code}}}\nROBOVAC_ENTER({copy}, robovac_{copy}::main)\n"),
        };
    }
    text
}

/// `<bits/stdc++.h>` takes three times as long as the headers that such programs use.
fn includes(confinement: &Confinement) -> String {
    let header = |header| format!("#if __has_include(<{header}>)\n#include <{header}>\n#endif\n");
    let in_use: String = confinement.headers_in_use().into_iter().map(header).collect();
    let include = |line: &str| if line.contains("stdc++") { in_use.clone() } else { format!("{line}\n") };
    confinement.includes().lines().map(include).collect()
}

/// Each is told by what follows its `#`, which is nothing for a line of code.
fn lines_of(text: &str, is_wanted: impl Fn(&str) -> bool) -> String {
    let lines = text.lines().filter(|line| is_wanted(line.trim_start().strip_prefix('#').map_or("", str::trim_start)));
    lines.flat_map(|line| [line, "\n"]).collect()
}

/// What a C program declares outside its functions: variables, functions, types and the constants of its enums.
fn own_names<'a>(outline: &Outline<'a>) -> BTreeSet<&'a str> {
    let mut names = BTreeSet::new();
    for node in outline.children(None).into_iter().filter(|node| outline.nodes[*node].kind != Kind::Mark) {
        let head = outline.nodes[node].head.clone();
        let mut at = head.start;
        while at < head.end {
            let word = outline.word(at);
            let is_a_value = outline.word_before(at) == "=";
            let is_declared = ["(", "[", "=", ",", ";", "{", "}"].contains(&outline.word(at + 1)) && !is_a_value;
            let is_a_keyword = BUILT_IN.contains(&word) || ["struct", "enum", "union", "sizeof"].contains(&word);
            names.extend((is_name(word) && is_declared && !is_a_keyword).then_some(word));
            let opens_an_enum = word == "{" && outline.mentions(node, &["enum"]);
            at = if opens_an_enum { at + 1 } else { closing_bracket(&outline.tokens, at) + 1 };
        }
    }
    names
}

/// A type that all the copies share. With one for each, a `queue` of it would be compiled for each, at ten times the cost.
struct SharedType<'a> {
    text: &'a str,
    definition: String,
    stand_in: String,
}

/// Those that only hold numbers, and so need nothing else of the program's.
fn plain_types<'a>(outline: &Outline<'a>) -> Vec<SharedType<'a>> {
    let is_plain = |member: usize| {
        let is_a_number = BUILT_IN.contains(&outline.first_word(member)) && !outline.mentions(member, &["[", "(", "="]);
        is_a_number
            || outline.is_a_constructor(member)
            || outline.nodes[member].kind == Kind::Mark
            || outline.first_word(member) == ";"
    };
    let is_a_type = |node: &usize| {
        outline.nodes[*node].kind == Kind::Class && !outline.mentions(*node, &["namespace", "template", ":"])
    };
    let shared = |node: usize| {
        let (head, end) = (outline.nodes[node].head.clone(), outline.nodes[node].end);
        let keyword = outline.find(head.clone(), &["struct", "class"]);
        let name =
            if keyword + 1 < head.end { outline.word(keyword + 1).into() } else { format!("robovac_type_{node}") };
        let definition = format!("{} {name} {}", outline.word(keyword), outline.text_of(head.end..end));
        let stand_in = if outline.word(end) == ";" { String::new() } else { format!("::{name}") };
        SharedType { text: outline.text_of(keyword..end), definition, stand_in }
    };
    let types = outline.children(None).into_iter().filter(is_a_type);
    types
        .filter(|node| {
            outline.mentions(*node, &["struct", "class"]) && outline.children(Some(*node)).into_iter().all(is_plain)
        })
        .map(shared)
        .collect()
}
