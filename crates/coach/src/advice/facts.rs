//! What a move does, as computed facts. The sentences made of them are not in this crate.

use dicecup_rules::{Action, CardRules, Category, Dice, Face, Position, Scoring};
use dicecup_solver::{Ending, PointsTable, Turn};
use serde::Serialize;

use super::forecast::Exits;
use crate::Outcome;
use crate::par::above_par;

/// Why a move is worth what it is.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(tag = "kind", rename_all = "kebab-case")]
pub enum Facts {
    /// Of keeping some dice, with the rest of the turn played for the same goal.
    Keep(KeepFacts),
    /// Of filling a box.
    Score(ScoreFacts),
    /// Of an answer in the reroll duel.
    Duel(DuelFacts),
}

/// Where a keep leads by the end of the turn.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct KeepFacts {
    /// What the dice can become that this turn has a use for, likeliest first. Hands overlap.
    pub hands: Vec<HandChance>,
    /// The boxes that the turn can score points in, likeliest first.
    pub prospects: Vec<Prospect>,
    /// The chance of ending with a zero. It and the prospects add up to 1.
    pub zero: f64,
    /// The chance of a bonus for a further five alike.
    pub five_alike_bonus: f64,
    /// What the turn does for the upper bonus, while that is neither earned nor out of reach.
    pub upper: Option<UpperEffect>,
    /// Where its points come from.
    #[serde(flatten)]
    pub points: Points,
}

/// What filling a box does.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct ScoreFacts {
    /// The box.
    #[serde(rename = "box")]
    pub category: Category,
    /// What is written in it.
    pub written: u32,
    /// The bonus for a further five alike, or 0.
    pub five_alike_bonus: u32,
    /// What the move does for the upper bonus, while that is neither earned nor out of reach.
    pub upper: Option<UpperEffect>,
    /// Where its points come from.
    #[serde(flatten)]
    pub points: Points,
}

/// Where an answer to "reroll?" leads.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct DuelFacts {
    /// How the game ends for the player who answers.
    #[serde(flatten)]
    pub outcome: Outcome,
    /// The other player's best answer, if it is still to come.
    pub reply: Option<Action>,
}

/// A move's expected points, split at the end of the turn.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Points {
    /// In this turn, bonuses included.
    pub now: f64,
    /// In all later turns, if they are played for points.
    pub later: f64,
}

/// What a turn does for the upper bonus.
#[derive(Clone, Copy, Debug, Default, PartialEq, Serialize)]
#[non_exhaustive]
pub struct UpperEffect {
    /// The chance that it earns the bonus.
    pub earns: f64,
    /// The chance that it puts the bonus out of reach.
    pub loses: f64,
    /// The chance that it fills an upper box at the pace of the bonus: usually three of a face.
    pub keeps_pace: f64,
    /// The mean gain on that pace, in points.
    pub gain: f64,
}

/// A box that a turn may end in.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Prospect {
    /// The box.
    #[serde(rename = "box")]
    pub category: Category,
    /// The chance of scoring more than zero there.
    pub chance: f64,
    /// The mean of what is then written.
    pub points: f64,
    /// Whether that depends on the dice.
    pub varies: bool,
}

/// Something that five dice can make.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(untagged)]
pub enum Hand {
    /// At least `count` dice that show `face`.
    #[allow(missing_docs)]
    Alike { face: Face, count: u8 },
    /// Dice that fit this box: two pairs, a full house or a straight.
    Pattern(Category),
}

/// The chance of ending the turn with a hand.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct HandChance {
    pub hand: Hand,
    pub chance: f64,
}

impl Facts {
    /// A move's expected points, in the games that have them.
    pub fn points(&self) -> Option<Points> {
        match self {
            Self::Keep(KeepFacts { points, .. }) | Self::Score(ScoreFacts { points, .. }) => {
                Some(*points)
            }
            Self::Duel(_) => None,
        }
    }

    /// The facts of a move that is legal in `turn`.
    pub(super) fn of(turn: &Turn, dice: Dice, rerolls: usize, action: Action) -> Option<Self> {
        let position = turn.position();
        match action {
            Action::Keep(kept) => {
                Some(Self::Keep(keep_facts(position, kept, &turn.keep_endings(kept, rerolls))))
            }
            Action::Score(category) => {
                let scoring = position.scoring(category, dice).ok()?;
                Some(Self::Score(ScoreFacts {
                    category,
                    written: scoring.points,
                    five_alike_bonus: scoring.five_alike_bonus,
                    upper: upper_effect(position, &[(scoring, 1.0)]),
                    points: points(position, &[(scoring, 1.0)]),
                }))
            }
            _ => None,
        }
    }
}

