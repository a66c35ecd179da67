//! The reason for a move, and the tutor's word before one.

use dicecup_coach::{Goal, Puzzle};
use dicecup_rules::{Action, Event, MoveError, Rules};
use dicecup_table::{Code, Request, TableError};
use serde::{Deserialize, Serialize};

use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use super::tables;
use crate::jobs::{Answer, Question};
use crate::refusal::Result;
use crate::tables::Room;

#[derive(Serialize, Deserialize)]
struct WhyForm {
    puzzle: Puzzle,
    #[serde(rename = "move")]
    text: Option<String>,
}

pub(super) fn why(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let WhyForm { puzzle, text } = call.body()?;
    let played = text.map(|text| choice(&text, puzzle.rules())).transpose()?;
    hub.ask(call, Question::Why { puzzle, played }, None)
}

#[derive(Serialize, Deserialize)]
struct Intended {
    version: u32,
    #[serde(rename = "move")]
    text: String,
    #[serde(default)]
    goal: Goal,
}

/// Whoever may have a hint may ask. The game counts as assisted only if the tutor speaks up.
pub(super) fn check(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let (seen, sender) = (tables::current(hub, code)?, call.sender()?);
    let Intended { version, text, goal } = call.body()?;
    seen.table.expect_version(version)?;
    seen.table.next(&sender, Request::Hint, &hub.app.services.world.fresh())?;
    let game = seen.table.expect_play()?.shown_game().into_owned();
    let action = choice(&text, game.rules())?;
    game.clone().apply(action)?;

    let asked = hub.ask(call, Question::Tutor { game, goal, action }, Some(seen.topic))?;
    let Reply::Waiting(mut waiting) = asked else { return Ok(asked) };
    let (app, code, words) = (hub.app.clone(), Code::typed(code), call.words);
    let (ticket, reply) = (waiting.ticket.clone(), waiting.reply);
    let take_hint = move |room: &mut Room| {
        room.table().expect_version(version)?;
        room.request(&sender, Request::Hint)
    };
    waiting.reply = Box::new(move || {
        let reply = reply();
        if matches!(ticket.outcome(), Some(Ok(Answer::Tutor(Some(_)))))
            && let Err(error) = app.rooms().with(&code, take_hint).and_then(|taken| taken)
        {
            return Reply::Refused(error.worded(words));
        }
        reply
    });
    Ok(Reply::Waiting(waiting))
}

/// Reads a player's choice, as opposed to a roll.
pub(super) fn choice(text: &str, rules: Rules) -> Result<Action> {
    match Event::parse_with(text, rules).map_err(TableError::from)? {
        Event::Act(action) => Ok(action),
        _ => Err(MoveError::OutOfPlace.into()),
    }
}
