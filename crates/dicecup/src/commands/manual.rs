//! `dicecup completions` and `man`, made from the same definitions as `--help`.

use std::path::PathBuf;

use anyhow::Context;
use clap::Command;

use crate::output::Destination;

#[derive(clap::Args)]
pub struct CompletionsArgs {
    /// The shell to complete in
    shell: clap_complete::Shell,
    #[command(flatten)]
    output: Destination,
}

#[derive(clap::Args)]
pub struct ManArgs {
    /// Where to write dicecup.1 and a page for each command
    folder: PathBuf,
}

pub fn completions(args: CompletionsArgs, mut program: Command) -> anyhow::Result<()> {
    let mut script = Vec::new();
    clap_complete::generate(args.shell, &mut program, "dicecup", &mut script);
    args.output.text(String::from_utf8(script)?)
}

pub fn man(ManArgs { folder }: ManArgs, program: Command) -> anyhow::Result<()> {
    std::fs::create_dir_all(&folder)
        .and_then(|()| clap_mangen::generate_to(program, &folder))
        .with_context(|| format!("cannot write to {}", folder.display()))
}
