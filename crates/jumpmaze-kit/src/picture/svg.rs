//! A scene as SVG.

use tiny_skia::{Path, PathSegment, Point};

use super::colours::Colour;
use super::scene::{Item, Label, Pen, Scene};

/// Text that stays text in XML and HTML, in content and in attributes.
pub fn escaped(text: &str) -> String {
    let mut safe = String::new();
    for letter in text.chars() {
        match letter {
            '&' | '<' | '>' | '"' | '\'' => safe += &format!("&#{};", u32::from(letter)),
            '\t' | '\n' | '\r' => safe.push(letter),
            // XML has no way to write these.
            '\0'..='\u{1f}' | '\u{fffe}' | '\u{ffff}' => safe.push(char::REPLACEMENT_CHARACTER),
            _ => safe.push(letter),
        }
    }
    safe
}

pub fn document(scene: &Scene) -> String {
    let width = short(scene.width);
    let height = short(scene.height);
    let title = escaped(&scene.description);
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" \
         viewBox=\"0 0 {width} {height}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\">\n\
         <title>{title}</title>\n\
         <rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n"
    );
    for item in &scene.items {
        svg += &match item {
            Item::Shape(path, pen, colour) => shape(path, *pen, *colour),
            Item::Label(label, colour) => text(label, *colour),
        };
        svg.push('\n');
    }
    svg + "</svg>\n"
}

fn shape(path: &Path, pen: Pen, colour: Colour) -> String {
    let outline: String = path.segments().map(segment).collect();
    let colour = hex(colour);
    let Pen::Line { width, dash } = pen else {
        return format!(r#"<path d="{outline}" fill="{colour}"/>"#);
    };
    let width = short(width);
    let dash = match dash {
        Some(dash) => format!(r#" stroke-dasharray="{}""#, short(dash)),
        None => String::new(),
    };
    format!(r#"<path d="{outline}" fill="none" stroke="{colour}" stroke-width="{width}"{dash}/>"#)
}

fn text(label: &Label, colour: Colour) -> String {
    let [x, y, size] = [label.at.x, label.at.y, label.size].map(short);
    let colour = hex(colour);
    let anchor = if label.centred {
        r#" text-anchor="middle""#
    } else {
        ""
    };
    let text = escaped(&label.text);
    format!(r#"<text x="{x}" y="{y}" font-size="{size}" fill="{colour}"{anchor}>{text}</text>"#)
}

fn segment(segment: PathSegment) -> String {
    match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(handle, to) => command('Q', &[handle, to]),
        PathSegment::CubicTo(first, second, to) => command('C', &[first, second, to]),
        PathSegment::Close => command('Z', &[]),
    }
}

fn command(letter: char, points: &[Point]) -> String {
    let pair = |point: &Point| format!("{} {}", short(point.x), short(point.y));
    let pairs: Vec<String> = points.iter().map(pair).collect();
    format!("{letter}{}", pairs.join(" "))
}

/// To one decimal place, which is finer than the eye can see and keeps the file small.
fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

pub fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}
