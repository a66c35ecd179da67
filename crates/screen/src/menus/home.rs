//! The first screen.

use dicecup_record::Record;
use dicecup_rules::{Face, GameKind, Name};
use dicecup_store::GameId;
use dicecup_view as view;
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::contest::ContestScreen;
use super::history::HistoryScreen;
use super::lineup::{LineupScreen, role};
use super::stats::StatsScreen;
use crate::key::{Hint, Key, hint};
use crate::paint::dice::{self, Die};
use crate::paint::text::{left, line, right, span, wrap};
use crate::paint::{Canvas, centered, row, split_left, split_top, theme};
use crate::play::GameScreen;
use crate::rulebook::RulebookScreen;
use crate::settings::SettingsScreen;
use crate::shell::{Context, Cursor, Nav, Screen, Step, open};
use crate::study::{PracticeScreen, ReviewScreen};

const LOGO: [&str; 3] = [
    "█▀▀▄ █ ▄▀▀▀ █▀▀▀ ▄▀▀▀ █  █ █▀▀▄",
    "█  █ █ █    █▀▀  █    █  █ █▄▄▀",
    "▀▀▀  ▀  ▀▀▀ ▀▀▀▀  ▀▀▀  ▀▀  ▀   ",
];

#[derive(Clone, Copy, PartialEq)]
enum Item {
    Resume,
    Game(GameKind),
    Daily,
    History,
    Stats,
    Review,
    Practice,
    Rules,
    Settings,
}

pub struct Home {
    unfinished: Option<(GameId, Record)>,
    items: Vec<Item>,
    cursor: Cursor,
}

impl Item {
    /// Its key, and what that does.
    fn hint(self) -> Hint {
        match self {
            Self::Resume => hint("0", "home-resume"),
            Self::Game(kind) => {
                let key = ["1", "2", "3", "4", "5"][kind as usize];
                hint(key, "home-game")
            }
            Self::Daily => hint("d", "home-daily"),
            Self::History => hint("h", "home-history"),
            Self::Stats => hint("s", "home-stats"),
            Self::Review => hint("v", "home-review"),
            Self::Practice => hint("p", "home-practice"),
            Self::Rules => hint("r", "home-rules"),
            Self::Settings => hint("o", "home-settings"),
        }
    }

    fn title(self, words: Words) -> String {
        match self {
            Self::Resume => say!(words, "screen-menu-resume"),
            Self::Game(kind) => view::game_label(words, kind),
            Self::Daily => say!(words, "contest-menu-daily"),
            Self::History => say!(words, "screen-menu-history"),
            Self::Stats => say!(words, "screen-menu-stats"),
            Self::Review => say!(words, "screen-menu-review"),
            Self::Practice => say!(words, "screen-menu-practice"),
            Self::Rules => say!(words, "screen-menu-rules"),
            Self::Settings => say!(words, "screen-menu-settings"),
        }
    }

    fn is_a_game(self) -> bool {
        matches!(self, Self::Resume | Self::Game(_) | Self::Daily)
    }
}

impl Home {
    pub fn new(cx: &Context) -> Self {
        let unfinished = cx.store().ok().and_then(|store| {
            let id = store.last_unfinished().ok()??;
            Some((id, store.load(id).ok()?.record))
        });
        let mut items = Vec::from_iter(unfinished.is_some().then_some(Item::Resume));
        items.extend(GameKind::ALL.map(Item::Game));
        items.extend([
            Item::Daily,
            Item::History,
            Item::Stats,
            Item::Review,
            Item::Practice,
            Item::Rules,
            Item::Settings,
        ]);
        let first = [Item::Resume, Item::Game(cx.preferences.last_game())];
        let cursor = Cursor::at(items.iter().position(|item| first.contains(item)).unwrap_or(0));
        Self { unfinished, items, cursor }
    }

    fn item(&self) -> Item {
        self.items[self.cursor.at]
    }

    /// The game under the cursor, or else the one played last.
    fn kind(&self, cx: &Context) -> GameKind {
        if let Item::Game(kind) = self.item() { kind } else { cx.preferences.last_game() }
    }

    fn go(&mut self, item: Item, cx: &mut Context) -> Step {
        let kind = self.kind(cx);
        self.cursor.at = self.items.iter().position(|&it| it == item).unwrap_or(0);
        match (item, &self.unfinished) {
            (Item::Resume, Some((id, _))) => open(GameScreen::resume(*id, cx)?),
            (Item::Resume, None) => Ok(Nav::Stay),
            (Item::Game(kind), _) => {
                let lineup = cx.lineup(kind);
                let play = GameScreen::start(lineup.setup()?, cx)?;
                cx.change_preferences(|it| it.remember(lineup));
                open(play)
            }
            (Item::Daily, _) => open(ContestScreen::today(cx)?),
            (Item::History, _) => open(HistoryScreen::new(cx)?),
            (Item::Stats, _) => open(StatsScreen::new(cx)?),
            (Item::Review, _) => {
                let id = cx.store()?.last()?.ok_or_else(|| view::no_games(cx.words))?;
                open(ReviewScreen::of_saved(id, cx)?)
            }
            (Item::Practice, _) => open(PracticeScreen::new(Default::default(), cx)?),
            (Item::Rules, _) => open(RulebookScreen::new(cx.lineup(kind).rules)),
            (Item::Settings, _) => open(SettingsScreen::default()),
        }
    }

