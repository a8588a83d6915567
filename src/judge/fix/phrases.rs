//! Edits of a few words together: a turn, a test, or the way that a grid is made.

use super::edit::Edit;
use super::edit::Slip::{self, Common, Known, Rare};
use super::missing;
use super::survey::Survey;
use crate::judge::code::Splice;
use crate::judge::code::outline::Kind;
use crate::judge::source::SourceLanguage;
use regex_lite::Regex;
use std::collections::HashSet;
use std::ops::Range;
use std::sync::LazyLock;

/// What a statement has, and what it may be meant to have. `@` stands for a variable, and `§` for a cell of a grid.
#[rustfmt::skip]
const REWRITES: [(&str, &[&str], Slip); 28] = [
    (r"\((@) *[-+] *\d[^()]*\) *% *4", &["($1 + 3) % 4", "($1 + 2) % 4"], Common),
    (r"\((@) *[-+] *\d[^()]*\) *% *4", &["$1"], Known),
    (r"(?:Math\.)?abs\(\(?(@) *[-+] *\d\)?\)(?: *% *4)?", &["($1 + 3) % 4", "($1 + 2) % 4"], Common),
    (r"\((@) *- *(\w+)\) *% *4", &["($1 - $2 + 4) % 4"], Common),
    (r"\((@) *[-+][^()]*?([a-z_]\w*)[^()]*\) *% *4", &["($1 + 3 - $2) % 4", "($1 + 4 - $2) % 4"], Known),
    (r"(@ *[-+] *\w+) *% *4", &["($1) % 4"], Common),
    (r"^(@) *(?:-= *1|--|\+= *3)", &["$1 = ($1 + 3) % 4"], Known),
    (r"([=\[] *)(@) *(?:- *1|\+ *3)( *(?:[;\]]|$))", &["$1($2 + 3) % 4$3"], Known),
    (r"([=\[] *)(@) *[-+] *2( *(?:[;\]]|$))", &["$1($2 + 2) % 4$3"], Known),
    (r"range\(4\)", &["range(1, 5)", "range(3, -1, -1)"], Known),
    (r"range\(1, *[45]\)", &["range(4)"], Known),
    (r"= *0; *(\w+) *< *4", &["= 1; $1 <= 4"], Known),
    (r"= *1; *(\w+) *<= *(\w+)", &["= 0; $1 < $2"], Common),
    (r"(?:== *[02]|> *1)\b", &["!= 1"], Common),
    (r"(?:!= *[02]|> *0|>= *1)\b", &["== 1"], Common),
    (r"== *1\b", &["!= 0"], Known),
    (r"!= *(?:1|[A-Z_]{2,})\b", &["== 0"], Common),
    (r"(?:!|\bnot +)(§)", &["$1 != 1"], Known),
    (r"(\(|if |or |and |\| |& )(§)( *(?:[):|&]|or|and))", &["$1$2 == 1$3"], Known),
    (r"(?:!|\bnot +)([\w(])", &["$1"], Common),
    (r"\[(\[[^\[\]]*\](?: *\* *(?:\w*\([^()]*\)|[\w.]+))?)\] *\* *(\w*\([^()]*\)|[\w.]+)", &["[$1 for _ in range($2)]"], Common),
    (r"([=(\[] *)(?:list\(([\w.()]+\.split\(\))\)|([\w.]+\(\)[\w.()]*?\.split\(\)))", &["${1}list(map(int, $2$3))"], Known),
    (r"\bbool\b", &["int"], Known),
    (r"^([a-z]\w*\(.*\);?)$", &["return $1"], Rare),
    (r"^(?:el|else )if\b", &["if"], Known),
    (r"^while\b", &["if"], Rare),
    (r" *[-+] *1\b", &[""], Common),
    (r"(\w+) *[-+] *1( *(?:,|\]\[) *\w+) *[-+] *1\b", &["$1$2"], Common),
];
const VARIABLE: &str = r"[A-Za-z_]\w*(?:(?:\.|->)\w+|\[\w+\])*";
const CELL: &str = r"[\w.]+(?:\[(?:[^\[\]]|\[(?:[^\[\]]|\[\w+\])*\])*\]){2}";

