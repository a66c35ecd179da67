//! How a try went, beside the expert's game or the challenger's.

use dicecup_coach::PlayerReview;
use dicecup_record::Record;
use dicecup_rules::{Action, Dice, Event, Game};
use dicecup_table::{Challenge, Contest};
use dicecup_words::{Fixed, Words, say};
use jiff::civil::Date;
use serde::{Deserialize, Serialize};

use super::invitation::{ChallengeView, challenge, contest_title};
use crate::dates::date;
use crate::names::shown_name;
use crate::titles::box_title;

/// A turn whose errors cost this many points is no longer green, and with this many it is red.
/// A single move is an inaccuracy and a mistake from the same figures on.
const SLIP: f64 = 1.0;
const MISTAKE: f64 = 3.0;

/// A try's place among its player's others.
#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
pub struct TryStanding {
    /// From 1.
    pub number: usize,
    pub counts: bool,
    pub counted_score: Option<u32>,
    /// Whether the try that counts was called off.
    pub is_used_up: bool,
    pub streak: usize,
}

/// All that a result is told from.
pub struct FinishedTry<'a> {
    pub contest: &'a Contest,
    pub record: &'a Record,
    pub standing: TryStanding,
    pub review: &'a PlayerReview,
    pub experts_game: &'a Game,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ContestResult {
    pub title: String,
    pub headline: String,
    pub score: u32,
    pub errors: f64,
    /// What the expert scored with the same dice.
    pub expert: u32,
    /// None unless the dice were a day's.
    pub streak: Option<usize>,
    pub counts: bool,
    /// The score, the errors, the expert's score and any streak, each with its label.
    pub figures: Vec<(String, String)>,
    /// Whether the try counts, and what the figures mean.
    pub notes: Vec<String>,
    /// Lines that tell of a daily game, and not of its dice.
    pub share: Vec<String>,
    /// What the squares in those lines mean.
    pub share_note: Option<String>,
    /// The player's, and the challenger's or else the expert's.
    pub games: [PlayedTurns; 2],
    /// The challenge to beat this try.
    pub challenge: Option<ChallengeView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedTurns {
    pub name: String,
    pub turns: Vec<PlayedTurn>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayedTurn {
    /// Those that it ended with, in order of size.
    pub dice: Dice,
    /// The box that it filled.
    pub title: String,
    /// What it added, with any bonus.
    pub points: u32,
    pub total: u32,
}

pub fn contest_result(words: Words, played: &FinishedTry<'_>) -> ContestResult {
    let FinishedTry { contest, record, standing, review, experts_game } = *played;
    let name = shown_name(words, &record.players[0].name, false);
    let (score, expert) = (review.score, experts_game.scores()[0]);
    let (rival, rivals_game, headline) = match contest {
        Contest::Daily(_) => {
            let headline = say!(words, "daily-scored", name, score);
            (say!(words, "bot-title-*" = "expert"), experts_game, headline)
        }
        Contest::Challenge(it) => {
            let (rival, other) = (shown_name(words, it.name(), false), it.game().scores()[0]);
            let headline = match score.cmp(&other) {
                std::cmp::Ordering::Greater => {
                    say!(words, "challenge-won", name, rival, score, other)
                }
                std::cmp::Ordering::Equal => say!(words, "challenge-tied", name, rival, score),
                std::cmp::Ordering::Less => {
                    say!(words, "challenge-lost", name, rival, score, other)
                }
            };
            (rival.to_string(), it.game(), headline)
        }
    };
    let is_called_off = record.game.is_called_off();
    let headline = if is_called_off { say!(words, "contest-called-off", name) } else { headline };
    let day_to_share = contest.day().filter(|_| !is_called_off);
    let streak = contest.day().map(|_| standing.streak);
    let mut figures = vec![
        (say!(words, "contest-score"), score.to_string()),
        (say!(words, "contest-errors"), words.decimal(review.errors, 1)),
        (say!(words, "contest-expert"), expert.to_string()),
    ];
    figures.extend(streak.map(|days| (say!(words, "contest-streak"), days.to_string())));
    let explained = say!(words, "contest-explained", errors = Fixed(review.errors, 1), expert);
    ContestResult {
        title: contest_title(words, contest),
        headline,
        score,
        errors: review.errors,
        expert,
        streak,
        counts: standing.counts,
        figures,
        notes: vec![whether_it_counts(words, record, standing), explained],
        share: day_to_share.map(|day| lines_to_share(words, day, played)).unwrap_or_default(),
        share_note: day_to_share.map(|_| say!(words, "daily-squares")),
        games: [turns(words, name.to_string(), &record.game), turns(words, rival, rivals_game)],
        challenge: Challenge::to_beat(record, 0).ok().map(|it| challenge(words, &it)),
    }
}

fn whether_it_counts(words: Words, record: &Record, standing: TryStanding) -> String {
    match standing.counted_score {
        _ if standing.is_used_up => say!(words, "contest-used-up"),
        _ if standing.counts && record.game.is_called_off() => {
            say!(words, "contest-untried", name = shown_name(words, &record.players[0].name, false))
        }
        _ if standing.counts && is_late(record) => say!(words, "contest-counts-late"),
        _ if standing.counts => say!(words, "contest-counts"),
        Some(score) => say!(words, "contest-other-counts", score),
        None if record.assisted => say!(words, "contest-had-help"),
        None => say!(words, "contest-earlier-counts"),
    }
}

fn is_late(record: &Record) -> bool {
    record.settings.contains_key(Contest::LATE)
}

/// No die, box or score of a turn is in them, and nor is the expert's total.
fn lines_to_share(words: Words, day: Date, played: &FinishedTry<'_>) -> Vec<String> {
    let FinishedTry { record, standing, review, .. } = *played;
    let mut errors_before = 0.0;
    let squares = review.turns.iter().map(|turn| {
        match turn.errors - std::mem::replace(&mut errors_before, turn.errors) {
            ..SLIP => '🟩',
            ..MISTAKE => '🟨',
            _ => '🟥',
        }
    });
    let remarks = [
        (standing.number > 1).then(|| say!(words, "daily-share-try", number = standing.number)),
        record.assisted.then(|| say!(words, "daily-share-help")),
        is_late(record).then(|| say!(words, "daily-share-late")),
        (standing.counts && !is_late(record) && standing.streak > 0)
            .then(|| say!(words, "daily-streak", days = standing.streak)),
    ];
    let mut lines = vec![
        say!(words, "daily-share-title", date = date(words, day)),
        say!(words, "daily-share-score", score = review.score, errors = Fixed(review.errors, 1)),
        squares.collect(),
        words.sentences(remarks.into_iter().flatten()),
    ];
    lines.retain(|line| !line.is_empty());
    lines
}

fn turns(words: Words, name: String, game: &Game) -> PlayedTurns {
    let mut turns = Vec::new();
    game.replay(|before, event| {
        let dice = before.cards().and_then(|cards| cards.dice());
        if let (Event::Act(Action::Score(category)), Some(dice)) = (event, dice) {
            let total = game.at(before.events().len() + 1).scores()[0];
            let (title, points) = (box_title(words, category), total - before.scores()[0]);
            turns.push(PlayedTurn { dice: dice.sorted(), title, points, total });
        }
    });
    PlayedTurns { name, turns }
}
