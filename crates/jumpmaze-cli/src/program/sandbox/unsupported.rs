//! Windows and macOS, for which there is no sandbox.

use std::path::PathBuf;
use std::process::Command;

use anyhow::{Result, anyhow};

use crate::system::language::say;

fn unsupported() -> anyhow::Error {
    anyhow!(say!(
        "only Linux can confine a program",
        "只有 Linux 能把程序隔离起来"
    ))
}

pub fn check() -> Result<()> {
    Err(unsupported())
}

pub fn command(_readable: &[PathBuf], _largest_file: u64) -> Result<Command> {
    Err(unsupported())
}

pub fn enter_if_asked() {}
