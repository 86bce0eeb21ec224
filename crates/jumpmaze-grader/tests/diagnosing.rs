//! Stress on programs that are only functions. They are written here, apart from the catalogue.

use std::collections::{HashSet, VecDeque};
use std::sync::Arc;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::time::Duration;

use jumpmaze::{Cell, Heading, Language, Maze, Rules, Solver, search};
use jumpmaze_contest::mistakes::Parting;
use jumpmaze_contest::problem::Problem;
use jumpmaze_contest::progress::Silent;
use jumpmaze_grader::diagnosis::{Bench, Cause, Measure, OutputFault, Pattern};
use jumpmaze_grader::program::{Ending, Failure, Program, Run};
use jumpmaze_grader::stress::{Failed, Given, Suite, Verdict, given_input, stress};
use jumpmaze_grader::words::cause::paragraphs;

use jumpmaze_grader::words::report::{self, RunLimits};

/// A built-in with smaller grids, which are quicker.
fn problem(name: &str) -> Problem {
    let sides = if name == "lift" {
        "columns = [1, 60]"
    } else {
        "sides = [4, 30]"
    };
    limited(name, sides)
}

fn limited(name: &str, limits: &str) -> Problem {
    let file = format!("version = 1\nrules = '{name}'\n[limits]\n{limits}");
    Problem::new(Rules::parse(&file).unwrap().into()).unwrap()
}

const TIME_LIMIT: Duration = Duration::from_secs(2);
/// Stands for more output than is allowed.
const FLOOD: &str = "flood";

/// What it prints for an input's text, or `None` if it runs out of time.
struct Function<F>(F);

impl<F: Fn(&str) -> Option<String> + Send + Sync> Program for Function<F> {
    fn run(&self, input: &str, time_limit: Duration) -> Result<Run, Failure> {
        let output = self.0(input);
        Ok(Run {
            ending: match output.as_deref() {
                None => Ending::TimeLimit,
                Some(FLOOD) => Ending::OutputLimit,
                Some(_) => Ending::Exited(0),
            },
            time: if output.is_some() {
                Duration::ZERO
            } else {
                time_limit
            },
            output: output.unwrap_or_default(),
            errors: String::new(),
            answer_file: None,
            memory: 0,
            language: None,
        })
    }
}

struct Examiner {
    problem: Problem,
    suite: Suite,
}

impl Examiner {
    fn new(problem: Problem) -> Self {
        Self {
            suite: Suite::new(&problem, 1, &Silent).unwrap(),
            problem,
        }
    }

    fn on_text(&self, program: impl Fn(&str) -> Option<String> + Send + Sync) -> Option<Failed> {
        self.on_given(None, program)
    }

    fn on_given(
        &self,
        given: Option<Given>,
        program: impl Fn(&str) -> Option<String> + Send + Sync,
    ) -> Option<Failed> {
        let bench = Bench {
            problem: &self.problem,
            program: &Function(program),
            time_limit: TIME_LIMIT,
            seed: 1,
            progress: &Silent,
        };
        match stress(&bench, self.suite.clone(), given, &|_| ()).unwrap() {
            Verdict::Passed(_) => None,
            Verdict::Failed(failed) => Some(*failed),
        }
    }

    /// `program` prints the answer to one case.
    fn on_cases(&self, program: impl Fn(&Maze) -> Option<String> + Send + Sync) -> Option<Failed> {
        self.on_text(|text| {
            let cases = self.problem.reader(text.as_bytes()).map_while(Result::ok);
            cases.map(|maze| program(&maze)).collect()
        })
    }

    #[track_caller]
    fn assert_names(
        &self,
        ids: &[&str],
        program: impl Fn(&Maze) -> String + Send + Sync,
    ) -> Failed {
        let failed = self
            .on_cases(|maze| Some(program(maze)))
            .expect("the program is wrong");
        assert_eq!(failed.diagnosis.ids(), ids, "{}", self.report(&failed));
        failed
    }

    fn report(&self, failed: &Failed) -> String {
        let (problem, language) = (&self.problem, Language::English);
        let limits = RunLimits {
            time: TIME_LIMIT,
            memory: 0,
            output: 0,
        };
        report::failure(failed, problem, limits, language)
            + &report::route(failed, problem, language)
            + &report::causes(failed, problem, language)
    }
}

fn right(maze: &Maze) -> String {
    format!("{}\n", Solver::new().answer(maze))
}

