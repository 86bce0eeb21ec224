//! Pictures of a search by states: the right one alone, or a wrong one beside it.

mod marks;
mod slide;

use jumpmaze::Language;
use jumpmaze::Maze;
use serde_json::json;

use super::font::FindFonts;
use super::kind::Kind;
use super::kind::MOST_CELLS;
use super::page;
use super::pdf;
use super::png;
use super::svg;
use super::tables::SearchTable;
use crate::comparison::Comparison;
use crate::comparison::MAX_STEPS;
use crate::words;
use crate::words::search::Refusal;
use crate::words::search::SearchWords;

/// More slides than anyone turns, and enough for every state of an 8x8 city.
const MOST_SLIDES: usize = 600;
/// Every slide holds its boards anew.
const MOST_CELLS_ON_SLIDES: usize = 200_000;

/// The pieces of a search that another page can hold. For several, it needs `style` and `script`
/// only once.
pub struct Embedded {
    /// For a `<style>`. It touches nothing outside `body`.
    pub style: &'static str,
    pub body: String,
    /// For a `<script>` that comes after every `body`.
    pub script: String,
}

pub struct SearchPicture {
    comparison: Comparison,
    title: String,
    language: Language,
}

impl SearchPicture {
    pub fn of_right(maze: &Maze, language: Language) -> Result<Self, Refusal> {
        Self::check_size(maze)?;
        let problem = words::title(maze.rules(), language);
        Ok(Self {
            comparison: Comparison::of_right(maze, MAX_STEPS),
            title: SearchWords::new(language).title(problem, None),
            language,
        })
    }

    /// With the wrong search of a program that has this mistake.
    pub fn of_both(
        comparison: Comparison,
        mistake: &str,
        language: Language,
    ) -> Result<Self, Refusal> {
        if comparison.runs().any(|run| run.trace.found.is_cut_short) {
            return Err(Refusal::TooLong { most: MAX_STEPS });
        }
        let problem = words::title(comparison.right.trace.maze.rules(), language);
        Ok(Self {
            title: SearchWords::new(language).title(problem, Some(mistake)),
            comparison,
            language,
        })
    }

    pub fn check_size(maze: &Maze) -> Result<(), Refusal> {
        let cells = maze.grid().cell_count();
        if cells > MOST_CELLS {
            let most = MOST_CELLS;
            return Err(Refusal::TooLarge { cells, most });
        }
        Ok(())
    }

    pub fn table(&self) -> SearchTable {
        SearchTable::of(&self.comparison, self.language)
    }

    pub fn embedded(&self) -> Embedded {
        let words = SearchWords::new(self.language);
        let data = page::data(&json!({ "search": self.table(), "words": words.phrases() }));
        let tag = self.language.tag();
        Embedded {
            style: page::STYLE,
            body: format!("<div class=\"jumpmaze\" lang=\"{tag}\" data-search>{data}</div>\n"),
            script: page::script(),
        }
    }

    /// A still of the step that says most.
    pub fn svg(&self) -> String {
        svg::document(&self.slides().scene(self.comparison.telling_frame()))
    }

    fn slides(&self) -> slide::Slides<'_> {
        slide::Slides::new(&self.comparison, &self.title, self.language)
    }

    /// A page is stepped through, a PDF has a slide a step, and the others are stills.
    pub fn draw(&self, kind: Kind, fonts: FindFonts) -> Result<Vec<u8>, Refusal> {
        let encoded = match kind {
            Kind::Html => {
                let page = page::document(&self.title, &self.embedded().body, self.language);
                Ok(page.into_bytes())
            }
            Kind::Svg => Ok(self.svg().into_bytes()),
            Kind::Png => {
                png::of_scene(&self.slides().scene(self.comparison.telling_frame()), fonts)
            }
            Kind::Pdf => {
                let steps = self.comparison.frames.len();
                let cells = self.comparison.right.trace.maze.grid().cell_count();
                let most = MOST_SLIDES.min(MOST_CELLS_ON_SLIDES / cells);
                if steps > most {
                    return Err(Refusal::TooManySlides { steps, most });
                }
                let slides = self.slides();
                let pages: Vec<_> = (0..steps).map(|frame| slides.scene(frame)).collect();
                pdf::document(&pages, fonts)
            }
        };
        encoded.map_err(Refusal::Picture)
    }
}
