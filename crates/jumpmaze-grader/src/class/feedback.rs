//! What one pupil is told of their work on one problem.

use jumpmaze::Language;
use jumpmaze_contest::mistakes::Lesson;
use jumpmaze_contest::problem::Problem;
use jumpmaze_contest::scoring::Group;
use jumpmaze_contest::words::title;
use jumpmaze_kit::picture::{Layers, svg_of_maze};
use jumpmaze_kit::words::markup::html_text;

use super::pages::{element, titled};
use super::{Entry, Made};
use crate::diagnosis::{Cause, Logic};
use crate::grading::{Paper, Scored, Submission, TestResult};
use crate::source::{ChangedLine, MEMORY_LIMIT};
use crate::stress::{Failed, Verdict};
use crate::words;
use crate::words::failure::RunLimits;
use crate::words::report::{self, Part};

const MAX_LINES_SHOWN: usize = 30;
/// A larger input would make the page slow to open, and nobody would copy it.
const MAX_BYTES_KEPT: usize = 300_000;
const MAX_CELLS_PICTURED: usize = 10_000;

pub struct Feedback<'a> {
    pub problem: &'a Problem,
    /// `None` if no program is to be run.
    pub paper: Option<&'a Paper>,
    /// What a pupil is to call the source, without its extension.
    pub program_name: &'a str,
    /// The most that a run may write, in bytes.
    pub output_limit: u64,
    pub language: Language,
}

/// A pupil's source.
pub struct HandedIn<'a> {
    /// In the pupil's own folder.
    pub file: &'a str,
    pub text: &'a str,
    pub checksum: u64,
}

