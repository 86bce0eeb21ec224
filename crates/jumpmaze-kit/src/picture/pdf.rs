//! Scenes as the pages of a PDF.
//!
//! This uses `pdf-writer` directly. `krilla` would replace most of it, but adds much to the time of
//! every first build.

use miniz_oxide::deflate::compress_to_vec_zlib;
use pdf_writer::{Content, Filter, Finish, Pdf, Rect, Ref};
use tiny_skia::{Path, PathSegment, Point};

use super::colours::Colour;
use super::font::{FindFonts, Font, further_files};
use super::pdf_font::Typesetter;
use super::scene::{Item, Pen, Scene};
use crate::error::PictureError;

/// The slides of a search repeat so much that a quick level shrinks them well.
const COMPRESSION: u8 = 3;

pub fn document(pages: &[Scene], find: FindFonts) -> Result<Vec<u8>, PictureError> {
    let mut next_id = Ref::new(1);
    let catalog_id = next_id.bump();
    let tree_id = next_id.bump();
    let files = further_files(pages, find);
    let fonts = Font::all(&files);
    let mut typesetter = Typesetter::new(&fonts, &mut next_id);

    let mut pdf = Pdf::new();
    pdf.catalog(catalog_id).pages(tree_id);
    let mut page_ids = Vec::new();
    for scene in pages {
        let page_id = next_id.bump();
        let content_id = next_id.bump();
        page_ids.push(page_id);
        let mut page = pdf.page(page_id);
        page.media_box(Rect::new(0.0, 0.0, scene.width, scene.height))
            .parent(tree_id)
            .contents(content_id);
        typesetter.list(page.resources().fonts());
        page.finish();
        let drawing = content(scene, &mut typesetter).finish();
        pdf.stream(content_id, &compress_to_vec_zlib(&drawing, COMPRESSION))
            .filter(Filter::FlateDecode);
    }
    pdf.pages(tree_id).kids(page_ids).count(pages.len() as i32);
    typesetter.embed(&mut pdf, &mut next_id)?;
    Ok(pdf.finish())
}

fn content(scene: &Scene, typesetter: &mut Typesetter) -> Content {
    let mut content = Content::new();
    // A page's y runs upwards.
    content.transform([1.0, 0.0, 0.0, -1.0, 0.0, scene.height]);
    for item in &scene.items {
        let (Item::Shape(.., Colour(parts)) | Item::Label(_, Colour(parts))) = item;
        let [red, green, blue] = parts.map(|part| f32::from(part) / 255.0);
        match item {
            Item::Shape(path, Pen::Fill, _) => {
                content.set_fill_rgb(red, green, blue);
                trace(&mut content, path);
                content.fill_nonzero();
            }
            Item::Shape(path, Pen::Line { width, dash }, _) => {
                content
                    .set_stroke_rgb(red, green, blue)
                    .set_line_width(*width)
                    .set_dash_pattern(*dash, 0.0);
                trace(&mut content, path);
                content.stroke();
            }
            Item::Label(label, _) => {
                content.set_fill_rgb(red, green, blue);
                typesetter.show(label, &mut content);
            }
        }
    }
    content
}

fn trace(content: &mut Content, path: &Path) {
    let mut pen = Point::zero();
    for segment in path.segments() {
        match segment {
            PathSegment::MoveTo(to) => {
                content.move_to(to.x, to.y);
                pen = to;
            }
            PathSegment::LineTo(to) => {
                content.line_to(to.x, to.y);
                pen = to;
            }
            // A PDF has only cubic curves. This is the same curve as a cubic.
            PathSegment::QuadTo(handle, to) => {
                let first = two_thirds_of_the_way(pen, handle);
                let second = two_thirds_of_the_way(to, handle);
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                pen = to;
            }
            PathSegment::CubicTo(first, second, to) => {
                content.cubic_to(first.x, first.y, second.x, second.y, to.x, to.y);
                pen = to;
            }
            PathSegment::Close => {
                content.close_path();
            }
        }
    }
}

fn two_thirds_of_the_way(from: Point, to: Point) -> Point {
    Point::from_xy((from.x + 2.0 * to.x) / 3.0, (from.y + 2.0 * to.y) / 3.0)
}
