//! What a statement does, told from its words. One reading serves every traced language.

use super::place::{ASSIGNMENTS, Place, places};
use super::{Token, closing_bracket, is_name, outside_brackets};
use std::ops::{Range, RangeInclusive};

/// A simple statement, or the head of a compound one.
#[derive(Debug)]
pub struct Statement {
    pub lines: RangeInclusive<usize>,
    pub words: Vec<String>,
    pub places: Vec<Place>,
    /// It decides what runs next.
    pub is_test: bool,
}

impl Statement {
    /// There is at least one token.
    pub fn new(tokens: &[Token], is_test: bool) -> Self {
        let words: Vec<_> = tokens.iter().map(|token| token.text.to_owned()).collect();
        let lines = tokens[0].line..=tokens[tokens.len() - 1].line;
        Self { lines, places: places(&words), words, is_test }
    }

    pub fn line(&self) -> usize {
        *self.lines.start()
    }

    pub fn mentions(&self, names: &[&str]) -> bool {
        self.words.iter().any(|word| names.contains(&word.as_str()))
    }

    /// The variable that a place begins with. A method sees its object's fields as variables.
    pub fn root(&self, place: &Place) -> &str {
        match &self.words[place.words.clone()] {
            [this, sign, field, ..] if this == "this" && sign != "[" => field,
            words => &words[0],
        }
    }

    /// The name before a place's subscripts, such as a class's own table in `self.dx[d]`.
    pub fn name_of(&self, place: &Place) -> &str {
        let words = &self.words[place.words.clone()];
        &words[words.iter().position(|word| word == "[").unwrap_or(words.len()) - 1]
    }

    pub fn subscripts_of(&self, place: &Place) -> usize {
        let words = &self.words[place.words.clone()];
        outside_brackets(words, 0..words.len()).filter(|at| words[*at] == "[").count()
    }

    pub fn is_only_a_subscript(&self, name: &str) -> bool {
        self.places.iter().filter(|place| self.root(place) == name).all(|place| place.is_in_subscript)
    }

    /// Some of its words, spaced as people write them.
    pub fn text_of(&self, range: Range<usize>) -> String {
        let words = &self.words[range];
        let is_operand_end = |word: &str| word.ends_with(|last: char| last.is_alphanumeric() || "_)]".contains(last));
        let piece = |at: usize| match words[at].as_str() {
            word @ ("(" | ")" | "[" | "]" | "." | "->" | "!") => word.into(),
            word @ ("," | "not") => format!("{word} "),
            word if (!is_operand_end(word) || word == "in") && at > 0 && is_operand_end(&words[at - 1]) => {
                format!(" {word} ")
            }
            word => word.into(),
        };
        (0..words.len()).map(piece).collect()
    }