    fn draw_details(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let (words, item) = (cx.words, self.item());
        let inner = canvas.panel(area, &item.title(words)).inner(Margin::new(1, 1));
        let summary = match item {
            Item::Game(kind) => view::game_info(words, kind).summary,
            _ => item.hint().does(words),
        };
        let mut lines = wrap(view::sentence(words, summary), inner.width, theme::PLAIN);
        let (heading, players): (String, Vec<(Name, String)>) = match (item, &self.unfinished) {
            (Item::Resume, Some((id, record))) => {
                let scores = record.game.scores().into_iter().map(|score| score.to_string());
                let game = view::rules_title(words, &record.named_rules());
                let heading = say!(words, "screen-home-unfinished", game, id);
                (heading, view::player_names(words, record).into_iter().zip(scores).collect())
            }
            (Item::Game(kind), _) => {
                let lineup = cx.lineup(kind);
                let game = view::rules_title(words, &lineup.rules);
                let dice = say!(words, "screen-dice-kind", real = lineup.real_dice);
                canvas.button(area, hint("e", "change-setup"));
                let roles = lineup.seats.iter().map(|seat| role(words, seat));
                let players = view::seat_names(words, &lineup.seats).into_iter().zip(roles);
                (words.commas([game, dice]), players.collect())
            }
            _ => return canvas.lines(inner, lines),
        };
        lines.extend([Line::default(), line(heading, theme::STRONG)]);
        let room = usize::from(inner.height).saturating_sub(lines.len());
        let shown = if players.len() > room { room.saturating_sub(1) } else { players.len() };
        lines.extend(players.iter().take(shown).enumerate().map(|(seat, (name, note))| {
            let name = span(format!("● {}", left(name, 20)), theme::seat(seat));
            Line::from(vec![name, span(right(note, 13), theme::FAINT)])
        }));
        if shown < players.len() {
            let count = players.len() - shown;
            lines.push(line(say!(words, "screen-home-more", count), theme::FAINT));
        }
        canvas.lines(inner, lines);
    }
}

fn draw_banner(canvas: &mut Canvas<'_>, area: Rect) {
    let inner = canvas.cloth(area, theme::FELT);
    let inner = centered(inner, inner.width, dice::HEIGHT);
    let (name, tray) = split_left(inner, (inner.width * 2 / 5).max(36));
    let logo = if canvas.look.unicode { LOGO } else { ["", "D I C E C U P", ""] };
    canvas.lines(split_top(name, 1).1, logo.map(|text| line(text, theme::CLOTH_GOLD).centered()));
    canvas.widget(
        row(name, 4),
        line(say!(canvas.words, "screen-motto"), theme::CLOTH_FAINT).centered(),
    );
    for (&face, place) in Face::ALL[1..].iter().zip(dice::places(tray, 5)) {
        Die::showing(face).draw(canvas, place);
    }
}

impl Screen for Home {
    fn title(&self, _: Words) -> Option<String> {
        Some(String::new())
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let area = centered(area, 100, 26);
        let (banner, area) = split_top(area, if area.height < 24 { 7 } else { 9 });
        draw_banner(canvas, banner);
        let (menu, details) = split_left(area, 26);
        let inner = canvas.border(menu, &say!(cx.words, "screen-home-menu"), theme::FAINT);
        let list = centered(inner, inner.width, self.items.len() as u16);
        self.cursor.draw(canvas, list, self.items.len(), |at| {
            let item = self.items[at];
            let style = if item.is_a_game() { theme::STRONG } else { theme::PLAIN };
            let key = span(format!("{}  ", item.hint().keys), theme::HEADING);
            vec![key, span(item.title(cx.words), style)].into()
        });
        self.draw_details(canvas, details, cx);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let go =
            if self.item().is_a_game() { hint("enter", "play") } else { hint("enter", "open") };
        vec![go, hint("↑↓", "move"), hint("e", "set-up"), hint("q", "quit")]
    }

    fn help(&self, _: &Context) -> Vec<Hint> {
        let mut hints = vec![hint("1-5", "home-game"), hint("e", "home-setup")];
        let others = self.items.iter().filter(|item| !matches!(item, Item::Game(_)));
        hints.extend(others.map(|item| item.hint()));
        hints
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        cx.catch_up();
        match self.cursor.follow(key, self.items.len()) {
            None => Ok(Nav::Stay),
            Some(Key::Enter | Key::SPACE) => self.go(self.item(), cx),
            Some(Key::Char('e') | Key::Right | Key::Tab) => {
                open(LineupScreen::new(cx.lineup(self.kind(cx))))
            }
            Some(key) => match self.items.iter().find(|item| item.hint().key() == Some(key)) {
                Some(&item) => self.go(item, cx),
                None => Ok(Nav::Pass),
            },
        }
    }

    fn refresh(&mut self, cx: &mut Context) -> Step {
        cx.catch_up();
        let before = self.item();
        let old = std::mem::replace(self, Self::new(cx));
        // A game that was just left unfinished is the likeliest one to want next.
        let was_played = self.unfinished.is_some() && self.unfinished != old.unfinished;
        if !was_played && let Some(at) = self.items.iter().position(|&item| item == before) {
            self.cursor.at = at;
        }
        Ok(Nav::Stay)
    }
}
