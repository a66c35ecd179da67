//! What can happen at any point of a game: a correction, a latecomer, a leaver, a new order of
//! play, and calling the game off.

use dicecup_rules::{Event, MoveError, Name, Order, Written};

use crate::cup::{self, Fresh};
use crate::earned;
use crate::error::{Result, TableError};
use crate::final_dice::FinalDice;
use crate::gathering::Device;
use crate::play::{Due, Play};
use crate::seat::{Seat, was_a_bots};
use crate::sender::Sender;
use crate::table::Table;

impl Table {
    /// Whether `sender` may correct what has been entered. As on paper, any player may correct
    /// any card, and everyone sees it.
    pub fn can_correct(&self, sender: &Sender) -> bool {
        self.play().is_some_and(Play::has_real_dice) && self.expect_member(sender).is_ok()
    }

    /// Carries out an event that is no move, if it is the sender's to ask for.
    pub(crate) fn interrupt(&mut self, sender: &Sender, event: Event, fresh: &Fresh) -> Result<()> {
        match event {
            // A latecomer needs a name.
            Event::Join => return Err(MoveError::OutOfPlace.into()),
            Event::Correct(..) => self.expect_member(sender)?,
            Event::Leave(seat) if *sender != Sender::Terminal => {
                self.expect_say_over(seat, sender)?;
            }
            _ => self.expect_creator(sender)?,
        }
        let play = self.play_mut()?;
        cup::refill(&mut play.record, &mut play.hidden, fresh);
        play.interrupt(event)
    }

    /// Gives a latecomer a new seat, on `device` if the table is open to any.
    pub(crate) fn seat_latecomer(&mut self, name: Name, device: Option<&Device>) -> Result<()> {
        let play = self.play_mut()?;
        Name::check_distinct(play.names().iter().chain([&name]))?;
        play.interrupt(Event::Join)?;
        play.record.players.push(Seat::person(name).to_player());
        if let Some(gathering) = &mut self.gathering {
            gathering.devices.push(device.cloned());
        }
        Ok(())
    }
}

impl Play {
    /// Whether a latecomer could join.
    pub fn takes_latecomers(&self) -> bool {
        self.contest().is_none() && self.game().clone().apply(Event::Join).is_ok()
    }

    /// Whether the game can be called off.
    pub fn can_call_off(&self) -> bool {
        !self.game().is_over()
    }

    /// Whether the game could go on without one of its players.
    pub fn can_spare_a_player(&self) -> bool {
        let first = self.game().rota().map(|rota| rota.order()[0]);
        first.is_some_and(|seat| self.game().clone().apply(Event::Leave(seat)).is_ok())
    }

    /// Whether the order of play can be changed.
    pub fn can_reorder(&self) -> bool {
        let has_order = self.game().rota().is_some_and(|rota| rota.order().len() > 1);
        has_order && self.has_real_dice() && !self.game().is_over()
    }

    /// Whether the throw that is due can be forfeited.
    pub fn can_pass(&self) -> bool {
        let is_real = matches!(self.due(), Due::RealRoll(_));
        is_real && self.game().clone().apply(Event::Pass).is_ok()
    }

    /// What a person has entered, and so can be corrected, in the order of play.
    pub fn correctable(&self) -> Vec<Written> {
        let mut written = if self.has_real_dice() { self.game().written() } else { Vec::new() };
        written.retain(|it| !was_a_bots(&self.record.players[it.seat], it.event));
        written
    }

    /// Why this event, which is no move, would be refused, if it would.
    pub fn would_take(&self, event: Event) -> Result<()> {
        self.clone().interrupt(event)
    }

    /// The order of play with `seat` one place earlier.
    pub(crate) fn order_moving_up(&self, seat: usize) -> Result<Event> {
        let mut order = self.order();
        let place = order.iter().position(|&it| it == seat).ok_or(MoveError::NotInGame)?;
        order.swap(place, place.saturating_sub(1));
        Ok(Event::Order(Order::new(&order).ok_or(MoveError::IncompleteOrder)?))
    }

    fn interrupt(&mut self, event: Event) -> Result<()> {
        match event {
            Event::Correct(..) | Event::Order(_) if !self.has_real_dice() => {
                return Err(TableError::OnlyWithRealDice);
            }
            Event::Correct(seat, correction) => {
                let written = self.game().to_correct(seat, correction)?;
                if was_a_bots(&self.record.players[seat], written.event) {
                    return Err(TableError::BotsTurnStands);
                }
                if !earned::counts_in_full(&self.record) {
                    earned::keep_for_others(&mut self.record, Some(seat));
                }
            }
            Event::Order(order) if self.can_reorder() && order.seats() == self.order() => {
                return Ok(());
            }
            // No bot goes on standing in for somebody who has left.
            Event::Leave(seat) if self.seats().get(seat).is_some_and(|it| it.stand_in) => {
                self.hand_over(seat, None);
            }
            _ => {}
        }
        let (waiting, mover) = (self.final_dice(), self.game().next().seat());
        self.record.game.apply(event).map_err(|error| self.naming_player(error))?;
        if let Some(dice) = waiting.filter(|_| self.game().next().seat() == mover) {
            self.final_dice = Some(FinalDice::enter(dice, self.game())?);
        }
        self.undone.clear();
        cup::update_proof(&mut self.record, &self.hidden);
        Ok(())
    }

    fn naming_player(&self, error: MoveError) -> TableError {
        match error {
            MoveError::BreaksLaterTurn { seat: Some(seat), turn, category } => {
                let player = Seat::of(&self.record.players[seat]);
                TableError::BreaksLaterTurn { player, turn, category }
            }
            error => error.into(),
        }
    }
}
