//! Setting up a game: its rules, its dice and who plays.

use dicecup_coach::Level;
use dicecup_rules::{Game, GameKind, Joker, Name, NamedRules, RuleKey, SetupError, Variant};
use dicecup_table::Seat;
use dicecup_view::{self as view, RuleField};
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::house_rules::{HouseRulesScreen, stepped};
use crate::key::{Hint, Key, hint};
use crate::paint::text::{left, line, span};
use crate::paint::{Canvas, centered, theme};
use crate::play::GameScreen;
use crate::preferences::Lineup;
use crate::rulebook::RulebookScreen;
use crate::settings::{draw_form, setting};
use crate::shell::{Context, Cursor, Nav, Prompt, Reply, Screen, Step, cycle, open};

#[derive(Clone, Copy, PartialEq)]
enum Row {
    Game,
    Rules,
    Asked,
    Dice,
    Seat(usize),
    AddPerson,
    AddBot,
    Start,
}

pub struct LineupScreen {
    lineup: Lineup,
    cursor: Cursor,
    /// The seat whose name is being typed, which is past the last for a new player.
    naming: usize,
    /// House rules that the arrows have left, and can come back to.
    unkept: Option<NamedRules>,
}

/// `person`, `expert bot`.
pub fn role(words: Words, seat: &Seat) -> String {
    match seat.bot {
        Some(level) => say!(words, "screen-role-*" = level),
        None => say!(words, "screen-role-person"),
    }
}

impl LineupScreen {
    pub fn new(lineup: Lineup) -> Self {
        let mut screen = Self { lineup, cursor: Cursor::default(), naming: 0, unkept: None };
        screen.go_to(Row::Seat(0));
        screen
    }

    /// The game's variants, its presets and its kept rules.
    fn rule_choices(&self, cx: &Context) -> Vec<NamedRules> {
        let kind = self.lineup.rules.kind();
        let mut all: Vec<NamedRules> = Variant::ALL.map(NamedRules::from).into();
        all.extend(view::presets(cx.words, kind).into_iter().map(|preset| preset.rules));
        all.extend(cx.preferences.kept_rules.iter().chain(&self.unkept).cloned());
        all.retain(|rules| rules.kind() == kind);
        all
    }

    fn change_rules(&mut self, key: Key, cx: &Context) {
        if !self.rule_choices(cx).contains(&self.lineup.rules) {
            self.unkept = Some(self.lineup.rules.clone());
        }
        let choices = self.rule_choices(cx);
        self.lineup.rules = cycle(&Vec::from_iter(&choices), &self.lineup.rules, key).clone();
    }

    /// The choice that these rules leave to set-up, if they leave one.
    fn asked(&self, words: Words) -> Option<RuleField> {
        view::asked_rule(words, &self.lineup.rules)
    }

    fn has_room(&self) -> bool {
        self.lineup.rules.kind().seats().contains(&(self.lineup.seats.len() + 1))
    }

    fn rows(&self) -> Vec<Row> {
        let mut rows = vec![Row::Game];
        rows.extend((!RuleKey::of(self.lineup.rules.kind()).is_empty()).then_some(Row::Rules));
        rows.extend(self.asked(Words::default()).map(|_| Row::Asked));
        rows.push(Row::Dice);
        rows.extend((0..self.lineup.seats.len()).map(Row::Seat));
        if self.has_room() {
            rows.extend([Row::AddPerson, Row::AddBot]);
        }
        rows.push(Row::Start);
        rows
    }

    fn row(&self) -> Row {
        self.rows()[self.cursor.at]
    }

    fn go_to(&mut self, row: Row) {
        self.cursor.at = self.rows().iter().position(|&it| it == row).unwrap_or(0);
    }

    fn others(&self, seat: usize) -> Vec<Name> {
        let names = self.lineup.names().into_iter().enumerate();
        names.filter(|&(other, _)| other != seat).map(|(_, name)| name).collect()
    }

    fn change(&mut self, key: Key, cx: &Context) {
        match self.row() {
            Row::Game => {
                self.lineup = cx.lineup(cycle(&GameKind::ALL, self.lineup.rules.kind(), key))
            }
            Row::Rules => self.change_rules(key, cx),
            Row::Asked => {
                if let Some(field) = self.asked(cx.words)
                    && let Ok(rules) =
                        self.lineup.rules.with_pairs(&[(&field.key, &stepped(&field, key))])
                {
                    self.lineup.rules = rules;
                }
            }
            Row::Dice => self.lineup.real_dice = !self.lineup.real_dice,
            Row::Seat(seat) => {
                let players: Vec<_> = [None].into_iter().chain(Level::ALL.map(Some)).collect();
                self.lineup.seats[seat] = match cycle(&players, self.lineup.seats[seat].bot, key) {
                    Some(level) => Seat::bot(level, &self.others(seat)),
                    None => Seat::person(self.suggestions(seat, cx).swap_remove(0)),
                };
            }
            Row::AddPerson | Row::AddBot | Row::Start => {}
        }
    }