/// A city's search, with the turns that `may_turn` allows and the marks that `mark` gives.
fn city_search(
    maze: &Maze,
    may_turn: fn(Heading, Heading) -> bool,
    mark: fn(Heading) -> usize,
) -> String {
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(maze.start(), None, 0)]);
    while let Some((at, last, moves)) = queue.pop_front() {
        if maze.finishes_at(at) {
            return format!("{moves}\n");
        }
        for next in [5, 2, 7, 0, 3, 6, 1, 4].map(|place| Heading::ALL[place]) {
            if let Some(to) = maze.landing(at, next)
                && last.is_none_or(|last| may_turn(last, next))
                && seen.insert((to, mark(next)))
            {
                queue.push_back((to, Some(next), moves + 1));
            }
        }
    }
    "NEVER\n".to_owned()
}

#[test]
fn near_misses_and_pairs_of_mistakes_are_named_on_a_small_input() {
    use Heading::{East, North, SouthWest, West};
    let city = Examiner::new(Problem::new(Arc::new(Rules::city())).unwrap());
    let own_mark = |heading| heading as usize;
    let differs = |last, next| last != next;

    let never_west_after_north = |last, next| last != next && (last, next) != (North, West);
    let failed = city.assert_names(&["turn-never-made"], |maze| {
        city_search(maze, never_west_after_north, own_mark)
    });
    assert!(failed.trial.input.cells() <= 30);
    assert!(
        matches!(&failed.parting, Some(Parting::NotMade { right, .. }) if right.heading == West)
    );
    let report = city.report(&failed);
    assert!(
        report.contains("Mistake: turn-never-made")
            && report.contains("never jumps west after north")
    );
    assert!(report.lines().count() <= 36, "{report}");

    let may_repeat_north = |last, next| last != next || next == North;
    city.assert_names(&["turn-wrongly-allowed"], |maze| {
        city_search(maze, may_repeat_north, own_mark)
    });
    let shared = |heading| {
        if heading == SouthWest {
            East as usize
        } else {
            heading as usize
        }
    };
    let failed = city.assert_names(&["shared-mark"], |maze| city_search(maze, differs, shared));
    assert!(matches!(
        failed.parting,
        Some(Parting::ThrownAway {
            marked_by: Some((East | SouthWest, _)),
            ..
        })
    ));

    let no_reversing =
        |last: Heading, next: Heading| !(last as usize).abs_diff(next as usize).is_multiple_of(4);
    city.assert_names(&["one-mark-per-cell", "no-reversing"], |maze| {
        city_search(maze, no_reversing, |_| 0)
    });
}

#[test]
fn one_answer_to_the_few_inputs_of_a_problem_is_no_mistake_of_logic() {
    let lift = Examiner::new(limited("lift", "columns = [2, 2]\nnumbers = [1, 1]"));
    lift.assert_names(&[], |_| "7\n".to_owned());
}

#[test]
fn faults_of_printing_are_named_and_get_no_name_of_logic() {
    let castle = Examiner::new(problem("gourd"));
    assert!(castle.on_cases(|maze| Some(right(maze))).is_none());
    castle.assert_names(&["extra-words"], |maze| format!("ans={}", right(maze)));
    castle.assert_names(&["several-answers"], |maze| right(maze) + "impossible\n0\n");
    castle.assert_names(&["missing-line-break"], |maze| {
        right(maze).trim().to_owned()
    });
    castle.assert_names(&["constant-answer"], |_| "impossible\n".to_owned());
    let silent = castle.assert_names(&["no-output"], |_| String::new());
    assert!(!castle.report(&silent).contains("shortest route"));

    let runs = AtomicUsize::new(0);
    castle.assert_names(&["answers-vary"], |maze| {
        match runs.fetch_add(1, Ordering::Relaxed) % 3 {
            0 => "999\n".to_owned(),
            _ => right(maze),
        }
    });
}

#[test]
fn a_program_that_reads_another_layout_is_told_which() {
    let grid = Examiner::new(problem("grid"));
    let failed = grid.on_text(|text| {
        let words: Vec<&str> = text.split_whitespace().collect();
        let cells = words[0].parse::<usize>().unwrap() * words[1].parse::<usize>().unwrap();
        let maze = grid.problem.reader(text.as_bytes()).next().unwrap();
        Some(
            maze.ok()
                .filter(|_| words.len() == 2 + cells)
                .map_or("-1".to_owned(), |maze| right(&maze)),
        )
    });
    assert_eq!(failed.unwrap().diagnosis.ids(), ["digits-read-as-number"]);
}

