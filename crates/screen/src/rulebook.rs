//! The rulebook.

use dicecup_rules::{NamedRules, Preset, Variant};
use dicecup_view::{self as view, Example, Section};
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use crate::key::{Hint, Key, hint};
use crate::paint::text::{left, line, span, width, wrap};
use crate::paint::{Canvas, centered, theme};
use crate::shell::{Context, Nav, Screen, Scroll, Step, cycle};

pub struct RulebookScreen {
    /// The usual rules, the presets, and any others that it was opened with.
    all: Vec<NamedRules>,
    shown: usize,
    scroll: Scroll,
}

impl RulebookScreen {
    pub fn new(rules: impl Into<NamedRules>) -> Self {
        let rules = rules.into();
        let mut all: Vec<NamedRules> = Variant::ALL.map(NamedRules::from).into();
        all.extend(Preset::ALL.iter().map(|&preset| NamedRules::from(preset)));
        let shown = all.iter().position(|other| *other == rules).unwrap_or(all.len());
        all.extend((shown == all.len()).then_some(rules));
        Self { all, shown, scroll: Scroll::default() }
    }
}

fn section_lines(section: &Section, columns: u16) -> Vec<Line<'static>> {
    let mut lines = vec![line(&section.heading, theme::HEADING)];
    for paragraph in &section.paragraphs {
        lines.extend(wrap(paragraph, columns, theme::PLAIN));
        lines.push(Line::default());
    }
    let widest = |of: fn(&Example) -> u16| section.examples.iter().map(of).max().unwrap_or(0) + 2;
    let (name, rule) = (widest(|it| width(&it.name)), widest(|it| width(&it.rule)));
    let faces = widest(|it| 2 * it.dice.len() as u16);
    lines.extend(section.shown().map(|example| {
        Line::from(vec![
            span(left(&example.name, name), theme::STRONG),
            left(&example.rule, rule).into(),
            span(left(format!("{:#}", example.dice), faces), theme::ACCENT),
            span(&example.result, theme::GOOD.bold()),
        ])
    }));
    lines.extend((!section.examples.is_empty()).then(Line::default));
    lines
}

impl Screen for RulebookScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "screen-menu-rules"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let (area, book) = (
            centered(area, 84, area.height),
            view::rulebook(canvas.words, self.all[self.shown].clone()),
        );
        let inner = canvas
            .panel(area, &book.title)
            .inner(Margin::new(area.width.saturating_sub(80) / 2, 0));
        let lines = book.sections.iter().flat_map(|it| section_lines(it, inner.width));
        let lines = lines.collect();
        self.scroll.draw_in(canvas, area, inner, lines);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        vec![hint("↑↓", "scroll"), hint("←→", "other-rules"), hint("esc", "back")]
    }

    fn press(&mut self, key: Key, _: &mut Context) -> Step {
        match key {
            Key::Left | Key::Right | Key::Tab => {
                self.shown = cycle(&Vec::from_iter(0..self.all.len()), self.shown, key);
                self.scroll = Scroll::default();
            }
            Key::Char('r') => return Ok(Nav::Back),
            _ if self.scroll.follow(key) => {}
            _ => return Ok(Nav::Pass),
        }
        Ok(Nav::Stay)
    }
}
