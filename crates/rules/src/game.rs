//! Any game, as its list of events.

mod correcting;
mod seating;
mod written;

use self::written::Corrections;
pub use self::written::{Corrected, Written};
use crate::house::Kind;
use crate::machine::Machine;
use crate::{
    Action, BoBing, CardGame, Duel, Event, Mooncake, MoveError, Name, Next, Rules, SetupError,
    Variant,
};

/// Where a game stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub enum State {
    Duel(Duel),
    Cards(CardGame),
    BoBing(BoBing),
    Mooncake(Mooncake),
}

impl State {
    fn new(rules: Rules, seats: usize) -> Self {
        match rules.0 {
            Kind::Duel => Self::Duel(Duel::new()),
            Kind::Cards(card) => Self::Cards(CardGame::new(card, seats)),
            Kind::BoBing => Self::BoBing(BoBing::new()),
            Kind::Mooncake(rules) => Self::Mooncake(Mooncake::new(seats, rules)),
        }
    }

    fn machine(&self) -> &dyn Machine {
        match self {
            Self::Duel(game) => game,
            Self::Cards(game) => game,
            Self::BoBing(game) => game,
            Self::Mooncake(game) => game,
        }
    }

    fn machine_mut(&mut self) -> &mut dyn Machine {
        match self {
            Self::Duel(game) => game,
            Self::Cards(game) => game,
            Self::BoBing(game) => game,
            Self::Mooncake(game) => game,
        }
    }
}

/// A game of any kind: its rules, its events so far, and the state that they lead to.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Game {
    rules: Rules,
    seats: usize,
    events: Vec<Event>,
    state: State,
    corrections: Corrections,
    is_called_off: bool,
}

impl Game {
    /// A game about to start.
    pub fn new(variant: Variant, seats: usize) -> Result<Self, SetupError> {
        Self::with_rules(variant.into(), seats)
    }

    /// A game about to start, by rules that may be a house's own.
    pub fn with_rules(rules: Rules, seats: usize) -> Result<Self, SetupError> {
        if !rules.kind().seats().contains(&seats) {
            return Err(SetupError::Seats { game: rules.kind(), seats });
        }
        Ok(Self {
            rules,
            seats,
            events: Vec::new(),
            state: State::new(rules, seats),
            corrections: Corrections::default(),
            is_called_off: false,
        })
    }

    /// The game that the rules start from.
    pub fn variant(&self) -> Variant {
        self.rules.variant()
    }

    /// The rules in force.
    pub fn rules(&self) -> Rules {
        self.rules
    }

    /// How many seats there are, with those of latecomers and of players who have left.
    pub fn seats(&self) -> usize {
        self.seats
    }

    /// Everything that has happened, in order. A correction leaves the earlier events as they were.
    pub fn events(&self) -> &[Event] {
        &self.events
    }

    /// Where the game stands.
    pub fn state(&self) -> &State {
        &self.state
    }

    /// The state, if this is Yahtzee or Yatzy.
    pub fn cards(&self) -> Option<&CardGame> {
        match &self.state {
            State::Cards(game) => Some(game),
            _ => None,
        }
    }

    /// What the game is waiting for.
    pub fn next(&self) -> Next {
        if self.is_called_off { Next::Over } else { self.state.machine().next() }
    }

    /// Whether the game has ended.
    pub fn is_over(&self) -> bool {
        self.next() == Next::Over
    }

    /// Whether the game has ended without a result: it was called off, or is a duel that was ended
    /// before its first game.
    pub fn is_called_off(&self) -> bool {
        self.is_called_off || self.events == [Action::End.into()]
    }

    /// Every action that [`apply`](Self::apply) accepts now; none while a roll is due.
    pub fn legal_actions(&self) -> Vec<Action> {
        match self.next() {
            Next::Choice(_) | Next::Pick => self.state.machine().legal_actions(),
            Next::Roll(_) | Next::Over => Vec::new(),
        }
    }

    /// Plays one event. A refused event changes nothing. An entry that only a further five alike
    /// can have made is given its bonus.
    pub fn apply(&mut self, event: impl Into<Event>) -> Result<(), MoveError> {
        let event = match (event.into(), self.cards()) {
            (Event::Act(Action::Keep(dice)), _) => Action::Keep(dice.sorted()).into(),
            (Event::Entry(entry), Some(game)) => {
                game.cards()[game.seat()].with_certain_bonus(entry).into()
            }
            (event, _) => event,
        };
        let next = self.next();
        let machine = self.state.machine_mut();
        match (next, event) {
            (_, Event::Correct(seat, correction)) => self.correct(seat, correction)?,
            (Next::Over, _) => return Err(MoveError::GameOver),
            (_, Event::CallOff) => self.is_called_off = true,
            (_, Event::Join) => self.join()?,
            (_, Event::Leave(seat)) => self.leave(seat)?,
            (_, Event::Order(order)) => self.reorder(order)?,
            (_, Event::Pass) => machine.pass()?,
            (Next::Roll(throw), Event::Roll(dice)) => {
                dice.expect_count(throw.count)?;
                machine.roll(throw.seat, dice);
            }
            (Next::Roll(_), Event::Entry(entry)) => machine.enter(entry)?,
            (Next::Roll(_), Event::Act(_)) => return Err(MoveError::RollDue),
            (_, Event::Act(action)) => machine.act(action)?,
            (_, Event::Roll(_)) => return Err(MoveError::ChoiceDue),
            (_, Event::Entry(_)) => return Err(MoveError::OutOfPlace),
        }
        self.events.push(event);
        Ok(())
    }

    /// Takes back the last event, if there is one.
    pub fn undo(&mut self) -> Option<Event> {
        let last = *self.events.last()?;
        *self = self.at(self.events.len() - 1);
        Some(last)
    }

    /// The game as it stood after its first `events` events.
    #[must_use]
    pub fn at(&self, events: usize) -> Self {
        let mut game = Self::with_rules(self.rules, self.starting_seats()).expect("it began so");
        for &event in self.events.iter().take(events) {
            game.apply(event).expect("an accepted event replays");
        }
        game
    }

    /// Calls `visit` with each event and the game as it stood just before it.
    pub fn replay(&self, mut visit: impl FnMut(&Self, Event)) {
        let mut game = self.at(0);
        for &event in &self.events {
            visit(&game, event);
            game.apply(event).expect("an accepted event replays");
        }
    }

    /// Each seat's score so far: points, wins in a duel, or prizes in mooncake.
    pub fn scores(&self) -> Vec<u32> {
        self.state.machine().scores()
    }

    /// Each seat's place so far, from 1. In mooncake the top prize's holder comes first. On cards,
    /// players who have left come last.
    pub fn places(&self) -> Vec<usize> {
        self.state.machine().places()
    }

    /// The seats in first place, once the game is over; none if it was called off.
    pub fn winners(&self) -> Vec<usize> {
        let places = self.places();
        let has_result = self.is_over() && !self.is_called_off();
        (0..self.seats).filter(|&seat| has_result && places[seat] == 1).collect()
    }
}

impl Name {
    /// Checks that these players can share a table.
    pub fn check_distinct<'a>(names: impl IntoIterator<Item = &'a Self>) -> Result<(), SetupError> {
        let mut seen = std::collections::HashSet::new();
        match names.into_iter().find(|name| !seen.insert(name.key())) {
            Some(name) => Err(SetupError::SameName(name.clone())),
            None => Ok(()),
        }
    }
}
