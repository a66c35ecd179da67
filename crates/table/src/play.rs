//! A game in progress, and the one path that every move takes.

use std::borrow::Cow;

use dicecup_coach::{Level, Puzzle};
use dicecup_record::{Identity, Origin, Player, Record};
use dicecup_rules::{Dice, Event, Game, MoveError, Name, Next, Rules, Throw, Variant, fold};
use jiff::Timestamp;
use serde::{Deserialize, Serialize};

use crate::contest::Contest;
use crate::cup::{self, Fresh, Hidden};
use crate::error::{Result, TableError};
use crate::final_dice::{self, FinalDice};
use crate::seat::{self, Seat};
use crate::settings::{DiceMode, Settings};
use crate::setup::Setup;
use crate::undo::{LastStep, Undone};

/// A step of a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Command {
    /// Roll the generated dice that are due. Those that follow from a keep, or from a choice in
    /// the duel, are rolled without asking.
    Roll,
    /// An action; with real dice also a roll, or a box's score alone. An event that is no move
    /// can be sent out of turn.
    Play(Event),
    /// Take back a person's last step, and all that followed it.
    Undo,
    /// Bring back what the last undo took, if nothing has been played since.
    Redo,
}

impl Command {
    /// Reads `roll`, `undo`, `redo` or any event.
    pub fn parse(text: &str, rules: impl Into<Rules>) -> Result<Self> {
        Ok(match fold(text).as_str() {
            "roll" => Self::Roll,
            "undo" => Self::Undo,
            "redo" => Self::Redo,
            _ => Self::Play(Event::parse_with(text, rules.into())?),
        })
    }
}

/// What a game is waiting for.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Due {
    /// This person must send [`Command::Roll`].
    Roll(Throw),
    /// This person must throw real dice and enter them.
    RealRoll(Throw),
    /// The person in this seat must choose an action.
    Choice(usize),
    /// Either player picks the duel's next game, or ends it.
    Pick,
    /// The bot in this seat must be given its step.
    Bot(usize),
    /// Nothing.
    Over,
}

/// What a bot needs to choose its move, besides the game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub struct BotTurn {
    pub level: Level,
    pub quirk_seed: u64,
}

/// Whose steps somebody may take.
#[derive(Clone, Debug)]
pub(crate) enum Mover {
    /// Every person's. They share a terminal, so they may undo across a roll.
    Everyone,
    /// Those of these seats, which may undo until the next generated roll.
    Seats(Vec<usize>),
    /// The bots'.
    Bots,
}

/// A game that has begun, with its players and the dice still to come.
#[derive(Clone, Debug, PartialEq)]
pub struct Play {
    pub(crate) record: Record,
    pub(crate) hidden: Hidden,
    /// What the record names, read once, since reading a challenge replays it.
    contest: Option<Contest>,
    pub(crate) final_dice: Option<FinalDice>,
    /// What can be redone, the latest undo last.
    pub(crate) undone: Vec<Undone>,
}

impl Play {
    pub(crate) fn new(setup: Setup, settings: Settings, fresh: &Fresh) -> Result<Self> {
        let players = setup.seats.iter().map(Seat::to_player).collect();
        let mut record = Record::new(setup.game()?, players);
        record.rule_names = setup.rules.names;
        record.identity = Some(Identity::new(fresh.id, 0));
        // To the millisecond, as it is stored.
        record.date = Timestamp::from_millisecond(fresh.now.as_millisecond()).ok();
        let hidden = cup::fill(&mut record, setup.dice, fresh);
        settings.write(&mut record);
        Ok(Self::restore(record, hidden, None))
    }

    pub(crate) fn restore(record: Record, hidden: Hidden, final_dice: Option<FinalDice>) -> Self {
        Self { contest: Contest::of(&record), record, hidden, final_dice, undone: Vec::new() }
    }

    /// The rules, the moves and the state.
    pub fn game(&self) -> &Game {
        &self.record.game
    }

    /// All that may be shown. Its proof has the secret only once the game is over.
    pub fn record(&self) -> &Record {
        &self.record
    }

    /// What must be stored with the record, and never shown.
    pub fn hidden(&self) -> &Hidden {
        &self.hidden
    }

