//! Whom a table sends on.

use dicecup_dice::Secret;
use dicecup_rules::State;
use serde::{Deserialize, Serialize};

use super::state::{Guest, Party, PartyTables};
use crate::gathering::Code;

/// Whom a table sends on, if it ends as it stands.
#[derive(Clone, Debug, PartialEq, Eq)]
#[allow(missing_docs)]
pub struct Champion {
    pub guest: Guest,
    pub merit: Merit,
}

/// What makes somebody a table's champion.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Merit {
    /// They hold the top prize.
    TopHand,
    /// Nobody who is still there holds it, and they have the most prizes.
    MostPrizes,
    /// Several have the most prizes, and the lot fell on them.
    Lot,
}

impl Party {
    /// The champion of a table, a heat or the final. One that has not begun, or that everybody has
    /// left, has none, and nor has a final that was called off.
    pub fn champion(&self, code: &Code, tables: &PartyTables) -> Option<Champion> {
        let game = tables.get(code)?.play()?.game();
        let State::Mooncake(bowl) = game.state() else { return None };
        if game.is_called_off() && self.final_table() == Some(code) {
            return None;
        }
        let guest = |seat| Guest { table: code.clone(), seat };
        let is_here =
            |&seat: &usize| !bowl.rota().has_left(seat) && !self.has_gone_home(&guest(seat));
        if let Some(seat) = bowl.holder().map(|throw| throw.seat).filter(is_here) {
            return Some(Champion { guest: guest(seat), merit: Merit::TopHand });
        }
        let prizes = game.scores();
        let mut leaders: Vec<usize> = (0..game.seats()).filter(is_here).collect();
        let most = leaders.iter().map(|&seat| prizes[seat]).max()?;
        leaders.retain(|&seat| prizes[seat] == most);
        let merit = if leaders.len() == 1 { Merit::MostPrizes } else { Merit::Lot };
        let seat = leaders.into_iter().min_by_key(|&seat| self.ticket(code, seat))?;
        Some(Champion { guest: guest(seat), merit })
    }

    /// A seat's ticket in the lot, in which the lowest wins. It is settled when the party opens and
    /// never shown, so neither a restart nor an undo draws again.
    fn ticket(&self, code: &Code, seat: usize) -> String {
        let table = self.codes().position(|other| other == code).unwrap_or_default();
        let address = ((table as u64) << 32) + seat as u64;
        Secret::from_seed(self.lot ^ address).commitment().to_string()
    }
}
