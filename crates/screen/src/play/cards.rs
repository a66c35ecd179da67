//! Yahtzee and Yatzy.

use dicecup_rules::Action;
use dicecup_table::Due;
use dicecup_view::CardsBoard;
use dicecup_words::say;
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::state::Scene;
use super::{cloth, panels};
use crate::board::{SIDE, ScoreCard, TRAY_HEIGHT, draw_dice};
use crate::key::Key;
use crate::paint::dice::Die;
use crate::paint::text::{fit, gauge, left, line, right, span, wrap};
use crate::paint::{Canvas, row, split_left, split_top, theme};

pub fn draw(scene: &Scene<'_>, board: &CardsBoard, canvas: &mut Canvas<'_>, area: Rect) {
    let cursor = match (scene.awaited(), scene.seen().cards(), board.dice) {
        (Some(Due::Choice(_)), Some(cards), Some(dice)) => {
            scene.hand.cursor(cards.position(), dice)
        }
        _ => scene.hand.pointed,
    };
    let mut score_card = ScoreCard::of_game(board, &scene.names, &scene.game.scores);
    score_card.mover = scene.seen().next().seat();
    score_card.cursor = cursor;
    score_card.left = &scene.game.left;
    let (card, side) = split_left(area, score_card.width(area.width.saturating_sub(SIDE)));
    let has_standings = card.height >= score_card.height() + 2 + scene.names.len().min(3) as u16;
    let (card, below) =
        split_top(card, if has_standings { score_card.height() } else { card.height });
    score_card.draw(canvas, card, &scene.first_column);
    draw_standings(scene, canvas, below);

    let (tray, side) = split_top(side, TRAY_HEIGHT);
    draw_tray(scene, board, canvas, tray);
    let side = panels::bar(scene, canvas, side);
    let side = match &board.joker {
        Some(ruling) => draw_joker(canvas, side, ruling),
        None if scene.seen().is_over() && !has_standings && scene.names.len() > 2 => {
            let (above, rest) = split_top(side, scene.names.len() as u16 + 2);
            draw_standings(scene, canvas, above);
            rest
        }
        None => side,
    };
    let held = scene.slots().dice(scene.hand.held);
    let keeping = board.rolls_left > 0 && scene.hand.pointed.is_none() && !held.is_empty();
    let own = if keeping { Some(Action::Keep(held)) } else { cursor.map(Action::Score) };
    panels::coach_and_log(scene, canvas, side, own);
}

fn draw_tray(scene: &Scene<'_>, board: &CardsBoard, canvas: &mut Canvas<'_>, area: Rect) {
    let inner = canvas.cloth(area, theme::FELT);
    let last = row(inner, inner.height.saturating_sub(1));
    if let Some(result) = &scene.game.result {
        let (above, _) = split_top(inner, inner.height.saturating_sub(1));
        let stars = if scene.game.winners.is_empty() { "" } else { "★ ★ ★\n\n" };
        canvas.message(
            above.inner(Margin::new(1, 0)),
            &format!("{stars}{result}"),
            theme::CLOTH_GOLD,
        );
        return cloth::prompt(scene, canvas, last);
    }
    let choosing =
        matches!(scene.awaited(), Some(Due::Choice(_))) && scene.coaching.checking().is_none();
    let may_hold = choosing && board.rolls_left > 0;
    let (top, below) = split_top(inner, 1);
    draw_turn(scene, board, canvas, top.inner(Margin::new(1, 0)));
    if may_hold {
        canvas.spot(top, Key::SPACE);
    } else if let Some(Due::Roll(_)) = scene.awaited() {
        canvas.spot(inner, Key::SPACE);
    } else if choosing {
        canvas.line(
            last,
            0,
            line(say!(scene.cx.words, "screen-choose-box"), theme::CLOTH_FAINT).centered(),
        );
    }
    let slots = scene.slots().filled(&scene.typed);
    let is_final = board.dice.is_some() && board.rolls_left == 0;
    let dice = std::array::from_fn(|place| {
        let tumble = scene.tumble.as_ref().filter(|_| !slots.kept[place]);
        let face = slots.faces[place]
            .map(|face| tumble.map_or(face, |it| it.face(place, face, scene.cx.now)));
        Die { face, held: scene.hand.held[place] && !is_final, chinese: false }
    });
    draw_dice(canvas, below, dice, may_hold);
    cloth::prompt(scene, canvas, last);
}

fn draw_turn(scene: &Scene<'_>, board: &CardsBoard, canvas: &mut Canvas<'_>, area: Rect) {
    let left = board.rolls_left;
    let marks = format!("{}{}", "● ".repeat(left), "○ ".repeat(board.rolls - left));
    let rolls =
        format!("{}  {}", say!(canvas.words, "screen-rolls-left", rolls = left), marks.trim_end());
    canvas.line(area, 0, line(rolls, theme::CLOTH_FAINT).right_aligned());
    let name = fit(&scene.names[board.seat], area.width.saturating_sub(21));
    canvas.line(area, 0, span(name, theme::CLOTH_GOLD));
}

fn draw_joker(canvas: &mut Canvas<'_>, area: Rect, ruling: &str) -> Rect {
    let lines = wrap(ruling, area.width.saturating_sub(4), theme::STRONG);
    let (place, rest) = split_top(area, lines.len() as u16 + 2);
    let inner = canvas
        .border(place, &say!(canvas.words, "screen-joker"), theme::WARNING)
        .inner(Margin::new(1, 0));
    canvas.lines(inner, lines);
    rest
}

fn draw_standings(scene: &Scene<'_>, canvas: &mut Canvas<'_>, area: Rect) {
    let words = canvas.words;
    let inner = canvas.panel(area, &say!(words, "screen-standings"));
    let (scores, places) = (&scene.game.scores, &scene.game.places);

    // The bars grow toward a good score, until somebody passes it.
    let full = f64::from(scores.iter().copied().fold(300, u32::max));
    let lines = scene.game.ranking().into_iter().map(|seat| {
        let style = if scene.game.left.contains(&seat) { theme::GONE } else { theme::seat(seat) };
        let [done, rest] =
            gauge(f64::from(scores[seat]) / full, inner.width.saturating_sub(20), style);
        let place = span(left(words.ordinal(places[seat]), 4), theme::FAINT);
        let name = span(left(&scene.names[seat], 10), style);
        Line::from(vec![
            place,
            name,
            " ".into(),
            done,
            rest,
            span(right(scores[seat], 5), theme::STRONG),
        ])
    });
    canvas.lines(inner, lines);
}