/// How `turn` ends after a move that is legal in it.
pub(super) fn exits(turn: &Turn, dice: Dice, rerolls: usize, action: Action) -> Exits {
    let position = turn.position();
    match action {
        Action::Keep(kept) => scored(position, &turn.keep_endings(kept, rerolls)),
        Action::Score(category) => {
            position.scoring(category, dice).map(|scoring| (scoring, 1.0)).into_iter().collect()
        }
        _ => Exits::new(),
    }
}

fn scored(position: Position, endings: &[Ending]) -> Exits {
    let score = |end: &Ending| Some((position.scoring(end.category, end.dice).ok()?, end.chance));
    endings.iter().filter_map(score).collect()
}

fn keep_facts(position: Position, kept: Dice, endings: &[Ending]) -> KeepFacts {
    let scorings = scored(position, endings);
    let prospect = |category| {
        let paid = |scoring: Scoring| if scoring.category == category { scoring.points } else { 0 };
        let chance = chance_that(&scorings, |scoring| paid(scoring) > 0);
        let points = mean(&scorings, |scoring| paid(scoring).into()) / chance;
        let mut amounts = scorings.iter().map(|&(scoring, _)| paid(scoring)).filter(|&it| it > 0);
        let first = amounts.next()?;
        Some(Prospect { category, chance, points, varies: amounts.any(|other| other != first) })
    };
    let mut prospects: Vec<_> = position.open().iter().filter_map(prospect).collect();
    prospects.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    KeepFacts {
        hands: hands(position, kept, endings),
        prospects,
        zero: chance_that(&scorings, |scoring| scoring.points == 0),
        five_alike_bonus: chance_that(&scorings, |scoring| scoring.five_alike_bonus > 0),
        upper: upper_effect(position, &scorings),
        points: points(position, &scorings),
    }
}

fn hands(position: Position, kept: Dice, endings: &[Ending]) -> Vec<HandChance> {
    use Category::*;
    let (rules, open) = (position.house(), position.fillable());
    let makes = |hand, dice: Dice| match hand {
        Hand::Alike { face, count } => dice.counts()[face.index()] >= count,
        Hand::Pattern(category) => rules.points(category, dice) > 0,
    };
    let has_use = |face, count| match count {
        _ if open.contains(Category::upper(face)) => true,
        3 => open.contains(ThreeOfAKind),
        4 => open.contains(FourOfAKind),
        _ => open.contains(Yahtzee) || open.contains(Yatzy) || position.yahtzee_scored(),
    };
    let most_kept = kept.iter().copied().max_by_key(|face| (kept.counts()[face.index()], *face));
    let alike = most_kept.into_iter().flat_map(|face| {
        let counts = (3..=CardRules::DICE as u8).filter(move |&count| has_use(face, count));
        counts.map(move |count| Hand::Alike { face, count })
    });
    let patterns = [TwoPairs, FullHouse, SmallStraight, LargeStraight].into_iter();
    let patterns = patterns.filter(|&category| open.contains(category)).map(Hand::Pattern);
    let chance = |hand| HandChance {
        hand,
        chance: endings.iter().filter(|end| makes(hand, end.dice)).map(|end| end.chance).sum(),
    };
    let unmade = alike.chain(patterns).filter(|&hand| !makes(hand, kept));
    let mut hands: Vec<_> = unmade.map(chance).filter(|hand| hand.chance > 0.0).collect();
    hands.sort_by(|a, b| b.chance.total_cmp(&a.chance));
    hands
}

fn upper_effect(position: Position, scorings: &[(Scoring, f64)]) -> Option<UpperEffect> {
    let gain = |scoring| above_par(position, scoring);
    let loses = |scoring: Scoring| {
        scoring.category.face().is_some() && !position.after(scoring).upper_bonus_in_reach()
    };
    position.upper_bonus_at_stake().then(|| UpperEffect {
        earns: chance_that(scorings, |scoring| scoring.upper_bonus > 0),
        loses: chance_that(scorings, loses),
        keeps_pace: chance_that(scorings, |scoring| gain(scoring) >= Some(0.0)),
        gain: mean(scorings, |scoring| gain(scoring).unwrap_or(0.0)),
    })
}

fn points(position: Position, scorings: &[(Scoring, f64)]) -> Points {
    let table = PointsTable::of(position.house());
    Points {
        now: mean(scorings, |scoring| scoring.total().into()),
        later: mean(scorings, |scoring| table.value(position.after(scoring))),
    }
}

fn mean(scorings: &[(Scoring, f64)], of: impl Fn(Scoring) -> f64) -> f64 {
    scorings.iter().map(|&(scoring, chance)| chance * of(scoring)).sum()
}

fn chance_that(scorings: &[(Scoring, f64)], happens: impl Fn(Scoring) -> bool) -> f64 {
    mean(scorings, |scoring| f64::from(u8::from(happens(scoring))))
}
