//! Tests that rooms are read in the forms that people paste. `tests/data/rooms` holds more such forms.

use robovac::input::{read, write};

const CLEAN: &str = "4 5\n1 2 2\n1 1 1 1 1\n1 0 0 0 1\n1 0 1 1 1\n1 1 1 1 1\n";

fn packed() -> String {
    format!("4 5\n1 2 2\n{}", CLEAN[10..].replace(' ', ""))
}

fn one_a_line() -> String {
    CLEAN.replace(' ', "\n")
}

fn one_line() -> String {
    CLEAN.trim_end().replace('\n', " ")
}

#[track_caller]
fn assert_reads(text: impl AsRef<[u8]>, copies: usize) {
    let shown = String::from_utf8_lossy(text.as_ref());
    let rooms = read(text.as_ref()).unwrap_or_else(|error| panic!("{error}\n{shown}"));
    assert_eq!(rooms.iter().map(write).collect::<String>(), CLEAN.repeat(copies), "{shown}");
}

#[track_caller]
fn assert_refused(text: &str, line: usize, gist: &str) {
    let error = read(text.as_bytes()).expect_err(text);
    assert!(error.line() == Some(line) && error.to_string().contains(gist), "{error}\n{text}");
}

#[test]
fn spacing_and_punctuation_do_not_matter() {
    for gap in ["\t", "\u{a0}", "\u{3000}", ", ", ";", " | ", "\u{200b} "] {
        assert_reads(CLEAN.replace(' ', gap), 1);
    }
    for end in ["\r", "\r\n", "\n\n", " \n    ", " // row 7\n", ",,\n"] {
        assert_reads(CLEAN.replace('\n', end), 1);
    }
    assert_reads("4 5\n1 2 2\nboard = [[1,1,1,1,1],\n[1,0,0,0,1],\n[1,0,1,1,1],\n[1,1,1,1,1]]", 1);
    assert_reads("4 5\n1 2 2\n[[1,1,1,1,1],[1,0,0,0,1],[1,0,1,1,1],[1,1,1,1,1]]", 1);
    assert_reads("4 5\n1 2 2\n[\"11111\",\n\"10001\",\n\"10111\",\n\"11111\"]", 1);
}

#[test]
fn utf_16_is_read_by_its_mark_and_refused_without() {
    let encoded = |text: &str, order: fn(u16) -> [u8; 2]| text.encode_utf16().flat_map(order).collect::<Vec<_>>();
    for order in [u16::to_le_bytes, u16::to_be_bytes] {
        assert_reads(encoded(&format!("\u{feff}입력\r\n{CLEAN}"), order), 1);
        assert!(read(&encoded(CLEAN, order)).unwrap_err().to_string().contains("in UTF-8"));
    }
}

#[test]
fn labels_and_lone_numbers_are_passed_over() {
    let titles = [
        "Input:",
        "예제 입력 2  복사",
        "Test 1 of 2",
        "BOJ 14503 (2026-12-25)",
        "1",
        "3",
        "10",
        ">> 13",
        "[Case 1]",
        "1)",
    ];
    for room in [CLEAN.into(), packed(), one_line() + "\n"] {
        for title in titles {
            assert_reads(format!("{title}\n{room}"), 1);
            assert_reads(format!("{title}\n{room}{title}\n{room}{title}"), 2);
        }
        assert_reads(format!("{room}10\n{room}Answer:\n11111"), 2);
    }
    assert_reads(CLEAN.replace("4 5\n1 2 2\n", "N=4, M=5\nr c d: 1 2 2\nmap:\n"), 1);
    assert_reads(CLEAN.replace("4 5\n", "예제 1: 4 5\n"), 1);
}

#[test]
fn numbers_are_taken_as_scanf_takes_them() {
    assert_reads(one_a_line(), 1);
    assert_reads(one_a_line().repeat(2), 2);
    assert_reads(format!("1\n{}4\n", one_a_line()), 1);
    assert_reads(format!("input: {}", one_line()), 1);
    assert_reads(CLEAN.replacen('\n', " ", 1), 1);
    assert_reads(format!("4 5\n1 2 2\n{}", CLEAN[10..].replace(' ', "\n")), 1);
}

