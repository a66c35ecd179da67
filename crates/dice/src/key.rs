//! From a key and an address to a face.

use dicecup_rules::{Action, Dice, Face, Game, MoveError, Next, Throw};
use rand_chacha::ChaCha20Rng;
use rand_chacha::rand_core::{Rng, SeedableRng};
use sha2::{Digest, Sha256};

use crate::{Contribution, Secret};

/// Fixes every die of one game.
#[derive(Clone)]
pub struct Key([u8; 32]);

impl Key {
    /// The SHA-256 of the text `dicecup key`, the secret, and each contribution in order.
    pub fn new(secret: &Secret, contributions: &[Contribution]) -> Self {
        // Without the label, a key with no contributions would equal the public commitment.
        let mut hash = Sha256::new_with_prefix("dicecup key").chain_update(secret.0);
        for contribution in contributions {
            hash.update(contribution.0);
        }
        Self(hash.finalize().into())
    }

    /// The key of `dicecup play --seed`. A seed means the same dice in every release.
    pub fn from_seed(seed: u64) -> Self {
        Self::new(&Secret::from_seed(seed), &[])
    }

    /// The dice of a throw. Throwing fewer gives the first of the same dice.
    ///
    /// # Panics
    /// If the throw is of more than [`Dice::MOST`], which no game's is.
    pub fn roll(&self, throw: Throw) -> Dice {
        let Throw { seat, turn, roll, count } = throw;
        let mut words = ChaCha20Rng::from_seed(self.0);
        words.set_stream((seat as u64) << 56 | (turn as u64) << 24 | roll as u64);
        std::iter::repeat_with(|| words.next_u32()).filter_map(face).take(count).collect()
    }

    /// Plays `game` to its end on these dice, with `choose` making every choice.
    pub fn play_out(
        &self,
        mut game: Game,
        mut choose: impl FnMut(&Game) -> Action,
    ) -> Result<Game, MoveError> {
        loop {
            match game.next() {
                Next::Over => return Ok(game),
                Next::Roll(throw) => game.apply(self.roll(throw))?,
                _ => game.apply(choose(&game))?,
            }
        }
    }
}

/// Skips the four highest words, which would favour the low faces.
fn face(word: u32) -> Option<Face> {
    const FAIR_WORDS: u32 = u32::MAX - u32::MAX % 6;
    (word < FAIR_WORDS).then(|| Face::ALL[word as usize % 6])
}

#[cfg(test)]
mod tests {
    use super::*;

    fn throw(seat: usize, turn: usize, roll: usize, count: usize) -> Throw {
        Throw { seat, turn, roll, count }
    }

    #[test]
    fn the_lowest_and_highest_words_give_faces_1_and_6() {
        assert_eq!(face(0).map(Face::get), Some(1));
        assert_eq!(face(u32::MAX - 4).map(Face::get), Some(6));
        assert!((u32::MAX - 3..=u32::MAX).all(|word| face(word).is_none()));
    }

    #[test]
    fn seeded_dice_are_fair() {
        let key = Key::from_seed(1);
        let mut counts = [0_u32; 6];
        for turn in 0..100_000 {
            for face in key.roll(throw(0, turn, 0, 6)).iter() {
                counts[face.index()] += 1;
            }
        }
        assert!(counts.iter().all(|count| count.abs_diff(100_000) < 1_500), "{counts:?}");
    }

    /// The values come from OpenSSL's ChaCha20 and SHA-256, following docs/reference/records.md.
    #[test]
    fn a_seed_means_the_same_dice_in_every_release() {
        let key = Key::from_seed(42);
        assert_eq!(key.roll(throw(0, 0, 0, 5)).to_string(), "36622");
        assert_eq!(key.roll(throw(3, 12, 2, 6)).to_string(), "611531");
        let shared = Key::new(&Secret::from_seed(42), &[Contribution([7; 16])]);
        assert_eq!(shared.roll(throw(0, 0, 0, 5)).to_string(), "21214");
    }

    #[test]
    fn throwing_fewer_dice_changes_none() {
        let key = Key::from_seed(3);
        assert_eq!(key.roll(throw(1, 2, 1, 2))[..], key.roll(throw(1, 2, 1, 5))[..2]);
    }

    #[test]
    fn the_commitment_does_not_give_the_key_away() {
        let secret = Secret::from_seed(3);
        assert_ne!(Key::new(&secret, &[]).0, secret.commitment().0);
    }
}
