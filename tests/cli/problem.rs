use crate::run;

#[test]
fn it_states_the_problem_in_each_wording_with_samples_that_can_be_pasted() {
    for (options, rule) in [("", "2b: Under 4 turns"), ("--wording 2023", "3-1: One of"), ("--lang ko", "2d: 네 방향")]
    {
        let page = run(&format!("problem {options}"), "").success();
        assert!(page.contains(rule) && page.contains("512 MB") && page.ends_with(": 57\n"), "{page}");
        let sample: String = page[page.find("11 10\n").unwrap()..].split_inclusive('\n').take(13).collect();
        assert_eq!(run("solve", &sample).success(), "57\n");
    }
    run("problem --wording 2022", "").assert_refused("classic, 2023");
}