    /// Names for `seat`: recent players who are not at the table, and last a numbered one.
    fn suggestions(&self, seat: usize, cx: &Context) -> Vec<Name> {
        let others = self.others(seat);
        let mut names = cx.app.recent_players();
        let is_free = |name: &Name| Name::check_distinct(others.iter().chain([name])).is_ok();
        names.push(Name::for_seat(seat));
        names.retain(is_free);
        names.extend(names.is_empty().then(|| Seat::unnamed(&others).name));
        names
    }

    fn ask_name(&mut self, seat: usize, cx: &Context) -> Step {
        self.naming = seat;
        let mut others = view::seat_names(cx.words, &self.lineup.seats);
        if seat < others.len() {
            others.remove(seat);
        }
        let own = self.lineup.seats.get(seat).map(|seat| seat.name.clone());
        let recent =
            self.suggestions(seat, cx).into_iter().filter(|name| Some(name) != own.as_ref());
        let note = say!(cx.words, "screen-name-note", seat = seat + 1);
        let prompt = Prompt::for_name(say!(cx.words, "screen-name"), note, others);
        let offered = own.clone().into_iter().chain(recent);
        open(prompt.offering(offered.map(|name| view::shown_name(cx.words, &name, false))))
    }

    fn check_seats(&self, seats: usize) -> Result<(), SetupError> {
        Game::with_rules(self.lineup.rules.rules, seats).map(drop)
    }

    fn edit(&mut self, key: Key, cx: &mut Context) -> Step {
        let seats = self.lineup.seats.len();
        match (key, self.row()) {
            (Key::Char('s'), _) | (Key::Enter | Key::SPACE, Row::Start) => {
                return Ok(Nav::Replace(Box::new(GameScreen::start(self.lineup.setup()?, cx)?)));
            }
            (Key::Char('a'), _) | (Key::Enter | Key::SPACE, Row::AddPerson) => {
                self.check_seats(seats + 1)?;
                return self.ask_name(seats, cx);
            }
            (Key::Char('b'), _) | (Key::Enter | Key::SPACE, Row::AddBot) => {
                self.check_seats(seats + 1)?;
                self.lineup.seats.push(Seat::bot(Level::Expert, &self.lineup.names()));
                self.go_to(Row::Seat(seats));
            }
            (Key::Enter, Row::Rules) => {
                return open(HouseRulesScreen::new(self.lineup.clone(), cx));
            }
            (Key::Enter, Row::Seat(seat)) if self.lineup.seats[seat].bot.is_none() => {
                return self.ask_name(seat, cx);
            }
            (Key::Char('x') | Key::Delete | Key::Backspace, Row::Seat(seat)) => {
                self.check_seats(seats - 1)?;
                self.lineup.seats.remove(seat);
                self.go_to(Row::Seat(seat.min(seats - 2)));
            }
            (Key::Char('m'), Row::Seat(seat)) => {
                let to = (seat + 1) % seats;
                let moved = self.lineup.seats.remove(seat);
                self.lineup.seats.insert(to, moved);
                self.go_to(Row::Seat(to));
            }
            (Key::Char('d'), _) => {
                cx.app.draw_lots(&mut self.lineup.seats);
                cx.inform(say!(cx.words, "screen-drawn"));
            }
            (Key::Left | Key::Char('h'), _) => self.change(Key::Left, cx),
            (Key::Right | Key::Char('l') | Key::Enter | Key::SPACE, _) => {
                self.change(Key::Right, cx)
            }
            _ => return Ok(Nav::Pass),
        }
        Ok(Nav::Stay)
    }

