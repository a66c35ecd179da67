//! Puzzles from a player's own mistakes, and the drills of a habit.

use std::sync::Arc;

use dicecup_coach::{Habit, Puzzle};
use dicecup_rules::{GameKind, Name};
use dicecup_view::{self as view, ExerciseView};
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::hub::Hub;
use super::message::{Reply, Waiting};
use super::tutor::choice;
use crate::jobs::{Answer, Question};
use crate::lock;
use crate::practice::{Course, Preparation};
use crate::refusal::{Error, Refusal, Result};

#[derive(Serialize, Deserialize)]
struct Beginning {
    player: Option<Name>,
    habit: Option<Habit>,
    game: Option<GameKind>,
    /// The puzzle to begin with: one that was on screen when the server restarted.
    puzzle: Option<Puzzle>,
}

pub(super) fn begin(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let Beginning { player, habit, game, puzzle } = call.body()?;
    let (device, words, practices) = (call.device()?.clone(), call.words, hub.practices.clone());
    let (course, seed) = (Course { player, habit, game }, hub.app.fresh_seed());
    let (preparation, question) =
        Preparation::on_device(&hub.app, course, call.guest()?, seed, words)?;
    once_answered(hub, call, question, move |answer| {
        let mut practice = preparation.begin(answer, words)?;
        if let Some(puzzle) = puzzle {
            practice.put_first(puzzle);
        }
        let (lesson, habits) = (practice.lesson().cloned(), view::habits(words));
        let first = ExerciseView { lesson, habits, ..practice.view(words) };
        practices.begin(device, practice);
        Ok(Reply::json(&first))
    })
}

#[derive(Serialize, Deserialize)]
struct Attempt {
    puzzle: String,
    /// None skips the puzzle.
    #[serde(rename = "move")]
    text: Option<String>,
}

pub(super) fn answer(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let (attempt, words) = (call.body::<Attempt>()?, call.words);
    let practice = hub.practices.of(call.device()?).ok_or(Error::OtherPuzzle)?;
    let question = {
        let practice = lock(&practice);
        let puzzle = practice.current().puzzle;
        if puzzle.to_string() != attempt.puzzle {
            return Err(Error::OtherPuzzle);
        }
        let action = attempt.text.map(|text| choice(&text, puzzle.rules()));
        practice.question(action.transpose()?)
    };
    once_answered(hub, call, question, move |answer| {
        let mut practice = lock(&practice);
        let result = practice.step(answer, words)?;
        let trouble = practice.save_trouble(words).map(|cause| view::not_saved(words, &cause));
        Ok(Reply::json(&view::PracticeStep { result, trouble, next: practice.view(words) }))
    })
}

/// Holds the reply back until the coach has answered, however long that takes.
fn once_answered(
    hub: &Hub,
    call: &Call,
    question: Question,
    reply: impl FnOnce(Answer) -> Result<Reply, Refusal> + Send + 'static,
) -> Result<Reply> {
    let (ticket, words) = (Arc::new(hub.start(call, question, None)?), call.words);
    let asked = ticket.clone();
    let reply = Box::new(move || {
        let outcome = asked.outcome().cloned().unwrap_or_else(|| Err(Error::Failed.worded(words)));
        outcome.and_then(reply).unwrap_or_else(Reply::Refused)
    });
    Ok(Reply::Waiting(Waiting { ticket, patience: None, reply }))
}
