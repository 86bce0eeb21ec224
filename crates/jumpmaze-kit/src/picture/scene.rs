//! Shapes and labels, with `y` downwards, that every kind of picture can draw.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

pub type Point = (f32, f32);

#[derive(Clone, Copy, PartialEq)]
pub struct Colour(pub [u8; 3]);

pub const WHITE: Colour = Colour([255, 255, 255]);
pub const INK: Colour = Colour([27, 31, 36]);
pub const GREY: Colour = Colour([98, 106, 115]);

#[derive(Clone, Copy)]
pub enum Pen {
    Fill,
    Line { width: f32, dash: Option<f32> },
}

impl Pen {
    pub const fn solid(width: f32) -> Self {
        Self::Line { width, dash: None }
    }
}

#[derive(Clone)]
pub struct Label {
    pub text: String,
    /// On the baseline: its middle if `centred`, else its left end.
    pub at: Point,
    pub size: f32,
    pub centred: bool,
}

#[derive(Clone)]
pub enum Item {
    Shape(Path, Pen, Colour),
    Label(Label, Colour),
}

/// Drawn in order, on white.
#[derive(Clone, Default)]
pub struct Scene {
    pub width: f32,
    pub height: f32,
    /// For those who cannot see it.
    pub description: String,
    pub items: Vec<Item>,
}

/// A generous guess at a label's width in any of the fonts used.
pub fn text_width(text: &str, size: f32) -> f32 {
    text.chars()
        .map(|c| if c.is_ascii() { 0.6 } else { 1.0 })
        .sum::<f32>()
        * size
}

impl Scene {
    pub fn shape(&mut self, build: impl FnOnce(&mut PathBuilder), pen: Pen, colour: Colour) {
        let mut path = PathBuilder::new();
        build(&mut path);
        self.items
            .extend(path.finish().map(|path| Item::Shape(path, pen, colour)));
    }

    pub fn rectangle(&mut self, (x, y): Point, (width, height): Point, pen: Pen, colour: Colour) {
        self.shape(
            |path| {
                Rect::from_xywh(x, y, width, height)
                    .into_iter()
                    .for_each(|rect| path.push_rect(rect))
            },
            pen,
            colour,
        );
    }

    pub fn circle(&mut self, (x, y): Point, radius: f32, pen: Pen, colour: Colour) {
        self.shape(|path| path.push_circle(x, y, radius), pen, colour);
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen, colour: Colour) {
        let trace = |path: &mut PathBuilder| {
            points.into_iter().for_each(|(x, y)| {
                if path.is_empty() {
                    path.move_to(x, y)
                } else {
                    path.line_to(x, y)
                }
            });
        };
        self.shape(trace, pen, colour);
    }

    /// Text whose middle is at `(x, y)`.
    pub fn centred(&mut self, text: impl ToString, (x, y): Point, size: f32, colour: Colour) {
        self.items.push(Item::Label(
            Label {
                text: text.to_string(),
                at: (x, y + 0.36 * size),
                size,
                centred: true,
            },
            colour,
        ));
    }

    pub fn text(&mut self, text: impl ToString, at: Point, size: f32, colour: Colour) {
        self.items.push(Item::Label(
            Label {
                text: text.to_string(),
                at,
                size,
                centred: false,
            },
            colour,
        ));
    }

    /// Draws another scene, scaled, with its top left corner at `(x, y)`.
    pub fn place(&mut self, other: &Scene, (x, y): Point, scale: f32) {
        self.items
            .extend(other.items.iter().cloned().filter_map(|item| match item {
                Item::Shape(path, pen, colour) => {
                    let pen = match pen {
                        Pen::Fill => pen,
                        Pen::Line { width, dash } => Pen::Line {
                            width: width * scale,
                            dash: dash.map(|dash| dash * scale),
                        },
                    };
                    Some(Item::Shape(
                        path.transform(Transform::from_row(scale, 0.0, 0.0, scale, x, y))?,
                        pen,
                        colour,
                    ))
                }
                Item::Label(label, colour) => Some(Item::Label(
                    Label {
                        at: (x + label.at.0 * scale, y + label.at.1 * scale),
                        size: label.size * scale,
                        ..label
                    },
                    colour,
                )),
            }));
    }
}
