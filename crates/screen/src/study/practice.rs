//! Puzzles from the player's own mistakes.

use std::cell::Cell;

use dicecup_app::{Course, Practice, Preparation, Refusal, Ticket};
use dicecup_coach::Puzzle;
use dicecup_rules::Action;
use dicecup_view::{self as view, ExerciseView, PracticeTally, PuzzleResult, capitalised};
use dicecup_words::{Words, say};
use ratatui::layout::{Margin, Rect};
use ratatui::text::Line;

use super::habit_list::HabitList;
use super::lesson::LessonScreen;
use super::why::figures;
use crate::board::{Hand, SIDE, ScoreCard, Slots, TRAY_HEIGHT, draw_dice, ranking};
use crate::key::{Hint, Key, applying, hint};
use crate::paint::dice::Die;
use crate::paint::text::{line, wrap};
use crate::paint::{Canvas, centered, split_left, split_top, theme};
use crate::shell::{Context, Dialog, Nav, Reply, Screen, Step, open, take_outcome};

#[derive(Default)]
pub struct PracticeScreen {
    /// Finding the mistakes means reviewing the player's latest games.
    preparing: Option<(Preparation, Ticket)>,
    practice: Option<Practice>,
    /// The puzzle on show. One that is answered stays until the player goes on.
    exercise: Option<ExerciseView>,
    result: Option<PuzzleResult>,
    hand: Hand,
    /// The coach's work on an answer, or on a skip.
    judging: Option<Ticket>,
}

impl PracticeScreen {
    pub fn new(course: Course, cx: &Context) -> Result<Self, Refusal> {
        let (preparation, question) =
            Preparation::new(&cx.app, course, cx.app.fresh_seed(), cx.words)?;
        Ok(Self { preparing: Some((preparation, cx.ask(question))), ..Self::default() })
    }

    /// The figures behind the reason on show.
    fn split(&self) -> Option<&view::SplitView> {
        self.result.as_ref()?.split.as_ref()
    }

    fn show_current(&mut self, words: Words) -> Step {
        self.exercise = self.practice.as_ref().map(|practice| practice.view(words));
        (self.result, self.hand) = (None, Hand::default());
        Ok(Nav::Stay)
    }

    /// Draws the card and the dice, or the duel's question, and gives the room that is left.
    fn draw_puzzle(&self, canvas: &mut Canvas<'_>, area: Rect, exercise: &ExerciseView) -> Rect {
        let (words, puzzle) = (canvas.words, &exercise.puzzle);
        let (Some(card), Puzzle::Cards { position, .. }) = (&puzzle.card, puzzle.puzzle) else {
            let (top, rest) = split_top(centered(area, 80, area.height), 7);
            let inner = canvas.cloth(top, theme::FELT);
            canvas.message(inner, &puzzle.question, theme::CLOTH_GOLD);
            return rest;
        };
        let mut score_card = ScoreCard::of_puzzle(words, card, &exercise.player);
        if !matches!(self.result, Some(PuzzleResult { played: Action::Keep(_), .. })) {
            score_card.cursor = self.hand.cursor(position, card.dice);
        }
        let (place, side) = split_left(area, score_card.width(area.width.saturating_sub(SIDE)));
        score_card.draw(canvas, place, &Cell::default());
        let (tray, rest) = split_top(side, TRAY_HEIGHT);
        let (top, below) = split_top(canvas.cloth(tray, theme::FELT), 1);
        let left = say!(words, "screen-rerolls-left", rerolls = card.rerolls);
        canvas.line(top, 0, line(left, theme::CLOTH_GOLD).centered());
        let die = |at: usize| Die { held: self.hand.held[at], ..Die::showing(card.dice[at]) };
        draw_dice(
            canvas,
            below,
            std::array::from_fn(die),
            card.rerolls > 0 && self.result.is_none(),
        );
        rest
    }
}

fn draw_result(canvas: &mut Canvas<'_>, area: Rect, result: &PuzzleResult) {
    let style = if result.right { theme::GOOD } else { theme::BAD };
    let played = result.advice.moves.iter().find(|it| it.played.action == result.played);
    let title = played.map(|it| capitalised(&it.played.words)).unwrap_or_default();
    let inner = canvas.border(area, &title, style).inner(Margin::new(1, 0));
    let mut lines = wrap(&result.text, inner.width, theme::PLAIN);
    let rows = usize::from(inner.height).saturating_sub(lines.len() + 1);
    if rows >= 2 {
        lines.extend((rows > 4).then(Line::default));
        lines.extend(ranking(&result.advice, Some(result.played), inner.width, rows.min(4)));
    }
    canvas.lines(inner, lines);
    canvas.spot(area, Key::Enter);
}

