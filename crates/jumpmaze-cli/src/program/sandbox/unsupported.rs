//! Windows and macOS, for which there is no sandbox.

use std::ffi::OsStr;
use std::io;
use std::process::{Child, Command};

use anyhow::{Result, bail};

use super::Access;
use crate::system::language::say;

pub enum Starter {}

pub fn check() -> Result<()> {
    bail!(say!(
        "only Linux can confine a program",
        "只有 Linux 能把程序隔离起来"
    ))
}

pub fn command(_program: &OsStr, _access: &Access) -> io::Result<Command> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn spawn(_command: Command, _access: &Access) -> io::Result<Child> {
    Err(io::ErrorKind::Unsupported.into())
}

pub fn enter_if_asked() {}
