//! One table, heat or final, as its party shows it.

use dicecup_rules::{Dice, Mooncake, Name, State};
use dicecup_table::{Champion, Code, DiceMode, Guest, Merit, Party, PartyTables, Phase, Role};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::board::{prize_ranks, round_of};
use crate::names::seat_names;
use crate::titles::{rank_hanzi, rank_title};

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartyTable {
    /// Its own, for the routes of a table.
    pub code: Code,
    pub title: String,
    /// None if its game has been deleted.
    pub phase: Option<Phase>,
    pub version: u32,
    pub dice: DiceMode,
    pub players: Vec<PartyPlayer>,
    /// Whether a guest could sit down now.
    pub has_room: bool,
    pub round: usize,
    /// Whose throw it is.
    pub turn: Option<usize>,
    /// How many of each of the party's `prizes` nobody has. Empty in a heat or the final.
    pub left: Vec<u32>,
    pub latest: Option<PartyThrow>,
    /// Whom it has sent on, or else would send if it ended now.
    pub champion: Option<ChampionView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartyPlayer {
    pub name: Name,
    pub gone_home: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartyThrow {
    pub seat: usize,
    pub dice: Dice,
    /// Of its rank.
    pub title: String,
    pub hanzi: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ChampionView {
    pub seat: usize,
    /// None for somebody who was sent on, and has been overtaken since.
    pub merit: Option<Merit>,
    /// `most prizes, by lot`.
    pub why: String,
    /// Their top hand.
    pub dice: Option<Dice>,
}

pub(super) fn party_table(
    words: Words,
    party: &Party,
    tables: &PartyTables,
    code: &Code,
    role: Role,
) -> PartyTable {
    let table = tables.get(code);
    let game = table.and_then(|table| table.play()).map(|play| play.game());
    let bowl = game.and_then(|game| match game.state() {
        State::Mooncake(bowl) => Some(bowl),
        _ => None,
    });
    let player = |(seat, name)| PartyPlayer {
        name,
        gone_home: party.has_gone_home(&Guest { table: code.clone(), seat }),
    };
    let names = table.map(|table| seat_names(words, &table.seats())).unwrap_or_default();
    let is_first = matches!(role, Role::Table(_));
    let rules = party.plan().rules().rules.mooncake().filter(|_| is_first);
    let left = rules.into_iter().flat_map(|rules| {
        prize_ranks(rules).map(move |rank| bowl.map_or(rules.prizes(rank), |it| it.left(rank)))
    });
    PartyTable {
        code: code.clone(),
        title: role_title(words, role),
        phase: table.map(|table| table.phase()),
        version: table.map_or(0, |table| table.version()),
        dice: table.map(|table| table.settings().dice).unwrap_or_default(),
        players: names.into_iter().enumerate().map(player).collect(),
        has_room: is_first && table.is_some_and(|table| Party::has_room(table)),
        round: game.zip(bowl).map_or(0, |(game, bowl)| round_of(game, bowl)),
        turn: game.and_then(|game| game.next().seat()),
        left: left.collect(),
        latest: bowl.and_then(|bowl| bowl.throws().last()).map(|throw| PartyThrow {
            seat: throw.seat,
            dice: throw.dice,
            title: rank_title(words, throw.rank),
            hanzi: rank_hanzi(throw.rank).into(),
        }),
        champion: bowl.and_then(|bowl| champion(words, party, tables, code, bowl)),
    }
}

fn champion(
    words: Words,
    party: &Party,
    tables: &PartyTables,
    code: &Code,
    bowl: &Mooncake,
) -> Option<ChampionView> {
    let (now, sent) = (party.champion(code, tables), party.sent_by(code));
    let (seat, merit) = match now {
        Some(Champion { guest, merit }) if sent.is_none_or(|sent| *sent == guest) => {
            (guest.seat, Some(merit))
        }
        _ => (sent?.seat, None),
    };
    let why = match merit {
        Some(Merit::TopHand) => say!(words, "party-merit-top-hand"),
        Some(Merit::MostPrizes) => say!(words, "party-merit-most-prizes"),
        Some(Merit::Lot) => say!(words, "party-merit-lot"),
        None => say!(words, "party-merit-sent"),
    };
    let dice = bowl.holder().filter(|held| held.seat == seat).map(|held| held.dice);
    Some(ChampionView { seat, merit, why, dice })
}

/// `Table 3`, `Heat 1` or `Final`.
pub(crate) fn role_title(words: Words, role: Role) -> String {
    match role {
        Role::Table(number) => say!(words, "party-table", number),
        Role::Heat(number) => say!(words, "party-heat", number),
        Role::Final => say!(words, "party-final"),
    }
}
