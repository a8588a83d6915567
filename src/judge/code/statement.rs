//! Tells what a statement does, from its expressions and its words. The same heuristics serve every traced language.

use super::expression::{ASSIGNMENTS, Expr, ExprKind, Precedence, Suffix};
use super::place::{Place, places};
use super::{Token, closing_bracket, is_name};
use crate::judge::source::SourceLanguage;
use std::ops::{Range, RangeInclusive};

/// A simple statement, or the head of a compound one.
#[derive(Debug)]
pub struct Statement {
    pub lines: RangeInclusive<usize>,
    pub words: Vec<String>,
    pub tree: Expr,
    pub places: Vec<Place>,
    /// Is true for the head of a branch or a loop, which decides what runs next.
    pub is_test: bool,
}

impl Statement {
    /// Makes a statement from its tokens, of which there must be at least one.
    pub fn new(tokens: &[Token], is_test: bool, language: SourceLanguage) -> Self {
        let words: Vec<_> = tokens.iter().map(|token| token.text.to_owned()).collect();
        let lines = tokens[0].line..=tokens[tokens.len() - 1].line;
        let tree = Expr::parse(&words, language == SourceLanguage::Python);
        Self { lines, places: places(&words, &tree), tree, words, is_test }
    }

    /// Returns the expression whose value the statement tests, returns or assigns, or else its first expression.
    /// Returns `None` if that does not always run, as in Python's `else: x = y`.
    pub fn value(&self) -> Option<&Expr> {
        let first = *self.tree.children().first().filter(|first| first.words.start <= 1)?;
        match &first.kind {
            ExprKind::Infix(Precedence::Assignment, sides)
                if sides.len() == 2 && self.words[sides[0].words.end] == "=" =>
            {
                sides.last()
            }
            _ => Some(first),
        }
    }

    /// Returns the condition in the head of an `if`, an `else if` or a `while`, without the brackets that C puts round it.
    pub fn condition(&self) -> Option<&Expr> {
        let first = *self.tree.children().first()?;
        let keyword = self.words[..first.words.start].last()?;
        if !["if", "elif", "while"].contains(&keyword.as_str()) {
            return None;
        }
        match &first.kind {
            ExprKind::Brackets(inner) if first.words.end == self.words.len() => Some(inner),
            _ if self.words[first.words.end..] == [":"] => Some(first),
            _ => None,
        }
    }

    /// Tests whether the statement has `a ? b : c`, or Python's `b if a else c` or a comprehension with an `if`.
    pub fn has_a_conditional(&self) -> bool {
        self.tree.descendants().iter().any(|expr| matches!(expr.kind, ExprKind::Infix(Precedence::Conditional, _)))
    }

    /// Counts the calls that the statement makes.
    pub fn call_count(&self) -> usize {
        let calls_in = |expr: &Expr| match &expr.kind {
            ExprKind::Path(_, suffixes) => suffixes.iter().filter(|suffix| matches!(suffix, Suffix::Call(_))).count(),
            _ => 0,
        };
        self.tree.descendants().into_iter().map(calls_in).sum()
    }

    pub fn line(&self) -> usize {
        *self.lines.start()
    }

    /// Tests whether any word of the statement is one of `names`.
    pub fn mentions(&self, names: &[&str]) -> bool {
        self.words.iter().any(|word| names.contains(&word.as_str()))
    }

    /// Returns the variable that a place begins with. For `this.x` that is `x`, since a method sees fields as
    /// variables.
    pub fn root(&self, place: &Place) -> &str {
        match &self.words[place.words.clone()] {
            [this, sign, field, ..] if this == "this" && sign != "[" => field,
            words => &words[0],
        }
    }

    /// Returns the name just before a place's subscripts, such as `dx` in `self.dx[d]`.
    pub fn name_of(&self, place: &Place) -> &str {
        let words = &self.words[place.words.clone()];
        &words[words.iter().position(|word| word == "[").unwrap_or(words.len()) - 1]
    }

    /// Tests whether `name` is used nowhere in the statement but inside subscripts.
    pub fn is_only_a_subscript(&self, name: &str) -> bool {
        self.places.iter().filter(|place| self.root(place) == name).all(|place| place.is_in_subscript)
    }

    /// Joins a range of the statement's words, spaced as people write them.
    pub fn text_of(&self, range: Range<usize>) -> String {
        let words = &self.words[range];
        let is_operand_end = |word: &str| word.ends_with(|last: char| last.is_alphanumeric() || "_)]".contains(last));
        let piece = |at: usize| match words[at].as_str() {
            word @ ("(" | ")" | "[" | "]" | "." | "->" | "!") => word.into(),
            word @ ("," | "not") => format!("{word} "),
            word => {
                let is_operator = !is_operand_end(word) || word == "in";
                let is_binary = is_operator && at > 0 && is_operand_end(&words[at - 1]);
                if is_binary { format!(" {word} ") } else { word.into() }
            }
        };
        (0..words.len()).map(piece).collect()
    }

    /// Returns the places that the statement writes to.
    pub fn written(&self) -> impl Iterator<Item = &Place> {
        self.places.iter().filter(|place| place.is_written)
    }

    /// Tests whether a place begins or ends with `name`. So `robot.x` is named both `robot` and `x`.
    pub fn is_named(&self, place: &Place, name: &str) -> bool {
        self.root(place) == name || self.words[place.words.end - 1] == name
    }

    pub fn writes(&self, name: &str) -> bool {
        self.written().any(|place| self.is_named(place, name))
    }

