//! What can be asked of a table, and the table that comes of it.

use dicecup_dice::Contribution;
use dicecup_rules::Name;

use crate::cup::Fresh;
use crate::error::{Result, TableError};
use crate::gathering::{Code, Device};
use crate::play::{Command, Play};
use crate::seating::SeatChange;
use crate::sender::Sender;
use crate::settings::SettingsChange;
use crate::table::{Stage, Table};

/// What can be asked of a table. A `version` is the [`Table::version`] that the sender saw.
#[derive(Clone, Debug, PartialEq)]
#[allow(missing_docs)]
pub enum Request {
    Move {
        version: u32,
        command: Command,
    },
    /// Marks the game as assisted. It must be granted before advice is shown.
    Hint,
    Settings(SettingsChange),
    /// Lets the people throw real dice from here on.
    RealDice,
    /// Seats a person on the sender's device, unless they sit there already.
    Join {
        name: Name,
        contribution: Option<Contribution>,
    },
    /// Seats a person in a game that has begun: on the sender's device, which is the creator's.
    Latecomer(Name),
    Contribute(Contribution),
    Seats {
        version: u32,
        change: SeatChange,
    },
    Start {
        version: u32,
    },
    /// Makes the sender's device the creator. A table cannot tell for itself who is away.
    TakeOver {
        creator_is_away: bool,
    },
    /// Moves to the sender's device all that this other device has here.
    TakePlaceOf(Device),
    /// Asks the creator for the seat of this name, or to be let back into the lobby under it.
    Claim(Name),
    AnswerClaim {
        number: u32,
        agrees: bool,
    },
    /// Whether the table throws for the sender's seats.
    Automatic(bool),
    /// Shows everyone the way to the rematch.
    PointTo(Code),
}

impl Table {
    /// The table that `request` leads to. One that changes nothing leaves the revision as it was.
    pub fn next(&self, sender: &Sender, request: Request, fresh: &Fresh) -> Result<Self> {
        let moves_on = matches!(
            request,
            Request::Move { .. }
                | Request::Join { .. }
                | Request::AnswerClaim { agrees: true, .. }
                | Request::Latecomer(_)
                | Request::Seats { .. }
                | Request::Start { .. }
        );
        let mut next = self.clone();
        next.carry_out(sender, request, fresh)?;
        next.play().map_or(Ok(()), Play::expect_fair_try)?;
        if next == *self {
            return Ok(next);
        }
        next.count_change();
        if moves_on {
            next.version = next.revision;
        }
        if let Some(gathering) = &mut next.gathering {
            gathering.touched = fresh.now;
        }
        Ok(next)
    }

    /// Refuses a request that was made at another version.
    pub fn expect_version(&self, version: u32) -> Result<()> {
        if version == self.version { Ok(()) } else { Err(TableError::Stale) }
    }

    fn carry_out(&mut self, sender: &Sender, request: Request, fresh: &Fresh) -> Result<()> {
        let mover = self.mover(sender);
        match request {
            Request::Move { version, command } => {
                self.play_mut()?;
                self.expect_version(version)?;
                match command {
                    Command::Play(event) if !event.is_move() => {
                        self.interrupt(sender, event, fresh)?
                    }
                    _ => self.play_mut()?.take(&mover, command, fresh)?,
                }
                // A terminal can undo a latecomer's joining, and redo it.
                let seats = self.play_mut()?.game().seats();
                self.gathering.iter_mut().for_each(|it| it.devices.resize(seats, None));
                Ok(())
            }
            Request::Latecomer(name) => {
                self.expect_creator(sender)?;
                self.seat_latecomer(name, sender.device().ok())
            }
            Request::Hint if *sender != Sender::Terminal && !self.settings().hints => {
                Err(TableError::NoHints)
            }
            Request::Hint => self.play_mut()?.take_hint(&mover),
            Request::Settings(change) => self.change_settings(sender, change),
            Request::RealDice => {
                self.expect_creator(sender)?;
                self.play_mut()?.switch_to_real_dice()
            }
            Request::Join { name, contribution } => self.join(sender.device()?, name, contribution),
            Request::Contribute(contribution) => {
                self.expect_member(sender)?;
                self.lobby_mut()?.1.contribute(sender.device()?, contribution);
                Ok(())
            }
            Request::Seats { version, change } => {
                self.expect_version(version)?;
                self.change_seats(sender, change, fresh)
            }
            Request::Start { .. } if !self.may_start(sender) => Err(TableError::NotTheCreator),
            Request::Start { version } => {
                self.expect_version(version)?;
                let (lobby, gathering) = self.lobby_mut()?;
                let play = Play::new(lobby.setup(gathering.key_parts()), lobby.settings, fresh)?;
                self.stage = Stage::Play(play.into());
                Ok(())
            }
            Request::TakeOver { creator_is_away } => self.take_over(sender, creator_is_away),
            Request::TakePlaceOf(old) => {
                self.gathering_mut()?.replace_device(&old, sender.device()?);
                Ok(())
            }
            Request::Claim(name) => self.claim(sender.device()?, name),
            Request::AnswerClaim { number, agrees } => self.answer_claim(sender, number, agrees),
            Request::Automatic(on) => self.set_automatic(sender, on),
            Request::PointTo(rematch) => {
                self.expect_member(sender)?;
                self.gathering_mut()?.rematch = Some(rematch);
                Ok(())
            }
        }
    }

    fn change_settings(&mut self, sender: &Sender, change: SettingsChange) -> Result<()> {
        self.expect_creator(sender)?;
        let settings = self.settings().changed(change)?;
        match &mut self.stage {
            Stage::Lobby(lobby) => lobby.settings = settings,
            Stage::Play(play) => play.change_settings(settings)?,
        }
        Ok(())
    }

    fn take_over(&mut self, sender: &Sender, creator_is_away: bool) -> Result<()> {
        self.expect_member(sender)?;
        if !creator_is_away && self.expect_creator(sender).is_err() {
            return Err(TableError::CreatorIsHere);
        }
        self.gathering_mut()?.creator = sender.device()?.clone();
        Ok(())
    }

    fn set_automatic(&mut self, sender: &Sender, on: bool) -> Result<()> {
        self.expect_member(sender)?;
        if !self.settings().can_be_automatic(self.variant()) {
            return Err(TableError::CannotBeAutomatic);
        }
        let (device, automatic) = (sender.device()?, &mut self.gathering_mut()?.automatic);
        automatic.retain(|other| other != device);
        automatic.extend(on.then(|| device.clone()));
        Ok(())
    }
}