#[test]
fn a_capacity_is_found_with_its_measure_and_its_limit() {
    let limit = |examiner: &Examiner, fits: fn(&Maze) -> bool| {
        let program = |maze: &Maze| {
            if fits(maze) {
                right(maze)
            } else {
                "0\n".to_owned()
            }
        };
        match examiner
            .assert_names(&["capacity-exceeded"], program)
            .diagnosis
            .causes[..]
        {
            [Cause::Capacity(capacity)] => {
                (capacity.measure, capacity.right_up_to, capacity.fails_at)
            }
            _ => unreachable!(),
        }
    };
    let grid = Examiner::new(problem("grid"));
    assert_eq!(
        limit(&grid, |maze| maze.grid().rows() < 30),
        (Measure::Rows, 29, 30)
    );
    assert_eq!(
        limit(&grid, |maze| Solver::new().fewest_moves(maze) < Some(64)),
        (Measure::Moves, 63, 64)
    );
}

#[test]
fn a_slow_program_is_told_from_an_endless_one_and_both_are_shrunk() {
    let grid = Examiner::new(problem("grid"));
    let slow = grid
        .on_cases(|maze| (maze.grid().cell_count() < 300).then(|| right(maze)))
        .unwrap();
    assert_eq!(slow.diagnosis.ids(), ["too-slow"]);
    assert!(slow.trial.input.cells() < 400);

    let endless = grid
        .on_cases(|maze| {
            Solver::new()
                .fewest_moves(maze)
                .map(|moves| moves.to_string())
        })
        .unwrap();
    assert_eq!(endless.diagnosis.ids(), ["never-ends"]);
    assert!(grid.report(&endless).contains("when there is no route"));

    // Trying every route is slow on a few cells, where each can be entered in many ways.
    let city = Examiner::new(problem("city"));
    let slow =
        city.on_cases(|maze| (search::breadth_first(maze).count() < 25).then(|| right(maze)));
    assert_eq!(slow.unwrap().diagnosis.ids(), ["too-slow"]);
}

#[test]
fn an_input_is_called_the_users_own_only_if_it_is_a_part_of_theirs() {
    let grid = Examiner::new(problem("grid"));
    let own = format!("30 30\n{}", format!("{}\n", "2".repeat(30)).repeat(30));
    let given = given_input(&grid.problem, &own, own.as_bytes()).ok();
    assert!(given.is_some());
    // It is slow on theirs, and sooner on the plain grid of ones.
    let failed = grid.on_given(given, |text| {
        let maze = grid.problem.reader(text.as_bytes()).next()?.ok()?;
        let (cells, ones) = (maze.grid().cell_count(), text.matches('1').count());
        let is_slow = cells > 300 || ones == cells && (16..=40).contains(&cells);
        (!is_slow).then(|| right(&maze))
    });
    let failed = failed.unwrap();
    assert!(grid.report(&failed).contains("your own input"));
    assert!(failed.trial.input.cells() > 300);
}

#[test]
fn much_output_on_a_large_input_is_not_taken_for_an_endless_loop() {
    let grid = Examiner::new(problem("grid"));
    let failed = grid.on_cases(|maze| {
        Some(if maze.grid().cell_count() < 300 {
            right(maze)
        } else {
            FLOOD.to_owned()
        })
    });
    let failed = failed.unwrap();
    assert_eq!(failed.trial.run.ending, Ending::OutputLimit);
    assert!(!failed.diagnosis.ids().contains(&"never-ends"));
}

#[test]
fn a_program_that_goes_on_after_the_last_case_is_told_how_its_own_input_ends() {
    for (name, advice) in [
        ("gourd", "No line marks it"),
        ("ybt1215", "stop after that many"),
        ("hdu1548", "The line `0` ends"),
    ] {
        let problem = Problem::new(Rules::builtin(name).unwrap().into()).unwrap();
        let told = paragraphs(
            &Cause::Output(OutputFault::NeverSeesEnd),
            &problem,
            Language::English,
        );
        assert!(told[0].contains(advice), "{told:?}");
    }
}

#[test]
fn a_right_word_that_is_printed_twice_is_no_missed_route() {
    let grid = Examiner::new(problem("grid"));
    let twice = |maze: &Maze| {
        let has_route = Solver::new().fewest_moves(maze).is_some();
        Some(right(maze).repeat(if has_route { 1 } else { 2 }))
    };
    let mut failed = grid.on_cases(twice).unwrap();
    failed.diagnosis.causes.clear();
    let report = grid.report(&failed);
    assert!(
        report.contains("not known") && !report.contains("finds no"),
        "{report}"
    );
}

