//! A game taken apart into luck and errors.

use std::cell::Cell;

use dicecup_app::{Answer, Outcome, Question, Ticket};
use dicecup_record::Record;
use dicecup_rules::{Action, Game, Name, NamedRules};
use dicecup_store::GameId;
use dicecup_view::{self as view, Board, ReviewView, StepView};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::text::Line;

use super::chart::Chart;
use super::step;
use super::why::{ShownReason, WhyScreen};
use crate::board::ScoreCard;
use crate::key::{Hint, Key, applying, hint};
use crate::paint::text::{left, line, progress, right, short_names, span, width, wrap};
use crate::paint::{Canvas, split_left, split_top, theme};
use crate::shell::{
    Context, Cursor, Dialog, Failure, Nav, Screen, Step, cycle, open, take_outcome,
};

const LIST_WIDTH: u16 = 40;

#[derive(Clone, Copy, PartialEq)]
enum Tab {
    Summary,
    Highlights,
    Moves,
}

const TABS: [Tab; 3] = [Tab::Summary, Tab::Highlights, Tab::Moves];

pub struct ReviewScreen {
    game: Game,
    rules: NamedRules,
    names: Vec<Name>,
    /// The review for points, which is quick, and the one with the chances, which follows it.
    quick: Option<Ticket>,
    full: Option<Ticket>,
    review: Option<ReviewView>,
    charts: Vec<Chart>,
    chart: usize,
    tab: Tab,
    cursor: Cursor,
    reason: ShownReason,
}

impl ReviewScreen {
    pub fn of_saved(id: GameId, cx: &Context) -> Result<Self, Failure> {
        Ok(Self::new(&cx.store()?.load(id)?.record, cx.words, |question| cx.ask(question)))
    }

    pub fn new(record: &Record, words: Words, ask: impl Fn(Question) -> Ticket) -> Self {
        let (quick, full) = (Question::quick_review(record), Question::review(record, None));
        Self {
            quick: (quick != full).then(|| ask(quick)),
            full: Some(ask(full)),
            game: record.game.clone(),
            rules: record.named_rules(),
            names: short_names(view::player_names(words, record)),
            review: None,
            charts: Vec::new(),
            chart: 0,
            tab: Tab::Summary,
            cursor: Cursor::default(),
            reason: ShownReason::default(),
        }
    }

    fn show(&mut self, outcome: Outcome, words: Words) -> Step {
        if let Answer::Review(review) = outcome? {
            self.charts = Chart::all(words, &review, &self.names);
            self.review = Some(*review);
            self.quick = None;
            self.chart = 0;
            self.cursor.at = self.cursor.at.min(self.steps().len().saturating_sub(1));
        }
        Ok(Nav::Stay)
    }

    /// The steps that the open tab lists.
    fn steps(&self) -> Vec<&StepView> {
        let Some(review) = &self.review else { return Vec::new() };
        match self.tab {
            Tab::Summary => Vec::new(),
            Tab::Highlights => {
                review.players.iter().flat_map(|it| review.steps_at(&it.highlights)).collect()
            }
            Tab::Moves => review.steps.iter().collect(),
        }
    }

    /// What to ask for the reason of the step on show, if it has one.
    fn why(&self) -> Option<Question> {
        Some(self.steps().get(self.cursor.at)?.why.as_ref()?.into())
    }

    /// Opens a tab, at the same step if it has it.
    fn switch(&mut self, tab: Tab) {
        let event = self.steps().get(self.cursor.at).map(|step| step.event);
        self.tab = tab;
        self.cursor.at =
            self.steps().iter().position(|step| Some(step.event) == event).unwrap_or(0);
    }

    /// Goes to the next error, or to the one before.
    fn seek_error(&mut self, forward: bool, words: Words) -> Step {
        let had_step = self.tab != Tab::Summary;
        self.switch(Tab::Moves);
        let from = had_step.then_some(self.cursor.at);
        let steps = self.steps();
        let mut errors = (0..steps.len())
            .filter(|&at| steps[at].decision().is_some_and(|it| it.verdict.is_error()));
        let found = if forward {
            errors.find(|&at| Some(at) > from)
        } else {
            errors.rfind(|&at| Some(at) < from)
        };
        self.cursor.at = found.ok_or_else(|| say!(words, "screen-review-no-error", forward))?;
        Ok(Nav::Stay)
    }

