//! The `jumpmaze` command.

mod commands;
mod program;
mod system;

use std::io;
use std::process::ExitCode;

use clap::Parser;

use crate::commands::{Cli, Status, usage};
use crate::system::{interrupt, output};

fn main() -> ExitCode {
    program::sandbox::enter_if_asked();
    usage::choose_language();
    let ended = match Cli::try_parse() {
        Ok(cli) => cli.run(),
        Err(error) => return usage::refuse(&error),
    };
    ExitCode::from(match ended {
        _ if interrupt::check().is_err() => 130,
        Ok(Status::Done) => 0,
        Ok(Status::Negative) => 1,
        Err(error) if is_closed_pipe(&error) => 0,
        Err(error) => {
            output::tell_error(&error);
            2
        }
    })
}

fn is_closed_pipe(error: &anyhow::Error) -> bool {
    let mut causes = error
        .chain()
        .filter_map(|cause| cause.downcast_ref::<io::Error>());
    causes.any(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}
