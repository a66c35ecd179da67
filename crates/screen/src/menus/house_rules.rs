//! The form that changes a game's rules.

use dicecup_app::{Answer, Question, Ticket};
use dicecup_record::RulesFile;
use dicecup_rules::NamedRules;
use dicecup_view::{self as view, RuleField, RulesForm};
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::rules_files;
use crate::key::{Hint, Key, hint};
use crate::paint::text::{left, line, span};
use crate::paint::{Canvas, centered, theme};
use crate::preferences::Lineup;
use crate::rulebook::RulebookScreen;
use crate::settings::draw_form;
use crate::shell::{Context, Cursor, Failure, Nav, Prompt, Reply, Screen, Step, cycle, open};

const LABEL: u16 = 36;

#[derive(Clone)]
enum Row {
    Heading(String),
    Field(Box<RuleField>),
    Do(Deed),
}

#[derive(Clone, Copy)]
enum Deed {
    Keep,
    Forget,
    Save,
    Open,
    Reset,
}

/// Each change goes at once into the game's remembered set-up.
pub struct HouseRulesScreen {
    lineup: Lineup,
    rows: Vec<Row>,
    cursor: Cursor,
    average: Option<Ticket>,
}

impl Deed {
    /// Its part of a message's id.
    fn name(self) -> &'static str {
        match self {
            Self::Keep => "keep",
            Self::Forget => "forget",
            Self::Save => "save",
            Self::Open => "open",
            Self::Reset => "reset",
        }
    }
}

/// The field's value after an arrow key: the next choice, or else one more or less.
pub(super) fn stepped(field: &RuleField, key: Key) -> String {
    let choices: Vec<&str> = field.choices.iter().map(|choice| choice.value.as_str()).collect();
    match &field.number {
        Some(number) if choices.is_empty() => {
            let step = if key == Key::Left { -1 } else { 1 };
            number.value.saturating_add_signed(step).clamp(number.least, number.most).to_string()
        }
        _ => cycle(&choices, &field.value, key).into(),
    }
}

impl HouseRulesScreen {
    pub fn new(lineup: Lineup, cx: &Context) -> Self {
        let mut screen = Self { lineup, rows: Vec::new(), cursor: Cursor::at(1), average: None };
        screen.lay_out(cx);
        screen
    }

    fn form(&self, words: Words) -> RulesForm {
        view::rules_form(words, &self.lineup.rules)
    }

    fn lay_out(&mut self, cx: &Context) {
        let (named, from_end) = (&self.lineup.rules, self.rows.len().checked_sub(self.cursor.at));
        let chosen = self.rows.get(self.cursor.at).cloned();
        self.rows.clear();
        for group in self.form(cx.words).groups {
            self.rows.push(Row::Heading(group.title));
            self.rows.extend(group.fields.into_iter().map(|field| Row::Field(field.into())));
        }
        let keep =
            if cx.preferences.kept_rules.contains(named) { Deed::Forget } else { Deed::Keep };
        self.rows.extend([keep, Deed::Save, Deed::Open, Deed::Reset].map(Row::Do));
        // Fields come and go with the boxes, so the chosen row may have moved.
        let place = match chosen {
            Some(Row::Field(old)) => {
                self.rows.iter().position(|row| matches!(row, Row::Field(it) if it.key == old.key))
            }
            Some(Row::Do(_)) => from_end.map(|from_end| self.rows.len() - from_end),
            _ => None,
        };
        self.cursor.at = place.unwrap_or(1);
        self.average = named.rules.card().map(|_| cx.ask(Question::Average(named.rules)));
    }

    fn adopt(&mut self, rules: NamedRules, cx: &mut Context) -> Step {
        self.lineup.rules = rules;
        cx.change_preferences(|it| it.remember(self.lineup.clone()));
        self.lay_out(cx);
        Ok(Nav::Stay)
    }

    fn set(&mut self, key: &str, value: &str, cx: &mut Context) -> Step {
        self.adopt(self.lineup.rules.with_pairs(&[(key, value)])?, cx)
    }

    fn ask(&self, field: &RuleField, words: Words) -> Step {
        let note = match &field.number {
            Some(it) if it.prefix.is_empty() => {
                say!(words, "screen-house-number", least = it.least, most = it.most)
            }
            Some(it) => say!(words, "screen-house-added", most = it.most),
            None => say!(words, "screen-house-text"),
        };
        let offer = field.number.as_ref().map_or(field.value.clone(), |it| it.value.to_string());
        let (rules, title, field) = (self.lineup.rules.clone(), field.label.clone(), field.clone());
        let check = move |text: &str| rules.with_pairs(&[(&field.key, &typed(&field, text))]);
        open(Prompt::new(title, note, check).offering([offer]))
    }

