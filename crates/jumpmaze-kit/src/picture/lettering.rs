//! A line of text as glyphs: each from a font that has it, joined and ordered as its script asks.

use std::ops::Range;

use rustybuzz::{Direction, Feature, UnicodeBuffer};
use ttf_parser::{GlyphId, Tag};
use unicode_bidi::{Level, ParagraphBidiInfo};
use unicode_script::{Script, UnicodeScript};

use super::font::{Font, is_invisible};

/// Lengths are shares of the font's size, from the left end of the baseline; `y` runs upwards.
pub struct Glyph<'t> {
    /// Its font's place in the list.
    pub font: usize,
    pub id: GlyphId,
    pub x: f32,
    pub y: f32,
    /// What it stands for. Of several glyphs that make up some letters, the first has them all.
    pub letters: &'t str,
}

#[derive(Default)]
pub struct Line<'t> {
    /// From left to right.
    pub glyphs: Vec<Glyph<'t>>,
    pub width: f32,
}

/// A part of a line that is all in one font and one script.
struct Shaped {
    font: usize,
    /// `None` while it has only digits, spaces and the like.
    script: Option<Script>,
    bytes: Range<usize>,
}

impl<'t> Line<'t> {
    pub fn new(text: &'t str, fonts: &[Font]) -> Self {
        let mut line = Self::default();
        // Nearly every label is a number, and a maze may have 90,000 of them.
        if text.is_ascii() {
            line.add_plain(text, &fonts[0]);
            return line;
        }
        // A caption reads from the left, even if the title in it does not.
        let bidi = ParagraphBidiInfo::new(text, Some(Level::ltr()));
        let (levels, parts) = bidi.visual_runs(0..text.len());
        for part in parts {
            let is_leftwards = levels[part.start].is_rtl();
            let part = &text[part];
            let mut runs = runs(part, fonts);
            if is_leftwards {
                runs.reverse();
            }
            for run in runs {
                line.add_shaped(&part[run.bytes], fonts, run.font, is_leftwards);
            }
        }
        line
    }

    fn add_plain(&mut self, text: &'t str, font: &Font) {
        for (place, letter) in text.char_indices() {
            let id = font.face.glyph_index(letter).unwrap_or_default();
            self.glyphs.push(Glyph {
                font: 0,
                id,
                x: self.width,
                y: 0.0,
                letters: &text[place..=place],
            });
            self.width += font.advance(id);
        }
    }

    fn add_shaped(&mut self, text: &'t str, fonts: &[Font], font: usize, is_leftwards: bool) {
        let mut buffer = UnicodeBuffer::new();
        buffer.push_str(text);
        buffer.set_direction(if is_leftwards {
            Direction::RightToLeft
        } else {
            Direction::LeftToRight
        });
        // So that Latin letters are set as they are in a plain line.
        let turned_off = [b"kern", b"liga"].map(|name| Feature::new(Tag::from_bytes(name), 0, ..));
        // Without kerning, rustybuzz leaves leftward text the wrong way round.
        let features: &[Feature] = if is_leftwards { &[] } else { &turned_off };
        let shaped = rustybuzz::shape(&fonts[font].face, features, buffer);

        let mut starts: Vec<usize> = shaped
            .glyph_infos()
            .iter()
            .map(|info| info.cluster as usize)
            .collect();
        starts.sort_unstable();
        let unit = fonts[font].unit();
        let mut last_start = None;
        for (info, position) in shaped.glyph_infos().iter().zip(shaped.glyph_positions()) {
            let start = info.cluster as usize;
            let end = starts.iter().copied().find(|&next| next > start);
            let is_first = last_start.replace(start) != Some(start);
            self.glyphs.push(Glyph {
                font,
                id: GlyphId(info.glyph_id as u16),
                x: self.width + position.x_offset as f32 * unit,
                y: position.y_offset as f32 * unit,
                letters: if is_first {
                    &text[start..end.unwrap_or(text.len())]
                } else {
                    ""
                },
            });
            self.width += position.x_advance as f32 * unit;
        }
    }
}

fn runs(text: &str, fonts: &[Font]) -> Vec<Shaped> {
    let mut runs: Vec<Shaped> = Vec::new();
    for (start, letter) in text.char_indices() {
        let end = start + letter.len_utf8();
        let first_with_it = fonts.iter().position(|font| font.has(letter)).unwrap_or(0);
        let script = Some(letter.script())
            .filter(|script| ![Script::Common, Script::Inherited].contains(script));
        // A script's marks and punctuation stay in its font, but digits always look alike.
        let suits_font = |run: &Shaped| {
            run.font == first_with_it
                || is_invisible(letter)
                || !letter.is_ascii() && fonts[run.font].has(letter)
        };
        let suits_script =
            |run: &Shaped| run.script.is_none() || script.is_none() || run.script == script;
        match runs.last_mut() {
            Some(run) if suits_font(run) && suits_script(run) => {
                run.bytes.end = end;
                run.script = run.script.or(script);
            }
            _ => runs.push(Shaped {
                font: first_with_it,
                script,
                bytes: start..end,
            }),
        }
    }
    runs
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::picture::font::FontFile;

    fn letters<'t>(line: &Line<'t>) -> Vec<&'t str> {
        line.glyphs.iter().map(|glyph| glyph.letters).collect()
    }

    #[test]
    fn the_plain_path_sets_ascii_as_shaping_does() {
        let fonts = Font::all(&[]);
        let text: String = (' '..='~').chain("office AVA 12".chars()).collect();
        let mut shaped = Line::default();
        shaped.add_shaped(&text, &fonts, 0, false);
        let facts = |line: &Line| -> Vec<_> {
            let glyphs = line.glyphs.iter();
            glyphs
                .map(|glyph| (glyph.id, glyph.x, glyph.letters.to_owned()))
                .collect()
        };
        assert_eq!(facts(&Line::new(&text, &fonts)), facts(&shaped));
    }

    #[test]
    fn arabic_runs_leftwards_and_its_letters_join() {
        let fonts = Font::all(&[]);
        let line = Line::new("باب: 12", &fonts);
        assert_eq!(letters(&line), ["1", "2", " ", ":", "ب", "ا", "ب"]);
        let [last, _, first] = &line.glyphs[4..] else {
            panic!("three letters");
        };
        assert_ne!(first.id, last.id);
    }

    #[test]
    fn a_letter_comes_from_the_first_font_that_has_it() {
        let files = [FontFile {
            bytes: dejavu::serif::regular().to_vec(),
            index: 0,
        }];
        let line = Line::new("ë𝐴1", &Font::all(&files));
        let fonts: Vec<usize> = line.glyphs.iter().map(|glyph| glyph.font).collect();
        assert_eq!(fonts, [0, 1, 0]);
        assert!(line.glyphs.iter().all(|glyph| glyph.id != GlyphId(0)));
    }
}
