//! House rules: the keys that can be set, and a game's rules with them.

mod error;
mod json;
mod key;
mod mooncake_rules;
mod named;
mod preset;
mod rules;
mod value;

pub use error::RuleError;
pub use key::RuleKey;
pub use mooncake_rules::MooncakeRules;
pub use named::{NamedRules, RuleNames};
pub use preset::Preset;
pub(crate) use rules::Kind;
pub use rules::Rules;
pub use value::RuleValues;