impl Feedback<'_> {
    pub fn entry(&self, source: Option<HandedIn>, work: &Submission) -> Entry {
        let language = self.language;
        let problem = jumpmaze_kit::words::title(&self.problem.rules, language);
        let file = source.as_ref().map(|it| it.file);
        let prose = |text: &str| element("p", text);
        let mut html = prose(&words::class::about(problem, file, language));
        let code = source
            .as_ref()
            .map_or_else(String::new, |it| self.code(it.text, work.failure()));
        html += &match work {
            Submission::Missing(missing) => {
                prose(&words::class::missing(missing, language))
                    + &prose(&words::class::name_it(self.program_name, language))
            }
            Submission::NotCompiled(message) => {
                prose(words::class::not_compiled(language)) + &element("pre", message) + &code
            }
            Submission::NotRun(message) => {
                prose(words::class::not_run(language)) + &element("pre", message)
            }
            Submission::Scored(scored) => {
                let notes = scored
                    .notes
                    .iter()
                    .map(|it| prose(&words::program::build_note(it, language)));
                self.results(scored)
                    + &self.points(scored)
                    + &String::from_iter(notes)
                    + &self.advice(scored, &code)
            }
        };

        let mistakes = work
            .failure()
            .map_or_else(Vec::new, |failed| self.mistakes(failed));
        let is_unexplained = work.failure().is_some() && mistakes.is_empty();
        let is_settled = match work {
            Submission::Scored(scored) => scored.verdict.is_some(),
            Submission::NotCompiled(_) => true,
            Submission::Missing(_) | Submission::NotRun(_) => false,
        };
        let has_remark = is_unexplained || work.scored().is_none();
        Entry {
            checksum: source.map(|it| it.checksum).filter(|_| is_settled),
            score: work.score(),
            status: work.status().to_owned(),
            file: file.unwrap_or_default().to_owned(),
            outcomes: work
                .scored()
                .map_or_else(Vec::new, |it| it.outcomes.clone()),
            mistakes,
            remark: if has_remark {
                words::class::unnamed(work, language)
            } else {
                ""
            }
            .to_owned(),
            is_unexplained,
            html,
        }
    }

    fn of_parts(&self, parts: Vec<Part>) -> String {
        let html = |part| match part {
            Part::Name(name, _) => titled("h3", name, title(name, self.language)),
            Part::Prose(prose) => element("p", &prose),
            Part::Source(line) => element("pre", &line),
            Part::Highlighted(line) => highlighted(&line, self.language),
        };
        parts.into_iter().map(html).collect()
    }

    /// The source, with the lines that are blamed highlighted.
    fn code(&self, text: &str, failed: Option<&Failed>) -> String {
        if text.len() > MAX_BYTES_KEPT {
            return String::new();
        }
        let mut blamed = Vec::new();
        if let Some(Failed { diagnosis, .. }) = failed {
            blamed.extend(diagnosis.line().map(|it| it.number));
            blamed.extend(
                diagnosis
                    .repairs
                    .iter()
                    .take(1)
                    .flat_map(|it| &it.lines)
                    .map(|it| it.was.number),
            );
        }
        let line = |(number, text): (u32, &str)| {
            let text = html_text(text.trim_end());
            if blamed.contains(&number) {
                format!("<li><mark>{text}</mark></li>")
            } else {
                format!("<li>{text}</li>")
            }
        };
        let lines: String = (1..).zip(text.lines()).map(line).collect();
        element("h2", words::class::your_program(self.language))
            + &format!("<ol class=\"source\">{lines}</ol>\n")
    }

    fn results(&self, scored: &Scored) -> String {
        let mut html = "<ol class=\"tests\">\n".to_owned();
        for (number, (&outcome, run)) in (1..).zip(scored.outcomes.iter().zip(&scored.runs)) {
            let class = if outcome == TestResult::Accepted {
                "passed"
            } else {
                "failed"
            };
            let (code, time) = (outcome.code(), run.real_time().as_millis());
            html += &format!(
                "<li class=\"{class}\">{number} <b>{code}</b> <small>{time} ms</small></li>\n"
            );
        }
        let seen = TestResult::ALL
            .into_iter()
            .filter(|it| scored.outcomes.contains(it));
        let key = seen.map(|it| {
            format!(
                "{} = {}",
                it.code(),
                words::class::outcome(it, self.language)
            )
        });
        html + "</ol>\n" + &element("p", &Vec::from_iter(key).join(" · "))
    }

    /// A row for each subtask, or group of tests that earns its points together.
    fn points(&self, scored: &Scored) -> String {
        let (language, groups) = (
            self.language,
            self.paper.map_or(&[][..], |it| &it.scheme.groups),
        );
        let is_passed = |test: &&usize| scored.outcomes[**test] == TestResult::Accepted;
        let are_alike = |one: &Group, other: &Group| {
            one.subtask == other.subtask && one.tests.len() + other.tests.len() == 2
        };
        let has_subtasks = groups.iter().any(|it| it.subtask > 0);
        let row = |cell: &str, texts: &[String]| {
            format!(
                "<tr>{}</tr>",
                String::from_iter(texts.iter().map(|it| element(cell, it)))
            )
        };
        let mut rows = vec![row(
            "th",
            &words::class::points_columns(has_subtasks, language).map(String::from),
        )];
        for (number, alike) in (1..).zip(groups.chunk_by(are_alike)) {
            let tests: Vec<usize> = alike.iter().flat_map(|it| it.tests.clone()).collect();
            let earned = alike
                .iter()
                .filter(|it| it.tests.iter().all(|test| is_passed(&test)));
            let [earned, worth] = [
                earned.map(|it| it.points).sum::<u32>(),
                alike.iter().map(|it| it.points).sum(),
            ];
            rows.push(row(
                "td",
                &[
                    if has_subtasks {
                        alike[0].subtask + 1
                    } else {
                        number
                    }
                    .to_string(),
                    spans(&tests),
                    words::class::scoring(alike[0].tests.len() > 1, language).to_owned(),
                    format!(
                        "{} / {}",
                        tests.iter().filter(is_passed).count(),
                        tests.len()
                    ),
                    format!("{earned} / {worth}"),
                ],
            ));
        }
        format!("<table>\n{}</table>\n", rows.concat())
    }

    fn advice(&self, scored: &Scored, code: &str) -> String {
        let language = self.language;
        let failed = match &scored.verdict {
            None => return code.to_owned(),
            Some(Verdict::Failed(failed)) => failed,
            Some(Verdict::Passed(passed)) => {
                let warnings = self.of_parts(report::risk_parts(passed, self.problem, language));
                return element("p", words::class::all_right(language)) + &warnings + code;
            }
        };
        let mut html = String::new();
        if scored.outcomes.iter().all(|&it| it == TestResult::Accepted) {
            html += &element("p", words::class::lucky(language));
        }
        html += &element("h2", words::class::cause(language));
        html += &self.of_parts(report::cause_parts(failed, self.problem, language));
        html += code;
        html += &element("h2", words::class::example(language));
        let statement = &self.problem.statement;
        let limits = RunLimits {
            time: statement.time,
            memory: MEMORY_LIMIT.min(u64::from(statement.memory_mib) << 20),
            output: self.output_limit,
        };
        let headline = words::verdict::headline(failed, self.problem, limits, language);
        html + &element("p", &headline)
            + &self.input(failed)
            + &element("pre", &report::outputs(failed, language))
            + &self.pictures(failed)
            + &self.search(failed)
    }

    fn input(&self, failed: &Failed) -> String {
        let language = self.language;
        let input = &failed.trial.input;
        let text = self.problem.text(input);
        let label = words::verdict::input(language);
        if text.len() > MAX_BYTES_KEPT {
            element(
                "p",
                &words::verdict::input_too_large(&input.cases, language),
            )
        } else if text.lines().count() > MAX_LINES_SHOWN {
            format!(
                "<details>{}{}</details>\n",
                element("summary", label),
                element("pre", &text)
            )
        } else {
            element("p", label) + &element("pre", &text)
        }
    }

    /// The case that goes wrong, with its right route.
    fn pictures(&self, failed: &Failed) -> String {
        let language = self.language;
        let case = failed.trial.wrong_case();
        let maze = &failed.trial.input.cases[case];
        let mut html = String::new();
        if jumpmaze_kit::view::shown(maze).grid().cell_count() > MAX_CELLS_PICTURED {
            return html;
        }
        if failed.trial.input.cases.len() > 1 {
            html += &element("p", &words::verdict::case(case + 1, language));
        }
        if let Ok(svg) = svg_of_maze(maze, Layers::default().route(true).language(language)) {
            html += &format!("<figure>{svg}</figure>\n");
        }
        if let Some(parting) = &failed.parting {
            html += &element(
                "p",
                &jumpmaze_contest::words::mistakes::parting(parting, &self.problem.rules, language),
            );
        }
        html
    }

    /// The wrong search beside the right one, if the mistake is one that a search can show.
    fn search(&self, failed: &Failed) -> String {
        let [Cause::Logic(Logic::Matches { program, .. })] = &failed.diagnosis.causes[..] else {
            return String::new();
        };
        let picture = program.picture(&failed.trial.input, self.language);
        picture.map_or_else(|_| String::new(), |it| it.embedded())
    }

    fn mistakes(&self, failed: &Failed) -> Vec<Made> {
        let made = |name: &'static str| {
            let cause = failed
                .diagnosis
                .causes
                .iter()
                .find(|it| it.ids().contains(&name))?;
            let paragraphs =
                words::cause::paragraphs(&cause.without_quotations(), self.problem, self.language);
            let explanation = paragraphs.get(cause.ids().iter().position(|&it| it == name)?);
            let explanation = explanation.map_or_else(String::new, |text| element("p", text));
            Some(Made {
                name: name.to_owned(),
                cells: failed.trial.input.cells(),
                html: explanation + &self.example(name, cause, failed).unwrap_or_default(),
            })
        };
        failed
            .diagnosis
            .ids()
            .into_iter()
            .filter_map(made)
            .collect()
    }

    /// An input that shows a mistake of logic, and its search. Any other cause is in the source,
    /// or shows on every input.
    fn example(&self, name: &str, cause: &Cause, failed: &Failed) -> Option<String> {
        let Cause::Logic(Logic::Matches { program, .. }) = cause else {
            return None;
        };
        if program.forms().len() == 1 && program.fails(&failed.trial.input) {
            return Some(self.input(failed) + &self.pictures(failed) + &self.search(failed));
        }
        // The pupil's input may show only the other of two mistakes.
        let (program, input) = Lesson::new(self.problem, name)?.example()?;
        let search = program
            .picture(&input, self.language)
            .map(|it| it.embedded());
        let label = element("p", words::verdict::input(self.language));
        Some(label + &element("pre", &self.problem.text(&input)) + &search.unwrap_or_default())
    }
}

/// Where something is to be added, an empty space is highlighted.
fn highlighted(ChangedLine { was, places, .. }: &ChangedLine, language: Language) -> String {
    let mut html = html_text(&words::repair::source_line(was.number, "", language));
    let mut copied = was.text.len() - was.text.trim_start().len();
    for place in places {
        let (start, end) = (place.start.max(copied), place.end.max(copied));
        let inside = if start == end {
            " "
        } else {
            &was.text[start..end]
        };
        html += &format!(
            "{}<mark>{}</mark>",
            html_text(&was.text[copied..start]),
            html_text(inside)
        );
        copied = end;
    }
    format!("<pre>{html}{}</pre>\n", html_text(&was.text[copied..]))
}

/// "1–3, 7" of the places 0, 1, 2 and 6.
fn spans(places: &[usize]) -> String {
    let span = |run: &[usize]| match run {
        [first, .., last] => format!("{}–{}", first + 1, last + 1),
        _ => (run[0] + 1).to_string(),
    };
    Vec::from_iter(places.chunk_by(|one, next| one + 1 == *next).map(span)).join(", ")
}
