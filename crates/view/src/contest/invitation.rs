//! What is said of a contest before it is played, and the challenge that invites to one.

use dicecup_rules::Name;
use dicecup_table::{Challenge, ChallengeError, Contest};
use dicecup_words::{Words, say};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use crate::dates::date;
use crate::house::{rule_differences, rules_title};
use crate::names::shown_name;
use crate::refusal::Worded;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ContestView {
    pub title: String,
    /// The date whose dice it has: `2026-12-25`.
    pub date: Option<String>,
    pub player: Name,
    pub state: ContestState,
    /// Of the try that counts, or else of the latest that was finished. None if it was called off.
    pub score: Option<u32>,
    /// Of daily games, in days.
    pub streak: usize,
    /// How far the player has come, in a few words.
    pub status: String,
    /// What the contest is, in paragraphs.
    pub about: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum ContestState {
    Untried,
    /// A try is unfinished.
    Playing,
    Played,
}

/// How far a player has come with a contest.
#[derive(Clone, Copy, Debug)]
pub struct ContestProgress {
    pub state: ContestState,
    pub score: Option<u32>,
    pub streak: usize,
    /// Whether the try that counts was begun in time for a streak.
    pub began_on_its_day: bool,
    /// Whether yesterday's daily game is unfinished, and would add to the streak.
    pub left_yesterdays: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChallengeList {
    pub challenges: Vec<ChallengeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChallengeView {
    pub name: Name,
    pub score: u32,
    /// What a link ends with.
    pub code: String,
    /// What to send with the link.
    pub text: String,
}

/// `Daily game, 2026-12-25`, or `Ann's challenge`.
pub fn contest_title(words: Words, contest: &Contest) -> String {
    match contest {
        Contest::Daily(day) => say!(words, "daily-title", date = date(words, *day)),
        Contest::Challenge(challenge) => {
            say!(words, "challenge-title", name = shown_name(words, challenge.name(), false))
        }
    }
}

pub fn contest(
    words: Words,
    contest: &Contest,
    today: Date,
    player: &Name,
    progress: ContestProgress,
) -> ContestView {
    let ContestProgress { state, score, streak, began_on_its_day, left_yesterdays } = progress;
    let (day, player) = (contest.day(), shown_name(words, player, false));
    let mut about = vec![match contest {
        Contest::Daily(_) => say!(words, "daily-about"),
        Contest::Challenge(it) => {
            let (name, score, help) =
                (shown_name(words, it.name(), false), it.game().scores()[0], it.is_assisted());
            let game = rules_title(words, &it.rules());
            let daily = day.map(|day| say!(words, "challenge-is-daily", date = date(words, day)));
            let about = say!(words, "challenge-about", name, score, game, help);
            words.sentences([about, daily.unwrap_or_default()])
        }
    }];
    about.extend(rule_differences(words, contest.rules().rules));
    let counting = [say!(words, "contest-what-counts"), say!(words, "contest-call-off-costs")];
    about.push(words.sentences(counting));
    if day.is_some_and(|day| day < today) && !began_on_its_day {
        about.push(say!(words, "daily-is-past"));
    }
    about.push(say!(words, "contest-no-secret"));

    let tried = match (state, score) {
        (ContestState::Played, Some(score)) => say!(words, "contest-played", name = player, score),
        (ContestState::Played, None) => say!(words, "contest-called-off", name = player),
        (ContestState::Playing, _) => say!(words, "contest-playing", name = player),
        _ => say!(words, "contest-untried", name = player),
    };
    let run = (day.is_some() && streak > 0).then(|| say!(words, "daily-streak", days = streak));
    let left = (day == Some(today) && left_yesterdays).then(|| say!(words, "daily-left-yesterday"));
    ContestView {
        title: contest_title(words, contest),
        date: day.map(|day| day.to_string()),
        player,
        state,
        score,
        streak,
        status: words.sentences([tried, run.unwrap_or_default(), left.unwrap_or_default()]),
        about,
    }
}

pub fn challenge(words: Words, challenge: &Challenge) -> ChallengeView {
    let (name, score) = (shown_name(words, challenge.name(), false), challenge.game().scores()[0]);
    let game = rules_title(words, &challenge.rules());
    let text = say!(words, "challenge-text", name, score, game);
    ChallengeView { name, score, code: challenge.to_string(), text }
}

impl Worded for ChallengeError {
    fn worded(&self, words: Words) -> String {
        match self {
            Self::NoCard => say!(words, "challenge-no-card"),
            Self::NotOver => say!(words, "challenge-not-over"),
            Self::NoDice => say!(words, "challenge-no-dice"),
            Self::NoCode => say!(words, "challenge-no-code"),
            Self::TooLong => say!(words, "challenge-too-long", most = Challenge::LONGEST_LINK),
            Self::CutOff => say!(words, "challenge-cut-off"),
            Self::Mangled => say!(words, "challenge-mangled"),
            Self::Newer => say!(words, "challenge-newer"),
        }
    }
}
