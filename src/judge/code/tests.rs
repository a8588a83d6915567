//! Tests of the readers of source text.

use super::confinement::Confinement;
use super::expression::{Expr, ExprKind};
use super::outline::{NodeKind, Outline};
use super::portability::as_on_linux;
use super::scopes::Scopes;
use super::{Statement, files, java, nesting, python, tokens};
use crate::judge::source::SourceLanguage::{self, C, Cpp, Java, JavaScript, Python};
use crate::system::Os;

/// Returns the text of each place that a statement writes to.
fn written(language: SourceLanguage, text: &str) -> Vec<String> {
    let statement = Statement::new(&tokens(text, language), false, language);
    statement.written().map(|place| statement.words[place.words.clone()].concat()).collect()
}

#[test]
fn java_names_come_from_code_and_not_from_comments_or_strings() {
    let source = r#"
        package boj.gold; // public class Wrong
        /* class Old { void main() } */
        class Cell { char c = '{'; String s = "\" class Text {"; }
        public final class Boj_14503 { static class Inner {} public static void main(String[] a) {} }"#;
    let names = java::names(source);
    assert_eq!((names.file.as_str(), names.main_class.as_str()), ("Boj_14503.java", "boj.gold.Boj_14503"));
    assert_eq!(java::names("class Robot { public static void main(String[] a) {} }").main_class, "Robot");
}

