//! The exact end of a game of two, both playing to win.
//!
//! Each pair of stages gets a curve across the deficit. A curve is stored as the player who has
//! just moved sees it, so that every turn is solved exactly like a turn played for a total.

use std::ops::Range;

use dicecup_rules::Position;
use fearless_simd::{Simd, dispatch};

use super::draft::Draft;
use crate::boxes::Payouts;
use crate::curve::{Band, Curves};
use crate::kernel::Kernel;
use crate::lanes::{InstructionSet, MOST_LANES};
use crate::payouts::{BoxChoices, PayTable};
use crate::points::turn_for_chance;
use crate::stage::Stage;
use crate::workers::Workers;
use crate::{Progress, SolveError, Turn};

/// About how many passes over a turn a pair of stages takes.
const PASSES_PER_PAIR: usize = 8;

/// A stage that one player can reach.
struct Node<'a> {
    stage: Stage,
    choices: BoxChoices<'a>,
    /// Covers every number of points that they can have earned on the way.
    gains: Vec<Range<i32>>,
    steps: Vec<Step>,
}

/// Where a payout leads.
struct Step {
    payout: usize,
    /// A place in the next layer.
    node: usize,
    points: i32,
}

/// One player's future: the nodes after no turns, one turn, and so on to a full card.
fn layers(position: Position, pay_table: &PayTable) -> Vec<Vec<Node<'_>>> {
    let node = |stage: Stage| Node {
        stage,
        choices: pay_table.choices(stage.boxes),
        gains: Vec::new(),
        steps: Vec::new(),
    };
    let mut layer = vec![node(Stage::of(position))];
    layer[0].gains.push(0..1);
    let mut layers = Vec::new();
    while !layer.is_empty() {
        let mut next: Vec<Node> = Vec::new();
        for Node { stage, choices, gains, steps } in &mut layer {
            choices.each_payout(|payout| {
                let (after, points) = stage.after(payout, pay_table);
                let place = next.iter().position(|node| node.stage == after).unwrap_or_else(|| {
                    next.push(node(after));
                    next.len() - 1
                });
                next[place].gains.extend(gains.iter().map(|g| g.start + points..g.end + points));
                steps.push(Step { payout: payout.id(), node: place, points });
            });
        }
        next.iter_mut().for_each(|node| merge(&mut node.gains));
        layers.push(std::mem::replace(&mut layer, next));
    }
    layers
}

/// Sorts ranges, and joins those that overlap or lie within half a vector of each other.
fn merge(ranges: &mut Vec<Range<i32>>) {
    ranges.sort_unstable_by_key(|range| range.start);
    ranges.dedup_by(|next, kept| {
        let joins = next.start <= kept.end + MOST_LANES as i32 / 2;
        if joins {
            kept.end = kept.end.max(next.end);
        }
        joins
    });
}

/// The curves of one moment, by the waiting player's node and then by the mover's.
type Moment = Vec<Curves<f32>>;

/// One turn of the game, for every pair of stages that it can start from.
struct OneTurn<'a> {
    movers: &'a [Node<'a>],
    waiting: &'a [Node<'a>],
    /// The mover's deficit at the root of the search.
    deficit: i32,
}

impl OneTurn<'_> {
    /// The curves with one of the waiting nodes, given those after the turn with it as the mover.
    fn solve<S: Simd>(&self, simd: S, waiting: usize, later: &Moment) -> Curves<f32> {
        let mut kernel = Kernel::new(simd);
        let (mut draft, mut curves, mut cells) = (Draft::new(), Curves::new(), Vec::new());
        for mover in self.movers {
            let Draft { outcomes, wanted, .. } = &mut draft;
            outcomes.clear();
            for step in &mover.steps {
                outcomes.push((step.payout, later[step.node].get(waiting).after(step.points)));
            }
            wanted.clear();
            for theirs in &self.waiting[waiting].gains {
                let (least, most) = (self.deficit + theirs.start, self.deficit + theirs.end - 1);
                wanted.extend(
                    mover.gains.iter().map(|own| least - own.end + 1..most - own.start + 1),
                );
            }
            merge(wanted);
            let band = draft.solve(&mut kernel, &mover.choices);

            // The waiting player's deficit is the mover's lead, and wins when the mover does not.
            cells.clear();
            cells.extend(band.cells.iter().rev().map(|chance| 1.0 - chance));
            curves.push(Band { first: 1 - band.needs().end, cells: &cells });
        }
        curves.packed()
    }
}

/// The turn of `mover`, who trails `opponent` by `deficit`, valued by the chance of winning.
pub(super) fn turn(
    mover: Position,
    opponent: Position,
    deficit: i32,
    instructions: InstructionSet,
    progress: &Progress,
) -> Result<Turn, SolveError> {
    let pay_table = PayTable::of(mover.house());
    let players = [layers(mover, &pay_table), layers(opponent, &pay_table)];
    let turns = mover.open().len() + opponent.open().len();
    let turn_at = |turn: usize| OneTurn {
        movers: &players[turn % 2][turn / 2],
        waiting: &players[1 - turn % 2][turn.div_ceil(2)],
        deficit: if turn.is_multiple_of(2) { deficit } else { -deficit },
    };
    let pairs = (1..turns).map(turn_at).map(|turn| turn.movers.len() * turn.waiting.len()).sum();
    progress.start(pairs);
    let workers = Workers::for_passes(pairs * PASSES_PER_PAIR);

    let end = turn_at(turns);
    let mut half_for_a_tie = Curves::new();
    end.movers
        .iter()
        .for_each(|_| half_for_a_tie.push(Band { first: -1, cells: &[1.0, 0.5, 0.0] }));
    let mut later: Moment = end.waiting.iter().map(|_| half_for_a_tie.packed()).collect();
    for turn in (1..turns).rev().map(turn_at) {
        later = workers.try_map(0..turn.waiting.len(), |waiting| {
            progress.check()?;
            let curves = dispatch!(instructions.level, simd => turn.solve(simd, waiting, &later));
            progress.advance(turn.movers.len());
            Ok(curves)
        })?;
    }
    let mut chances: Payouts<f64> = [0.0; _];
    for step in &players[0][0][0].steps {
        chances[step.payout] = later[step.node].get(0).cell(deficit - step.points).into();
    }
    let finished = later[0].get(0).cell(deficit).into();
    Ok(turn_for_chance(mover, finished, |payout| chances[payout.id()]))
}
