//! What `dicecup hint` prints.

use dicecup_coach::{Advice, Facts, Judgement, Measure, Move, Outlook, Split};
use dicecup_line::reports;
use dicecup_rules::Action;
use dicecup_view as view;
use serde::Serialize;

use crate::language::words;

/// How many moves get their reasons, unless all are asked for.
const EXPLAINED: usize = 3;

pub(super) enum Found {
    Turn(Outlook),
    Moves(Advice),
    Why(Judgement),
}

#[derive(Serialize)]
struct Report<M> {
    measure: Measure,
    exact: bool,
    moves: M,
}

#[derive(Serialize)]
struct Explained {
    #[serde(flatten)]
    rated: Move,
    why: String,
    facts: Option<Facts>,
    upper_bonus_chance: Option<f64>,
}

#[derive(Serialize)]
struct Comparison {
    best: Action,
    #[serde(flatten)]
    other: Move,
    why: String,
    split: Option<Split>,
}

impl Found {
    pub(super) fn to_text(&self, all: bool) -> String {
        let explained = if all { usize::MAX } else { EXPLAINED };
        match self {
            Self::Turn(outlook) => {
                reports::hint_in_full(words(), &view::outlook(words(), *outlook))
            }
            Self::Moves(it) => {
                reports::hint_in_full(words(), &view::advice(words(), it, explained))
            }
            Self::Why(judgement) => reports::why(&view::why(words(), judgement)),
        }
    }

    /// The moves' reasons take far longer than their values.
    pub(super) fn to_json(&self, with_reasons: bool) -> anyhow::Result<String> {
        Ok(match self {
            Self::Turn(outlook) => serde_json::to_string(outlook),
            Self::Moves(advice) if with_reasons => {
                let explain = |&rated: &Move| Explained {
                    rated,
                    why: view::reason(words(), advice, rated.action),
                    facts: advice.facts(rated.action),
                    upper_bonus_chance: advice.upper_bonus_chance(rated.action),
                };
                report(advice, advice.moves.iter().map(explain).collect::<Vec<_>>())
            }
            Self::Moves(advice) => report(advice, &advice.moves),
            Self::Why(judgement) => serde_json::to_string(&comparison(judgement)),
        }?)
    }
}

fn report(advice: &Advice, moves: impl Serialize) -> serde_json::Result<String> {
    serde_json::to_string(&Report { measure: advice.measure, exact: advice.exact, moves })
}

fn comparison(judgement: &Judgement) -> Comparison {
    let Judgement { advice, played, .. } = judgement;
    let best = advice.best().action;
    let other = *advice.moves.get(1).filter(|_| played.action == best).unwrap_or(played);
    let split = advice.puzzle.split(best, other.action);
    let why = view::why_from(words(), judgement, split.as_ref()).text;
    Comparison { best, other, why, split }
}
