//! All that matters about a card for the turns still to come.

use std::hash::{Hash, Hasher};

use thiserror::Error;

use crate::{CardRules, Categories, Category, Dice, Face, HouseCard, Joker, MoveError};

/// A card between turns: its open boxes, its upper subtotal, and whether five alike has scored.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Position {
    house: HouseCard,
    open: Categories,
    upper: u32,
    yahtzee_scored: bool,
}

/// Leaves out the house rules, which are many, and which the keys of one map seldom differ in.
impl Hash for Position {
    fn hash<H: Hasher>(&self, state: &mut H) {
        (self.rules(), self.open, self.upper, self.yahtzee_scored).hash(state);
    }
}

/// A position that no game can reach.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum PositionError {
    #[error("this game has no {0} box")]
    NoSuchBox(Category),
    #[error("the filled upper boxes cannot make a subtotal of {0}")]
    Subtotal(u32),
    #[error("the yahtzee box cannot hold 50 while it is open")]
    YahtzeeOpen,
    #[error("the yatzy box cannot hold a score while it is open")]
    YatzyOpen,
    #[error(
        "this card is filled from the top down, so {filled} cannot be filled while {open} is open"
    )]
    OutOfOrder { filled: Category, open: Category },
}

/// What filling one box with the dice on the table earns.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[non_exhaustive]
pub struct Scoring {
    /// The box.
    pub category: Category,
    /// What is written in it.
    pub points: u32,
    /// The upper bonus, if this move is the one that earns it; else 0.
    pub upper_bonus: u32,
    /// The bonus for a further five alike while its box holds more than 0, usually 100; else 0.
    pub five_alike_bonus: u32,
}

impl Scoring {
    /// All that the move adds to the player's total.
    pub const fn total(self) -> u32 {
        self.points + self.upper_bonus + self.five_alike_bonus
    }
}

/// Where a joker may go.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum JokerRuling {
    /// Forced: only in this matching upper box, which is open.
    MatchingUpper(Category),
    /// Forced: in any open lower box, where full house and the straights pay in full.
    AnyLower,
    /// Forced: the lower section is full too, so a zero in another upper box.
    ZeroUpper,
    /// Free: in any open box.
    Anywhere {
        /// Whether full house and the straights pay in full: the matching upper box is filled.
        pays_in_full: bool,
    },
}

impl Position {
    /// An empty card.
    pub const fn start(rules: CardRules) -> Self {
        Self::start_with(HouseCard::usual(rules))
    }

    /// An empty card, by rules that may be a house's own.
    pub const fn start_with(house: HouseCard) -> Self {
        Self { house, open: house.categories(), upper: 0, yahtzee_scored: false }
    }

    /// A position, if a game can reach it. `upper` is the true subtotal, and may be over 63.
    pub fn new(
        rules: CardRules,
        open: Categories,
        upper: u32,
        yahtzee_scored: bool,
    ) -> Result<Self, PositionError> {
        Self::with_house(rules.into(), open, upper, yahtzee_scored)
    }

    /// As [`new`](Self::new), by rules that may be a house's own. On a card that is filled from
    /// the top down, the open boxes must be its last ones.
    pub fn with_house(
        house: HouseCard,
        open: Categories,
        upper: u32,
        yahtzee_scored: bool,
    ) -> Result<Self, PositionError> {
        if let Some(stray) = open.minus(house.categories()).iter().next() {
            return Err(PositionError::NoSuchBox(stray));
        }
        if yahtzee_scored && !minds_five_alike(house) {
            return Err(PositionError::NoSuchBox(Category::Yahtzee));
        }
        if yahtzee_scored && open.contains(Category::Yahtzee) {
            return Err(PositionError::YahtzeeOpen);
        }
        if yahtzee_scored && open.contains(Category::Yatzy) {
            return Err(PositionError::YatzyOpen);
        }
        let position = Self { house, open, upper, yahtzee_scored };
        if let Some(next) = position.forced_box()
            && let Some(filled) =
                house.printed().skip_while(|&it| it != next).find(|&it| !open.contains(it))
        {
            return Err(PositionError::OutOfOrder { filled, open: next });
        }
        if subtotals(open).checked_shr(upper).unwrap_or(0) & 1 == 0 {
            return Err(PositionError::Subtotal(upper));
        }
        Ok(position)
    }

    /// The usual rules that this card's start from.
    pub const fn rules(self) -> CardRules {
        self.house.base()
    }

    /// The rules in force.
    pub const fn house(self) -> HouseCard {
        self.house
    }

    /// The box that this turn must fill, on a card that is filled from the top down.
    pub fn forced_box(self) -> Option<Category> {
        if !self.house.is_top_down() {
            return None;
        }
        self.house.printed().find(|&category| self.open.contains(category))
    }

    /// The open boxes that the card's order allows this turn. A joker may allow fewer.
    pub fn fillable(self) -> Categories {
        self.forced_box().map_or(self.open, |category| Categories::from_iter([category]))
    }

