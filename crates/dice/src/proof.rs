//! Checking a game's dice.

use dicecup_rules::{Dice, Event, Game, Next};
use serde::{Deserialize, Serialize};
use thiserror::Error;

use crate::{Commitment, Contribution, Key, Secret};

/// What a game has shown about its dice.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Proof {
    /// Shown before the first roll.
    pub commitment: Commitment,
    /// What the players' devices added, in order.
    pub contributions: Vec<Contribution>,
    /// Shown once the game is over.
    pub secret: Option<Secret>,
}

/// Why a proof does not vouch for a game.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Error)]
#[non_exhaustive]
#[allow(missing_docs)]
pub enum ProofError {
    #[error("the secret has not been revealed")]
    Unrevealed,
    #[error("the secret does not match the commitment")]
    WrongSecret,
    #[error("the dice thrown were {fell:#}, but the secret gives {due:#}")]
    WrongDice { event: usize, fell: Dice, due: Dice },
    #[error("a score was written without its dice")]
    NoDice { event: usize },
}

impl ProofError {
    /// The index of the event at fault, if it is one event's fault.
    pub fn event(self) -> Option<usize> {
        match self {
            Self::WrongDice { event, .. } | Self::NoDice { event } => Some(event),
            Self::Unrevealed | Self::WrongSecret => None,
        }
    }
}

impl Proof {
    /// Checks that the secret is the one committed to, and that it gives every die of `game`.
    pub fn check(&self, game: &Game) -> Result<(), ProofError> {
        let secret = self.secret.ok_or(ProofError::Unrevealed)?;
        if secret.commitment() != self.commitment {
            return Err(ProofError::WrongSecret);
        }
        let key = Key::new(&secret, &self.contributions);
        let mut verdict = Ok(());
        // A correction is skipped like every event that is no throw, but any dice in it are checked.
        game.replay_corrected(|before, event, played| {
            verdict = verdict.and(match (before.next(), played) {
                (Next::Roll(throw), Event::Roll(fell)) => match key.roll(throw) {
                    due if due.sorted() == fell.sorted() => Ok(()),
                    due => Err(ProofError::WrongDice { event, fell, due }),
                },
                (_, Event::Entry(_)) => Err(ProofError::NoDice { event }),
                _ => Ok(()),
            });
        });
        verdict
    }
}
