//! A scene as PNG.

use tiny_skia::{Color, FillRule, Paint, Path, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};
use ttf_parser::OutlineBuilder;

use super::colours::Colour;
use super::font::{FindFonts, Font, further_files};
use super::lettering::Line;
use super::scene::{Item, Label, Pen, Scene};
use crate::error::PictureError;

/// Twice the scene's size is sharp in print.
const USUAL_SCALE: f32 = 2.0;
/// A large scene is shrunk to fit this many pixels.
pub const LONGEST_SIDE: f32 = 4096.0;

pub fn of_scene(scene: &Scene, find: FindFonts) -> Result<Vec<u8>, PictureError> {
    let scale = (LONGEST_SIDE / scene.width.max(scene.height)).min(USUAL_SCALE);
    let mut canvas = canvas(scene, scale)?;
    paint(&mut canvas, scene, scale, find);
    encode(&canvas)
}

/// White, and large enough for the scene.
pub fn canvas(scene: &Scene, scale: f32) -> Result<Pixmap, PictureError> {
    let pixels = |length: f32| (length * scale).ceil() as u32;
    let mut canvas =
        Pixmap::new(pixels(scene.width), pixels(scene.height)).ok_or(PictureError::Encoding)?;
    canvas.fill(Color::WHITE);
    Ok(canvas)
}

pub fn encode(canvas: &Pixmap) -> Result<Vec<u8>, PictureError> {
    canvas.encode_png().map_err(|_| PictureError::Encoding)
}

pub fn paint(canvas: &mut Pixmap, scene: &Scene, scale: f32, find: FindFonts) {
    let files = further_files(std::slice::from_ref(scene), find);
    let fonts = Font::all(&files);
    let transform = Transform::from_scale(scale, scale);
    for item in &scene.items {
        match item {
            Item::Shape(path, Pen::Fill, colour) => {
                canvas.fill_path(path, &paint_of(*colour), FillRule::Winding, transform, None);
            }
            Item::Shape(path, Pen::Line { width, dash }, colour) => {
                let stroke = Stroke {
                    width: *width,
                    dash: dash.and_then(|dash| StrokeDash::new(vec![dash, dash], 0.0)),
                    ..Stroke::default()
                };
                canvas.stroke_path(path, &paint_of(*colour), &stroke, transform, None);
            }
            Item::Label(label, colour) => {
                if let Some(letters) = outline(label, &fonts) {
                    let paint = paint_of(*colour);
                    canvas.fill_path(&letters, &paint, FillRule::Winding, transform, None);
                }
            }
        }
    }
}

fn paint_of(Colour([red, green, blue]): Colour) -> Paint<'static> {
    let mut paint = Paint::default();
    paint.set_color_rgba8(red, green, blue, u8::MAX);
    paint
}

/// The letters of a label as one shape; `None` if they are all blank.
fn outline(label: &Label, fonts: &[Font]) -> Option<Path> {
    let line = Line::new(&label.text, fonts);
    let left = label.left(line.width * label.size);
    let mut letters = PathBuilder::new();
    for glyph in line.glyphs {
        let font = &fonts[glyph.font];
        let mut tracer = Tracer(PathBuilder::new());
        font.face.outline_glyph(glyph.id, &mut tracer);
        // A font's y runs upwards.
        let scale = font.unit() * label.size;
        let x = left + glyph.x * label.size;
        let y = label.at.y - glyph.y * label.size;
        let placing = Transform::from_row(scale, 0.0, 0.0, -scale, x, y);
        if let Some(path) = tracer.0.finish().and_then(|path| path.transform(placing)) {
            letters.push_path(&path);
        }
    }
    letters.finish()
}

struct Tracer(PathBuilder);

impl OutlineBuilder for Tracer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.0.move_to(x, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.0.line_to(x, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.0.quad_to(x1, y1, x, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.0.cubic_to(x1, y1, x2, y2, x, y);
    }

    fn close(&mut self) {
        self.0.close();
    }
}
