//! `dicecup lesson`.

use dicecup_coach::Habit;
use dicecup_line::reports;
use dicecup_rules::GameKind;
use dicecup_view as view;
use dicecup_words::say;
use serde_json::json;

use super::game_args::GameArgs;
use crate::language::words;
use crate::output::Destination;
use crate::usage::usage;

#[derive(clap::Args)]
#[command(mut_arg("game", optional_game))]
pub struct Args {
    /// The habit's name; without it, the habits are listed
    habit: Option<Habit>,
    #[command(flatten)]
    game: Option<GameArgs>,
    /// Print JSON
    #[arg(long)]
    json: bool,
    #[command(flatten)]
    output: Destination,
}

fn optional_game(game: clap::Arg) -> clap::Arg {
    let help = "The game that the examples are from [default: yahtzee, or duel for its habits]";
    game.long("game").required(false).requires("habit").help(help)
}

pub fn run(Args { habit, game, json, output }: Args) -> anyhow::Result<()> {
    let Some(habit) = habit else {
        return match json {
            true => output.json(&json!({ "habits": view::habits(words()) })),
            false => output.text(reports::habits(words())),
        };
    };
    let rules = match game {
        Some(game) => game.rules()?.rules,
        None => habit.games()[0].into(),
    };
    expect_habit_of(rules.kind(), habit)?;
    let lesson = view::lesson(words(), habit, rules);
    if json { output.json(&lesson) } else { output.text(reports::lesson(&lesson)) }
}

pub fn expect_habit_of(game: GameKind, habit: Habit) -> anyhow::Result<()> {
    if habit.games().contains(&game) {
        return Ok(());
    }
    let (habit, game) = (habit.name(), game.name());
    Err(usage(say!(words(), "command-no-such-habit", habit, game)))
}
