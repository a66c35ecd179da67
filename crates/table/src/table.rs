//! A table, and what can be asked about it.

use dicecup_rules::{Name, NamedRules, Rules, Variant};
use serde::{Deserialize, Serialize};

use crate::cup::{DiceSource, Fresh};
use crate::error::{Result, TableError};
use crate::gathering::{Device, Gathering};
use crate::lobby::Lobby;
use crate::play::Play;
use crate::seat::{self, Seat};
use crate::settings::{DiceMode, Settings};
use crate::setup::Setup;

/// How far a table has come.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
#[allow(missing_docs)]
pub enum Phase {
    Lobby,
    Playing,
    Over,
}

/// The one owner of a table's seats and settings: its lobby, and then its game.
#[derive(Clone, Debug, PartialEq)]
pub(crate) enum Stage {
    Lobby(Lobby),
    Play(Box<Play>),
}

/// One table: its seats, settings and game, and the devices round it.
#[derive(Clone, Debug, PartialEq)]
pub struct Table {
    pub(crate) stage: Stage,
    pub(crate) gathering: Option<Gathering>,
    pub(crate) revision: u32,
    pub(crate) version: u32,
}

impl Table {
    /// A game for the people at a terminal, who need no lobby.
    pub fn begin(setup: Setup, fresh: &Fresh) -> Result<Self> {
        let is_real = matches!(setup.dice, DiceSource::Real);
        let dice = if is_real { DiceMode::Real } else { DiceMode::Rolled };
        let play = Play::new(setup, Settings { dice, ..Settings::default() }, fresh)?;
        Ok(Self { stage: Stage::Play(play.into()), gathering: None, revision: 0, version: 0 })
    }

    /// An open table with no seats yet.
    pub fn open(lobby: Lobby, gathering: Gathering) -> Self {
        Self { stage: Stage::Lobby(lobby), gathering: Some(gathering), revision: 0, version: 0 }
    }

    /// This table, opened to devices, with the people's seats on the creator's.
    #[must_use]
    pub fn opened(mut self, mut gathering: Gathering) -> Self {
        let device = |seat: &Seat| seat.is_a_persons().then(|| gathering.creator.clone());
        gathering.devices = self.seats().iter().map(device).collect();
        self.gathering = Some(gathering);
        self.count_change();
        self
    }

    /// The lobby of the next game, for the same players, with the next of them to start. It
    /// keeps this table's creator, and whoever opened `next` may start it too.
    pub fn rematch(&self, mut next: Gathering, fresh: &Fresh) -> Self {
        if let Some(last) = &self.gathering {
            next.starter = Some(std::mem::replace(&mut next.creator, last.creator.clone()));
            next.removed = last.removed.clone();
        }
        let mut lobby = Lobby::new(self.named_rules(), self.settings(), fresh.secret);
        let seats = self.seats();
        for number in self.play().map(Play::order).unwrap_or_default() {
            let (seat, device) = (seats[number].clone(), self.device_at(number).cloned());
            match device {
                // A bot only stood in for this player, who gets their seat back.
                Some(_) => lobby.seats.push(Seat::person(seat.name)),
                None if seat.bot.is_some() => lobby.seats.push(seat),
                None => continue,
            }
            next.devices.push(device);
        }
        let first = lobby.seats.len().min(1);
        lobby.seats.rotate_left(first);
        next.devices.rotate_left(first);
        Self::open(lobby, next)
    }

    /// Refuses a table whose game is not over.
    pub fn expect_over(&self) -> Result<()> {
        if self.phase() == Phase::Over { Ok(()) } else { Err(TableError::NotOver) }
    }

    /// Goes up with every change. The table is stored under it, and its record carries it.
    pub fn revision(&self) -> u32 {
        self.revision
    }

    /// The revision of the last move or change of seats. A move names the version that its player
    /// saw, so a change of settings, which leaves this alone, makes nobody's move stale.
    pub fn version(&self) -> u32 {
        self.version
    }

    /// The lobby, until the game begins.
    pub fn lobby(&self) -> Option<&Lobby> {
        match &self.stage {
            Stage::Lobby(lobby) => Some(lobby),
            Stage::Play(_) => None,
        }
    }

