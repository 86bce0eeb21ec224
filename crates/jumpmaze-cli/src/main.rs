//! The `jumpmaze` command.

mod commands;
mod contest;
mod judge;
mod program;
mod replay;
mod show;
mod system;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Cli, Verdict};
use crate::system::interrupt;

fn main() -> ExitCode {
    let is_closed_pipe = |error: &anyhow::Error| {
        error
            .chain()
            .filter_map(|cause| cause.downcast_ref::<io::Error>())
            .any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
    };
    ExitCode::from(match Cli::parse().run() {
        _ if interrupt::check().is_err() => 130,
        Ok(Verdict::Done) => 0,
        Ok(Verdict::Negative) => 1,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            system::output::tell(format_args!("{error:#}"));
            2
        }
    })
}
