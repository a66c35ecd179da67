//! `dicecup rules`.

use dicecup_line::reports;

use super::game_args::GameArgs;
use crate::language::words;
use crate::output::Destination;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let rules = args.game.rules()?;
    if args.json {
        args.output.json(&dicecup_view::rulebook(words(), rules))
    } else {
        args.output.text(reports::rules(words(), rules))
    }
}
