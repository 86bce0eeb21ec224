//! Rules files: reading them with messages that point at the fault, and writing them.

use toml::Spanned;
use toml::de::{DeTable, DeValue};

use crate::error::{Error, Result, quoted};
use crate::{
    Edge, Finish, Format, Heading, Headings, Movement, Place, Question, Rules, Turns, Walls,
};

const VERSION: i64 = 1;
const KEYS: [&str; 17] = [
    "version", "rules", "name", "headings", "opening", "turns", "move", "edge", "walls", "finish",
    "start", "goal", "answer", "no-route", "format", "grid", "grids",
];

type Words<T> = &'static [(&'static str, T)];
const HEADINGS: Words<Headings> = &[
    ("rook", Headings::ROOK),
    ("bishop", Headings::BISHOP),
    ("queen", Headings::QUEEN),
];
const TURNS: Words<Turns> = &[
    ("any", Turns::ANY),
    ("no-repeat", Turns::NO_REPEAT),
    ("no-reverse", Turns::NO_REVERSE),
    ("alternate", Turns::ALTERNATE),
];
const MOVEMENTS: Words<Movement> = &[
    ("number", Movement::Number),
    ("step", Movement::Step),
    ("slide", Movement::Slide),
];
const EDGES: Words<Edge> = &[
    ("forbid", Edge::Forbid),
    ("stop", Edge::Stop),
    ("wrap", Edge::Wrap),
];
const WALLS: Words<Walls> = &[
    ("forbid", Walls::Forbid),
    ("stop", Walls::Stop),
    ("jump", Walls::Jump),
];
const FINISHES: Words<Finish> = &[
    ("land", Finish::Land),
    ("pass", Finish::Pass),
    ("exit", Finish::Exit),
];
const PLACES: Words<Place> = &[
    ("top-left", Place::TopLeft),
    ("top-right", Place::TopRight),
    ("bottom-left", Place::BottomLeft),
    ("bottom-right", Place::BottomRight),
    ("centre", Place::Centre),
    ("center", Place::Centre),
];
const QUESTIONS: Words<Question> = &[
    ("moves", Question::FewestMoves),
    ("routes", Question::CountRoutes),
];
const FORMATS: Words<Option<Format>> = &[
    ("none", None),
    ("city", Some(Format::City)),
    ("gourd", Some(Format::Gourd)),
    ("grid", Some(Format::Grid)),
    ("pascal", Some(Format::Pascal)),
];

impl Rules {
    /// Reads the text of a rules file, or the rules of a maze file.
    ///
    /// An unknown key or value, or keys that contradict each other, are an error on their line.
    pub fn parse(text: &str) -> Result<Self> {
        Document::parse(text)?.rules()
    }

    /// The text of a rules file that says all of this.
    pub fn to_toml(&self) -> String {
        let headings = |set: Headings| {
            word_for(HEADINGS, set)
                .unwrap_or_else(|| list(set.iter().map(|h| string(h.abbreviation()))))
        };
        let turns = word_for(TURNS, self.turns)
            .unwrap_or_else(|| list(self.turns.degrees().map(|angle| angle.to_string())));
        let entries = [
            ("version", Some(VERSION.to_string())),
            ("name", (!self.name.is_empty()).then(|| string(&self.name))),
            ("headings", Some(headings(self.headings))),
            (
                "opening",
                (self.opening != Headings::QUEEN).then(|| headings(self.opening)),
            ),
            ("turns", Some(turns)),
            ("move", word_for(MOVEMENTS, self.movement)),
            ("edge", word_for(EDGES, self.edge)),
            ("walls", word_for(WALLS, self.walls)),
            ("finish", word_for(FINISHES, self.finish)),
            ("start", word_for(PLACES, self.start)),
            ("goal", word_for(PLACES, self.goal)),
            ("answer", word_for(QUESTIONS, self.question)),
            ("no-route", Some(string(&self.no_route))),
            ("format", self.format.and(word_for(FORMATS, self.format))),
        ];
        entries
            .into_iter()
            .filter_map(|(key, value)| Some(format!("{key} = {}\n", value?)))
            .collect()
    }
}

fn word_for<T: PartialEq>(words: Words<T>, value: T) -> Option<String> {
    words
        .iter()
        .find(|(_, known)| *known == value)
        .map(|(word, _)| string(word))
}

fn list(items: impl Iterator<Item = String>) -> String {
    format!("[{}]", items.collect::<Vec<_>>().join(", "))
}

fn string(text: &str) -> String {
    let escape = |c: char| match c {
        '"' | '\\' => format!("\\{c}"),
        _ if c.is_control() => format!("\\u{:04X}", c as u32),
        _ => c.to_string(),
    };
    format!("\"{}\"", text.chars().map(escape).collect::<String>())
}

