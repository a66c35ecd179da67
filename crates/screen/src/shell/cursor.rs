//! Moving through lists and long texts.

use std::cell::Cell;

use dicecup_words::say;
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::key::Key;
use crate::paint::text::span;
use crate::paint::{Canvas, row, theme};

const PAGE: usize = 10;

/// Where `key` leads from `at`, with `last` the furthest place; none if it is no such key.
fn moved(at: usize, last: usize, key: Key) -> Option<usize> {
    let to = match key {
        Key::Up => at.saturating_sub(1),
        Key::Down => at + 1,
        Key::PageUp => at.saturating_sub(PAGE),
        Key::PageDown => at + PAGE,
        Key::Home => 0,
        Key::End => last,
        _ => return None,
    };
    Some(to.min(last))
}

/// The choice after `now`, or with the left arrow the one before it, going round at the ends.
pub fn cycle<T: Copy + PartialEq>(choices: &[T], now: T, key: Key) -> T {
    let step = if matches!(key, Key::Left | Key::Up) { choices.len().saturating_sub(1) } else { 1 };
    let next = choices.iter().position(|&it| it == now).map(|at| (at + step) % choices.len());
    choices.get(next.unwrap_or(0)).copied().unwrap_or(now)
}

/// The chosen row of a list.
#[derive(Default)]
pub struct Cursor {
    pub at: usize,
    /// The first row shown, which depends on the room at the last drawing.
    top: Cell<usize>,
}

impl Cursor {
    pub fn at(at: usize) -> Self {
        Self { at, ..Self::default() }
    }

    /// Follows `key` in a list of `len` rows, and gives it back unless that was all it meant. A
    /// click chooses a row, and a click on the chosen row is Enter.
    pub fn follow(&mut self, key: Key, len: usize) -> Option<Key> {
        let last = len.saturating_sub(1);
        self.at = match key {
            Key::Item(item) if item == self.at => return Some(Key::Enter),
            Key::Item(item) => item.min(last),
            _ => match moved(self.at, last, key) {
                Some(to) => to,
                None => return Some(key),
            },
        };
        None
    }

    /// Draws as many of `len` rows as fit, the chosen one among them.
    pub fn draw<'l>(
        &self,
        canvas: &mut Canvas<'_>,
        area: Rect,
        len: usize,
        line: impl Fn(usize) -> Line<'l>,
    ) {
        let room = usize::from(area.height.max(1));
        let top = self.top.get().min(len.saturating_sub(room));
        self.top.set(top.clamp((self.at + 1).saturating_sub(room), self.at));
        for (y, item) in (0..area.height).zip(self.top.get()..len) {
            canvas.item(row(area, y), line(item), item == self.at, Key::Item(item));
        }
    }
}

/// How far a long text is scrolled.
#[derive(Default)]
pub struct Scroll {
    top: Cell<usize>,
    furthest: Cell<usize>,
}

impl Scroll {
    /// Whether `key` scrolls.
    pub fn follow(&mut self, key: Key) -> bool {
        let key = if key == Key::SPACE { Key::PageDown } else { key };
        moved(self.top.get(), self.furthest.get(), key).map(|to| self.top.set(to)).is_some()
    }

    /// Draws the lines in view inside the panel that fills `area`, which says if more follow.
    pub fn draw_in(&self, canvas: &mut Canvas<'_>, area: Rect, inner: Rect, lines: Vec<Line<'_>>) {
        self.draw(canvas, inner, lines);
        if self.top.get() < self.furthest.get() {
            canvas.caption(area, span(say!(canvas.words, "screen-more-below"), theme::ACCENT));
        }
    }

    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, lines: Vec<Line<'_>>) {
        self.furthest.set(lines.len().saturating_sub(area.height.into()));
        self.top.set(self.top.get().min(self.furthest.get()));
        canvas.lines(area, lines.into_iter().skip(self.top.get()));
    }
}
