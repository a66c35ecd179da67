//! Who sits in a seat.

use dicecup_coach::Level;
use dicecup_record::Player;
use dicecup_rules::Name;
use serde::{Deserialize, Serialize};

/// Who sits in a seat. This is stored, so every later release must read it.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Seat {
    /// What they are called.
    pub name: Name,
    /// The bot that plays the seat, if one does.
    pub bot: Option<Level>,
    /// Whether the seat is a person's, and its bot only stands in for them.
    #[serde(default, skip_serializing_if = "std::ops::Not::not")]
    pub stand_in: bool,
}

impl Seat {
    /// A person's seat.
    pub fn person(name: Name) -> Self {
        Self { name, bot: None, stand_in: false }
    }

    /// A bot's seat, named after its level: `Expert`, or `Expert 2` if that is taken.
    pub fn bot(level: Level, taken: &[Name]) -> Self {
        let title = level.name()[..1].to_uppercase() + &level.name()[1..];
        let numbered = (2..).map(|number| format!("{title} {number}"));
        let names = std::iter::once(title.clone()).chain(numbered);
        let name = first_free(names.filter_map(|name| name.parse().ok()), taken);
        Self { name, bot: Some(level), stand_in: false }
    }

    /// A seat for a person who gave no name, after those `taken`: `Player 2`.
    pub fn unnamed(taken: &[Name]) -> Self {
        Self::person(first_free((taken.len()..).map(Name::for_seat), taken))
    }

    /// Whether the seat belongs to a person, whoever plays it just now.
    pub fn is_a_persons(&self) -> bool {
        self.bot.is_none() || self.stand_in
    }

    /// The seat of a record's player.
    pub fn of(player: &Player) -> Self {
        Self { name: player.name.clone(), bot: level(player), stand_in: has_stand_in(player) }
    }

    pub(crate) fn to_player(&self) -> Player {
        let mut player = Player::new(self.name.clone(), self.bot.map(|level| level.to_string()));
        player.stand_in.extend(self.stand_in.then_some(0..Player::STILL_PLAYING));
        player
    }
}

/// The bot that plays a seat. One of a level that this version does not know plays as an expert.
pub(crate) fn level(player: &Player) -> Option<Level> {
    player.bot.as_ref().map(|name| name.parse().unwrap_or(Level::Expert))
}

/// Whether a bot played the seat at that event, whoever has it now.
pub(crate) fn was_a_bots(player: &Player, event: usize) -> bool {
    let is_a_bots_own = player.bot.is_some() && !has_stand_in(player);
    is_a_bots_own || player.stand_in.iter().any(|events| events.contains(&event))
}

fn has_stand_in(player: &Player) -> bool {
    player.stand_in.last().is_some_and(|events| events.end == Player::STILL_PLAYING)
}

pub(crate) fn names(seats: &[Seat]) -> Vec<Name> {
    seats.iter().map(|seat| seat.name.clone()).collect()
}

fn first_free(mut names: impl Iterator<Item = Name>, taken: &[Name]) -> Name {
    let is_free = |name: &Name| taken.iter().all(|other| other.key() != name.key());
    names.find(is_free).expect("the names never run out")
}
