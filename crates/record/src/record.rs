//! What a record holds.

use std::collections::BTreeMap;
use std::ops::Range;

use dicecup_dice::Proof;
use dicecup_rules::{Event, Game, Name, NamedRules, RuleNames};
use jiff::Timestamp;

use crate::identity::Identity;

/// The newest version of the format.
pub(crate) const FORMAT: u32 = 2;

/// A record, and where it stood in its file.
#[derive(Clone, Debug)]
#[non_exhaustive]
pub struct Found {
    /// The record. Its moves are legal.
    pub record: Record,
    /// The line of each of its events, from 1.
    pub lines: Vec<usize>,
}

/// A game, with all that may be told about it.
#[derive(Clone, Debug, Eq)]
#[non_exhaustive]
pub struct Record {
    /// The rules and the moves.
    pub game: Game,
    /// What the players call the rules and the prizes.
    pub rule_names: RuleNames,
    /// Who sits in each seat of the game.
    pub players: Vec<Player>,
    /// When it began.
    pub date: Option<Timestamp>,
    /// Where its dice came from.
    pub origin: Origin,
    /// Whether anything may have helped the players, such as a hint, a stand-in, or dice that were
    /// known from an undo.
    pub assisted: bool,
    /// What vouches for its dice.
    pub proof: Option<Proof>,
    /// Which game it is. A typed record does not say.
    pub identity: Option<Identity>,
    /// The date that a file gave, the same in every time zone and however it was spelt:
    /// `2026-12-25T18:30:00`, or `2026-12-25T17:30:00Z` if it named a zone. It is not written back,
    /// and `==` ignores it.
    pub date_as_written: Option<String>,
    /// The table's settings, which this crate only carries.
    pub settings: BTreeMap<String, String>,
}

impl PartialEq for Record {
    fn eq(&self, other: &Self) -> bool {
        // Every field is named, so that a new one cannot be forgotten.
        let Self {
            game,
            rule_names,
            players,
            date,
            origin,
            assisted,
            proof,
            identity,
            settings,
            date_as_written: _,
        } = self;
        *game == other.game
            && *rule_names == other.rule_names
            && *players == other.players
            && *date == other.date
            && *origin == other.origin
            && *assisted == other.assisted
            && *proof == other.proof
            && *identity == other.identity
            && *settings == other.settings
    }
}

impl Record {
    /// A record of moves and players alone.
    ///
    /// # Panics
    /// Unless there is one player for each seat.
    pub fn new(game: Game, players: Vec<Player>) -> Self {
        assert_eq!(players.len(), game.seats(), "a record needs one player for each seat");
        Self {
            game,
            rule_names: RuleNames::default(),
            players,
            date: None,
            origin: Origin::Unknown,
            assisted: false,
            proof: None,
            identity: None,
            date_as_written: None,
            settings: BTreeMap::new(),
        }
    }

    /// The game's rules, with their names.
    pub fn named_rules(&self) -> NamedRules {
        NamedRules::new(self.game.rules(), self.rule_names.clone())
    }

    /// The players' names, by seat.
    pub fn names(&self) -> Vec<Name> {
        self.players.iter().map(|player| player.name.clone()).collect()
    }

    /// The oldest version of the format that can hold this game.
    pub(crate) fn format(&self) -> u32 {
        let is_new = |&event: &Event| !event.is_move() || event == Event::Pass;
        let is_usual = self.game.rules().is_usual() && !self.game.events().iter().any(is_new);
        if is_usual { 1 } else { FORMAT }
    }

    /// Whether the game may count among best scores: no help, and dice that nobody could foresee.
    pub fn is_unaided(&self) -> bool {
        !self.assisted && !matches!(self.origin, Origin::Seeded | Origin::Scripted)
    }
}

/// Who sits in a seat.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub struct Player {
    /// What they are called.
    pub name: Name,
    /// The level of the bot that plays this seat, if one does.
    pub bot: Option<String>,
    /// The events during which a bot played for this person. The last may end with
    /// [`Player::STILL_PLAYING`].
    pub stand_in: Vec<Range<usize>>,
}

impl Player {
    /// The end of a stand-in's events while it still plays.
    pub const STILL_PLAYING: usize = usize::MAX;

    /// A person, or with `bot` a bot of that level.
    pub fn new(name: Name, bot: Option<String>) -> Self {
        Self { name, bot, stand_in: Vec::new() }
    }
}

/// Where a game's dice came from.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Origin {
    /// From a secret that the operating system chose.
    Random,
    /// From a seed that a player chose.
    Seeded,
    /// From a list that a player gave.
    Scripted,
    /// From real dice.
    Real,
    /// The record does not say.
    Unknown,
}

impl Origin {
    const ALL: [Self; 5] = [Self::Random, Self::Seeded, Self::Scripted, Self::Real, Self::Unknown];

    /// The word for it in the `dice:` header.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Random => "random",
            Self::Seeded => "seeded",
            Self::Scripted => "scripted",
            Self::Real => "real",
            Self::Unknown => "unknown",
        }
    }

    /// The origin with this [`name`](Self::name).
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.into_iter().find(|origin| origin.name() == name)
    }
}
