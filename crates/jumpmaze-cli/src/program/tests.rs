//! Programs that need only a shell or rustc.

use jumpmaze_contest::problem::Problem;
use jumpmaze_grader::program::Ending;

use super::folders::temporary_folder;
use jumpmaze_grader::source::BuildNote;

use super::*;

const SECOND: Duration = Duration::from_secs(1);

fn gourd() -> Setting {
    let problem = Problem::new(jumpmaze::Rules::gourd().into()).unwrap();
    Setting::new(&problem, Io::Either)
}

fn run_script(script: &str, time_limit: Duration) -> Run {
    let words = ["sh", "-c", script].map(OsString::from);
    let runner = Runner::from_command(&words, gourd()).unwrap();
    runner.run("7\n", time_limit).unwrap()
}

/// The sandbox is entered through the real command, so its tests are the command's.
fn unconfined(source: &Path) -> Result<Runner> {
    let builder = Builder { is_confined: false };
    Runner::from_copy_of(source, source.parent(), builder, gourd())
}

fn rust(text: &[u8]) -> Result<Runner> {
    let home = temporary_folder().unwrap();
    let path = home.path().join("my program.rs");
    fs::write(&path, text).unwrap();
    unconfined(&path)
}

#[test]
fn the_input_is_in_three_places_and_the_answer_may_be_in_any_of_three() {
    for (script, output, file) in [
        ("cat - pils.in gourd.in", "7\n7\n7\n", None),
        ("echo a; echo b > pils.out", "b\n", Some("pils.out")),
        ("echo a; echo b > gourd.out", "b\n", Some("gourd.out")),
        (": > gourd.out; echo b > pils.out", "b\n", Some("pils.out")),
        ("echo a; : > gourd.out", "a\n", None),
        (": > gourd.out", "", Some("gourd.out")),
    ] {
        let run = run_script(script, SECOND);
        assert_eq!(run.output, output, "{script}");
        assert_eq!(run.answer_file.as_deref(), file, "{script}");
    }
}

#[test]
fn words_stay_as_typed_and_the_users_own_contest_files_are_left_alone() {
    let home = temporary_folder().unwrap();
    fs::create_dir(home.path().join("src")).unwrap();
    let script = "echo $1 $(cat $2) > $3; ls $4/solve >> $3";
    fs::write(home.path().join("src/a.sh"), script).unwrap();
    for name in ["solve", "gourd.in", "pils.out"] {
        fs::write(home.path().join(name), "mine").unwrap();
    }
    let words = ["sh", "src/a.sh", "solve", "gourd.in", "./pils.out", "."].map(OsString::from);
    let runner = Runner::typed_in(home.path(), &words, gourd()).unwrap();
    let output = runner.run("7", SECOND).unwrap().output;
    assert!(output.starts_with("solve 7\n") && output.ends_with("/solve\n"));
    for name in ["solve", "gourd.in", "pils.out"] {
        assert_eq!(fs::read(home.path().join(name)).unwrap(), b"mine");
    }
}

#[test]
fn no_run_sees_what_an_earlier_one_left() {
    for script in ["ls; touch left", "ls; mkdir left"] {
        let words = ["sh", "-c", script].map(OsString::from);
        let runner = Runner::from_command(&words, gourd()).unwrap();
        for _ in 0..2 {
            assert_eq!(
                runner.run("", SECOND).unwrap().output,
                "gourd.in\npils.in\n"
            );
        }
    }
}

#[test]
fn sleeping_is_not_charged_but_does_not_go_on_for_ever() {
    assert_eq!(
        run_script("sleep 0.5", SECOND / 5).ending,
        Ending::Exited(0)
    );
    assert_eq!(run_script("sleep 60", SECOND / 5).ending, Ending::Waited);
}

#[test]
fn the_time_of_children_counts() {
    let run = run_script("(while :; do :; done) & wait", SECOND / 10);
    assert_eq!(run.ending, Ending::TimeLimit);
    assert!(run.time > SECOND / 10);
}

#[cfg(target_os = "linux")]
#[test]
fn a_child_that_leaves_the_group_and_the_streams_is_still_found() {
    let script = "setsid sleep 60 <&- >&- 2>&- & sleep 0.1";
    assert_eq!(run_script(script, SECOND).ending, Ending::LeftChildren);
}

#[test]
fn a_program_has_what_a_judge_gives_it() {
    let text = b"// \xb6\xaf\xcc\xac
        fn main() {
            let mut locals = [1u8; 100 << 20];
            std::hint::black_box(&mut locals);
            let dyn = std::thread::spawn(|| cfg!(ONLINE_JUDGE));
            print!(\"{}\", dyn.join().unwrap());
        }";
    let runner = rust(text).unwrap();
    assert_eq!(runner.notes(), [BuildNote::Dialect("Rust 2015")]);
    let run = runner.run("", 10 * SECOND).unwrap();
    assert_eq!(run.output, "true");
    assert!((100..150).contains(&(run.memory >> 20)), "{}", run.memory);
}

#[test]
fn a_source_finds_the_modules_beside_it() {
    let home = temporary_folder().unwrap();
    let main = home.path().join("a.rs");
    fs::write(&main, "mod b; fn main() { print!(\"{}\", b::N) }").unwrap();
    fs::write(home.path().join("b.rs"), "pub const N: u8 = 4;").unwrap();
    let runner = unconfined(&main).unwrap();
    assert_eq!(runner.run("", SECOND).unwrap().output, "4");
}

#[test]
fn errors_are_shown_under_the_name_of_the_users_file() {
    let error = format!("{:#}", rust(b"fn main( {").err().unwrap());
    assert!(error.contains("Compilation failed:\nerror"), "{error}");
    assert!(error.contains("--> my program.rs:1"), "{error}");
}

#[test]
fn a_check_that_stops_the_program_does_not_hide_a_later_defect() {
    let text = b"fn main() {
        let k: i32 = std::io::read_to_string(std::io::stdin()).unwrap().parse().unwrap();
        let hash = k * 1_000_000_000;
        print!(\"{}\", [hash; 3][k as usize]);
    }";
    let runner = rust(text).unwrap();
    let found = |input| -> Vec<(&str, u32)> {
        let defects = runner.defects(input, SECOND).unwrap().into_iter();
        defects
            .map(|it| (it.kind.id(), it.line.unwrap().number))
            .collect()
    };
    assert_eq!(found("1"), []);
    assert_eq!(
        found("3"),
        [("integer-overflow", 3), ("index-out-of-range", 4)]
    );
}

#[test]
fn a_program_without_its_lint_is_another_program() {
    let runner = rust(b"fn main() { std::fs::copy(\"a.in\", \"a.out\").unwrap(); }").unwrap();
    assert_eq!(runner.run("7", SECOND).unwrap().output, "");
    let fixed = runner.without(&runner.lints()).unwrap().unwrap();
    assert_eq!(fixed.run("7", SECOND).unwrap().output, "7");
    assert!(runner.without(&[]).unwrap().is_none());
}
