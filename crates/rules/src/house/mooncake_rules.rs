//! The prizes and customs of a game of mooncake.

use crate::Rank;

/// The prizes and customs of a game of mooncake. They come from [`Rules`](crate::Rules).
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct MooncakeRules {
    pub(super) filipino: bool,
    /// By rank.
    pub(super) prizes: [u32; Rank::ALL.len()],
    pub(super) rounds: Option<u32>,
    pub(super) flower_takes_duitang: bool,
    pub(super) latest_top_hand_counts: bool,
    pub(super) sijin_wins_fours: bool,
}

impl MooncakeRules {
    pub(super) fn usual(filipino: bool) -> Self {
        Self {
            filipino,
            prizes: Rank::ALL.map(Rank::prizes),
            rounds: None,
            flower_takes_duitang: false,
            latest_top_hand_counts: false,
            sijin_wins_fours: false,
        }
    }

    /// Whether two triples rank with the straight.
    pub const fn is_filipino(self) -> bool {
        self.filipino
    }

    /// How many prizes of `rank` the game starts with. There is always one top prize.
    pub const fn prizes(self, rank: Rank) -> u32 {
        self.prizes[rank as usize]
    }

    /// After how many rounds the game ends, whatever is left.
    pub const fn rounds(self) -> Option<u32> {
        self.rounds
    }

    /// Whether 444411 also takes the duitang prizes that are left.
    pub const fn flower_takes_duitang(self) -> bool {
        self.flower_takes_duitang
    }

    /// Whether a player's top hand is their latest, even if it is worse.
    pub const fn latest_top_hand_counts(self) -> bool {
        self.latest_top_hand_counts
    }

    /// Whether a sijin throw also wins the yixiu or erju that its other dice make.
    pub const fn sijin_wins_fours(self) -> bool {
        self.sijin_wins_fours
    }
}
