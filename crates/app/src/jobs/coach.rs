//! Answering tasks, and what is kept from one to the next.

use std::collections::VecDeque;
use std::sync::{Arc, Mutex};

use dicecup_coach::{Advice, AdviceError, Adviser, Goal, Level, Measure, Progress};
use dicecup_view as view;
use dicecup_words::Words;

use super::job::Job;

use super::position::Subject;
use super::question::{Answer, Outcome, Question, Task, Weight};
use crate::errors_cost::errors_cost;
use crate::lock;
use crate::refusal::Result;

/// How many tables' work on the win is kept. Losing it only costs time.
const MOST_TOPICS: usize = 256;

/// Answers any [`Task`], on the thread or in the worker that calls it.
pub struct Coach {
    memory: usize,
    /// All totals share one adviser, so that the memory limit holds for them together.
    totals: Mutex<Option<Arc<Adviser>>>,
    /// The one last used comes first.
    by_topic: Mutex<VecDeque<(u64, Arc<Adviser>)>>,
}

impl Default for Coach {
    fn default() -> Self {
        Self::with_memory_limit(Self::USUAL_MEMORY)
    }
}

impl Coach {
    /// The bytes in which every total fits.
    pub const USUAL_MEMORY: usize = 400_000_000;

    /// A coach that refuses a total that might take more than `bytes`.
    pub fn with_memory_limit(bytes: usize) -> Self {
        // A question may name boxes, and a coach in a worker of its own has no application.
        dicecup_words::understand_box_names();
        Self { memory: bytes, totals: Mutex::default(), by_topic: Mutex::default() }
    }

    /// A coach with the same limit, that shares none of this one's work and so never waits for it.
    #[must_use]
    pub fn colleague(&self) -> Self {
        Self::with_memory_limit(self.memory)
    }

    /// Answers a job, unless it is no longer wanted.
    pub fn run(&self, job: Job) {
        if !job.progress().is_cancelled() {
            let outcome = self.answer(job.task(), job.progress());
            job.finish(outcome);
        }
    }

    /// Works out the answer, which can take many seconds.
    pub fn answer(&self, task: &Task, progress: &Progress) -> Outcome {
        self.work_out(task, progress).map_err(|error| error.worded(task.words))
    }

    /// Gives back the memory that totals have taken.
    pub fn forget_totals(&self) {
        lock(&self.totals).take();
    }

    fn work_out(&self, task: &Task, progress: &Progress) -> Result<Answer> {
        let words = task.words;
        Ok(match &task.question {
            Question::Advice { game, goal, explained, estimate } => {
                let advice = self.adviser(task, *estimate).advise(game, *goal, progress)?;
                advice_answer(words, &advice, *explained, *estimate)
            }
            Question::Position(form) => {
                let ((subject, aim), adviser) = (form.read()?, self.adviser(task, form.estimate));
                match subject {
                    Subject::Choice(puzzle) => {
                        let advice = adviser.advise_on(puzzle, aim, progress)?;
                        advice_answer(words, &advice, usize::MAX, form.estimate)
                    }
                    Subject::TurnToCome(card) => {
                        let outlook = adviser.outlook(card, aim, progress)?;
                        Answer::Advice(view::outlook(words, outlook).into())
                    }
                }
            }
            Question::Tutor { game, goal, action } => {
                let slip = self.adviser(task, false).tutor(game, *goal, *action, progress)?;
                Answer::Tutor(slip.map(|slip| view::tutor(words, &slip).into()))
            }
            Question::Why { puzzle, played } => {
                let played = played.unwrap_or_else(|| puzzle.advice().best().action);
                Answer::Why(view::why(words, &puzzle.judge(played)?).into())
            }
            Question::Chances { game, goal, estimate } => {
                let chances = self.adviser(task, *estimate).chances(game, *goal, progress)?;
                Answer::Chances(chances.map(|chances| view::ChanceFigures::new(*goal, chances)))
            }
            Question::Review { record, goal } => {
                let review = match goal {
                    Some(goal) => {
                        self.adviser(task, false).review(&record.game, *goal, progress)?
                    }
                    None => dicecup_coach::review(&record.game),
                };
                Answer::Review(view::review(words, &review, record).into())
            }
            Question::Contest { contest, record, standing } => {
                let review = &dicecup_coach::review(&record.game).players[0];
                let (experts_game, standing) = (&contest.experts_game(), *standing);
                let played = view::FinishedTry { contest, record, standing, review, experts_game };
                Answer::Contest(view::contest_result(words, &played).into())
            }
            Question::Odds(rules) => {
                // Odds and a total together would pass the memory limit.
                if task.weight() == Weight::Heavy {
                    self.forget_totals();
                }
                let odds = dicecup_coach::try_odds_with(*rules, progress)?;
                Answer::Odds(view::odds(words, *rules, &odds).into())
            }
            Question::Average(rules) => {
                let card = rules.card().ok_or(AdviceError::LuckOnly)?;
                Answer::Average(view::average(words, dicecup_coach::best_mean(card)))
            }
            Question::Move { game, turn } if turn.level == Level::Champion => {
                let advice = self.adviser(task, false).advise(game, Goal::Win, progress)?;
                Answer::Move(advice.best().action)
            }
            Question::Move { game, turn } => Answer::Move(turn.level.choose(game, turn.quirk_seed)),
            Question::Practice(opening) => Answer::Practice(opening.answer(words).into()),
            Question::PracticeStep(step) => Answer::PracticeStep(step.answer(words)?.into()),
            Question::Chart(question) => Answer::Chart(question.answer(words, progress)?),
            Question::ErrorsCost(games) => {
                Answer::ErrorsCost(games.iter().map(|game| errors_cost(&game.0)).collect())
            }
        })
    }

    fn adviser(&self, task: &Task, estimate: bool) -> Arc<Adviser> {
        match (task.weight(), task.topic) {
            _ if estimate => Arc::new(Adviser::estimating()),
            (Weight::Heavy, _) => {
                let new = || Arc::new(Adviser::with_memory_limit(self.memory));
                lock(&self.totals).get_or_insert_with(new).clone()
            }
            (Weight::Bot | Weight::Medium, Some(topic)) => self.adviser_of(topic),
            _ => Arc::default(),
        }
    }

    fn adviser_of(&self, topic: u64) -> Arc<Adviser> {
        let mut kept = lock(&self.by_topic);
        let known = kept.iter().position(|(other, _)| *other == topic);
        let (_, adviser) = known.and_then(|place| kept.remove(place)).unwrap_or_default();
        kept.push_front((topic, adviser.clone()));
        kept.truncate(MOST_TOPICS);
        adviser
    }
}

/// The reasons for points take a second table, so advice that is wanted `at_once` goes without.
fn advice_answer(words: Words, advice: &Advice, explained: usize, at_once: bool) -> Answer {
    let explained = if at_once && advice.measure == Measure::Points { 0 } else { explained };
    Answer::Advice(view::advice(words, advice, explained).into())
}
