//! A scene as SVG.

use std::fmt::Write;

use tiny_skia::{Path, PathSegment};

use super::scene::{Colour, Item, Pen, Scene};

/// Text that stays text in XML and HTML, in content and in attributes.
pub fn escaped(text: &str) -> String {
    let escape = |c: char| match c {
        '&' | '<' | '>' | '"' | '\'' => format!("&#{};", c as u32),
        '\u{fffe}' | '\u{ffff}' => char::REPLACEMENT_CHARACTER.to_string(),
        _ => c.to_string(),
    };
    text.chars().map(escape).collect()
}

fn short(number: f32) -> f32 {
    (number * 10.0).round() / 10.0
}

fn hex(Colour([red, green, blue]): Colour) -> String {
    format!("#{red:02x}{green:02x}{blue:02x}")
}

fn outline(path: &Path) -> String {
    let command = |letter: char, points: &[tiny_skia::Point]| {
        let numbers: Vec<String> = points
            .iter()
            .map(|point| format!("{} {}", short(point.x), short(point.y)))
            .collect();
        format!("{letter}{}", numbers.join(" "))
    };
    let spell = |segment| match segment {
        PathSegment::MoveTo(to) => command('M', &[to]),
        PathSegment::LineTo(to) => command('L', &[to]),
        PathSegment::QuadTo(handle, to) => command('Q', &[handle, to]),
        PathSegment::CubicTo(first, second, to) => command('C', &[first, second, to]),
        PathSegment::Close => command('Z', &[]),
    };
    path.segments().map(spell).collect()
}

pub fn document(scene: &Scene) -> String {
    let (width, height) = (short(scene.width), short(scene.height));
    let mut svg = format!(
        "<svg xmlns=\"http://www.w3.org/2000/svg\" width=\"{width}\" height=\"{height}\" viewBox=\"0 0 {width} {height}\" role=\"img\" \
         font-family=\"Helvetica, Arial, sans-serif\">\n<title>{}</title>\n<rect width=\"{width}\" height=\"{height}\" fill=\"#fff\"/>\n",
        escaped(&scene.description)
    );
    for item in &scene.items {
        let _ = match item {
            Item::Shape(path, Pen::Fill, colour) => {
                writeln!(
                    svg,
                    r#"<path d="{}" fill="{}"/>"#,
                    outline(path),
                    hex(*colour)
                )
            }
            Item::Shape(path, Pen::Line { width, dash }, colour) => {
                let dash = dash.map_or(String::new(), |dash| {
                    format!(r#" stroke-dasharray="{}""#, short(dash))
                });
                writeln!(
                    svg,
                    r#"<path d="{}" fill="none" stroke="{}" stroke-width="{}"{dash}/>"#,
                    outline(path),
                    hex(*colour),
                    short(*width)
                )
            }
            Item::Label(label, colour) => {
                let ((x, y), anchor) = (
                    label.at,
                    if label.centred {
                        r#" text-anchor="middle""#
                    } else {
                        ""
                    },
                );
                let text = escaped(&label.text);
                writeln!(
                    svg,
                    r#"<text x="{}" y="{}" font-size="{}" fill="{}"{anchor}>{text}</text>"#,
                    short(x),
                    short(y),
                    short(label.size),
                    hex(*colour)
                )
            }
        };
    }
    svg + "</svg>\n"
}