/// The remedy for an unknown word: the nearest known one, or else all of them.
fn suggest<'a>(word: &str, known: impl Iterator<Item = &'a str> + Clone) -> String {
    let word: String = word.chars().take(40).flat_map(char::to_lowercase).collect();
    let scored = known
        .clone()
        .map(|known| (strsim::jaro_winkler(&word, known), known));
    match scored.max_by(|a, b| a.0.total_cmp(&b.0)) {
        Some((likeness, nearest)) if likeness > 0.8 => format!("did you mean `{nearest}`?"),
        _ => format!("use one of {}", known.collect::<Vec<_>>().join(", ")),
    }
}

pub(crate) type Value<'a> = Spanned<DeValue<'a>>;

/// A rules or maze file whose TOML, keys and version are in order.
pub(crate) struct Document<'a> {
    text: &'a str,
    table: DeTable<'a>,
}

impl<'a> Document<'a> {
    pub(crate) fn parse(text: &'a str) -> Result<Self> {
        let table = DeTable::parse(text).map_err(|error| {
            let cause = format!("this is not valid TOML: {}", error.message().trim());
            Error::new(
                cause,
                "write `key = \"value\"`, each key once and one a line",
            )
            .on_line(line_at(text, error.span().map_or(0, |span| span.start)))
        })?;
        let document = Self {
            text,
            table: table.into_inner(),
        };
        document.check_version()?;
        match document
            .table
            .keys()
            .find(|key| !KEYS.contains(&key.get_ref().as_ref()))
        {
            None => Ok(document),
            Some(key) => {
                let cause = format!("unknown key {}", quoted(key.get_ref()));
                let remedy = suggest(key.get_ref(), KEYS.into_iter());
                Err(Error::new(cause, remedy).on_line(line_at(text, key.span().start)))
            }
        }
    }

    fn check_version(&self) -> Result<()> {
        let Some(value) = self.get("version") else {
            return Err(
                Error::new("the file has no `version`", "begin it with `version = 1`").on_line(1),
            );
        };
        match integer(value) {
            Some(VERSION) => Ok(()),
            Some(later) if later > VERSION => Err(self.error(
                value,
                format!("version {later} is newer than this release reads"),
                "upgrade jumpmaze, or write `version = 1`",
            )),
            _ => Err(self.error(value, "this is not a known version", "write `version = 1`")),
        }
    }