    /// The daily game or the challenge that this is a try at, if it is one.
    pub fn contest(&self) -> Option<&Contest> {
        self.contest.as_ref()
    }

    /// The players' names, by seat.
    pub fn names(&self) -> Vec<Name> {
        self.record.names()
    }

    /// The players, by seat.
    pub fn seats(&self) -> Vec<Seat> {
        self.record.players.iter().map(Seat::of).collect()
    }

    /// The seats that are still in the game, in the order of play.
    pub fn order(&self) -> Vec<usize> {
        let everyone = || (0..self.game().seats()).collect();
        self.game().rota().map_or_else(everyone, |rota| rota.order().to_vec())
    }

    /// The players who have stayed, in the order of play. Each has their seat back from a stand-in.
    pub fn seats_for_next_game(&self) -> Vec<Seat> {
        let own = |seat: &Seat| match seat.stand_in {
            true => Seat::person(seat.name.clone()),
            false => seat.clone(),
        };
        let seats = self.seats();
        self.order().into_iter().map(|seat| own(&seats[seat])).collect()
    }

    /// The table's settings.
    pub fn settings(&self) -> Settings {
        Settings::of(&self.record)
    }

    /// Whether the people throw real dice.
    pub fn has_real_dice(&self) -> bool {
        self.record.origin == Origin::Real
    }

    /// Whether the dice had a proof and no longer do: the game was imported unfinished, or
    /// reopened after its secret was shown.
    pub fn has_lost_its_proof(&self) -> bool {
        cup::promises_proof(self.record.origin) && self.record.proof.is_none()
    }

    /// Whether any dice have fallen, or any score been written.
    pub fn is_under_way(&self) -> bool {
        self.game().events().iter().any(|event| event.is_move() && !matches!(event, Event::Act(_)))
    }

    /// What the game is waiting for.
    pub fn due(&self) -> Due {
        let next = self.game().next();
        match (next, next.seat()) {
            (_, Some(seat)) if self.record.players[seat].bot.is_some() => Due::Bot(seat),
            (Next::Roll(throw), _) if self.has_real_dice() => Due::RealRoll(throw),
            (Next::Roll(throw), _) => Due::Roll(throw),
            (Next::Choice(seat), _) => Due::Choice(seat),
            (Next::Pick, _) => Due::Pick,
            (Next::Over, _) => Due::Over,
        }
    }

    /// The bot that must choose, if one must. A bot that must roll needs no thought.
    pub fn bot_to_choose(&self) -> Option<BotTurn> {
        let Next::Choice(seat) = self.game().next() else { return None };
        let level = seat::level(&self.record.players[seat])?;
        Some(BotTurn { level, quirk_seed: cup::quirk_seed(&self.hidden, seat) })
    }

    /// The dice that this turn ended with, if they have been entered and wait for their box.
    pub fn final_dice(&self) -> Option<Dice> {
        self.final_dice?.waiting_in(self.game()).filter(|_| self.awaits_first_real_roll())
    }

