//! One step of a reviewed game: its line in a list, and its details.

use dicecup_coach::Verdict;
use dicecup_rules::{Action, Name};
use dicecup_view::{self as view, DecisionView, MoveView, StepDetail, StepView, capitalised};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::text::Line;

use super::why::ShownReason;
use crate::board::ranking;
use crate::paint::text::{fit, left, line, right, span, wrap};
use crate::paint::{Canvas, dice, split_left, split_top, theme};

fn verdict_style(verdict: Verdict) -> Style {
    match verdict {
        Verdict::Best | Verdict::Good => theme::GOOD,
        Verdict::Gamble => theme::ACCENT,
        Verdict::Inaccuracy => theme::WARNING,
        Verdict::Mistake => theme::BAD,
        Verdict::Blunder => theme::BAD.bold(),
    }
}

/// As in a chess score, so that a verdict needs no colour.
fn mark(verdict: Verdict) -> &'static str {
    match verdict {
        Verdict::Best | Verdict::Good => "",
        Verdict::Gamble => "!?",
        Verdict::Inaccuracy => "?!",
        Verdict::Mistake => "?",
        Verdict::Blunder => "??",
    }
}

pub fn list_line(words: Words, step: &StepView, name: &Name, width: u16) -> Line<'static> {
    let (figure, mark, style) = match step.decision().map(|it| it.verdict) {
        None => (step.figure.as_str(), "", theme::FAINT),
        Some(Verdict::Best) => ("✓", "", theme::PLAIN),
        Some(verdict) => (step.figure.as_str(), mark(verdict), verdict_style(verdict)),
    };
    let player = match step.stand_in {
        true => say!(words, "screen-step-stand-in", name = fit(name, 3)),
        false => name.to_string(),
    };
    let brief = left(&step.brief, width.saturating_sub(22));
    Line::from(vec![
        span(format!("{:>2} ", step.turn), theme::FAINT),
        span(left(player, 7), theme::seat(step.seat)),
        span(format!(" {brief}{} {mark:2}", right(figure, 6)), style),
    ])
}

/// `with_card` says in words which boxes were open, for when the card is not on show.
pub fn draw(
    canvas: &mut Canvas<'_>,
    area: Rect,
    step: &StepView,
    reason: &ShownReason,
    name: &Name,
    with_card: bool,
) {
    let words = canvas.words;
    let inner = canvas.panel(area, &words.commas([step.title.as_str(), name.as_str()]));
    let verdict = match &step.detail {
        StepDetail::Roll { .. } => {
            line(say!(words, "screen-step-luck", luck = step.figure), theme::signed(step.worth))
        }
        StepDetail::Decision(it) => line(&it.verdict_title, verdict_style(it.verdict)),
        StepDetail::Entry => Line::default(),
    };
    canvas.line(inner, 0, verdict.right_aligned());
    canvas.line(inner, 0, dice::small(step.dice, canvas.look));
    let rest = split_top(inner, 2).1;
    let mut lines =
        wrap(reason.text(words, &step.text, step.why.as_ref()), rest.width, theme::PLAIN);
    let Some(decision) = step.decision() else { return canvas.lines(rest, lines) };
    let (pair, rest) = split_top(rest, 4);
    draw_pair(canvas, split_top(pair, 3).0, decision);
    if with_card && let Some(open) = &decision.open {
        let card = wrap(open, rest.width, theme::FAINT);
        if lines.len() + card.len() <= rest.height.into() {
            lines.extend(card);
        }
    }
    let rows = usize::from(rest.height).saturating_sub(lines.len() + 2);
    if rows >= 2 && !decision.forced {
        let played = Some(decision.played.action);
        lines.push(Line::default());
        lines.extend(ranking(&decision.ranking, played, rest.width, rows.min(6)));
    }
    canvas.lines(rest, lines);
}

/// The move that was made, and beside it the better one if there was one.
fn draw_pair(canvas: &mut Canvas<'_>, area: Rect, decision: &DecisionView) {
    let (words, (first, second)) = (canvas.words, split_left(area, area.width / 2));
    let style = verdict_style(decision.verdict);
    let inner = canvas.border(first, &say!(words, "screen-step-played"), style);
    draw_move(canvas, inner, &decision.played);
    if decision.verdict != Verdict::Best {
        let title = say!(words, "screen-step-better", gamble = decision.verdict == Verdict::Gamble);
        let inner = canvas.border(second, &title, theme::GOOD);
        draw_move(canvas, inner, &decision.best);
    }
}

fn draw_move(canvas: &mut Canvas<'_>, area: Rect, played: &MoveView) {
    let text = match played.action {
        Action::Keep(kept) if !kept.is_empty() => {
            let label = say!(canvas.words, "screen-step-keep") + " ";
            [label.into()].into_iter().chain(dice::small(kept, canvas.look)).collect()
        }
        Action::Score(category) if !played.zero => {
            line(view::box_title(canvas.words, category), theme::STRONG)
        }
        _ => line(fit(capitalised(&played.words), area.width), theme::STRONG),
    };
    canvas.line(area, 0, text.centered());
}
