//! What the host decides before anybody arrives. This is stored, so every later release must read it.

use dicecup_rules::{GameKind, NamedRules, Rank};
use serde::{Deserialize, Serialize};

use super::error::{PartyError, Result};
use crate::settings::DiceMode;

/// The rules of a party's tables and of its final.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
pub struct PartyPlan {
    pub(super) rules: NamedRules,
    /// How a table gets its dice, until the host says otherwise for that table.
    pub(super) dice: DiceMode,
    /// With no lower prizes to wait for, a game ends with the first round that has a top hand.
    pub(super) final_rules: NamedRules,
}

impl PartyPlan {
    /// Each table plays by `rules`, and has all their prizes. `final_prize` may be empty.
    pub fn new(rules: NamedRules, dice: DiceMode, final_prize: &str) -> Result<Self> {
        let customs = rules.rules.mooncake().ok_or(PartyError::NotMooncake)?;
        let latest_counts = customs.latest_top_hand_counts().to_string();
        let mut pairs =
            vec![("zhuangyuan-prize", final_prize), ("latest-top-hand-counts", &latest_counts)];
        let lower = Rank::ALL.into_iter().skip(1).filter(|rank| rank.prizes() > 0);
        pairs.extend(lower.map(|rank| (rank.name(), "0")));
        let final_rules = NamedRules::from(GameKind::Mooncake).with_pairs(&pairs);
        Ok(Self { rules, dice, final_rules: final_rules.map_err(|_| PartyError::FinalPrize)? })
    }

    /// The rules of every table.
    pub fn rules(&self) -> &NamedRules {
        &self.rules
    }

    /// What the winner of the final gets.
    pub fn final_prize(&self) -> Option<&str> {
        self.final_rules.names.prize(Rank::Zhuangyuan)
    }

    /// A heat is played like the final, but not for its prize.
    pub(super) fn playoff_rules(&self, is_final: bool) -> NamedRules {
        if is_final { self.final_rules.clone() } else { self.final_rules.rules.into() }
    }
}
