//! The coach's commands during a game: `hint`, `goal`, `chances` and `cancel`.

use std::time::Duration;

use dicecup_app::{Answer, Question, Sitting, Ticket};
use dicecup_coach::Goal;
use dicecup_view as view;
use dicecup_words::say;

use super::console::{Console, Flow, answer_to};
use crate::reports;

/// How long a person is kept waiting before the work goes on in the background.
const PATIENCE: Duration = Duration::from_millis(1500);

/// The columns of a win-chance bar.
const BAR_WIDTH: usize = 40;

/// How many moves of a hint get their reasons, unless all are asked for.
const EXPLAINED: usize = 2;

pub(super) struct Coaching<'a> {
    console: &'a Console,
    /// The goal that was last chosen, and how many seats the game had then.
    chosen: Option<(Goal, usize)>,
    shows_chances: bool,
    /// Advice that is being worked out in the background.
    pending: Option<(Question, Ticket)>,
}

impl<'a> Coaching<'a> {
    pub(super) fn new(console: &'a Console) -> Self {
        Self { console, chosen: None, shows_chances: false, pending: None }
    }

    /// What the coach plays for. A goal that was chosen for more or fewer players no longer holds.
    pub(super) fn goal(&self, sitting: &Sitting) -> Goal {
        let chosen = self.chosen.filter(|&(_, seats)| seats == sitting.game().seats());
        chosen.map_or_else(|| sitting.goal(), |(goal, _)| goal)
    }

    pub(super) fn hint(&mut self, sitting: &Sitting, all: bool) -> Flow {
        let (console, words) = (self.console, self.console.words);
        let text = |answer: &Answer| match answer {
            Answer::Advice(advice) if all => reports::hint_in_full(words, advice),
            Answer::Advice(advice) => reports::hint(words, advice),
            _ => String::new(),
        };
        let wanted = question(sitting, self.goal(sitting), all);
        let ticket = match self.pending.take() {
            Some((asked, ticket)) if asked == wanted => ticket,
            _ => sitting.ask(wanted.clone()),
        };
        let patience = if console.interactive { PATIENCE } else { Duration::MAX };
        match dicecup_system::wait(&ticket, patience) {
            Some(Ok(answer)) => return console.say(text(answer)),
            Some(Err(refusal)) => console.refuse(refusal)?,
            None => {
                let goal = view::goal_title(words, self.goal(sitting));
                let done = words.percent_to(ticket.fraction(), 0);
                console.say(say!(words, "line-still-working", goal, done))?;
                self.pending = Some((wanted, ticket));
            }
        }
        console.say(say!(words, "line-points-meanwhile"))?;
        console.say(text(&answer_to(&sitting.ask(question(sitting, Goal::Points, all)))?))
    }

    /// Reads what follows the word `goal`. If that names no goal, this says why or tells the present one.
    pub(super) fn read_goal(&self, sitting: &Sitting, wanted: &str) -> Flow<Option<Goal>> {
        let words = self.console.words;
        if wanted.is_empty() && sitting.game().cards().is_some() {
            let goal = view::goal_title(words, self.goal(sitting));
            return self.console.say(say!(words, "line-goal-is", goal)).and(Ok(None));
        }
        let seat = sitting.game().next().seat().filter(|_| wanted == "best");
        let best = seat.and_then(|seat| sitting.best_score(seat));
        match view::read_goal(words, wanted, sitting.game(), best) {
            Ok(goal) => Ok(Some(goal)),
            Err(reason) => self.console.refuse(reason).and(Ok(None)),
        }
    }

    /// Stops any slow work, and plays for `goal` from here on.
    pub(super) fn aim(&mut self, sitting: &Sitting, goal: Goal) -> Flow {
        let words = self.console.words;
        self.chosen = Some((goal, sitting.game().seats()));
        self.pending = None;
        if goal != Goal::Points {
            // The work starts now, while the player is still thinking.
            let wanted = question(sitting, goal, false);
            self.pending = Some((wanted.clone(), sitting.ask(wanted)));
        }
        self.console.say(say!(words, "line-goal-set", goal = view::goal_title(words, goal)))
    }

    pub(super) fn toggle_chances(&mut self, sitting: &Sitting) -> Flow {
        let words = self.console.words;
        if sitting.game().seats() == 1 && self.goal(sitting) == Goal::Points && !self.shows_chances
        {
            return self.console.refuse(say!(words, "line-chances-need-goal"));
        }
        self.shows_chances = !self.shows_chances;
        if !self.shows_chances {
            self.console.say(say!(words, "line-chances-off"))?;
        }
        self.show_chances(sitting)
    }

    pub(super) fn show_chances(&self, sitting: &Sitting) -> Flow {
        if !self.shows_chances {
            return Ok(());
        }
        let (console, names) = (self.console, sitting.shown_names());
        let asked = Question::Chances {
            game: sitting.game().clone(),
            goal: self.goal(sitting),
            estimate: false,
        };
        match answer_to(&sitting.ask(asked)) {
            Ok(Answer::Chances(Some(figures))) => {
                console.say(view::chances(console.words, &figures, &names).long_text)?;
                console.say_all(
                    (names.len() > 1).then(|| reports::shares(&figures.chances, BAR_WIDTH)),
                )
            }
            Ok(_) => Ok(()),
            Err(refusal) => console.refuse(refusal),
        }
    }
}

fn question(sitting: &Sitting, goal: Goal, all: bool) -> Question {
    sitting.advice_question(goal, if all { usize::MAX } else { EXPLAINED })
}
