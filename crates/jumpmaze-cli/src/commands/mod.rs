//! The command line: one file a subcommand.

mod audit;
mod check;
mod convert;
mod draw;
mod explain;
mod generate;
mod manual;
mod mark;
mod rules;
mod solve;
mod stress;
mod tests;
pub mod usage;

use anyhow::Result;

use crate::system::language;
use crate::system::threads::on_every_core;

/// How a command that understood its input ended. Bad input is an error instead.
#[derive(Clone, Copy, PartialEq)]
pub enum Status {
    Done,
    Negative,
}

impl Status {
    fn from_success(success: bool) -> Self {
        if success { Self::Done } else { Self::Negative }
    }
}

/// Find out why a program for a jump maze is wrong; solve, draw and generate such mazes
#[derive(clap::Parser)]
#[command(
    name = "jumpmaze",
    version,
    after_help = "Exit codes: 0 done (no route is an answer), 1 a negative verdict, 2 bad input or usage."
)]
pub struct Cli {
    #[command(subcommand)]
    command: Command,
    /// The language of messages, reports and pictures [default: the system's]
    #[arg(long, global = true, value_enum, display_order = 100)]
    // `usage::choose_language` has read it already.
    lang: Option<language::Name>,
}

#[derive(clap::Subcommand)]
// Building every subcommand's arguments would take as long as solving a contest's file.
#[command(defer = true)]
enum Command {
    /// Print the answer to each case, one a line
    Solve(solve::Args),
    /// Check that an input follows the statement exactly, or check a route
    Check(check::Args),
    /// Show a shortest route in words, or why there is none
    Explain(explain::Args),
    /// Draw a maze as a picture, or as a page to play
    Draw(draw::Args),
    /// Test a program, and say why it is wrong
    Stress(stress::Args),
    /// Write a test set that catches wrong programs, in a judge's layout
    Tests(tests::Args),
    /// Find what is wrong with an existing test set, and which mistakes would pass it
    Audit(audit::Args),
    /// Mark a class's programs, with feedback for each pupil
    Mark(mark::Args),
    /// Make puzzles with exactly one shortest route
    Generate(generate::Args),
    /// Write mazes in another format
    Convert(convert::Args),
    /// List the built-in rules, or print one as a rules file
    Rules(rules::Args),
    /// Print a shell's completion script
    Completions(manual::CompletionsArgs),
    /// Print the man page
    Man(manual::ManArgs),
}

impl Cli {
    pub fn run(self) -> Result<Status> {
        self.command.run()
    }
}

impl Command {
    fn run(self) -> Result<Status> {
        match self {
            Self::Solve(args) => solve::run(args),
            Self::Check(args) => check::run(args),
            Self::Explain(args) => explain::run(&args),
            Self::Draw(args) => draw::run(&args),
            Self::Stress(args) => on_every_core(|| stress::run(&args)),
            Self::Tests(args) => on_every_core(|| tests::run(&args)),
            Self::Audit(args) => on_every_core(|| audit::run(&args)),
            Self::Mark(args) => on_every_core(|| mark::run(&args)),
            Self::Generate(args) => on_every_core(|| generate::run(&args)),
            Self::Convert(args) => convert::run(&args),
            Self::Rules(args) => rules::run(&args),
            Self::Completions(args) => manual::completions(&args),
            Self::Man(_) => manual::man(),
        }
    }
}
