//! Which curves a question needs, what they will cost, and the order of solving them.

use std::collections::HashMap;

use fearless_simd::dispatch;

use super::cache::CurveCache;
use super::gains::Gains;
use super::job::{Job, span};
use super::window::Window;
use crate::boxes::Boxes;
use crate::curve::Curves;
use crate::lanes::{InstructionSet, MOST_LANES};
use crate::stage::Stage;
use crate::workers::Workers;
use crate::{Progress, SolveError};

/// The work that a cache lacks for a question.
pub(super) struct Plan {
    /// Jobs by their number of open boxes, fewest first.
    layers: Vec<Vec<Job>>,
    window: Window,
    /// The most that the cache can grow.
    pub(super) bytes: usize,
}

impl Plan {
    pub(super) fn new(
        cache: &CurveCache,
        roots: &[Stage],
        window: Window,
        progress: &Progress,
    ) -> Result<Self, SolveError> {
        let pay_table = &cache.pay_table;
        let mut roots_by_boxes: HashMap<Boxes, Vec<Stage>> = HashMap::new();
        for &root in roots {
            for boxes in pay_table.layers(root.boxes).into_iter().skip(1).flatten() {
                roots_by_boxes.entry(boxes).or_default().push(root);
            }
        }
        let mut plan = Self { layers: Vec::new(), window, bytes: 0 };
        plan.layers.resize_with(pay_table.card.categories().len() + 1, Vec::new);
        let gains = window.gains(pay_table);
        for (boxes, roots) in roots_by_boxes {
            progress.check()?;
            plan.add(cache, boxes, gains.get(&boxes).copied().unwrap_or(Gains::ANY), &roots);
        }
        // Neighbours in this order read many of the same curves.
        for layer in &mut plan.layers {
            layer.sort_unstable_by_key(|job| job.boxes.open.bits());
        }
        Ok(plan)
    }

    /// Does the work, and adds it to the cache.
    pub(super) fn solve(
        self,
        cache: &CurveCache,
        instructions: InstructionSet,
        progress: &Progress,
    ) -> Result<(), SolveError> {
        let cells = self.layers.iter().flatten().map(|job| job.cells).sum();
        progress.start(cells);
        let workers = Workers::for_passes(cells / MOST_LANES);
        for layer in self.layers {
            workers.try_map(layer, |job| {
                // A job is run again if another question changed its group meanwhile.
                loop {
                    progress.check()?;
                    let old = cache.group(job.boxes);
                    let new = dispatch!(instructions.level, simd => {
                        job.run(simd, cache, self.window, &old)
                    });
                    if cache.replace(job.boxes, &old, new) {
                        progress.advance(job.cells);
                        return Ok(());
                    }
                }
            })?;
        }
        Ok(())
    }

    fn add(&mut self, cache: &CurveCache, boxes: Boxes, gains: Gains, roots: &[Stage]) {
        let (pay_table, group) = (&cache.pay_table, cache.group(boxes));
        let mut job = Job { boxes, gains, stages: Vec::new(), cells: 0 };
        for stage in Stage::reachable(roots, boxes, pay_table.upper) {
            let (old, needs) = (group.get(stage.shortfall()), self.window.needs(stage, pay_table));
            if old.knows(needs.clone()) {
                continue;
            }
            job.stages.push(stage);
            job.cells += needs.len();
            let band = span(stage, self.window, &group, pay_table).len();
            self.bytes += (band + 1 - old.band().cells.len()) * size_of::<u16>();
            self.bytes += if group.has(stage.shortfall()) { 0 } else { Curves::<u16>::BYTES_EACH };
        }
        if job.cells > 0 {
            self.bytes += cache.uncounted(&group);
            self.layers[boxes.open.len()].push(job);
        }
    }
}
