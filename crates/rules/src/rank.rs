//! What a throw of mooncake is worth.

use crate::text::named;
use crate::{Dice, Face};

pub(crate) const FOUR: Face = Face::ALL[3];

/// The rank of a throw of six dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS), ts(type = "string"))]
pub enum Rank {
    /// Four or more 4s, or five or more alike.
    Zhuangyuan,
    /// 1-2-3-4-5-6; by the Filipino rules also two triples.
    Duitang,
    /// Three 4s.
    Sanhong,
    /// Four alike, not 4s.
    Sijin,
    /// Two 4s.
    Erju,
    /// One 4.
    Yixiu,
    /// Anything else.
    Nothing,
}

named!(Rank, "a rank");

impl Rank {
    /// Every rank, highest first.
    pub const ALL: [Self; 7] = [
        Self::Zhuangyuan,
        Self::Duitang,
        Self::Sanhong,
        Self::Sijin,
        Self::Erju,
        Self::Yixiu,
        Self::Nothing,
    ];

    /// The highest rank that these six dice have.
    pub fn of(dice: Dice, filipino: bool) -> Self {
        let counts = dice.counts();
        let two_triples = counts.iter().filter(|&&count| count == 3).count() == 2;
        match counts[FOUR.index()] {
            _ if TopHand::of(dice).is_some() => Self::Zhuangyuan,
            _ if counts == [1; 6] || (filipino && two_triples) => Self::Duitang,
            3 => Self::Sanhong,
            _ if counts.contains(&4) => Self::Sijin,
            2 => Self::Erju,
            1 => Self::Yixiu,
            _ => Self::Nothing,
        }
    }

    /// The rank's name in pinyin.
    pub const fn name(self) -> &'static str {
        match self {
            Self::Zhuangyuan => "zhuangyuan",
            Self::Duitang => "duitang",
            Self::Sanhong => "sanhong",
            Self::Sijin => "sijin",
            Self::Erju => "erju",
            Self::Yixiu => "yixiu",
            Self::Nothing => "nothing",
        }
    }

    /// How many prizes of this rank a game starts with, by the usual rules.
    pub const fn prizes(self) -> u32 {
        match self {
            Self::Nothing => 0,
            rank => 1 << rank as u32,
        }
    }
}

/// A throw of the top rank. A greater hand takes the top prize from a lesser one.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub enum TopHand {
    /// Four 4s, with the sum of the other two dice.
    FourFours(u32),
    /// Five of another face, with the sixth die.
    FiveAlike(u32),
    /// Five 4s, with the sixth die.
    FiveFours(u32),
    /// Six of a face other than 1 and 4.
    SixAlike(Face),
    /// Six 1s.
    SixOnes,
    /// Six 4s.
    SixFours,
    /// 4-4-4-4-1-1, the best throw there is.
    GoldenFlower,
}

impl TopHand {
    /// The hand that these six dice make, if they are of the top rank.
    pub fn of(dice: Dice) -> Option<Self> {
        let counts = dice.counts();
        let face = Face::ALL.into_iter().find(|face| counts[face.index()] >= 4)?;
        let count = counts[face.index()];
        let leftover = dice.total() - u32::from(count * face.get());
        match (face.get(), count) {
            (4, 4) if counts[0] == 2 => Some(Self::GoldenFlower),
            (4, 4) => Some(Self::FourFours(leftover)),
            (4, 5) => Some(Self::FiveFours(leftover)),
            (4, _) => Some(Self::SixFours),
            (_, 4) => None,
            (_, 5) => Some(Self::FiveAlike(leftover)),
            (1, _) => Some(Self::SixOnes),
            _ => Some(Self::SixAlike(face)),
        }
    }
}
