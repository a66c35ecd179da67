//! What is being asked of the coach: advice, the tutor's check and the live chances.

use dicecup_app::{Answer, Latest, Question, Refusal, Sitting, Ticket};
use dicecup_coach::Goal;
use dicecup_rules::{Action, Game};
use dicecup_table::Due;
use dicecup_view::{AdviceView, ChanceFigures, TutorView};

use crate::shell::Context;

#[derive(Default)]
pub struct Coaching {
    pub is_open: bool,
    /// Quick, and so shown until `for_goal` has its answer.
    for_points: Latest,
    for_goal: Latest,
    chances: Latest,
    tutor: Option<(Action, Ticket)>,
}

/// What the coach plays for. A solo game has its own goal.
pub fn goal(sitting: &Sitting, cx: &Context) -> Goal {
    match sitting.game().cards() {
        Some(_) if sitting.game().seats() > 1 => cx.preferences.goal,
        Some(_) => sitting.goal(),
        None => Goal::Points,
    }
}

/// What the bar shows the chance of, if it is wanted and has one to show.
pub fn goal_of_bar(sitting: &Sitting, seen: &Game, cx: &Context) -> Option<Goal> {
    let is_wanted = cx.preferences.win_bar && !seen.is_over();
    if is_wanted { sitting.settings().aim(seen.seats()) } else { None }
}

fn advice_question(sitting: &Sitting, goal: Goal) -> Question {
    sitting.advice_question(goal, 1)
}

impl Coaching {
    /// Asks about what is on show: a person's choice, and the chances of the game as it is `seen`.
    pub fn follow(&mut self, sitting: &Sitting, seen: &Game, cx: &Context) {
        let ask = |question| cx.watch(sitting.ask(question));
        // The tutor will need the same work, so it is begun while the player thinks.
        if self.is_open || cx.preferences.tutor {
            let is_due = matches!(sitting.due(), Due::Choice(_));
            let goal = goal(sitting, cx);
            self.for_points.follow(is_due.then(|| advice_question(sitting, Goal::Points)), ask);
            let has_goal = is_due && goal != Goal::Points;
            self.for_goal.follow(has_goal.then(|| advice_question(sitting, goal)), ask);
        } else {
            (self.for_points, self.for_goal) = Default::default();
        }
        match goal_of_bar(sitting, seen, cx) {
            Some(goal) => {
                let question = Question::Chances { game: seen.clone(), goal, estimate: false };
                self.chances.follow(Some(question), ask);
            }
            None => self.chances = Latest::default(),
        }
    }

    /// The advice for the goal, or until that is ready for points.
    pub fn advice(&self, sitting: &Sitting, cx: &Context) -> Option<&AdviceView> {
        let for_goal = self.for_goal.outcome_of(&advice_question(sitting, goal(sitting, cx)));
        let for_points = self.for_points.outcome_of(&advice_question(sitting, Goal::Points));
        match (for_goal, for_points) {
            (Some(Ok(Answer::Advice(advice))), _) | (_, Some(Ok(Answer::Advice(advice)))) => {
                Some(advice)
            }
            _ => None,
        }
    }

    /// Why there is no advice for the goal, if it was refused.
    pub fn refusal(&self, sitting: &Sitting, cx: &Context) -> Option<&Refusal> {
        self.for_goal.outcome_of(&advice_question(sitting, goal(sitting, cx)))?.as_ref().err()
    }

    pub fn is_working(&self) -> bool {
        self.for_points.running().is_some() || self.progress().is_some()
    }

    pub fn is_working_on_goal(&self) -> bool {
        self.for_goal.running().is_some()
    }

    /// How far the slow work has come, whichever job is doing it; none if there is none.
    pub fn progress(&self) -> Option<f64> {
        let tutor = self.tutor.as_ref().map(|(_, ticket)| ticket);
        let running = [self.for_goal.running(), self.chances.running(), tutor];
        running.into_iter().flatten().map(Ticket::fraction).reduce(f64::max)
    }

    /// The latest chances, which may be a move behind.
    pub fn chances(&self) -> Option<&ChanceFigures> {
        match self.chances.newest()? {
            Ok(Answer::Chances(figures)) => figures.as_ref(),
            _ => None,
        }
    }

    /// Cancels the work for a goal that has been given up.
    pub fn drop_goal(&mut self) {
        (self.for_goal, self.chances) = Default::default();
    }

    /// Has the tutor look at a move before it is made.
    pub fn check(&mut self, sitting: &Sitting, action: Action, cx: &Context) {
        let (game, goal) = (sitting.game().clone(), goal(sitting, cx));
        self.tutor = Some((action, cx.watch(sitting.ask(Question::Tutor { game, goal, action }))));
    }

    /// The move that the tutor is looking at.
    pub fn checking(&self) -> Option<Action> {
        self.tutor.as_ref().map(|&(action, _)| action)
    }

    pub fn stop_checking(&mut self) {
        self.tutor = None;
    }

    /// Once the tutor is done: the move, and what is wrong with it.
    pub fn take_check(&mut self) -> Option<(Action, Option<TutorView>)> {
        let (action, ticket) = self.tutor.take_if(|(_, ticket)| ticket.outcome().is_some())?;
        match ticket.outcome() {
            Some(Ok(Answer::Tutor(Some(slip)))) => Some((action, Some(TutorView::clone(slip)))),
            _ => Some((action, None)),
        }
    }
}
