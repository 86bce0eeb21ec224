//! `jumpmaze audit`

use std::path::PathBuf;

use anyhow::Result;
use jumpmaze_contest::audit::Audit;
use jumpmaze_contest::words;
use jumpmaze_contest::words::audit::summary;

use super::Status;
use crate::system::input::load_problem;
use crate::system::language::language;
use crate::system::output::print;
use crate::system::test_files::{all_files, tests_among};

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze audit --rules lift lift-tests")]
pub struct Args {
    /// The problem: a built-in (see `jumpmaze rules`) or a problem file
    #[arg(long, value_name = "NAME|FILE")]
    rules: PathBuf,
    /// The folder that holds each input beside its answer, at any depth up to four
    #[arg(value_name = "DIR")]
    folder: PathBuf,
}

pub fn run(args: &Args) -> Result<Status> {
    let problem = load_problem(&args.rules)?;
    let tests = tests_among(all_files(&args.folder)?, &args.folder)?;
    let mut audit = Audit::new(&problem);
    for files in tests {
        let test = files.examine(&problem)?;
        for fault in &test.faults {
            print(
                &(words::audit::fault(
                    fault,
                    &files.input.name(),
                    &files.answer_names(),
                    language(),
                ) + "\n"),
            )?;
        }
        audit.add(&test);
    }
    let found = audit.summary();
    print(&summary(&found, language()))?;
    Ok(Status::from_success(found.is_sound()))
}
