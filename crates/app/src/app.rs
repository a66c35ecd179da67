//! The application, as a terminal uses it. [`api`](crate::api) adds what devices need.

use std::io::{Read, Seek};
use std::sync::{Arc, Mutex, MutexGuard};

use dicecup_record::Record;
use dicecup_rules::{Name, Preset, Rules};
use dicecup_store::{Filter, GameId, Import, ImportError, Report, Stats, Store};
use dicecup_table::Setup;
use dicecup_view::Worded;
use dicecup_words::Words;
use jiff::Timestamp;

use crate::counting::{self, Counting};
use crate::jobs::{Answer, Question, Ticket};
use crate::refusal::{Error, Reason, Refusal, Result};
use crate::services::Services;
use crate::tables::Rooms;
use crate::world::World;
use crate::{errors_cost, lock};

/// Stored odds are the words and figures of one version of the program.
const ODDS: &str = concat!("odds ", env!("CARGO_PKG_VERSION"));

/// Is advanced together with the tables, and says when that is next needed.
type Chore = Box<dyn Fn(Timestamp) -> Option<Timestamp> + Send>;

/// The tables in play, the saved games and the coach's work.
pub struct App {
    pub(crate) services: Arc<Services>,
    rooms: Mutex<Rooms>,
    chores: Mutex<Vec<Chore>>,
    counting: Counting,
}

impl App {
    /// How many games are in a batch of [`count_errors`](Self::count_errors).
    pub const COUNTED_AT_ONCE: u32 = counting::BATCH;

    /// An application with no table yet. The saved games are opened when they are first needed.
    pub fn new(world: Arc<dyn World>) -> Self {
        dicecup_words::understand_box_names();
        let services = Arc::new(Services::new(world));
        let rooms = Mutex::new(Rooms::new(services.clone()));
        Self { services, rooms, chores: Mutex::default(), counting: Counting::default() }
    }

    /// Does what the time and finished jobs call for. [`World::wake`] says when to call it.
    pub fn advance(&self) {
        let now = self.services.world.now();
        self.services.shares.begin_held();
        let tables = self.rooms().advance(now);
        if self.counting.is_under_way() {
            self.count_errors();
        }
        let chores = lock(&self.chores).iter().filter_map(|chore| chore(now)).min();
        if let Some(at) = tables.into_iter().chain(chores).min() {
            self.services.world.wake(at);
        }
    }

    /// Starts background work. Odds that have been worked out before are answered at once.
    pub fn ask(&self, question: Question, words: Words) -> Ticket {
        match question {
            Question::Odds(rules) if keeps_odds_of(rules) => self.ask_for_odds(rules, words),
            question => self.services.ask(question, words, None),
        }
    }

    /// The saved games, for reading and for settings, or why they cannot be opened.
    pub fn saved_games(&self, words: Words) -> Result<Store, Refusal> {
        let store = self.services.storage.archive();
        store.map_err(|trouble| Reason::Storage.because(trouble.worded(words)))
    }

    /// Has the coach count the errors that saved games lack, a batch at a time, until all are done.
    /// Gives the batch that is under way, if any is.
    pub fn count_errors(&self) -> Option<Arc<Ticket>> {
        self.counting.advance(&self.services)
    }

    /// How many games that has still to count.
    pub fn uncounted_games(&self) -> u32 {
        self.archive().ok().and_then(|store| store.uncounted_games().ok()).unwrap_or(0)
    }

    /// Each player's record in each game, with the errors that have been counted so far.
    pub fn stats(&self, filter: &Filter, words: Words) -> Result<Vec<Stats>, Refusal> {
        self.count_errors();
        let stats = self.archive().and_then(|store| Ok(store.stats(filter)?));
        stats.map_err(|error| error.worded(words))
    }

    /// The people who have played, the latest first; none if the saved games cannot be read.
    pub fn recent_players(&self) -> Vec<Name> {
        self.archive().ok().and_then(|store| store.recent_players().ok()).unwrap_or_default()
    }

    /// Gives each person of a new game the known name that theirs stands for, or refuses it.
    pub fn settle_names(&self, setup: &mut Setup, words: Words) -> Result<(), Refusal> {
        let (store, mut seated) = (self.archive().ok(), Vec::new());
        for seat in setup.seats.iter_mut().filter(|seat| seat.bot.is_none()) {
            let name = crate::names::for_seating(store.as_ref(), seat.name.clone(), &seated, words);
            seat.name = name.map_err(|error| error.worded(words))?;
            seated.push(seat.name.clone());
        }
        Name::check_distinct(&seated).map_err(|error| Error::from(error).worded(words))
    }

    /// Puts the players in an order that is drawn by lot.
    pub fn draw_lots(&self, seats: &mut [dicecup_table::Seat]) {
        self.services.world.fresh().shuffle(seats);
    }

    /// Renames a person in every game and at every table, and counts those games.
    pub fn rename(&self, old: &Name, new: Name, words: Words) -> Result<usize, Refusal> {
        let games = self.archive().and_then(|store| {
            let old = &crate::names::player_called(&store, old.clone(), words);
            let new = crate::names::for_renaming(&store, old, new)?;
            self.expect_saved(old)?;
            Ok(store.rename(old, &new)?)
        });
        let games = games.map_err(|error| error.worded(words))?;
        self.catch_up();
        Ok(games)
    }

