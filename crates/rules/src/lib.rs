//! The rules of five dice games: a two-player [duel](Duel), [Yahtzee and Yatzy](CardGame),
//! [Bo Bing](BoBing) and its traditional form, [mooncake](Mooncake).
//!
//! A [`Game`] is its list of [`Event`]s. Chance takes turns like a player: the rules never roll,
//! they are told which dice fell. So this crate has no generator, clock or I/O, and undo, saving
//! and review are all replays of that one list.
//!
//! Ask [`Game::next`] what is due, and answer with [`Game::apply`]. A refused event says why and
//! changes nothing.
//!
//! ```
//! use dicecup_rules::{Game, Next, Variant};
//!
//! let mut game = Game::new(Variant::YAHTZEE, 1)?;
//! while !game.is_over() {
//!     match game.next() {
//!         Next::Roll(_) => game.apply("1 2 3 4 6".parse::<dicecup_rules::Dice>()?)?,
//!         _ => game.apply(game.legal_actions()[0])?,
//!     }
//! }
//! assert_eq!(game.scores(), [1 + 2 + 3 + 4 + 6 + 30 + 16]);
//! # Ok::<(), Box<dyn std::error::Error>>(())
//! ```

mod bobing;
mod cards;
mod correction;
mod dice;
mod duel;
mod duel_game;
mod error;
mod event;
mod face;
mod game;
mod house;
mod invisible;
mod machine;
mod mooncake;
mod name;
mod normal_form;
mod rank;
mod rota;
mod text;
mod variant;

pub use bobing::{BoBing, BoBingTurn};
pub use cards::{
    Card, CardGame, CardRules, Categories, Category, Entry, HouseCard, Joker, JokerRuling, Payout,
    Position, PositionError, Scoring,
};
pub use correction::{Amendment, Correction};
pub use dice::Dice;
pub use duel::{Duel, DuelRound};
pub use duel_game::DuelGame;
pub use error::MoveError;
pub use event::{Action, Event, Next, Throw};
pub use face::{Face, parse_faces};
pub use game::{Corrected, Game, State, Written};
pub use house::{
    MooncakeRules, NamedRules, Preset, RuleError, RuleKey, RuleNames, RuleValues, Rules,
};
pub use machine::places;
pub use mooncake::{Award, Mooncake, MooncakeThrow};
pub use name::{Name, NameError, NewNameError};
pub use rank::{Rank, TopHand};
pub use rota::{Order, Rota};
pub use text::{ParseError, excerpt, fold};
pub use variant::{GameKind, SetupError, Variant};
