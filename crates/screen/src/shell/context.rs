//! What all screens share.

use std::sync::Arc;
use std::time::Instant;

use dicecup_app::{App, Outcome, Question, Refusal, Ticket, Tries};
use dicecup_rules::{GameKind, Name};
use dicecup_store::{Renames, Store};
use dicecup_table::Contest;
use dicecup_view::{self as view, Worded};
use dicecup_words::{Words, say};
use ratatui::style::Style;

use crate::paint::theme;
use crate::preferences::{Lineup, Preferences};

pub struct Context {
    pub app: Arc<App>,
    pub words: Words,
    pub preferences: Preferences,
    /// As of the last [`catch_up`](Self::catch_up).
    pub renames: Renames,
    pub now: Instant,
    /// Shown above the footer until the next key.
    pub notice: Option<(String, Style)>,
    /// Whether the saved games have been opened, and the preferences read from them.
    pub has_store: bool,
    /// Whether a game is waiting for saving to work again.
    pub has_unsaved_game: bool,
    wake: Arc<dyn Fn() + Send + Sync>,
}

impl Context {
    pub fn new(app: Arc<App>, words: Words, wake: Arc<dyn Fn() + Send + Sync>) -> Self {
        Self {
            app,
            words,
            preferences: Preferences::default(),
            renames: Renames::default(),
            now: Instant::now(),
            notice: None,
            has_store: false,
            has_unsaved_game: false,
            wake,
        }
    }

    pub fn store(&self) -> Result<Store, Refusal> {
        self.app.saved_games(self.words)
    }

    /// Reads the renames, which any window may make, and the preferences once they can be read.
    pub fn catch_up(&mut self) {
        let Ok(store) = self.store() else { return };
        if !self.has_store {
            self.preferences = Preferences::load(&store);
            self.has_store = true;
        }
        if let Ok(renames) = store.renames() {
            self.renames = renames;
        }
    }

    pub fn lineup(&self, kind: GameKind) -> Lineup {
        self.preferences.lineup(kind, &self.renames)
    }

    /// Where `player` stands in a contest, or with none whoever tried last.
    pub fn tries(&self, contest: Contest, player: Option<Name>) -> Result<Tries, Refusal> {
        self.app.tries(contest, player, dicecup_system::today(), self.words)
    }

    /// Asks about no game in particular.
    pub fn ask(&self, question: Question) -> Ticket {
        self.watch(self.app.ask(question, self.words))
    }

    /// Has the screen woken when `ticket` is answered.
    pub fn watch(&self, ticket: Ticket) -> Ticket {
        let wake = self.wake.clone();
        ticket.when_done(move |_| wake());
        ticket
    }

    pub fn inform(&mut self, news: String) {
        self.notice = Some((news, theme::SELECTED));
    }

    pub fn warn(&mut self, trouble: &str) {
        self.notice = Some((view::sentence(self.words, trouble), theme::ALERT));
    }

    /// Changes the preferences, for now and for next time.
    pub fn change_preferences(&mut self, change: impl FnOnce(&mut Preferences)) {
        change(&mut self.preferences);
        // Preferences that have not been read must not be overwritten.
        if self.has_store
            && let Ok(store) = self.store()
            && let Err(cause) = self.preferences.save(&store)
        {
            self.warn(&say!(self.words, "screen-not-remembered", cause = cause.worded(self.words)));
        }
    }
}

/// The outcome once there is one, and then the ticket is gone.
pub fn take_outcome(ticket: &mut Option<Ticket>) -> Option<Outcome> {
    let answered = ticket.take_if(|ticket| ticket.outcome().is_some())?;
    answered.outcome().cloned()
}