    fn draw_tabs(&self, canvas: &mut Canvas<'_>, area: Rect) {
        // Under the title, clear of the program's badge.
        let mut rest = split_left(area, 10).1;
        let words = canvas.words;
        for ((tab, name), key) in
            TABS.into_iter().zip(["summary", "highlights", "moves"]).zip('1'..)
        {
            let text = format!(" {key} {} ", say!(words, "screen-tab-*" = name));
            let (place, after) = split_left(rest, width(&text) + 1);
            canvas.line(
                place,
                0,
                span(text, if tab == self.tab { theme::SELECTED } else { theme::FAINT }),
            );
            canvas.spot(place, Key::Char(key));
            rest = after;
        }
        if let Some(ticket) = &self.full {
            let label = say!(words, "screen-review-chances");
            let bar = progress(words, &label, ticket.fraction(), rest.width.min(30));
            canvas.line(rest, 0, bar.right_aligned());
        }
    }

    fn draw_summary(&self, canvas: &mut Canvas<'_>, area: Rect, review: &ReviewView) {
        let (words, columns) = (canvas.words, area.width.saturating_sub(4));
        let mut story = wrap(&review.summary, columns, theme::STRONG);
        let stand_ins = review.players.iter().filter_map(|player| player.stand_in.as_ref());
        for text in review.turning_point.iter().chain(stand_ins) {
            story.extend(wrap(text, columns, theme::PLAIN));
        }
        let table = self.table(words, review, columns);
        let is_roomy = usize::from(area.height) >= table.len() + story.len() + 16;
        story.extend(is_roomy.then(Line::default));
        story.extend(table);
        if usize::from(area.height) >= story.len() + 22 {
            story.push(Line::default());
            story.extend(review.notes.iter().flat_map(|it| wrap(it, columns, theme::FAINT)));
        }
        let (top, rest) = split_top(area, story.len() as u16 + 2);
        let inner =
            canvas.panel(top, &say!(words, "screen-review-verdict", finished = review.finished));
        canvas.lines(inner, story);
        self.draw_chart(canvas, rest, None);
    }

    /// Each player's score, as the sum that it is.
    fn table(&self, words: Words, review: &ReviewView, columns: u16) -> Vec<Line<'static>> {
        let name = self.names.iter().map(width).max().unwrap_or(0).clamp(6, (columns / 6).max(6));
        let mut heading = vec![
            right(say!(words, "screen-score"), name + 6),
            right(say!(words, "screen-review-expected"), 11),
            right(say!(words, "screen-review-luck"), 9),
        ];
        if !review.luck_only {
            heading.push(right(say!(words, "screen-review-errors"), 9));
            heading.push(format!("  {}", say!(words, "screen-review-play")));
        }
        let mut lines = vec![line(heading.concat(), theme::FAINT)];
        for (seat, player) in review.players.iter().enumerate() {
            let mut spans = vec![
                span(left(&self.names[seat], name), theme::seat(seat).bold()),
                span(right(player.sums.score, 6), theme::STRONG),
                right(&player.figures.expected, 11).into(),
                span(right(&player.figures.luck, 9), theme::signed(player.sums.luck)),
            ];
            if !review.luck_only {
                spans.push(right(&player.figures.cost, 9).into());
                let in_full =
                    player.grade_line.as_ref().filter(|it| name + 37 + width(it) <= columns);
                let grade = in_full.or(player.grade_brief.as_ref());
                spans.extend(grade.map(|grade| format!("  {grade}").into()));
            }
            lines.push(spans.into());
        }
        lines
    }

    fn draw_chart(&self, canvas: &mut Canvas<'_>, area: Rect, step: Option<&StepView>) {
        if let Some(chart) = self.charts.get(self.chart).filter(|_| area.height >= 6) {
            chart.draw(canvas, area, step);
            canvas.spot(area, Key::Char('c'));
        }
    }

    fn draw_steps(&self, canvas: &mut Canvas<'_>, area: Rect) {
        let (words, steps) = (canvas.words, self.steps());
        let Some(&step) = steps.get(self.cursor.at) else {
            let inner = canvas.panel(area, "");
            return canvas.message(inner, &say!(words, "screen-review-nothing"), theme::FAINT);
        };
        let (list, rest) = split_left(area, LIST_WIDTH);
        let title = say!(words, "screen-review-list", all = self.tab == Tab::Moves);
        let list = canvas.border(list, &title, theme::FAINT);
        self.cursor.draw(canvas, list, steps.len(), |at| {
            step::list_line(words, steps[at], &self.names[steps[at].seat], list.width)
        });
        let (chart, rest) = split_top(rest, if rest.height >= 30 { rest.height - 23 } else { 0 });
        self.draw_chart(canvas, chart, Some(step));
        let before =
            view::game(words, &self.game.at(step.event), &self.names, &Default::default(), false);
        let (Board::Cards(board), true) = (&before.board, rest.width >= 2 * LIST_WIDTH) else {
            return step::draw(canvas, rest, step, &self.reason, &self.names[step.seat], true);
        };
        // A latecomer has no card yet.
        let seated = &self.names[..before.scores.len()];
        let mut score_card = ScoreCard::of_game(board, seated, &before.scores);
        if let Some(Action::Score(category)) = step.decision().map(|it| it.played.action) {
            score_card.cursor = Some(category);
        }
        let card_width = score_card.width(rest.width - LIST_WIDTH);
        let (details, card) = split_left(rest, rest.width - card_width);
        step::draw(canvas, details, step, &self.reason, &self.names[step.seat], false);
        score_card.draw(canvas, card, &Cell::default());
        // The card is only a picture here, so its boxes must not pass for rows of the list.
        canvas.spot(card, Key::Item(self.cursor.at));
    }
}

