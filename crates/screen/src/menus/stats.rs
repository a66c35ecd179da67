//! Each player's record in each game.

use std::sync::Arc;

use dicecup_app::{Refusal, Ticket};
use dicecup_rules::{Face, Name};
use dicecup_store::Filter;
use dicecup_view::{self as view, PlayerStats, StatsView};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::habits::HabitsScreen;
use crate::key::{Hint, Key, hint};
use crate::paint::text::{EIGHTHS, gauge, left, line, right, span, wrap};
use crate::paint::{Canvas, split_left, split_top, theme};
use crate::shell::{Context, Cursor, Nav, Prompt, Reply, Screen, Step, open};

pub struct StatsScreen {
    view: StatsView,
    cursor: Cursor,
    /// The batch of games whose errors are being counted.
    counting: Option<Arc<Ticket>>,
}

impl StatsScreen {
    pub fn new(cx: &Context) -> Result<Self, Refusal> {
        let stats = cx.app.stats(&Filter::default(), cx.words)?;
        let counting = cx.app.count_errors();
        let notice =
            counting.as_ref().and_then(|_| view::counting(cx.words, cx.app.uncounted_games()));
        let view = StatsView { counting: notice, ..view::stats(cx.words, &stats) };
        Ok(Self { view, cursor: Cursor::default(), counting })
    }
}

fn draw_record(canvas: &mut Canvas<'_>, area: Rect, player: &PlayerStats) {
    let (words, stats) = (canvas.words, &player.stats);
    let title = say!(words, "screen-stats-record", name = stats.name, game = player.title);
    let inner = canvas.panel(area, &title);
    let figures = [
        (player.games_title.clone(), stats.games.to_string()),
        (say!(words, "screen-stats-wins"), stats.wins.to_string()),
        (say!(words, "screen-stats-ties"), stats.ties.to_string()),
        (say!(words, "screen-stats-mean"), words.decimal(stats.mean, 1)),
    ];
    let skill =
        player.skill_view.as_ref().map(|it| (say!(words, "record-skill"), it.skill.to_string()));
    let figures: Vec<_> = figures.into_iter().chain(skill).collect();
    let (each, mut rest) = (inner.width / figures.len() as u16, inner);
    for (label, figure) in figures {
        canvas.lines(rest, [line(label, theme::FAINT), line(figure, theme::STRONG)]);
        rest = split_left(rest, each).1;
    }
    let scores = words.commas(stats.best.iter().map(|best| best.score));
    let scores = if scores.is_empty() { &player.if_no_best } else { &scores };
    let best = say!(words, "screen-stats-best", scores);
    let mut lines = wrap(best, inner.width, theme::PLAIN);
    if let Some(costliest) = player.habit_lines.iter().find(|it| it.habit.is_some()) {
        lines.push(line(
            say!(words, "screen-habits-costliest", habit = costliest.title),
            theme::WARNING,
        ));
    }
    canvas.lines(split_top(inner, 2).1, lines);
}

/// A column for each run of games, oldest first, with its figure below.
fn draw_errors(canvas: &mut Canvas<'_>, area: Rect, player: &PlayerStats) {
    let inner = canvas.panel(area, &say!(canvas.words, "screen-stats-errors"));
    let Some(mean) = &player.errors_text else {
        return canvas.message(inner, &say!(canvas.words, "screen-stats-no-choices"), theme::FAINT);
    };
    canvas.caption(area, mean.clone());
    let periods = &player.stats.errors_over_time;
    let (height, each) = (inner.height.saturating_sub(1), (inner.width / 10).max(2));
    let most = periods.iter().map(|period| period.errors).fold(f64::EPSILON, f64::max);
    for y in 0..height {
        let bars = periods.iter().map(|period| {
            let eighths = (period.errors / most * f64::from(8 * height)).ceil() as usize;
            let part = eighths.saturating_sub(usize::from(8 * (height - 1 - y))).min(8);
            span(format!("{} ", EIGHTHS[part].repeat(usize::from(each) - 1)), theme::BAD)
        });
        canvas.line(inner, y, Line::from_iter(bars));
    }
    let figures = player.error_figures.iter().map(|it| span(left(it, each), theme::FAINT));
    canvas.line(inner, height, Line::from_iter(figures));
}

