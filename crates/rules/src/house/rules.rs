//! A game with its house rules.

use std::fmt;

use super::value::Value;
use crate::text::{excerpt, nearest, squash};
use crate::{
    CardRules, Category, GameKind, HouseCard, Joker, MooncakeRules, Payout, RuleError, RuleKey,
    Variant,
};

/// A [`Variant`] with its house rules.
///
/// Rules that play alike are equal, however they were written, so rules that change nothing equal
/// their variant's. They print as on the command line. Their serde form is the variant's, with
/// any house rules beside it: `{"game": "yatzy", "house": {"yatzy": "100"}}`.
///
/// ```
/// use dicecup_rules::{Category, Rules, Variant};
///
/// let rules = Rules::from(Variant::YATZY).with(["yatzy=sum+50", "rolls=3"])?;
/// assert_eq!(rules.to_string(), "yatzy --rule yatzy=sum+50");
/// assert_eq!(rules.card().unwrap().points(Category::Yatzy, "66666".parse()?), 80);
/// assert_eq!(rules.with(["yatzy=50"])?, Variant::YATZY.into());
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Rules(pub(crate) Kind);

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Kind {
    Duel,
    Cards(HouseCard),
    BoBing,
    Mooncake(MooncakeRules),
}

impl Rules {
    /// The game that these rules start from, with their joker or Filipino rule.
    pub const fn variant(self) -> Variant {
        match self.0 {
            Kind::Duel => Variant::Duel,
            Kind::Cards(card) => Variant::Cards(card.base()),
            Kind::BoBing => Variant::BoBing,
            Kind::Mooncake(rules) => Variant::Mooncake { filipino: rules.is_filipino() },
        }
    }

    /// Which game this is.
    pub const fn kind(self) -> GameKind {
        self.variant().kind()
    }

    /// The score card, in Yahtzee and Yatzy.
    pub const fn card(self) -> Option<HouseCard> {
        match self.0 {
            Kind::Cards(card) => Some(card),
            _ => None,
        }
    }

    /// The prizes and customs, in mooncake.
    pub const fn mooncake(self) -> Option<MooncakeRules> {
        match self.0 {
            Kind::Mooncake(rules) => Some(rules),
            _ => None,
        }
    }

    /// Whether the [`variant`](Self::variant) says it all.
    pub fn is_usual(self) -> bool {
        self == self.variant().into()
    }

    /// These rules, changed by settings of the form `KEY=VALUE`, whose order does not matter.
    pub fn with<'a>(self, settings: impl IntoIterator<Item = &'a str>) -> Result<Self, RuleError> {
        let pairs = settings.into_iter().map(Self::split_setting).collect::<Result<Vec<_>, _>>()?;
        self.with_pairs(&pairs)
    }

    /// The key and the value of a setting of the form `KEY=VALUE`.
    pub fn split_setting(setting: &str) -> Result<(&str, &str), RuleError> {
        let pair = setting.split_once(['=', '＝']);
        let pair = pair.map(|(key, value)| (key.trim(), value.trim()));
        pair.ok_or_else(|| RuleError::NoValue(excerpt(setting)))
    }

    /// These rules, changed by keys with their values. Keys and values are read in any case.
    pub fn with_pairs(self, pairs: &[(&str, &str)]) -> Result<Self, RuleError> {
        let mut settings: Vec<(RuleKey, Value)> = Vec::new();
        for &(key, text) in pairs {
            let key = find_key(self.kind(), key)?;
            let value = key.values().read(text).map_err(|nearest| RuleError::Value {
                key,
                text: excerpt(text),
                nearest: nearest.map(|value| value.to_string()),
            })?;
            match settings.iter().find(|(earlier, _)| *earlier == key) {
                Some(&(_, first)) if first != value => {
                    let (first, second) = (first.to_string(), value.to_string());
                    return Err(RuleError::Twice { key, first, second });
                }
                Some(_) => {}
                None => settings.push((key, value)),
            }
        }
        // The joker goes first, since it decides the usual bonus for a further five alike.
        settings.sort_by_key(|&(key, _)| key != RuleKey::Joker);
        let mut kind = self.0;
        for (key, value) in settings {
            match &mut kind {
                Kind::Cards(card) => set_card_rule(card, key, value),
                Kind::Mooncake(rules) => set_mooncake_rule(rules, key, value),
                Kind::Duel | Kind::BoBing => {}
            }
        }
        if let Kind::Cards(card) = &mut kind {
            settle(card)?;
        }
        Ok(Self(kind))
    }

    /// The value of a rule as it is written, if this game has that rule.
    pub fn value(self, key: RuleKey) -> Option<String> {
        match self.0 {
            _ if !RuleKey::of(self.kind()).contains(&key) => None,
            Kind::Cards(card) => card_rule(card, key),
            Kind::Mooncake(rules) => mooncake_rule(rules, key),
            Kind::Duel | Kind::BoBing => None,
        }
    }

    /// The rules that differ from the [`variant`](Self::variant)'s, with their values.
    pub fn house_rules(self) -> Vec<(RuleKey, String)> {
        self.listed(false)
    }

    /// All that must be set to make these rules of the usual game: the
    /// [`house_rules`](Self::house_rules), and `joker` or `filipino` if that is not as usual.
    pub fn differences(self) -> Vec<(RuleKey, String)> {
        self.listed(true)
    }

    fn listed(self, with_variant: bool) -> Vec<(RuleKey, String)> {
        let differing = |&key: &RuleKey| {
            let usual = match key {
                RuleKey::Joker | RuleKey::Filipino if with_variant => Self::from(self.kind()),
                _ => Self::from(self.variant()),
            };
            let value = self.value(key).filter(|it| Some(it) != usual.value(key).as_ref())?;
            Some((key, value))
        };
        if self == self.kind().into() {
            return Vec::new();
        }
        RuleKey::of(self.kind()).iter().filter_map(differing).collect()
    }
}