impl Screen for PracticeScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(match &self.exercise {
            Some(exercise) => say!(words, "screen-practice-of", game = exercise.puzzle.title),
            None => say!(words, "screen-menu-practice"),
        })
    }

    fn status(&self, cx: &Context) -> Line<'static> {
        let own = self.practice.as_ref().map_or(0, Practice::own_left);
        let tally = self.practice.as_ref().map(Practice::tally);
        let PracticeTally { right, answered: tried } = tally.unwrap_or_default();
        line(say!(cx.words, "screen-practice-tally", right, tried, own), theme::FAINT)
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, cx: &Context) {
        let Some(exercise) = &self.exercise else {
            let text = say!(cx.words, "screen-practice-empty", is_looking = self.is_working());
            return canvas.message(area, &text, theme::FAINT);
        };
        let rest = self.draw_puzzle(canvas, centered(area, 100, 26), exercise);
        if let Some(result) = &self.result {
            return draw_result(canvas, rest, result);
        }
        let inner = canvas.panel(rest, &capitalised(&exercise.source));
        let ask = &exercise.puzzle.ask;
        let how = match &exercise.puzzle.card {
            Some(card) if card.rerolls == 0 => ask.clone(),
            Some(_) => format!("{ask}\n\n{}", say!(cx.words, "screen-practice-card-keys")),
            None => say!(cx.words, "screen-practice-duel-keys"),
        };
        canvas.message(inner, &how, theme::PLAIN);
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let mut hints = match self.exercise.as_ref().map(|exercise| &exercise.puzzle.card) {
            None => Vec::new(),
            Some(_) if self.result.is_some() => vec![hint("enter", "next-puzzle")],
            Some(None) => vec![hint("y", "reroll"), hint("n", "stay"), hint("s", "skip")],
            Some(Some(card)) => applying([
                (card.rerolls > 0, hint("1-5", "hold")),
                (card.rerolls > 0, hint("space", "keep")),
                (true, hint("↑↓", "box")),
                (true, hint("enter", "score")),
                (true, hint("s", "skip")),
            ]),
        };
        let has_lesson = self.practice.as_ref().is_some_and(|it| it.lesson().is_some());
        hints.extend(applying([
            (self.split().is_some(), hint("e", "why")),
            (has_lesson, hint("l", "lesson")),
            (self.practice.is_some(), hint("d", "drill")),
            (true, hint("esc", "back")),
        ]));
        hints
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        let Some(practice) = self.practice.as_ref().filter(|_| self.judging.is_none()) else {
            return Ok(Nav::Pass);
        };
        match (key, practice.lesson()) {
            (Key::Char('d'), _) => return open(HabitList::new(cx.words)),
            (Key::Char('l'), Some(lesson)) => return open(LessonScreen::new(lesson.clone())),
            _ => {}
        }
        if let (Key::Char('e'), Some(split)) = (key, self.split()) {
            return open(Dialog::new(say!(cx.words, "screen-why"), figures(split).join("\n")));
        }
        if self.result.is_some() {
            let goes_on = matches!(key, Key::Enter | Key::SPACE | Key::Char('s'));
            return if goes_on { self.show_current(cx.words) } else { Ok(Nav::Pass) };
        }
        let action = match (key, practice.current().puzzle) {
            (Key::Char('s'), _) => {
                self.judging = Some(cx.ask(practice.question(None)));
                return Ok(Nav::Stay);
            }
            (_, Puzzle::Cards { position, dice, rerolls, .. }) if Hand::takes(key) => {
                self.hand.press(key, position, Slots::of(dice), rerolls)
            }
            (Key::Char('y'), Puzzle::Duel { .. }) => Some(Action::Reroll),
            (Key::Char('n'), Puzzle::Duel { .. }) => Some(Action::Stay),
            _ => return Ok(Nav::Pass),
        };
        self.judging = action.map(|action| cx.ask(practice.question(Some(action))));
        Ok(Nav::Stay)
    }

    fn take_reply(&mut self, reply: Reply, cx: &mut Context) -> Step {
        if let (Reply::Text(habit), Some(practice)) = (reply, &self.practice) {
            let player = Some(practice.player().clone());
            *self = Self::new(Course { player, habit: habit.parse().ok(), game: None }, cx)?;
        }
        Ok(Nav::Stay)
    }

    fn advance(&mut self, cx: &mut Context) -> Step {
        if let Some((preparation, ticket)) =
            self.preparing.take_if(|(_, it)| it.outcome().is_some())
            && let Some(outcome) = ticket.outcome().cloned()
        {
            let practice = self.practice.insert(preparation.begin(outcome?, cx.words)?);
            let lesson = practice.lesson().cloned();
            self.show_current(cx.words)?;
            return lesson.map_or(Ok(Nav::Stay), |lesson| open(LessonScreen::new(lesson)));
        }
        if let (Some(outcome), Some(practice)) =
            (take_outcome(&mut self.judging), &mut self.practice)
        {
            self.result = practice.step(outcome?, cx.words)?;
            match (&self.result, practice.save_trouble(cx.words)) {
                (None, _) => return self.show_current(cx.words),
                (_, Some(cause)) => cx.warn(&view::not_saved(cx.words, cause)),
                _ => {}
            }
        }
        Ok(Nav::Stay)
    }

    fn is_working(&self) -> bool {
        self.preparing.is_some() || self.judging.is_some()
    }
}
