//! What to hand out to whom, after a game of mooncake or a whole party.

use dicecup_record::Record;
use dicecup_rules::{Name, Rank, State};
use dicecup_table::{Party, PartyPhase, PartyTables, Role};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::board::prize_ranks;
use crate::names::player_names;
use crate::party::role_title;
use crate::spreadsheet::Spreadsheet;
use crate::titles::rank_title;

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Handout {
    pub title: String,
    /// Says so if the list may still change.
    pub note: Option<String>,
    pub tables: Vec<HandoutTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct HandoutTable {
    /// At a party: `Table 3`.
    pub title: Option<String>,
    pub number: Option<usize>,
    /// In the order of their seats.
    pub people: Vec<Recipient>,
    /// What nobody has won.
    pub left: Vec<Share>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Recipient {
    pub name: Name,
    /// Highest first.
    pub shares: Vec<Share>,
}

/// So many prizes of one kind.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Share {
    /// None for the prize of a party's final.
    pub rank: Option<Rank>,
    /// What the host has called it.
    pub prize: Option<String>,
    pub count: u32,
    /// `2 × Soap (Yixiu)`.
    pub text: String,
}

/// None unless the game is mooncake.
pub fn handout(words: Words, record: &Record) -> Option<Handout> {
    Some(whole(words, vec![one_table(words, record)?], record.game.is_over()))
}

/// Every table that has begun. The final's prize stands with the rest of its winner's.
pub fn party_handout(words: Words, party: &Party, tables: &PartyTables) -> Handout {
    let (winner, mut is_over) = (party.winner(tables), party.phase(tables) == PartyPhase::Over);
    let mut listed = Vec::new();
    for (code, role) in party.roles() {
        let play = tables.get(code).and_then(|table| table.play());
        let (Role::Table(number), Some(play)) = (role, play) else { continue };
        let Some(mut table) = one_table(words, play.record()) else { continue };
        let own = winner.as_ref().filter(|winner| winner.table == *code);
        if let Some(person) = own.and_then(|winner| table.people.get_mut(winner.seat)) {
            let prize = party.plan().final_prize();
            let title = say!(words, "handout-final-prize");
            person.shares.insert(0, share(words, None, &title, prize, 1));
        }
        is_over &= play.game().is_over();
        let title = Some(role_title(words, role));
        listed.push(HandoutTable { title, number: Some(number), ..table });
    }
    whole(words, listed, is_over)
}

/// Why another game has no such list.
pub fn no_handout(words: Words) -> String {
    say!(words, "handout-not-mooncake")
}

impl Handout {
    /// Whether the host has said what any of these prizes is.
    pub fn names_prizes(&self) -> bool {
        let people = self.tables.iter().flat_map(|table| &table.people);
        people.flat_map(|person| &person.shares).any(|share| share.prize.is_some())
    }

    /// A row for each kind of prize that each person has won. Like JSON, it is in no language.
    pub fn to_csv(&self) -> String {
        let mut sheet = Spreadsheet::new(["table", "player", "rank", "prize", "count"]);
        for table in &self.tables {
            for person in &table.people {
                for Share { rank, prize, count, .. } in &person.shares {
                    sheet.add([
                        table.number.map(|number| number.to_string()).unwrap_or_default(),
                        Spreadsheet::text(person.name.as_str()),
                        rank.map_or("final", Rank::name).into(),
                        Spreadsheet::text(prize.as_deref().unwrap_or_default()),
                        count.to_string(),
                    ]);
                }
            }
        }
        sheet.finish()
    }
}

impl HandoutTable {
    /// Each person with their prizes, and then what is left over, as a terminal lists them.
    pub fn rows(&self, words: Words) -> Vec<(String, Vec<String>)> {
        let texts = |shares: &[Share]| match shares {
            [] => vec![say!(words, "handout-nothing")],
            _ => shares.iter().map(|share| share.text.clone()).collect(),
        };
        let people = self.people.iter().map(|it| (it.name.to_string(), texts(&it.shares)));
        let left =
            (!self.left.is_empty()).then(|| (say!(words, "handout-left"), texts(&self.left)));
        people.chain(left).collect()
    }
}

fn whole(words: Words, tables: Vec<HandoutTable>, is_over: bool) -> Handout {
    let note = (!is_over).then(|| say!(words, "handout-unfinished"));
    Handout { title: say!(words, "handout-title"), note, tables }
}

fn one_table(words: Words, record: &Record) -> Option<HandoutTable> {
    let State::Mooncake(bowl) = record.game.state() else { return None };
    let shares = |count: &dyn Fn(Rank) -> u32| {
        let of_rank = |rank| {
            let prize = record.rule_names.prize(rank);
            share(words, Some(rank), &rank_title(words, rank), prize, count(rank))
        };
        prize_ranks(bowl.rules()).filter(|&rank| count(rank) > 0).map(of_rank).collect()
    };
    let person = |(seat, name)| Recipient { name, shares: shares(&|rank| bowl.won(seat, rank)) };
    Some(HandoutTable {
        title: None,
        number: None,
        people: player_names(words, record).into_iter().enumerate().map(person).collect(),
        left: shares(&|rank| bowl.left(rank)),
    })
}

fn share(words: Words, rank: Option<Rank>, title: &str, prize: Option<&str>, count: u32) -> Share {
    let text = match prize {
        Some(prize) => say!(words, "handout-named-share", count, prize, rank = title),
        None => say!(words, "handout-share", count, rank = title),
    };
    Share { rank, prize: prize.map(String::from), count, text }
}
