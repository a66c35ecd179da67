//! Which habit an error shows. Only the two moves and the position are looked at, so the answer
//! holds under any rules.

use dicecup_rules::{Action, Category, Dice, Face, Position, Scoring};

use super::habit::Habit;
use crate::Puzzle;
use crate::par::above_par;

impl Habit {
    /// The habit behind making the move `played` when `best` was better. None if the two differ
    /// in no way that has a name.
    pub fn of(puzzle: Puzzle, played: Action, best: Action) -> Option<Self> {
        let Puzzle::Cards { position, dice, .. } = puzzle else {
            return match (played, best) {
                (Action::Stay, Action::Reroll) => Some(Self::TimidStay),
                (Action::Reroll, Action::Stay) => Some(Self::RashReroll),
                _ => None,
            };
        };
        let scoring = |category| position.scoring(category, dice).ok();
        match (played, best) {
            (Action::Score(_), Action::Keep(_)) => Some(Self::StoppingEarly),
            (Action::Keep(_), Action::Score(_)) => Some(Self::RollingOn),
            (Action::Score(played), Action::Score(best)) if played != best => {
                of_boxes(position, scoring(played)?, scoring(best)?)
            }
            (Action::Keep(played), Action::Keep(best)) if played.sorted() != best.sorted() => {
                of_keeps(position, played, best)
            }
            _ => None,
        }
    }
}

fn of_boxes(position: Position, played: Scoring, best: Scoring) -> Option<Habit> {
    let is_at_par = |it| above_par(position, it) >= Some(0.0);
    let is_hand = |it: Scoring| it.category.face().is_none() && it.category != Category::Chance;
    let helps_the_bonus = is_at_par(best) || best.upper_bonus > 0;
    Some(match (played.category, best.category) {
        _ if is_hand(best) && best.points > played.points => Habit::OverlookingAHand,
        (Category::Chance, _) => Habit::SpendingChance,
        _ if helps_the_bonus && position.upper_bonus_at_stake() => Habit::NeglectingTheBonus,

        (_, Category::Chance) => Habit::HoardingChance,
        _ if played.points == 0 => Habit::WrongZero,
        _ if is_hand(played) => Habit::CheapLowerBox,
        _ if !is_at_par(played) => Habit::ShortUpperBox,
        _ => return None,
    })
}

fn of_keeps(position: Position, played: Dice, best: Dice) -> Option<Habit> {
    let is_within = |part: Dice, whole: Dice| whole.without(part).is_ok();
    Some(match (Aim::of(position, played), Aim::of(position, best)) {
        (Aim::Straight, Aim::Straight) if is_within(played, best) => Habit::KeepingTooFew,
        (Aim::Straight, Aim::Straight) if is_within(best, played) => Habit::KeepingTooMany,
        (Aim::Straight, Aim::Straight) if played.len() < best.len() => Habit::IgnoringAStraight,
        (Aim::Straight, Aim::Straight) => return None,
        (Aim::Straight, _) => Habit::ChasingAStraight,
        (_, Aim::Straight) if !is_within(best, played) => Habit::IgnoringAStraight,
        (Aim::TwoPairs, aim) if aim != Aim::TwoPairs => Habit::HoldingTwoPairs,
        _ if is_within(best, played) => Habit::KeepingTooMany,
        _ if is_within(played, best) => Habit::KeepingTooFew,
        (Aim::Face(face), _) if !best.contains(&face) => Habit::WrongFace,
        (_, Aim::Face(face)) if !played.contains(&face) => Habit::WrongFace,
        (Aim::Face(one), Aim::Face(other)) if one != other => Habit::WrongFace,
        // Such as a third die alike, where two pairs needed another face.
        (Aim::Face(face), _) if played.counts()[face.index()] > best.counts()[face.index()] => {
            Habit::KeepingTooMany
        }
        _ => return None,
    })
}

/// What kept dice are plainly meant for.
#[derive(Clone, Copy, PartialEq)]
enum Aim {
    Face(Face),
    TwoPairs,
    Straight,
    Nothing,
}

impl Aim {
    fn of(position: Position, kept: Dice) -> Self {
        let counts = kept.counts();
        let mut repeated = Face::ALL.into_iter().filter(|face| counts[face.index()] > 1);
        match (repeated.next(), repeated.next()) {
            (Some(_), Some(_)) => Self::TwoPairs,
            (Some(face), None) => Self::Face(face),
            _ if kept.len() == 1 => Self::Face(kept[0]),
            _ if is_toward_straight(position, kept) => Self::Straight,
            _ => Self::Nothing,
        }
    }
}

/// Whether dice that all differ are two or more of a straight that this turn may fill.
fn is_toward_straight(position: Position, kept: Dice) -> bool {
    let is_open = |category| position.fillable().contains(category);
    let counts = kept.counts();
    let has_both_ends = counts[0] > 0 && counts[5] > 0;
    // Two high dice are more often kept for Chance.
    let is_high_pair = kept.len() == 2 && counts[5] > 0;
    (is_open(Category::SmallStraight) || is_open(Category::LargeStraight))
        && kept.len() >= 2
        && !has_both_ends
        && !is_high_pair
}