fn draw_faces(canvas: &mut Canvas<'_>, area: Rect, player: &PlayerStats) {
    let words = canvas.words;
    let inner = canvas.panel(area, &say!(words, "screen-stats-dice"));
    let counts = player.stats.faces.counts;
    let (most, all) =
        (counts.into_iter().fold(1, u64::max) as f64, counts.iter().sum::<u64>().max(1) as f64);
    let bars = Face::ALL.into_iter().zip(counts).map(|(face, count)| {
        let mut spans = vec![span(left(say!(words, "screen-stats-face", face), 4), theme::STRONG)];
        spans.extend(gauge(count as f64 / most, inner.width.saturating_sub(20), theme::ACCENT));
        spans.extend([
            right(count, 9).into(),
            span(right(words.percent_to(count as f64 / all, 1), 7), theme::FAINT),
        ]);
        Line::from(spans)
    });
    canvas.lines(inner, bars.chain(wrap(&player.fairness, inner.width, theme::PLAIN)));
}

impl Screen for StatsScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "screen-menu-stats"))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let (all, title) = (&self.view.stats, say!(cx.words, "screen-stats-players"));
        let Some(player) = all.get(self.cursor.at) else {
            let inner = canvas.panel(area, &title);
            return canvas.message(inner, &self.view.if_empty, theme::FAINT);
        };
        let notice =
            self.view.counting.iter().flat_map(|text| wrap(text, area.width, theme::WARNING));
        let notice: Vec<_> = notice.collect();
        let (above, area) = split_top(area, notice.len() as u16);
        canvas.lines(above, notice);
        let (list, details) = split_left(area, (area.width / 4).max(23));
        let list = canvas.border(list, &title, theme::FAINT);
        self.cursor.draw(canvas, list, all.len(), |at| {
            let name = left(&all[at].stats.name, list.width.saturating_sub(12));
            vec![name.into(), span(right(&all[at].title, 9), theme::FAINT)].into()
        });
        let (record, rest) = split_top(details, 7);
        let (errors, faces) = split_top(rest, rest.height.saturating_sub(10));
        draw_record(canvas, record, player);
        draw_errors(canvas, errors, player);
        draw_faces(canvas, faces, player);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        vec![
            hint("↑↓", "player-and-game"),
            hint("enter", "habits"),
            hint("n", "rename"),
            hint("esc", "back"),
        ]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        let all = &self.view.stats;
        match (self.cursor.follow(key, all.len()), all.get(self.cursor.at)) {
            (Some(Key::Char('n')), Some(player)) => {
                let title = say!(cx.words, "screen-rename");
                let note = say!(cx.words, "screen-rename-note");
                open(Prompt::new(title, note, str::parse::<Name>).offering([&player.stats.name]))
            }
            (Some(Key::Enter), Some(player)) => open(HabitsScreen::new(player.clone())),
            (Some(_), _) => Ok(Nav::Pass),
            (None, _) => Ok(Nav::Stay),
        }
    }

    fn advance(&mut self, cx: &mut Context) -> Step {
        if self.counting.as_ref().is_some_and(|batch| batch.outcome().is_some()) {
            self.counting = cx.app.count_errors();
            if self.counting.is_none() {
                self.view = view::stats(cx.words, &cx.app.stats(&Filter::default(), cx.words)?);
            }
        }
        Ok(Nav::Stay)
    }

    fn is_working(&self) -> bool {
        self.counting.is_some()
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Context) -> Step {
        if let (Reply::Text(text), Some(player)) = (reply, self.view.stats.get(self.cursor.at)) {
            let old =
                &dicecup_app::player_called(&cx.store()?, player.stats.name.clone(), cx.words);
            let new = text.parse::<Name>()?;
            cx.app.rename(old, new.clone(), cx.words)?;
            if player.stats.bot {
                cx.change_preferences(|it| it.rename_bot(old, &new));
            }
            *self = Self::new(cx)?;
        }
        Ok(Nav::Stay)
    }
}