    pub fn written(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| place.is_written)
    }

    /// Whether a place begins or ends with a name, as `robot.x` does with both of its own.
    pub fn is_named(&self, place: &Place, name: &str) -> bool {
        self.root(place) == name || self.words[place.words.end - 1] == name
    }

    pub fn writes(&self, name: &str) -> bool {
        self.written().any(|place| self.is_named(place, name))
    }

    /// Whether the value that it gives `name` comes of the old one, as in `turns += 1`.
    pub fn updates(&self, name: &str) -> bool {
        let is_compound = |place: &Place| {
            let signs = [place.words.start.saturating_sub(1), place.words.end].map(|at| self.words.get(at));
            signs.into_iter().flatten().any(|sign| ASSIGNMENTS[1..].contains(&sign.as_str()))
        };
        let mut own = self.places.iter().filter(|place| self.is_named(place, name));
        self.writes(name) && own.any(|place| !place.is_written || is_compound(place))
    }

    /// Whether it gives `name` a literal list of numbers, such as the four steps along a row.
    pub fn defines_table(&self, name: &str) -> bool {
        self.written().filter(|place| self.is_named(place, name)).any(|place| {
            let rest = &self.words[place.words.end..];
            let Some(sign) = rest.iter().position(|word| word == "=") else { return false };
            let value = &rest[sign + 1..];
            let extent =
                if value.first().is_some_and(|word| word == "{") { closing_bracket(value, 0) } else { value.len() };
            let numbers = value[..extent].iter().filter(|word| word.starts_with(|first: char| first.is_ascii_digit()));
            numbers.count() >= 4 && !self.mentions(&["for"]) && !self.is_test
        })
    }

    /// The lists that it takes items of.
    pub fn subscripted(&self) -> impl Iterator<Item = &str> {
        let is_subscript = |after: &[String]| {
            after.first().is_some_and(|word| word == "[") || after.starts_with(&[".".into(), "at".into()])
        };
        let words = self.words.iter().enumerate();
        words
            .filter(move |(at, word)| is_name(word) && is_subscript(&self.words[at + 1..]))
            .map(|(_, word)| word.as_str())
    }

    /// Whether it gives a list its size, as `board = new int[n][m]` does.
    pub(super) fn makes(&self, name: &str) -> bool {
        let is_whole = |place: &Place| self.words[place.words.end - 1] == name;
        self.written().any(is_whole) || (self.mentions(&[name]) && self.mentions(&["assign", "resize"]))
    }

    /// Whether a comprehension or a lambda in it has a variable of that name.
    pub fn has_own_variable(&self, name: &str) -> bool {
        let lists = self.words[1..].split(|word| word == "for" || word == "lambda").skip(1);
        lists.flat_map(|rest| rest.iter().take_while(|word| *word != "in" && *word != ":")).any(|word| word == name)
    }

    /// It has several lines, or a comprehension.
    pub fn runs_in_parts(&self) -> bool {
        self.lines.start() != self.lines.end() || self.words[1..].iter().any(|word| word == "for")
    }

    /// `while True`, or `for (;;)`.
    pub fn is_endless_loop(&self) -> bool {
        let is_constant = |word: &String| !is_name(word) || ["while", "for", "true", "True"].contains(&word.as_str());
        self.is_test && self.words.iter().all(is_constant)
    }

    pub fn decides(&self) -> bool {
        self.is_test || self.jumps()
    }

    /// It is a call and nothing else.
    pub fn calls(&self) -> bool {
        let words = self.words.strip_suffix(&[";".into()]).unwrap_or(&self.words);
        let open = words.iter().position(|word| !is_name(word) && word != "." && word != "->");
        let is_declaration = words.get(1).is_some_and(|second| is_name(second));
        open.is_some_and(|open| words[open] == "(" && closing_bracket(words, open) + 1 == words.len())
            && !is_declaration
    }

    pub fn waits(&self) -> bool {
        self.mentions(&["sleep", "Sleep", "usleep", "sleep_for", "pause", "system", "wait", "join"])
    }

    pub fn jumps(&self) -> bool {
        self.mentions(&["break", "continue", "return", "goto", "exit", "quit"])
    }

    pub fn prints(&self) -> bool {
        self.mentions(&["print", "println", "printf", "puts", "putchar", "cout", "write", "pprint"])
            && !self.mentions(&["stderr", "err"])
    }

    /// Finds the argument of each call of Python's `input` that has one. That is printed too.
    pub fn prompts(&self) -> impl Iterator<Item = Range<usize>> {
        let calls = (1..self.words.len()).filter(|open| self.words[open - 1] == "input" && self.words[*open] == "(");
        let arguments = calls.map(|open| open + 1..closing_bracket(&self.words, open));
        let is_text = |word: &String| word.starts_with(['"', '\'']) && word.len() > 2;
        arguments.filter(move |words| self.words.get(words.clone()).is_some_and(|words| words.iter().any(is_text)))
    }

    pub fn reads_input(&self) -> bool {
        self.mentions(&["input", "stdin", "readline", "split", "scanf", "cin", "nextInt", "nextToken", "readLine"])
    }

    pub fn adds_to_a_queue(&self) -> bool {
        self.mentions(&["append", "appendleft", "push", "push_back", "emplace", "add", "addLast", "offer", "enqueue"])
    }

    pub fn takes_from_a_queue(&self) -> bool {
        self.mentions(&["pop", "popleft", "front", "top", "poll", "pollFirst", "peek", "remove", "dequeue"])
    }

    /// Whether some part of it may be skipped, and so may hold a subscript that is never used.
    pub fn short_circuits(&self) -> bool {
        self.mentions(&["&&", "||", "?", "and", "or", "else"]) || self.words[1..].iter().any(|word| word == "if")
    }
}
