//! A game as it stood at one step of its review.

use dicecup_record::Record;
use dicecup_rules::{Game, Next, State};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::names::player_names;
use crate::standing::{GameView, game};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SceneView {
    /// Before a decision, and after a roll or a written score.
    pub game: GameView,
    /// In a duel: `The total to beat is 14.`
    pub to_beat: Option<String>,
}

/// The scene of the event at this place in the game, if there is one.
pub fn scene(words: Words, record: &Record, event: usize) -> Option<SceneView> {
    record.game.events().get(event)?;
    let before = record.game.corrected_at(event);
    let is_decision = !matches!(before.next(), Next::Roll(_));
    let to_beat = total_to_beat(&before).map(|total| say!(words, "scene-to-beat", total));
    let shown = if is_decision { before } else { record.game.corrected_at(event + 1) };
    Some(SceneView {
        game: game(words, &shown, &player_names(words, record), &record.rule_names, false),
        to_beat,
    })
}

/// The other duellist's total, unless they have still to throw the dice that will count.
fn total_to_beat(game: &Game) -> Option<u32> {
    let State::Duel(duel) = game.state() else { return None };
    let (round, other) = (duel.rounds().last()?, 1 - game.next().seat()?);
    let will_reroll = round.rerolls[other] == Some(true) && round.second[other].is_none();
    round.dice(other).filter(|_| !will_reroll).map(|dice| dice.total())
}
