//! The sentences of a reason. The first is about the part of the split that gains most. The second
//! answers what speaks for the other move, or else names the next gain.

use dicecup_coach::{Facts, Part, Puzzle, Source, Split};
use dicecup_rules::{Action, CardRules, Category, Dice, Position};
use dicecup_words::{Words, say};

use super::reasons::CERTAIN;
use crate::numbers::{about_percent, rough_percent};
use crate::phrases::faces;
use crate::titles::box_title;

/// A box that is filled at least this often is easy to fill.
const EASY: f64 = 0.7;

/// A hand that comes less often than this is a long shot.
const LONG_SHOT: f64 = 0.35;

/// Two chances that differ by less are much the same to a player.
const TELLING: f64 = 0.1;

/// `moves` are the better one and the other, in the order of `split`.
pub(super) fn causes(
    words: Words,
    puzzle: Puzzle,
    moves: [Action; 2],
    split: &Split,
) -> Vec<String> {
    let advice = puzzle.advice();
    let (Puzzle::Cards { position, .. }, Some(better), Some(other)) =
        (puzzle, Side::of(advice.facts(moves[0])), Side::of(advice.facts(moves[1])))
    else {
        return Vec::new();
    };
    let case = Case { words, position, split, moves, better, other };
    let gains = case.gains();
    let (main, weight) = gains[0];
    let next = || {
        let weighty = gains[1..].iter().filter(|(_, it)| *it >= (0.3 * weight).max(0.3));
        // One sentence about a box that this turn does not touch is enough.
        let is_worth_saying = |&part: &Part| case.is_in_play(part) || case.is_in_play(main);
        weighty.map(|&(part, _)| part).find(is_worth_saying).map(|part| case.gain(part))
    };
    let second = (case.cheap_zero())
        .or_else(|| case.free_roll())
        .or_else(|| case.can_wait(main))
        .or_else(|| case.long_shot())
        .or_else(|| case.spare_dice())
        .or_else(next)
        .or_else(|| case.fewer_zeros())
        .or_else(|| case.outweighs(main));
    [case.gain(main)].into_iter().chain(second).collect()
}

/// What one move does in this turn.
struct Side {
    /// The box and what is written in it, unless the move is a keep.
    scores: Option<(Category, u32)>,
    /// The chance of more than zero in each box that can get it.
    fills: Vec<(Category, f64)>,
    zero: f64,
    five_alike_bonus: f64,
    earns_upper: bool,
    loses_upper: bool,
}

impl Side {
    fn of(facts: Option<Facts>) -> Option<Self> {
        let (scores, fills, five_alike_bonus, upper): (_, Vec<_>, _, _) = match facts? {
            Facts::Keep(it) => {
                let fills = it.prospects.iter().map(|it| (it.category, it.chance)).collect();
                (None, fills, it.five_alike_bonus, it.upper)
            }
            Facts::Score(it) => {
                let fills = (it.written > 0).then_some((it.category, 1.0)).into_iter().collect();
                let bonus = f64::from(it.five_alike_bonus > 0);
                (Some((it.category, it.written)), fills, bonus, it.upper)
            }
            Facts::Duel(_) => return None,
        };
        Some(Self {
            scores,
            zero: 1.0 - fills.iter().map(|(_, chance)| chance).sum::<f64>(),
            fills,
            five_alike_bonus,
            earns_upper: upper.is_some_and(|it| it.earns > CERTAIN),
            loses_upper: upper.is_some_and(|it| it.loses > CERTAIN),
        })
    }

    fn fills(&self, category: Category) -> f64 {
        self.fills.iter().find(|(it, _)| *it == category).map_or(0.0, |&(_, chance)| chance)
    }

    fn writes_in(&self, category: Category) -> Option<u32> {
        self.scores.filter(|&(it, _)| it == category).map(|(_, written)| written)
    }
}

struct Case<'a> {
    words: Words,
    position: Position,
    split: &'a Split,
    moves: [Action; 2],
    better: Side,
    other: Side,
}

