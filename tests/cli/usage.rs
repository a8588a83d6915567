use crate::run;

#[test]
fn every_command_has_help_in_both_languages() {
    for command in
        ["", "solve", "trace", "export", "generate", "mistakes", "check", "problem", "solution", "worksheet", "demo"]
    {
        assert!(run(&format!("{command} --help"), "").success().contains("Usage:"));
        assert!(run(&format!("{command} --help --lang ko"), "").success().contains("사용법:"));
    }
    assert!(run("check --help", "").success().contains("not a sandbox"));
    assert_eq!(run("--version", "").success().trim(), concat!("robovac ", env!("CARGO_PKG_VERSION")));
}

#[test]
fn bad_usage_exits_2_and_says_what_is_allowed() {
    run("solve --strct", "").assert_refused("Did you mean --strict?");
    run("trace --wording 2020", "").assert_refused("classic, 2023");
    run("--speed 0 --lang ko", "").assert_refused("가능한 값: 0.5 … 100000");
    run("generate --walls NaN", "").assert_refused("0 … 1");
    run("generate --suite x --rows 5", "").assert_refused("cannot be used with");
    run("export sample-1", "").assert_refused("--output");
    run("check", "").assert_refused("missing");
    run("--paused solve sample-1", "").assert_refused("Put \"solve\" first");
}

#[test]
#[cfg(target_os = "linux")]
fn the_language_defaults_to_the_systems() {
    let mut command = std::process::Command::new(crate::BINARY);
    command.arg("solve").env_remove("LANGUAGE").env("LC_ALL", "ko_KR.UTF-8");
    crate::finish(command, "").assert_refused("방을 찾지 못했습니다");
}

#[test]
#[cfg(all(target_os = "linux", feature = "window"))]
fn without_a_display_it_says_what_still_works() {
    let ran = run("sample-2", "");
    ran.assert_refused("no display");
    ran.assert_refused("robovac solve and robovac trace work without it");
}