    fn text(&self, words: Words, row: Row) -> Line<'static> {
        let Lineup { rules, seats, real_dice, .. } = &self.lineup;
        match row {
            Row::Game => {
                setting(say!(words, "screen-game").into(), &view::game_label(words, rules.kind()))
            }
            Row::Rules => {
                let variant = rules.rules.variant();
                let rules = match variant.joker() {
                    _ if *rules != variant.into() => view::rules_title(words, rules),
                    None if variant == Variant::YATZY => say!(words, "screen-rules-usual"),
                    Some(Joker::Forced) => say!(words, "screen-rules-forced-joker"),
                    Some(Joker::Free) => say!(words, "screen-rules-free-joker"),
                    Some(Joker::None) => say!(words, "screen-rules-no-joker"),
                    None => say!(words, "screen-rules-mooncake", filipino = variant.is_filipino()),
                };
                setting(say!(words, "screen-menu-rules").into(), &rules)
            }
            Row::Asked => {
                let shown = self.asked(words).map(|field| field.shown).unwrap_or_default();
                setting(say!(words, "screen-house-five-alike").into(), &shown)
            }
            Row::Dice => {
                let dice = say!(words, "screen-dice-kind", real = real_dice);
                setting(say!(words, "screen-dice").into(), &dice)
            }
            Row::Seat(seat) => {
                let name = &view::seat_names(words, seats)[seat];
                let name = span(format!("● {}", left(name, 22)), theme::seat(seat));
                setting(name, &role(words, &seats[seat]))
            }
            Row::AddPerson => line(say!(words, "screen-setup-add-person"), theme::FAINT),
            Row::AddBot => line(say!(words, "screen-setup-add-bot"), theme::FAINT),
            Row::Start => line(say!(words, "screen-setup-start"), theme::HEADING),
        }
    }

    fn note(&self, words: Words) -> String {
        let Lineup { rules, seats, real_dice, .. } = &self.lineup;
        match self.row() {
            Row::Game => view::sentence(words, view::game_info(words, rules.kind()).summary),
            Row::Rules => say!(words, "screen-setup-rules-note"),
            Row::Asked => self.asked(words).and_then(|field| field.note).unwrap_or_default(),
            Row::Dice => say!(words, "screen-setup-dice-note", real = real_dice),
            Row::Seat(seat) => match seats[seat].bot {
                Some(level) => view::sentence(words, view::bot_info(words, level).summary),
                None => say!(words, "screen-setup-person-note"),
            },
            Row::AddPerson | Row::AddBot => say!(words, "screen-setup-add-note"),
            Row::Start => say!(words, "screen-setup-start-note"),
        }
    }

    /// Follows the renames that have been made in other windows.
    fn catch_up(&mut self, cx: &mut Context) {
        cx.catch_up();
        self.lineup.follow(&cx.renames);
        self.cursor.at = self.cursor.at.min(self.rows().len() - 1);
    }

    fn remember(&self, cx: &mut Context) {
        cx.change_preferences(|it| it.remember(self.lineup.clone()));
    }
}

impl Screen for LineupScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "screen-setup"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let rows: Vec<_> = self.rows().into_iter().map(|row| self.text(cx.words, row)).collect();
        let area = centered(area, 66, 22);
        let inner = canvas.panel(area, &view::rules_title(cx.words, &self.lineup.rules));
        draw_form(
            canvas,
            inner.inner(Margin::new(1, 1)),
            &self.cursor,
            &rows,
            &self.note(cx.words),
        );
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = vec![hint("s", "start"), hint("←→", "change")];
        if self.has_room() {
            hints.extend([hint("a", "add-person"), hint("b", "add-bot")]);
        }
        if let Row::Seat(_) = self.row() {
            hints.extend([hint("x", "remove"), hint("m", "move")]);
        }
        hints.push(hint("esc", "back"));
        hints.extend((self.lineup.seats.len() > 1).then(|| hint("d", "draw-lots")));
        hints
    }

    fn help(&self, _: &Context) -> Vec<Hint> {
        vec![
            hint("←→", "setup-change"),
            hint("enter", "setup-name"),
            hint("a b", "setup-add"),
            hint("x", "setup-remove"),
            hint("m", "setup-move"),
            hint("d", "setup-draw-lots"),
            hint("r", "setup-rules"),
            hint("s", "setup-start"),
        ]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        self.catch_up(cx);
        let Some(key) = self.cursor.follow(key, self.rows().len()) else { return Ok(Nav::Stay) };
        if key == Key::Char('r') {
            return open(RulebookScreen::new(self.lineup.rules.clone()));
        }
        // Merely passing a game on the way to another must not fix its players.
        let before = self.lineup.clone();
        let nav = self.edit(key, cx)?;
        let browsed = before.rules.kind() != self.lineup.rules.kind();
        if matches!(nav, Nav::Replace(_)) || (self.lineup != before && !browsed) {
            self.remember(cx);
        }
        Ok(nav)
    }

    fn refresh(&mut self, cx: &mut Context) -> Step {
        if self.row() == Row::Rules {
            self.lineup.rules = cx.lineup(self.lineup.rules.kind()).rules;
        }
        Ok(Nav::Stay)
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Context) -> Step {
        if let Reply::Text(text) = reply {
            // A numbered name is offered as this language shows it.
            let typed = text.parse()?;
            let seat = Seat::person(view::stored_name(cx.words, &typed, false).unwrap_or(typed));
            match self.lineup.seats.get_mut(self.naming) {
                Some(old) => *old = seat,
                None => self.lineup.seats.push(seat),
            }
            self.go_to(Row::Seat(self.naming));
            self.remember(cx);
        }
        Ok(Nav::Stay)
    }
}