    /// The game as devices show it: with the final dice on the table, if some are waiting.
    pub fn shown_game(&self) -> Cow<'_, Game> {
        match self.final_dice().map(|dice| final_dice::thrown_in(self.game(), dice)) {
            Some(Ok(game)) => Cow::Owned(game),
            _ => Cow::Borrowed(self.game()),
        }
    }

    /// Refuses a try that has become unlike the others at its contest.
    pub(crate) fn expect_fair_try(&self) -> Result<()> {
        let is_allowed = |event: &Event| event.is_move() || *event == Event::CallOff;
        let is_plain = || self.game().events().iter().all(is_allowed);
        let is_fair = self.contest.is_none() || is_plain() && !self.has_real_dice();
        if is_fair { Ok(()) } else { Err(TableError::ContestIsFixed) }
    }

    pub(crate) fn may_move(&self, mover: &Mover) -> bool {
        match self.due() {
            Due::Over => false,
            Due::Bot(_) => matches!(mover, Mover::Bots),
            _ => mover.holds(self.game().next().seat()),
        }
    }

    pub(crate) fn can_undo(&self, mover: &Mover) -> bool {
        match self.final_dice_for(mover) {
            Some(_) => self.may_move(mover),
            None => self.step_to_undo(mover).is_ok(),
        }
    }

    pub(crate) fn can_redo(&self, mover: &Mover) -> bool {
        self.undone.last().is_some_and(|undone| mover.holds(undone.seat))
    }

    pub(crate) fn take(&mut self, mover: &Mover, command: Command, fresh: &Fresh) -> Result<()> {
        match command {
            Command::Undo => self.undo(mover, fresh),
            Command::Redo => self.redo(mover),
            Command::Roll => self.play(mover, None, fresh),
            Command::Play(event) => self.play(mover, Some(event), fresh),
        }
    }

    /// Marks the game as assisted, for a hint on the choice that `mover` must make.
    pub(crate) fn take_hint(&mut self, mover: &Mover) -> Result<()> {
        if !self.may_move(mover) {
            return Err(TableError::NotYourTurn);
        }
        Puzzle::of(&self.shown_game()).ok_or(TableError::NoChoice)?;
        self.record.assisted = true;
        Ok(())
    }

    /// Gives a seat to a bot, or with none to a person. The seat keeps its name, so the record
    /// says which events were the bot's, and a bot's help marks the game as assisted.
    pub(crate) fn hand_over(&mut self, seat: usize, bot: Option<Level>) {
        let now = self.game().events().len();
        let player = &mut self.record.players[seat];
        let before = Seat::of(player);
        if before.bot == bot {
            return;
        }
        self.undone.clear();
        match (before.bot, bot) {
            (None, _) => player.stand_in.push(now..Player::STILL_PLAYING),
            (_, None) => {
                // A seat that was a bot's own from the start can go to a person too.
                let stood_in = player.stand_in.pop_if(|events| events.end == Player::STILL_PLAYING);
                let since = stood_in.map_or(0, |events| events.start);
                player.stand_in.extend((since < now).then_some(since..now));
            }
            (Some(_), Some(_)) => {}
        }
        player.bot = bot.map(|level| level.to_string());
        self.record.assisted |= bot.is_some();
    }

    pub(crate) fn change_settings(&mut self, settings: Settings) -> Result<()> {
        if self.has_real_dice() == (settings.dice == DiceMode::Rolled) {
            return Err(TableError::DiceAreSettled);
        }
        if settings != self.settings() {
            settings.write(&mut self.record);
        }
        Ok(())
    }

    /// Lets the people throw real dice from here on. No proof can cover those.
    pub(crate) fn switch_to_real_dice(&mut self) -> Result<()> {
        if self.game().is_over() {
            return Err(MoveError::GameOver.into());
        }
        if !self.has_real_dice() {
            Settings { dice: DiceMode::Real, ..self.settings() }.write(&mut self.record);
            self.record.assisted = !self.record.is_unaided();
            self.record.origin = Origin::Real;
            self.record.proof = None;
        }
        Ok(())
    }

    /// Plays `event`, or with none rolls the generated dice.
    fn play(&mut self, mover: &Mover, event: Option<Event>, fresh: &Fresh) -> Result<()> {
        if self.due() == Due::Over {
            return Err(MoveError::GameOver.into());
        }
        if !self.may_move(mover) {
            return Err(TableError::NotYourTurn);
        }
        self.undone.clear();
        cup::refill(&mut self.record, &mut self.hidden, fresh);
        match (self.final_dice_for(mover), event) {
            (Some(_), None) => return Err(MoveError::NoRerolls.into()),
            (Some(dice), Some(event)) => {
                let entry = final_dice::entry(self.game(), dice, event)?;
                self.record.game.apply(entry)?;
            }
            (None, Some(Event::Roll(dice))) if self.wants_final_dice(mover) => {
                self.final_dice = Some(FinalDice::enter(dice, self.game())?);
            }
            (None, None) if matches!(self.due(), Due::RealRoll(_)) => {
                return Err(TableError::DiceAreReal);
            }
            (None, None) => self.roll()?,
            (None, Some(Event::Roll(_) | Event::Entry(_) | Event::Pass))
                if !self.has_real_dice() =>
            {
                return Err(TableError::DiceAreGenerated);
            }
            (None, Some(event)) => self.record.game.apply(event)?,
        }
        while self.rolls_by_itself() {
            self.roll()?;
        }
        cup::update_proof(&mut self.record, &self.hidden);
        Ok(())
    }

    fn undo(&mut self, mover: &Mover, fresh: &Fresh) -> Result<()> {
        if self.final_dice_for(mover).is_some() {
            if !self.may_move(mover) {
                return Err(TableError::NotYourTurn);
            }
            self.keep_for_redo(self.game().next().seat());
            self.final_dice = None;
            return Ok(());
        }
        let step = self.step_to_undo(mover)?;
        self.keep_for_redo(step.seat);
        crate::earned::keep_for_others(&mut self.record, step.seat);
        cup::refill(&mut self.record, &mut self.hidden, fresh);
        step.take_back(&mut self.record);
        // Final dice know their turn by the count of events, which new seating upsets.
        self.final_dice.take_if(|_| self.record.game.events().len() != step.events);
        cup::update_proof(&mut self.record, &self.hidden);
        Ok(())
    }

    fn keep_for_redo(&mut self, seat: Option<usize>) {
        let (game, players) = (self.game().clone(), self.record.players.clone());
        self.undone.push(Undone { seat, game, players, final_dice: self.final_dice });
    }

    fn redo(&mut self, mover: &Mover) -> Result<()> {
        let undone = self.undone.pop_if(|undone| mover.holds(undone.seat));
        let Undone { game, players, final_dice, .. } = undone.ok_or(TableError::NothingToRedo)?;
        (self.record.game, self.record.players, self.final_dice) = (game, players, final_dice);
        cup::update_proof(&mut self.record, &self.hidden);
        Ok(())
    }

    fn roll(&mut self) -> Result<()> {
        let Next::Roll(throw) = self.game().next() else { return Err(MoveError::ChoiceDue.into()) };
        let dice = cup::roll(&self.hidden, self.game(), throw)?;
        Ok(self.record.game.apply(dice)?)
    }

    /// Whether generated dice are due that a choice has already asked for.
    fn rolls_by_itself(&self) -> bool {
        match (self.game().variant(), self.game().next()) {
            _ if matches!(self.due(), Due::RealRoll(_)) => false,
            (Variant::Duel, Next::Roll(_)) => true,
            (Variant::Cards(_), Next::Roll(throw)) => throw.roll > 0,
            _ => false,
        }
    }

    fn step_to_undo(&self, mover: &Mover) -> Result<LastStep> {
        if self.game().is_over() && self.record.settings.contains_key(Contest::DAY) {
            return Err(TableError::DailyIsSettled);
        }
        // Its dice may have been seen in practice since.
        if self.game().is_called_off() && self.contest().is_some() {
            return Err(TableError::TryIsUsedUp);
        }
        let step = LastStep::of(&self.record, matches!(mover, Mover::Everyone))
            .filter(|step| mover.holds(step.seat));
        let step = step.ok_or(TableError::NothingToUndo)?;
        if step.crosses_roll && matches!(mover, Mover::Seats(_)) && !self.has_real_dice() {
            return Err(TableError::UndoTooLate);
        }
        Ok(step)
    }

    fn awaits_first_real_roll(&self) -> bool {
        matches!(self.due(), Due::RealRoll(Throw { roll: 0, .. }))
    }

    /// A terminal takes every roll, or the score alone, and so never shows final dice.
    fn final_dice_for(&self, mover: &Mover) -> Option<Dice> {
        self.final_dice().filter(|_| matches!(mover, Mover::Seats(_)))
    }

    fn wants_final_dice(&self, mover: &Mover) -> bool {
        matches!(mover, Mover::Seats(_))
            && self.settings().dice == DiceMode::Final
            && self.game().cards().is_some()
            && self.awaits_first_real_roll()
    }
}

impl Mover {
    /// Whether this mover speaks for a person's `seat`, or with none for the players together.
    fn holds(&self, seat: Option<usize>) -> bool {
        match (self, seat) {
            (Self::Everyone, _) => true,
            (Self::Seats(seats), Some(seat)) => seats.contains(&seat),
            (Self::Seats(seats), None) => !seats.is_empty(),
            (Self::Bots, _) => false,
        }
    }
}
