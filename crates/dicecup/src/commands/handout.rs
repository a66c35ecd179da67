//! `dicecup handout`.

use std::path::PathBuf;

use anyhow::{Context, bail};
use dicecup_line::reports;
use dicecup_words::say;

use super::source::{self, Source};
use crate::language::words;
use crate::output::Destination;

#[derive(clap::Args)]
pub struct Args {
    /// A record file, a game's number in the history, or last
    #[arg(value_name = "FILE|ID", default_value = "last")]
    source: PathBuf,
    /// Print CSV, with a row for each kind of prize that each person has won
    #[arg(long, conflicts_with = "json")]
    csv: bool,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let games = source::games(&args.source)?;
    let [Source { record, .. }] = &games[..] else {
        let (file, count) = (args.source.display().to_string(), games.len());
        bail!(say!(words(), "handout-many-games", file, count));
    };
    let handout = dicecup_view::handout(words(), record);
    let handout = handout.with_context(|| dicecup_view::no_handout(words()))?;
    if args.json {
        return args.output.json(&handout);
    }
    args.output.text(if args.csv { handout.to_csv() } else { reports::handout(words(), &handout) })
}
