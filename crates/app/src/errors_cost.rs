//! What each player's errors cost in a finished game, which is stored for the stats.

use dicecup_coach::{Errors, review};
use dicecup_rules::Game;

use dicecup_table::Table;

use crate::world::World;

/// By seat, where it is known. A game that is not over has none, and nor has one that was called
/// off, which stays out of the stats.
pub fn errors_cost(game: &Game) -> Vec<Option<Errors>> {
    if !game.is_over() || game.is_called_off() {
        return Vec::new();
    }
    let review = review(game);
    (0..review.players.len()).map(|seat| Errors::of(&review, seat)).collect()
}

/// None if the count has to wait.
pub(crate) fn to_store(table: &Table, world: &dyn World) -> Option<Vec<Option<Errors>>> {
    match table.play().map(|play| play.game()) {
        Some(game) if game.is_over() => (!world.is_slow()).then(|| errors_cost(game)),
        _ => Some(Vec::new()),
    }
}
