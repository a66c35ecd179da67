//! What to hand out to whom, after a game of mooncake.

use dicecup_view::Handout;
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::key::{Hint, Key, hint};
use crate::paint::text::{line, wrap};
use crate::paint::{Canvas, centered, theme};
use crate::shell::{Context, Nav, Screen, Scroll, Step};

pub struct HandoutScreen {
    handout: Handout,
    /// The game's number, if it is saved.
    id: Option<String>,
    scroll: Scroll,
}

impl HandoutScreen {
    pub fn new(handout: Handout, id: Option<String>) -> Self {
        Self { handout, id, scroll: Scroll::default() }
    }
}

impl Screen for HandoutScreen {
    fn title(&self, _: Words) -> Option<String> {
        Some(self.handout.title.clone())
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let (words, area) = (canvas.words, centered(area, 84, area.height));
        let inner = canvas.panel(area, &self.handout.title).inner(Margin::new(1, 0));
        let rows = self.handout.tables.iter().flat_map(|table| table.rows(words));
        let mut lines = Vec::new();
        for (name, prizes) in rows {
            lines.push(line(name, theme::HEADING));
            lines.extend(prizes.iter().map(|prize| line(format!("  {prize}"), theme::PLAIN)));
        }
        if let Some(id) = &self.id {
            lines.push(Line::default());
            lines.extend(wrap(say!(words, "handout-how-to-print", id), inner.width, theme::FAINT));
        }
        self.scroll.draw_in(canvas, area, inner, lines);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        vec![hint("↑↓", "scroll"), hint("esc", "back")]
    }

    fn press(&mut self, key: Key, _: &mut Context) -> Step {
        Ok(if self.scroll.follow(key) { Nav::Stay } else { Nav::Pass })
    }
}
