//! What can be asked of the coach, and what comes back.

use dicecup_coach::{Errors, Goal, Level, Puzzle};
use dicecup_record::Record;
use dicecup_rules::{Action, Game, Rules};
use dicecup_table::{BotTurn, Contest, Settings};
use dicecup_view as view;
use dicecup_words::Words;
use serde::{Deserialize, Serialize};

use super::as_text;
use super::chart::ChartQuestion;

use super::position::PositionForm;
use super::practice::{Opened, Opening, Step, Stepped};
use crate::refusal::Refusal;

/// A question that takes too long for whoever draws or carries moves.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Question {
    /// Every move that is open, the first `explained` with their reasons. With `estimate`, a total
    /// is answered at once and not exactly, and points without reasons.
    Advice {
        #[serde(with = "as_text::game")]
        game: Game,
        goal: Goal,
        explained: usize,
        estimate: bool,
    },
    /// Advice on a position that belongs to no game.
    Position(PositionForm),
    /// Whether the tutor should speak up before `action`.
    Tutor {
        #[serde(with = "as_text::game")]
        game: Game,
        goal: Goal,
        action: Action,
    },
    /// Why the best move for points is better than `played`, or else than the next best.
    Why {
        puzzle: Puzzle,
        played: Option<Action>,
    },
    /// Each seat's chance of the win, or a solo player's of a total.
    Chances {
        #[serde(with = "as_text::game")]
        game: Game,
        goal: Goal,
        estimate: bool,
    },
    /// Luck and errors. Made by [`Question::review`] or [`Question::quick_review`].
    Review {
        #[serde(with = "as_text::record")]
        record: Box<Record>,
        goal: Option<Goal>,
    },
    /// The result of a finished try. Made by [`Tries::question`](crate::Tries::question).
    Contest {
        #[serde(with = "as_text::contest")]
        contest: Contest,
        #[serde(with = "as_text::record")]
        record: Box<Record>,
        standing: view::TryStanding,
    },
    Odds(Rules),
    /// What best play scores on a card by these rules.
    Average(Rules),
    /// A bot's choice.
    Move {
        #[serde(with = "as_text::game")]
        game: Game,
        turn: BotTurn,
    },
    /// The puzzles to begin with. Made by [`Preparation::new`](crate::Preparation::new).
    Practice(Opening),
    /// Made by [`Practice::question`](crate::Practice::question).
    PracticeStep(Step),
    Chart(ChartQuestion),
    /// What each seat's errors cost in each of these games, for the stats.
    ErrorsCost(Vec<FinishedGame>),
}

/// A game whose errors are still to be counted.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct FinishedGame(#[serde(with = "as_text::game")] pub(crate) Game);

/// The answer to a [`Question`] of the same name.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[allow(missing_docs)]
pub enum Answer {
    /// Also for a position.
    Advice(Box<view::AdviceView>),
    /// None if the move passes.
    Tutor(Option<Box<view::TutorView>>),
    Why(Box<view::WhyView>),
    /// None for a player alone who has no goal.
    Chances(Option<view::ChanceFigures>),
    Review(Box<view::ReviewView>),
    Contest(Box<view::ContestResult>),
    Odds(Box<view::OddsView>),
    Average(view::AverageView),
    Move(Action),
    Practice(Box<Opened>),
    PracticeStep(Box<Stepped>),
    /// As JSON.
    Chart(String),
    ErrorsCost(Vec<Vec<Option<Errors>>>),
}

/// What comes of a task.
pub type Outcome = Result<Answer, Refusal>;

/// A question, with all else that answering it needs.
#[derive(Clone, Debug, Serialize, Deserialize)]
pub struct Task {
    pub(crate) question: Question,
    pub(crate) words: Words,
    /// The same for all questions about one table, so that the coach can reuse its work.
    pub(crate) topic: Option<u64>,
}

/// How much a task costs, which settles what it may have to wait for.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "kebab-case")]
pub enum Weight {
    /// For points: a moment.
    Light,
    /// A champion's move, which a whole table waits for.
    Bot,
    /// For the win: up to a few seconds, and little memory.
    Medium,
    /// For a total, or a whole game's odds: seconds, and hundreds of megabytes.
    Heavy,
    /// A learner's chart: a moment, or a second or two for an endless loop. No table needs it.
    Chart,
}

