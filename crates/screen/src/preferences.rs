//! What is remembered for next time. Every later release must be able to read it.

use std::collections::HashSet;
use std::time::Duration;

use dicecup_coach::{Goal, Level};
use dicecup_rules::{GameKind, Name, NamedRules, SetupError};
use dicecup_store::{Renames, Store, StoreError};
use dicecup_table::{DiceSource, Seat, Setup};
use serde::{Deserialize, Serialize};

const NOTE: (&str, &str) = ("screen", "settings");

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[serde(default)]
pub struct Preferences {
    pub tumble: bool,
    pub pace: Pace,
    pub tutor: bool,
    pub win_bar: bool,
    /// What the coach plays for with several players: points or the win.
    pub goal: Goal,
    /// The goal that a new solo game starts with: points or a total.
    pub solo_goal: Goal,
    /// House rules that set-up offers, each with a name.
    pub kept_rules: Vec<NamedRules>,
    /// One for each game that has been set up or started, the latest first.
    lineups: Vec<Lineup>,
}

/// How long bots linger over each step.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Pace {
    Relaxed,
    Brisk,
    Instant,
}

/// How a game is set up.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct Lineup {
    #[serde(rename = "variant")]
    pub rules: NamedRules,
    pub seats: Vec<Seat>,
    #[serde(default)]
    pub real_dice: bool,
    /// How many of the store's renames its names have followed.
    #[serde(default)]
    renames: usize,
}

impl Default for Preferences {
    fn default() -> Self {
        Self {
            tumble: true,
            pace: Pace::Brisk,
            tutor: false,
            win_bar: false,
            goal: Goal::Points,
            solo_goal: Goal::Points,
            kept_rules: Vec::new(),
            lineups: Vec::new(),
        }
    }
}

impl Preferences {
    /// Preferences that cannot be read must not stand in the way of a game.
    pub fn load(store: &Store) -> Self {
        store.note(NOTE.0, NOTE.1).ok().flatten().unwrap_or_default()
    }

    pub fn save(&self, store: &Store) -> Result<(), StoreError> {
        store.set_note(NOTE.0, NOTE.1, self)
    }

    pub fn last_game(&self) -> GameKind {
        self.lineups.first().map_or(GameKind::Yahtzee, |lineup| lineup.rules.kind())
    }

    /// The set-up of `kind`. A game that has none yet takes the players of the latest one.
    pub fn lineup(&self, kind: GameKind, renames: &Renames) -> Lineup {
        let own = self.lineups.iter().find(|lineup| lineup.rules.kind() == kind);
        let mut lineup = own.cloned().unwrap_or_else(|| match self.lineups.first() {
            Some(latest) => Lineup { rules: kind.into(), ..latest.clone() },
            None => {
                let seats = vec![Seat::unnamed(&[]), Seat::bot(Level::Casual, &[])];
                Lineup { rules: kind.into(), seats, real_dice: false, renames: 0 }
            }
        });
        lineup.follow(renames);
        lineup
    }

    /// The store logs only people's renames, so a bot renamed elsewhere keeps its old name here.
    pub fn rename_bot(&mut self, old: &Name, new: &Name) {
        let seats = self.lineups.iter_mut().flat_map(|lineup| &mut lineup.seats);
        for seat in seats.filter(|seat| seat.bot.is_some() && seat.name.key() == old.key()) {
            seat.name = new.clone();
        }
    }

    /// Keeps rules, in place of any of the same game and name.
    pub fn keep_rules(&mut self, rules: NamedRules) {
        let whose = |it: &NamedRules| (it.kind(), it.names.name().map(Name::key_of));
        self.kept_rules.retain(|other| whose(other) != whose(&rules));
        self.kept_rules.push(rules);
    }

    pub fn remember(&mut self, lineup: Lineup) {
        self.lineups.retain(|other| other.rules.kind() != lineup.rules.kind());
        self.lineups.insert(0, lineup);
    }
}

impl Pace {
    pub const ALL: [Self; 3] = [Self::Relaxed, Self::Brisk, Self::Instant];

    pub fn pause(self) -> Duration {
        Duration::from_millis(match self {
            Self::Relaxed => 800,
            Self::Brisk => 350,
            Self::Instant => 0,
        })
    }
}

impl Lineup {
    pub fn names(&self) -> Vec<Name> {
        self.seats.iter().map(|seat| seat.name.clone()).collect()
    }

    /// Gives the people their present names, and the game as many players as it takes. Two who
    /// have become one player get one seat.
    pub fn follow(&mut self, renames: &Renames) {
        for seat in self.seats.iter_mut().filter(|seat| seat.is_a_persons()) {
            seat.name = renames.apply(seat.name.clone(), self.renames);
        }
        self.renames = self.renames.max(renames.len());
        let mut seated = HashSet::new();
        self.seats.retain(|seat| seated.insert(seat.name.key()));
        let allowed = self.rules.kind().seats();
        self.seats.truncate(*allowed.end());
        while self.seats.len() < *allowed.start() {
            self.seats.push(Seat::bot(Level::Casual, &self.names()));
        }
    }

    pub fn setup(&self) -> Result<Setup, SetupError> {
        let dice = if self.real_dice { DiceSource::Real } else { DiceSource::Random };
        Setup::new(self.rules.clone(), self.seats.clone(), dice)
    }
}
