//! A table as it is stored: its game, and beside that what only an open table has.

use dicecup_record::Record;
use dicecup_rules::Name;
use serde::{Deserialize, Serialize};

use crate::cup::{self, Fresh, Hidden};
use crate::final_dice::FinalDice;
use crate::gathering::Gathering;
use crate::lobby::Lobby;
use crate::play::Play;
use crate::table::{Stage, Table};

/// What an open table has besides its game. Every later release must read this.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct OpenTable {
    gathering: Gathering,
    lobby: Option<Lobby>,
    final_dice: Option<FinalDice>,
    revision: u32,
    version: u32,
}

impl Table {
    /// What must be stored beside the game, if the table is open to devices.
    pub fn open_part(&self) -> Option<OpenTable> {
        Some(OpenTable {
            gathering: self.gathering.clone()?,
            lobby: self.lobby().cloned(),
            final_dice: self.play().and_then(|play| play.final_dice),
            revision: self.revision,
            version: self.version,
        })
    }

    /// A stored lobby. There is none if `open` belongs to a game.
    pub fn restore_lobby(open: OpenTable) -> Option<Self> {
        let OpenTable { gathering, lobby, revision, version, .. } = open;
        let lobby = lobby.filter(|lobby| lobby.seats.len() == gathering.devices.len())?;
        Some(Self { stage: Stage::Lobby(lobby), gathering: Some(gathering), revision, version })
    }

    /// A stored game, where it was left.
    pub fn restore_game(
        mut record: Record,
        mut hidden: Hidden,
        open: Option<OpenTable>,
        fresh: &Fresh,
    ) -> Self {
        if !record.game.is_over() {
            cup::refill(&mut record, &mut hidden, fresh);
        }
        let revision = record.identity.map_or(0, |identity| identity.revision);
        let open = open.filter(|open| open.gathering.devices.len() == record.players.len());
        // An import or a rename changes the game without knowing of its table.
        let is_current = |open: &&OpenTable| open.revision == revision;
        let version = open.as_ref().filter(is_current).map_or(revision, |open| open.version);
        let final_dice = open.as_ref().and_then(|open| open.final_dice);
        let stage = Stage::Play(Play::restore(record, hidden, final_dice).into());
        Self { stage, gathering: open.map(|open| open.gathering), revision, version }
    }

    /// This table in place of `old`, which another window has changed. If no move was made there,
    /// a move made here on `old` is still good.
    #[must_use]
    pub fn replacing(mut self, old: &Self) -> Self {
        let moves = |table: &Self| table.play().map(|play| play.shown_game().into_owned());
        if self.play().is_some() && moves(&self) == moves(old) {
            self.version = old.version;
        }
        self
    }

    /// This lobby with a person renamed, if they sit in it.
    pub fn renamed(&self, old: &Name, new: &Name) -> Option<Self> {
        let mut lobby = self.lobby()?.clone();
        lobby.rename(old, new);
        let mut renamed = Self { stage: Stage::Lobby(lobby), ..self.clone() };
        if renamed == *self {
            return None;
        }
        renamed.count_change();
        Some(renamed)
    }
}
