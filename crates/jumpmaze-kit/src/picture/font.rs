//! The fonts of a PNG or a PDF. DejaVu Sans is built in, so that most pictures are the same
//! everywhere; the caller finds others for the letters that it lacks.

use std::collections::BTreeSet;

use rustybuzz::Face;
use ttf_parser::{GlyphId, Permissions};

use super::scene::{Item, Scene};

/// A font that the caller has read.
#[derive(Clone, Debug)]
pub struct FontFile {
    /// TrueType or OpenType, or a collection of them.
    pub bytes: Vec<u8>,
    /// Which font of a collection; otherwise 0.
    pub index: u32,
}

/// Gives fonts for as many of these letters as it can. The rest are drawn as empty boxes.
pub type FindFonts<'a> = &'a dyn Fn(&[char]) -> Vec<FontFile>;

/// For a caller that has no fonts to give.
pub const NO_FONTS: FindFonts = &|_| Vec::new();

/// Those of the letters that a font can draw, and may put into a PDF.
pub fn letters_in(bytes: &[u8], index: u32, letters: &[char]) -> Vec<char> {
    let Ok(face) = ttf_parser::Face::parse(bytes, index) else {
        return Vec::new();
    };
    // Colour fonts of pictures have no outlines, and those in CFF2 cannot be embedded.
    let has_outlines = face.tables().glyf.is_some() || face.tables().cff.is_some();
    if !has_outlines || face.permissions() == Some(Permissions::Restricted) {
        return Vec::new();
    }
    let is_drawn = |letter: &char| {
        let glyph = face.glyph_index(*letter);
        glyph
            .is_some_and(|glyph| letter.is_whitespace() || face.glyph_bounding_box(glyph).is_some())
    };
    letters.iter().copied().filter(is_drawn).collect()
}

/// What these scenes need beyond the built-in font. Nothing is asked for if they need nothing.
pub(super) fn further_files(scenes: &[Scene], find: FindFonts) -> Vec<FontFile> {
    let built_in = Font::built_in();
    let mut lacking = BTreeSet::new();
    for item in scenes.iter().flat_map(|scene| &scene.items) {
        if let Item::Label(label, _) = item {
            let letters = label.text.chars().filter(|letter| !letter.is_ascii());
            lacking
                .extend(letters.filter(|&letter| !built_in.has(letter) && !is_invisible(letter)));
        }
    }
    if lacking.is_empty() {
        return Vec::new();
    }
    find(&Vec::from_iter(lacking))
}

/// Joiners, marks of direction and selectors of a variant, which only affect their neighbours.
pub(super) fn is_invisible(letter: char) -> bool {
    matches!(
        letter,
        '\u{200b}'..='\u{200f}' | '\u{2060}'..='\u{206f}' | '\u{fe00}'..='\u{fe0f}' | '\u{e0000}'..='\u{e0fff}'
    )
}

pub(super) struct Font<'f> {
    pub face: Face<'f>,
    pub index: u32,
}

impl<'f> Font<'f> {
    fn built_in() -> Self {
        Self::parse(dejavu::sans::regular(), 0).expect("the built-in font is valid")
    }

    fn parse(bytes: &'f [u8], index: u32) -> Option<Self> {
        let face = Face::from_slice(bytes, index)?;
        Some(Self { face, index })
    }

    /// The built-in font, and then those of the files that can be read.
    pub fn all(files: &'f [FontFile]) -> Vec<Self> {
        let further = files
            .iter()
            .filter_map(|file| Self::parse(&file.bytes, file.index));
        std::iter::once(Self::built_in()).chain(further).collect()
    }

    pub fn has(&self, letter: char) -> bool {
        self.face.glyph_index(letter).is_some()
    }

    /// As a share of the font's size.
    pub fn advance(&self, glyph: GlyphId) -> f32 {
        f32::from(self.face.glyph_hor_advance(glyph).unwrap_or(0)) * self.unit()
    }

    /// The font's own unit, as a share of its size.
    pub fn unit(&self) -> f32 {
        1.0 / self.face.units_per_em() as f32
    }
}
