//! Traditional Bo Bing: six dice and 63 prizes.

use crate::machine::{Machine, places};
use crate::rank::FOUR;
use crate::{Dice, MooncakeRules, MoveError, Next, Rank, Rota, Throw, TopHand};

/// What a throw won.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Award {
    /// One of the lower prizes.
    Prize,
    /// The top prize, from the seat that held it (which may be the thrower's own).
    Top(Option<usize>),
    /// Nothing: the top prize's holder has a hand at least as good.
    HolderStays(usize),
    /// Nothing: the prizes of this rank are gone.
    Gone,
    /// Nothing: the throw has no rank.
    Nothing,
}

/// A throw, and what came of it. One that was forfeited has no dice.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct MooncakeThrow {
    pub seat: usize,
    pub dice: Dice,
    pub rank: Rank,
    /// What it won of its own rank.
    pub award: Award,
    /// So many prizes of another rank that a custom gave it as well.
    pub also: Option<(Rank, u32)>,
    /// Whether it cost the thrower the top prize, by being their latest top hand. The award then
    /// names the new holder.
    pub lost_top: bool,
}

/// A game of mooncake Bo Bing.
///
/// ```
/// use dicecup_rules::{Dice, Game, Rank, State, Variant};
///
/// let mut game = Game::new(Variant::Mooncake { filipino: false }, 3)?;
/// for dice in ["555551", "444466", "123456"] {
///     game.apply(dice.parse::<Dice>()?)?;
/// }
/// let State::Mooncake(table) = game.state() else { unreachable!() };
/// assert_eq!(table.holder().map(|throw| throw.seat), Some(0));
/// assert_eq!(table.left(Rank::Duitang), 1);
/// # Ok::<(), Box<dyn std::error::Error>>(())
/// ```
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Mooncake {
    rules: MooncakeRules,
    rota: Rota,
    throws: Vec<MooncakeThrow>,
    /// The top hand that counts for each player who has one, the earliest first.
    top_throws: Vec<MooncakeThrow>,
    /// Prizes by seat, then by rank.
    won: Vec<[u32; Rank::ALL.len()]>,
}

impl Mooncake {
    pub(crate) fn new(seats: usize, rules: MooncakeRules) -> Self {
        let won = vec![[0; Rank::ALL.len()]; seats];
        Self { rules, rota: Rota::new(seats), throws: Vec::new(), top_throws: Vec::new(), won }
    }

    /// The prizes and customs.
    pub fn rules(&self) -> MooncakeRules {
        self.rules
    }

    /// Who throws when.
    pub fn rota(&self) -> &Rota {
        &self.rota
    }

    /// Every throw so far.
    pub fn throws(&self) -> &[MooncakeThrow] {
        &self.throws
    }

    /// The throw that holds the top prize.
    pub fn holder(&self) -> Option<MooncakeThrow> {
        best_of(self.top_throws.iter().copied())
    }

    /// The top hand that counts for each player who has one, the earliest first.
    pub fn top_throws(&self) -> &[MooncakeThrow] {
        &self.top_throws
    }

    /// How many prizes of `rank` the player in `seat` has.
    pub fn won(&self, seat: usize, rank: Rank) -> u32 {
        self.won[seat][rank as usize]
    }

    /// How many prizes of `rank` nobody has.
    pub fn left(&self, rank: Rank) -> u32 {
        self.rules.prizes(rank) - self.won.iter().map(|won| won[rank as usize]).sum::<u32>()
    }

    /// What would come of these dice, if the player in `seat` threw them now.
    pub fn outcome(&self, seat: usize, dice: Dice) -> MooncakeThrow {
        let rank = Rank::of(dice, self.rules.is_filipino());
        let (award, lost_top) = match rank {
            Rank::Nothing => (Award::Nothing, false),
            Rank::Zhuangyuan => self.contest_top(seat, dice),
            _ if self.left(rank) == 0 => (Award::Gone, false),
            _ => (Award::Prize, false),
        };
        let also = self.by_custom(dice, rank).filter(|&(_, count)| count > 0);
        MooncakeThrow { seat, dice, rank, award, also, lost_top }
    }

