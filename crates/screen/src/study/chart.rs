//! The charts of a game, turn by turn.

use dicecup_coach::{Standing, Story};
use dicecup_rules::Name;
use dicecup_view::{self as view, PlayerReviewView, ReviewView, StepView};
use dicecup_words::{Words, say};
use ratatui::layout::Rect;
use ratatui::style::Style;
use ratatui::symbols::Marker;
use ratatui::text::{Line, Span};
use ratatui::widgets::canvas::{self, Context};

use crate::paint::text::{fit, line, span, width};
use crate::paint::{Canvas, row, split_left, split_top, theme};

const AXIS_WIDTH: u16 = 9;

/// Values at even steps from the start of the game to its end.
struct Series {
    name: String,
    style: Style,
    values: Vec<f64>,
}

pub struct Chart {
    title: String,
    series: Vec<Series>,
    range: [f64; 2],
    /// For the top, the middle and the bottom.
    labels: [Span<'static>; 3],
    /// In a game for two there is one series, filled from the middle in the leader's colour.
    is_tug_of_war: bool,
    /// The event at which each value was reached, if the values are a story's moments.
    events: Vec<usize>,
    turning_point: Option<usize>,
    /// For the right end of the axis.
    last_turn: String,
}

impl Chart {
    /// Every chart that a review has, the most telling first.
    pub fn all(words: Words, review: &ReviewView, names: &[Name]) -> Vec<Self> {
        let series = |name: &str, style, player: &PlayerReviewView, value: fn(&Standing) -> f64| {
            let values = [0.0].into_iter().chain(player.sums.turns.iter().map(value)).collect();
            Series { name: name.into(), style, values }
        };
        let each = |title: String, value| {
            let seats = review.players.iter().zip(names).enumerate();
            let all =
                seats.map(|(seat, (it, name))| series(name.as_str(), theme::seat(seat), it, value));
            Self::of_sums(words, review, &title, all.collect())
        };
        let mut charts = Vec::from_iter(
            review.story.as_ref().map(|it| Self::of_story(words, review, it, names)),
        );
        if let [alone] = &review.players[..] {
            let luck =
                series(&say!(words, "screen-chart-luck-line"), theme::GOOD, alone, |it| it.luck);
            let errors =
                series(&say!(words, "screen-chart-errors-line"), theme::BAD, alone, |it| {
                    -it.errors
                });
            charts.push(Self::of_sums(
                words,
                review,
                &say!(words, "screen-chart-alone"),
                vec![luck, errors],
            ));
        } else {
            charts.push(each(say!(words, "screen-luck"), |it| it.luck));
            charts.extend(
                (!review.luck_only).then(|| each(say!(words, "screen-errors"), |it| -it.errors)),
            );
        }
        charts.push(each(say!(words, "screen-score"), |it| it.score.into()));
        charts
    }

    fn of_sums(words: Words, review: &ReviewView, title: &str, series: Vec<Series>) -> Self {
        let values = || series.iter().flat_map(|it| it.values.iter().copied());
        let (low, high) = (values().fold(0.0, f64::min), values().fold(0.0, f64::max));
        let high = high.max(low + 0.1);
        Self {
            title: title.into(),
            series,
            range: [low, high],
            labels: [high, low.midpoint(high), low]
                .map(|it| span(view::amount(words, it, review.unit), theme::FAINT)),
            is_tug_of_war: false,
            events: Vec::new(),
            turning_point: None,
            last_turn: review.last_turn(words),
        }
    }

    fn of_story(words: Words, review: &ReviewView, story: &Story, names: &[Name]) -> Self {
        let series = names.iter().enumerate().map(|(seat, name)| {
            let values = story.moments.iter().map(|moment| moment.chances[seat]).collect();
            Series { name: name.to_string(), style: theme::seat(seat), values }
        });
        let title = review.story_title.clone().unwrap_or_default();
        let mut labels = [1.0, 0.5, 0.0].map(|it| span(words.percent_to(it, 0), theme::FAINT));
        if let [first, second] = names {
            labels[0] = span(fit(first, AXIS_WIDTH - 1), theme::seat(0));
            labels[2] = span(fit(second, AXIS_WIDTH - 1), theme::seat(1));
        }
        Self {
            range: [0.0, 1.0],
            labels,
            is_tug_of_war: names.len() == 2,
            events: story.moments.iter().map(|moment| moment.events).collect(),
            turning_point: story.turning_point.map(|point| point.moment),
            ..Self::of_sums(words, review, &title, series.collect())
        }
    }