    pub(crate) fn get(&self, key: &str) -> Option<&Value<'a>> {
        self.table.get(key)
    }

    pub(crate) fn error(
        &self,
        at: &Value,
        cause: impl Into<String>,
        remedy: impl Into<String>,
    ) -> Error {
        Error::new(cause, remedy).on_line(line_at(self.text, at.span().start))
    }

    pub(crate) fn text_of<'v>(&self, key: &str, value: &'v Value) -> Result<&'v str> {
        let text = value.get_ref().as_str();
        text.ok_or_else(|| {
            self.error(
                value,
                format!("`{key}` takes text"),
                "put the value in quotes",
            )
        })
    }

    fn word<T: Copy>(&self, key: &str, value: &Value, words: Words<T>) -> Result<T> {
        let given = value.get_ref().as_str().unwrap_or(&self.text[value.span()]);
        words
            .iter()
            .find(|(word, _)| *word == given)
            .map(|(_, meaning)| *meaning)
            .ok_or_else(|| {
                let remedy = suggest(given, words.iter().map(|(word, _)| *word));
                self.error(
                    value,
                    format!("`{key}` cannot be {}", quoted(given)),
                    remedy,
                )
            })
    }

    fn headings(&self, key: &str, value: &Value) -> Result<Headings> {
        let Some(items) = value.get_ref().as_array() else {
            return self.word(key, value, HEADINGS);
        };
        let heading = |item: &Value| {
            let name = self.text_of(key, item)?;
            let unknown = || format!("{} is not a heading", quoted(name));
            Heading::named(name)
                .ok_or_else(|| self.error(item, unknown(), "use N, NE, E, SE, S, SW, W or NW"))
        };
        items.iter().map(heading).collect()
    }

    fn turns(&self, value: &Value) -> Result<Turns> {
        let Some(items) = value.get_ref().as_array() else {
            return self.word("turns", value, TURNS);
        };
        let angles: Option<Vec<i64>> = items.iter().map(integer).collect();
        angles.and_then(Turns::from_degrees).ok_or_else(|| {
            let remedy = "give degrees clockwise, such as [0, 90, -90]";
            self.error(value, "a turn must be a multiple of 45", remedy)
        })
    }

    /// A label is printed among answers, so it must stay on its line.
    fn label(&self, key: &str, value: &Value) -> Result<String> {
        let text = self.text_of(key, value)?;
        let blank = key == "no-route" && text.trim().is_empty();
        if blank || text.chars().count() > 80 || text.chars().any(char::is_control) {
            return Err(self.error(
                value,
                format!("`{key}` is not one short line"),
                "use 1 to 80 visible characters",
            ));
        }
        Ok(text.to_owned())
    }

    fn base(&self) -> Result<Rules> {
        let Some(value) = self.get("rules") else {
            return Ok(Rules::default());
        };
        let name = self.text_of("rules", value)?;
        Rules::builtin(name).ok_or_else(|| {
            let names: Vec<_> = Rules::builtin_files().map(|(name, _)| name).collect();
            let cause = format!("there are no built-in rules {}", quoted(name));
            self.error(value, cause, suggest(name, names.iter().copied()))
        })
    }

    pub(crate) fn rules(&self) -> Result<Rules> {
        let mut rules = self.base()?;
        for (key, value) in &self.table {
            match key.get_ref().as_ref() {
                key @ "name" => rules.name = self.label(key, value)?,
                key @ "no-route" => rules.no_route = self.label(key, value)?,
                key @ "headings" => rules.headings = self.headings(key, value)?,
                key @ "opening" => rules.opening = self.headings(key, value)?,
                "turns" => rules.turns = self.turns(value)?,
                key @ "move" => rules.movement = self.word(key, value, MOVEMENTS)?,
                key @ "edge" => rules.edge = self.word(key, value, EDGES)?,
                key @ "walls" => rules.walls = self.word(key, value, WALLS)?,
                key @ "finish" => rules.finish = self.word(key, value, FINISHES)?,
                key @ "start" => rules.start = self.word(key, value, PLACES)?,
                key @ "goal" => rules.goal = self.word(key, value, PLACES)?,
                key @ "answer" => rules.question = self.word(key, value, QUESTIONS)?,
                key @ "format" => rules.format = self.word(key, value, FORMATS)?,
                _ => {}
            }
        }
        match contradiction(&rules) {
            None => Ok(rules),
            Some((keys, cause, remedy)) => {
                let at = keys
                    .iter()
                    .find_map(|key| self.get(key))
                    .map_or(0, |value| value.span().start);
                Err(Error::new(cause, remedy).on_line(line_at(self.text, at)))
            }
        }
    }
}

/// The keys that defeat each other, why, and the way out.
fn contradiction(rules: &Rules) -> Option<([&'static str; 2], &'static str, &'static str)> {
    let by_number = rules.movement == Movement::Number;
    Some(if rules.headings.0 == 0 {
        (
            ["headings"; 2],
            "there is no heading to move in",
            "list at least one, or write \"rook\"",
        )
    } else if rules.headings_after(None).0 == 0
        || rules.opening != Headings::QUEEN && rules.headings_after(None) != rules.opening
    {
        (
            ["opening", "headings"],
            "`opening` is empty or has a heading that `headings` lacks",
            "open with some of the allowed headings",
        )
    } else if rules
        .headings
        .iter()
        .all(|last| rules.headings_after(Some(last)).0 == 0)
    {
        (
            ["turns", "headings"],
            "no allowed turn leads to an allowed heading, so there is never a second move",
            "allow more `turns` or more `headings`",
        )
    } else if rules.movement == Movement::Slide && rules.walls == Walls::Jump {
        (
            ["walls", "move"],
            "a slide cannot jump over walls",
            "write `walls = \"stop\"`",
        )
    } else if rules.format == Some(Format::Gourd) && by_number {
        (
            ["format", "move"],
            "the gourd format holds no numbers to move by",
            "write `format = \"none\"` or `move = \"step\"`",
        )
    } else if rules.format.is_some_and(|format| format != Format::Gourd) && !by_number {
        (
            ["format", "move"],
            "this format holds only numbers, which this kind of move ignores",
            "write `format = \"none\"` or `move = \"number\"`",
        )
    } else if rules.format.is_some() && rules.finish == Finish::Exit {
        (
            ["finish", "format"],
            "a contest format cannot hold exits",
            "write `format = \"none\"`",
        )
    } else if rules.start == rules.goal && rules.finish != Finish::Exit {
        (
            ["start", "goal"],
            "the start and the goal are the same place",
            "move `start` or `goal`",
        )
    } else {
        return None;
    })
}

fn integer(value: &Value) -> Option<i64> {
    let integer = value.get_ref().as_integer()?;
    i64::from_str_radix(integer.as_str(), integer.radix()).ok()
}

pub(crate) fn line_at(text: &str, offset: usize) -> u64 {
    1 + text
        .bytes()
        .take(offset)
        .filter(|&byte| byte == b'\n')
        .count() as u64
}