    /// The award of a top hand, and whether it costs the thrower the top prize.
    fn contest_top(&self, seat: usize, dice: Dice) -> (Award, bool) {
        let (hand, held) = (TopHand::of(dice), self.holder());
        let Some(held) = held.filter(|held| TopHand::of(held.dice) >= hand) else {
            return (Award::Top(held.map(|throw| throw.seat)), false);
        };
        let replaces_held = held.seat == seat && self.rules.latest_top_hand_counts();
        let rival = best_of(self.top_throws.iter().copied().filter(|throw| throw.seat != seat));
        match rival.filter(|rival| replaces_held && TopHand::of(rival.dice) >= hand) {
            Some(rival) => (Award::HolderStays(rival.seat), true),
            None => (Award::HolderStays(held.seat), false),
        }
    }

    fn by_custom(&self, dice: Dice, rank: Rank) -> Option<(Rank, u32)> {
        if self.rules.flower_takes_duitang() && TopHand::of(dice) == Some(TopHand::GoldenFlower) {
            return Some((Rank::Duitang, self.left(Rank::Duitang)));
        }
        let lesser = match dice.counts()[FOUR.index()] {
            _ if rank != Rank::Sijin || !self.rules.sijin_wins_fours() => return None,
            1 => Rank::Yixiu,
            2 => Rank::Erju,
            _ => return None,
        };
        Some((lesser, self.left(lesser).min(1)))
    }

    fn take_top_hand(&mut self, throw: MooncakeThrow) {
        let is_own = |earlier: &MooncakeThrow| earlier.seat == throw.seat;
        let own = self.top_throws.iter().find(|earlier| is_own(earlier));
        let is_better = own.is_none_or(|own| TopHand::of(own.dice) < TopHand::of(throw.dice));
        if is_better || self.rules.latest_top_hand_counts() {
            self.top_throws.retain(|earlier| !is_own(earlier));
            self.top_throws.push(throw);
        }
        let holder = self.holder().map(|held| held.seat);
        for (seat, won) in self.won.iter_mut().enumerate() {
            won[Rank::Zhuangyuan as usize] = u32::from(holder == Some(seat));
        }
    }
}

/// The best of these top hands, and the earliest of equals.
fn best_of(throws: impl DoubleEndedIterator<Item = MooncakeThrow>) -> Option<MooncakeThrow> {
    throws.rev().max_by_key(|throw| TopHand::of(throw.dice))
}

impl Machine for Mooncake {
    fn next(&self) -> Next {
        let seat = self.rota.seat();
        let is_out_of_rounds =
            self.rules.rounds().is_some_and(|it| self.rota.rounds() >= it as usize);
        let is_out_of_prizes = || Rank::ALL.into_iter().all(|rank| self.left(rank) == 0);
        if is_out_of_rounds || (self.rota.is_between_rounds() && is_out_of_prizes()) {
            return Next::Over;
        }
        Next::Roll(Throw { seat, turn: self.rota.turns(seat), roll: 0, count: 6 })
    }

    fn scores(&self) -> Vec<u32> {
        self.won.iter().map(|won| won.iter().sum()).collect()
    }

    fn roll(&mut self, seat: usize, dice: Dice) {
        let throw = self.outcome(seat, dice);
        if throw.rank == Rank::Zhuangyuan {
            self.take_top_hand(throw);
        } else if throw.award == Award::Prize {
            self.won[seat][throw.rank as usize] += 1;
        }
        if let Some((rank, count)) = throw.also {
            self.won[seat][rank as usize] += count;
        }
        self.throws.push(throw);
        self.rota.end_turn();
    }

    fn pass(&mut self) -> Result<(), MoveError> {
        self.roll(self.rota.seat(), Dice::NONE);
        Ok(())
    }

    fn rota(&self) -> Option<&Rota> {
        Some(&self.rota)
    }

    fn reseat(&mut self, rota: Rota) {
        if rota.order().contains(&self.won.len()) {
            self.won.push(Default::default());
        }
        self.rota = rota;
    }

    fn places(&self) -> Vec<usize> {
        let holds_top = self.won.iter().map(|won| won[Rank::Zhuangyuan as usize]);
        places(&holds_top.zip(self.scores()).collect::<Vec<_>>())
    }
}
