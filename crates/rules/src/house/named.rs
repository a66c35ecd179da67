//! Rules with the names that a house gives to them and to its prizes.

use super::rules::find_key;
use crate::text::{excerpt, is_control, nearest, squash};
use crate::{GameKind, Preset, Rank, RuleError, RuleKey, Rules, Variant};

/// The key of the rules' own name, and then those of the prizes' names, by rank.
const KEYS: [&str; 7] = [
    "name",
    "zhuangyuan-prize",
    "duitang-prize",
    "sanhong-prize",
    "sijin-prize",
    "erju-prize",
    "yixiu-prize",
];

/// What a house calls its rules and its prizes. These are users' text, which is safe to print on
/// one line, and they never change the play.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct RuleNames(
    /// By their place in `KEYS`, in that order.
    Vec<(usize, String)>,
);

impl RuleNames {
    /// The most characters in a name.
    pub const LONGEST: usize = 64;

    /// The keys that set a name in this game: `name`, and in mooncake `zhuangyuan-prize` and the
    /// like, in the order of [`Rank::ALL`].
    pub fn keys(game: GameKind) -> &'static [&'static str] {
        match game {
            GameKind::Duel | GameKind::BoBing => &[],
            GameKind::Yahtzee | GameKind::Yatzy => &KEYS[..1],
            GameKind::Mooncake => &KEYS,
        }
    }

    /// What the rules are called.
    pub fn name(&self) -> Option<&str> {
        self.at(0)
    }

    /// What the prize of this rank is.
    pub fn prize(&self, rank: Rank) -> Option<&str> {
        self.at(1 + rank as usize)
    }

    /// Each name that is given, with its key.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, &str)> {
        self.0.iter().map(|(place, name)| (KEYS[*place], name.as_str()))
    }

    fn at(&self, place: usize) -> Option<&str> {
        self.0.iter().find(|it| it.0 == place).map(|it| it.1.as_str())
    }

    /// An empty name takes the old one away.
    fn set(&mut self, place: usize, text: &str) -> Result<(), RuleError> {
        // Pasting brings these along, and the readers of files and records would trim them.
        let text = text.replace(['\u{feff}', '\u{200b}'], "");
        let name = text.split_whitespace().collect::<Vec<_>>().join(" ");
        if name.chars().count() > Self::LONGEST {
            return Err(RuleError::NameTooLong { key: KEYS[place], longest: Self::LONGEST });
        }
        if name.contains(is_control) {
            return Err(RuleError::NameControl(KEYS[place]));
        }
        self.0.retain(|it| it.0 != place);
        if !name.is_empty() {
            self.0.insert(self.0.partition_point(|it| it.0 < place), (place, name));
        }
        Ok(())
    }
}

/// [`Rules`] with their [names](RuleNames): all that a rules file holds.
///
/// The serde form is that of the rules, with the names among the house rules.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct NamedRules {
    pub rules: Rules,
    pub names: RuleNames,
}

impl NamedRules {
    /// These rules under these names.
    pub fn new(rules: Rules, names: RuleNames) -> Self {
        Self { rules, names }
    }

    /// Which game this is.
    pub fn kind(&self) -> GameKind {
        self.rules.kind()
    }

    /// As [`Rules::with`], with the [keys of names](RuleNames::keys) too.
    pub fn with<'a>(&self, settings: impl IntoIterator<Item = &'a str>) -> Result<Self, RuleError> {
        let pairs = settings.into_iter().map(Rules::split_setting);
        self.with_pairs(&pairs.collect::<Result<Vec<_>, _>>()?)
    }

    /// As [`Rules::with_pairs`], with the [keys of names](RuleNames::keys) too.
    pub fn with_pairs(&self, pairs: &[(&str, &str)]) -> Result<Self, RuleError> {
        let (mut names, mut others) = (self.names.clone(), Vec::new());
        for &(key, value) in pairs {
            let key = Self::key(self.kind(), key)?;
            match KEYS.iter().position(|&it| it == key) {
                Some(place) => names.set(place, value)?,
                None => others.push((key, value)),
            }
        }
        Ok(Self { rules: self.rules.with_pairs(&others)?, names })
    }

    /// The key of a rule or a name that `text` spells, in any case or spacing.
    pub fn key(game: GameKind, text: &str) -> Result<&'static str, RuleError> {
        let names = RuleNames::keys(game).iter().copied();
        if let Some(key) = names.clone().find(|key| squash(key) == squash(text)) {
            return Ok(key);
        }
        find_key(game, text).map(RuleKey::name).map_err(|error| {
            let keys = RuleKey::of(game).iter().map(|key| key.name()).chain(names);
            match (error, nearest(text, keys)) {
                (RuleError::UnknownKey { .. }, Some(nearest)) => {
                    RuleError::UnknownKey { game, text: excerpt(text), nearest }
                }
                (error, _) => error,
            }
        })
    }

    /// The keys and values that make these rules of the usual game, the names first.
    pub fn pairs(&self) -> Vec<(&'static str, String)> {
        let names = self.names.pairs().map(|(key, name)| (key, name.to_owned()));
        let differences = self.rules.differences().into_iter();
        names.chain(differences.map(|(key, value)| (key.name(), value))).collect()
    }

    /// The preset that these rules are, or that they are named after.
    pub fn preset(&self) -> Option<Preset> {
        match self.names.name() {
            Some(name) => name.parse().ok().filter(|it: &Preset| it.rules().kind() == self.kind()),
            None if self.rules.is_usual() => None,
            None => Preset::of(self.rules),
        }
    }
}

impl From<Rules> for NamedRules {
    fn from(rules: Rules) -> Self {
        Self::new(rules, RuleNames::default())
    }
}

impl From<Variant> for NamedRules {
    fn from(variant: Variant) -> Self {
        Rules::from(variant).into()
    }
}

/// The game with its usual rules.
impl From<GameKind> for NamedRules {
    fn from(kind: GameKind) -> Self {
        Rules::from(kind).into()
    }
}

/// Only Kniffel needs a name, since its rules are also those of Yahtzee without a joker.
impl From<Preset> for NamedRules {
    fn from(preset: Preset) -> Self {
        let name = (preset == Preset::Kniffel).then(|| (0, "Kniffel".to_owned()));
        Self::new(preset.rules(), RuleNames(name.into_iter().collect()))
    }
}
