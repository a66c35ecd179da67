//! Carrying out a correction. The events stay as they were entered, and the state becomes that of
//! the game in which the slip was never made.

use super::Game;
use super::written::{Corrected, Corrections, Written};
use crate::{Action, Amendment, Category, Correction, Dice, Entry, Event, MoveError, Next};

/// Each correction replays the game, so without a limit a record could take minutes to read.
const MOST_CORRECTIONS: usize = 100;

impl Game {
    /// The corrections that have been made, in order.
    pub fn corrections(&self) -> &[Corrected] {
        &self.corrections.made
    }

    /// Like [`replay`](Self::replay), but of the game as it has been corrected, which has no
    /// corrections of its own. `visit` is also given each event's place among this game's.
    pub fn replay_corrected(&self, mut visit: impl FnMut(&Self, usize, Event)) {
        let mut game = self.at(0);
        for (place, event) in steps(&self.script()) {
            let event = game.with_bonus_as_due(event);
            visit(&game, place, event);
            game.apply(event).expect("a corrected game replays");
        }
    }

    /// Like [`at`](Self::at), but with later corrections made too, as a review sees the game.
    #[must_use]
    pub fn corrected_at(&self, events: usize) -> Self {
        let mut game = self.at(0);
        for (_, event) in steps(&self.script()).take_while(|&(place, _)| place < events) {
            game.apply(game.with_bonus_as_due(event)).expect("a corrected game replays");
        }
        game
    }

    /// All that can be corrected, as it now stands, in the order of play.
    pub fn written(&self) -> Vec<Written> {
        let mut written = Vec::new();
        let mut counts = vec![0; self.seats];
        self.replay_corrected(|before, place, event| {
            if let (Some(seat), Some((dice, entry))) = (before.next().seat(), before.writes(event))
            {
                counts[seat] += 1;
                written.push(Written { seat, number: counts[seat], event: place, dice, entry });
            }
        });
        written
    }

    /// What a correction of the player in `seat` would change.
    pub fn to_correct(&self, seat: usize, correction: Correction) -> Result<Written, MoveError> {
        let mut own = self.written().into_iter().filter(|it| it.seat == seat);
        match correction {
            Correction::Box { from, .. } => own
                .find(|it| it.entry.is_some_and(|entry| entry.category == from))
                .ok_or(MoveError::BoxOpen(from)),
            Correction::Throw { number, .. } => own
                .find(|it| it.number == number && it.entry.is_none())
                .ok_or(MoveError::NoSuchThrow(number)),
        }
    }

    pub(super) fn correct(&mut self, seat: usize, correction: Correction) -> Result<(), MoveError> {
        if self.corrections.made.len() == MOST_CORRECTIONS {
            return Err(MoveError::TooManyCorrections(MOST_CORRECTIONS));
        }
        let before = self.to_correct(seat, correction)?;
        let mut script = self.script();
        match correction {
            Correction::Throw { dice: Dice::NONE, .. } => script[before.event] = Some(Event::Pass),
            Correction::Throw { dice, .. } => script[before.event] = Some(dice.into()),
            Correction::Box { to, with, .. } => self.amend_turn(&mut script, before, to, with)?,
        }
        let state = self.play_through(&script, before.event)?.state;
        let corrections = Corrections { script, made: self.corrections.made.clone() };
        let mut next = Self { state, corrections, ..self.clone() };
        let is_same_turn = |it: &Written| (it.seat, it.number) == (seat, before.number);
        let after = next.written().into_iter().find(is_same_turn).expect("the turn is still there");
        if (after.entry, after.dice.sorted()) == (before.entry, before.dice.sorted()) {
            return Err(MoveError::AlreadySo);
        }
        next.corrections.made.push(Corrected { before, after });
        *self = next;
        Ok(())
    }

    fn script(&self) -> Vec<Option<Event>> {
        let amended = &self.corrections.script;
        let stands = |&event: &Event| (!matches!(event, Event::Correct(..))).then_some(event);
        amended.iter().copied().chain(self.events[amended.len()..].iter().map(stands)).collect()
    }

    /// The dice and the entry that `event` puts on record, if it is the last of a [`Written`].
    fn writes(&self, event: Event) -> Option<(Dice, Option<Entry>)> {
        match (self.cards(), event) {
            (None, Event::Roll(dice)) => Some((dice, None)),
            (None, Event::Pass) => Some((Dice::NONE, None)),
            (Some(_), Event::Entry(entry)) => Some((Dice::NONE, Some(entry))),
            (Some(cards), Event::Act(Action::Score(category))) => {
                let dice = cards.dice()?;
                Some((dice, Some(cards.position().scoring(category, dice).ok()?.into())))
            }
            _ => None,
        }
    }

