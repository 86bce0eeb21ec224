//! The rest of an ICPC package: the statement, the validator and the submissions.

use anyhow::Result;
use jumpmaze::{Edge, Finish, Format, Grid, Headings, Maze, Movement, Question, Rules, Turns};

use jumpmaze_kit::clauses::{Contents, of_moving};

use super::{Files, pair};
use crate::contest::test_set::TestSet;
use crate::contest::{Input, Problem};
use crate::show::{rules, title};
use jumpmaze_kit::picture::{Kind, Layers};
use jumpmaze_kit::sampling::Random;

pub fn files(problem: &Problem, sample: &Input, set: &TestSet, seed: u64) -> Result<Files> {
    let name = title(&problem.rules);
    // JSON's strings are YAML's too.
    let config = format!(
        "name: {}\nuuid: {}\nlicense: public domain\n",
        serde_json::to_string(name)?,
        uuid(problem, seed)
    );
    let texts = [
        ("problem.yaml", config),
        ("problem_statement/problem.en.tex", statement(problem, name)),
        ("input_validators/validate.cpp", validator(problem)),
        (
            "submissions/accepted/search.cpp",
            submission(problem, &problem.rules, "A right search."),
        ),
    ];
    let mut files: Files = texts
        .into_iter()
        .map(|(path, text)| (path.to_owned(), text.into()))
        .collect();
    files.push((
        "problem_statement/route.png".to_owned(),
        Kind::Png.draw(&sample.cases[0], Layers::default().route(true))?,
    ));
    files.extend(pair(problem, "data/sample/1", "ans", sample));

    type Change = fn(&mut Rules);
    let wrong: [(&str, Change); 5] = [
        ("repeat-allowed", |rules| rules.turns = Turns::ANY),
        ("four-headings", |rules| {
            rules.headings = rules
                .headings
                .iter()
                .filter(|&heading| Headings::ROOK.contains(heading))
                .collect()
        }),
        ("wrong-at-the-edge", |rules| {
            rules.edge = if rules.edge == Edge::Forbid {
                Edge::Stop
            } else {
                Edge::Forbid
            }
        }),
        ("goal-in-passing", |rules| rules.finish = Finish::Pass),
        ("wrong-no-route-word", |rules| rules.no_route += "?"),
    ];
    for (id, change) in wrong {
        let mut rules = Rules::clone(&problem.rules);
        change(&mut rules);
        let under = |maze: &Maze| {
            Maze::with_ends(
                rules.clone(),
                maze.grid().clone(),
                maze.start(),
                maze.goal().unwrap_or_default(),
            )
        };
        let output = |input: &Input| {
            Some(
                Input::new(
                    input
                        .cases
                        .iter()
                        .map(under)
                        .collect::<Result<_, _>>()
                        .ok()?,
                )
                .expected(),
            )
        };
        if set
            .tests
            .iter()
            .any(|test| output(&test.input) != Some(test.input.expected()))
        {
            files.push((
                format!("submissions/wrong_answer/{id}.cpp"),
                submission(problem, &rules, &format!("Wrong: {id}.")).into(),
            ));
        }
    }
    if set.fewest_failed("one-mark-per-cell") > 0 {
        let source = submission(problem, &problem.rules, "Wrong: one-mark-per-cell.")
            .replace("MARKS_A_CELL = 9", "MARKS_A_CELL = 1");
        files.push((
            "submissions/wrong_answer/one-mark-per-cell.cpp".to_owned(),
            source.into(),
        ));
    }
    Ok(files)
}

/// The same for the same rules and seed.
fn uuid(problem: &Problem, seed: u64) -> String {
    let stream = problem.rules.to_toml().bytes().fold(0u64, |hash, byte| {
        hash.wrapping_mul(257).wrapping_add(byte.into())
    });
    let mut random = Random::new(seed, stream);
    let digit = |c: char| {
        if c == 'x' {
            char::from(b"0123456789abcdef"[random.below(16)])
        } else {
            c
        }
    };
    "xxxxxxxx-xxxx-4xxx-8xxx-xxxxxxxxxxxx"
        .chars()
        .map(digit)
        .collect()
}

