//! The rolls and keeps of a turn as dice, and where each lies in the lattice.

use std::sync::LazyLock;

use dicecup_rules::{CardRules, Dice, Face};

use crate::lanes::Value;
use crate::layout;

pub(crate) const KEEPS: usize = 210;

pub(crate) struct Handful {
    /// Sorted.
    pub(crate) dice: Dice,
    pub(crate) place: usize,
}

pub(crate) struct Handfuls {
    pub(crate) rolls: Vec<Handful>,
    /// Fewest dice first.
    pub(crate) keeps: Vec<Handful>,
    /// For each keep, the places of the six handfuls with one more die.
    pub(crate) larger: Vec<[u16; 6]>,
    /// The place of each handful, fewest dice first, and of those with one die less.
    pub(crate) smaller: Vec<(usize, Vec<u16>)>,
    /// For each place of a roll, the keeps inside it.
    within: Vec<Vec<u8>>,
}

pub(crate) static HANDFULS: LazyLock<Handfuls> = LazyLock::new(Handfuls::new);

/// The place of up to five dice.
pub(crate) fn place(dice: Dice) -> usize {
    layout::place(dice.counts()).into()
}

impl Handfuls {
    fn new() -> Self {
        let handful = |(dice, _)| Handful { dice, place: place(dice) };
        let rolls: Vec<_> = Dice::rolls(CardRules::DICE).into_iter().map(handful).collect();
        let keeps: Vec<_> = (0..CardRules::DICE).flat_map(Dice::rolls).map(handful).collect();
        let grow = |keep: &Handful| {
            Face::ALL.map(|face| place(keep.dice.iter().copied().chain([face]).collect()) as u16)
        };
        let larger: Vec<_> = keeps.iter().map(grow).collect();
        let shrink = |handful: &Handful| {
            let parts =
                keeps.iter().zip(&larger).filter(|(_, it)| it.contains(&(handful.place as u16)));
            (handful.place, parts.map(|(keep, _)| keep.place as u16).collect())
        };
        let mut smaller = Vec::new();
        for same_size in keeps.chunk_by(|a, b| a.dice.len() == b.dice.len()).chain([&rolls[..]]) {
            let mut links: Vec<(usize, Vec<u16>)> = same_size.iter().map(shrink).collect();
            // Loops of one length in a row are easier for a processor to foresee.
            links.sort_by_key(|(_, parts)| parts.len());
            smaller.extend(links);
        }

        let mut keep_at = vec![0; rolls.len() + keeps.len()];
        for (index, keep) in keeps.iter().enumerate() {
            keep_at[keep.place] = index as u8;
        }
        let mut within = vec![Vec::new(); keep_at.len()];
        for roll in &rolls {
            within[roll.place]
                .extend(roll.dice.keeps().into_iter().map(|kept| keep_at[place(kept)]));
        }
        Self { rolls, keeps, larger, smaller, within }
    }

    /// The legal keeps of the roll at this place.
    pub(crate) fn keeps_within(&self, roll: usize) -> impl Iterator<Item = usize> {
        self.within[roll].iter().map(|&keep| keep.into())
    }

    /// Throws the other dice of each keep: moves the keeps' chances to the rolls that they become.
    #[inline(always)]
    pub(crate) fn throw<V: Value>(&self, chances: &mut [V], zero: V) {
        for (keep, larger) in self.keeps.iter().zip(&self.larger) {
            let chance = std::mem::replace(&mut chances[keep.place], zero).times(1.0 / 6.0);
            for &place in larger {
                let sum = &mut chances[usize::from(place)];
                *sum = sum.plus(chance);
            }
        }
    }
}
