//! The built-in font inside a PDF: only the letters that are used, with a table from which a
//! reader can search and copy them.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::GlyphId;

use super::font::Font;
use crate::error::PictureError;

/// Six capitals and a plus sign mark a font as a subset.
const NAME: Name = Name(b"JUMPMZ+DejaVuSans");
/// Says that a code in the text is simply the number of a glyph.
const IDENTITY: SystemInfo = SystemInfo {
    registry: Str(b"Adobe"),
    ordering: Str(b"Identity"),
    supplement: 0,
};
/// A PDF measures a font at this size.
const NOMINAL_SIZE: f32 = 1000.0;
/// The glyph for every letter that the font lacks.
const EMPTY_BOX: u16 = 0;

pub struct Subset<'f> {
    font: &'f Font,
    /// Numbers the glyphs afresh, as they are first used. Those numbers are the codes.
    glyphs: GlyphRemapper,
    letters_by_code: BTreeMap<u16, char>,
}

impl<'f> Subset<'f> {
    pub fn new(font: &'f Font) -> Self {
        Self {
            font,
            glyphs: GlyphRemapper::new(),
            letters_by_code: BTreeMap::new(),
        }
    }

    /// The codes that show this text, two bytes a letter.
    pub fn encode(&mut self, text: &str) -> Vec<u8> {
        let mut codes = Vec::new();
        for letter in text.chars() {
            let code = self.glyphs.remap(self.font.glyph(letter).0);
            if code != EMPTY_BOX {
                self.letters_by_code.insert(code, letter);
            }
            codes.extend(code.to_be_bytes());
        }
        codes
    }

    /// Writes the font as object `id`, and its parts as objects from `next_id` on.
    pub fn embed(&self, pdf: &mut Pdf, id: Ref, next_id: &mut Ref) -> Result<(), PictureError> {
        let glyphs_id = next_id.bump();
        let descriptor_id = next_id.bump();
        let file_id = next_id.bump();
        let letters_id = next_id.bump();
        pdf.type0_font(id)
            .base_font(NAME)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(letters_id);

        let scale = self.font.scale(NOMINAL_SIZE);
        let width = |glyph| self.font.advance(GlyphId(glyph)) * scale;
        let mut glyphs = pdf.cid_font(glyphs_id);
        glyphs
            .subtype(CidFontType::Type2)
            .base_font(NAME)
            .system_info(IDENTITY)
            .font_descriptor(descriptor_id)
            .cid_to_gid_map_predefined(Name(b"Identity"))
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(width));
        glyphs.finish();
        self.describe(pdf, descriptor_id, file_id);

        let file = subsetter::subset(self.font.face.raw_face().data, 0, &self.glyphs)
            .map_err(|_| PictureError::Encoding)?;
        pdf.stream(file_id, &file)
            .pair(Name(b"Length1"), file.len() as i32);

        let mut letters = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&code, &letter) in &self.letters_by_code {
            letters.pair(code, letter);
        }
        pdf.cmap(letters_id, &letters.finish());
        Ok(())
    }

    fn describe(&self, pdf: &mut Pdf, id: Ref, file_id: Ref) {
        let face = &self.font.face;
        let scaled = |length: i16| f32::from(length) * self.font.scale(NOMINAL_SIZE);
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        pdf.font_descriptor(id)
            .name(NAME)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            // Required, but only used to choose a stand-in for a font that is not embedded.
            .stem_v(0.0)
            .font_file2(file_id);
    }
}
