//! The lesson on a habit.

use dicecup_view::Lesson;
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::key::{Hint, Key, hint};
use crate::paint::text::{line, wrap};
use crate::paint::{Canvas, centered, theme};
use crate::shell::{Context, Nav, Screen, Scroll, Step};

/// It lies over the habit's drills.
pub struct LessonScreen {
    lesson: Lesson,
    scroll: Scroll,
}

impl LessonScreen {
    pub fn new(lesson: Lesson) -> Self {
        Self { lesson, scroll: Scroll::default() }
    }
}

impl Screen for LessonScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "screen-lesson"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let area = centered(area, 84, area.height);
        let inner = canvas.panel(area, &self.lesson.title).inner(Margin::new(1, 0));
        let mut lines = wrap(&self.lesson.text, inner.width, theme::PLAIN);
        for example in &self.lesson.examples {
            lines.extend([Line::default(), line(&example.heading, theme::HEADING)]);
            lines.extend(wrap(&example.puzzle.question, inner.width, theme::PLAIN));
            lines.extend(wrap(&example.answer, inner.width, theme::GOOD));
        }
        self.scroll.draw_in(canvas, area, inner, lines);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        vec![hint("enter", "to-the-drills"), hint("↑↓", "scroll")]
    }

    fn press(&mut self, key: Key, _: &mut Context) -> Step {
        Ok(match key {
            Key::Enter | Key::Char('l') => Nav::Back,
            _ if self.scroll.follow(key) => Nav::Stay,
            _ => Nav::Pass,
        })
    }
}
