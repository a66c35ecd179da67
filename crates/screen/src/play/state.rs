//! What the screen knows of a game in progress, and the making of its moves.

use std::cell::Cell;
use std::collections::HashMap;
use std::ops::Deref;
use std::time::{Duration, Instant};

use dicecup_app::{Reason, Refusal, Sitting, Ticket};
use dicecup_coach::Goal;
use dicecup_rules::{Action, Event, Face, Game, Name, RuleNames};
use dicecup_store::GameId;
use dicecup_table::{Command, DiceSource, Due, Setup};
use dicecup_view::{self as view, GameView};
use dicecup_words::Words;

use super::coaching::Coaching;
use super::topic::Topic;
use super::tumble::Tumble;
use crate::board::{Hand, Held, Slots};
use crate::paint::text::short_names;
use crate::shell::{Context, Cursor, Nav, Step};

/// The time between two steps of a fast-forward.
pub(super) const FAST_STEP: Duration = Duration::from_millis(25);

pub struct GameScreen {
    pub(super) sitting: Sitting,
    /// What "play again" starts from.
    pub(super) setup: Setup,
    pub(super) names: Vec<Name>,
    pub(super) hand: Hand,
    /// Which places were held for each keep, by event.
    pub(super) holds: HashMap<usize, Held>,
    /// The faces of real dice entered so far.
    pub(super) typed: Vec<Face>,
    /// The duel's menu of games.
    pub(super) games: Cursor,
    /// The duel's stay or reroll.
    pub(super) rerolls: Cursor,
    /// The first player shown; none to follow the mover.
    pub(super) first_column: Cell<Option<usize>>,
    pub(super) tumble: Option<Tumble>,
    pub(super) bot: BotStep,
    pub(super) coaching: Coaching,
    /// What the open dialog is about.
    pub(super) topic: Option<Topic>,
    /// When the next step of a fast-forward is due.
    pub(super) fast_forward: Option<Instant>,
    pub(super) told_of_lost_proof: bool,
}

/// How far the bot whose turn it is has come with its step.
pub enum BotStep {
    Idle,
    /// The dice are left in view until this time, however soon the bot decides.
    Thinking(Ticket, Instant),
    /// It has decided, and waits to show what.
    Decided(Command, Instant),
    /// Its dice are held or its box is marked, and it waits to move.
    Showing(Command, Instant),
}

impl BotStep {
    /// Cuts short the pause that is running.
    pub fn hurry(&mut self, now: Instant) {
        if let Self::Thinking(_, until) | Self::Decided(_, until) | Self::Showing(_, until) = self {
            *until = now;
        }
    }
}

/// What a frame of the game is drawn from. It dereferences to its [`GameScreen`].
pub(super) struct Scene<'a> {
    pub(super) screen: &'a GameScreen,
    pub(super) game: GameView,
    pub(super) cx: &'a Context,
}

impl Deref for Scene<'_> {
    type Target = GameScreen;

    fn deref(&self) -> &GameScreen {
        self.screen
    }
}

impl GameScreen {
    pub fn start(setup: Setup, cx: &Context) -> Result<Self, Refusal> {
        let mut sitting = Sitting::begin(&cx.app, setup.clone(), cx.words)?;
        // A total that was chosen in another game means nothing under house rules, or in a contest.
        let is_plain = sitting.game().rules().is_usual() && sitting.contest().is_none();
        if is_plain && setup.seats.len() == 1 && cx.preferences.solo_goal != Goal::Points {
            sitting.set_goal(cx.preferences.solo_goal)?;
        }
        Ok(Self::at(sitting, setup))
    }

    pub fn resume(id: GameId, cx: &Context) -> Result<Self, Refusal> {
        let sitting = Sitting::resume(&cx.app, id, cx.words)?;
        let dice = if sitting.has_real_dice() { DiceSource::Real } else { DiceSource::Random };
        let seats = sitting.seats_for_next_game();
        let setup = Setup { rules: sitting.record().named_rules(), seats, dice };
        Ok(Self::at(sitting, setup))
    }

    fn at(sitting: Sitting, setup: Setup) -> Self {
        let holds = HashMap::new();
        Self {
            names: short_names(sitting.shown_names()),
            hand: Hand { held: Slots::in_game(sitting.game(), &holds).kept, pointed: None },
            sitting,
            setup,
            holds,
            typed: Vec::new(),
            games: Cursor::default(),
            rerolls: Cursor::default(),
            first_column: Cell::default(),
            tumble: None,
            bot: BotStep::Idle,
            coaching: Coaching::default(),
            topic: None,
            fast_forward: None,
            told_of_lost_proof: false,
        }
    }

