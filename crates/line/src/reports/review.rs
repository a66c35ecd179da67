//! A game's luck and errors.

use dicecup_coach::{Standing, Story};
use dicecup_view::{self as view, PlayerReviewView, ReviewView, StepView};
use dicecup_words::{Words, say};

use super::bars::{gauge, swing};
use super::why::Reasons;
use crate::layout::{Grid, hanging, paragraph, sections};

/// How many rolls of each kind are shown for a player.
const NOTABLE_ROLLS: usize = 2;

/// A longer game's chart shows only some of its turns.
const CHART_ROWS: usize = 16;

/// The whole review: the sums, each player's game, and the chances if it has a story.
pub fn review(words: Words, review: &ReviewView, reasons: &Reasons) -> String {
    let summary = paragraph(&review.summary);
    if review.steps.is_empty() {
        return summary;
    }
    let notes = review.notes.iter().map(|note| paragraph(note)).collect();
    let players = review.players.iter().map(|it| player(words, review, it, reasons));
    let chances = review.story.iter().map(|story| chances(words, review, story));
    sections([summary, accounts(words, review), notes].into_iter().chain(players).chain(chances))
}

/// Every roll and decision, turn by turn.
pub fn review_steps(words: Words, review: &ReviewView, reasons: &Reasons) -> String {
    let line = |step: &StepView| {
        let text = say!(
            words,
            "after-colon",
            label = review.players[step.seat].name,
            text = reasons.text(words, step)
        );
        hanging("  ", &text) + &reasons.figures(step)
    };
    let turn = |steps: &[StepView]| {
        paragraph(&steps[0].title) + &steps.iter().map(line).collect::<String>()
    };
    sections(review.steps.chunk_by(|a, b| a.turn == b.turn).map(turn))
}

fn column(words: Words, name: &str) -> String {
    say!(words, "line-column-*" = name)
}

fn accounts(words: Words, review: &ReviewView) -> String {
    let columns = if review.luck_only { 4 } else { 6 };
    let mut grid = Grid::new("lrrrrl");
    let names = ["player", "score", "expected", "luck", "errors", "grade"];
    grid.row(names[..columns].iter().map(|name| column(words, name)));
    for player in &review.players {
        let (name, score) = (player.name.to_string(), player.sums.score.to_string());
        let grade = player.grade_title.clone().unwrap_or_else(|| say!(words, "line-no-grade"));
        let figures = &player.figures;
        grid.row(
            &[&name, &score, &figures.expected, &figures.luck, &figures.cost, &grade][..columns],
        );
    }
    grid.to_string()
}

fn player(
    words: Words,
    review: &ReviewView,
    player: &PlayerReviewView,
    reasons: &Reasons,
) -> String {
    if player.sums.turns.is_empty() {
        return String::new();
    }
    let mut text =
        paragraph(&say!(words, "after-colon", label = player.name, text = player.account));
    text.extend(player.grade_line.iter().chain(&player.stand_in).map(|line| paragraph(line)));
    let notable = |rolls: &[usize]| rolls.iter().take(NOTABLE_ROLLS).copied().collect::<Vec<_>>();
    for (list, events) in [
        ("worst", &player.worst),
        ("gambles", &player.gambles),
        ("luckiest", &notable(&player.luckiest)),
        ("unluckiest", &notable(&player.unluckiest)),
    ] {
        if !events.is_empty() {
            text += &paragraph(&say!(words, "line-list-*" = list));
        }
        for step in review.steps_at(events) {
            let title = say!(words, "as-sentence", text = step.title);
            text += &hanging("  ", &words.sentences([title, reasons.text(words, step)]));
            text += &reasons.figures(step);
        }
    }
    sections([text, course(words, review, &player.sums.turns)])
}

/// A player's luck and errors since the row before, and how far above the expected they stood.
fn course(words: Words, review: &ReviewView, turns: &[Standing]) -> String {
    let net = |standing: &Standing| standing.luck - standing.errors;
    let all_turns = review.players.iter().flat_map(|player| &player.sums.turns);
    let widest = all_turns.map(|standing| net(standing).abs()).fold(0.0, f64::max);
    let if_choices = |cell: String| if review.luck_only { String::new() } else { cell };
    let mut grid = Grid::new("rrrrrl");
    grid.row([
        review.turn_title.clone(),
        column(words, "score"),
        column(words, "luck"),
        if_choices(column(words, "errors")),
        column(words, "so-far"),
        format!("{:>18}|{}", column(words, "behind"), column(words, "ahead")),
    ]);
    let mut before = Standing::default();
    for (number, standing) in thinned(turns) {
        grid.row([
            (number + 1).to_string(),
            standing.score.to_string(),
            view::signed(words, standing.luck - before.luck, review.unit),
            if_choices(view::amount(words, standing.errors - before.errors, review.unit)),
            view::signed(words, net(standing), review.unit),
            swing(net(standing), widest, 18),
        ]);
        before = *standing;
    }
    grid.to_string()
}

/// The chance of the winner, or of the favourite, after each round.
fn chances(words: Words, review: &ReviewView, story: &Story) -> String {
    let rounds = story.moments.chunk_by(|a, b| a.turn == b.turn);
    let ends: Vec<_> = rounds.filter_map(|moments| moments.last()).collect();
    let seat = story.turning_point.map_or(0, |point| point.seat);
    let mut grid = Grid::new("rrl");
    grid.row([&review.turn_title, &column(words, "chance")]);
    for (_, moment) in thinned(&ends) {
        grid.row([
            say!(words, "line-story-turn", turn = moment.turn),
            words.percent(moment.chances[seat]),
            say!(words, "line-story-exact", exact = moment.exact),
            gauge(moment.chances[seat], 40),
        ]);
    }
    let told = |text: &Option<String>| text.as_deref().map(paragraph).unwrap_or_default();
    told(&review.story_heading) + &grid.to_string() + &told(&review.turning_point)
}

/// Evenly spaced rows with their places, the last one among them.
fn thinned<T>(rows: &[T]) -> impl Iterator<Item = (usize, &T)> {
    let stride = rows.len().div_ceil(CHART_ROWS).max(1);
    let is_shown = move |&(place, _): &(usize, &T)| (rows.len() - 1 - place).is_multiple_of(stride);
    rows.iter().enumerate().filter(is_shown)
}
