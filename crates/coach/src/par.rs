//! The pace that earns the upper bonus.

use dicecup_rules::{Position, Scoring};

/// How far a score in an upper box is above its share of the bonus's target; none in a lower box.
pub(crate) fn above_par(position: Position, scoring: Scoring) -> Option<f64> {
    // The faces add up to 21, so three of each make the usual target.
    let dice = f64::from(position.house().upper_target()) / 21.0;
    Some(f64::from(scoring.points) - dice * f64::from(scoring.category.face()?.get()))
}
