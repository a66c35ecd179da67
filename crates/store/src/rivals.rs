//! Head-to-head records: who finished ahead of whom.

use std::cmp::{Ordering, Reverse};
use std::collections::BTreeMap;

use dicecup_rules::Name;
use serde::{Deserialize, Serialize};

use crate::error::{GameId, Result, StoreError};

/// A player's record against one opponent, whoever else was at the table.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Rival {
    /// The opponent.
    pub name: Name,
    /// Whether that is a bot.
    pub bot: bool,
    /// The games in which the player finished ahead.
    pub wins: usize,
    /// Those in which the opponent did.
    pub losses: usize,
    /// Those in which they shared a place.
    pub ties: usize,
}

/// Where one player finished in one game.
#[derive(Clone, Copy)]
pub(crate) struct Finish {
    game: GameId,
    player: usize,
    place: u32,
    /// Where its game's seats begin in [`Meetings::seats`].
    first: usize,
}

/// The seats of many games.
#[derive(Default)]
pub(crate) struct Meetings {
    seats: Vec<Finish>,
    /// By a player's key and whether they are a bot, their place in `players`.
    numbers: BTreeMap<(String, bool), usize>,
    /// Each one's name as last spelled, and whether they are a bot.
    players: Vec<(String, bool)>,
}

impl Meetings {
    /// Takes in a seat. Those of one game must come one after another.
    pub(crate) fn add(
        &mut self,
        game: GameId,
        key: &(String, bool),
        name: &str,
        place: u32,
    ) -> Finish {
        let player = self.numbers.get(key).copied().unwrap_or(self.players.len());
        if player == self.players.len() {
            self.numbers.insert(key.clone(), player);
            self.players.push((String::new(), key.1));
        }
        name.clone_into(&mut self.players[player].0);
        let before = self.seats.last().filter(|seat| seat.game == game);
        let seat =
            Finish { game, player, place, first: before.map_or(self.seats.len(), |it| it.first) };
        self.seats.push(seat);
        seat
    }

    /// The opponents met in one player's seats, the most often met first.
    pub(crate) fn rivals(&self, own: impl Iterator<Item = Finish>) -> Result<Vec<Rival>> {
        let mut results: BTreeMap<usize, [usize; 3]> = BTreeMap::new();
        for own in own {
            let table = self.seats[own.first..].iter().take_while(|seat| seat.game == own.game);
            for other in table.filter(|seat| seat.player != own.player) {
                let [wins, losses, ties] = results.entry(other.player).or_default();
                match own.place.cmp(&other.place) {
                    Ordering::Less => *wins += 1,
                    Ordering::Greater => *losses += 1,
                    Ordering::Equal => *ties += 1,
                }
            }
        }
        let rival = |(player, [wins, losses, ties]): (usize, [usize; 3])| {
            let (name, bot) = &self.players[player];
            Ok(Rival {
                name: name.parse().map_err(StoreError::damaged)?,
                bot: *bot,
                wins,
                losses,
                ties,
            })
        };
        let mut rivals: Vec<Rival> = results.into_iter().map(rival).collect::<Result<_>>()?;
        rivals.sort_by_key(|it| Reverse(it.wins + it.losses + it.ties));
        Ok(rivals)
    }
}
