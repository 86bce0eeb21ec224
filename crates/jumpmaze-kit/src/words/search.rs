//! A search in words, a step at a time.

use jumpmaze::graph::{Action, Direction, Fate, Step, Trace};
use jumpmaze::{Language, Position, State, say};

use super::phrases::Phrases;
use crate::comparison::{Comparison, Difference, Traced};
use crate::error::PictureError;

/// Why a search was not drawn.
#[derive(Clone, Debug, PartialEq)]
pub enum NotDrawn {
    TooLarge {
        cells: usize,
        most: usize,
    },
    TooLong {
        most: usize,
    },
    TooManySlides {
        steps: usize,
        most: usize,
    },
    /// The program gives the right answer, or what its search does is not known.
    NothingToShow,
    Picture(PictureError),
}

pub struct SearchWords {
    phrases: Phrases,
    language: Language,
}

fn cell(at: Position) -> String {
    format!("({},{})", at.row + 1, at.col + 1)
}

/// "(2,3)→".
pub fn state(state: State) -> String {
    let mut text = cell(state.position());
    text.extend(state.direction().map(Direction::arrow));
    text
}

impl SearchWords {
    pub fn new(language: Language) -> Self {
        Self {
            phrases: Phrases::of_search(language),
            language,
        }
    }

    pub fn phrases(&self) -> &Phrases {
        &self.phrases
    }

    pub fn get(&self, key: &str) -> &str {
        self.phrases.get(key)
    }

    pub fn title(&self, problem: &str, mistake: Option<&str>) -> String {
        let language = self.language;
        match mistake {
            Some(mistake) => say!(language, "{problem}: {mistake}", "{problem}：{mistake}"),
            None => say!(
                language,
                "{problem}: the breadth-first search",
                "{problem}：广搜的过程"
            ),
        }
    }

    pub fn count(&self, step: usize, steps: usize) -> String {
        self.phrases
            .fill("step", &[("step", &step), ("steps", &steps)])
    }

    pub fn more(&self, count: usize) -> String {
        self.phrases.fill("more", &[("count", &count)])
    }

    /// Where two searches part, or else what a state is.
    pub fn summary(&self, comparison: &Comparison) -> String {
        let language = self.language;
        if let Some(wrong) = &comparison.wrong {
            say!(
                language,
                "They part at step {step}. {how}",
                "两个搜索在第 {step} 轮分开。{how}",
                step = wrong.parts_at,
                how = difference(wrong.difference, language)
            )
        } else if comparison.right.trace.maze.rules().remembers_heading() {
            say!(
                language,
                "A state is a cell and the direction of the move that reached it. The same cell, \
                reached in another direction, is another state.",
                "状态 = 格子 + 到达它的方向。同一个格子，从不同的方向到达，就是不同的状态。"
            )
        } else {
            say!(
                language,
                "Under these rules a state is just a cell: the next move does not depend on the \
                last.",
                "在这套规则下，状态就是格子：下一步怎么走与上一步无关。"
            )
        }
    }

    /// `side` is "right" or "wrong".
    pub fn heading(&self, side: &str, run: &Traced) -> String {
        format!("{} · {}", self.get(side), self.output(run))
    }

    /// Why a search takes no step in a frame.
    pub fn pause(&self, trace: &Trace, steps_done: usize) -> &str {
        self.get(match steps_done {
            _ if steps_done == trace.steps.len() => "hasEnded",
            0 => "begins",
            _ => "waits",
        })
    }

    /// What it found, and what is printed.
    pub fn ending(&self, run: &Traced) -> [String; 2] {
        let language = self.language;
        let found = match run.trace.found.goal {
            _ if run.trace.found.is_cut_short => say!(
                language,
                "The search goes on, but no more steps are shown.",
                "搜索还在继续，但后面的轮次不再显示。"
            ),
            Some(_) => say!(
                language,
                "It found the route that is drawn.",
                "找到了图中的路线。"
            ),
            None => say!(language, "It found no route.", "没有找到路线。"),
        };
        [found, self.output(run)]
    }

    /// A line for each thing that happens. `panel.js` says the same of each step.
    pub fn step(&self, trace: &Trace, step: &Step) -> Vec<String> {
        let taken = trace.arrivals[step.taken];
        let values = [
            ("state", &state(taken.state) as _),
            ("moves", &taken.distance as _),
        ];
        let mut lines = vec![self.phrases.fill("takes", &values)];
        match step.action {
            Action::FindsGoal => lines.push(self.phrases.get("findsGoal").to_owned()),
            Action::Skips => lines.push(self.phrases.get("skips").to_owned()),
            Action::Expands => lines.extend(self.tries(trace, step)),
        }
        lines
    }