impl Screen for ReviewScreen {
    fn title(&self, words: Words) -> Option<String> {
        Some(say!(words, "screen-review-of", game = view::rules_title(words, &self.rules)))
    }

    fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, _: &Context) {
        let (tabs, area) = split_top(area, 1);
        self.draw_tabs(canvas, tabs);
        match (&self.review, self.tab) {
            (None, _) => {
                canvas.message(area, &say!(canvas.words, "screen-review-working"), theme::FAINT)
            }
            (Some(review), Tab::Summary) => self.draw_summary(canvas, area, review),
            // Until the chances are in, a sound gamble would show as an error.
            (Some(_), _) if self.full.is_some() => {
                canvas.message(area, &say!(canvas.words, "screen-review-working"), theme::FAINT)
            }
            (Some(_), _) => self.draw_steps(canvas, area),
        }
    }

    fn hints(&self, _: &Context) -> Vec<Hint> {
        let has_choices = self.review.as_ref().is_some_and(|review| !review.luck_only);
        applying([
            (self.full.is_some(), hint("x", "cancel")),
            (true, hint("←→", "page")),
            (self.tab != Tab::Summary, hint("↑↓", "step")),
            (has_choices, hint("n", "next-error")),
            (has_choices && self.tab != Tab::Summary, hint("b", "last-error")),
            (self.why().is_some(), hint("e", "why")),
            (true, hint("esc", "back")),
            (true, hint("c", "other-chart")),
            (true, hint("i", "what-it-means")),
        ])
    }

    fn help(&self, _: &Context) -> Vec<Hint> {
        vec![
            hint("←→ 1-3", "review-pages"),
            hint("↑↓", "review-steps"),
            hint("n b", "review-errors"),
            hint("e", "why-help"),
            hint("c", "review-charts"),
            hint("i", "review-meaning"),
            hint("x", "review-cancel"),
            hint("?? ?", "review-bad-marks"),
            hint("?! !?", "review-mild-marks"),
        ]
    }

    fn press(&mut self, key: Key, cx: &mut Context) -> Step {
        let steps = self.steps().len();
        match (self.cursor.follow(key, steps), &self.review) {
            (Some(Key::Left | Key::Right | Key::Tab), _) => {
                self.switch(cycle(&TABS, self.tab, key))
            }
            (Some(Key::Enter), _) if self.tab == Tab::Summary => self.switch(Tab::Highlights),
            (Some(Key::Char(digit @ '1'..='3')), _) => {
                self.switch(TABS[digit as usize - '1' as usize])
            }
            (Some(Key::Char(letter @ ('n' | 'b'))), _) => {
                return self.seek_error(letter == 'n', cx.words);
            }
            (Some(Key::Char('c')), _) => self.chart = (self.chart + 1) % self.charts.len().max(1),
            (Some(Key::Char('e')), _) => {
                return self.why().map_or(Ok(Nav::Pass), |it| open(WhyScreen::new(it, cx)));
            }
            (Some(Key::Char('x')), Some(_)) => self.full = None,
            (Some(Key::Char('i')), Some(review)) => {
                return open(Dialog::new(
                    say!(cx.words, "screen-review-meaning"),
                    review.notes.join("\n\n"),
                ));
            }
            (Some(_), _) => return Ok(Nav::Pass),
            (None, _) => {}
        }
        Ok(Nav::Stay)
    }

    fn advance(&mut self, cx: &mut Context) -> Step {
        if let Some(outcome) =
            take_outcome(&mut self.full).or_else(|| take_outcome(&mut self.quick))
        {
            self.show(outcome, cx.words)?;
        }
        self.reason.follow(self.why(), cx);
        Ok(Nav::Stay)
    }

    fn is_working(&self) -> bool {
        self.quick.is_some() || self.full.is_some() || self.reason.is_working()
    }
}
