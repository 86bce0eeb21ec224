//! A scene as PNG, lettered in a font that is built in, so that it is the same everywhere.

use anyhow::{Context, Result};
use tiny_skia::{Color, FillRule, Paint, PathBuilder, Pixmap, Stroke, StrokeDash, Transform};
use ttf_parser::{Face, OutlineBuilder};

use super::scene::{Colour, Item, Label, Pen, Scene};

/// Twice the scene's size is sharp in print; a large scene gets what fits this side.
const LONGEST_SIDE: f32 = 4096.0;

pub fn encode(scene: &Scene) -> Result<Vec<u8>> {
    let scale = (LONGEST_SIDE / scene.width.max(scene.height)).min(2.0);
    let mut canvas = canvas(scene, scale)?;
    paint(&mut canvas, scene, scale);
    canvas.encode_png().context("cannot encode the picture")
}

pub fn canvas(scene: &Scene, scale: f32) -> Result<Pixmap> {
    let pixels = |length: f32| (length * scale).ceil() as u32;
    let mut canvas = Pixmap::new(pixels(scene.width), pixels(scene.height))
        .context("the picture has no size")?;
    canvas.fill(Color::WHITE);
    Ok(canvas)
}

pub fn paint(canvas: &mut Pixmap, scene: &Scene, scale: f32) {
    let font = Face::parse(dejavu::sans::regular(), 0).expect("the built-in font is valid");
    let transform = Transform::from_scale(scale, scale);
    let paint = |&Colour([red, green, blue]): &Colour| {
        let mut paint = Paint::default();
        paint.set_color_rgba8(red, green, blue, 255);
        paint
    };
    for item in &scene.items {
        match item {
            Item::Shape(path, Pen::Fill, colour) => {
                canvas.fill_path(path, &paint(colour), FillRule::Winding, transform, None)
            }
            Item::Shape(path, Pen::Line { width, dash }, colour) => {
                let stroke = Stroke {
                    width: *width,
                    dash: dash.and_then(|dash| StrokeDash::new(vec![dash; 2], 0.0)),
                    ..Stroke::default()
                };
                canvas.stroke_path(path, &paint(colour), &stroke, transform, None);
            }
            Item::Label(label, colour) => {
                if let Some(letters) = letters(&font, label) {
                    canvas.fill_path(&letters, &paint(colour), FillRule::Winding, transform, None);
                }
            }
        }
    }
}

fn letters(font: &Face, label: &Label) -> Option<tiny_skia::Path> {
    let mut writer = Writer {
        path: PathBuilder::new(),
        advance: 0.0,
    };
    for glyph in label
        .text
        .chars()
        .map(|c| font.glyph_index(c).unwrap_or_default())
    {
        font.outline_glyph(glyph, &mut writer);
        writer.advance += f32::from(font.glyph_hor_advance(glyph).unwrap_or(0));
    }
    let scale = label.size / f32::from(font.units_per_em());
    let left = label.at.0
        - if label.centred {
            writer.advance * scale / 2.0
        } else {
            0.0
        };
    writer.path.finish()?.transform(Transform::from_row(
        scale, 0.0, 0.0, -scale, left, label.at.1,
    ))
}

/// Lays glyphs side by side, in the font's units.
struct Writer {
    path: PathBuilder,
    advance: f32,
}

impl OutlineBuilder for Writer {
    fn move_to(&mut self, x: f32, y: f32) {
        self.path.move_to(x + self.advance, y);
    }

    fn line_to(&mut self, x: f32, y: f32) {
        self.path.line_to(x + self.advance, y);
    }

    fn quad_to(&mut self, x1: f32, y1: f32, x: f32, y: f32) {
        self.path
            .quad_to(x1 + self.advance, y1, x + self.advance, y);
    }

    fn curve_to(&mut self, x1: f32, y1: f32, x2: f32, y2: f32, x: f32, y: f32) {
        self.path.cubic_to(
            x1 + self.advance,
            y1,
            x2 + self.advance,
            y2,
            x + self.advance,
            y,
        );
    }

    fn close(&mut self) {
        self.path.close();
    }
}
