//! `jumpmaze explain`

use anyhow::Result;
use jumpmaze_kit::puzzle::Review;
use jumpmaze_kit::solution::Solution;
use jumpmaze_kit::words::english::{design, solution};

use super::Verdict;
use crate::system::input::OneCase;
use crate::system::output::{print, screen, while_showing};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze explain samples/gourd.txt --case 2")]
pub struct Args {
    #[command(flatten)]
    input: OneCase,
}

pub fn run(args: &Args) -> Result<Verdict> {
    let maze = args.input.read()?;
    let solved = while_showing("solving", &maze, Solution::of);
    print(&solution::solution(&maze, &solved, screen()))?;
    let review = while_showing("measuring", &maze, Review::of);
    print(&format!("\n{}", design::review(&review)))?;
    Ok(Verdict::Done)
}
