//! A box that asks for a line of text.

use dicecup_rules::Name;
use ratatui::layout::Rect;
use ratatui::text::Line;
use unicode_truncate::UnicodeTruncateStr;

use super::{Context, Failure, Nav, Reply, Screen, Step};
use crate::key::{Hint, Key, hint};
use crate::paint::text::{span, wrap};
use crate::paint::{Canvas, theme};

const WIDTH: u16 = 50;
const LONGEST: usize = 2 * Name::LONGEST;

type Check = Box<dyn Fn(&str) -> Result<(), Failure>>;

/// It stays open until the text passes its check, and then replies with it.
pub struct Prompt {
    title: String,
    note: String,
    text: String,
    /// Whether the text was offered rather than typed, so that typing replaces it.
    offered: bool,
    offers: Vec<String>,
    check: Check,
    longest: usize,
}

impl Prompt {
    pub fn new<T, E: Into<Failure>>(
        title: String,
        note: String,
        check: impl Fn(&str) -> Result<T, E> + 'static,
    ) -> Self {
        let check = Box::new(move |text: &str| check(text).map(drop).map_err(Into::into));
        let (text, offers) = (String::new(), Vec::new());
        Self { title, note, text, offered: false, offers, check, longest: LONGEST }
    }

    /// Asks for a name that none of those `taken` has.
    pub fn for_name(title: String, note: String, taken: Vec<Name>) -> Self {
        Self::new(title, note, move |text| -> Result<(), Failure> {
            Ok(Name::check_distinct(taken.iter().chain([&text.parse()?]))?)
        })
    }

    /// Sets the most characters that can be typed. The default suits a name.
    pub fn up_to(self, longest: usize) -> Self {
        Self { longest, ..self }
    }

    /// Starts with the first of `offers`; Tab goes through the others.
    pub fn offering(mut self, offers: impl IntoIterator<Item = impl ToString>) -> Self {
        self.offers = offers.into_iter().map(|offer| offer.to_string()).collect();
        self.offer_next();
        self
    }

    fn offer_next(&mut self) {
        if let Some(offer) = self.offers.first() {
            (self.text, self.offered) = (offer.clone(), true);
            self.offers.rotate_left(1);
        }
    }
}

impl Screen for Prompt {
    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let mut lines = wrap(&self.note, WIDTH, theme::PLAIN);
        let (end, _) = self.text.unicode_truncate_start(usize::from(WIDTH) - 3);
        let text = span(end, if self.offered { theme::SELECTED } else { theme::STRONG });
        let field = vec![span("▸ ", theme::HEADING), text, span("_", theme::HEADING)];
        lines.extend([Line::default(), field.into()]);
        let inner = canvas.popup(area, &self.title, WIDTH, lines.len() as u16);
        canvas.lines(inner, lines);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = vec![hint("enter", "done"), hint("esc", "cancel")];
        hints.extend((self.offers.len() > 1).then(|| hint("tab", "next-suggestion")));
        hints
    }

    fn press(&mut self, key: Key, _: &mut Context) -> Step {
        if self.offered && matches!(key, Key::Char(_) | Key::Backspace) {
            self.offered = false;
            self.text.clear();
        }
        match key {
            Key::Enter => {
                (self.check)(&self.text)?;
                return Ok(Nav::Reply(Reply::Text(self.text.clone())));
            }
            Key::Char(typed) if !typed.is_control() && self.text.chars().count() < self.longest => {
                self.text.push(typed);
            }
            Key::Backspace => drop(self.text.pop()),
            Key::Tab | Key::Down => self.offer_next(),
            Key::Right | Key::End => self.offered = false,
            Key::Esc => return Ok(Nav::Back),
            _ => {}
        }
        Ok(Nav::Stay)
    }

    fn takes_text(&self) -> bool {
        true
    }
}
