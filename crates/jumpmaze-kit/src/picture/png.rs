//! A scene as PNG.

use tiny_skia::{Color, FillRule, Paint, Pixmap, Stroke, StrokeDash, Transform};

use super::colours::Colour;
use super::font::Font;
use super::scene::{Item, Pen, Scene};
use crate::error::PictureError;

/// Twice the scene's size is sharp in print.
const USUAL_SCALE: f32 = 2.0;
/// A large scene is shrunk to fit this many pixels.
pub const LONGEST_SIDE: f32 = 4096.0;

pub fn of_scene(scene: &Scene) -> Result<Vec<u8>, PictureError> {
    let scale = (LONGEST_SIDE / scene.width.max(scene.height)).min(USUAL_SCALE);
    let mut canvas = canvas(scene, scale)?;
    paint(&mut canvas, scene, scale);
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

pub fn paint(canvas: &mut Pixmap, scene: &Scene, scale: f32) {
    let font = Font::built_in();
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
                if let Some(letters) = font.outline(label) {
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
