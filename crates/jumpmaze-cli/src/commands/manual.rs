//! `jumpmaze completions` and `jumpmaze man`, both made from the command line's own definition.

use anyhow::Result;
use clap::CommandFactory;
use clap_mangen::Man;

use super::{Cli, Status};
use crate::system::output::deliver;

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze completions bash > jumpmaze.bash")]
pub struct CompletionsArgs {
    /// The shell that is to read the script
    shell: clap_complete::Shell,
}

#[derive(clap::Args)]
#[command(after_help = "Example:\n  jumpmaze man > jumpmaze.1")]
pub struct ManArgs {}

pub fn completions(args: &CompletionsArgs) -> Result<Status> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut Cli::command(), "jumpmaze", &mut script);
    deliver(None, &String::from_utf8(script)?, None)?;
    Ok(Status::Done)
}

/// One page, with a section for each subcommand.
pub fn man() -> Result<Status> {
    let mut command = Cli::command().disable_help_subcommand(true);
    command.build();
    let mut page = Vec::new();
    let whole = Man::new(command.clone());
    whole.render_title(&mut page)?;
    whole.render_name_section(&mut page)?;
    whole.render_synopsis_section(&mut page)?;
    let mut text = String::from_utf8(page)?;
    text += &format!(
        ".SH \"EXIT STATUS\"\n{}\n",
        command.get_after_help().unwrap_or_default()
    );
    for subcommand in command.get_subcommands() {
        let (man, mut section) = (Man::new(subcommand.clone()), Vec::new());
        man.render_description_section(&mut section)?;
        man.render_synopsis_section(&mut section)?;
        man.render_options_section(&mut section)?;
        text += &format!(
            ".SH \"JUMPMAZE {}\"\n",
            subcommand.get_name().to_uppercase()
        );
        for line in String::from_utf8(section)?.lines() {
            text += if line.starts_with(".SH") { ".PP" } else { line };
            text.push('\n');
        }
        text += &format!(
            ".PP\n.nf\n{}\n.fi\n",
            subcommand
                .get_after_help()
                .unwrap_or_default()
                .to_string()
                .replace('-', "\\-")
        );
    }
    deliver(None, &text, None)?;
    Ok(Status::Done)
}