    /// Draws the chart in a panel, with a mark at `step` or else at the turning point.
    pub fn draw(&self, canvas: &mut Canvas<'_>, area: Rect, step: Option<&StepView>) {
        let inner = canvas.panel(area, &self.title);
        let (axis, plot) = split_left(inner, AXIS_WIDTH);
        // With an odd number of rows, the middle label is level with the middle of the range.
        let (plot, below) = split_top(plot, plot.height.saturating_sub(2) | 1);
        let bottom = plot.height.saturating_sub(1);
        for (label, y) in self.labels.iter().zip([0, bottom / 2, bottom]) {
            canvas.line(axis, y, Line::from(vec![label.clone(), " ".into()]).right_aligned());
        }
        let last = self.series.iter().map(|it| it.values.len()).fold(2, usize::max) - 1;
        let mark = match step {
            Some(step) if self.events.is_empty() => Some((step.turn, None)),
            Some(step) => Some((self.events.partition_point(|&events| events <= step.event), None)),
            None => self
                .turning_point
                .map(|moment| (moment, Some(say!(canvas.words, "screen-chart-turning-point")))),
        };
        let coloured = canvas.look.colour;
        let drawing =
            canvas::Canvas::default().marker(Marker::Braille).x_bounds([0.0, last as f64]);
        let drawing = drawing.y_bounds(self.range).paint(|pen| {
            if self.is_tug_of_war {
                self.fill(pen, last, 2 * plot.width);
            } else {
                self.trace(pen, last, coloured);
            }
        });
        canvas.widget(plot, drawing);
        canvas.line(below, 0, span(say!(canvas.words, "screen-chart-start"), theme::FAINT));
        canvas.line(below, 0, line(&self.last_turn, theme::FAINT).right_aligned());
        if let Some((at, label)) = mark {
            let x = (at.min(last) * usize::from(below.width.saturating_sub(1)) / last) as u16;
            draw_mark(canvas, below, x, label);
        }
        if !self.is_tug_of_war {
            let key =
                self.series.iter().map(|it| span(format!("● {} ", fit(&it.name, 8)), it.style));
            canvas.caption(area, Line::from_iter(key));
        }
    }

    fn fill(&self, pen: &mut Context<'_>, last: usize, dots: u16) {
        let values = &self.series[0].values;
        for dot in 0..dots {
            let x = last as f64 * f64::from(dot) / f64::from(dots.max(2) - 1);
            let [from, to] =
                [x.floor(), x.ceil()].map(|at| values[(at as usize).min(values.len() - 1)]);
            let y = (from + (to - from) * x.fract()).clamp(0.0, 1.0);
            let colour = self.series[usize::from(y < 0.5)].style.fg.unwrap_or_default();
            pen.draw(&canvas::Line::new(x, 0.5, x, y, colour));
        }
    }

    fn trace(&self, pen: &mut Context<'_>, last: usize, coloured: bool) {
        for Series { name, style, values } in &self.series {
            let inside = |value: f64| value.clamp(self.range[0], self.range[1]);
            for (at, pair) in values.windows(2).enumerate() {
                let (x, colour) = (at as f64, style.fg.unwrap_or_default());
                pen.draw(&canvas::Line::new(x, inside(pair[0]), x + 1.0, inside(pair[1]), colour));
            }
            // Without colour, only a name on each line tells them apart.
            if let Some(&value) = values.get(last * 4 / 5).filter(|_| !coloured) {
                pen.print((last * 4 / 5) as f64, inside(value), fit(name, 8));
            }
        }
    }
}

/// Writes `label` with its arrow in column `x`, turned round if it would not fit.
fn draw_mark(canvas: &mut Canvas<'_>, area: Rect, x: u16, label: Option<String>) {
    let (text, start) = match label {
        None => ("▲".into(), x),
        Some(label) if x + 2 + width(&label) <= area.width => (format!("▲ {label}"), x),
        Some(label) => (format!("{label} ▲"), x.saturating_sub(1 + width(&label))),
    };
    // The axis's own labels give way, whole.
    if start < 6 {
        canvas.clear(split_left(area, 5).0);
    } else if start + width(&text) + 9 > area.width {
        canvas.clear(split_left(area, area.width.saturating_sub(9)).1);
    }
    canvas.widget(row(split_left(area, start).1, 0), span(text, theme::WARNING.bold()));
}
