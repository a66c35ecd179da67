//! How far back an undo goes, and what a redo brings back.

use dicecup_record::{Origin, Player, Record};
use dicecup_rules::{Event, Game};

use crate::final_dice::FinalDice;
use crate::seat;

/// A person's last step, which an undo takes back together with all that followed it.
#[derive(Clone, Copy)]
pub(crate) struct LastStep {
    /// How many events came before it.
    pub(crate) events: usize,
    /// Whose it was; none for a duel's pick, and for what is no move.
    pub(crate) seat: Option<usize>,
    /// Whether generated dice have been seen since.
    pub(crate) crosses_roll: bool,
}

/// A game as it stood before an undo. This is not stored.
#[derive(Clone, Debug, PartialEq)]
pub(crate) struct Undone {
    /// Whose step was taken back.
    pub(crate) seat: Option<usize>,
    pub(crate) game: Game,
    pub(crate) players: Vec<Player>,
    pub(crate) final_dice: Option<FinalDice>,
}

impl LastStep {
    /// At a terminal, which `is_shared`, a change of seating is a step like any other. On devices
    /// it stays, so that taking back a score unseats nobody.
    pub(crate) fn of(record: &Record, is_shared: bool) -> Option<Self> {
        let is_luck_only = record.game.variant().is_luck_only();
        let (mut last, mut crosses_roll) = (None, false);
        record.game.replay(|before, event| {
            if is_seating(event) && !is_shared {
                return;
            }
            let (events, seat) =
                (before.events().len(), before.next().seat().filter(|_| event.is_move()));
            let by_bot = seat.is_some_and(|it| seat::was_a_bots(&record.players[it], events));
            let generated =
                matches!(event, Event::Roll(_)) && (by_bot || record.origin != Origin::Real);
            if !by_bot && (!generated || is_luck_only) {
                // Reopening a finished game of luck would only repeat its end, and void its proof.
                let is_final = generated && record.game.is_over();
                (last, crosses_roll) = ((!is_final).then_some((events, seat)), false);
            }
            crosses_roll |= generated;
        });
        let (events, seat) = last?;
        let step = Self { events, seat, crosses_roll };
        // The step stays if later seating rests on it, as on a correction that reopened a game.
        // Every view asks this, so the game is replayed again only if there is such seating.
        let stands_alone = step.later_seating(&record.game).next().is_none();
        (stands_alone || step.game_without_it(&record.game).is_some()).then_some(step)
    }

    fn later_seating(self, game: &Game) -> impl Iterator<Item = Event> {
        game.events()[self.events + 1..].iter().copied().filter(|&event| is_seating(event))
    }

    fn game_without_it(self, game: &Game) -> Option<Game> {
        let mut earlier = game.at(self.events);
        self.later_seating(game).try_for_each(|event| earlier.apply(event)).ok()?;
        Some(earlier)
    }

    pub(crate) fn take_back(self, record: &mut Record) {
        record.game = self.game_without_it(&record.game).expect("no other step is offered");
        record.players.truncate(record.game.seats());
        record.assisted |= self.crosses_roll;
        for player in &mut record.players {
            for events in &mut player.stand_in {
                events.start = events.start.min(self.events);
                if events.end != Player::STILL_PLAYING {
                    events.end = events.end.min(self.events);
                }
            }
            player.stand_in.retain(|events| !events.is_empty());
        }
    }
}

fn is_seating(event: Event) -> bool {
    matches!(event, Event::Join | Event::Leave(_) | Event::Order(_))
}
