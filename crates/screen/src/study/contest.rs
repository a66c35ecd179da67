//! The result of a daily game or a challenge, and the challenge that a game makes.

use dicecup_app::{Answer, Ticket, Tries};
use dicecup_record::Record;
use dicecup_store::GameId;
use dicecup_table::Challenge;
use dicecup_view::{self as view, ContestResult, PlayedTurn, Worded};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::review::ReviewScreen;
use crate::key::{Hint, Key, hint};
use crate::paint::text::{left, line, right, span, width, wrap};
use crate::paint::{Canvas, centered, theme};
use crate::shell::{Context, Failure, Nav, Screen, Scroll, Step, open, take_outcome};

/// The columns of a box's title, in each of the two games.
const TITLE: u16 = 17;

pub struct ResultScreen {
    title: String,
    record: Record,
    asked: Option<Ticket>,
    result: Option<Box<ContestResult>>,
    shows_turns: bool,
    scroll: Scroll,
}

impl ResultScreen {
    /// Of a finished try, which is saved as `id` if at all.
    pub fn new(tries: &Tries, record: &Record, id: Option<GameId>, cx: &Context) -> Self {
        Self {
            title: view::contest_title(cx.words, tries.contest()),
            record: record.clone(),
            asked: Some(cx.ask(tries.question(record, id))),
            result: None,
            shows_turns: matches!(tries.contest(), dicecup_table::Contest::Challenge(_)),
            scroll: Scroll::default(),
        }
    }
}

fn heading(result: &ContestResult, columns: u16) -> Vec<Line<'static>> {
    let figures = result.figures.iter().flat_map(|(label, figure)| {
        [span(format!("{label} "), theme::FAINT), span(format!("{figure}    "), theme::STRONG)]
    });
    let mut lines = wrap(&result.headline, columns, theme::HEADING);
    lines.extend([Line::from_iter(figures), Line::default()]);
    lines
}

fn summary(words: Words, result: &ContestResult, columns: u16) -> Vec<Line<'static>> {
    let notes = result.notes.iter().flat_map(|note| wrap(note, columns, theme::PLAIN));
    let mut lines: Vec<_> = notes.collect();
    if let Some(note) = &result.share_note {
        lines.extend([Line::default(), line(say!(words, "contest-share-these"), theme::FAINT)]);
        lines.extend(result.share.iter().map(|text| line(text, theme::STRONG)));
        lines.push(Line::default());
        lines.extend(wrap(note, columns, theme::FAINT));
    }
    lines
}

fn side_by_side(result: &ContestResult) -> Vec<Line<'static>> {
    let cells = |turn: &PlayedTurn, other: &PlayedTurn| -> [Span<'static>; 4] {
        let style = if turn.points > other.points { theme::GOOD } else { theme::PLAIN };
        [
            span(format!("  {} ", turn.dice), theme::ACCENT),
            left(&turn.title, TITLE).into(),
            span(right(format!("+{}", turn.points), 5), style),
            span(right(turn.total, 5), theme::STRONG),
        ]
    };
    let [own, rivals] = &result.games;
    let names = [(own, 0), (rivals, 1)]
        .map(|(game, seat)| span(format!("  {}", left(&game.name, TITLE + 16)), theme::seat(seat)));
    let mut lines = vec![Line::from_iter([span("  ", theme::PLAIN)].into_iter().chain(names))];
    lines.extend(own.turns.iter().zip(&rivals.turns).zip(1..).map(|((own, rivals), number)| {
        let number = [span(right(number, 2), theme::FAINT)];
        Line::from_iter(number.into_iter().chain(cells(own, rivals)).chain(cells(rivals, own)))
    }));
    lines
}

impl Screen for ResultScreen {
    fn title(&self, _: Words) -> Option<String> {
        Some(self.title.clone())
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let area = centered(area, 80, 24);
        let title = self.shows_turns.then(|| say!(cx.words, "contest-side-by-side"));
        let inner = canvas.panel(area, &title.unwrap_or_default());
        let Some(result) = &self.result else { return };
        let mut lines = heading(result, inner.width);
        lines.extend(match self.shows_turns {
            true => side_by_side(result),
            false => summary(cx.words, result, inner.width),
        });
        self.scroll.draw_in(canvas, area, inner, lines);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let other = if self.shows_turns {
            hint("tab", "contest-summary")
        } else {
            hint("tab", "contest-turns")
        };
        vec![other, hint("v", "review"), hint("s", "contest-send"), hint("esc", "back")]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        match key {
            Key::Tab | Key::Left | Key::Right => {
                (self.shows_turns, self.scroll) = (!self.shows_turns, Scroll::default());
            }
            Key::Char('v') => {
                return open(ReviewScreen::new(&self.record, cx.words, |asked| cx.ask(asked)));
            }
            Key::Char('s') => return open(ChallengeScreen::new(&self.record, cx.words)?),
            _ if self.scroll.follow(key) => {}
            _ => return Ok(Nav::Pass),
        }
        Ok(Nav::Stay)
    }

    fn advance(&mut self, _: &mut Context) -> Step {
        if let Some(Answer::Contest(result)) = take_outcome(&mut self.asked).transpose()? {
            self.result = Some(result);
        }
        Ok(Nav::Stay)
    }

    fn is_working(&self) -> bool {
        self.asked.is_some()
    }
}

/// It has no border, which would be copied along with the code.
pub struct ChallengeScreen {
    challenges: Vec<view::ChallengeView>,
    scroll: Scroll,
}

impl ChallengeScreen {
    pub fn new(record: &Record, words: Words) -> Result<Self, Failure> {
        let all = Challenge::all_in(record).map_err(|error| error.worded(words))?;
        let challenges = all.iter().map(|it| view::challenge(words, it)).collect();
        Ok(Self { challenges, scroll: Scroll::default() })
    }
}

impl Screen for ChallengeScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "contest-menu-challenge"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        const COMMAND: &str = "dicecup challenge ";
        let mut lines = vec![Line::default()];
        for challenge in &self.challenges {
            lines.extend(wrap(&challenge.text, area.width, theme::HEADING));
            lines.extend(wrap(say!(cx.words, "contest-how-to-accept"), area.width, theme::PLAIN));
            let room = usize::from(area.width - width(COMMAND)).min(challenge.code.len());
            let (start, rest) = challenge.code.split_at(room);
            lines.extend([Line::default(), line(format!("{COMMAND}{start}"), theme::STRONG)]);
            lines.extend(wrap(rest, area.width, theme::STRONG));
            lines.push(Line::default());
        }
        lines.extend(wrap(say!(cx.words, "contest-copy-how"), area.width, theme::FAINT));
        self.scroll.draw(canvas, area, lines);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        vec![hint("↑↓", "scroll"), hint("esc", "back")]
    }

    fn press(&mut self, key: Key, _: &mut Context) -> Step {
        Ok(if self.scroll.follow(key) { Nav::Stay } else { Nav::Pass })
    }
}