    /// The boxes still to fill.
    pub const fn open(self) -> Categories {
        self.open
    }

    /// The sum of the filled upper boxes.
    pub const fn upper(self) -> u32 {
        self.upper
    }

    /// Whether the `yahtzee` box holds more than 0, or the `yatzy` box where that earns a bonus.
    pub const fn yahtzee_scored(self) -> bool {
        self.yahtzee_scored
    }

    /// How many more upper points earn the bonus; 0 once it is earned.
    pub const fn upper_needed(self) -> u32 {
        self.house.upper_target().saturating_sub(self.upper)
    }

    /// Whether there is an upper bonus that is neither earned nor out of reach.
    pub fn upper_bonus_at_stake(self) -> bool {
        self.house.upper_bonus() > 0 && self.upper_needed() > 0 && self.upper_bonus_in_reach()
    }

    /// Whether the upper bonus is earned or can still be.
    pub fn upper_bonus_in_reach(self) -> bool {
        let open_faces = self.open.iter().filter_map(Category::face);
        let most: u32 = open_faces.map(|face| CardRules::DICE as u32 * u32::from(face.get())).sum();
        most >= self.upper_needed()
    }

    /// Where these dice may go, if they are a joker.
    pub fn joker(self, dice: Dice) -> Option<JokerRuling> {
        if self.house.joker() == Joker::None || self.open.contains(Category::Yahtzee) {
            return None;
        }
        let counts = dice.counts();
        let face = Face::ALL.into_iter().find(|face| counts[face.index()] == 5)?;
        let matching = Category::upper(face);
        Some(match self.open.contains(matching) {
            open if self.house.joker() == Joker::Free => {
                JokerRuling::Anywhere { pays_in_full: !open }
            }
            true => JokerRuling::MatchingUpper(matching),
            false if self.open.minus(Categories::UPPER).is_empty() => JokerRuling::ZeroUpper,
            false => JokerRuling::AnyLower,
        })
    }

    /// What five dice earn in a box, or why they may not go there.
    pub fn scoring(self, category: Category, dice: Dice) -> Result<Scoring, MoveError> {
        dice.expect_count(CardRules::DICE)?;
        self.expect_open(category)?;
        let points = match self.joker(dice) {
            Some(JokerRuling::MatchingUpper(only)) if category != only => {
                return Err(MoveError::JokerNeedsUpper(only));
            }
            Some(JokerRuling::AnyLower) if category.face().is_some() => {
                return Err(MoveError::JokerNeedsLower);
            }
            Some(JokerRuling::AnyLower | JokerRuling::Anywhere { pays_in_full: true }) => {
                self.house.joker_points(category, dice)
            }
            _ => self.house.points(category, dice),
        };
        let earns_upper = category.face().is_some() && (1..=points).contains(&self.upper_needed());
        let is_further = self.yahtzee_scored && dice.iter().all(|&face| face == dice[0]);
        Ok(Scoring {
            category,
            points,
            upper_bonus: if earns_upper { self.house.upper_bonus() } else { 0 },
            five_alike_bonus: if is_further { self.house.five_alike_bonus() } else { 0 },
        })
    }

    /// Every box that five dice may go in, in the order of [`Category::ALL`].
    pub fn options(self, dice: Dice) -> impl Iterator<Item = Scoring> {
        self.open.iter().filter_map(move |category| self.scoring(category, dice).ok())
    }

    /// The position after one of this position's [`options`](Self::options).
    #[must_use]
    pub fn after(self, scoring: Scoring) -> Self {
        let Scoring { category, points, .. } = scoring;
        let scores_five_alike = category == self.house.five_alike_box() && points > 0;
        Self {
            house: self.house,
            open: self.open.without(category),
            upper: self.upper + category.face().map_or(0, |_| points),
            yahtzee_scored: self.yahtzee_scored
                || (scores_five_alike && minds_five_alike(self.house)),
        }
    }

    pub(super) fn expect_open(self, category: Category) -> Result<(), MoveError> {
        match (self.house.categories().contains(category), self.open.contains(category)) {
            (false, _) => Err(MoveError::NoSuchBox(category)),
            (true, false) => Err(MoveError::BoxFilled(category)),
            (true, true) => match self.forced_box() {
                Some(next) if next != category => Err(MoveError::OutOfOrder(next)),
                _ => Ok(()),
            },
        }
    }
}

/// Whether a position remembers that five alike has scored. Yatzy's does only for a bonus.
fn minds_five_alike(house: HouseCard) -> bool {
    house.base() != CardRules::Yatzy || house.five_alike_bonus() > 0
}

/// Bit n is set if the upper boxes that are not `open` can add up to n.
fn subtotals(open: Categories) -> u128 {
    Categories::UPPER.minus(open).iter().filter_map(Category::face).fold(1, |sums, face| {
        (0..=CardRules::DICE as u8).fold(0, |next, count| next | sums << (count * face.get()))
    })
}
