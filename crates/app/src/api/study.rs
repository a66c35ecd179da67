//! Hints, advice on any position, and reviews.

use dicecup_coach::Goal;
use dicecup_record::Record;
use dicecup_table::Request;
use dicecup_view as view;
use serde::{Deserialize, Serialize};

use super::archive::own_record;
use super::call::Call;
use super::hub::Hub;
use super::message::Reply;
use super::tables;
use crate::jobs::{PositionForm, Question};
use crate::refusal::{Error, Result};

/// How many of a hint's moves come with their reasons.
const EXPLAINED: usize = 5;

#[derive(Default, Serialize, Deserialize)]
#[serde(default)]
struct HintForm {
    goal: Goal,
    estimate: bool,
}

pub(super) fn hint(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let mut form = HintForm::default();
    let seen = tables::request(hub, call, code, |_| {
        form = call.body()?;
        Ok(Request::Hint)
    })?;
    let game = seen.table.expect_play()?.shown_game().into_owned();
    let HintForm { goal, estimate } = form;
    hub.ask(call, Question::Advice { game, goal, explained: EXPLAINED, estimate }, Some(seen.topic))
}

pub(super) fn advise(hub: &Hub, call: &Call, _: &str) -> Result<Reply> {
    let form: PositionForm = call.body()?;
    // A position that cannot arise is refused at once, not after a wait for the coach.
    form.read()?;
    hub.ask(call, Question::Position(form), None)
}

#[derive(Serialize, Deserialize)]
struct ReviewForm {
    #[serde(default)]
    quick: bool,
    goal: Option<u32>,
}

impl ReviewForm {
    fn question(self, record: &Record) -> Question {
        if self.quick {
            Question::quick_review(record)
        } else {
            Question::review(record, self.goal)
        }
    }
}

/// Only once the game is over: until then a review is advice, which a table may have ruled out.
pub(super) fn review_table(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let seen = tables::current(hub, code)?;
    let form: ReviewForm = call.query()?;
    let play = seen.table.play().filter(|play| play.game().is_over());
    hub.ask(call, form.question(play.ok_or(Error::ReviewTooSoon)?.record()), Some(seen.topic))
}

/// A guest must wait for the end of the game, as at its table.
fn saved_to_review(hub: &Hub, call: &Call, id: &str) -> Result<Record> {
    let (_, record) = own_record(hub, call, id)?;
    if call.caller.is_host || record.game.is_over() {
        Ok(record)
    } else {
        Err(Error::ReviewTooSoon)
    }
}

pub(super) fn review_saved(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    let record = saved_to_review(hub, call, id)?;
    hub.ask(call, call.query::<ReviewForm>()?.question(&record), None)
}

#[derive(Serialize, Deserialize)]
struct SceneForm {
    event: usize,
}

pub(super) fn scene_at_table(hub: &Hub, call: &Call, code: &str) -> Result<Reply> {
    let seen = tables::current(hub, code)?;
    scene(call, seen.table.expect_play()?.record())
}

pub(super) fn saved_scene(hub: &Hub, call: &Call, id: &str) -> Result<Reply> {
    scene(call, &saved_to_review(hub, call, id)?)
}

fn scene(call: &Call, record: &Record) -> Result<Reply> {
    let SceneForm { event } = call.query()?;
    Ok(Reply::json(&view::scene(call.words, record, event).ok_or(Error::NoRoute)?))
}

pub(super) fn cancel(hub: &Hub, _: &Call, id: &str) -> Result<Reply> {
    hub.asked.cancel(id);
    Ok(Reply::Done)
}
