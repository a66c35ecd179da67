//! What a review says of the whole game.

use dicecup_coach::{Goal, PlayerReview, Review, Story, Unit, Verdict};
use dicecup_record::Record;
use dicecup_rules::{Name, Variant};
use dicecup_words::{Fixed, Words, say};

use super::step::turn_kind;
use crate::coach::chance_title;
use crate::numbers::{quantity, signed};

/// Settles the argument: who played best, and who had the dice.
pub(super) fn summary(words: Words, review: &Review, names: &[Name]) -> String {
    if review.steps.is_empty() {
        return say!(words, "summary-nothing");
    }
    if let [player] = &review.players[..] {
        return alone(words, player);
    }
    let turns = |player: &PlayerReview| player.turns.len().max(1) as f64;
    let most_turns = review.players.iter().map(turns).fold(0.0, f64::max);
    // Somebody who has left had fewer turns to go wrong in.
    let lost = |seat: usize| {
        let judged = review.decisions(seat).filter(|(_, it)| it.verdict != Verdict::Gamble);
        judged.map(|(_, it)| it.cost).sum::<f64>() * most_turns / turns(&review.players[seat])
    };
    let players = names.len();
    let all_seen = review.players.iter().all(|player| player.unseen_turns == 0);
    let mut sentences = Vec::new();
    if review.is_luck_only() {
        sentences.push(say!(words, "summary-luck-only"));
    } else if all_seen && review.players.iter().all(|player| player.grade.is_some()) {
        sentences.push(match foremost(words, review, names, |seat| -lost(seat)) {
            Some(names) => say!(words, "summary-played-best", names, players),
            None => say!(words, "summary-played-alike"),
        });
    }
    sentences.push(match foremost(words, review, names, |seat| review.players[seat].luck) {
        _ if !all_seen => say!(words, "summary-unseen"),
        Some(names) => say!(words, "summary-best-dice", names, players),
        None => say!(words, "summary-even-dice"),
    });
    words.sentences(sentences)
}

fn alone(words: Words, player: &PlayerReview) -> String {
    if player.decisions == 0 && player.unseen_turns > 0 {
        return say!(words, "summary-alone-unseen");
    }
    let luck = player.luck - player.unseen;
    let (gave, luck) = (luck >= 0.0, quantity(words, luck, Unit::Points));
    if player.errors >= 0.05 || player.decisions == 0 {
        return say!(words, "summary-alone", gave, luck, errors = Fixed(player.errors, 1));
    }
    let caveat = (player.unseen_turns > 0).then(|| say!(words, "summary-alone-partly-seen"));
    words.sentences([say!(words, "summary-alone-perfect", gave, luck)].into_iter().chain(caveat))
}

/// The list of those with the most of something, unless all have as much.
fn foremost(
    words: Words,
    review: &Review,
    names: &[Name],
    of: impl Fn(usize) -> f64,
) -> Option<String> {
    let most = (0..names.len()).map(&of).fold(f64::MIN, f64::max);
    let same = if review.unit == Unit::Wins { 0.005 } else { 0.05 };
    let seats = (0..names.len()).filter(|&seat| most - of(seat) < same);
    let leaders: Vec<&Name> = seats.map(|seat| &names[seat]).collect();
    (leaders.len() < names.len()).then(|| words.list(leaders))
}

pub(super) fn notes(words: Words, review: &Review, names: &[Name]) -> Vec<String> {
    let mut notes = vec![match review.variant {
        Variant::Cards(_) => say!(words, "review-note-cards"),
        Variant::Duel => say!(words, "review-note-duel"),
        Variant::BoBing => say!(words, "review-note-bobing"),
        Variant::Mooncake { .. } => say!(words, "review-note-mooncake"),
    }];
    notes.extend((!review.finished).then(|| say!(words, "review-note-unfinished")));
    for (player, name) in review.players.iter().zip(names).filter(|(it, _)| it.unseen_turns > 0) {
        let (turns, sum) = (player.unseen_turns, signed(words, player.unseen, review.unit));
        notes.push(say!(words, "review-note-unseen", name, turns, sum));
    }
    notes
}

/// The notes on what has interrupted the game.
pub(super) fn interruptions(words: Words, record: &Record) -> Vec<String> {
    let game = &record.game;
    let mut notes = Vec::new();
    notes.extend(game.is_called_off().then(|| say!(words, "review-note-called-off")));
    notes.extend((!game.corrections().is_empty()).then(|| say!(words, "review-note-corrected")));
    let leavers = record.players.iter().enumerate().filter(|&(seat, _)| game.has_left(seat));
    notes.extend(leavers.map(|(_, player)| say!(words, "review-note-left", name = player.name)));
    notes
}

pub(super) fn story_title(words: Words, story: &Story) -> String {
    let title = chance_title(words, story.goal, true);
    let is_exact = story.moments.iter().all(|moment| moment.exact);
    if is_exact { title } else { say!(words, "story-partly-estimated", title) }
}

pub(super) fn story_heading(
    words: Words,
    review: &Review,
    story: &Story,
    names: &[Name],
) -> String {
    let name = &names[story.turning_point.map_or(0, |point| point.seat)];
    match story.goal {
        Goal::Total(total) => say!(words, "story-of-total", total),
        _ if review.unit == Unit::Wins => say!(words, "story-of-match", name),
        _ => say!(words, "story-of-win", name),
    }
}

/// The turn that moved the game most, if the game has moved.
pub(super) fn turning_point(
    words: Words,
    review: &Review,
    story: &Story,
    names: &[Name],
) -> Option<String> {
    let point = story.turning_point?;
    let (earlier, moment) = (&story.moments[point.moment - 1], &story.moments[point.moment]);
    let (number, exact) = (moment.turn, earlier.exact && moment.exact);
    let player = &names[moment.seat.unwrap_or(point.seat)];
    let turn = say!(words, "turning-at-*" = turn_kind(review), player, number);
    let [before, after] = [point.before, point.after].map(|chance| words.percent(chance));
    Some(match story.goal {
        Goal::Total(total) => say!(words, "turning-total", turn, total, before, after, exact),
        _ => say!(words, "turning-win", turn, name = names[point.seat], before, after, exact),
    })
}
