//! Yahtzee and Yatzy by rules of thumb, as people play them.
//!
//! Nothing here looks at the solver. The mistakes come from the style: taking the points on
//! offer, forgetting the upper bonus, stopping early, and overlooking a box.

use dicecup_rules::{
    Action, CardRules, Categories, Category, Dice, Face, HouseCard, Joker, Position, Scoring,
};

use super::quirks::Quirks;
use crate::par::above_par;

/// How one kind of player thinks.
pub(super) struct Style {
    /// How much of a box's [`usual`] score the player feels the loss of when filling it.
    thrift: f64,
    /// What each upper point above or below three of a face seems to be worth, for the bonus.
    bonus_sense: f64,
    /// Whether the player checks that a box is still open for the face being collected.
    reads_the_card: bool,
    /// Whether the player builds on a run of three, and rolls on from a small straight.
    chases_straights: bool,
    /// The chance of not noticing a given lower box during a whole turn.
    oversight: f64,
    /// The chance of a turn in which the player takes a fair score and leaves a roll unused.
    impatience: f64,
    /// The part of a box's [`usual`] score that then seems fair.
    standards: f64,
}

pub(super) const BEGINNER: Style = Style {
    thrift: 0.0,
    bonus_sense: 0.0,
    reads_the_card: false,
    chases_straights: false,
    oversight: 0.27,
    impatience: 0.45,
    standards: 0.7,
};

pub(super) const CASUAL: Style = Style {
    thrift: 0.6,
    bonus_sense: 0.4,
    reads_the_card: true,
    chases_straights: true,
    oversight: 0.06,
    impatience: 0.15,
    standards: 1.0,
};

/// The casual player on a good day.
pub(super) const CAREFUL: Style =
    Style { thrift: 1.0, bonus_sense: 0.8, oversight: 0.0, impatience: 0.0, ..CASUAL };

impl Style {
    /// The move that this player makes. `quirks` must start the same throughout a turn.
    pub(super) fn choose(
        &self,
        position: Position,
        dice: Dice,
        rerolls: usize,
        mut quirks: Quirks,
    ) -> Action {
        let card = position.house();
        let open = position.fillable();
        let lower = open.minus(Categories::UPPER);
        let overlooked: Categories = lower.iter().filter(|_| quirks.by(self.oversight)).collect();
        let noticed = Some(open.minus(overlooked)).filter(|boxes| !boxes.is_empty());
        let noticed = noticed.unwrap_or(open);
        let appeal = |scoring: &Scoring| {
            let unseen = if noticed.contains(scoring.category) { 0.0 } else { 1e3 };
            self.appeal(position, *scoring) - unseen
        };
        let favourite = position.options(dice).max_by(|a, b| appeal(a).total_cmp(&appeal(b)));
        let favourite = favourite.expect("five dice always fit some open box");
        let fair = self.standards * usual(card, favourite.category);
        let impatient = quirks.by(self.impatience) && f64::from(favourite.points) >= fair;
        if rerolls == 0 || impatient || self.settles_for(card, favourite, noticed) {
            return Action::Score(favourite.category);
        }
        match self.keep(card, noticed, dice) {
            kept if kept.len() == dice.len() => Action::Score(favourite.category),
            kept => Action::Keep(kept.sorted()),
        }
    }

    fn appeal(&self, position: Position, scoring: Scoring) -> f64 {
        let above_par = above_par(position, scoring).filter(|_| position.upper_bonus_at_stake());
        f64::from(scoring.total()) - self.thrift * usual(position.house(), scoring.category)
            + self.bonus_sense * above_par.unwrap_or(0.0)
    }

    /// Whether the dice make something that the player would not break up.
    fn settles_for(&self, card: HouseCard, favourite: Scoring, open: Categories) -> bool {
        use Category::{FullHouse, LargeStraight, SmallStraight, Yahtzee, Yatzy};
        let rolls_on = self.chases_straights && open.contains(LargeStraight);
        match favourite.category {
            _ if favourite.five_alike_bonus > 0 => true,
            FullHouse | LargeStraight | Yahtzee | Yatzy => favourite.points > 0,
            // A fixed small straight takes all five dice, so there is none to roll on with.
            SmallStraight => favourite.points > 0 && (!rolls_on || card.has_fixed_straights()),
            _ => false,
        }
    }