pub(super) fn find_key(game: GameKind, text: &str) -> Result<RuleKey, RuleError> {
    let wanted = squash(text);
    let find_in = |game| RuleKey::of(game).iter().copied().find(|it| squash(it.name()) == wanted);
    if let Some(key) = find_in(game) {
        return Ok(key);
    }
    let names = RuleKey::of(game).iter().map(|key| key.name());
    let nearest = nearest(text, names).ok_or(RuleError::NoRules(game))?;
    let is_five_alike = |name| matches!(name, "yahtzee" | "yatzy");
    match GameKind::ALL.into_iter().find_map(|owner| Some((owner, find_in(owner)?))) {
        // The other card's name for five alike is better answered with this card's.
        Some((owner, key)) if !(is_five_alike(key.name()) && is_five_alike(nearest)) => {
            Err(RuleError::OtherGame { key, owner, game })
        }
        _ => Err(RuleError::UnknownKey { game, text: excerpt(text), nearest }),
    }
}

fn set_card_rule(card: &mut HouseCard, key: RuleKey, value: Value) {
    match key {
        RuleKey::Rolls => card.rolls = value.byte(),
        RuleKey::Order => card.top_down = value.is("top-down"),
        RuleKey::UpperTarget => card.upper_target = value.byte(),
        RuleKey::UpperBonus => card.upper_bonus = value.byte(),
        RuleKey::Joker => {
            let joker = Joker::ALL.into_iter().find(|joker| value.is(joker.name()));
            let base = joker.map_or(card.base, CardRules::Yahtzee);
            if card.five_alike_bonus == HouseCard::usual(card.base).five_alike_bonus {
                card.five_alike_bonus = HouseCard::usual(base).five_alike_bonus;
            }
            card.base = base;
        }
        RuleKey::FiveAlikeBonus => card.five_alike_bonus = value.byte(),
        RuleKey::Straights => card.fixed_straights = value.is("fixed"),
        RuleKey::FiveAlikeIsFullHouse => card.five_alike_is_full_house = value.is("true"),
        RuleKey::FourAlikeIsTwoPairs => card.four_alike_is_two_pairs = value.is("true"),
        RuleKey::Payout(category) => card.set_payout(category, value.payout()),
        _ => {}
    }
}

