//! `dicecup hint`.

mod batch;
mod found;
mod question;

use dicecup_coach::Adviser;

use crate::output::Destination;
use crate::progress;
use question::Question;

#[derive(clap::Args)]
#[command(after_help = "Examples:
  dicecup hint yahtzee --dice 23346
  dicecup hint yahtzee --open sixes,chance --upper 45 --dice 23346 --rerolls 1
  dicecup hint yahtzee --dice 33634 --rerolls 0 --why \"score three-of-a-kind\"
  dicecup hint yatzy --open fours,chance --upper 51 --need 80
  dicecup hint yahtzee --open chance --dice 66541 --vs-open none --lead=-26
  dicecup hint duel --totals 13,12
  dicecup hint --batch < positions.txt")]
pub struct Args {
    /// Answer each line of standard input, which holds these same arguments, with a line of JSON
    #[arg(long, conflicts_with_all = ["game", "GameArgs", "CardArgs", "DuelArgs", "all", "why"])]
    batch: bool,
    #[command(flatten)]
    output: Destination,
    #[command(flatten)]
    question: Question,
}

pub fn run(Args { batch, output, question }: Args) -> anyhow::Result<()> {
    if batch {
        return batch::run(&output);
    }
    let rules = question.rules()?;
    match progress::watch(|done| question.answer(rules, &Adviser::new(), done))? {
        found if question.json => output.text(found.to_json(true)? + "\n"),
        found => output.text(found.to_text(question.all)),
    }
}