    /// The bonus for a further five alike follows what the `yahtzee` box holds.
    fn with_bonus_as_due(&self, event: Event) -> Event {
        let (Event::Entry(mut entry), Some(cards)) = (event, self.cards()) else { return event };
        let card = &cards.cards()[cards.seat()];
        entry.five_alike_bonus = entry.five_alike_bonus && card.scoring(entry).is_ok();
        card.with_certain_bonus(entry).into()
    }

    /// Rewrites a turn on a card. Its rolls are kept if they can have led to the new score.
    fn amend_turn(
        &self,
        script: &mut [Option<Event>],
        turn: Written,
        to: Category,
        with: Amendment,
    ) -> Result<(), MoveError> {
        let (mut places, mut at_end) = (Vec::new(), None);
        self.replay_corrected(|before, place, event| {
            let is_in_turn = before.rota().is_some_and(|rota| {
                rota.seat() == turn.seat && rota.turns(turn.seat) + 1 == turn.number
            });
            if is_in_turn && event.is_move() {
                places.push(place);
                at_end = before.cards().cloned();
            }
        });
        let cards = at_end.expect("a turn has an event");
        let card = cards.cards()[turn.seat];
        let scored = |dice| cards.position().scoring(to, dice).map(Entry::from);
        let (entry, dice) = match (with, turn.entry, cards.dice()) {
            (Amendment::Dice(dice), ..) | (Amendment::Same, _, Some(dice)) => {
                (scored(dice)?, Some(dice))
            }
            (Amendment::Points(points, says_bonus), old, dice) => {
                let with = |five_alike_bonus| Entry { category: to, points, five_alike_bonus };
                // A five alike that only moves to another box takes its bonus along.
                let moves_bonus = old.is_some_and(|it| it.five_alike_bonus && it.category != to)
                    && card.scoring(with(true)).is_ok();
                (with(says_bonus || moves_bonus), dice)
            }
            (_, entry, _) => (Entry { category: to, ..entry.expect("a turn fills a box") }, None),
        };
        let entry = card.with_certain_bonus(entry);
        card.scoring(entry)?;

        let dice = dice.filter(|&dice| scored(dice) == Ok(entry));
        match (&places[..], dice.and_then(|dice| dice.without(cards.kept()).ok())) {
            (&[.., last_roll, last], Some(thrown)) => {
                script[last_roll] = Some(thrown.into());
                script[last] = Some(Action::Score(to).into());
            }
            _ => {
                // A new order waits for a turn that has begun, so the score must come before it.
                let within = &script[places[0]..turn.event];
                let has_new_order = within.iter().any(|it| matches!(it, Some(Event::Order(_))));
                places.iter().for_each(|&place| script[place] = None);
                script[if has_new_order { places[0] } else { turn.event }] = Some(entry.into());
            }
        }
        Ok(())
    }

    /// The game that `script` makes, if every event after the `corrected` one is still legal, and
    /// still its own player's.
    fn play_through(&self, script: &[Option<Event>], corrected: usize) -> Result<Self, MoveError> {
        let mut later = vec![None; script.len()];
        let mut turn = 1;
        self.replay_corrected(|before, place, event| {
            if let Next::Roll(throw) = before.next() {
                // Bo Bing's opening dice are its turn 0.
                let is_counted_from_1 = matches!(before.state, super::State::BoBing(_));
                turn = (throw.turn + usize::from(!is_counted_from_1)).max(1);
            }
            let category = before.writes(event).and_then(|(_, entry)| Some(entry?.category));
            let seat = before.next().seat();
            later[place] = (place > corrected).then_some((seat, turn, category));
        });
        let mut game = self.at(0);
        for (place, event) in steps(script) {
            let mover = game.next().seat();
            let applied = game.apply(game.with_bonus_as_due(event));
            match later[place] {
                Some((seat, turn, category)) if applied.is_err() || seat != mover => {
                    return Err(MoveError::BreaksLaterTurn { seat, turn, category });
                }
                _ => applied?,
            }
        }
        Ok(game)
    }
}

/// The events of a script, each with its place.
fn steps(script: &[Option<Event>]) -> impl Iterator<Item = (usize, Event)> {
    script.iter().enumerate().filter_map(|(place, event)| Some((place, (*event)?)))
}