    /// Tests whether the statement both reads and writes `name`, as `turns += 1` and `d = (d + 3) % 4` do.
    pub fn updates(&self, name: &str) -> bool {
        let is_compound_operator =
            |at: usize| self.words.get(at).is_some_and(|word| ASSIGNMENTS[1..].contains(&word.as_str()));
        let is_read = |place: &Place| {
            let Range { start, end } = place.words;
            !place.is_written || is_compound_operator(start.saturating_sub(1)) || is_compound_operator(end)
        };
        self.writes(name) && self.places.iter().any(|place| self.is_named(place, name) && is_read(place))
    }

    /// Tests whether the statement assigns `name` a literal list of four or more numbers, such as a direction table.
    pub fn defines_table(&self, name: &str) -> bool {
        if self.is_test || self.mentions(&["for"]) {
            return false;
        }
        self.written().filter(|place| self.is_named(place, name)).any(|place| {
            let rest = &self.words[place.words.end..];
            let Some(sign) = rest.iter().position(|word| word == "=") else { return false };
            let mut value = &rest[sign + 1..];
            // Another declarator may follow the braces.
            if value.first().is_some_and(|word| word == "{") {
                value = &value[..closing_bracket(value, 0)];
            }
            value.iter().filter(|word| word.starts_with(|first: char| first.is_ascii_digit())).count() >= 4
        })
    }

    /// Returns the names of the lists that the statement indexes, with `[` or with `.at`.
    pub fn subscripted(&self) -> impl Iterator<Item = &str> {
        let word = |at: usize| self.words.get(at).map_or("", String::as_str);
        let is_indexed = move |at: &usize| {
            is_name(word(*at)) && (word(at + 1) == "[" || (word(at + 1) == "." && word(at + 2) == "at"))
        };
        (0..self.words.len()).filter(is_indexed).map(word)
    }

    /// Tests whether the statement assigns or resizes the whole of `name`, as `board = new int[n][m]` does.
    pub(super) fn makes(&self, name: &str) -> bool {
        let is_whole = |place: &Place| self.words[place.words.end - 1] == name;
        self.written().any(is_whole) || (self.mentions(&[name]) && self.mentions(&["assign", "resize"]))
    }

    /// Tests whether a comprehension or a lambda in the statement has its own variable called `name`.
    pub fn has_own_variable(&self, name: &str) -> bool {
        let lists = self.words[1..].split(|word| word == "for" || word == "lambda").skip(1);
        lists.flat_map(|rest| rest.iter().take_while(|word| *word != "in" && *word != ":")).any(|word| word == name)
    }

    /// Tests whether the statement has several lines or a comprehension, so that one run of it may be recorded as
    /// several steps.
    pub fn runs_in_parts(&self) -> bool {
        self.lines.start() != self.lines.end() || self.words[1..].iter().any(|word| word == "for")
    }

    /// Tests whether the statement is a loop's head with a constant condition, such as `while True` or `for (;;)`.
    pub fn is_endless_loop(&self) -> bool {
        let is_constant = |word: &String| !is_name(word) || ["while", "for", "true", "True"].contains(&word.as_str());
        self.is_test && self.words.iter().all(is_constant)
    }

    /// Tests whether the statement affects what runs next, as a test or as a jump.
    pub fn decides(&self) -> bool {
        self.is_test || self.jumps()
    }

    /// Tests whether the statement is a function call and nothing else.
    pub fn calls(&self) -> bool {
        matches!(self.tree.children()[..], [only] if only.words.start == 0 && only.is_a_call())
    }

    /// Tests whether the statement may sleep, or wait for a key or a thread.
    pub fn waits(&self) -> bool {
        self.mentions(&["sleep", "Sleep", "usleep", "sleep_for", "pause", "system", "wait", "join"])
    }

    pub fn jumps(&self) -> bool {
        self.mentions(&["break", "continue", "return", "goto", "exit", "quit"])
    }

    /// Tests whether the statement calls a function that ends the whole program.
    pub fn exits(&self) -> bool {
        self.words.array_windows().any(|[name, open]| (name == "exit" || name == "quit") && open == "(")
    }

    /// Tests whether the statement prints, other than to standard error.
    pub fn prints(&self) -> bool {
        self.mentions(&["print", "println", "printf", "puts", "putchar", "cout", "write", "pprint"])
            && !self.mentions(&["stderr", "err"])
    }

    /// Returns the words of each prompt that is passed to Python's `input`. A prompt is printed to standard output.
    pub fn prompts(&self) -> impl Iterator<Item = Range<usize>> {
        let is_nonempty_string = |word: &String| word.starts_with(['"', '\'']) && word.len() > 2;
        let prompt = move |expr: &Expr| {
            let ExprKind::Path(name, suffixes) = &expr.kind else { return None };
            let Some(Suffix::Call(argument)) = suffixes.first() else { return None };
            let has_text = self.words[argument.words.clone()].iter().any(is_nonempty_string);
            (self.words[name.words.start] == "input" && has_text).then(|| argument.words.clone())
        };
        self.tree.descendants().into_iter().filter_map(prompt)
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

    /// Tests whether part of the statement may be skipped, so that a subscript in it may never be evaluated.
    pub fn short_circuits(&self) -> bool {
        let is_logical = |expr: &&Expr| matches!(expr.kind, ExprKind::Infix(Precedence::And | Precedence::Or, _));
        self.tree.descendants().iter().any(is_logical) || self.has_a_conditional() || self.words[0] == "else"
    }
}
