//! The screen that changes the preferences, and the rows of any form.

use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use crate::key::{Hint, Key, hint};
use crate::paint::text::{left, span, wrap};
use crate::paint::{Canvas, split_top, theme};
use crate::preferences::{Pace, Preferences};
use crate::shell::{Context, Cursor, Nav, Screen, Step, cycle};

#[derive(Clone, Copy)]
enum Row {
    Tumble,
    Pace,
    Tutor,
    WinBar,
}

const ROWS: [Row; 4] = [Row::Tumble, Row::Pace, Row::Tutor, Row::WinBar];

impl Row {
    /// Its part of a message's id.
    fn name(self) -> &'static str {
        match self {
            Self::Tumble => "tumble",
            Self::Pace => "pace",
            Self::Tutor => "tutor",
            Self::WinBar => "win-bar",
        }
    }

    fn text(self, words: Words, preferences: &Preferences) -> Line<'static> {
        let value = match (self, preferences.pace) {
            (Self::Tumble, _) => say!(words, "screen-switch", on = preferences.tumble),
            (Self::Tutor, _) => say!(words, "screen-switch", on = preferences.tutor),
            (Self::WinBar, _) => say!(words, "screen-switch", on = preferences.win_bar),
            (Self::Pace, Pace::Relaxed) => say!(words, "screen-pace-relaxed"),
            (Self::Pace, Pace::Brisk) => say!(words, "screen-pace-brisk"),
            (Self::Pace, Pace::Instant) => say!(words, "screen-pace-instant"),
        };
        setting(say!(words, "screen-setting-name-*" = self.name()).into(), &value)
    }

    fn change(self, preferences: &mut Preferences, key: Key) {
        match self {
            Self::Tumble => preferences.tumble = !preferences.tumble,
            Self::Pace => preferences.pace = cycle(&Pace::ALL, preferences.pace, key),
            Self::Tutor => preferences.tutor = !preferences.tutor,
            Self::WinBar => preferences.win_bar = !preferences.win_bar,
        }
    }
}

/// A row of a form: a label, and a value that the arrows change.
pub fn setting(label: Span<'static>, value: &str) -> Line<'static> {
    let arrow = |glyph| span(glyph, theme::FAINT);
    vec![
        span(left(&label.content, 26), label.style),
        arrow("◂ "),
        span(value, theme::STRONG),
        arrow(" ▸"),
    ]
    .into()
}

/// The rows of a form, and under them a note on the chosen one.
pub fn draw_form(
    canvas: &mut Canvas<'_>,
    area: Rect,
    cursor: &Cursor,
    rows: &[Line<'_>],
    note: &str,
) {
    let (list, below) = split_top(area, area.height.saturating_sub(3));
    cursor.draw(canvas, list, rows.len(), |at| rows[at].clone());
    canvas.lines(split_top(below, 1).1, wrap(note, area.width, theme::FAINT));
}

#[derive(Default)]
pub struct SettingsScreen {
    cursor: Cursor,
}

impl Screen for SettingsScreen {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let title = say!(cx.words, "screen-menu-settings");
        let inner = canvas.popup(area, &title, 46, ROWS.len() as u16 + 3);
        let rows = ROWS.map(|row| row.text(cx.words, &cx.preferences));
        let note = say!(cx.words, "screen-setting-note-*" = ROWS[self.cursor.at].name());
        draw_form(canvas, inner, &self.cursor, &rows, &note);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        vec![hint("↑↓", "move"), hint("←→", "change"), hint("esc", "done")]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        match self.cursor.follow(key, ROWS.len()) {
            Some(key @ (Key::Left | Key::Right | Key::Enter | Key::SPACE)) => {
                cx.change_preferences(|it| ROWS[self.cursor.at].change(it, key));
            }
            Some(Key::Char('o')) => return Ok(Nav::Back),
            Some(_) => return Ok(Nav::Pass),
            None => {}
        }
        Ok(Nav::Stay)
    }
}