#[test]
fn a_wrong_count_of_loose_numbers_is_an_error() {
    assert_refused(&format!("{} 1", one_line()), 1, "takes 25 numbers, but there are 26");
    assert_refused(one_line().strip_suffix(" 1").unwrap(), 1, "but there are 24");
    assert_refused(&format!("{}0\n", one_a_line()), 1, "but there are 26");
    assert_refused(one_a_line().strip_suffix("1\n").unwrap(), 1, "but there are 24");
}

#[test]
fn rows_are_rows_even_when_the_count_fits() {
    assert_refused(&CLEAN.replace("0 1\n1 0 1", "0\n1 1 0 1"), 4, "4 cells, not 5");
    assert_refused(&CLEAN.replace("4 5", "5 4"), 1, "exchanged");
    assert_refused(&packed().replace("4 5", "5 4"), 1, "exchanged");
    assert_refused(&format!("{CLEAN}11111\n"), 7, "a row too many");
    assert_refused(&format!("{}1111\n", packed()), 7, "a row too many");
    assert_refused(&format!("{CLEAN}\n1 1 1 1 1\n{CLEAN}"), 8, "a row too many");
}

#[test]
fn an_error_names_its_line_and_its_cause() {
    let cases = [
        ("1 0 1 1 1", "1 0 1 1 1 1", 5, "6 cells, not 5"),
        ("1 0 1 1 1", "1 O 1 1 1", 5, "\"O\" is not a cell"),
        ("1 0 1 1 1", "1 0 7 1 1", 5, "\"7\" is not a cell"),
        ("1 0 1 1 1", "1 -1 1 1 1", 5, "\"-1\" is not a cell"),
        ("1 0 1 1 1", "10x11", 5, "\"x\" is not a cell"),
        ("1 0 1 1 1\n", "", 1, "3 rows, not 4"),
        ("1 2 2", "9 2 2", 2, "outside the grid"),
        ("1 2 2", "1 5 2", 2, "outside the grid"),
        ("1 2 2", "1 -2 2", 2, "negative"),
        ("1 2 2", "1 2 99999999999999999999", 2, "too large"),
        ("1 2 2", "1 2", 2, "start is missing"),
        ("1 2 2\n", "", 2, "start is missing"),
        ("4 5\n", "", 1, "size is missing"),
        ("4 5", "4 5 6", 1, "2 numbers, not 3"),
        ("4 5", "0 5", 1, "cannot have 0"),
        ("4 5", "4 1001", 1, "over the limit of 1,000"),
    ];
    for (from, to, line, gist) in cases {
        assert_refused(&CLEAN.replace(from, to), line, gist);
    }
    let short = CLEAN.replace("1 0 1 1 1\n", "");
    assert_refused(&format!("{short}{CLEAN}"), 1, "3 rows, not 4");
    assert_refused(&format!("{short}4\n"), 1, "3 rows, not 4");
    assert_refused(&format!("{CLEAN}{short}"), 7, "3 rows, not 4");
    assert_refused(&packed()[10..], 1, "4 × 5 grid without its two header lines");
}

#[test]
fn what_is_not_text_is_named() {
    assert!(read(b"\x89PNG\r\n\x1a\n\0\0\0\rIHDR").unwrap_err().to_string().contains("binary"));
    assert!(read(&vec![b' '; (16 << 20) + 1]).unwrap_err().to_string().contains("16 MiB"));
}

#[test]
fn an_excerpt_is_short_and_cannot_steer_a_terminal() {
    let row = format!("{}\u{1b}c {}", "1 ".repeat(400), "1 ".repeat(400));
    let message = read(format!("2 801\n0 0 0\n{row}").as_bytes()).unwrap_err().to_string();
    assert!(message.len() < 400 && !message.contains('\u{1b}'), "{message}");
}

