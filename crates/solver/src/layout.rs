//! Where each of the 462 handfuls of up to five dice lies in memory.
//!
//! A handful is split into its low dice (1 to 3) and its high dice (4 to 6). Those that share
//! their high dice form a block, ordered by their low dice, fewest first.

use dicecup_rules::CardRules;
use seq_macro::seq;

pub(crate) const DICE: usize = CardRules::DICE;

/// The ways in which all the dice can fall.
pub(crate) const THROWS: u32 = 6u32.pow(DICE as u32);

/// Something for each handful. Its 462 places are padded so that no bounds are checked.
pub(crate) type Places<T> = [T; PLACE_MASK + 1 + PARTS.len()];
const PLACE_MASK: usize = 511;

/// The parts with `n` dice are those from `FIRST[n]` to before `FIRST[n + 1]`.
const FIRST: [usize; DICE + 2] = [0, 1, 4, 10, 20, 35, 56];

/// The low or the high dice of a handful.
#[derive(Clone, Copy)]
pub(crate) struct Part {
    pub(crate) counts: [usize; 3],
    /// The parts with one more die, if there is room for one.
    pub(crate) more: [usize; 3],
    /// The parts with one die less; as many as `faces`.
    pub(crate) less: [usize; 3],
    pub(crate) faces: usize,
    /// The orders in which these dice can fall.
    pub(crate) ways: f64,
}

const fn part_index([a, b, c]: [usize; 3]) -> usize {
    FIRST[a + b + c] + (b + c) * (b + c + 1) / 2 + c
}

const FACTORIAL: [f64; DICE + 1] = [1.0, 1.0, 2.0, 6.0, 24.0, 120.0];

impl Part {
    const fn new(counts: [usize; 3]) -> Self {
        let ways = FACTORIAL[counts[0] + counts[1] + counts[2]];
        let mut part = Self { counts, more: [0; 3], less: [0; 3], faces: 0, ways };
        let mut face = 0;
        while face < 3 {
            let mut other = counts;
            if counts[0] + counts[1] + counts[2] < DICE {
                other[face] = counts[face] + 1;
                part.more[face] = part_index(other);
            }
            if counts[face] > 0 {
                other[face] = counts[face] - 1;
                part.less[part.faces] = part_index(other);
                part.faces += 1;
            }
            part.ways /= FACTORIAL[counts[face]];
            face += 1;
        }
        part
    }

    pub(crate) const fn dice(&self) -> usize {
        self.counts[0] + self.counts[1] + self.counts[2]
    }

    /// How many low parts fit beside this high part.
    const fn block_len(&self) -> usize {
        FIRST[DICE + 1 - self.dice()]
    }
}

pub(crate) const PARTS: [Part; 56] = {
    let mut parts = [Part::new([0; 3]); 56];
    let mut code = 0;
    while code < 6 * 6 * 6 {
        let counts = [code / 36, code / 6 % 6, code % 6];
        if counts[0] + counts[1] + counts[2] <= DICE {
            parts[part_index(counts)] = Part::new(counts);
        }
        code += 1;
    }
    parts
};

/// A high part, with its links told as the places where their blocks start.
#[derive(Clone, Copy)]
pub(crate) struct Block {
    pub(crate) start: u16,
    pub(crate) more: [u16; 3],
    pub(crate) less: [u16; 3],
    pub(crate) faces: u8,
    pub(crate) counts: [u8; 3],
    pub(crate) pips: u8,
    pub(crate) ways: f32,
}

/// The place where the block of a high part starts.
const fn start(high: usize) -> u16 {
    if high == 0 { 0 } else { start(high - 1) + PARTS[high - 1].block_len() as u16 }
}

static BLOCKS: [Block; 56] = {
    const fn starts([a, b, c]: [usize; 3]) -> [u16; 3] {
        [start(a), start(b), start(c)]
    }
    const fn block(high: usize) -> Block {
        let Part { counts: [a, b, c], more, less, faces, ways } = PARTS[high];
        let (more, less, counts) = (starts(more), starts(less), [a as u8, b as u8, c as u8]);
        let (faces, pips) = (faces as u8, (4 * a + 5 * b + 6 * c) as u8);
        Block { start: start(high), more, less, faces, counts, pips, ways: ways as f32 }
    }
    seq!(HIGH in 0..56 { [#(block(HIGH),)*] })
};

/// The place of each roll and the ways in which it can fall, rarest first.
pub(crate) const ROLLS: [(usize, f64); 252] = {
    let (mut rolls, mut count, mut pair) = ([(0, 0.0); 252], 0, 0);
    while pair < PARTS.len() * PARTS.len() {
        let (high, low) = (pair / PARTS.len(), pair % PARTS.len());
        if PARTS[high].dice() + PARTS[low].dice() == DICE {
            let ways = PARTS[high].ways * PARTS[low].ways * mixings(PARTS[high].dice());
            let mut at = count;
            while at > 0 && rolls[at - 1].1 > ways {
                rolls[at] = rolls[at - 1];
                at -= 1;
            }
            rolls[at] = (start(high) as usize + low, ways);
            count += 1;
        }
        pair += 1;
    }
    rolls
};

/// The ways in which so many high dice can lie among the low ones.
pub(crate) const fn mixings(high_dice: usize) -> f64 {
    FACTORIAL[DICE] / FACTORIAL[high_dice] / FACTORIAL[DICE - high_dice]
}

#[inline(always)]
pub(crate) fn blocks_with(high_dice: usize) -> &'static [Block] {
    // Hidden from the optimiser, whose unrolled code would overflow the instruction cache.
    std::hint::black_box(&BLOCKS[FIRST[high_dice]..FIRST[high_dice + 1]])
}

#[inline(always)]
pub(crate) fn masked(start: u16) -> usize {
    usize::from(start) & PLACE_MASK
}

/// The place of the handful with so many dice of each face.
pub(crate) fn place(counts: [u8; 6]) -> u16 {
    let [a, b, c, d, e, f] = counts.map(usize::from);
    BLOCKS[part_index([d, e, f])].start + part_index([a, b, c]) as u16
}

/// Something for each pattern that a roll can have: a total, or so many dice of one face.
pub(crate) type Patterns<T> = [T; PATTERNS];
pub(crate) const PATTERNS: usize = 6 * (DICE + 1) + 6 * DICE + 1;

/// The pattern of having `count` dice of the face with this index.
#[inline(always)]
pub(crate) const fn count_pattern(face: usize, count: usize) -> usize {
    face * (DICE + 1) + count
}

#[inline(always)]
pub(crate) const fn total_pattern(total: usize) -> usize {
    count_pattern(6, 0) + total
}
