//! `jumpmaze explain`

use anyhow::Result;
use jumpmaze_kit::puzzle::Review;
use jumpmaze_kit::words::english::design;

use super::Verdict;
use crate::show;
use crate::system::input::OneCase;
use crate::system::output::{print, while_showing};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze explain samples/gourd.txt --case 2")]
pub struct Args {
    #[command(flatten)]
    input: OneCase,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let maze = args.input.read()?;
    print(&while_showing("solving", &maze, show::solution))?;
    let review = while_showing("measuring", &maze, Review::of);
    print(&format!("\n{}", design::review(&review)))?;
    Ok(Verdict::Done)
}
