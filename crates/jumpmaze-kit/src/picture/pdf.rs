//! Scenes as the pages of a PDF, lettered in Helvetica, which every reader has.

use pdf_writer::{Content, Finish, Name, Pdf, Rect, Ref, Str};
use tiny_skia::{Path, PathSegment, Point};

use super::scene::{Colour, Item, Pen, Scene};

const FONT: Name = Name(b"F");
/// The width of a digit; only digits and single letters are ever centred.
const DIGIT_WIDTH: f32 = 0.556;

pub fn document(pages: &[Scene]) -> Vec<u8> {
    let [catalog, tree, font] = [1, 2, 3].map(Ref::new);
    let ids = (0..).map(|page| (Ref::new(4 + 2 * page), Ref::new(5 + 2 * page)));
    let mut pdf = Pdf::new();
    pdf.catalog(catalog).pages(tree);
    pdf.pages(tree)
        .kids(ids.clone().take(pages.len()).map(|(page, _)| page))
        .count(pages.len() as i32);
    pdf.type1_font(font)
        .base_font(Name(b"Helvetica"))
        .encoding_predefined(Name(b"WinAnsiEncoding"));
    for (scene, (page_id, content_id)) in pages.iter().zip(ids) {
        let mut page = pdf.page(page_id);
        page.media_box(Rect::new(0.0, 0.0, scene.width, scene.height))
            .parent(tree)
            .contents(content_id);
        page.resources().fonts().pair(FONT, font);
        page.finish();
        pdf.stream(content_id, &content(scene).finish());
    }
    pdf.finish()
}

fn content(scene: &Scene) -> Content {
    let mut content = Content::new();
    // A page's y runs upwards.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, scene.height]);
    let shares = |Colour(parts): Colour| parts.map(|part| f32::from(part) / 255.0);
    for item in &scene.items {
        let (Item::Shape(.., colour) | Item::Label(_, colour)) = item;
        let [red, green, blue] = shares(*colour);
        match item {
            Item::Shape(path, Pen::Fill, _) => {
                trace(content.set_fill_rgb(red, green, blue), path).fill_nonzero();
            }
            Item::Shape(path, Pen::Line { width, dash }, _) => {
                content
                    .set_stroke_rgb(red, green, blue)
                    .set_line_width(*width)
                    .set_dash_pattern(*dash, 0.0);
                trace(&mut content, path).stroke();
            }
            Item::Label(label, _) => {
                let latin: Vec<u8> = label
                    .text
                    .chars()
                    .map(|c| u8::try_from(c).unwrap_or(b'?'))
                    .collect();
                let left = label.at.0
                    - if label.centred {
                        latin.len() as f32 * DIGIT_WIDTH * label.size / 2.0
                    } else {
                        0.0
                    };
                content
                    .set_fill_rgb(red, green, blue)
                    .begin_text()
                    .set_font(FONT, label.size);
                content
                    .set_text_matrix([1.0, 0.0, 0.0, -1.0, left, label.at.1])
                    .show(Str(&latin))
                    .end_text();
            }
        }
    }
    content
}

fn trace<'c>(content: &'c mut Content, path: &Path) -> &'c mut Content {
    let mut last = Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => content.move_to(to.x, to.y),
            PathSegment::LineTo(to) => content.line_to(to.x, to.y),
            PathSegment::QuadTo(handle, to) => {
                let [a, b] = [last, to].map(|end| {
                    Point::from_xy(
                        (end.x + 2.0 * handle.x) / 3.0,
                        (end.y + 2.0 * handle.y) / 3.0,
                    )
                });
                content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y)
            }
            PathSegment::CubicTo(a, b, to) => content.cubic_to(a.x, a.y, b.x, b.y, to.x, to.y),
            PathSegment::Close => content.close_path(),
        };
        if let PathSegment::MoveTo(to)
        | PathSegment::LineTo(to)
        | PathSegment::QuadTo(_, to)
        | PathSegment::CubicTo(_, _, to) = segment
        {
            last = to;
        }
    }
    content
}