    fn tries(&self, trace: &Trace, step: &Step) -> Vec<String> {
        let mut lines = Vec::new();
        for wanted in ["kept", "thrownAway", "forbidden", "notTried"] {
            let mut items = Vec::new();
            for &(direction, fate) in &step.tries {
                let (key, item) = match fate {
                    Fate::Kept(place) => ("kept", state(trace.arrivals[place].state)),
                    Fate::ThrownAway(to) => ("thrownAway", state(to)),
                    Fate::Forbidden => ("forbidden", direction.arrow().to_string()),
                    Fate::NotTried => ("notTried", direction.arrow().to_string()),
                    Fate::Blocked => continue,
                };
                if key == wanted {
                    items.push(item);
                }
            }
            if !items.is_empty() {
                let list = items.join(" ");
                lines.push(
                    self.phrases
                        .fill(wanted, &[("states", &list), ("directions", &list)]),
                );
            }
        }
        if lines.is_empty() {
            lines.push(self.phrases.get("deadEnd").to_owned());
        }
        lines
    }

    fn output(&self, run: &Traced) -> String {
        let language = self.language;
        match run.prints.as_deref() {
            None => say!(language, "Some other output", "输出了别的内容"),
            Some("") => say!(language, "No output", "没有输出"),
            Some(output) => say!(language, "Output: {output}", "输出：{output}"),
        }
    }
}

impl NotDrawn {
    pub fn message(&self, language: Language) -> String {
        match self {
            Self::TooLarge { cells, most } => say!(
                language,
                "the search is shown for mazes of at most {most} cells, and this one has {cells}; \
                use a smaller maze",
                "搜索过程最多只能展示 {most} 个格子的迷宫，这个迷宫有 {cells} 个；\
                请换一个小一些的迷宫"
            ),
            Self::TooLong { most } => say!(
                language,
                "these searches take more than {most} steps; use a smaller maze",
                "搜索超过了 {most} 轮；请换一个小一些的迷宫"
            ),
            Self::TooManySlides { steps, most } => say!(
                language,
                "this search needs {steps} slides, and a PDF of this maze holds at most {most}; \
                use a smaller maze, or write an .html page",
                "这次搜索需要 {steps} 页，而这个迷宫的 PDF 最多只能有 {most} 页；\
                请换一个小一些的迷宫，或者输出为 .html 页面"
            ),
            Self::NothingToShow => say!(
                language,
                "the mistake cannot be seen on this maze; give no maze, and one is found that \
                shows it",
                "在这个迷宫上看不出这个错误；不给迷宫，就会自动找一个能体现它的"
            ),
            Self::Picture(error) => error.in_words(language),
        }
    }
}

fn difference(difference: Difference, language: Language) -> String {
    let direction = |to: State| to.direction().map_or("", |it| it.name(language));
    match difference {
        Difference::ThrownAway(to) => say!(
            language,
            "The shortest route needs to reach {to} going {direction}. The wrong search throws \
            that arrival away, as if it had seen it before.",
            "最短路需要向{direction}到达 {to}。错误的搜索以为来过了，把这个状态丢弃了。",
            direction = direction(to),
            to = cell(to.position())
        ),
        Difference::NotMade(from, to) => say!(
            language,
            "The shortest route goes {direction} from {from} to {to}. The wrong search does not \
            make that move.",
            "最短路要从 {from} 向{direction}走到 {to}。错误的搜索没有走这一步。",
            direction = direction(to),
            from = cell(from),
            to = cell(to.position())
        ),
        Difference::Illegal(from, to) => say!(
            language,
            "The wrong search goes {direction} from {from} to {to}. The rules do not allow that \
            move.",
            "错误的搜索从 {from} 向{direction}走到了 {to}。规则不允许这一步。",
            direction = direction(to),
            from = cell(from),
            to = cell(to.position())
        ),
        Difference::LandsElsewhere {
            from,
            right,
            instead,
        } => say!(
            language,
            "Going {direction} from {from} ends on {to}. The wrong search lands on {instead}.",
            "从 {from} 向{direction}走，应当停在 {to}。错误的搜索却停在 {instead}。",
            direction = direction(right),
            from = cell(from),
            to = cell(right.position()),
            instead = cell(instead)
        ),
        Difference::Miscounted {
            state,
            right,
            counted,
        } => say!(
            language,
            "The distance to {to} is {right}. The wrong search counts {counted}.",
            "到 {to} 是 {right} 步，错误的搜索算成了 {counted} 步。",
            to = cell(state.position())
        ),
        Difference::DepthFirst => say!(
            language,
            "The wrong search takes out the newest state, not the oldest. So the first route that \
            it finds may not be the shortest.",
            "错误的搜索取出的是最新的状态，而不是最早的（成了深搜），所以先找到的路线不一定最短。"
        ),
        Difference::OtherStates => say!(
            language,
            "From here on, the two searches work on different states.",
            "从这里开始，两个搜索处理的状态不同。"
        ),
        Difference::EndsEarly => say!(
            language,
            "The wrong search stops while there are still states to take out.",
            "还有状态没有取出，错误的搜索就结束了。"
        ),
        Difference::OtherMaze => say!(
            language,
            "The wrong program searches a different maze: compare the two boards.",
            "错误的程序搜索的是另一个迷宫：请对比两张图。"
        ),
        Difference::CaseSkipped => say!(
            language,
            "The wrong program stops before this case, and never searches it.",
            "错误的程序在这组数据之前就停下了，根本没有搜索它。"
        ),
        Difference::OnlyOutput => say!(
            language,
            "Both searches find the same. Only what is printed is wrong.",
            "两个搜索的结果相同，错的只是输出。"
        ),
    }
}
