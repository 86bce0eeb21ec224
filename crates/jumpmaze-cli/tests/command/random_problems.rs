//! Seeded problem files, as varied as a teacher's might be.

use jumpmaze::Rules;
use jumpmaze_kit::sampling::Random;

/// `SWEEP=200` asks for more than a test's usual number.
pub fn how_many(usual: u64) -> u64 {
    std::env::var("SWEEP").map_or(usual, |count| count.parse().unwrap())
}

/// A valid rules file that has a layout. Its limits are small, so that testing it is quick.
pub fn problem_file(seed: u64) -> String {
    let random = &mut Random::new(seed, 0);
    loop {
        let file = if seed.is_multiple_of(3) {
            changed_builtin(random)
        } else {
            described(random)
        };
        if Rules::parse(&file).is_ok() {
            return file;
        }
    }
}

/// Each key with one of its values, one time in `chances`.
fn some_of(keys: &[(&str, &[&str])], chances: usize, random: &mut Random) -> String {
    let mut lines = String::new();
    for (key, values) in keys {
        if random.one_in(chances) {
            lines += &format!("{key} = {}\n", random.pick(values));
        }
    }
    lines
}

fn moving(random: &mut Random) -> String {
    const PLACES: &[&str] = &[
        "'top-left'",
        "'top-right'",
        "'bottom-left'",
        "'bottom-right'",
        "'centre'",
    ];
    let mut lines = some_of(
        &[
            ("opening", &["['E']", "['S', 'E']", "'rook'"]),
            (
                "turns",
                &[
                    "'any'",
                    "'no-repeat'",
                    "'no-reverse'",
                    "'alternate'",
                    "[0, 90]",
                    "[90, -90]",
                ],
            ),
            ("edge", &["'forbid'", "'stop'", "'wrap'"]),
            ("walls", &["'forbid'", "'stop'", "'jump'"]),
            ("finish", &["'land'", "'pass'"]),
            ("start", PLACES),
            ("goal", PLACES),
            ("no-route", &["'No way?'", "'-1'", "'无解'", r#"'a"\b{'"#]),
        ],
        3,
        random,
    );
    lines += match random.below(6) {
        0 => "answer = 'routes'\nheadings = ['E', 'S']\n",
        1 => "answer = 'routes'\nheadings = ['E', 'SE', 'S']\n",
        2 => "answer = 'yes-no'\nhas-route = 'Yes'\n",
        _ => random.pick(&[
            "",
            "headings = 'queen'\n",
            "headings = 'bishop'\n",
            "headings = ['E', 'S']\n",
            "headings = ['E', 'W']\n",
        ]),
    };
    lines
}

fn changed_builtin(random: &mut Random) -> String {
    let base = random.pick(&[
        "city", "gourd", "gourd", "grid", "pascal", "lift", "boj1890", "boj16174",
    ]);
    let movement = if base == "gourd" {
        random.pick(&["", "move = 'slide'\n"])
    } else {
        ""
    };
    let sides = if base == "lift" {
        "columns = [1, 30]"
    } else {
        "sides = [4, 14]"
    };
    format!(
        "version = 1\nrules = '{base}'\n{movement}{}[limits]\n{sides}\n",
        moving(random)
    )
}

fn described(random: &mut Random) -> String {
    let block = random.pick(&["numbers", "numbers", "digits", "letters", "springs"]);
    let by_number = matches!(block, "numbers" | "digits");
    let movement = if by_number {
        "number"
    } else {
        random.pick(&["step", "slide"])
    };
    let size = random.pick(&["rows columns", "columns rows", "side", "columns"]);
    let ends = random.pick(&[
        "",
        "",
        "start-row start-column goal-row goal-column",
        "goal-column goal-row",
        "start-row start-column",
    ]);
    let count = if block == "springs" {
        " spring-count"
    } else {
        ""
    };
    let lines = match random.below(3) {
        _ if ends.is_empty() => format!("'{size}{count}', '{block}'"),
        0 => format!("'{size}{count} {ends}', '{block}'"),
        1 => format!("'{ends}', '{size}{count}', '{block}'"),
        _ => format!("'{size}{count}', '{block}', '{ends}'"),
    };
    let cases = random.pick(&[
        "cases = 'one'",
        "cases = 'counted'",
        "cases = 'to-end'",
        "closing-line = '0'",
        "closing-line = '0 0'",
        "closing-line = 'END'",
    ]);
    let signs: &[&str] = match block {
        "letters" => &[
            "{ floor = '.', wall = '0', start = 'S', goal = 'F' }",
            r#"{ floor = '_', wall = '\' }"#,
        ],
        _ => &["{ goal = 'G' }"],
    };
    let input = some_of(&[("count-from", &["0", "1"]), ("signs", signs)], 3, random);

    let side_key = if size == "columns" {
        "columns"
    } else {
        "sides"
    };
    let sides = random.pick(&["[1, 9]", "[2, 12]", "[5, 8]", "[6, 6]"]);
    let limits = some_of(
        &[
            (
                "numbers",
                &[
                    "[0, 3]",
                    "[1, 5]",
                    "[2, 9]",
                    "[0, 'columns']",
                    "[1, 1000000]",
                ],
            ),
            ("cases", &["[1, 3]", "[2, 5]"]),
            ("cells", &["[4, 40]"]),
            ("springs", &["[0, 4]", "[2, 10]"]),
            ("goal-holds", &["0", "-1", "7"]),
            ("answer-below", &["5", "'2^31'"]),
            ("springs-off-border", &["true", "false"]),
            ("positions-differ", &["true", "false"]),
        ],
        4,
        random,
    );
    format!(
        "version = 1\nmove = '{movement}'\n{}[input]\n{cases}\nlines = [{lines}]\n{input}[limits]\n{side_key} = {sides}\n{limits}",
        moving(random)
    )
}
