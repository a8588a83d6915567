//! Tests of the choices that are made on other systems and with other compilers.

use super::find::names;
use super::{Tools, argv};
use crate::judge::End;
use crate::judge::runners::processes::build_folder::{BuildFolder, command};
use crate::judge::runners::processes::launcher::Launcher;
use crate::judge::source::{Source, SourceLanguage};
use crate::system::Os;
use crate::system::interrupt::Cancel;
use SourceLanguage::{C, Cpp, Java, Python, Rust};
use std::ffi::{OsStr, OsString};
use std::path::PathBuf;
use std::time::Duration;

const GCC_12: &str = "#define __GNUC__ 12\n#define __GNUC_MINOR__ 2";
const GCC_14: &str = "#define __GNUC_MINOR__ 1\n#define __GNUC__ 14";
const MINGW: &str = "#define __GNUC__ 4\n#define __MINGW32__ 1\n#define _WIN32 1";
const APPLE_CLANG: &str = "#define __APPLE__ 1\n#define __GNUC__ 4\n#define __clang__ 1";
const WINDOWS_CLANG: &str = "#define _MSC_VER 1933\n#define _WIN32 1\n#define __clang__ 1";

fn line(argv: &[OsString]) -> String {
    argv.join(OsStr::new(" ")).into_string().unwrap()
}

/// Returns the command lines that compile and run a program, when a stub comes before the real tool on the path.
/// `answer` gives the real tool's reply to each command line.
fn commands(language: SourceLanguage, os: Os, answer: impl Fn(&str) -> Option<&'static str>) -> Option<[String; 2]> {
    let ask = |argv: Vec<OsString>| Ok(if argv[0] == "stub" { None } else { answer(&line(&argv)).map(String::from) });
    let tools =
        Tools::first_that_works(language, os, ["stub", "real"].map(PathBuf::from).into_iter(), &ask).unwrap()?;
    let source = Source::new(language, "a".into(), "");
    let recipe = tools.recipe(&source, &BuildFolder::new(&source).unwrap()).unwrap();
    Some([line(&recipe.compile), line(&recipe.run)])
}

#[track_caller]
fn assert_compiles_with(language: SourceLanguage, answer: &'static str, wanted: &[&str], unwanted: &[&str]) {
    let [compile, _] = commands(language, Os::Linux, |_| Some(answer)).unwrap();
    assert!(wanted.iter().all(|option| compile.contains(option)), "{compile}");
    assert!(!unwanted.iter().any(|option| compile.contains(option)), "{compile}");
}

#[test]
fn a_stub_is_passed_over_and_is_no_tool() {
    for language in SourceLanguage::ALL {
        let [compile, _] = commands(language, Os::Mac, |_| Some("")).unwrap();
        assert!(compile.starts_with("real "), "{compile}");
        assert_eq!(commands(language, Os::Mac, |_| None), None);
    }
    assert_eq!([Os::Windows, Os::Mac].map(|os| names(Python, os)[0]), ["py", "python3"]);
    assert_compiles_with(Java, "", &["-J-XX:-UsePerfData"], &[]);
}

#[test]
fn each_linker_gets_options_that_it_takes() {
    assert_compiles_with(C, GCC_12, &["-lm"], &["stack", "-static", "-save-temps"]);
    assert_compiles_with(C, APPLE_CLANG, &["-lm"], &["stack", "-static"]);
    assert_compiles_with(Cpp, MINGW, &["-lm", "-static", "-Wl,--stack,", "-save-temps"], &["/STACK"]);
    assert_compiles_with(Cpp, WINDOWS_CLANG, &["-Xlinker /STACK:"], &["-lm", "--stack", "-static"]);
    assert_compiles_with(Rust, "host: x86_64-pc-windows-msvc", &["-Clink-arg=/STACK:"], &[]);
    assert_compiles_with(Rust, "host: x86_64-pc-windows-gnu", &["-Clink-arg=-Wl,--stack,"], &[]);
    assert_compiles_with(Rust, "host: aarch64-apple-darwin", &[], &["link-arg"]);
}