#[test]
fn faults_of_one_kind_of_input_are_named() {
    let lift = Examiner::new(problem("lift"));
    lift.assert_names(&["start-is-goal"], |maze| {
        right(maze).replace("0\n", if right(maze) == "0\n" { "-1\n" } else { "0\n" })
    });

    let count = Examiner::new(problem("boi2006"));
    let rounded =
        |maze: &Maze| format!("{:.0}\n", right(maze).trim().parse::<f64>().unwrap() as f32);
    count.assert_names(&["count-rounded"], rounded);

    let grid = Examiner::new(problem("grid"));
    let is_wide = |maze: &Maze| maze.grid().cols() > maze.grid().rows();
    let wrong_when_wide = |maze: &Maze| {
        if is_wide(maze) {
            "7\n".to_owned()
        } else {
            right(maze)
        }
    };
    let failed = grid.assert_names(&["rows-cols-swapped"], wrong_when_wide);
    assert!(matches!(
        failed.diagnosis.causes[..],
        [Cause::Pattern(Pattern::OnlyOblong {
            when_tall: false,
            ..
        })]
    ));
}

#[test]
fn what_is_left_from_an_earlier_case_is_caught_and_named() {
    let after = |name: &str, spoils: fn(&Maze, &Maze) -> bool| {
        let examiner = Examiner::new(problem(name));
        let failed = examiner.on_text(|text| {
            let cases: Vec<Maze> = examiner
                .problem
                .reader(text.as_bytes())
                .map_while(Result::ok)
                .collect();
            let is_spoilt = |place: usize| {
                cases[..place]
                    .iter()
                    .any(|earlier| spoils(earlier, &cases[place]))
            };
            Some(
                (0..cases.len())
                    .filter(|&place| !is_spoilt(place))
                    .map(|place| right(&cases[place]))
                    .collect(),
            )
        });
        assert_eq!(failed.expect(name).diagnosis.ids(), ["stale-state"]);
    };
    fn has_route(maze: &Maze) -> bool {
        Solver::new().fewest_moves(maze).is_some()
    }
    after("gourd", |earlier, maze| {
        has_route(earlier) && !has_route(maze)
    });
    after("pascal", |earlier, maze| {
        [earlier, maze]
            .iter()
            .all(|maze| maze.grid().rows() == 30 && has_route(maze))
    });
}

#[test]
fn misread_cells_and_miscounted_moves_are_named() {
    let with_numbers = |maze: &Maze, numbers: Vec<u32>| {
        let mut other = maze.clone();
        for (at, number) in maze.grid().positions().zip(numbers) {
            other.set(at, Cell::Number(number));
        }
        right(&other)
    };
    let numbers = |maze: &Maze| -> Vec<u32> {
        let number = |at| match maze.grid().cell(at) {
            Cell::Number(number) => number,
            _ => unreachable!(),
        };
        maze.grid().positions().map(number).collect()
    };

    let city = Examiner::new(problem("city"));
    city.assert_names(&["numbers-read-as-digits"], |maze| {
        let text: String = numbers(maze).iter().map(u32::to_string).collect();
        with_numbers(
            maze,
            text.chars()
                .filter_map(|digit| digit.to_digit(10))
                .collect(),
        )
    });
    city.assert_names(&["counts-states"], |maze| {
        match search::breadth_first(maze).position(|(state, _)| maze.finishes_at(state.position()))
        {
            Some(taken) => format!("{taken}\n"),
            None => right(maze),
        }
    });

    let grid = Examiner::new(problem("grid"));
    grid.assert_names(&["line-breaks-read-as-cells"], |maze| {
        let rows = numbers(maze);
        with_numbers(
            maze,
            rows.chunks(maze.grid().cols()).collect::<Vec<_>>().join(&0),
        )
    });
    grid.assert_names(&["zero-is-a-wall"], |maze| match numbers(maze)[..] {
        [_, .., 0] => "-1\n".to_owned(),
        _ => right(maze),
    });

    Examiner::new(problem("lift")).assert_names(&["coordinates-off-by-one"], |maze| {
        with_numbers(maze, [&numbers(maze)[1..], &[0]].concat())
    });
}

#[test]
fn a_fault_that_follows_no_rule_gets_no_name() {
    for name in ["city", "gourd", "lift"] {
        let examiner = Examiner::new(problem(name));
        for rarity in [3, 11, 40] {
            let is_unlucky = |maze: &Maze| {
                maze.to_string().bytes().map(usize::from).sum::<usize>() % rarity == 0
            };
            let no_route = format!("{}\n", examiner.problem.rules.no_route);
            examiner.assert_names(&[], |maze| {
                if is_unlucky(maze) {
                    no_route.clone()
                } else {
                    right(maze)
                }
            });
        }
    }
}