    /// Imports a file of records into `store`, which is the saved games on whichever connection
    /// suits long work. The file's encoding is guessed unless it is given.
    pub fn import(
        &self,
        store: &Store,
        file: impl Read + Seek,
        encoding: Option<&str>,
        words: Words,
    ) -> Result<Report, Refusal> {
        let now = &|| self.services.world.now();
        let imported =
            store.import(file, Import { encoding, errors: &errors_cost::errors_cost, now });
        self.catch_up();
        let retold = |mut report: Report| {
            report.warnings.iter_mut().for_each(|warning| *warning = words.retell(warning));
            report
        };
        imported.map(retold).map_err(|error| match error {
            ImportError::Store(error) => Refusal::of_store(error, words),
            ImportError::Interrupted { .. } => {
                Reason::Storage.because(words.retell(&error.to_string()))
            }
            _ => Reason::Illegal.because(words.retell(&error.to_string())),
        })
    }

    /// Deletes a game, and closes its table, which would save it again with the next move.
    pub fn delete(&self, id: GameId, words: Words) -> Result<(), Refusal> {
        // Every table waits for this, so it must not wait for a long read of the archive.
        let deleted = self.services.storage.moves().map_err(Error::Store).and_then(|store| {
            let mut rooms = self.rooms();
            store.delete(&[id])?;
            for code in rooms.select(|room, _| room.game() == Some(id)) {
                rooms.close(&code);
            }
            Ok(())
        });
        deleted.map_err(|error| error.worded(words))
    }

    /// Whether a game has moves that could not be stored.
    pub fn has_unsaved_games(&self) -> bool {
        self.rooms().all().any(|(_, room)| room.holds_unsaved_game())
    }

    /// Tries once more to save what is unsaved, and gives the games that still are. A program
    /// that is about to end prints them, so that they can be imported.
    pub fn unsaved_records(&self) -> Vec<Record> {
        let mut rooms = self.rooms();
        let unsaved = rooms.all().filter(|(_, room)| room.is_unsaved());
        let codes: Vec<_> = unsaved.map(|(code, _)| code.clone()).collect();
        let still_unsaved = |room: &mut crate::tables::Room| {
            room.save_again();
            room.catch_up();
            let play = room.table().play().filter(|_| room.holds_unsaved_game());
            play.map(|play| play.record().clone())
        };
        codes.iter().filter_map(|code| rooms.with(code, still_unsaved).ok().flatten()).collect()
    }

    /// A different number each time.
    pub fn fresh_seed(&self) -> u64 {
        self.services.world.random_number()
    }

    /// A rename changes the stored games, which would then take the place of their unsaved moves.
    fn expect_saved(&self, player: &Name) -> Result<()> {
        let has_player = |names: Vec<Name>| names.iter().any(|name| name.key() == player.key());
        let rooms = self.rooms();
        let unsaved = rooms.all().map(|(_, room)| room).filter(|room| room.holds_unsaved_game());
        let mut own = unsaved.filter(|room| has_player(room.table().names()));
        own.find_map(|room| room.snapshot().trouble().cloned())
            .map_or(Ok(()), |it| Err(Error::Store(it)))
    }

    /// Has every table take over what a rename or an import has stored.
    pub(crate) fn catch_up(&self) {
        let codes: Vec<_> = self.rooms().all().map(|(code, _)| code.clone()).collect();
        for code in codes {
            // One that has closed meanwhile has nothing to take over.
            let _ = self.rooms().with(&code, |room| room.catch_up());
        }
    }

    pub(crate) fn rooms(&self) -> MutexGuard<'_, Rooms> {
        lock(&self.rooms)
    }

    pub(crate) fn archive(&self) -> Result<Store> {
        self.services.storage.archive().map_err(Error::Store)
    }

    pub(crate) fn add_chore(&self, chore: Chore) {
        lock(&self.chores).push(chore);
        self.services.world.wake(Timestamp::MIN);
    }

    fn ask_for_odds(&self, rules: Rules, words: Words) -> Ticket {
        let (store, key) = (self.archive().ok(), format!("{rules} {}", words.tag()));
        if let Some(Ok(Some(odds))) = store.as_ref().map(|store| store.note(ODDS, &key)) {
            return Ticket::answered(Ok(Answer::Odds(odds)));
        }
        let ticket = self.services.ask(Question::Odds(rules), words, None);
        ticket.when_done(move |outcome| {
            if let (Some(store), Ok(Answer::Odds(odds))) = (store, outcome) {
                // Odds that cannot be kept are worked out again.
                let _ = store.set_note(ODDS, &key, odds);
            }
        });
        ticket
    }
}

/// Only a card's odds are slow, and there are too many house rules to keep them all.
fn keeps_odds_of(rules: Rules) -> bool {
    rules.card().is_some() && (rules.is_usual() || Preset::of(rules).is_some())
}