    /// The game, once it has begun.
    pub fn play(&self) -> Option<&Play> {
        match &self.stage {
            Stage::Lobby(_) => None,
            Stage::Play(play) => Some(play),
        }
    }

    /// The game, or a refusal if it has not begun.
    pub fn expect_play(&self) -> Result<&Play> {
        self.play().ok_or(TableError::NotBegun)
    }

    /// The devices round the table, if it is open to any.
    pub fn gathering(&self) -> Option<&Gathering> {
        self.gathering.as_ref()
    }

    /// How far the table has come.
    pub fn phase(&self) -> Phase {
        match self.play() {
            None => Phase::Lobby,
            Some(play) if play.game().is_over() => Phase::Over,
            Some(_) => Phase::Playing,
        }
    }

    /// The game that the rules start from.
    pub fn variant(&self) -> Variant {
        self.rules().variant()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        match &self.stage {
            Stage::Lobby(lobby) => lobby.rules.rules,
            Stage::Play(play) => play.game().rules(),
        }
    }

    /// The rules in force, with their names.
    pub fn named_rules(&self) -> NamedRules {
        match &self.stage {
            Stage::Lobby(lobby) => lobby.rules.clone(),
            Stage::Play(play) => play.record().named_rules(),
        }
    }

    /// The settings in force.
    pub fn settings(&self) -> Settings {
        match &self.stage {
            Stage::Lobby(lobby) => lobby.settings,
            Stage::Play(play) => play.settings(),
        }
    }

    /// The players, by seat.
    pub fn seats(&self) -> Vec<Seat> {
        match &self.stage {
            Stage::Lobby(lobby) => lobby.seats.clone(),
            Stage::Play(play) => play.seats(),
        }
    }

    /// The players' names, by seat.
    pub fn names(&self) -> Vec<Name> {
        seat::names(&self.seats())
    }

    /// The device that has a seat, even while a bot stands in.
    pub fn device_at(&self, seat: usize) -> Option<&Device> {
        self.gathering.as_ref()?.devices.get(seat)?.as_ref()
    }

    /// Whether the player in `seat` has left the game for good.
    pub fn has_left(&self, seat: usize) -> bool {
        self.play().is_some_and(|play| play.game().has_left(seat))
    }

    /// The seats that `device` plays itself.
    pub fn seats_played_by(&self, device: &Device) -> Vec<usize> {
        self.seats_of(device, false)
    }

    /// The seats that a bot plays for `device`, which may take them back.
    pub fn seats_lent_by(&self, device: &Device) -> Vec<usize> {
        self.seats_of(device, true)
    }

    fn seats_of(&self, device: &Device, by_bot: bool) -> Vec<usize> {
        let seats = self.seats();
        let is_wanted = |&seat: &usize| {
            self.device_at(seat) == Some(device)
                && !self.has_left(seat)
                && seats[seat].bot.is_some() == by_bot
        };
        (0..seats.len()).filter(is_wanted).collect()
    }

    pub(crate) fn play_mut(&mut self) -> Result<&mut Play> {
        match &mut self.stage {
            Stage::Lobby(_) => Err(TableError::NotBegun),
            Stage::Play(play) => Ok(play),
        }
    }

    pub(crate) fn lobby_mut(&mut self) -> Result<(&mut Lobby, &mut Gathering)> {
        match (&mut self.stage, &mut self.gathering) {
            (Stage::Lobby(lobby), Some(gathering)) => Ok((lobby, gathering)),
            _ => Err(TableError::AlreadyBegun),
        }
    }

    pub(crate) fn gathering_mut(&mut self) -> Result<&mut Gathering> {
        self.gathering.as_mut().ok_or(TableError::NotAPlayer)
    }

    pub(crate) fn count_change(&mut self) {
        self.revision = self.revision.saturating_add(1);
        if let Stage::Play(play) = &mut self.stage
            && let Some(identity) = &mut play.record.identity
        {
            identity.revision = self.revision;
        }
    }
}