#[test]
fn what_the_judge_only_warned_of_is_no_error() {
    assert_compiles_with(C, GCC_12, &[], &["-fpermissive", "-Wno-error"]);
    assert_compiles_with(C, GCC_14, &["-fpermissive"], &[]);
    assert_compiles_with(Cpp, GCC_14, &[], &["-fpermissive"]);
    assert_compiles_with(C, APPLE_CLANG, &["-Wno-error=implicit-function-declaration"], &["-fpermissive"]);
    assert_compiles_with(Cpp, APPLE_CLANG, &["-Wno-error=c++11-narrowing", "-idirafter"], &[]);
}

#[test]
fn an_old_compiler_gets_the_newest_standard_that_it_takes() {
    let [compile, _] = commands(Cpp, Os::Windows, |line| (!line.contains("++17")).then_some(MINGW)).unwrap();
    assert!(compile.contains("-std=gnu++14"), "{compile}");
    assert_compiles_with(Cpp, GCC_12, &["-std=gnu++17"], &[]);
}

#[test]
#[ignore = "needs Python"]
fn python_with_the_large_stack_of_windows_ends_as_it_would_without() {
    let deep = "import sys\nsys.setrecursionlimit(10**6)\n\
                def f(n):\n    return n and 1 + sum(map(f, [n - 1]))\nprint(f(int(input())))";
    let threaded = "import threading\nthreading.Thread(target=lambda: print(input())).start()";
    let programs = [
        (deep, 0, "450", ""),
        (threaded, 0, "450", ""),
        ("if __name__ == '__main__':\n    print(input())\n    exit()\nprint(1)", 0, "450", ""),
        ("import sys\nsys.exit(3)", 3, "", ""),
        ("print(input())\ndef f(x: List[int]): pass\nf.__annotations__", 1, "450", "NameError"),
        ("x = []\nx[0]", 1, "", "(most recent call last):\n  File \"a.py\", line 2"),
    ];
    let cancel = Cancel::default();
    let launcher = Launcher::new(cancel).unwrap();
    for (text, code, printed, complaint) in programs {
        let source = Source::new(Python, "a.py".into(), text);
        let folder = BuildFolder::new(&source).unwrap();
        let tools = Tools::find(Python, Os::Windows, &folder, &launcher).unwrap();
        let run = tools.recipe(&source, &folder).unwrap().run;
        assert!(line(&run).contains("large_stack.py"));
        // The main thread's stack is too small for `deep`.
        let small_stack = argv!["sh", "-c", "ulimit -s 128; exec \"$@\"", "sh"];
        let run = command(&[small_stack, run].concat());
        let output = folder.run(run, &launcher, "450\n", Duration::from_secs(60)).unwrap();
        assert_eq!((output.end, output.stdout.head().trim()), (End::Exited(code), printed), "{output:?}");
        assert!(output.stderr.head().contains(complaint), "{output:?}");
    }
}

#[test]
#[ignore = "needs C++"]
fn the_stand_in_header_compiles_under_every_standard() {
    let text = "#include \"stand-ins/bits/stdc++.h\"\n\
                int main() { std::queue<std::tuple<int>> q; std::cin.tie(0); memset(&q, 0, 0); return INT_MAX; }";
    let cancel = Cancel::default();
    let launcher = Launcher::new(cancel).unwrap();
    let source = Source::new(Cpp, "a.cpp".into(), text);
    let folder = BuildFolder::new(&source).unwrap();
    let tools = Tools::find(Cpp, Os::CURRENT, &folder, &launcher).unwrap();
    let compile = tools.recipe(&source, &folder).unwrap().compile;
    for standard in super::native::standards(Cpp) {
        let output = folder.build(&[compile.clone(), argv![standard]].concat(), &launcher).unwrap();
        assert_eq!(output.end, End::Exited(0), "{output:?}");
    }
}
