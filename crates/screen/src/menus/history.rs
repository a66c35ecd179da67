//! Saved games, newest first.

use dicecup_rules::GameKind;
use dicecup_store::{Filter, Summary};
use dicecup_view::{self as view, HistoryLine};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::key::{Hint, Key, hint};
use crate::paint::text::{fit, left, right, span, width};
use crate::paint::{Canvas, split_top, theme};
use crate::play::GameScreen;
use crate::shell::{Context, Cursor, Dialog, Failure, Nav, Reply, Screen, Step, cycle, open};
use crate::study::ReviewScreen;

/// How many games are read beyond the cursor.
const AHEAD: usize = 100;

#[derive(Default)]
pub struct HistoryScreen {
    filter: Filter,
    games: Vec<HistoryLine>,
    cursor: Cursor,
}

impl HistoryScreen {
    pub fn new(cx: &Context) -> Result<Self, Failure> {
        let mut history = Self::default();
        history.read_ahead(cx)?;
        Ok(history)
    }

    fn read_ahead(&mut self, cx: &Context) -> Result<(), Failure> {
        let missing = (self.cursor.at + AHEAD).saturating_sub(self.games.len());
        if missing >= AHEAD / 2 {
            let more =
                cx.store()?.history(&self.filter, self.games.len() as u32, missing as u32)?;
            self.games.extend(view::history(cx.words, &more, false).games);
        }
        self.cursor.at = self.cursor.at.min(self.games.len().saturating_sub(1));
        Ok(())
    }

    fn chosen(&self) -> Option<&HistoryLine> {
        self.games.get(self.cursor.at)
    }
}

/// The players from first place down, as many whole ones as fit in `columns`.
fn scores(words: Words, game: &Summary, columns: u16) -> String {
    let mut players: Vec<_> = game.players.iter().collect();
    players.sort_by_key(|seat| seat.place);
    let players = players.iter().map(|seat| format!("{} {}", fit(&seat.name, 16), seat.score));
    let players: Vec<String> = players.collect();
    for shown in (1..=players.len()).rev() {
        let text = match players.len() - shown {
            0 => words.commas(&players),
            more => format!("{} +{more}", words.commas(&players[..shown])),
        };
        if width(&text) <= columns {
            return text;
        }
    }
    String::new()
}

fn summary_line(words: Words, line: &HistoryLine, title_width: u16, width: u16) -> Line<'static> {
    let game = &line.summary;
    let state = match game.finished {
        false => span(right(&line.state, 11), theme::WARNING),
        true if game.called_off => span(right(&line.state, 11), theme::FAINT),
        true if game.assisted => span(right(say!(words, "screen-assisted"), 11), theme::FAINT),
        true => "".into(),
    };
    let room = width.saturating_sub(40 + title_width);
    Line::from(vec![
        span(format!("{} {}  ", right(game.id, 6), view::moment(words, game.date)), theme::FAINT),
        span(format!("{} ", left(&line.title, title_width)), theme::STRONG),
        left(scores(words, game, room), room).into(),
        state,
    ])
}

impl Screen for HistoryScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "screen-menu-history"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let words = cx.words;
        let title = match self.filter.game {
            Some(kind) => view::game_title(words, kind),
            None => say!(words, "screen-history-all"),
        };
        let inner = canvas.border(area, &title, theme::FAINT);
        if self.games.is_empty() {
            return canvas.message(inner, &view::no_games(words), theme::FAINT);
        }
        let widest = self.games.iter().map(|line| width(&line.title)).max().unwrap_or(0);
        let title_width = widest.min(inner.width / 3).max(8);
        let heading = [
            right(say!(words, "screen-history-number"), 8),
            left(say!(words, "screen-history-began"), 17),
            left(say!(words, "screen-game"), title_width),
            say!(words, "screen-history-players"),
        ];
        canvas.line(inner, 0, span(heading.join(" "), theme::FAINT));
        let list = split_top(inner, 1).1;
        let line = |at| summary_line(words, &self.games[at], title_width, list.width);
        self.cursor.draw(canvas, list, self.games.len(), line);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = Vec::new();
        if let Some(game) = self.chosen() {
            let go =
                if game.summary.finished { hint("enter", "open") } else { hint("enter", "resume") };
            hints.extend([go, hint("v", "review"), hint("x", "delete")]);
        }
        hints.extend([hint("←→", "which-game"), hint("esc", "back")]);
        hints
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        let words = cx.words;
        match (self.cursor.follow(key, self.games.len()), self.chosen()) {
            (Some(Key::Enter), Some(game)) => {
                return open(GameScreen::resume(game.summary.id, cx)?);
            }
            (Some(Key::Char('v')), Some(game)) => {
                return open(ReviewScreen::of_saved(game.summary.id, cx)?);
            }
            (Some(Key::Char('x') | Key::Delete), Some(game)) => {
                let title = say!(words, "screen-delete", id = game.summary.id);
                let scores = scores(words, &game.summary, u16::MAX);
                let mut text = say!(words, "screen-delete-text", game = game.title, scores);
                if let Ok(Some((code, people))) = cx.store()?.being_played(game.summary.id) {
                    text = format!("{}\n{text}", view::being_played(words, &code, &people));
                }
                let (no, yes) = (say!(words, "screen-delete-no"), say!(words, "screen-delete-yes"));
                return open(Dialog::new(title, text).no_or_yes(no, yes));
            }
            (Some(Key::Left | Key::Right | Key::Tab), _) => {
                let kinds: Vec<_> = [None].into_iter().chain(GameKind::ALL.map(Some)).collect();
                self.filter.game = cycle(&kinds, self.filter.game, key);
                (self.games, self.cursor) = Default::default();
            }
            (Some(_), _) => return Ok(Nav::Pass),
            (None, _) => {}
        }
        self.read_ahead(cx)?;
        Ok(Nav::Stay)
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Context) -> Step {
        if let (Reply::Choice(1), Some(game)) = (reply, self.chosen()) {
            cx.app.delete(game.summary.id, cx.words)?;
        }
        self.refresh(cx)
    }

    fn refresh(&mut self, cx: &mut Context) -> Step {
        self.games.clear();
        self.read_ahead(cx)?;
        Ok(Nav::Stay)
    }
}
