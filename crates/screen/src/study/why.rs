//! The reason for a move, which is worked out while it is on show, and its figures.

use dicecup_app::{Answer, Latest, Question, Ticket};
use dicecup_view::{SplitView, WhyPrompt, WhyView};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::text::Line;

use crate::key::{Hint, Key, hint};
use crate::paint::text::{left, line, right, width, wrap};
use crate::paint::{Canvas, theme};
use crate::shell::{Context, Nav, Screen, Step, take_outcome};

/// The width of a dialog's text.
const WIDTH: u16 = 64;
const GAIN_WIDTH: u16 = 7;

/// The reason for whichever move a screen shows.
#[derive(Default)]
pub struct ShownReason(Latest);

impl ShownReason {
    pub fn follow(&mut self, shown: Option<Question>, cx: &Context) {
        self.0.follow(shown, |question| cx.ask(question));
    }

    pub fn is_working(&self) -> bool {
        self.0.running().is_some()
    }

    /// What is said of a move: `text`, unless it has a `prompt` for the whole reason.
    pub fn text(&self, words: Words, text: &str, prompt: Option<&WhyPrompt>) -> String {
        let Some(prompt) = prompt else { return text.into() };
        match self.0.outcome_of(&prompt.into()) {
            Some(Ok(Answer::Why(why))) => prompt.text(words, Some(why)),
            Some(_) => text.into(),
            None => prompt.text(words, None),
        }
    }
}

/// A popup with a reason and its figures.
pub struct WhyScreen {
    asked: Option<Ticket>,
    why: Option<WhyView>,
}

impl WhyScreen {
    pub fn new(question: Question, cx: &Context) -> Self {
        Self { asked: Some(cx.ask(question)), why: None }
    }
}

impl Screen for WhyScreen {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let words = canvas.words;
        let mut lines = match &self.why {
            Some(why) => wrap(&why.text, WIDTH, theme::PLAIN),
            None => vec![line(say!(words, "screen-why-working"), theme::FAINT)],
        };
        if let Some(split) = self.why.as_ref().and_then(|why| why.split.as_ref()) {
            lines.push(Line::default());
            let style = |row: usize| match row {
                0 | 1 => theme::FAINT,
                _ if row == split.rows.len() + 1 => theme::STRONG,
                _ => theme::PLAIN,
            };
            lines.extend(figures(split).iter().enumerate().map(|(row, it)| line(it, style(row))));
        }
        let inner = canvas.popup(area, &say!(words, "screen-why"), WIDTH, lines.len() as u16);
        canvas.lines(inner, lines);
        canvas.spot(area, Key::Enter);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        vec![hint("enter", "go-on")]
    }

    fn press(&mut self, key: Key, _: &mut Context) -> Step {
        let closes = matches!(key, Key::Enter | Key::SPACE | Key::Char('e'));
        Ok(if closes { Nav::Back } else { Nav::Pass })
    }

    fn advance(&mut self, cx: &mut Context) -> Step {
        match take_outcome(&mut self.asked) {
            Some(Ok(Answer::Why(why))) => self.why = Some(*why),
            Some(Err(refusal)) => {
                cx.warn(&refusal.to_string());
                return Ok(Nav::Back);
            }
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn is_working(&self) -> bool {
        self.asked.is_some()
    }
}

/// The title, the headings and the rows, lined up.
pub fn figures(split: &SplitView) -> Vec<String> {
    let rows = split.rows.iter().chain(&split.upper_bonus);
    let first = rows.clone().map(|row| width(&row.title)).max().unwrap_or(0).min(WIDTH / 3);
    let column = (WIDTH - first - GAIN_WIDTH) / 2 - 1;
    let lined_up = |title: &str, [better, other, gain]: &[String; 3]| {
        let (better, other) = (right(better, column), right(other, column));
        format!("{} {better} {other}{}", left(title, first), right(gain, GAIN_WIDTH))
    };
    let top = [split.title.clone(), lined_up("", &split.columns)];
    top.into_iter().chain(rows.map(|row| lined_up(&row.title, &row.figures))).collect()
}