#[test]
fn only_a_named_file_counts_as_opened_and_writing_is_not_reading() {
    let cases = [
        (Cpp, r#"freopen("in.txt", "r", stdin);"#, Some(1), None),
        (Cpp, "\nofstream fout(\"x\");\nifstream fin(\"x\");", Some(3), Some(2)),
        (Cpp, r#"if (!freopen("output.txt", "w", stdout)) return 1;"#, None, Some(1)),
        (Python, "sys.stdin = open('a')", Some(1), None),
        (Java, r#"System.setOut(new PrintStream(new File("o")));"#, None, Some(1)),
        (Java, r#"new PrintWriter(System.out).println("57");"#, None, None),
        (Cpp, r#"// freopen("in.txt");"#, None, None),
        (Python, "open(0).read().split('\\n')", None, None),
        (JavaScript, "fs.readFileSync('/dev/stdin')", None, None),
        (JavaScript, "fs.readFileSync(0, 'utf8')", None, None),
        (JavaScript, "fs.readFileSync(process.platform === 'linux' ? '/dev/stdin' : 'in.txt')", None, None),
        (Cpp, "#ifdef LOCAL\nfreopen(\"in.txt\", \"r\", stdin);\n#endif", None, None),
    ];
    for (language, source, reads_on_line, writes_on_line) in cases {
        assert_eq!(files::opened(source, language), files::OpenedFiles { reads_on_line, writes_on_line }, "{source}");
    }
}

#[test]
fn a_file_is_opened_only_in_a_branch_that_is_sure_to_be_compiled() {
    let cases = [
        ("#ifndef LOCAL", true),
        ("#ifdef ONLINE_JUDGE", true),
        ("#ifdef LOCAL\n#else", true),
        ("#ifdef BOJ\n#else", false),
        ("#if !defined(ONLINE_JUDGE)", false),
        ("#if 0", false),
        ("#ifdef _DEBUG", false),
        ("#ifdef _WIN32", false),
        ("#define LOCAL 0\n#if LOCAL", false),
        ("#if 0\n#elif A > B", false),
    ];
    for (branch, is_said_to_write) in cases {
        let source = format!("{branch}\nfreopen(\"out.txt\", \"w\", stdout);\n#endif");
        assert_eq!(files::opened(&source, Cpp).writes_on_line.is_some(), is_said_to_write, "{branch}");
    }
}

#[test]
fn confinement_hides_every_name_but_the_plain_ones_the_members_and_those_that_choose_a_branch() {
    let text = "#include <sys/stat.h>\n#pragma once\n#define WIPE(x) \\\n unlink(x)\n#ifdef LOCAL\n#include \"mine.h\"\n#endif\n\
                int main() { list.remove(3); rename(a, \"chmod\"); list.rename(); printf(\"\"); } // mkdir\n";
    let confinement = Confinement::of(text);
    let macros = confinement.macros();
    let hidden: Vec<_> = macros.lines().filter_map(|line| line.strip_prefix("#undef ")).collect();
    assert_eq!(hidden, ["WIPE", "a", "rename", "unlink", "x"]);
    assert_eq!(confinement.includes(), "#include <sys/stat.h>\n#ifdef LOCAL\n#include \"mine.h\"\n#endif\n");

    let program = confinement.program();
    let body = program.split_once("#line 1\n").unwrap().1;
    assert!(!body.contains("#include") && body.lines().last() == text.lines().last());
    assert_eq!(body.lines().count(), text.lines().count());
}

#[test]
fn a_call_is_a_librarys_unless_the_program_defines_what_it_calls() {
    let cases = [
        ("int main() { if (0) truncate(f, 0); }", Some("truncate")),
        ("int chmod(char *, int);\nint main() { chmod(0, 0); }", Some("chmod")),
        ("int main() { link(1); }\nint link(int to) { return to; }", None),
        ("int unused(int);\n#define GO(x) x\nint main() { int (*f)() = 0; GO(f()); system(0); }", None),
        ("int main() {\n#ifdef LOCAL\nfreopen(0, 0, stdin);\n#endif\n}", None),
    ];
    for (text, call) in cases {
        assert_eq!(Confinement::of(text).call_of_a_library(), call, "{text}");
    }
}

#[test]
fn every_way_of_nesting_is_counted_and_mere_length_is_not() {
    let is_too_deep = |text: &str, language| nesting::is_too_deep(&tokens(text, language), language);
    for piece in ["{", "(", "a[", "if (a) ", "if (a) b; else ", "if (a) {} else ", "label: ", "!", "a + ", "a ? b : "] {
        assert!(is_too_deep(&piece.repeat(201), Cpp) && !is_too_deep(&piece.repeat(60), Cpp), "{piece}");
    }
    for piece in ["if (a) { b = -c; }", "for (;;) a += b * c;", "-1, ", "case 1: break;"] {
        assert!(!is_too_deep(&piece.repeat(5000), Cpp), "{piece}");
    }
    assert!(is_too_deep(&"not ".repeat(201), Python) && !is_too_deep(&"if a: b = c + 1\n".repeat(5000), Python));
    assert!(Outline::new(&"{".repeat(100_000), Cpp).nodes.is_empty());
}

#[test]
fn a_java_enum_ends_at_its_brace() {
    let outline = Outline::new("class A { enum Way { N, E; } void f() { while (true) {} } }", Java);
    let kinds: Vec<_> = outline.nodes.iter().map(|node| node.kind).collect();
    assert_eq!(kinds, [NodeKind::Class, NodeKind::Simple, NodeKind::Function, NodeKind::Loop]);
}

#[test]
fn a_statement_writes_what_it_assigns_unpacks_or_reads_in() {
    assert_eq!(written(Python, "grid[y][x], total = 2, total + 1"), ["grid[y][x]", "total"]);
    assert_eq!(written(Python, "for i, row in enumerate(grid):"), ["i", "row"]);
    assert_eq!(written(Python, "print(a, b, end='')"), ["end"]);
    assert_eq!(written(Cpp, "int k, d = board[r][c]++, *p = &q"), ["d", "board[r][c]", "p"]);
    assert_eq!(written(Cpp, "auto [y, x] = q.front()"), ["y", "x"]);
    assert_eq!(written(Cpp, "cin >> n >> bot->row"), ["n", "bot->row"]);
    assert_eq!(written(Java, "if (a <= b && map[r][c] == 0)"), [""; 0]);
}

#[test]
fn python_statements_run_on_in_brackets_and_loops_end_with_their_indentation() {
    let script = python::script(
        "'''while\n'''\ndx = [0, 1,  # (\n  0, -1]\nwhile 1:\n\tfor k in dx: a = 1 + \\\n2\n\n\tbreak\nprint(a)\n",
    );
    let lines: Vec<_> = script.statements.iter().map(|statement| statement.lines.clone()).collect();
    assert_eq!(lines, [1..=1, 3..=4, 5..=5, 6..=7, 9..=9, 10..=10]);
    assert_eq!(script.loops, [5..=9, 6..=7]);
    assert!(script.statements[1].defines_table("dx") && !script.statements[3].defines_table("dx"));
}

#[test]
fn colouring_keeps_every_letter_and_tells_comments_from_text() {
    use super::colouring::{Highlight::*, coloured};
    let lines = coloured("if (a == 10) /* 청소\n끝 */ s = \"// no\";\n\n", Java);
    let expected: [&[_]; 3] = [
        &[("if", Keyword), (" (a == ", Plain), ("10", Number), (")", Plain), (" /* 청소", Comment)],
        &[("끝 */ ", Comment), ("s = ", Plain), ("\"// no\"", Text), (";", Plain)],
        &[],
    ];
    let lines: Vec<Vec<_>> =
        lines.iter().map(|line| line.iter().map(|(text, kind)| (&**text, *kind)).collect()).collect();
    assert_eq!(lines, expected);
}

#[test]
fn comments_are_taken_out_and_each_line_keeps_its_number_and_indent() {
    let python = "'''kim\nlee'''\nif a:  # kim\n    # lee\n    b = '#'\n# end\n";
    assert_eq!(super::without_comments(python, Python), "'''\n'''\nif a:\n\n    b = '#'\n\n");
    let java = "/* kim\n */\nint/* lee */a; // park\n\tb = \"//\";";
    assert_eq!(super::without_comments(java, Java), "\n\nint a;\n\tb = \"//\";");
}

/// Returns a statement with round brackets about each operation in its tree.
fn grouped(language: SourceLanguage, text: &str) -> String {
    let words: Vec<String> = tokens(text, language).iter().map(|token| token.text.to_string()).collect();
    let mut marked = words.clone();
    for expr in Expr::parse(&words, language == Python).descendants() {
        if matches!(expr.kind, ExprKind::Infix(..) | ExprKind::Prefix(_)) {
            marked[expr.words.start].insert(0, '(');
            marked[expr.words.end - 1].push(')');
        }
    }
    marked.concat()
}

#[test]
fn operators_bind_as_the_languages_say() {
    let cases = [
        (Cpp, "d = a + b * 3 % 4", "(d=(a+(b*3%4)))"),
        (Cpp, "x || y && !z == 0", "(x||(y&&((!z)==0)))"),
        (Python, "x or y and not z == 0", "(xor(yand(not(z==0))))"),
        (Java, "d = d == 0 ? 3 : d - 1", "(d=((d==0)?3:(d-1)))"),
        (Cpp, "r = 1, c = 2", "((r=1),(c=2))"),
        (Python, "r, c = a, b", "((r,c)=(a,b))"),
        (Python, "0 <= a[r - 1][c] < n", "(0<=a[(r-1)][c]<n)"),
    ];
    for (language, text, expected) in cases {
        assert_eq!(grouped(language, text), expected);
    }
}

#[test]
fn a_name_in_the_subscript_of_a_written_cell_is_only_read() {
    assert_eq!(written(Cpp, "room[r + dr[d]][c] = 2"), ["room[r+dr[d]][c]"]);
    assert_eq!(written(Python, "room[r + dr[d]][c], r = 2, nr"), ["room[r+dr[d]][c]", "r"]);
    assert_eq!(written(Java, "seen[i++] = true"), ["seen[i++]", "i"]);
}

#[test]
fn a_variable_is_visible_from_its_declaration_to_the_end_of_its_block() {
    let text = "int n;\nvoid f(int a) { int hidden; }\n\
                int main() {\nint r;\nfor (int i = 0; i < 4; i++) {\nint nr;\nHERE;\nint later;\n}\nAFTER;\n}";
    let outline = Outline::new(text, Cpp);
    let scopes = Scopes::new(&outline);
    let visible_at = |word: &str| -> Vec<&str> {
        let node = (0..outline.nodes.len()).find(|node| outline.first_word(*node) == word).unwrap();
        scopes.visible_at(node).map(|variable| variable.declared.name.as_str()).collect()
    };
    assert_eq!(visible_at("HERE"), ["nr", "i", "r", "n"]);
    assert_eq!(visible_at("AFTER"), ["r", "n"]);
}

#[test]
fn a_program_is_rewritten_only_where_its_system_differs_from_linux() {
    let cases = [
        (
            C,
            "#include <windows.h>\nmy_scanf_s(); scanf_s(\"%d\", &n);",
            "#include <windows.h_robovac>\nmy_scanf_s(); scanf_s_robovac(\"%d\", &n);",
        ),
        (C, "#include \"conio.h\"", "#include \"conio.h_robovac\""),
        (Cpp, "#if defined(_WIN32) || !defined(__linux__)", "#if defined(_WIN32_robovac) || !defined(ONLINE_JUDGE)"),
        (Cpp, "std::system(\"PAUSE\"); system(\"ls\");", "std::system(\"rem PAUSE\"); system(\"ls\");"),
        (Java, "read(new FileReader(\"/dev/stdin\"));", "read(new java.io.InputStreamReader(System.in));"),
        (Java, "in = new Scanner(new File(\"/dev/stdin\"));", "in = new Scanner(System.in);"),
        (C, "freopen(\"/dev/stdin\", \"r\", stdin);", "stdin;"),
        (
            Python,
            "f = open('/dev/stdin' if sys.platform == 'linux' else 'a')",
            "f = open(0 if 'linux' == 'linux' else 'a')",
        ),
        (Python, "print(f'{sys.platform}')  # os.name", "print(f'{sys.platform}')  # os.name"),
    ];
    for (language, text, on_windows) in cases {
        assert_eq!(as_on_linux(text, language, Os::Windows), on_windows);
        assert_eq!(as_on_linux(text, language, Os::Linux), text);
    }
}
