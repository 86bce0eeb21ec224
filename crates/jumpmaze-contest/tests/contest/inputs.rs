//! Aimed inputs, near misses, shrinking and test sets, held to the reference search and to `check`.

use std::convert::Infallible;
use std::sync::Arc;

use jumpmaze::{Engine, Rules, Solver};
use jumpmaze_contest::audit::{TestFault, examine};
use jumpmaze_contest::inputs::{Aim, BatchResult, shrink};
use jumpmaze_contest::mistakes::{
    Mistake, WrongProgram, covering_inputs, rarer_forms, usual_orders,
};
use jumpmaze_contest::problem::{Input, Problem};
use jumpmaze_contest::progress::Silent;
use jumpmaze_kit::sampling::Random;

/// A built-in with smaller grids, which are quicker.
pub fn problem(name: &str) -> Problem {
    let sides = if name == "lift" {
        "columns = [1, 60]"
    } else {
        "sides = [4, 30]"
    };
    let file = format!("version = 1\nrules = '{name}'\n[limits]\n{sides}");
    Problem::new(Arc::new(Rules::parse(&file).unwrap())).unwrap()
}

pub const PROBLEMS: [&str; 8] = [
    "city", "gourd", "grid", "pascal", "lift", "boj1890", "boi2006", "boj16174",
];

#[track_caller]
fn assert_valid(problem: &Problem, input: &Input) {
    let text = problem.text(input);
    problem
        .reader(text.as_bytes())
        .check(|violation| panic!("{violation}\n{text}"))
        .unwrap();
    let mut reference = Solver::with_engine(Engine::Reference);
    let answers: Vec<_> = problem
        .reader(text.as_bytes())
        .map(|maze| reference.answer(&maze.unwrap()))
        .collect();
    assert_eq!(answers, input.answers);
}

#[test]
fn every_aim_of_every_built_in_gives_a_valid_input() {
    for name in PROBLEMS {
        let problem = problem(name);
        for aim in Aim::all(&problem) {
            let input = aim.input(&problem, &Silent, &mut Random::new(1, 0));
            let input = input.unwrap_or_else(|| panic!("{name} has no input for {aim:?}"));
            assert_eq!(input.lacks_a_route(), aim.has_no_route());
            assert_valid(&problem, &input);
        }
    }
}

#[test]
fn shrinking_keeps_an_input_valid_and_failing_and_makes_it_small() {
    for name in PROBLEMS {
        let problem = problem(name);
        let fails = |input: &Input| {
            Solver::new()
                .fewest_moves(&input.cases[0])
                .is_some_and(|moves| moves > 1)
        };
        let random = &mut Random::new(1, 0);
        let large = (0..50)
            .filter_map(|_| problem.with_route(400, random))
            .find(fails)
            .unwrap();
        let Ok(small) = shrink(&problem, large, 1000, |batch| {
            batch.iter().for_each(|input| assert_valid(&problem, input));
            Ok::<_, Infallible>(
                batch
                    .iter()
                    .position(fails)
                    .map_or(BatchResult::NoneFails, BatchResult::Found),
            )
        });
        assert!(
            fails(&small) && small.cells() <= 36,
            "{}",
            problem.text(&small)
        );
    }
}

#[test]
fn the_covering_inputs_show_every_turn_and_every_shared_mark_of_the_city_in_any_order() {
    let problem = Problem::new(Arc::new(Rules::city())).unwrap();
    let near_misses = [
        Mistake::TurnNeverMade,
        Mistake::TurnWronglyAllowed,
        Mistake::SharedMark,
    ];
    let mut forms = rarer_forms(&problem);
    forms.retain(|form| near_misses.contains(&form.mistake));
    assert_eq!(forms.len(), 56 + 8 + 28);
    for seed in 1..=2 {
        let inputs = covering_inputs(&problem, &Silent, &mut Random::new(seed, 0));
        for (form, order) in forms.iter().flat_map(|form| {
            usual_orders(&problem)
                .into_iter()
                .map(move |order| (form, order))
        }) {
            let program = WrongProgram::new(&[*form], &order);
            assert!(
                inputs.iter().any(|input| program.fails(input)),
                "{form:?} with seed {seed}"
            );
        }
    }
}

#[test]
fn an_audit_compares_answers_of_several_words_case_by_case() {
    let rules =
        Rules::parse("version = 1\nrules = 'lift'\nno-route = 'no way'\n[input]\ncases = 'to-end'")
            .unwrap();
    let problem = Problem::new(Arc::new(rules)).unwrap();
    let faults = |answers: &str| {
        let text = "2 1 2\n0 0\n2 1 2\n1 0\n".as_bytes();
        examine(&problem, [text; 2], &[answers.into()])
            .unwrap()
            .faults
    };
    assert_eq!(faults("no  way\r\n1"), []);
    let wrong = TestFault::WrongAnswer {
        file: 0,
        case: 2,
        given: Some("2".into()),
        right: Some("1".into()),
    };
    assert_eq!(faults("no way\n2\n"), [wrong]);
}

#[test]
fn on_large_castles_walking_each_chain_anew_takes_the_cube_of_the_side() {
    let file = "version = 1\nrules = 'gourd'\n[limits]\nsides = [3, 300]\ncases = [1, 1]";
    let problem = Problem::new(Arc::new(Rules::parse(file).unwrap())).unwrap();
    let input = Aim::all(&problem)[0].input(&problem, &Silent, &mut Random::new(1, 0));
    let maze = &input.unwrap().cases[0];
    let before_the_goal = jumpmaze::search::breadth_first(maze)
        .take_while(|(state, _)| !maze.finishes_at(state.position()));
    let moves = before_the_goal.flat_map(|(state, _)| maze.legal_moves(state));
    let throws: usize = moves.map(|made| made.flights.len()).sum();
    assert!(throws > 300 * 300 * 300 / 5, "{throws}");
}
