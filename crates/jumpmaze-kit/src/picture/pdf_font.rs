//! Text in a PDF. Of each font only the glyphs that are used are embedded, with a table from which
//! a reader can search and copy their letters.

use std::collections::BTreeMap;

use pdf_writer::types::{CidFontType, FontFlags, SystemInfo, UnicodeCmap};
use pdf_writer::{Content, Dict, Finish, Name, Pdf, Rect, Ref, Str};
use subsetter::GlyphRemapper;
use ttf_parser::{GlyphId, name_id};

use super::font::Font;
use super::lettering::{Glyph, Line};
use super::scene::Label;
use crate::error::PictureError;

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
/// A glyph this near to where the one before it ends needs no position of its own.
const NEAR: f32 = 0.001;

/// All the fonts of a document.
pub struct Typesetter<'f> {
    fonts: &'f [Font<'f>],
    subsets: Vec<Subset<'f>>,
}

impl<'f> Typesetter<'f> {
    pub fn new(fonts: &'f [Font<'f>], next_id: &mut Ref) -> Self {
        let subset = |(place, font)| Subset {
            font,
            id: next_id.bump(),
            key: format!("F{place}"),
            glyphs: GlyphRemapper::new(),
            letters_by_code: BTreeMap::new(),
        };
        let subsets = fonts.iter().enumerate().map(subset).collect();
        Self { fonts, subsets }
    }

    /// Fills in the fonts of a page's resources.
    pub fn list(&self, mut fonts: Dict) {
        for subset in &self.subsets {
            fonts.pair(Name(subset.key.as_bytes()), subset.id);
        }
    }

    /// Onto a page whose y runs downwards.
    pub fn show(&mut self, label: &Label, content: &mut Content) {
        let line = Line::new(&label.text, self.fonts);
        let left = label.left(line.width * label.size);
        let follows = |before: &Glyph, next: &Glyph| {
            let end = before.x + self.fonts[before.font].advance(before.id);
            before.font == next.font && before.y == next.y && (end - next.x).abs() < NEAR
        };
        content.begin_text();
        for glyphs in line.glyphs.chunk_by(follows) {
            let subset = &mut self.subsets[glyphs[0].font];
            let x = left + glyphs[0].x * label.size;
            let y = label.at.y - glyphs[0].y * label.size;
            content
                .set_font(Name(subset.key.as_bytes()), label.size)
                .set_text_matrix([1.0, 0.0, 0.0, -1.0, x, y])
                .show(Str(&subset.encode(glyphs)));
        }
        content.end_text();
    }

    /// Writes the parts of the fonts as objects from `next_id` on.
    pub fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<(), PictureError> {
        self.subsets
            .iter()
            .try_for_each(|subset| subset.embed(pdf, next_id))
    }
}

struct Subset<'f> {
    font: &'f Font<'f>,
    id: Ref,
    /// What pages call it.
    key: String,
    /// Numbers the glyphs afresh, as they are first used. Those numbers are the codes.
    glyphs: GlyphRemapper,
    letters_by_code: BTreeMap<u16, String>,
}

impl Subset<'_> {
    /// The codes that show these glyphs, two bytes each.
    fn encode(&mut self, glyphs: &[Glyph]) -> Vec<u8> {
        let mut codes = Vec::new();
        for glyph in glyphs {
            let code = self.glyphs.remap(glyph.id.0);
            if code != EMPTY_BOX && !glyph.letters.is_empty() {
                let letters = self.letters_by_code.entry(code);
                letters.or_insert_with(|| glyph.letters.to_owned());
            }
            codes.extend(code.to_be_bytes());
        }
        codes
    }

    /// Six capitals and a plus sign mark a font as a subset.
    fn name(&self) -> String {
        let names = self.font.face.names().into_iter();
        let mut own_names = names.filter(|name| name.name_id == name_id::POST_SCRIPT_NAME);
        let name = own_names.find_map(|name| name.to_string());
        format!("JUMPMZ+{}", name.as_deref().unwrap_or(&self.key))
    }

    fn is_true_type(&self) -> bool {
        self.font.face.tables().glyf.is_some()
    }

    fn embed(&self, pdf: &mut Pdf, next_id: &mut Ref) -> Result<(), PictureError> {
        let glyphs_id = next_id.bump();
        let descriptor_id = next_id.bump();
        let file_id = next_id.bump();
        let letters_id = next_id.bump();
        let name = self.name();
        let name = Name(name.as_bytes());
        pdf.type0_font(self.id)
            .base_font(name)
            .encoding_predefined(Name(b"Identity-H"))
            .descendant_font(glyphs_id)
            .to_unicode(letters_id);

        let width = |glyph| self.font.advance(GlyphId(glyph)) * NOMINAL_SIZE;
        let mut glyphs = pdf.cid_font(glyphs_id);
        if self.is_true_type() {
            glyphs
                .subtype(CidFontType::Type2)
                .cid_to_gid_map_predefined(Name(b"Identity"));
        } else {
            glyphs.subtype(CidFontType::Type0);
        }
        glyphs
            .base_font(name)
            .system_info(IDENTITY)
            .font_descriptor(descriptor_id)
            .widths()
            .consecutive(0, self.glyphs.remapped_gids().map(width));
        glyphs.finish();
        self.describe(pdf, descriptor_id, name, file_id);
        self.embed_outlines(pdf, file_id)
            .ok_or(PictureError::Encoding)?;

        let mut letters = UnicodeCmap::new(Name(b"Letters"), IDENTITY);
        for (&code, text) in &self.letters_by_code {
            letters.pair_with_multiple(code, text.chars());
        }
        pdf.cmap(letters_id, &letters.finish());
        Ok(())
    }

    fn embed_outlines(&self, pdf: &mut Pdf, id: Ref) -> Option<()> {
        let whole = self.font.face.raw_face().data;
        let file = subsetter::subset(whole, self.font.index, &self.glyphs).ok()?;
        if self.is_true_type() {
            pdf.stream(id, &file)
                .pair(Name(b"Length1"), file.len() as i32);
        } else {
            let tables = ttf_parser::RawFace::parse(&file, 0).ok()?;
            let outlines = tables.table(ttf_parser::Tag::from_bytes(b"CFF "))?;
            pdf.stream(id, outlines)
                .pair(Name(b"Subtype"), Name(b"CIDFontType0C"));
        }
        Some(())
    }

    fn describe(&self, pdf: &mut Pdf, id: Ref, name: Name, file_id: Ref) {
        let face = &self.font.face;
        let scaled = |length: i16| f32::from(length) * self.font.unit() * NOMINAL_SIZE;
        let bounds = face.global_bounding_box();
        let [left, bottom, right, top] =
            [bounds.x_min, bounds.y_min, bounds.x_max, bounds.y_max].map(scaled);
        let mut descriptor = pdf.font_descriptor(id);
        descriptor
            .name(name)
            .flags(FontFlags::SYMBOLIC)
            .bbox(Rect::new(left, bottom, right, top))
            .italic_angle(0.0)
            .ascent(scaled(face.ascender()))
            .descent(scaled(face.descender()))
            .cap_height(scaled(face.capital_height().unwrap_or(face.ascender())))
            // Required, but only used to choose a stand-in for a font that is not embedded.
            .stem_v(0.0);
        if self.is_true_type() {
            descriptor.font_file2(file_id);
        } else {
            descriptor.font_file3(file_id);
        }
    }
}
