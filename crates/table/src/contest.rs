//! A solo game on the same dice as other people's: the daily game, or a challenge.
//!
//! A record says in its settings which contest it is a try at, so a backup carries the tries and
//! the streak, and an unfinished one goes on with its own dice.

use std::fmt;
use std::str::FromStr;

use dicecup_coach::{Bot, Level};
use dicecup_record::Record;
use dicecup_rules::{Game, Name, NamedRules, Variant};
use jiff::civil::Date;

use crate::challenge::{Challenge, ChallengeError};
use crate::set_dice::SetDice;

/// What is played for. It prints as its date or its code, and is read from either.
#[derive(Clone, Debug, PartialEq)]
pub enum Contest {
    /// Yahtzee on the dice of this date.
    Daily(Date),
    /// Somebody's game, to be beaten with its dice.
    Challenge(Box<Challenge>),
}

impl Contest {
    /// The setting that holds the date of a game on a day's dice.
    pub const DAY: &str = "daily";
    /// The setting of such a game that was begun after its day.
    pub const LATE: &str = "daily-late";
    /// The setting that holds the code of the challenge that a game answers.
    pub const CHALLENGE: &str = "challenge";

    /// The contest that a record is a try at, if it is one.
    pub fn of(record: &Record) -> Option<Self> {
        let text = record.settings.get(Self::CHALLENGE).or(record.settings.get(Self::DAY))?;
        let contest: Self = text.parse().ok()?;
        (contest.start() == record.game.at(0)).then_some(contest)
    }

    /// The date whose dice it has. A challenge that was made from a daily game has one too.
    pub fn day(&self) -> Option<Date> {
        match self.dice() {
            SetDice::Day(date) => Some(date),
            SetDice::Seat { .. } => None,
        }
    }

    /// The rules that every try is played by.
    pub fn rules(&self) -> NamedRules {
        match self {
            Self::Daily(_) => Variant::YAHTZEE.into(),
            Self::Challenge(challenge) => challenge.rules(),
        }
    }

    fn start(&self) -> Game {
        Game::with_rules(self.rules().rules, 1).expect("a card can be played alone")
    }

    /// What the expert makes of these dice.
    pub fn experts_game(&self) -> Game {
        let mut expert = Bot::new(Level::Expert, 0);
        let game = self.dice().play(self.start(), &mut |game| Some(expert.choose(game)));
        game.expect("bots make legal moves")
    }

    pub(crate) fn dice(&self) -> SetDice {
        match self {
            Self::Daily(date) => SetDice::Day(*date),
            Self::Challenge(challenge) => challenge.dice.clone(),
        }
    }

    /// Marks a record as a try that was begun on `today`.
    pub(crate) fn write(&self, today: Date, record: &mut Record) {
        let mut set = |key: &str, value: String| record.settings.insert(key.into(), value);
        if let Self::Challenge(challenge) = self {
            set(Self::CHALLENGE, challenge.to_string());
        }
        if let Some(day) = self.day() {
            set(Self::DAY, day.to_string());
            if day < today {
                set(Self::LATE, "yes".into());
            }
        }
    }
}

impl Challenge {
    /// The challenge to beat what the player in `seat` scored, with their dice.
    pub fn to_beat(record: &Record, seat: usize) -> Result<Self, ChallengeError> {
        if record.game.cards().is_none() {
            return Err(ChallengeError::NoCard);
        }
        if !record.game.is_over() || record.game.is_called_off() {
            return Err(ChallengeError::NotOver);
        }
        let from_proof = || {
            let proof = record.proof.clone()?;
            Some(SetDice::Seat { secret: proof.secret?, contributions: proof.contributions, seat })
        };
        let dice = Contest::of(record).map(|contest| contest.dice()).or_else(from_proof);
        dice.and_then(|dice| Self::replaying(record, seat, dice)).ok_or(ChallengeError::NoDice)
    }

    /// The challenge of each person at a game, or if there is none, why not.
    pub fn all_in(record: &Record) -> Result<Vec<Self>, ChallengeError> {
        let is_persons = |&seat: &usize| record.players[seat].bot.is_none();
        let seats: Vec<usize> = (0..record.players.len()).filter(is_persons).collect();
        let all: Vec<_> = seats.iter().flat_map(|&seat| Self::to_beat(record, seat)).collect();
        if !all.is_empty() {
            return Ok(all);
        }
        // A game between bots can be beaten too.
        Self::to_beat(record, seats.first().copied().unwrap_or(0)).map(|only| vec![only])
    }

    /// Who is to be beaten.
    pub fn name(&self) -> &Name {
        &self.record.players[0].name
    }
}

impl fmt::Display for Contest {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Daily(date) => date.fmt(f),
            Self::Challenge(challenge) => challenge.fmt(f),
        }
    }
}

impl FromStr for Contest {
    type Err = ChallengeError;

    fn from_str(text: &str) -> Result<Self, ChallengeError> {
        match text.parse() {
            Ok(date) => Ok(Self::Daily(date)),
            Err(_) => text.parse::<Challenge>().map(Self::from),
        }
    }
}

impl From<Challenge> for Contest {
    fn from(challenge: Challenge) -> Self {
        Self::Challenge(challenge.into())
    }
}