fn card_rule(card: HouseCard, key: RuleKey) -> Option<String> {
    Some(match key {
        RuleKey::Rolls => card.rolls.to_string(),
        RuleKey::Order => if card.top_down { "top-down" } else { "free" }.to_owned(),
        RuleKey::UpperTarget => card.upper_target.to_string(),
        RuleKey::UpperBonus => card.upper_bonus.to_string(),
        RuleKey::Joker => card.joker().to_string(),
        RuleKey::FiveAlikeBonus => card.five_alike_bonus.to_string(),
        RuleKey::Straights => if card.fixed_straights { "fixed" } else { "runs" }.to_owned(),
        RuleKey::FiveAlikeIsFullHouse => card.five_alike_is_full_house.to_string(),
        RuleKey::FourAlikeIsTwoPairs => card.four_alike_is_two_pairs.to_string(),
        RuleKey::Payout(category) => card.payout(category).to_string(),
        _ => return None,
    })
}

/// Refuses a contradiction, and gives cards that play alike one spelling.
fn settle(card: &mut HouseCard) -> Result<(), RuleError> {
    let boxes = card.categories();
    for (is_set, key, category) in [
        (card.five_alike_is_full_house, RuleKey::FiveAlikeIsFullHouse, Category::FullHouse),
        (card.four_alike_is_two_pairs, RuleKey::FourAlikeIsTwoPairs, Category::TwoPairs),
    ] {
        if is_set && !boxes.contains(category) {
            return Err(RuleError::NeedsBox { key, category });
        }
    }
    let usual = HouseCard::usual(card.base);
    if card.upper_bonus == 0 {
        card.upper_target = usual.upper_target;
    }
    if !boxes.contains(Category::SmallStraight) && !boxes.contains(Category::LargeStraight) {
        card.fixed_straights = usual.fixed_straights;
    }
    // All five dice make these hands.
    for category in [Category::FullHouse, card.five_alike_box()] {
        if let Payout::Matching(more) = card.payout(category) {
            card.set_payout(category, Payout::Sum(more));
        }
    }
    Ok(())
}

fn set_mooncake_rule(rules: &mut MooncakeRules, key: RuleKey, value: Value) {
    match key {
        RuleKey::Prizes(rank) => rules.prizes[rank as usize] = value.number().unwrap_or(0),
        RuleKey::Rounds => rules.rounds = value.number(),
        RuleKey::FlowerTakesDuitang => rules.flower_takes_duitang = value.is("true"),
        RuleKey::LatestTopHandCounts => rules.latest_top_hand_counts = value.is("true"),
        RuleKey::SijinWinsFours => rules.sijin_wins_fours = value.is("true"),
        RuleKey::Filipino => rules.filipino = value.is("true"),
        _ => {}
    }
}

fn mooncake_rule(rules: MooncakeRules, key: RuleKey) -> Option<String> {
    Some(match key {
        RuleKey::Prizes(rank) => rules.prizes(rank).to_string(),
        RuleKey::Rounds => rules.rounds.map_or_else(|| "off".to_owned(), |it| it.to_string()),
        RuleKey::FlowerTakesDuitang => rules.flower_takes_duitang.to_string(),
        RuleKey::LatestTopHandCounts => rules.latest_top_hand_counts.to_string(),
        RuleKey::SijinWinsFours => rules.sijin_wins_fours.to_string(),
        RuleKey::Filipino => rules.filipino.to_string(),
        _ => return None,
    })
}

impl From<Variant> for Rules {
    fn from(variant: Variant) -> Self {
        Self(match variant {
            Variant::Duel => Kind::Duel,
            Variant::Cards(rules) => Kind::Cards(rules.into()),
            Variant::BoBing => Kind::BoBing,
            Variant::Mooncake { filipino } => Kind::Mooncake(MooncakeRules::usual(filipino)),
        })
    }
}

/// The game with its usual rules.
impl From<GameKind> for Rules {
    fn from(kind: GameKind) -> Self {
        Variant::from(kind).into()
    }
}

impl From<HouseCard> for Rules {
    fn from(card: HouseCard) -> Self {
        Self(Kind::Cards(card))
    }
}

impl From<MooncakeRules> for Rules {
    fn from(rules: MooncakeRules) -> Self {
        Self(Kind::Mooncake(rules))
    }
}

impl fmt::Display for Rules {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let mut text = self.variant().to_string();
        for (key, value) in self.house_rules() {
            text += &format!(" --rule {key}={value}");
        }
        f.pad(&text)
    }
}
