//! What a table's creator decides. Once a game has begun, its record carries this.

use dicecup_coach::Goal;
use dicecup_record::{Origin, Record};
use dicecup_rules::{Event, Variant};
use serde::{Deserialize, Serialize};

use crate::error::{Result, TableError};

/// A table's settings. They are stored, so every later release must read them.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(default)]
pub struct Settings {
    /// How dice come to the table.
    pub dice: DiceMode,
    /// Whether devices may ask the coach.
    pub hints: bool,
    /// Whether everyone sees the live chances.
    pub chances: bool,
    /// How quickly bots and automatic throws follow each other.
    pub pace: Pace,
    /// The total that a solo player is after.
    pub goal: Option<u32>,
}

/// How dice come to the table.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum DiceMode {
    /// The table rolls.
    #[default]
    Rolled,
    /// People enter every throw of real dice.
    Real,
    /// People enter only the real dice that a turn ends with.
    Final,
}

/// How quickly bots and automatic throws follow each other.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Pace {
    #[default]
    Normal,
    Fast,
    Instant,
}

/// The settings to change. Those left out stay as they are.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct SettingsChange {
    pub dice: Option<DiceMode>,
    pub hints: Option<bool>,
    pub chances: Option<bool>,
    pub pace: Option<Pace>,
    /// 0 for none.
    pub goal: Option<u32>,
}

impl Settings {
    /// No card can total this much.
    pub const HIGHEST_GOAL: u32 = 2_000;

    /// These settings after `change`.
    pub fn changed(self, change: SettingsChange) -> Result<Self> {
        if change.goal.is_some_and(|goal| goal > Self::HIGHEST_GOAL) {
            return Err(TableError::GoalTooHigh);
        }
        Ok(Self {
            dice: change.dice.unwrap_or(self.dice),
            hints: change.hints.unwrap_or(self.hints),
            chances: change.chances.unwrap_or(self.chances),
            pace: change.pace.unwrap_or(self.pace),
            goal: change.goal.or(self.goal).filter(|&goal| goal > 0),
        })
    }

    /// What a game of `seats` is measured by, besides points: the win, or a solo player's total.
    pub fn aim(self, seats: usize) -> Option<Goal> {
        if seats > 1 { Some(Goal::Win) } else { self.goal.map(Goal::Total) }
    }

    /// What a game is reviewed by, besides points. `total` takes the place of its stored goal.
    pub fn aim_of(record: &Record, total: Option<u32>) -> Option<Goal> {
        let stored = Self::of(record);
        Self { goal: total.or(stored.goal), ..stored }.aim(record.game.seats())
    }

    /// Whether throwing is all that players do, so that the table can do it for them.
    pub fn can_be_automatic(self, variant: Variant) -> bool {
        self.dice == DiceMode::Rolled && variant.is_luck_only()
    }

    /// The settings that a record carries.
    pub fn of(record: &Record) -> Self {
        let value = |key: &str| record.settings.get(key).map(String::as_str);
        let dice = match value("entry") {
            _ if record.origin != Origin::Real => DiceMode::Rolled,
            Some("final") => DiceMode::Final,
            // A record that was typed, or written by the first release, does not say.
            None if has_bare_scores(record) => DiceMode::Final,
            _ => DiceMode::Real,
        };
        let pace = match value("pace") {
            Some("fast") => Pace::Fast,
            Some("instant") => Pace::Instant,
            _ => Pace::Normal,
        };
        let goal = value("goal").and_then(|total| total.parse().ok());
        Self {
            dice,
            hints: value("hints") == Some("yes"),
            chances: value("chances") == Some("yes"),
            pace,
            goal: goal.filter(|total| (1..=Self::HIGHEST_GOAL).contains(total)),
        }
    }

    /// Writes those that are not the usual ones into a record.
    pub(crate) fn write(self, record: &mut Record) {
        let entry = match self.dice {
            DiceMode::Rolled => None,
            DiceMode::Real => Some("real"),
            DiceMode::Final => Some("final"),
        };
        let pace = match self.pace {
            Pace::Normal => None,
            Pace::Fast => Some("fast"),
            Pace::Instant => Some("instant"),
        };
        let goal = self.goal.map(|total| total.to_string());
        for (key, value) in [
            ("entry", entry),
            ("hints", self.hints.then_some("yes")),
            ("chances", self.chances.then_some("yes")),
            ("pace", pace),
            ("goal", goal.as_deref()),
        ] {
            match value {
                Some(value) => record.settings.insert(key.into(), value.into()),
                None => record.settings.remove(key),
            };
        }
    }
}

fn has_bare_scores(record: &Record) -> bool {
    record.game.events().iter().any(|event| matches!(event, Event::Entry(_)))
}
