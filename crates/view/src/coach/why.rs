//! Why the best move is better than another. The lead is said at once; the reason, which rests on
//! a split, is worked out when it is shown.

use dicecup_coach::{Advice, Judgement, Measure, Move, Puzzle, Split, Unit, Verdict};
use dicecup_rules::Action;
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use super::causes::causes;
use super::moves::{doing, instruction};
use super::reasons::{effects, reason};
use super::split::{SplitView, split};
use crate::numbers::{quantity, two_chances};

/// A move beside the best one or, if it is the best, beside the next.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WhyView {
    /// Which move is better and by how much, then the reason.
    pub text: String,
    /// One or two sentences, in which "it" is the better move.
    pub reason: String,
    /// None in a duel, and where there is nothing between the moves.
    pub split: Option<SplitView>,
}

/// A move whose reason is still to be asked for.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct WhyPrompt {
    /// What is said before the reason.
    pub lead: String,
    pub puzzle: Puzzle,
    #[serde(rename = "move")]
    pub played: Action,
}

impl WhyPrompt {
    /// The lead, and the reason once it has come.
    pub fn text(&self, words: Words, why: Option<&WhyView>) -> String {
        words.sentences([self.lead.clone()].into_iter().chain(why.map(|it| it.reason.clone())))
    }
}

/// Takes up to 0.3 s, and so is work for the background.
pub fn why(words: Words, judgement: &Judgement) -> WhyView {
    let puzzle = judgement.advice.puzzle;
    let found =
        compared(judgement).and_then(|[better, worse]| puzzle.split(better.action, worse.action));
    why_from(words, judgement, found.as_ref())
}

/// The same at once, from the split of the two moves.
pub fn why_from(words: Words, judgement: &Judgement, found: Option<&Split>) -> WhyView {
    let advice = &judgement.advice;
    let found = compared(judgement).map(|moves| moves.map(|it| it.action)).zip(found);
    let reason = match &found {
        None => reason(words, advice, subject(judgement)),
        Some((moves, found)) => {
            let gain: f64 = found.parts.iter().map(|part| part.gain).sum();
            if gain < 0.0 {
                say!(words, "why-gives-up", points = quantity(words, gain, Unit::Points))
            } else {
                words.sentences(causes(words, advice.puzzle, *moves, found))
            }
        }
    };
    WhyView {
        text: words.sentences([lead(words, judgement, false), reason.clone()]),
        reason,
        split: found.map(|(moves, found)| split(words, advice.puzzle, moves, found)),
    }
}

/// The better move and the worse one, unless there is nothing between them.
fn compared(judgement: &Judgement) -> Option<[Move; 2]> {
    let Judgement { advice, played, .. } = judgement;
    let best = advice.best();
    if played.action != best.action {
        return (judgement.verdict != Verdict::Best).then_some([best, *played]);
    }
    let next = advice.moves.get(1).filter(|_| advice.measure == Measure::Points)?;
    (next.cost >= 0.01).then_some([best, *next])
}

/// The move that the reason speaks of.
fn subject(judgement: &Judgement) -> Action {
    compared(judgement).map_or(judgement.played.action, |[better, _]| better.action)
}

/// Names the better move, and says by how much it is better.
pub(crate) fn lead(words: Words, judgement: &Judgement, past: bool) -> String {
    let Advice { puzzle, measure, exact, .. } = judgement.advice;
    let Some([better, worse]) = compared(judgement) else { return say!(words, "why-none-better") };
    let (doing, margin) =
        (doing(words, puzzle, better.action), quantity(words, worse.cost, Unit::Points));
    let [higher, lower] = two_chances(words, [better.value, worse.value]);
    match measure {
        Measure::Points if better.action == judgement.played.action => {
            let next = instruction(words, puzzle, worse.action).words;
            say!(words, "why-best", doing, margin, next)
        }
        Measure::Points => say!(words, "why-better-points", doing, margin, past),
        Measure::Need(_) => say!(words, "why-better-goal", doing, higher, lower, exact),
        Measure::Win => say!(words, "why-better-win", doing, higher, lower, exact),
    }
}

/// What can be said of the reason at once, without a split.
pub(crate) fn gist(words: Words, judgement: &Judgement) -> String {
    let advice = &judgement.advice;
    let points = |it: Move| advice.facts(it.action)?.points();
    let gain = compared(judgement).and_then(|[better, worse]| {
        let (better, worse) = (points(better)?, points(worse)?);
        Some((better.now - worse.now, better.later - worse.later))
    });
    match gain {
        None => effects(words, advice, subject(judgement)),
        Some((now, later)) if now < 0.5 && later >= now => say!(words, "why-gist-later"),
        Some((now, _)) => say!(words, "why-gist-now", points = quantity(words, now, Unit::Points)),
    }
}

/// `lead` with the gist, and on a card the prompt that gets the whole reason in its place.
pub(crate) fn prompted(
    words: Words,
    lead: String,
    judgement: &Judgement,
) -> (String, Option<WhyPrompt>) {
    let (puzzle, played) = (judgement.advice.puzzle, judgement.played.action);
    let text = words.sentences([lead.clone(), gist(words, judgement)]);
    (text, matches!(puzzle, Puzzle::Cards { .. }).then_some(WhyPrompt { lead, puzzle, played }))
}