impl Weight {
    /// Every weight.
    pub const ALL: [Self; 5] = [Self::Light, Self::Bot, Self::Medium, Self::Heavy, Self::Chart];

    fn of(game: &Game, goal: Goal, estimate: bool) -> Self {
        match goal {
            _ if game.cards().is_none() => Self::Light,
            Goal::Points => Self::Light,
            Goal::Total(_) if !estimate => Self::Heavy,
            Goal::Total(_) | Goal::Win => Self::Medium,
        }
    }
}

impl Question {
    /// The one review of a game: by the win, or by the goal that a solo game stored. `goal` takes
    /// the place of that.
    pub fn review(record: &Record, goal: Option<u32>) -> Self {
        let goal = Settings::aim_of(record, goal).filter(|&goal| goal != Goal::Total(0));
        Self::Review { record: Box::new(record.clone()), goal }
    }

    /// A first look, without the chances and so without the sound gambles.
    pub fn quick_review(record: &Record) -> Self {
        Self::Review { record: Box::new(record.clone()), goal: None }
    }
}

impl From<&view::WhyPrompt> for Question {
    fn from(prompt: &view::WhyPrompt) -> Self {
        Self::Why { puzzle: prompt.puzzle, played: Some(prompt.played) }
    }
}

impl Task {
    /// Whether it takes much memory, and leaves nothing there that the next task is likely to use.
    pub fn is_one_off(&self) -> bool {
        match &self.question {
            Question::Odds(rules) => rules.card().is_some(),
            // The win chances of a whole game are the last use of that game's tables.
            Question::Review { record, .. } => {
                self.weight() == Weight::Medium && record.game.is_over()
            }
            _ => false,
        }
    }

    /// Whether it asks for an estimate of a total, which needs only the points table.
    pub fn is_estimate(&self) -> bool {
        match &self.question {
            Question::Advice { goal, estimate, .. } | Question::Chances { goal, estimate, .. } => {
                *estimate && matches!(goal, Goal::Total(_))
            }
            Question::Position(form) => form.estimate && form.need.is_some(),
            _ => false,
        }
    }

    /// How much it costs.
    pub fn weight(&self) -> Weight {
        self.question.weight()
    }

    /// How many boxes the work looks ahead through. Within a weight, each about doubles its time.
    pub fn boxes_ahead(&self) -> usize {
        let open = match &self.question {
            _ if self.is_estimate() => Some(0),
            Question::Advice { game, .. }
            | Question::Chances { game, .. }
            | Question::Tutor { game, .. } => game.cards().map(|it| it.position().open().len()),
            Question::Position(form) => form.open_boxes(),
            _ => None,
        };
        open.unwrap_or(dicecup_rules::Category::ALL.len())
    }
}

impl Question {
    pub(crate) fn weight(&self) -> Weight {
        match self {
            Question::Advice { game, goal, estimate, .. }
            | Question::Chances { game, goal, estimate } => Weight::of(game, *goal, *estimate),
            // For points, the tutor still looks whether a move is a gamble for the win.
            Question::Tutor { game, goal: Goal::Points, .. } => Weight::of(game, Goal::Win, false),
            Question::Tutor { game, goal, .. } => Weight::of(game, *goal, false),
            Question::Review { record, goal } => {
                Weight::of(&record.game, goal.unwrap_or(Goal::Points), false)
            }
            Question::Position(form) if form.need.is_some() && !form.estimate => Weight::Heavy,
            Question::Position(form) if form.is_for_points() => Weight::Light,
            Question::Position(_) | Question::Average(_) => Weight::Medium,
            // Both may look whether a mistake was a gamble for the win.
            Question::Practice(_) | Question::PracticeStep(_) => Weight::Medium,
            Question::Why { .. } => Weight::Light,
            Question::Odds(rules) if rules.card().is_some() => Weight::Heavy,
            Question::Odds(_) | Question::ErrorsCost(_) => Weight::Light,
            Question::Move { turn: BotTurn { level: Level::Champion, .. }, .. } => Weight::Bot,
            Question::Move { .. } => Weight::Light,
            Question::Contest { .. } => Weight::Light,
            Question::Chart(_) => Weight::Chart,
        }
    }
}
