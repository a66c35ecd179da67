//! Whose turn it is, at a table that people join and leave.

use std::fmt;

use crate::MoveError;

/// The most seats that any game has.
const MOST_SEATS: usize = 12;

/// Seats in the order in which they play. Prints as `2 1 3`, counting seats from 1.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Order {
    seats: [u8; MOST_SEATS],
    count: u8,
}

impl Order {
    /// These seats in this order, unless no game has them.
    pub fn new(seats: &[usize]) -> Option<Self> {
        if seats.len() > MOST_SEATS || seats.iter().any(|&seat| seat >= MOST_SEATS) {
            return None;
        }
        let seat_at = |place: usize| seats.get(place).map_or(0, |&seat| seat as u8);
        Some(Self { seats: std::array::from_fn(seat_at), count: seats.len() as u8 })
    }

    /// The seats, from the first to play.
    pub fn seats(self) -> Vec<usize> {
        self.seats[..self.count.into()].iter().map(|&seat| seat.into()).collect()
    }
}

impl fmt::Display for Order {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let numbers: Vec<String> = self.seats().iter().map(|seat| (seat + 1).to_string()).collect();
        f.pad(&numbers.join(" "))
    }
}

/// The turns of Yahtzee, Yatzy or mooncake. In each round, each player in order plays until they
/// have had as many turns as there have been rounds, which is how a latecomer catches up.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Rota {
    order: Vec<usize>,
    /// The turns that each seat has finished.
    turns: Vec<usize>,
    round: usize,
    /// Whether no turn has been finished in this round, not even one that a latecomer made up.
    is_between_rounds: bool,
    seat: usize,
}

impl Rota {
    pub(crate) fn new(seats: usize) -> Self {
        Self {
            order: (0..seats).collect(),
            turns: vec![0; seats],
            round: 0,
            is_between_rounds: true,
            seat: 0,
        }
    }

    /// The seats that are still in the game, in the order in which they play.
    pub fn order(&self) -> &[usize] {
        &self.order
    }

    /// Whose turn it is.
    pub fn seat(&self) -> usize {
        self.seat
    }

    /// How many rounds have been finished.
    pub fn rounds(&self) -> usize {
        self.round
    }

    /// How many turns the player in `seat` has finished.
    pub fn turns(&self, seat: usize) -> usize {
        self.turns[seat]
    }

    /// Whether the player in `seat` has left for good.
    pub fn has_left(&self, seat: usize) -> bool {
        seat < self.turns.len() && !self.order.contains(&seat)
    }

    /// The seat of each turn that is still to be finished in this round.
    pub fn rest_of_round(&self) -> Vec<usize> {
        let owed = |&seat: &usize| {
            let owed = self.round + 1 - self.turns[seat];
            std::iter::repeat_n(seat, owed - usize::from(seat == self.seat))
        };
        std::iter::once(self.seat).chain(self.order.iter().flat_map(owed)).collect()
    }

    pub(crate) fn is_between_rounds(&self) -> bool {
        self.is_between_rounds
    }

    pub(crate) fn end_turn(&mut self) {
        self.turns[self.seat] += 1;
        self.is_between_rounds = false;
        self.find_mover();
    }

    pub(crate) fn join(&mut self) {
        self.order.push(self.turns.len());
        self.turns.push(0);
    }

    /// `seat` is in the game, and not alone there.
    pub(crate) fn leave(&mut self, seat: usize) {
        self.order.retain(|&other| other != seat);
        if seat == self.seat {
            self.find_mover();
        }
    }

    /// A turn that `has_begun` is finished first.
    pub(crate) fn reorder(&mut self, order: Order, has_begun: bool) -> Result<(), MoveError> {
        let order = order.seats();
        if order.len() != self.order.len() || !self.order.iter().all(|seat| order.contains(seat)) {
            return Err(MoveError::IncompleteOrder);
        }
        self.order = order;
        if !has_begun {
            self.find_mover();
        }
        Ok(())
    }

    fn find_mover(&mut self) {
        match self.order.iter().find(|&&seat| self.turns[seat] <= self.round) {
            Some(&seat) => self.seat = seat,
            None => {
                (self.round, self.seat) = (self.round + 1, self.order[0]);
                self.is_between_rounds = true;
            }
        }
    }
}