    /// The game as far as it may be told: dice that still tumble have not fallen yet.
    pub(super) fn seen(&self) -> &Game {
        self.tumble.as_ref().map_or(self.sitting.game(), Tumble::before)
    }

    pub(super) fn view(&self, words: Words) -> GameView {
        view::game(words, self.seen(), &self.names, self.prize_names(), false)
    }

    pub(super) fn prize_names(&self) -> &RuleNames {
        &self.sitting.record().rule_names
    }

    /// What is awaited; nothing while the dice tumble.
    pub(super) fn awaited(&self) -> Option<Due> {
        self.tumble.is_none().then(|| self.sitting.due())
    }

    pub(super) fn slots(&self) -> Slots {
        Slots::in_game(self.sitting.game(), &self.holds)
    }

    pub(super) fn is_luck_only(&self) -> bool {
        self.sitting.game().variant().is_luck_only()
    }

    pub(super) fn play_again(&mut self, cx: &Context) -> Step {
        let mut setup = self.setup.clone();
        self.sitting.prepare_next_game(&mut setup);
        let mut next = Self::start(setup, cx)?;
        if let Some(total) = self.sitting.settings().goal {
            next.sitting.set_goal(Goal::Total(total))?;
        }
        Ok(Nav::Replace(Box::new(next)))
    }

    pub(super) fn bot_pause(&self, cx: &Context) -> Duration {
        if self.fast_forward.is_some() { FAST_STEP / 2 } else { cx.preferences.pace.pause() }
    }

    /// Takes the step that is due, or undoes a person's last.
    pub(super) fn play(&mut self, command: Command, cx: &Context) -> Step {
        let before = self.sitting.game().events().len();
        let due = self.sitting.game().next();
        let is_move = match command {
            Command::Play(event) => event.is_move(),
            _ => command == Command::Roll,
        };
        let by_bot = is_move && matches!(self.sitting.due(), Due::Bot(_));
        if let Command::Play(Event::Act(Action::Keep(_))) = command {
            self.holds.insert(before, self.hand.held);
        }
        let outcome =
            if by_bot { self.sitting.play_for_bot(command) } else { self.sitting.play(command) };
        // A correction leaves the dice that are held or typed, if it is still their turn.
        let is_aside = !is_move && matches!(command, Command::Play(_));
        match &outcome {
            Ok(()) if is_aside && self.sitting.game().next() == due => self.bot = BotStep::Idle,
            Ok(()) => self.start_afresh(command == Command::Undo),
            Err(refusal) if refusal.reason == Reason::Stale => self.start_afresh(false),
            Err(_) => {}
        }
        outcome?;
        let unwatched = by_bot && self.bot_pause(cx).is_zero();
        let entered = !is_move || matches!(command, Command::Play(Event::Roll(_)));
        if cx.preferences.tumble && !entered && !unwatched && self.fast_forward.is_none() {
            self.tumble = Tumble::after(self.sitting.game(), before, cx.now);
        }
        Ok(Nav::Stay)
    }

    /// Forgets what belonged to the step before. An undone keep gets its dice held again.
    pub(super) fn start_afresh(&mut self, undone: bool) {
        let now = self.sitting.game().events().len();
        let again = self.holds.get(&now).copied().filter(|_| undone);
        self.holds.retain(|&event, _| event < now);
        self.hand = Hand { held: again.unwrap_or(self.slots().kept), pointed: None };
        self.names = short_names(self.sitting.shown_names());
        self.typed.clear();
        self.rerolls.at = 0;
        self.first_column.set(None);
        (self.tumble, self.bot) = (None, BotStep::Idle);
    }

    /// Plays on through the bots' turns, and in a game without choices through everyone's.
    pub(super) fn run_ahead(&mut self, cx: &Context) -> Step {
        match (self.fast_forward, self.sitting.due()) {
            (None, _) | (_, Due::Bot(_)) => {}
            (Some(due), Due::Roll(_)) if self.is_luck_only() => {
                if due <= cx.now {
                    self.fast_forward = Some(cx.now + FAST_STEP);
                    return self.play(Command::Roll, cx).inspect_err(|_| self.fast_forward = None);
                }
            }
            _ => self.fast_forward = None,
        }
        Ok(Nav::Stay)
    }

    /// Marks the game as assisted, before advice is shown.
    pub(super) fn take_hint(&mut self) -> Result<(), Refusal> {
        if self.sitting.record().assisted {
            return Ok(());
        }
        self.sitting.take_hint().inspect_err(|_| self.start_afresh(false))
    }

    pub(super) fn report_lost_proof(&mut self, cx: &mut Context) {
        if !self.told_of_lost_proof
            && let Some(notice) = view::notice(cx.words, &self.sitting)
        {
            self.told_of_lost_proof = true;
            cx.inform(notice);
        }
    }
}
