//! A game's luck and errors.

mod player;
mod step;
mod summary;

use dicecup_coach::{Review, Story, Unit};
use dicecup_record::Record;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

pub use player::{PlayerFigures, PlayerReviewView};
pub use step::{DecisionView, StepDetail, StepView};

use crate::board::Board;
use crate::house::rules_title;
use crate::names::player_names;
use crate::proof::{ProofView, proof};
use crate::standing::{GameView, game};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ReviewView {
    /// The game that was played.
    pub title: String,
    pub date: Option<String>,
    pub finished: bool,
    pub assisted: bool,
    pub luck_only: bool,
    pub unit: Unit,
    /// Who played best, and who had the dice.
    pub summary: String,
    /// What a reader must know to read the numbers rightly.
    pub notes: Vec<String>,
    /// What the game calls a turn: `Turn`, `Round`, or in a duel `Game`.
    pub turn_title: String,
    /// How the chances moved, if they were worked out.
    pub story: Option<Story>,
    /// Over a chart of the story: `Win chance (partly an estimate)`.
    pub story_title: Option<String>,
    /// Over a table of the chances of the turning point's seat: `Ann's win chance:`.
    pub story_heading: Option<String>,
    pub turning_point: Option<String>,
    pub players: Vec<PlayerReviewView>,
    pub steps: Vec<StepView>,
    pub proof: Option<ProofView>,
    /// Where the game stood at its last event.
    pub end: GameView,
}

impl ReviewView {
    /// The steps of these events, as a player's `worst` and `highlights` list them.
    pub fn steps_at(&self, events: &[usize]) -> Vec<&StepView> {
        let step = |&event: &usize| self.steps.iter().find(|step| step.event == event);
        events.iter().filter_map(step).collect()
    }

    /// For the end of a chart's axis: `turn 13`.
    pub fn last_turn(&self, words: Words) -> String {
        let number = self.players.iter().map(|player| player.sums.turns.len()).max().unwrap_or(0);
        match self.end.board {
            Board::Cards(_) => say!(words, "turn-numbered-turn", number),
            Board::Duel(_) => say!(words, "turn-numbered-game", number),
            Board::BoBing(_) | Board::Mooncake(_) => say!(words, "turn-numbered-round", number),
        }
    }
}

/// `review` must be of the game in `record`.
pub fn review(words: Words, review: &Review, record: &Record) -> ReviewView {
    let (names, story) = (player_names(words, record), review.story.as_ref());
    let mut record = record.clone();
    record.players.iter_mut().zip(&names).for_each(|(player, name)| player.name = name.clone());
    let record = &record;
    ReviewView {
        title: rules_title(words, &record.named_rules()),
        date: record.date.map(|date| date.to_string()),
        finished: review.finished,
        assisted: record.assisted,
        luck_only: review.is_luck_only(),
        unit: review.unit,
        summary: summary::summary(words, review, &names),
        notes: [summary::notes(words, review, &names), summary::interruptions(words, record)]
            .concat(),
        turn_title: step::turn_title(words, review),
        story: review.story.clone(),
        story_title: story.map(|story| summary::story_title(words, story)),
        story_heading: story.map(|story| summary::story_heading(words, review, story, &names)),
        turning_point: story.and_then(|story| summary::turning_point(words, review, story, &names)),
        players: (0..names.len()).map(|seat| player::player(words, review, record, seat)).collect(),
        steps: review.steps.iter().map(|it| step::step(words, review, record, it)).collect(),
        proof: proof(record),
        end: game(words, &record.game, &names, &record.rule_names, false),
    }
}
