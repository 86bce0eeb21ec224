//! DejaVu Sans, which is built in, so that a PNG or a PDF is the same everywhere.

use tiny_skia::{Path, PathBuilder, Transform};
use ttf_parser::{Face, GlyphId, OutlineBuilder};

use super::scene::Label;

pub struct Font {
    pub face: Face<'static>,
}

impl Font {
    pub fn built_in() -> Self {
        let face = Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is valid");
        Self { face }
    }

    /// An empty box, if the font lacks the letter.
    pub fn glyph(&self, letter: char) -> GlyphId {
        self.face.glyph_index(letter).unwrap_or_default()
    }

    /// In the font's own units.
    pub fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0))
    }

    /// What to multiply the font's own units by, for letters of this size.
    pub fn scale(&self, size: f32) -> f32 {
        size / f32::from(self.face.units_per_em())
    }

    /// Where a label begins.
    pub fn left(&self, label: &Label) -> f32 {
        let glyphs = label.text.chars().map(|letter| self.glyph(letter));
        let width: f32 = glyphs.map(|glyph| self.advance(glyph)).sum();
        label.left(width * self.scale(label.size))
    }

    /// The letters of a label as one shape; `None` if they are all blank.
    pub fn outline(&self, label: &Label) -> Option<Path> {
        let mut line = Line {
            path: PathBuilder::new(),
            left: 0.0,
        };
        for letter in label.text.chars() {
            let glyph = self.glyph(letter);
            self.face.outline_glyph(glyph, &mut line);
            line.left += self.advance(glyph);
        }
        // A font's y runs upwards.
        let scale = self.scale(label.size);
        let transform = Transform::from_row(scale, 0.0, 0.0, -scale, self.left(label), label.at.y);
        line.path.finish()?.transform(transform)
    }
}

/// Lays glyphs side by side, in the font's units.
struct Line {
    path: PathBuilder,
    /// Of the glyph that is being traced.
    left: f32,
}

impl OutlineBuilder for Line {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x + self.left, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x + self.left, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path.quad_to(x1 + self.left, y1, x + self.left, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        let left = self.left;
        self.path
            .cubic_to(x1 + left, y1, x2 + left, y2, x + left, y);
    }

    fn close(&mut self) {
        self.path.close();
    }
}
