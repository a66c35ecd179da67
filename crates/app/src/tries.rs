//! Where one player stands in the daily game or a challenge.

use std::collections::BTreeSet;

use dicecup_record::Record;
use dicecup_rules::{Name, excerpt, fold};
use dicecup_store::{GameId, Store, Try};
use dicecup_table::{Contest, Device, DiceSource, Seat, Setup};
use dicecup_view::{self as view, ContestProgress, ContestState, ContestView, TryStanding};
use dicecup_words::{Words, say};
use jiff::civil::Date;
use jiff::tz::Offset;
use jiff::{SignedDuration, Timestamp};

use crate::app::App;
use crate::jobs::Question;
use crate::refusal::{Error, Reason, Refusal, Result};

/// One player's tries at one contest. The first that is unaided or called off counts.
#[derive(Clone, Debug)]
pub struct Tries {
    contest: Contest,
    player: Name,
    today: Date,
    /// At every contest, for the sake of the streak.
    all: Vec<Try>,
}

impl App {
    /// Where `player` stands, or with none whoever tried or played last. `today` is by the
    /// player's own clock.
    pub fn tries(
        &self,
        contest: Contest,
        player: Option<Name>,
        today: Date,
        words: Words,
    ) -> Result<Tries, Refusal> {
        let store = self.archive().ok();
        let usual = |store: &Store| {
            let last_to_try = store.last_to_try().ok().flatten();
            last_to_try.or_else(|| store.recent_players().ok()?.into_iter().next())
        };
        let player = match player {
            Some(typed) => crate::names::for_seating(store.as_ref(), typed, &[], words),
            None => Ok(store.as_ref().and_then(usual).unwrap_or_else(|| Name::for_seat(0))),
        };
        let tries = player.and_then(|player| Tries::load(self, contest, player, None, today));
        tries.map_err(|error| error.worded(words))
    }
}

/// The date that `text` names: `2026-12-25`, `today` or `yesterday`.
pub fn read_day(words: Words, text: &str, today: Date) -> Result<Date, Refusal> {
    let day = match fold(text).as_str() {
        "today" => Some(today),
        "yesterday" => today.yesterday().ok(),
        date => date.replace(['/', '.'], "-").parse().ok().filter(|day: &Date| day.year() > 0),
    };
    day.ok_or_else(|| Reason::Illegal.because(say!(words, "daily-no-date", text = excerpt(text))))
}

/// The dates that it is just now in the westernmost and the easternmost time zone.
pub(crate) fn dates_on_earth(now: Timestamp) -> [Date; 2] {
    [-12, 14].map(|hours| Offset::UTC.to_datetime(now + SignedDuration::from_hours(hours)).date())
}

impl Tries {
    /// With `guest`, only that device's tries are looked at.
    pub(crate) fn load(
        app: &App,
        contest: Contest,
        player: Name,
        guest: Option<&Device>,
        today: Date,
    ) -> Result<Self> {
        // A friend further east may be a day ahead, and send a challenge from there.
        let [_, latest] = dates_on_earth(app.services.world.now());
        if let Some(day) = contest.day().filter(|&day| day > latest) {
            return Err(Error::DayToCome(day));
        }
        // Saved games that cannot be opened must not stand in the way of a new one.
        let all = app.services.storage.moves().ok().map(|store| store.tries(&player, guest));
        Ok(Self { contest, player, today, all: all.transpose()?.unwrap_or_default() })
    }

    /// What is played for.
    pub fn contest(&self) -> &Contest {
        &self.contest
    }

    /// Who plays.
    pub fn player(&self) -> &Name {
        &self.player
    }

    /// The try that must be finished before another is begun.
    pub fn unfinished(&self) -> Option<GameId> {
        let is_open = |it: &&Try| !it.is_finished;
        let latest = self.at_contest().next_back();
        self.counted().filter(is_open).or(latest.filter(is_open)).map(|it| it.id)
    }

    /// The finished try to show: the one that counts, or else the latest.
    pub fn finished(&self) -> Option<GameId> {
        self.shown().map(|it| it.id)
    }

    /// The set-up of a new try.
    pub fn setup(&self) -> Setup {
        let dice = DiceSource::Contest { contest: self.contest.clone(), today: self.today };
        let seats = vec![Seat::person(self.player.clone())];
        Setup { rules: self.contest.rules(), seats, dice }
    }

    /// What the contest is, and how far the player has come with it.
    pub fn view(&self, words: Words) -> ContestView {
        let state = match (self.unfinished(), self.shown()) {
            (Some(_), _) => ContestState::Playing,
            (None, Some(_)) => ContestState::Played,
            (None, None) => ContestState::Untried,
        };
        let yesterday = self.today.yesterday().ok();
        let yesterdays = self.all.iter().find(|it| it.day == yesterday && can_count(it));
        let progress = ContestProgress {
            state,
            score: self.shown().filter(|it| !it.is_called_off).map(|it| it.score),
            streak: self.streak(),
            began_on_its_day: self.counted().is_some_and(|it| !it.is_late),
            left_yesterdays: yesterdays.is_some_and(|it| !it.is_finished && !it.is_late),
        };
        view::contest(words, &self.contest, self.today, &self.player, progress)
    }

    /// What to ask for the result of a finished try, which is saved as `id` if at all.
    pub fn question(&self, record: &Record, id: Option<GameId>) -> Question {
        let counted = self.counted();
        let earlier = self.at_contest().take_while(|it| Some(it.id) != id);
        let standing = TryStanding {
            number: earlier.count() + 1,
            counts: counted.map_or(!record.assisted, |it| Some(it.id) == id),
            counted_score: counted.filter(|it| it.is_finished).map(|it| it.score),
            is_used_up: counted.is_some_and(|it| it.is_called_off),
            streak: self.streak(),
        };
        Question::Contest { contest: self.contest.clone(), record: record.clone().into(), standing }
    }

    /// Tries on one day's dice belong together, whoever's challenge they answered.
    fn at_contest(&self) -> impl DoubleEndedIterator<Item = &Try> {
        let (day, code) = (self.contest.day(), Some(self.contest.to_string()));
        self.all.iter().filter(move |it| it.day == day && (day.is_some() || it.challenge == code))
    }

    fn counted(&self) -> Option<&Try> {
        self.at_contest().find(|it| can_count(it))
    }

    fn shown(&self) -> Option<&Try> {
        let is_finished = |it: &&Try| it.is_finished;
        self.counted().filter(is_finished).or_else(|| self.at_contest().rfind(is_finished))
    }

    /// The days in a row whose game that counts was begun on the day and finished. Today's may
    /// still be to come.
    fn streak(&self) -> usize {
        let (mut tried, mut kept) = (BTreeSet::new(), BTreeSet::new());
        for it in self.all.iter().filter(|it| can_count(it)) {
            if tried.insert(it.day) && it.is_finished && !it.is_called_off && !it.is_late {
                kept.extend(it.day);
            }
        }
        let recent = [self.today.tomorrow(), Ok(self.today), self.today.yesterday()];
        let latest = recent.into_iter().flatten().find(|day| kept.contains(day));
        let days = std::iter::successors(latest, |day| day.yesterday().ok());
        days.take_while(|day| kept.contains(day)).count()
    }
}

/// A try that is called off counts even if assisted. Otherwise a player could take a hint, call
/// the game off and start again.
fn can_count(it: &Try) -> bool {
    !it.is_assisted || it.is_called_off
}
