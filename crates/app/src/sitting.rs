//! A table, as the people at a terminal hold it.

use std::ops::Deref;
use std::sync::Arc;

use dicecup_coach::{Goal, Level};
use dicecup_rules::Name;
use dicecup_store::{Filter, GameId, Place};
use dicecup_table::{Code, Command, Play, Request, Sender, Settings, SettingsChange, Setup, Table};
use dicecup_view::Worded;
use dicecup_words::Words;

use crate::app::App;
use crate::jobs::{Question, Ticket};
use crate::refusal::{Error, Refusal};
use crate::tables::{Room, Snapshot};

/// A game at a terminal. It reads as its [`Play`], as that stood at the last request.
///
/// A change that cannot be saved is made all the same, and saved as soon as that works again.
pub struct Sitting {
    app: Arc<App>,
    room: Code,
    seen: Arc<Snapshot>,
    words: Words,
}

impl Sitting {
    /// A new game. It is saved from its first roll on.
    pub fn begin(app: &Arc<App>, mut setup: Setup, words: Words) -> Result<Self, Refusal> {
        app.settle_names(&mut setup, words)?;
        let table = Table::begin(setup, &app.services.world.fresh());
        Ok(Self::at(app, table.map_err(|error| Error::Table(error).worded(words))?, None, words))
    }

    /// A saved game, where it was left.
    pub fn resume(app: &Arc<App>, id: GameId, words: Words) -> Result<Self, Refusal> {
        let left_unsaved = app.rooms().come_back_to(id);
        if let Some(room) = left_unsaved {
            return Ok(Self::in_room(app, room, words));
        }
        let fresh = app.services.world.fresh();
        let stored = app.archive().and_then(|store| Ok(store.load_table(id, &fresh)?));
        let (table, place) = stored.map_err(|error| error.worded(words))?;
        Ok(Self::at(app, table, Some(place), words))
    }

    fn at(app: &Arc<App>, table: Table, place: Option<Place>, words: Words) -> Self {
        if table.seats().iter().any(|seat| seat.bot == Some(Level::Champion)) {
            dicecup_coach::warm_up_to_win_with(table.rules());
        }
        let room = app.rooms().free_code();
        app.rooms().insert(room.clone(), table, place, false);
        Self::in_room(app, room, words)
    }

    fn in_room(app: &Arc<App>, room: Code, words: Words) -> Self {
        let seen = app.rooms().get(&room).expect("only its sitting lets go of a room").snapshot();
        Self { app: app.clone(), room, seen, words }
    }

    /// The players' names by seat, as this terminal's language shows them.
    pub fn shown_names(&self) -> Vec<Name> {
        dicecup_view::player_names(self.words, self.record())
    }

    /// The saved game, once there is one.
    pub fn id(&self) -> Option<GameId> {
        self.seen.game
    }

    /// Why the game is not saved as it stands, if it is not. Show this before the game itself.
    pub fn save_trouble(&self) -> Option<String> {
        self.seen.trouble().map(|trouble| trouble.worded(self.words))
    }

    /// Whether [`Command::Undo`] would be accepted.
    pub fn can_undo(&self) -> bool {
        self.seen.table.can_undo(&Sender::Terminal)
    }

    /// Whether [`Command::Redo`] would be accepted.
    pub fn can_redo(&self) -> bool {
        self.seen.table.can_redo(&Sender::Terminal)
    }

    /// Seats somebody who has come late.
    pub fn seat_latecomer(&mut self, name: Name) -> Result<(), Refusal> {
        let store = self.app.archive().ok();
        let name = crate::names::for_seating(store.as_ref(), name, &self.names(), self.words);
        let name = name.map_err(|error| error.worded(self.words))?;
        self.request(&Sender::Terminal, Request::Latecomer(name))
    }

    /// The best unaided score of the player in `seat`, over their saved games by these rules.
    pub fn best_score(&self, seat: usize) -> Option<u32> {
        let player = Some(self.record().players.get(seat)?.name.clone());
        let filter = Filter { player, game: Some(self.game().variant().kind()), guest: None };
        let stats = self.app.archive().ok()?.stats(&filter).ok()?;
        let own = stats.iter().find(|stats| stats.rules.rules == self.game().rules())?;
        Some(own.best.first()?.score)
    }

