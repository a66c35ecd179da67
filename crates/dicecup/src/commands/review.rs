//! `dicecup review`.

use std::path::PathBuf;

use dicecup_coach::{Adviser, Goal, Review, SolveError};
use dicecup_line::reports::{self, Reasons};
use dicecup_record::Record;
use dicecup_rules::Name;
use dicecup_table::Settings;
use dicecup_view::{self as view, WhyPrompt};
use dicecup_words::say;
use rayon::prelude::*;
use serde_json::Value;

use super::source::{self, Source};
use crate::language::words;
use crate::output::Destination;
use crate::progress;
use crate::usage::usage;

#[derive(clap::Args)]
pub struct Args {
    /// A file of one or many records, a game's number in the history, or last
    #[arg(value_name = "FILE|ID", default_value = "last")]
    source: PathBuf,
    /// List every roll and decision too
    #[arg(long)]
    steps: bool,
    /// Give the figures behind each reason, box by box
    #[arg(long)]
    figures: bool,
    /// For a solo game: chart the chance of this total, and allow for gambles [default: the goal that it was played for]
    #[arg(long, value_name = "TOTAL")]
    goal: Option<u32>,
    /// Print JSON, one line for each game
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

pub fn run(args: Args) -> anyhow::Result<()> {
    let games = source::games(&args.source)?;
    let is_solo = |it: &Source| it.record.game.seats() == 1 && it.record.game.cards().is_some();
    if args.goal.is_some() && !games.iter().all(is_solo) {
        return Err(usage("--goal is for a solo game of yahtzee or yatzy"));
    }
    args.output.stream(|out| {
        for (number, Source { record, .. }) in (1_usize..).zip(&games) {
            let review = args.review(record)?;
            if args.json {
                writeln!(out, "{}", with_names(&review, &record.names())?)?;
            } else {
                if games.len() > 1 {
                    let (count, names) =
                        (games.len(), words().list(dicecup_view::player_names(words(), record)));
                    let gap = if number > 1 { "\n" } else { "" };
                    writeln!(
                        out,
                        "{gap}{}\n",
                        say!(words(), "line-review-of-many", number, count, names)
                    )?;
                }
                write!(out, "{}", args.text(&review, record))?;
            }
            out.flush()?;
        }
        Ok(())
    })
}

impl Args {
    fn review(&self, record: &Record) -> Result<Review, SolveError> {
        let goal = Settings::aim_of(record, self.goal).unwrap_or(Goal::Points);
        progress::watch(|done| Adviser::new().review(&record.game, goal, done))
    }

    fn text(&self, review: &Review, record: &Record) -> String {
        let review = view::review(words(), review, record);
        let explain = |(event, prompt): (usize, &WhyPrompt)| {
            Some((event, view::why(words(), &prompt.puzzle.judge(prompt.played).ok()?)))
        };
        let found = Reasons::wanted(&review, self.steps).into_par_iter().filter_map(explain);
        let reasons = Reasons { found: found.collect(), with_figures: self.figures };
        let mut text = reports::review(words(), &review, &reasons);
        if self.steps {
            text += &format!("\n{}", reports::review_steps(words(), &review, &reasons));
        }
        text
    }
}

/// The coach knows seats, not names.
fn with_names(review: &Review, names: &[Name]) -> serde_json::Result<Value> {
    let mut json = serde_json::to_value(review)?;
    for (seat, name) in names.iter().enumerate() {
        json["players"][seat]["name"] = name.as_str().into();
    }
    Ok(json)
}