    fn begin(&mut self, deed: Deed, cx: &mut Context) -> Step {
        let (words, rules) = (cx.words, self.lineup.rules.clone());
        let title = say!(words, "screen-house-do-*" = deed.name());
        match deed {
            Deed::Keep => {
                let name = rules.names.name().map(String::from);
                let check = move |text: &str| match rules.with_pairs(&[("name", text)]) {
                    Ok(named) if named.names.name().is_some() => Ok(()),
                    Ok(_) => Err(say!(words, "screen-house-needs-name").into()),
                    Err(error) => Err(Failure::from(error)),
                };
                open(Prompt::new(title, say!(words, "screen-house-ask-name"), check).offering(name))
            }
            Deed::Forget => {
                cx.change_preferences(|it| it.kept_rules.retain(|kept| *kept != rules));
                self.adopt(rules, cx)
            }
            Deed::Save => {
                let check = move |path: &str| rules_files::expect_new(path, words);
                let prompt = Prompt::new(title, say!(words, "screen-house-ask-file"), check);
                open(prompt.offering([self.form(words).file_name]))
            }
            Deed::Open => {
                let check = move |path: &str| rules_files::read(path, rules.kind(), words);
                open(Prompt::new(title, say!(words, "screen-house-ask-file"), check))
            }
            Deed::Reset => self.adopt(rules.kind().into(), cx),
        }
    }

    fn text(words: Words, row: &Row) -> Line<'static> {
        match row {
            Row::Heading(title) => line(title.clone(), theme::HEADING),
            Row::Field(field) => {
                let style = if field.note.is_some() { theme::ACCENT } else { theme::STRONG };
                let label = span(left(format!(" {}", field.label), LABEL), theme::PLAIN);
                vec![label, span(field.shown.clone(), style)].into()
            }
            Row::Do(deed) => line(say!(words, "screen-house-do-*" = deed.name()), theme::STRONG),
        }
    }
}

fn is_typed(field: &RuleField) -> bool {
    field.number.is_some() || field.longest.is_some()
}

/// The field's value, once `text` has been typed for its number or its text.
fn typed(field: &RuleField, text: &str) -> String {
    let prefix = field.number.as_ref().map_or("", |number| &number.prefix);
    format!("{prefix}{text}")
}

impl Screen for HouseRulesScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "screen-house"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let rows: Vec<_> = self.rows.iter().map(|row| Self::text(cx.words, row)).collect();
        let area = centered(area, 72, rows.len() as u16 + 5);
        let inner = canvas.panel(area, &view::rules_title(cx.words, &self.lineup.rules));
        let note = match &self.rows[self.cursor.at] {
            Row::Field(field) => field.note.clone().unwrap_or_default(),
            Row::Do(deed) => say!(cx.words, "screen-house-note-*" = deed.name()),
            Row::Heading(_) => String::new(),
        };
        draw_form(canvas, inner.inner(Margin::new(1, 0)), &self.cursor, &rows, &note);
        if let Some(Ok(Answer::Average(average))) = self.average.as_ref().and_then(Ticket::outcome)
        {
            canvas.caption(area, span(average.text.clone(), theme::ACCENT));
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let enter = match &self.rows[self.cursor.at] {
            Row::Field(field) if is_typed(field) => hint("enter", "house-type"),
            _ => hint("enter", "house-choose"),
        };
        vec![hint("←→", "change"), enter, hint("r", "house-read"), hint("esc", "done")]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        let Some(key) = self.cursor.follow(key, self.rows.len()) else {
            if let Row::Heading(_) = self.rows[self.cursor.at] {
                let goes_up = key == Key::Up && self.cursor.at > 0;
                self.cursor.at = if goes_up { self.cursor.at - 1 } else { self.cursor.at + 1 };
            }
            return Ok(Nav::Stay);
        };
        match (key, self.rows[self.cursor.at].clone()) {
            (Key::Char('r'), _) => open(RulebookScreen::new(self.lineup.rules.clone())),
            (Key::Enter, Row::Field(field)) if is_typed(&field) => self.ask(&field, cx.words),
            (Key::Left | Key::Right | Key::Enter | Key::SPACE, Row::Field(field)) => {
                self.set(&field.key, &stepped(&field, key), cx)
            }
            (Key::Enter | Key::SPACE, Row::Do(deed)) => self.begin(deed, cx),
            _ => Ok(Nav::Pass),
        }
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Context) -> Step {
        let Reply::Text(text) = reply else { return Ok(Nav::Stay) };
        match self.rows[self.cursor.at].clone() {
            Row::Field(field) => self.set(&field.key, &typed(&field, &text), cx),
            Row::Do(Deed::Keep) => {
                let named = self.lineup.rules.with_pairs(&[("name", &text)])?;
                cx.change_preferences(|it| it.keep_rules(named.clone()));
                self.adopt(named, cx)
            }
            Row::Do(Deed::Save) => {
                let file =
                    rules_files::write(&text, &RulesFile::write(&self.lineup.rules), cx.words)?;
                cx.inform(say!(cx.words, "screen-house-saved", file));
                Ok(Nav::Stay)
            }
            Row::Do(Deed::Open) => {
                self.adopt(rules_files::read(&text, self.lineup.rules.kind(), cx.words)?, cx)
            }
            Row::Do(Deed::Forget | Deed::Reset) | Row::Heading(_) => Ok(Nav::Stay),
        }
    }

    fn is_working(&self) -> bool {
        self.average.as_ref().is_some_and(|ticket| ticket.outcome().is_none())
    }
}
