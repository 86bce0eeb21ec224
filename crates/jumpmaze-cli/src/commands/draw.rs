//! `jumpmaze draw`

use std::path::PathBuf;

use anyhow::{Context, Result};
use jumpmaze_kit::picture::{Kind, Layers};

use super::Verdict;
use crate::system::files::{check_replaceable, extension, write_file};
use crate::system::input::OneCase;
use crate::system::output::while_showing;

#[derive(clap::Args)]
#[command(
    after_help = "Examples:\n  jumpmaze draw samples/city.txt --route -o city.svg\n  jumpmaze draw samples/city.txt -o play.html"
)]
pub struct Args {
    #[command(flatten)]
    input: OneCase,
    /// The picture to write: .svg, .png, .pdf, or .html for a page to play
    #[arg(short, long, value_name = "OUT")]
    output: PathBuf,
    /// Draw a shortest route as numbered arrows
    #[arg(long)]
    route: bool,
    /// Colour each cell by the fewest moves to it
    #[arg(long)]
    distances: bool,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let name = || args.output.display().to_string();
    let kind = Kind::from_extension(&extension(&args.output)).with_context(|| {
        format!(
            "{}: this is no kind of picture; end the name in .svg, .png, .pdf or .html",
            name()
        )
    })?;
    let layers = Layers::default()
        .route(args.route)
        .distances(args.distances);
    let maze = args.input.read()?;
    check_replaceable(&args.output)?;
    let picture = while_showing("drawing", &maze, |maze| kind.draw(maze, layers));
    write_file(&args.output, &picture.with_context(name)?)?;
    Ok(Verdict::Done)
}
