//! The boxes of a score card, and their names.

use std::fmt;

use crate::text::{alternatives, excerpt, named, squash};
use crate::{Face, ParseError};

/// A box on the score card. Yahtzee uses 13 of them and Yatzy 15.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
#[allow(missing_docs)]
pub enum Category {
    Ones,
    Twos,
    Threes,
    Fours,
    Fives,
    Sixes,
    OnePair,
    TwoPairs,
    ThreeOfAKind,
    FourOfAKind,
    FullHouse,
    SmallStraight,
    LargeStraight,
    Yahtzee,
    Yatzy,
    Chance,
}

named!(Category, "a box");

impl Category {
    /// The boxes of both games, which `category as usize` indexes. For the order of a printed card,
    /// see [`HouseCard::printed`](crate::HouseCard::printed).
    pub const ALL: [Self; 16] = [
        Self::Ones,
        Self::Twos,
        Self::Threes,
        Self::Fours,
        Self::Fives,
        Self::Sixes,
        Self::OnePair,
        Self::TwoPairs,
        Self::ThreeOfAKind,
        Self::FourOfAKind,
        Self::FullHouse,
        Self::SmallStraight,
        Self::LargeStraight,
        Self::Yahtzee,
        Self::Yatzy,
        Self::Chance,
    ];

    /// The upper box that counts `face`.
    pub const fn upper(face: Face) -> Self {
        Self::ALL[face.index()]
    }

    /// The face that this box counts, if it is an upper box.
    pub fn face(self) -> Option<Face> {
        Face::ALL.get(self as usize).copied()
    }

    /// The word for the box in commands, records and JSON.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Ones => "ones",
            Self::Twos => "twos",
            Self::Threes => "threes",
            Self::Fours => "fours",
            Self::Fives => "fives",
            Self::Sixes => "sixes",
            Self::OnePair => "one-pair",
            Self::TwoPairs => "two-pairs",
            Self::ThreeOfAKind => "three-of-a-kind",
            Self::FourOfAKind => "four-of-a-kind",
            Self::FullHouse => "full-house",
            Self::SmallStraight => "small-straight",
            Self::LargeStraight => "large-straight",
            Self::Yahtzee => "yahtzee",
            Self::Yatzy => "yatzy",
            Self::Chance => "chance",
        }
    }

    /// Other things that players call the box, squashed.
    const fn aliases(self) -> &'static [&'static str] {
        match self {
            Self::Ones => &["1", "1s", "aces"],
            Self::Twos => &["2", "2s"],
            Self::Threes => &["3", "3s"],
            Self::Fours => &["4", "4s"],
            Self::Fives => &["5", "5s"],
            Self::Sixes => &["6", "6s"],
            Self::OnePair => &["pair", "1pair"],
            Self::TwoPairs => &["pairs", "2pairs"],
            Self::ThreeOfAKind => &["3ofakind", "3kind", "3oak", "3x"],
            Self::FourOfAKind => &["4ofakind", "4kind", "4oak", "4x"],
            Self::FullHouse => &["house"],
            Self::SmallStraight => &["straight", "littlestraight"],
            Self::LargeStraight => &["straight", "lgstraight", "bigstraight"],
            Self::Yahtzee | Self::Yatzy => &["5ofakind", "5kind"],
            Self::Chance => &[],
        }
    }

    fn is_called(self, squashed: &str) -> bool {
        // A preset's own word for five alike counts only in full.
        let is_five_alike = matches!(self, Self::Yahtzee | Self::Yatzy);
        self.name().replace('-', "") == squashed
            || self.aliases().contains(&squashed)
            || (is_five_alike && matches!(squashed, "kniffel" | "yacht"))
    }

    fn is_shortened_to(self, squashed: &str) -> bool {
        let words: Vec<&str> = self.name().split('-').collect();
        words.concat().starts_with(squashed) || shortens(squashed, &words)
    }

    fn has_alias_starting(self, squashed: &str) -> bool {
        self.aliases().iter().any(|alias| alias.starts_with(squashed))
    }
}

/// Whether `text` is made of the start of each of `words`, as `fh` and `smstr` are. The little
/// words may be left out.
fn shortens(text: &str, words: &[&str]) -> bool {
    let Some((word, later)) = words.split_first() else { return text.is_empty() };
    let shortest = usize::from(!["of", "a"].contains(word));
    let mut rests = (shortest..=word.len()).filter_map(|len| text.strip_prefix(&word[..len]));
    rests.any(|rest| shortens(rest, later))
}

/// A set of boxes.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub struct Categories(u16);

impl Categories {
    /// The empty set.
    pub const NONE: Self = Self(0);

    /// Ones to sixes.
    pub const UPPER: Self = Self(0b11_1111);

    pub(crate) const ALL: Self = Self(u16::MAX);

    /// The set as bits: bit `category as usize` for each box.
    pub const fn bits(self) -> u16 {
        self.0
    }

    /// The set with these [`bits`](Self::bits).
    pub const fn from_bits(bits: u16) -> Self {
        Self(bits)
    }

    /// Whether `category` is in the set.
    pub const fn contains(self, category: Category) -> bool {
        self.0 >> category as u16 & 1 == 1
    }

    /// The set with `category` taken out.
    #[must_use]
    pub const fn without(self, category: Category) -> Self {
        Self(self.0 & !(1 << category as u16))
    }

    /// The boxes of this set that are not in `other`.
    #[must_use]
    pub const fn minus(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }

    /// How many boxes there are.
    pub const fn len(self) -> usize {
        self.0.count_ones() as usize
    }

    /// Whether there are none.
    pub const fn is_empty(self) -> bool {
        self.0 == 0
    }

    /// The boxes, in the order of [`Category::ALL`].
    pub fn iter(self) -> impl Iterator<Item = Category> + Clone {
        Category::ALL.into_iter().filter(move |&category| self.contains(category))
    }

    /// The box of this set that `text` names, in any case or spacing, or in any short form that
    /// fits only one; or else by a name that has been [added](Category::add_name).
    ///
    /// ```
    /// use dicecup_rules::{CardRules, Category};
    ///
    /// let boxes = CardRules::Yatzy.categories();
    /// assert_eq!(boxes.find("Full House"), Ok(Category::FullHouse));
    /// assert_eq!(boxes.find("sm str"), Ok(Category::SmallStraight));
    /// assert!(boxes.find("three").is_err());
    /// ```
    pub fn find(self, text: &str) -> Result<Category, ParseError> {
        if let Some(category) = self.iter().find(|category| category.name() == text) {
            return Ok(category);
        }
        let squashed = squash(text);
        let best_first =
            [Category::is_called, Category::is_shortened_to, Category::has_alias_starting];
        let mut matches = best_first
            .into_iter()
            .map(|fits| self.iter().filter(|&c| fits(c, &squashed)).collect());
        let found: Vec<Category> = matches
            .find(|found: &Vec<_>| !found.is_empty() && !squashed.is_empty())
            .unwrap_or_default();
        match found[..] {
            [category] => Ok(category),
            [] => (self.find_added_name(text))
                .ok_or_else(|| ParseError::unknown("a box", text, self.iter())),
            _ => Err(ParseError::Ambiguous { text: excerpt(text), choices: alternatives(found) }),
        }
    }
}

impl FromIterator<Category> for Categories {
    fn from_iter<I: IntoIterator<Item = Category>>(categories: I) -> Self {
        Self(categories.into_iter().fold(0, |bits, category| bits | 1 << category as u16))
    }
}

impl fmt::Debug for Categories {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_set().entries(self.iter()).finish()
    }
}
