//! Shapes and labels that every kind of picture can draw.

use tiny_skia::{Path, PathBuilder, Rect, Transform};

use super::colours::{Colour, INK};
use super::geometry::{Point, point};

const CAPTION_SIZE: f32 = 16.0;
/// The middle of a digit is this share of the font's size above the baseline.
const MIDDLE_OF_A_DIGIT: f32 = 0.36;

#[derive(Clone, Copy)]
pub enum Pen {
    Fill,
    /// `dash` is the length of each dash, and of each gap.
    Line {
        width: f32,
        dash: Option<f32>,
    },
}

impl Pen {
    pub const fn solid(width: f32) -> Self {
        Self::Line { width, dash: None }
    }

    fn scaled(self, scale: f32) -> Self {
        match self {
            Self::Fill => Self::Fill,
            Self::Line { width, dash } => Self::Line {
                width: width * scale,
                dash: dash.map(|dash| dash * scale),
            },
        }
    }
}

pub struct Label {
    pub text: String,
    /// On the baseline: its middle if `centred`, else its left end.
    pub at: Point,
    pub size: f32,
    pub centred: bool,
}

impl Label {
    /// Where it begins, once its width in some font is known.
    pub fn left(&self, width: f32) -> f32 {
        if self.centred {
            self.at.x - width / 2.0
        } else {
            self.at.x
        }
    }
}

pub enum Item {
    Shape(Path, Pen, Colour),
    Label(Label, Colour),
}

/// Drawn in order, on white.
pub struct Scene {
    pub width: f32,
    pub height: f32,
    /// For those who cannot see it.
    pub description: String,
    pub items: Vec<Item>,
}

/// A generous guess at a label's width in any of the fonts used.
pub fn text_width(text: &str, size: f32) -> f32 {
    let width_of = |letter: char| if letter.is_ascii() { 0.6 } else { 1.0 };
    text.chars().map(width_of).sum::<f32>() * size
}

impl Scene {
    pub fn new(width: f32, height: f32) -> Self {
        Self {
            width,
            height,
            description: String::new(),
            items: Vec::new(),
        }
    }

    /// A path with nothing to draw is passed over.
    pub fn shape(&mut self, path: PathBuilder, pen: Pen, colour: Colour) {
        if let Some(path) = path.finish() {
            self.items.push(Item::Shape(path, pen, colour));
        }
    }

    pub fn rectangle(&mut self, corner: Point, width: f32, height: f32, pen: Pen, colour: Colour) {
        let mut path = PathBuilder::new();
        if let Some(rectangle) = Rect::from_xywh(corner.x, corner.y, width, height) {
            path.push_rect(rectangle);
        }
        self.shape(path, pen, colour);
    }

    pub fn circle(&mut self, centre: Point, radius: f32, pen: Pen, colour: Colour) {
        let mut path = PathBuilder::new();
        path.push_circle(centre.x, centre.y, radius);
        self.shape(path, pen, colour);
    }

    pub fn polyline(&mut self, points: impl IntoIterator<Item = Point>, pen: Pen, colour: Colour) {
        let mut path = PathBuilder::new();
        for Point { x, y } in points {
            if path.is_empty() {
                path.move_to(x, y);
            } else {
                path.line_to(x, y);
            }
        }
        self.shape(path, pen, colour);
    }

    /// An arrowhead on `tip`, pointing away from `from`.
    pub fn arrowhead(&mut self, from: Point, tip: Point, colour: Colour) {
        let base = tip.towards(from, 10.0);
        let right = (tip.y - base.y) * 0.45;
        let down = (base.x - tip.x) * 0.45;
        let corners = [tip, base.moved(right, down), base.moved(-right, -down)];
        self.polyline(corners, Pen::Fill, colour);
    }

    /// Text whose middle is at this point.
    pub fn centred(&mut self, text: impl ToString, middle: Point, size: f32, colour: Colour) {
        let label = Label {
            text: text.to_string(),
            at: middle.moved(0.0, MIDDLE_OF_A_DIGIT * size),
            size,
            centred: true,
        };
        self.items.push(Item::Label(label, colour));
    }

    /// Text whose baseline begins at this point.
    pub fn text(&mut self, text: impl ToString, at: Point, size: f32, colour: Colour) {
        let label = Label {
            text: text.to_string(),
            at,
            size,
            centred: false,
        };
        self.items.push(Item::Label(label, colour));
    }

    /// Adds a line of text below, and makes room for it.
    pub fn add_caption(&mut self, caption: &str, margin: f32) {
        let needed = text_width(caption, CAPTION_SIZE) + 2.0 * margin;
        self.width = self.width.max(needed);
        self.text(caption, point(margin, self.height + 6.0), CAPTION_SIZE, INK);
        self.height += 22.0;
    }

    /// Draws another scene, scaled, with its top left corner at this point.
    pub fn place(&mut self, other: &Scene, corner: Point, scale: f32) {
        let transform = Transform::from_row(scale, 0.0, 0.0, scale, corner.x, corner.y);
        for item in &other.items {
            match item {
                Item::Shape(path, pen, colour) => {
                    if let Some(path) = path.clone().transform(transform) {
                        self.items
                            .push(Item::Shape(path, pen.scaled(scale), *colour));
                    }
                }
                Item::Label(label, colour) => {
                    let label = Label {
                        text: label.text.clone(),
                        at: corner.moved(label.at.x * scale, label.at.y * scale),
                        size: label.size * scale,
                        centred: label.centred,
                    };
                    self.items.push(Item::Label(label, *colour));
                }
            }
        }
    }
}