static PATTERNS: LazyLock<Vec<Regex>> = LazyLock::new(|| {
    let pattern = |text: &str| Regex::new(&text.replace('@', VARIABLE).replace('§', CELL));
    REWRITES.iter().map(|(text, ..)| pattern(text).expect("the pattern is valid")).collect()
});

pub fn edits(survey: &Survey, node: usize) -> Vec<Edit> {
    let mut phrases = Phrases { survey, edits: Vec::new() };
    phrases.rewrite(node);
    phrases.change_field(node);
    phrases.change_test(node);
    phrases.change_declaration(node);
    phrases.edits
}

struct Phrases<'a> {
    survey: &'a Survey<'a>,
    edits: Vec<Edit>,
}

impl Phrases<'_> {
    fn add(&mut self, splices: Vec<Splice>, slip: Slip) {
        let outline = self.survey.outline;
        let mut strings = outline.tokens.iter().filter(|token| token.text.starts_with(['"', '\'']));
        if strings.any(|it| splices.iter().any(|each| each.bytes.start < it.end() && it.offset < each.bytes.end)) {
            return;
        }
        self.edits.extend(Edit::of(outline.text, splices, slip));
    }

    fn rewrite(&mut self, node: usize) {
        let bytes = self.survey.outline.bytes(self.survey.outline.nodes[node].head.clone());
        let text = &self.survey.outline.text[bytes.clone()];
        for (pattern, (_, forms, slip)) in PATTERNS.iter().zip(REWRITES) {
            for form in forms {
                let splice = |found: regex_lite::Captures| {
                    let mut new = String::new();
                    found.expand(form, &mut new);
                    found.get(0).map(|old| Splice::new(bytes.start + old.start()..bytes.start + old.end(), new))
                };
                let splices: Vec<_> = pattern.captures_iter(text).filter_map(splice).collect();
                splices.iter().for_each(|splice| self.add(vec![splice.clone()], slip));
                self.add(splices, slip);
            }
        }
    }

    /// A field stands for a variable that is worked out from it, as `now.dir` for `nd`, or the other way about.
    fn change_field(&mut self, node: usize) {
        let (survey, outline) = (self.survey, self.survey.outline);
        let numbers_read = |node: usize| {
            let (statement, first) = (&survey.statements[node], outline.nodes[node].head.start);
            let read =
                statement.places.iter().filter(move |place| !place.is_written && statement.subscripts_of(place) == 0);
            read.map(move |place| first + place.words.start..first + place.words.end)
        };
        let is_near =
            |other: &usize| outline.enclosing(*other, Kind::Function) == outline.enclosing(node, Kind::Function);
        let is_in_view =
            |tokens: &Range<usize>| survey.in_view(node).any(|each| each.name == outline.word(tokens.start));
        let mut others: Vec<_> = survey.nodes().filter(is_near).flat_map(numbers_read).collect();
        let mut seen = HashSet::new();
        others.retain(|other| seen.insert(outline.text_of(other.clone())));
        for own in numbers_read(node) {
            for other in others.iter().filter(|other| (own.len() == 1) != (other.len() == 1)) {
                if survey.are_kin(outline.word(own.end - 1), outline.word(other.end - 1)) && is_in_view(other) {
                    self.add(vec![Splice::new(outline.bytes(own.clone()), outline.text_of(other.clone()))], Common);
                }
            }
        }
    }

    /// A part is dropped or added, the whole is negated, or it joins the test before it.
    fn change_test(&mut self, node: usize) {
        let (survey, outline) = (self.survey, self.survey.outline);
        let head = outline.nodes[node].head.clone();
        let keyword = outline.find(head.clone(), &["if", "elif", "while"]);
        let test = keyword + if outline.is_python() { 1 } else { 2 }..head.end - 1;
        if !survey.statements[node].is_test || test.is_empty() || outline.word(head.end - 1) == ";" {
            return;
        }
        let (and, or, not) = if outline.is_python() { ("and", "or", "not ") } else { ("&&", "||", "!") };
        let bytes = outline.bytes(test.clone());
        let parts = outline.parts(test.clone(), &[and, or]);
        for (index, part) in parts.iter().enumerate().filter(|_| parts.len() > 1) {
            let gone = match index {
                0 => bytes.start..outline.tokens[part.end + 1].offset,
                _ => outline.tokens[part.start - 2].end()..outline.tokens[part.end - 1].end(),
            };
            self.add(vec![Splice::new(gone, "")], Rare);
        }
        for part in &parts {
            let is_a_comparison = outline.find(part.clone(), &["==", "!=", "<", ">", "<=", ">="]) < part.end;
            if !is_a_comparison && outline.word(part.start) != not.trim() && !survey.statements[node].is_endless_loop()
            {
                self.add(vec![Splice::at(outline.tokens[part.start].offset, not)], Known);
            }
        }
        self.ask_a_grid(node, bytes);
        let follows_a_test =
            outline.previous_sibling(node).is_some_and(|before| outline.mentions(before, &["if", "elif"]));
        let otherwise = if outline.is_python() { "else:" } else { "else" };
        if outline.nodes[node].kind == Kind::If && follows_a_test {
            let start = outline.tokens[head.start].offset;
            self.add(vec![Splice::at(start, if outline.is_python() { "el" } else { "else " })], Common);
        }
        let is_last = outline.next_sibling(node).is_none_or(|next| outline.nodes[next].kind != Kind::Else);
        if follows_a_test && is_last && outline.nodes[node].kind != Kind::Loop {
            self.add(vec![Splice::new(outline.bytes(head), otherwise)], Rare);
        }
    }

    /// A test that is about a cell asks one more grid, or asks a grid in place of a function.
    fn ask_a_grid(&mut self, node: usize, test: Range<usize>) {
        let (survey, outline) = (self.survey, self.survey.outline);
        let (and, or) = if outline.is_python() { ("and", "or") } else { ("&&", "||") };
        let own = survey.cells.iter().find(|cell| cell.node == node).map(|cell| cell.subscripts.map(String::from));
        let is_named = |position: &&[String; 2]| position.iter().all(|name| outline.mentions(node, &[name]));
        let Some(position) = own.clone().or_else(|| survey.positions.iter().find(is_named).cloned()) else { return };
        for grid in survey.grids.iter().copied().filter(|grid| !outline.mentions(node, &[grid])) {
            let [dirty, set, floor] =
                ["== 0", "== 1", "!= 1"].map(|test| missing::test_of(survey, grid, &position, test));
            self.add(vec![Splice::at(test.end, format!(" {and} {dirty}"))], Common);
            self.add(vec![Splice::at(test.end, format!(" {and} {floor}"))], Known);
            self.add(vec![Splice::at(test.end, format!(" {or} {set}"))], Known);
            for new in [floor, set] {
                self.add(vec![Splice::new(test.clone(), new)], if own.is_some() { Known } else { Rare });
            }
        }
    }

    /// A variable gets a first value, stops hiding another, or is passed by reference.
    fn change_declaration(&mut self, node: usize) {
        let (survey, outline) = (self.survey, self.survey.outline);
        let is_local = outline.enclosing(node, Kind::Function).is_some();
        let own = survey.declared_by(node);
        for declared in own.map(|variable| &variable.declared) {
            let last = outline.tokens[declared.last_token];
            let first = outline.nodes[node].head.start;
            if outline.nodes[node].kind == Kind::Function {
                let is_copied = declared.dimensions == 0
                    && is_cpp_value(outline.language, outline.word_before(declared.last_token));
                self.add(Vec::from_iter(is_copied.then(|| Splice::at(last.offset, "&"))), Rare);
            } else if is_local && !declared.has_value && outline.language != SourceLanguage::Java {
                let is_plain = ["int", "bool"].contains(&declared.type_name.as_str());
                let nothing = if declared.dimensions == 0 { " = 0" } else { " = {0}" };
                self.add(Vec::from_iter(is_plain.then(|| Splice::at(last.end(), nothing))), Known);
            } else if is_local && survey.in_view(node).filter(|each| each.name == declared.name).count() > 1 {
                let is_first = outline.nodes[node].kind == Kind::Simple && declared.last_token == first + 1;
                self.add(
                    Vec::from_iter(is_first.then(|| Splice::new(outline.tokens[first].offset..last.offset, ""))),
                    Common,
                );
            }
        }
    }
}

fn is_cpp_value(language: SourceLanguage, word_before: &str) -> bool {
    language == SourceLanguage::Cpp && !["&", "*"].contains(&word_before)
}
