//! Which needs are worth solving.

use std::collections::HashMap;
use std::ops::Range;

use super::gains::Gains;
use super::grid::Lanes;
use crate::boxes::Boxes;
use crate::lanes::MOST_LANES;
use crate::payouts::PayTable;
use crate::stage::Stage;

/// The needs that a question can meet later in the game. Whatever a turn earns leads from a need
/// in the window to another.
///
/// It has a lowest final total, to be made up from the richest card at a stage, and a highest, to
/// be made up from the poorest.
#[derive(Clone, Copy)]
pub(crate) struct Window {
    lowest: i32,
    highest: i32,
    /// The stage and the need that were asked about, if just one was.
    root: Option<(Stage, i32)>,
}

impl Window {
    /// All that can follow from one need at one stage.
    pub(super) fn around(need: i32, stage: Stage, pay_table: &PayTable) -> Self {
        let (poorest, richest) = stage.totals(pay_table);
        Self { lowest: need + richest, highest: need + poorest, root: Some((stage, need)) }
    }

    /// All needs that final totals up to `highest` can leave.
    pub(crate) const fn up_to(highest: i32) -> Self {
        Self { lowest: 0, highest, root: None }
    }

    /// The needs at a stage. One certain and one hopeless need stand for all such.
    pub(crate) fn needs(self, stage: Stage, pay_table: &PayTable) -> Range<i32> {
        let (poorest, richest) = stage.totals(pay_table);
        let hopeless = stage.most(pay_table) + 1;
        (self.lowest - richest).clamp(0, hopeless)..(self.highest - poorest).clamp(0, hopeless) + 1
    }

    /// The gains that lead to each set of boxes. One that is not listed can have any.
    pub(super) fn gains(self, pay_table: &PayTable) -> HashMap<Boxes, Gains> {
        self.root.map_or_else(HashMap::new, |(root, _)| Gains::since(root.boxes, pay_table))
    }

    /// The [needs](Self::needs) in chunks: the first of each, and the lanes of those that these
    /// `gains` can leave.
    pub(super) fn chunks(
        self,
        stage: Stage,
        mut gains: Gains,
        pay_table: &PayTable,
    ) -> impl Iterator<Item = (i32, Lanes)> + use<> {
        let (needs, mut greatest_need) = (self.needs(stage, pay_table), self.highest);
        if let Some((root, need)) = self.root {
            let (least_then, most_then) = root.upper_totals(pay_table.upper);
            let (least_now, most_now) = stage.upper_totals(pay_table.upper);
            let (least, most) = (least_now - least_then, most_now - most_then);
            // The bounds on a total only move apart, so `most` is never below `least`.
            (gains, greatest_need) = (gains.plus_up_to((most - least) as usize), need - least);
        }
        needs.clone().step_by(MOST_LANES).map(move |first| {
            let in_window = Lanes::MAX >> MOST_LANES.saturating_sub((first..needs.end).len());
            // The first lane's need is left by this gain, and each next one's by a point less.
            (first, in_window & gains.down_from(greatest_need - first))
        })
    }
}