impl Case<'_> {
    /// The parts, each with its weight as a reason, the weightiest first.
    fn gains(&self) -> Vec<(Part, f64)> {
        let five_alike = self.position.house().five_alike_box();
        let mut gains: Vec<_> = self.split.parts.iter().map(|&part| (part, part.gain)).collect();
        // While that box is open, the bonus for a further five alike only follows from filling it.
        if self.part(five_alike).is_some_and(|part| part.gain > 0.0)
            && let Some(bonus) = self.split.part(Source::FiveAlikeBonus).filter(|it| it.gain > 0.0)
        {
            for (part, weight) in &mut gains {
                if part.source == Source::Box(five_alike) {
                    *weight += bonus.gain;
                } else if *part == bonus && self.better.writes_in(five_alike).is_none() {
                    *weight = 0.0;
                }
            }
        }
        // Two chances that read the same are no reason.
        if let Some(bonus) = self.split.part(Source::UpperBonus)
            && bonus.chances.is_some_and(|[a, b]| self.second_chance(a) == self.second_chance(b))
        {
            gains.retain(|(part, _)| *part != bonus);
        }
        gains.sort_by(|a, b| b.1.total_cmp(&a.1));
        gains
    }

    /// Whether this turn may well bear on `part`.
    fn is_in_play(&self, part: Part) -> bool {
        let Source::Box(category) = part.source else { return true };
        let bears = |side: &Side| side.writes_in(category).is_some() || side.fills(category) > 0.02;
        bears(&self.better) || bears(&self.other)
    }

    fn gain(&self, part: Part) -> String {
        match part.source {
            Source::Box(category) => self.gain_in_box(category, part),
            Source::UpperBonus => self.upper_bonus(part),
            _ => self.five_alike_bonus(part),
        }
    }

    fn upper_bonus(&self, part: Part) -> String {
        let (words, chances) = (self.words, part.chances.unwrap_or_default());
        let (chance, alone) = (self.chance(chances[0]), self.chance(chances[1]));
        let other = self.second_chance(chances[1]);
        match (self.better.earns_upper, self.other.loses_upper) {
            (true, _) => say!(words, "cause-upper-earned", other = alone),
            (_, true) => say!(words, "cause-upper-alive", chance),
            _ if chances[0] - chances[1] < 0.05 => say!(words, "cause-upper-little", chance, other),
            _ if chances[0] >= 0.5 => say!(words, "cause-upper-on-course", chance, other),
            _ => say!(words, "cause-upper-likelier", chance, other),
        }
    }

    fn five_alike_bonus(&self, part: Part) -> String {
        let (words, bonus) = (self.words, self.position.house().five_alike_bonus());
        let chances = [&self.better, &self.other].map(|side| side.five_alike_bonus);
        let [chance, other] = chances.map(|chance| words.percent(chance));
        if chances[0] > CERTAIN && chances[1] < CERTAIN {
            say!(words, "cause-five-alike-earned", bonus)
        } else if (chances[0] - chances[1]) * f64::from(bonus) > part.gain / 2.0 {
            say!(words, "cause-five-alike-now", bonus, chance, other)
        } else {
            say!(words, "cause-five-alike-later", bonus, points = self.mean(part.gain, 1))
        }
    }

    fn gain_in_box(&self, category: Category, part: Part) -> String {
        let (words, title) = (self.words, box_title(self.words, category));
        let places = usize::from(part.gain < 2.0 || part.points[0] < 10.0);
        let mean = self.mean(part.points[0], places);
        let now = [&self.better, &self.other].map(|side| side.fills(category));
        let missed = 1.0 - part.chances.unwrap_or_default()[1];
        match (self.better.writes_in(category), self.other.writes_in(category)) {
            (Some(_), _) if needs_hand(category) && missed >= TELLING => {
                say!(words, "cause-box-sure", title, chance = self.chance(missed))
            }
            (Some(written), _) => {
                say!(words, "cause-box-good", title, written, other = self.mean(part.points[1], 1))
            }
            // A box that this turn must end in cannot be left open.
            (_, Some(0)) if now[0] < 0.999 => say!(words, "cause-box-too-good", title, mean),
            (_, Some(written)) if now[0] >= 0.5 => {
                say!(words, "cause-box-roll-on", title, written, mean)
            }
            (_, Some(written)) if category == Category::Chance => {
                say!(words, "cause-box-save-chance", title, written, mean)
            }
            (_, Some(written)) => say!(words, "cause-box-too-little", title, written, mean),
            _ => self.odds_of_box(category, part, now).unwrap_or_else(|| {
                let (other, now) = (words.decimal(part.points[1], places), now[0] > TELLING);
                say!(words, "cause-box-more", title, mean, other, now)
            }),
        }
    }

    /// For a box that neither move fills at once, if its gain comes from how this turn ends.
    fn odds_of_box(&self, category: Category, part: Part, now: [f64; 2]) -> Option<String> {
        let (words, title) = (self.words, box_title(self.words, category));
        let [chance, other] = now.map(|chance| words.percent(chance));
        let in_the_end = part.chances.unwrap_or_default();
        let is_likelier = needs_hand(category) && in_the_end[0] > in_the_end[1] + 0.005;
        if is_likelier && now[0] > now[1] + 0.01 && now[1] == 0.0 {
            Some(say!(words, "cause-hand-possible", title, chance))
        } else if is_likelier && now[0] > now[1] + 0.01 {
            Some(say!(words, "cause-hand-likelier", title, chance, other))
        } else if now[1] > now[0] + TELLING {
            Some(say!(words, "cause-box-spared", title, chance, other))
        } else {
            None
        }
    }

    fn cheap_zero(&self) -> Option<String> {
        let (category, _) = self.better.scores.filter(|&(_, written)| written == 0)?;
        let (part, title) = (self.part(category)?, box_title(self.words, category));
        let missed = 1.0 - part.chances?[1];
        if missed >= 0.5 {
            return Some(say!(
                self.words,
                "cause-zero-anyway",
                title,
                chance = self.chance(missed)
            ));
        }
        let mean = self.mean(part.points[1], 1);
        (part.points[1] < 6.0).then(|| say!(self.words, "cause-zero-cheap", title, mean))
    }

    /// If the other move keeps all that the better one does, and more.
    fn spare_dice(&self) -> Option<String> {
        let [Action::Keep(better), Action::Keep(other)] = self.moves else { return None };
        let spare = other.without(better).ok()?;
        Some(say!(self.words, "cause-spare-dice", dice = faces(spare), count = spare.len()))
    }

    /// If whatever falls beside the kept dice, the other move's score can still be had.
    fn free_roll(&self) -> Option<String> {
        let (Action::Keep(kept), (category, written @ 1..)) = (self.moves[0], self.other.scores?)
        else {
            return None;
        };
        let is_safe = Dice::rolls(CardRules::DICE - kept.len()).into_iter().all(|(thrown, _)| {
            let dice: Dice = kept.iter().chain(thrown.iter()).copied().collect();
            let scoring = self.position.scoring(category, dice);
            // Five alike that must go elsewhere as a joker are no loss.
            scoring.ok().is_none_or(|scoring| scoring.points >= written)
        });
        let title = box_title(self.words, category);
        is_safe.then(|| say!(self.words, "cause-free-roll", title, written))
    }

    fn can_wait(&self, main: Part) -> Option<String> {
        let (category, _) = self.other.scores.filter(|&(_, written)| written > 0)?;
        let part = self.part(category).filter(|part| part.source != main.source)?;
        let (title, filled) = (box_title(self.words, category), part.chances?[0]);
        if category == Category::Chance {
            Some(say!(self.words, "cause-chance-can-wait", title))
        } else if needs_hand(category) && filled >= EASY {
            Some(say!(self.words, "cause-easy-later", title, chance = self.chance(filled)))
        } else {
            None
        }
    }

    /// If the other move is a keep that chases a hand, and mostly misses it.
    fn long_shot(&self) -> Option<String> {
        let loss = self.split.parts.last().filter(|part| part.gain <= -0.5)?;
        let Source::Box(category) = loss.source else { return None };
        let chance = self.other.fills(category);
        let is_chased = needs_hand(category) && chance > self.better.fills(category) + 0.05;
        (is_chased && chance < LONG_SHOT).then(|| {
            let (title, chance) = (box_title(self.words, category), self.words.percent(chance));
            say!(self.words, "cause-long-shot", title, chance)
        })
    }

    fn fewer_zeros(&self) -> Option<String> {
        let is_telling =
            self.other.scores.is_none() && self.other.zero > self.better.zero + TELLING;
        let [chance, other] = [self.better.zero, self.other.zero].map(|it| self.words.percent(it));
        // If only one box gains, this would say the first sentence again.
        (is_telling && self.split.parts.get(1).is_some_and(|part| part.gain > 0.05))
            .then(|| say!(self.words, "cause-fewer-zeros", chance, other))
    }

    fn outweighs(&self, main: Part) -> Option<String> {
        let loss = self
            .split
            .parts
            .last()
            .filter(|it| ((main.gain / 4.0).max(1.0)..main.gain).contains(&-it.gain))?;
        let points = self.mean(-loss.gain, 1);
        match loss.source {
            Source::Box(category) => {
                let title = box_title(self.words, category);
                Some(say!(self.words, "cause-outweighs-box", title, points))
            }
            Source::UpperBonus => {
                let [chance, other] = loss.chances?;
                let (chance, other) = (self.chance(chance), self.second_chance(other));
                Some(say!(self.words, "cause-outweighs-upper", chance, other))
            }
            _ => None,
        }
    }

    fn part(&self, category: Category) -> Option<Part> {
        self.split.part(Source::Box(category))
    }

    /// A mean from the split: `12.4`, or `about 12.4` for an estimate.
    fn mean(&self, points: f64, places: usize) -> String {
        let figure = self.words.decimal(points, places);
        if self.split.exact { figure } else { say!(self.words, "why-about", figure) }
    }

    /// A chance from the split: `71%`, or `about 71%` for an estimate.
    fn chance(&self, chance: f64) -> String {
        if self.split.exact {
            self.words.percent(chance)
        } else {
            about_percent(self.words, chance)
        }
    }

    /// One that follows another, and so needs no `about` of its own.
    fn second_chance(&self, chance: f64) -> String {
        if self.split.exact {
            self.words.percent(chance)
        } else {
            rough_percent(self.words, chance)
        }
    }
}

/// Whether the box pays only for a hand that the dice may well miss.
fn needs_hand(category: Category) -> bool {
    category.face().is_none() && category != Category::Chance
}
