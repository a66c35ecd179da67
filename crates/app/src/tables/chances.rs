//! An open table's live chances, which follow the moves and never hold one up.

use dicecup_coach::Goal;
use dicecup_table::Table;
use dicecup_view::ChanceFigures;

use crate::jobs::{Answer, Asker, Latest, Question};
use crate::services::Services;

#[derive(Default)]
pub(super) struct LiveChances {
    goal: Option<Goal>,
    /// For a total, which can take many seconds at first, or not fit at all.
    estimate: Latest,
    exact: Latest,
}

impl LiveChances {
    /// Takes in what has been worked out and, while somebody watches, asks for what is missing.
    pub(super) fn follow(
        &mut self,
        table: &Table,
        is_watched: bool,
        services: &Services,
        topic: u64,
        asker: &Asker,
    ) {
        let settings = table.settings();
        let play = table.play().filter(|_| settings.chances && is_watched);
        let goal = play.and_then(|play| settings.aim(play.game().seats()));
        if goal != self.goal {
            *self = Self { goal, ..Self::default() };
        }
        let (Some(play), Some(goal)) = (play, goal) else { return };
        let question =
            |estimate| Question::Chances { game: play.shown_game().into_owned(), goal, estimate };
        let ask = |question| services.ask_for_table(question, topic, asker);
        self.exact.follow(Some(question(false)), ask);
        let wants_estimate =
            services.world.is_slow() && goal != Goal::Win && figures(&self.exact).is_none();
        self.estimate.follow(wants_estimate.then(|| question(true)), ask);
    }

    pub(super) fn is_working(&self) -> bool {
        self.exact.running().is_some() || self.estimate.running().is_some()
    }

    pub(super) fn has_news(&self) -> bool {
        let running = [self.exact.running(), self.estimate.running()];
        running.into_iter().flatten().any(|ticket| ticket.outcome().is_some())
    }

    /// The latest chances, which may be a move behind.
    pub(super) fn latest(&self) -> Option<&ChanceFigures> {
        figures(&self.exact).or(figures(&self.estimate))
    }
}

fn figures(latest: &Latest) -> Option<&ChanceFigures> {
    match latest.newest()? {
        Ok(Answer::Chances(figures)) => figures.as_ref(),
        _ => None,
    }
}
