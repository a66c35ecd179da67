//! `dicecup odds`.

use dicecup_line::reports;

use super::game_args::GameArgs;
use crate::language::words;
use crate::output::Destination;
use crate::progress;

#[derive(clap::Args)]
pub struct Args {
    #[command(flatten)]
    game: GameArgs,
    /// Print JSON, with nothing rounded
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let named = args.game.rules()?;
    let odds = progress::watch(|done| dicecup_coach::try_odds_with(named.rules, done))?;
    if args.json {
        args.output.json(&odds)
    } else {
        args.output.text(reports::blocks(&dicecup_view::odds(words(), named, &odds).report))
    }
}
