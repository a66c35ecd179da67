//! A game in progress. `state` makes the moves, `keys` reads them, and each game draws itself.

mod bobing;
mod bot;
mod cards;
mod cloth;
mod coaching;
mod dialogs;
mod duel;
mod handout;
mod interruptions;
mod keys;
mod log;
mod mooncake;
mod panels;
mod state;
mod topic;
mod tumble;

use std::time::Instant;

use dicecup_table::Due;
use dicecup_view::{self as view, Board};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::text::Line;

pub use self::state::GameScreen;
use self::state::{BotStep, Scene};
use self::tumble::Tumble;
use crate::key::{Hint, Key};
use crate::paint::text::{line, short_names};
use crate::paint::{Canvas, theme};
use crate::shell::{Context, Nav, Reply, Screen, Step};

impl Screen for GameScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(view::play_title(words, &self.sitting))
    }

    fn status(&self, cx: &Context) -> Line<'static> {
        let (words, sitting) = (cx.words, &self.sitting);
        let mut facts = Vec::new();
        if let Board::Cards(board) = self.view(words).board {
            facts.push(say!(words, "screen-round-of", round = board.round, rounds = board.rounds));
        }
        let more = [
            sitting.has_real_dice().then(|| say!(words, "screen-dice-kind", real = true)),
            sitting.has_lost_its_proof().then(|| say!(words, "screen-no-proof")),
            (cx.preferences.tutor && !self.is_luck_only())
                .then(|| say!(words, "screen-tutor-is-on")),
            sitting.record().assisted.then(|| say!(words, "screen-assisted")),
            sitting.id().map(|id| say!(words, "screen-game-number", id)),
        ];
        facts.extend(more.into_iter().flatten());
        line(facts.join(" · "), theme::FAINT)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let scene = Scene { screen: self, game: self.view(cx.words), cx };
        match &scene.game.board {
            Board::Cards(board) => cards::draw(&scene, board, canvas, area),
            Board::Duel(board) => duel::draw(&scene, board, canvas, area),
            Board::BoBing(board) => bobing::draw(&scene, board, canvas, area),
            Board::Mooncake(board) => mooncake::draw(&scene, board, canvas, area),
        }
    }

    fn hints(&self, cx: &Context) -> Vec<Hint> {
        keys::hints(self, cx)
    }

    fn help(&self, _: &Context) -> Vec<Hint> {
        keys::help(self)
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        self.take_key(key, cx)
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Context) -> Step {
        self.close_dialog(reply, cx)
    }

    fn advance(&mut self, cx: &mut Context) -> Step {
        self.names = short_names(self.sitting.shown_names());
        self.report_lost_proof(cx);
        self.tumble.take_if(|tumble| tumble.is_over(cx.now));
        if let nav @ Nav::Open(_) = self.hear_tutor(cx)? {
            return Ok(nav);
        }
        self.run_ahead(cx)?;
        self.drive_bot(cx)?;
        if self.coaching.is_open && matches!(self.sitting.due(), Due::Choice(_)) {
            self.take_hint()?;
        }
        let seen = self.tumble.as_ref().map_or(self.sitting.game(), Tumble::before);
        self.coaching.follow(&self.sitting, seen, cx);
        Ok(Nav::Stay)
    }

    fn deadline(&self, cx: &Context) -> Option<Instant> {
        let frame = self.tumble.as_ref().map(|tumble| tumble.next_frame(cx.now));
        let own_step = self.fast_forward.filter(|_| !matches!(self.sitting.due(), Due::Bot(_)));
        [frame, own_step, self.bot_deadline(cx)].into_iter().flatten().min()
    }

    fn is_working(&self) -> bool {
        self.coaching.is_working() || matches!(self.bot, BotStep::Thinking(..))
    }

    fn save_trouble(&mut self) -> Option<String> {
        self.sitting.refresh();
        self.sitting.save_trouble()
    }
}