    fn keep(&self, card: HouseCard, open: Categories, dice: Dice) -> Dice {
        let counts = dice.counts();
        let count = |face: Face| counts[face.index()];
        let only = |wanted: &dyn Fn(Face) -> bool| -> Dice {
            dice.iter().copied().filter(|&face| wanted(face)).collect()
        };
        let any_open = |boxes: &[Category]| boxes.iter().any(|&category| open.contains(category));
        let has_box = |face: Face| open.contains(Category::upper(face));
        let wants_alike = any_open(&ALIKE) || (card.base() == CardRules::Yatzy && any_open(&PAIRS));
        let promise = |face: Face| {
            let own_box = if self.reads_the_card && has_box(face) { 12 } else { 0 };
            10 * count(face) + own_box + face.get()
        };
        let collectable = |&face: &Face| count(face) > 0 && (has_box(face) || wants_alike);
        let collected = Face::ALL.into_iter().filter(collectable).max_by_key(|&face| promise(face));
        let collected_count = collected.map_or(0, count);
        let pairs = only(&|face| count(face) >= 2);
        let two_pairs = counts.iter().filter(|&&count| count >= 2).count() == 2;
        let run = toward_straight(card, open, dice);
        let short_run_will_do = self.chases_straights && run.len() == 3;

        match collected {
            _ if run.len() >= 4 => run,
            _ if two_pairs && any_open(&PAIRS) && !collected.is_some_and(has_box) => pairs,
            Some(face) if short_run_will_do && collected_count < 3 && !has_box(face) => run,
            Some(_) if short_run_will_do && collected_count < 2 => run,
            Some(face) => only(&|other| other == face),
            None if open.contains(Category::FullHouse) => pairs.iter().take(4).copied().collect(),
            None if !run.is_empty() => run,
            None if open.contains(Category::Chance) => only(&|face| face.get() >= 4),
            None => Dice::NONE,
        }
    }
}

const ALIKE: [Category; 5] = [
    Category::OnePair,
    Category::ThreeOfAKind,
    Category::FourOfAKind,
    Category::Yahtzee,
    Category::Yatzy,
];

const PAIRS: [Category; 2] = [Category::TwoPairs, Category::FullHouse];

/// The most dice that belong to one straight that is still open.
fn toward_straight(card: HouseCard, open: Categories, dice: Dice) -> Dice {
    use Category::{LargeStraight, SmallStraight};
    // Later runs win ties, so those that can grow at both ends come last.
    let runs: &[(Category, u8, u8)] = if card.has_fixed_straights() {
        &[(SmallStraight, 1, 5), (LargeStraight, 2, 6)]
    } else {
        &[
            (LargeStraight, 1, 5),
            (LargeStraight, 2, 6),
            (SmallStraight, 1, 4),
            (SmallStraight, 3, 6),
            (SmallStraight, 2, 5),
        ]
    };
    let showing = |&(_, low, high): &(Category, u8, u8)| -> Dice {
        let in_run = |face: &Face| (low..=high).contains(&face.get()) && dice.contains(face);
        Face::ALL.into_iter().filter(in_run).collect()
    };
    let open_runs = runs.iter().filter(|(category, ..)| open.contains(*category));
    open_runs.map(showing).max_by_key(|kept| kept.len()).unwrap_or(Dice::NONE)
}

/// What a player hopes to get from a box by leaving it open. At a house's own payout, the hope is
/// that of the usual card with the same hand, in proportion.
fn usual(card: HouseCard, category: Category) -> f64 {
    use Category::*;
    if card.is_usual() {
        return usual_on(card.base(), category);
    }
    let like = match category {
        OnePair | TwoPairs => CardRules::Yatzy,
        SmallStraight | LargeStraight if card.has_fixed_straights() => CardRules::Yatzy,
        SmallStraight | LargeStraight => CardRules::Yahtzee(Joker::None),
        _ => card.base(),
    };
    let typical_dice = match category {
        OnePair | TwoPairs | ThreeOfAKind | FullHouse => [3, 3, 5, 5, 5],
        SmallStraight => [1, 2, 3, 4, 5],
        LargeStraight => [2, 3, 4, 5, 6],
        FourOfAKind | Yahtzee | Yatzy => [4; 5],
        _ => return usual_on(like, category),
    };
    let dice = typical_dice.into_iter().map(|pips| Face::ALL[pips - 1]).collect();
    usual_on(like, category) * f64::from(card.points(category, dice))
        / f64::from(like.points(category, dice))
}

fn usual_on(rules: CardRules, category: Category) -> f64 {
    let yatzy = rules == CardRules::Yatzy;
    match category {
        Category::OnePair => 9.0,
        Category::TwoPairs => 13.0,
        Category::ThreeOfAKind if yatzy => 11.0,
        Category::ThreeOfAKind => 17.0,
        Category::FourOfAKind => 10.0,
        Category::FullHouse => 13.0,
        Category::SmallStraight if yatzy => 5.0,
        Category::SmallStraight => 22.0,
        Category::LargeStraight if yatzy => 7.0,
        Category::LargeStraight => 19.0,
        Category::Yahtzee | Category::Yatzy => 10.0,
        Category::Chance => 23.0,
        upper => upper.face().map_or(0.0, |face| 2.2 * f64::from(face.get())),
    }
}
