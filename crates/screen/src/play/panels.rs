//! The panels that every game has: the win-chance bar, the coach and the log.

use dicecup_coach::Goal;
use dicecup_rules::{Action, Name};
use dicecup_table::Due;
use dicecup_view::{self as view, AdviceView};
use dicecup_words::say;
use ratatui::layout::Rect;
use ratatui::text::{Line, Span};

use super::state::Scene;
use super::{coaching, log};
use crate::board::ranking;
use crate::key::hint;
use crate::paint::text::{fit, line, progress, span, wrap};
use crate::paint::{Canvas, Look, split_top, theme};

const BAR_HEIGHT: u16 = 3;

/// The coach's height where the log has room below it.
const COACH_HEIGHT: u16 = 13;

/// Draws the bar at the top of `area` if it is on, and gives the room that is left.
pub fn bar(scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) -> Rect {
    let Some(goal) = coaching::goal_of_bar(&scene.sitting, scene.seen(), scene.cx) else {
        return area;
    };
    let (words, (area, rest)) = (scene.cx.words, split_top(area, BAR_HEIGHT));
    if let Some(figures) = scene.coaching.chances() {
        let chances = view::chances(words, figures, &scene.names);
        let inner = canvas.panel(area, &chances.title);
        canvas.line(inner, 0, shares(&chances.chances, inner.width, canvas.look));
        let room = inner.width.saturating_sub(2);
        canvas.caption(area, legend(&chances.short_figures, &scene.names, room));
    } else {
        let inner = canvas.panel(area, &view::chance_title(words, goal, true));
        let done = scene.coaching.progress().unwrap_or(0.0);
        canvas.line(inner, 0, progress(words, &say!(words, "screen-working"), done, inner.width));
    }
    rest
}

fn shares(chances: &[f64], width: u16, look: Look) -> Vec<Span<'static>> {
    let (mut spans, mut sum, mut drawn) = (Vec::new(), 0.0, 0);
    for (seat, chance) in chances.iter().enumerate() {
        sum += chance;
        let end = ((sum * f64::from(width)).round() as usize).clamp(drawn, width.into());
        let glyph = if look.colour { "█" } else { ["█", "░", "▓", "▒"][seat % 4] };
        spans.push(span(glyph.repeat(end - drawn), theme::seat(seat)));
        drawn = end;
    }
    spans.push(span("░".repeat(usize::from(width) - drawn), theme::FAINT));
    spans
}

/// Every player's chance, with as much of their names as fits in `width`.
fn legend(chances: &[String], names: &[Name], width: u16) -> Line<'static> {
    let with_names = |letters: u16| -> Line<'static> {
        let gap = if letters > 0 { "  " } else { " " };
        let entries = chances.iter().zip(names).enumerate().flat_map(|(seat, (chance, name))| {
            let text = format!("{} {chance}", fit(name, letters));
            [gap.into(), span(text.trim_start(), theme::seat(seat).bold())]
        });
        entries.skip(1).collect()
    };
    let mut lines = [12, 8, 5, 3].into_iter().map(with_names);
    lines.find(|line| line.width() <= width.into()).unwrap_or_else(|| with_names(0))
}

/// The coach if it is open, and the log if there is room. `own` is the move being set up.
pub fn coach_and_log(scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect, own: Option<Action>) {
    let height = match area.height {
        _ if !scene.coaching.is_open || scene.seen().is_over() => 0,
        room if room >= COACH_HEIGHT + 4 => COACH_HEIGHT,
        // With room for only one, the log shows what the others are doing.
        room if matches!(scene.sitting.due(), Due::Choice(_)) => room,
        _ => 0,
    };
    let (above, below) = split_top(area, height);
    if !above.is_empty() {
        draw_coach(scene, canvas, above, own);
    }
    log::draw(scene, canvas, below);
}

fn draw_coach(scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect, own: Option<Action>) {
    let (words, sitting, coaching) = (scene.cx.words, &scene.sitting, &scene.coaching);
    let goal = if sitting.game().cards().is_some() {
        coaching::goal(sitting, scene.cx)
    } else {
        Goal::Win
    };
    let inner =
        canvas.panel(area, &say!(words, "screen-coach", goal = view::goal_title(words, goal)));
    let (Some(Due::Choice(_)), Some(advice)) =
        (scene.awaited(), coaching.advice(sitting, scene.cx))
    else {
        let is_due = matches!(sitting.due(), Due::Choice(_));
        return canvas.message(inner, &say!(words, "screen-coach-waiting", is_due), theme::FAINT);
    };
    let mut lines = Vec::new();
    if coaching.is_working_on_goal() {
        let done = coaching.progress().unwrap_or(0.0);
        lines.push(progress(words, &say!(words, "screen-coach-meanwhile"), done, inner.width));
        canvas.button(area, hint("x", "cancel"));
    } else {
        if let Some(refusal) = coaching.refusal(sitting, scene.cx) {
            lines = wrap(view::sentence(words, refusal), inner.width, theme::BAD);
        }
        canvas.button(area, hint("a", "set-it-up"));
    }
    let room = usize::from(inner.height).saturating_sub(lines.len());
    lines.extend(advice_lines(advice, own, inner.width, room));
    canvas.lines(inner, lines);
}

fn start_of_last_sentence(text: &str) -> usize {
    let text = text.trim_end_matches([' ', '。']);
    let after = |stop: &str| text.rfind(stop).map(|at| at + stop.trim_end().len());
    after(". ").max(after("。")).unwrap_or(0)
}

/// The ranking, and as much of the reason for its best move as fits in `height`.
fn advice_lines(
    advice: &AdviceView,
    own: Option<Action>,
    width: u16,
    height: usize,
) -> Vec<Line<'static>> {
    let mut text = format!("★ {}", advice.moves[0].reason.as_deref().unwrap_or_default());
    let mut reason = wrap(&text, width, theme::PLAIN);
    while reason.len() + 3 > height && !text.is_empty() {
        text.truncate(start_of_last_sentence(&text));
        reason = wrap(&text, width, theme::PLAIN);
    }
    let rows = height.saturating_sub(reason.len() + 1).min(6);
    let mut lines = ranking(advice, own, width, rows);
    lines.extend((lines.len() + reason.len() < height).then(|| line("", theme::PLAIN)));
    lines.extend(reason);
    lines
}