    /// Takes a person's step. If it is refused as [stale](crate::Reason::Stale), the game has been
    /// played on in another window, and this has caught up with it.
    pub fn play(&mut self, command: Command) -> Result<(), Refusal> {
        let version = self.seen.table.version();
        self.request(&Sender::Terminal, Request::Move { version, command })
    }

    /// What to [ask](Self::ask) for the choice of the bot whose turn it is. There is nothing to
    /// ask when that bot only has to roll.
    pub fn bots_question(&self) -> Option<Question> {
        Some(Question::Move { game: self.game().clone(), turn: self.bot_to_choose()? })
    }

    /// What to [ask](Self::ask) for advice on the choice that is due, with reasons for the first
    /// `explained` moves.
    pub fn advice_question(&self, goal: Goal, explained: usize) -> Question {
        Question::Advice { game: self.game().clone(), goal, explained, estimate: false }
    }

    /// What a solo player is after. With several players it is points.
    pub fn goal(&self) -> Goal {
        let total = self.settings().goal.filter(|_| self.game().seats() == 1);
        total.map_or(Goal::Points, Goal::Total)
    }

    /// Takes the step of the bot whose turn it is.
    pub fn play_for_bot(&mut self, command: Command) -> Result<(), Refusal> {
        let version = self.seen.table.version();
        self.request(&Sender::Table, Request::Move { version, command })
    }

    /// Marks the game as assisted. Call it before showing advice on the choice that is due.
    pub fn take_hint(&mut self) -> Result<(), Refusal> {
        self.request_about_game(Request::Hint)
    }

    /// Stores what a solo player is after, which the game's review then goes by.
    pub fn set_goal(&mut self, goal: Goal) -> Result<(), Refusal> {
        let total = match goal {
            Goal::Total(total) if self.game().seats() == 1 => total.min(Settings::HIGHEST_GOAL),
            _ => 0,
        };
        let change = SettingsChange { goal: Some(total), ..SettingsChange::default() };
        self.request_about_game(Request::Settings(change))
    }

    /// Lets the people throw real dice from here on.
    pub fn switch_to_real_dice(&mut self) -> Result<(), Refusal> {
        self.request(&Sender::Terminal, Request::RealDice)
    }

    /// Starts background work on this game, which reuses the work on earlier questions about it.
    pub fn ask(&self, question: Question) -> Ticket {
        self.app.services.ask(question, self.words, Some(self.seen.topic))
    }

    /// Takes in what has happened without a request: saving that works again.
    pub fn refresh(&mut self) {
        let version = self.seen.table.version();
        let Ok(now) = self.app.rooms().with(&self.room, |room| room.snapshot()) else { return };
        // Moves from another window are told of by the next request, which they make stale.
        if now.table.version() == version {
            self.seen = now;
        }
    }

    /// Turns this game's `setup` into the next one's: those who stayed, and the dice that follow.
    pub fn prepare_next_game(&mut self, setup: &mut Setup) {
        self.catch_up();
        setup.seats = self.seats_for_next_game();
        setup.advance(self.game());
    }

    /// Takes in all that other windows have stored, such as a rename.
    fn catch_up(&mut self) {
        let catch_up = |room: &mut Room| {
            room.catch_up();
            room.snapshot()
        };
        if let Ok(now) = self.app.rooms().with(&self.room, catch_up) {
            self.seen = now;
        }
    }

    /// A request without a version. It is still refused as stale if it shows that the game has been
    /// played on elsewhere, or the next move would be made on dice that nobody here has seen.
    fn request_about_game(&mut self, request: Request) -> Result<(), Refusal> {
        let asked_in = self.game().clone();
        let outcome = self.request(&Sender::Terminal, request);
        if *self.game() == asked_in { outcome } else { Err(Error::Overtaken.worded(self.words)) }
    }

    fn request(&mut self, sender: &Sender, request: Request) -> Result<(), Refusal> {
        let carry_out = |room: &mut Room| (room.request(sender, request), room.snapshot());
        let carried_out = self.app.rooms().with(&self.room, carry_out);
        let outcome = carried_out.and_then(|(outcome, now)| {
            self.seen = now;
            outcome
        });
        outcome.map_err(|error| error.worded(self.words))
    }
}

impl Deref for Sitting {
    type Target = Play;

    fn deref(&self) -> &Play {
        self.seen.table.play().expect("a terminal's table has no lobby")
    }
}

impl Drop for Sitting {
    fn drop(&mut self) {
        self.app.rooms().leave(&self.room);
    }
}
