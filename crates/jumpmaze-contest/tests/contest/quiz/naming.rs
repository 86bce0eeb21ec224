//! A mistake is named if the program has it, and not otherwise.

use std::collections::{HashSet, VecDeque};

use jumpmaze_contest::mistakes::quiz::Next;
use jumpmaze_contest::mistakes::{WrongProgram, tested_forms, usual_orders};
use jumpmaze_contest::problem::Input;

use super::pupil::{Session, output, problem, sample};

/// A program for Devil's City that tests `y > n` where it should test `y > m`.
fn city_with_wrong_bound(text: &str) -> String {
    let numbers = text.split_whitespace().map(|word| word.parse().unwrap());
    let numbers: Vec<i32> = numbers.collect();
    let (m, n) = (numbers[0], numbers[1]);
    let mut seen = HashSet::new();
    let mut queue = VecDeque::from([(1, 1, (0, 0), 0)]);
    while let Some((x, y, last, moves)) = queue.pop_front() {
        if (x, y) == (n, m) {
            return moves.to_string();
        }
        // Past the last column its array holds zeros, which lead nowhere.
        if y > m {
            continue;
        }
        let jump = numbers[(1 + (x - 1) * m + y) as usize];
        for step in (0..9).map(|index| (index / 3 - 1, index % 3 - 1)) {
            let (x, y) = (x + step.0 * jump, y + step.1 * jump);
            let is_outside = x < 1 || x > n || y < 1 || y > n;
            if step != (0, 0) && step != last && !is_outside && seen.insert((x, y, step)) {
                queue.push_back((x, y, step, moves + 1));
            }
        }
    }
    "NEVER".to_owned()
}

/// One test, because choosing the first inputs takes seconds and both programs are given the same.
#[test]
fn neither_a_wrong_bound_nor_a_late_typo_gets_a_false_name() {
    let problem = problem("city");
    let session = Session::new(&problem);

    let ending = session.take(|_, input| Some(city_with_wrong_bound(&problem.text(input))));
    assert_eq!(ending.transcript(), "11, 48, 6, 49, 33, NEVER, NEVER, 6");
    assert!(matches!(ending.verdict, Next::NoneFits));

    let ending = session.take(|number, input| {
        let is_mistyped = number == 7;
        Some(if is_mistyped {
            "34".to_owned()
        } else {
            input.expected()
        })
    });
    let sample = sample(&problem).expected();
    let typed = format!("11, 48, 6, 49, 33, 26, NEVER, 34, 33, {sample}");
    assert_eq!(ending.transcript(), typed);
    assert_eq!(ending.rechecked, [7]);
    assert!(matches!(ending.verdict, Next::AllRight));
}

#[test]
fn a_mistake_is_named_alone_even_in_an_unusual_order_of_headings() {
    let problem = problem("gourd");
    let session = Session::new(&problem);
    let mut order = usual_orders(&problem)[0].clone();
    order.swap(0, 1);
    let forms = tested_forms(&problem);
    for name in [
        "springs-do-not-chain",
        "first-route-found",
        "wrong-no-route-word",
    ] {
        let forms: Vec<_> = forms
            .iter()
            .filter(|form| form.mistake.id() == name)
            .collect();
        assert!(!forms.is_empty());
        for &form in forms {
            let program = WrongProgram::new(&[form], &order);
            let ending = session.take(|_, input| output(&program, input));
            assert_eq!(ending.named(), [name]);
        }
    }

    // This one gives a mistake's answers until that is the only one left, and right ones after.
    let form = forms
        .iter()
        .find(|form| form.mistake.id() == "springs-do-not-chain");
    let program = WrongProgram::new(&[*form.unwrap()], &order);
    let named = session.take(|_, input| output(&program, input));
    let challenges = named.answers.iter().filter(|each| each.is_challenge());
    let challenges: Vec<&Input> = challenges.map(|each| &each.input).collect();
    assert!(challenges.iter().any(|input| program.fails(input)));
    assert!(challenges.iter().any(|input| !program.fails(input)));
    let ending = session.take(|_, input| {
        if challenges.contains(&input) {
            return Some(input.expected());
        }
        output(&program, input)
    });
    assert!(matches!(ending.verdict, Next::NoneFits));
}

#[test]
fn a_program_that_fails_only_the_sample_is_not_cleared() {
    let problem = problem("grid");
    let sample = sample(&problem);
    let ending = Session::new(&problem).take(|_, input| {
        Some(if *input == sample {
            "4242".to_owned()
        } else {
            input.expected()
        })
    });
    assert!(matches!(ending.verdict, Next::NoneFits));
}

#[test]
fn a_program_that_never_finds_a_route_is_given_no_name() {
    let problem = problem("grid");
    let ending = Session::new(&problem).take(|_, _| Some(problem.rules.no_route.clone()));
    assert!(matches!(ending.verdict, Next::NeverFindsRoute));
}