#[test]
fn a_room_is_found_in_source_code_and_markup() {
    let each_line = |form: &dyn Fn(&str) -> String| CLEAN.lines().map(form).collect::<String>();
    let rows = CLEAN[10..].lines().map(|row| format!("[{}],", row.replace(' ', ","))).collect::<String>();
    let texts = [
        format!("int dx[] = {{-1, 0, 1, 0}};\nint dy[] = {{0, 1, 0, -1}};\n/* {} */", CLEAN.trim_end()),
        format!("int d[4][2] = {{\n{{-1, 0}},\n{{0, 1}},\n{{1, 0}},\n{{0, -1}}\n}};\n/*\n{CLEAN}*/"),
        format!("d = (d + 3) % 4\nr, c, d = 0, 0, 0\ndx=[0,1,0,-1]\ndy=[-1,0,1,0]\n'''\n{CLEAN}'''"),
        format!("'''\n{CLEAN}'''\nsteps = [(-1,-1),(-1,0),(-1,1),(0,-1),(0,1),(1,-1),(1,0),(1,1)]"),
        format!("/**\n{} */\nclass Main {{ int[] a = {{3, 2, 1, 0}}; }}", each_line(&|line| format!(" * {line}\n"))),
        format!("stdin = StringIO(\"\"\"{}\"\"\").read().split()[0]", CLEAN.trim_end()),
        format!("String s = \"\"\n{};", each_line(&|line| format!("    + \"{line}\\n\"\n"))),
        format!("String s =\n{}\"\";", each_line(&|line| format!("    \"{line}\\n\" +\n"))),
        format!(r#"{{"input": "{}", "output": "4"}}"#, CLEAN.replace('\n', r"\r\n")),
        format!("n, m = 4, 5\nr, c, d = 1, 2, 2\nboard = [{rows}]"),
        each_line(&|line| format!("> > {line}\n")),
        each_line(&|line| format!("<p class=\"row-1\">{line}</p>")),
        format!("<pre id=\"sample-input-1\">{CLEAN}</pre>"),
        // Copying a code box from a blog can copy its line numbers too.
        format!("{}print(1)\n{CLEAN}", (1..120).map(|number| format!("{number}\n")).collect::<String>()),
        format!("① {CLEAN}"),
    ];
    for text in texts {
        assert_reads(text, 1);
    }
}

#[test]
fn notes_and_pictures_of_a_run_spoil_nothing() {
    let notes = [
        "0 0 0 0 0\n0 4 1 2 0\n0 3 0 0 0\n0 0 0 0 0\n",
        "4\nvisited\n0 0 0 0 0\n0 1 1 1 0\n0 1 0 0 0\n0 0 0 0 0\n",
        "1 1 1 1 1\n1 2 2 2 1\n1 2 1 1 1\n1 1 1 1 1\n",
        "1 2 2\n1 3 1\n1 2 3\n1 1 3\n",
        "2026 12\n(2, 1, 3)\n",
    ];
    for note in notes {
        assert_reads(format!("{CLEAN}\n{note}"), 1);
        assert_reads(format!("{CLEAN}{note}{CLEAN}"), 2);
    }
    // The three stray answers and the sample hold just enough numbers to be mistaken for one 3 × 4 room.
    let sample = "3 3\n1 1 0\n1 1 1\n1 0 1\n1 1 1\n";
    assert_eq!(write(&read(format!("3\n4\n1\n{sample}").as_bytes()).unwrap()[0]), sample);
}

#[test]
fn no_room_is_skipped_in_silence() {
    let broken = [
        CLEAN.replace("4 5", "4x5"),
        CLEAN.replace("4 5\n1 2 2\n", ""),
        CLEAN.replace("1 2 2", "(1.2) south"),
        CLEAN.replace("1 2 2", "1 2 2."),
        CLEAN.replace('\n', " &\n"),
        CLEAN.replace("1 1 1 1 1", "2 2 2 2 2"),
        CLEAN[..20].into(),
        packed().replace("4 5", "four by five"),
        format!("case 2: {}\n", one_line().strip_suffix(" 1").unwrap()),
        format!("input {}\n", one_line()),
        one_a_line().replacen("0\n", "", 1),
    ];
    let other = "3 4\n1 1 0\n1 1 1 1\n1 0 0 1\n1 1 1 1\n";
    for room in broken {
        for text in [format!("{room}Next:\n{other}"), format!("{other}Next:\n{room}")] {
            assert!(read(text.as_bytes()).is_err(), "{text}");
        }
    }
}

#[test]
fn labels_that_contradict_the_order_are_refused() {
    for (size, start, line) in [("M=4, N=5", "1 2 2", 1), ("4 5", "c r d: 1 2 2", 2), ("4 5", "열 1 행 2 방향 2", 2)]
    {
        assert_refused(&format!("{size}\n{start}\n{}", &CLEAN[10..]), line, "out of order");
    }
    assert_reads(format!("세로 4 가로 5\nrow 1, col 2, heading 2\n{}", &CLEAN[10..]), 1);
}

#[test]
fn a_short_korean_label_does_not_hide_its_encoding() {
    let wide = CLEAN.replace('1', "１").replace(' ', "\u{3000}");
    for label in ["", "예\n", "입력：\n", "똠방각하\n"] {
        assert_reads(encoding_rs::EUC_KR.encode(&format!("{label}{wide}")).0, 1);
    }
}

#[test]
fn what_only_looks_like_a_comment_hides_no_room() {
    let html = CLEAN.replace('\n', "<br>");
    let quoted = CLEAN.replace('\n', r"\n");
    for second in [
        format!("<p>{}</p>", html.replace(' ', "&nbsp;")),
        format!("<p>반례 #2</p><p>{html}</p>"),
        format!("Case #2: {}", one_line()),
        format!("see https://example.com/a \"{quoted}\""),
    ] {
        assert_reads(format!("{CLEAN}{second}"), 2);
    }
    assert_reads(format!("{CLEAN}# {}", CLEAN.replace('\n', "\n# ")), 1);
    assert_reads(format!("{}---\n1)\n{CLEAN}", one_a_line()), 2);
}

#[test]
fn a_start_under_a_spoilt_size_is_no_row_of_the_room_before() {
    let text = format!("3 3\n1 1 0\n111\n101\n111\n[me] [3:12 pm] 7 4 5\n1 1 0\n{}", &CLEAN[10..]);
    assert_refused(&text, 7, "size is missing");
}

#[test]
fn a_room_that_is_commented_out_is_read_where_there_is_no_other() {
    for mark in ["# ", "#", "// ", "    //", "/// ", "> # "] {
        let commented = |room: &str| room.lines().map(|line| format!("{mark}{line}\r\n")).collect::<String>();
        assert_reads(format!("dx = [0, 1, 0, -1] # 4 5\nprint(1)\n{mark}입력\n{}{mark}4", commented(CLEAN)), 1);
        assert_reads(format!("{}print(1)\n{}", commented(&packed()), commented(CLEAN)), 2);
        assert_refused(&format!("print(1)\n{}", commented(&CLEAN.replace("0 0 0", "0 0"))), 5, "4 cells, not 5");
    }
}

#[test]
fn strings_are_joined_and_end_at_their_quotes() {
    for room in [CLEAN.into(), packed()] {
        let each = |form: &str, gap| room.lines().map(|line| form.replace('@', line)).collect::<Vec<_>>().join(gap);
        let texts = [
            format!("String text = {};", each(r#""@\n""#, " + ")),
            format!("text = {}", each("'@'", r"+'\n'+")),
            format!("check({}, \"4\");", each(r#""@\n""#, " + ")),
            format!("check(\"{}\", \"1\");", each("@", r"\n")),
            format!("check(\"{}\", 1)", each("@", r"\n")),
            format!("check(`{}`, '1')", each("@", "\n")),
        ];
        texts.iter().for_each(|text| assert_reads(text, 1));
    }
    assert_reads(format!("s = \"{}\"", CLEAN.replace('\n', r"\n").replace("0 0 0", r#"0 0" + " 0"#)), 1);
    assert_reads(format!("check([\"{}\"], 4)", CLEAN.trim_end().replace('\n', "\", \"")), 1);
}

#[test]
fn a_korean_word_in_cp949_is_quoted_as_it_was_written() {
    let text = CLEAN.replace("1 0 0 0 1", "1 0 벽 0 1");
    let error = read(&encoding_rs::EUC_KR.encode(&text).0).unwrap_err();
    assert!(error.to_string().contains("\"벽\" is not a cell"), "{error}");
}

#[test]
fn a_start_below_the_last_row_is_blamed_on_its_row() {
    assert_refused(&CLEAN.replace("1 2 2", "4 2 2"), 2, "| 4 2 2\n    | ^\n");
}

#[test]
fn packed_rows_after_a_room_are_not_taken_for_its_answer() {
    assert_refused(&format!("{CLEAN}map:\n11111\n10001\n"), 8, "a 2 × 5 grid without its two header lines");
}

#[test]
fn a_quotation_under_a_room_is_no_row_of_it() {
    assert_reads(format!("{CLEAN}> 1 0 0\n"), 1);
}
