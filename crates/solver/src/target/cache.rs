//! The curves solved so far.

use std::collections::HashMap;
use std::sync::atomic::{AtomicUsize, Ordering};
use std::sync::{Arc, PoisonError, RwLock};

use super::cell::{CERTAIN, HOPELESS};
use super::group::CurveGroup;
use crate::boxes::Boxes;
use crate::curve::{Band, Curve};
use crate::payouts::PayTable;
use crate::stage::Stage;

/// Curves are only ever added or widened, so several questions can work on one cache at once.
pub(crate) struct CurveCache {
    pub(super) pay_table: Arc<PayTable>,
    groups: RwLock<HashMap<Boxes, Arc<CurveGroup>>>,
    bytes: AtomicUsize,
    unsolved: Arc<CurveGroup>,
    full_card: Arc<CurveGroup>,
}

impl CurveCache {
    pub(super) fn new(pay_table: Arc<PayTable>) -> Self {
        let settled = pay_table.upper.settled();
        let mut full_card = CurveGroup::new(settled);
        full_card.add(0..=settled, Band { first: 0, cells: &[CERTAIN, HOPELESS] });
        Self {
            pay_table,
            groups: RwLock::default(),
            bytes: AtomicUsize::new(0),
            unsolved: Arc::new(CurveGroup::new(settled)),
            full_card: Arc::new(full_card),
        }
    }

    pub(super) fn bytes(&self) -> usize {
        self.bytes.load(Ordering::Relaxed)
    }

    /// What `reader` makes of the curve of a stage.
    pub(crate) fn read<R>(&self, stage: Stage, reader: impl FnOnce(Curve<u16>) -> R) -> R {
        reader(self.group(stage.boxes).get(stage.shortfall()))
    }

    pub(super) fn group(&self, boxes: Boxes) -> Arc<CurveGroup> {
        let missing = if boxes.open.is_empty() { &self.full_card } else { &self.unsolved };
        let groups = self.groups.read().unwrap_or_else(PoisonError::into_inner);
        Arc::clone(groups.get(&boxes).unwrap_or(missing))
    }

    /// The bytes of a group that the cache does not count yet.
    pub(super) fn uncounted(&self, group: &Arc<CurveGroup>) -> usize {
        if Arc::ptr_eq(group, &self.unsolved) { group.bytes() } else { 0 }
    }

    /// Stores the `new` group, if the one stored is still `old`.
    pub(super) fn replace(&self, boxes: Boxes, old: &Arc<CurveGroup>, new: CurveGroup) -> bool {
        // A band can get shorter, when a gap between two runs of certain needs is filled.
        let growth = (self.uncounted(old) + new.bytes()).saturating_sub(old.bytes());
        let mut groups = self.groups.write().unwrap_or_else(PoisonError::into_inner);
        let unchanged = Arc::ptr_eq(groups.get(&boxes).unwrap_or(&self.unsolved), old);
        if unchanged {
            groups.insert(boxes, Arc::new(new));
            self.bytes.fetch_add(growth, Ordering::Relaxed);
        }
        unchanged
    }
}
