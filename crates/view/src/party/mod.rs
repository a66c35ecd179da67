//! A party: what all its screens share, and each device's own part.

mod refusal;
mod table;

use dicecup_rules::{Name, NamedRules};
use dicecup_store::StoreError;
use dicecup_table::{
    Code, Device, Guest, Party, PartyPhase, PartyPlace, PartyTables, Role, Sender,
};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use self::table::party_table;
pub(crate) use self::table::role_title;
pub use self::table::{ChampionView, PartyPlayer, PartyTable, PartyThrow};
use crate::board::{Prize, prizes_at_start};
use crate::names::seat_names;
use crate::refusal::Worded;

/// What a device is sent after each change. Of two, the one with the higher `revision` is newer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartyMessage {
    pub revision: i64,
    pub you: PartyYou,
    pub party: PartyView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartyView {
    pub code: Code,
    /// What the host's requests must name.
    pub phase: PartyPhase,
    /// How the party stands, as a sentence.
    pub headline: String,
    /// What each table plays for, highest first.
    pub prizes: Vec<Prize>,
    pub final_prize: Option<String>,
    pub tables: Vec<PartyTable>,
    pub heats: Vec<PartyTable>,
    pub final_table: Option<PartyTable>,
    /// The winner of the final.
    pub winner: Option<Name>,
    /// How many tables could start now.
    pub ready: usize,
    /// What would come of seating the champions now; none if there are none to seat.
    pub next: Option<NextStage>,
    /// A sentence for each table whose champion is no longer the one that it sent.
    pub notices: Vec<String>,
    /// Why the party is not being stored.
    pub trouble: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct NextStage {
    pub champions: usize,
    /// 0 if the final is next.
    pub heats: usize,
    /// How many tables would send whoever leads, or nobody, because they have not finished.
    pub unfinished: usize,
}

/// One device's part in a party.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartyYou {
    pub creator: bool,
    /// The tables, heats and final at which it has a seat, in that order.
    pub tables: Vec<OwnTable>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct OwnTable {
    pub code: Code,
    pub title: String,
    /// Who sits there on this device.
    pub names: Vec<Name>,
    pub may_move: bool,
}

/// What a table's own screens are told of its party.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PartyPlaceView {
    /// The party's.
    pub code: Code,
    /// `Table 3`.
    pub title: String,
    /// The final, or the heat that this table's champion is in.
    pub onward: Option<Onward>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct Onward {
    pub code: Code,
    /// `The final has begun.`
    pub text: String,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListedParty {
    pub code: Code,
    pub headline: String,
}

pub fn party(
    words: Words,
    party: &Party,
    tables: &PartyTables,
    trouble: Option<&StoreError>,
) -> PartyView {
    let (mut first_tables, mut heats, mut final_table) = (Vec::new(), Vec::new(), None);
    for (code, role) in party.roles() {
        let described = party_table(words, party, tables, code, role);
        match role {
            Role::Table(_) => first_tables.push(described),
            Role::Heat(_) => heats.push(described),
            Role::Final => final_table = Some(described),
        }
    }
    let plan = party.plan();
    let NamedRules { rules, names, .. } = plan.rules();
    let prizes = rules.mooncake().map(|rules| prizes_at_start(words, rules, names));
    let notice = |(code, role)| changed_champion(words, party, tables, code, role);
    PartyView {
        code: party.code().clone(),
        phase: party.phase(tables),
        headline: headline(words, party, tables),
        prizes: prizes.into_iter().flatten().collect(),
        final_prize: plan.final_prize().map(String::from),
        tables: first_tables,
        heats,
        final_table,
        winner: party.winner(tables).and_then(|guest| guest_name(words, &guest, tables)),
        ready: party.ready_tables(tables).len(),
        next: next_stage(party, tables),
        notices: party.roles().filter_map(notice).collect(),
        trouble: trouble.map(|cause| cause.without_path().worded(words)),
    }
}

pub fn party_you(
    words: Words,
    party: &Party,
    tables: &PartyTables,
    device: Option<&Device>,
) -> PartyYou {
    let Some(device) = device else { return PartyYou::default() };
    let own_table = |(code, role): (&Code, Role)| {
        let table = tables.get(code)?;
        let devices = &table.gathering()?.devices;
        if !devices.iter().flatten().any(|seated| seated == device) {
            return None;
        }
        let seated = seat_names(words, &table.seats()).into_iter().zip(devices);
        let names = seated.filter(|(_, it)| it.as_ref() == Some(device)).map(|(name, _)| name);
        Some(OwnTable {
            code: code.clone(),
            title: role_title(words, role),
            names: names.collect(),
            may_move: table.may_move(&Sender::Device(device.clone())),
        })
    };
    let tables = party.roles().filter_map(own_table).collect();
    PartyYou { creator: party.host() == device, tables }
}

pub fn listed_party(words: Words, party: &Party, tables: &PartyTables) -> ListedParty {
    ListedParty { code: party.code().clone(), headline: headline(words, party, tables) }
}

pub(crate) fn party_place(words: Words, place: &PartyPlace) -> PartyPlaceView {
    let onward = place.onward.clone().map(|(code, role)| match role {
        Role::Heat(number) => Onward { code, text: say!(words, "party-heat-has-begun", number) },
        _ => Onward { code, text: say!(words, "party-final-has-begun") },
    });
    PartyPlaceView { code: place.party.clone(), title: role_title(words, place.role), onward }
}

fn headline(words: Words, party: &Party, tables: &PartyTables) -> String {
    let count = party.unfinished(tables);
    match party.phase(tables) {
        PartyPhase::Tables if tables.values().all(|table| table.play().is_none()) => {
            let guests: usize = tables.values().map(|table| table.seats().len()).sum();
            say!(words, "party-gathering", guests)
        }
        PartyPhase::Tables => say!(words, "party-tables-playing", count),
        PartyPhase::Heats => say!(words, "party-heats-playing", count),
        PartyPhase::Final => say!(words, "party-final-playing"),
        PartyPhase::Over => {
            match party.winner(tables).and_then(|guest| guest_name(words, &guest, tables)) {
                Some(name) => say!(words, "party-won", name),
                None => say!(words, "party-not-won"),
            }
        }
    }
}

fn guest_name(words: Words, guest: &Guest, tables: &PartyTables) -> Option<Name> {
    seat_names(words, &tables.get(&guest.table)?.seats()).into_iter().nth(guest.seat)
}

fn next_stage(party: &Party, tables: &PartyTables) -> Option<NextStage> {
    let qualifying = party.qualifying().into_iter();
    let champions = qualifying.filter_map(|code| party.champion(code, tables)).count();
    let heats = Some(Party::tables_for(champions)).filter(|&count| count > 1).unwrap_or(0);
    (champions > 0).then(|| NextStage { champions, heats, unfinished: party.unfinished(tables) })
}

/// After an undo, a correction or more throws at a table that has sent its champion on.
fn changed_champion(
    words: Words,
    party: &Party,
    tables: &PartyTables,
    code: &Code,
    role: Role,
) -> Option<String> {
    let champion = party.has_passed(role).then(|| party.champion(code, tables))??.guest;
    let (table, name) = (role_title(words, role), guest_name(words, &champion, tables)?);
    match party.sent_by(code) {
        Some(sent) if *sent == champion => None,
        Some(sent) => Some(say!(
            words,
            "party-other-champion",
            table,
            name,
            sent = guest_name(words, sent, tables)?
        )),
        None => Some(say!(words, "party-late-champion", table, name)),
    }
}