/// Users' text as LaTeX shows it and does not obey it.
fn latex(text: &str) -> String {
    let escape = |c: char| match c {
        '\\' => "\\textbackslash{}".to_owned(),
        '~' => "\\textasciitilde{}".to_owned(),
        '^' => "\\textasciicircum{}".to_owned(),
        '#' | '$' | '%' | '&' | '_' | '{' | '}' => format!("\\{c}"),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

/// The start and the goal as rows and columns of a 3x3 grid: 0 first, 1 the middle, 2 last.
pub fn places(rules: &Rules) -> [(usize, usize); 2] {
    let maze = Maze::new(rules.clone(), Grid::new(3, 3).expect("the size is valid"))
        .expect("there is no wall");
    [maze.start(), maze.goal().unwrap_or_default()].map(|at| (at.row, at.col))
}

fn statement(problem: &Problem, name: &str) -> String {
    let (rules, limits) = (&*problem.rules, &problem.limits);
    let (least, most) = (limits.sides.start(), limits.sides.end());
    let [start, goal] = places(rules).map(|(row, col)| match row {
        1 => "the centre cell (the lower or further right, where there are two)".to_owned(),
        _ => format!(
            "the {} {} cell",
            ["top", "", "bottom"][row],
            ["left", "", "right"][col]
        ),
    });
    let (setting, extra) = match problem.format {
        Format::Gourd => (
            "A gourd lies in a castle, which is a grid of square cells, and some of the cells hold springs."
                .to_owned(),
            "",
        ),
        _ => (
            format!("Every cell of a grid holds a number. You start on {start}, and your goal is {goal}."),
            if *limits.numbers.start() == 0 { "A cell that holds 0 cannot be left." } else { "" },
        ),
    };
    let input = match problem.format {
        Format::City => format!(
            "The first line holds the number of columns $c$ and then the number of rows $r$ (${least} \\le c, r \\le {most}$). Each of the next $r$ lines holds the $c$ numbers of one row, from the top. They are from $1$ to $13$."
        ),
        Format::Gourd => format!(
            "Cases follow each other until the input ends. A case begins with a line that holds the number of rows $r$ and the number of columns $c$ (${least} \\le r, c \\le {most}$), and a line that holds the number of springs $k$. Each of the next $k$ lines holds a spring's row, column and power ($1 \\le p < 2^{{31}}$); no spring is on the border. Then come a line with the row and column where you start, and a line with those of the gourd, your goal. Rows and columns count from $1$, and all these positions differ."
        ),
        Format::Pascal => format!(
            "There are at most {} cases. A case is a line with the side $n$ of the grid (${least} \\le n \\le {most}$), and $n$ lines of $n$ digits without spaces. A line that holds $-1$ ends the input.",
            limits.cases
        ),
        _ => format!(
            "The first line holds the number of rows $r$ and the number of columns $c$ (${least} \\le r, c \\le {most}$, not both $1$). Each of the next $r$ lines holds the $c$ digits of one row, without spaces."
        ),
    };
    let output = match rules.question {
        Question::CountRoutes => {
            "the number of different routes to the goal, which is below $2^{63}$".to_owned()
        }
        _ => format!(
            "the fewest moves that take you to the goal, or \\texttt{{{}}} if none do",
            latex(&rules.no_route)
        ),
    };
    format!(
        "\\problemname{{{}}}\n\n{setting}\n\n{} {extra}\n\n\\begin{{figure}}[h]\n\\centering\n\\includegraphics[width=0.42\\textwidth]{{route.png}}\n\
         \\caption{{A shortest route in the sample.}}\n\\end{{figure}}\n\n\\section*{{Input}}\n\n{input}\n\n\\section*{{Output}}\n\n{} {output}.\n",
        latex(name),
        rules::sentences(
            &of_moving(
                rules,
                Contents {
                    springs: problem.format == Format::Gourd,
                    ..Contents::default()
                }
            ),
            "wall"
        ),
        if problem.has_many_cases() {
            "For each case, print a line with"
        } else {
            "Print"
        },
    )
}

fn format_constant(problem: &Problem) -> String {
    format!(
        "enum Format {{ CITY, GOURD, GRID, PASCAL }};\nconst Format FORMAT = {};\n",
        problem.format.name().to_uppercase()
    )
}

fn validator(problem: &Problem) -> String {
    let limits = &problem.limits;
    format!(
        "// Exits with 42 if standard input keeps to the statement, byte for byte, and with 43 if not.\n{}\
         const long long SHORTEST_SIDE = {}, LONGEST_SIDE = {}, SMALLEST = {}, LARGEST = {}, MOST_CASES = {};\n\n{}",
        format_constant(problem),
        limits.sides.start(),
        limits.sides.end(),
        limits.numbers.start(),
        limits.numbers.end().min(&(i32::MAX as u32)),
        limits.cases.min(1_000_000),
        include_str!("templates/validate.cpp"),
    )
}

fn submission(problem: &Problem, rules: &Rules, comment: &str) -> String {
    let mask = |last| {
        rules
            .headings_after(last)
            .iter()
            .map(|heading| 1 << heading as u8)
            .sum::<u32>()
            .to_string()
    };
    let masks: Vec<String> = jumpmaze::Heading::ALL
        .map(Some)
        .into_iter()
        .chain([None])
        .map(mask)
        .collect();
    let word: String = rules
        .no_route
        .bytes()
        .map(|byte| {
            if byte.is_ascii_alphanumeric() || byte == b'-' {
                char::from(byte).to_string()
            } else {
                format!("\\{byte:03o}")
            }
        })
        .collect();
    let [start, goal] = places(rules);
    format!(
        "// {comment}\n{}// For each last heading, clockwise from north, and then for the start: the headings allowed.\n\
         const int ALLOWED[9] = {{{}}};\nconst int MARKS_A_CELL = 9;\n\
         const bool SLIDES = {}, EDGE_STOPS = {}, EDGE_WRAPS = {}, PASSING_FINISHES = {}, COUNTS_ROUTES = {};\n\
         // The start's row and column, then the goal's: 0 is the first, 1 the middle and 2 the last.\n\
         const int ENDS[4] = {{{}, {}, {}, {}}};\nconst char NO_ROUTE[] = \"{word}\";\n\n{}",
        format_constant(problem),
        masks.join(", "),
        rules.movement == Movement::Slide,
        rules.edge == Edge::Stop,
        rules.edge == Edge::Wrap,
        rules.finish == Finish::Pass,
        rules.question == Question::CountRoutes,
        start.0,
        start.1,
        goal.0,
        goal.1,
        include_str!("templates/search.cpp"),
    )
}
