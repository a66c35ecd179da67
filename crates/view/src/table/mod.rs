//! A table that is open to devices: what all its screens share, and each device's own part.

mod refusal;

use dicecup_coach::Level;
use dicecup_rules::{Name, NamedRules, Next};
use dicecup_store::{GameId, StoreError};
use dicecup_table::{Claim, Code, Device, Due, PartyPlace, Phase, Play, Sender, Settings, Table};
use dicecup_words::{Words, say};
use serde::{Deserialize, Serialize};

use crate::coach::{ChanceFigures, ChancesView, chances};
use crate::contest::contest_title;
use crate::house::{rule_differences, rules_title};
use crate::names::{seat_names, shown_name};
use crate::party::{ListedParty, PartyPlaceView, party_place};
use crate::proof::{ProofView, proof};
use crate::refusal::Worded;
use crate::standing::{GameView, game};

/// What a device is sent after each change. Of two, the one with the higher `revision` is newer.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableMessage {
    pub revision: i64,
    pub you: You,
    pub table: TableView,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableView {
    pub code: Code,
    /// What a move or a change of seats must name.
    pub version: u32,
    pub phase: Phase,
    #[serde(rename = "variant")]
    pub rules: NamedRules,
    pub title: String,
    /// How the rules differ from the usual.
    pub differences: Vec<String>,
    pub settings: Settings,
    pub seats: Vec<SeatView>,
    /// How many seats the game takes.
    pub fewest: usize,
    pub most: usize,
    pub can_be_automatic: bool,
    /// Whether the lobby's order was drawn by lot.
    pub drawn_by_lot: bool,
    pub proof: Option<ProofView>,
    /// A sentence that the players should see, such as that the dice have lost their proof.
    pub notice: Option<String>,
    pub trouble: Option<SaveTrouble>,
    pub rematch: Option<Code>,
    /// Whether the creator has been away for so long that a player may take over.
    pub creator_is_away: bool,
    /// Who is asking the creator to let them come back.
    pub claims: Vec<ClaimView>,
    pub party: Option<PartyPlaceView>,
    /// None in the lobby.
    pub play: Option<PlayView>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SeatView {
    pub name: Name,
    pub bot: Option<Level>,
    /// Whether anyone may take it.
    pub open: bool,
    pub online: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ClaimView {
    pub number: u32,
    pub name: Name,
    /// The seat that it is for; none for a latecomer, or somebody who was removed.
    pub seat: Option<usize>,
}

/// Why changes are not being stored, and whether play goes on even so.
#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct SaveTrouble {
    pub message: String,
    pub unsaved: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct PlayView {
    #[serde(flatten)]
    pub game: GameView,
    /// None at the end.
    pub turn: Option<TurnView>,
    /// The legal moves, apart from real rolls, entries and undo.
    pub moves: Vec<String>,
    /// The seats that are still in the game, in the order of play.
    pub order: Vec<usize>,
    pub can_reorder: bool,
    pub takes_latecomers: bool,
    /// Whether the game can go on if somebody leaves.
    pub can_leave: bool,
    pub can_call_off: bool,
    /// Whether the throw that is due can be forfeited.
    pub can_pass: bool,
    pub assisted: bool,
    /// The title of the daily game or the challenge that it is played for.
    pub contest: Option<String>,
    pub chances: Option<ChancesView>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TurnView {
    pub due: Awaited,
    /// None when either player of a duel may pick.
    pub seat: Option<usize>,
    /// How many dice are to be thrown.
    pub dice: usize,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
#[serde(rename_all = "kebab-case")]
pub enum Awaited {
    Roll,
    RealRoll,
    Choice,
    Pick,
    Bot,
}

/// One device's part in a table.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct You {
    pub seats: Vec<usize>,
    /// Seats that a bot is playing for it, and that it may take back.
    pub lent: Vec<usize>,
    /// Whether one of its players has left the game.
    pub has_left: bool,
    pub creator: bool,
    pub may_start: bool,
    /// The name under which it was removed from the lobby.
    pub removed: Option<Name>,
    /// The names that it has claimed, and has no answer for yet.
    pub claims: Vec<Name>,
    pub may_move: bool,
    pub can_undo: bool,
    pub can_redo: bool,
    pub can_correct: bool,
    pub contributed: bool,
    pub automatic: bool,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct TableList {
    pub tables: Vec<ListedTable>,
    pub parties: Vec<ListedParty>,
}

#[derive(Clone, Debug, PartialEq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(ts_rs::TS))]
pub struct ListedTable {
    pub code: Code,
    /// The saved game, once there is one.
    pub game: Option<GameId>,
    pub title: String,
    pub phase: Phase,
    pub players: Vec<Name>,
    pub may_move: bool,
}

/// What a table's screens show that the table itself does not know.
pub struct Surroundings<'a> {
    /// Whether each seat's device is connected.
    pub online: &'a [bool],
    pub creator_is_away: bool,
    pub trouble: Option<&'a StoreError>,
    pub goes_on_unsaved: bool,
    pub chances: Option<&'a ChanceFigures>,
    pub party: Option<&'a PartyPlace>,
}

/// None for a table that is open to no device.
pub fn table(words: Words, table: &Table, around: &Surroundings<'_>) -> Option<TableView> {
    let (gathering, variant, settings) = (table.gathering()?, table.variant(), table.settings());
    let named = table.seats().into_iter().zip(seat_names(words, &table.seats()));
    let seats = named.enumerate().map(|(number, (seat, name))| SeatView {
        open: seat.bot.is_none() && table.device_at(number).is_none() && !table.has_left(number),
        online: seat.bot.is_none() && around.online[number],
        name,
        bot: seat.bot,
    });
    let promised = table.lobby().and_then(|lobby| lobby.commitment()).map(|commitment| ProofView {
        commitment: commitment.to_string(),
        contributions: gathering.key_parts().iter().map(ToString::to_string).collect(),
        secret: None,
        sound: None,
    });
    let trouble = around.trouble.map(|cause| SaveTrouble {
        message: cause.without_path().worded(words),
        unsaved: around.goes_on_unsaved,
    });
    Some(TableView {
        code: gathering.code.clone(),
        version: table.version(),
        phase: table.phase(),
        rules: table.named_rules(),
        title: rules_title(words, &table.named_rules()),
        differences: rule_differences(words, table.rules()),
        settings,
        seats: seats.collect(),
        fewest: *variant.kind().seats().start(),
        most: *variant.kind().seats().end(),
        can_be_automatic: settings.can_be_automatic(variant),
        drawn_by_lot: table.lobby().is_some_and(|lobby| lobby.is_drawn_by_lot()),
        proof: promised.or_else(|| proof(table.play()?.record())),
        notice: table.play().and_then(|play| notice(words, play)),
        trouble,
        rematch: gathering.rematch.clone(),
        creator_is_away: around.creator_is_away,
        claims: gathering.claims.iter().map(|claim| claim_view(words, table, claim)).collect(),
        party: around.party.map(|place| party_place(words, place)),
        play: table.play().map(|play| play_view(words, play, around.chances)),
    })
}

fn claim_view(words: Words, table: &Table, claim: &Claim) -> ClaimView {
    let seat = table.seat_named(&claim.name);
    ClaimView { number: claim.number, name: shown_name(words, &claim.name, false), seat }
}

/// What the players of a game that goes on should be told about it.
pub fn notice(words: Words, play: &Play) -> Option<String> {
    (play.has_lost_its_proof() && !play.game().is_over()).then(|| say!(words, "table-proof-lost"))
}

pub fn you(words: Words, table: &Table, device: Option<&Device>) -> You {
    let (Some(device), Some(gathering)) = (device, table.gathering()) else {
        return You::default();
    };
    let sender = Sender::Device(device.clone());
    let claims = gathering.claims.iter().filter(|claim| claim.device == *device);
    You {
        seats: table.seats_played_by(device),
        lent: table.seats_lent_by(device),
        has_left: (0..gathering.devices.len())
            .any(|seat| table.has_left(seat) && table.device_at(seat) == Some(device)),
        creator: gathering.creator == *device,
        may_start: table.lobby().is_some() && table.may_start(&sender),
        removed: gathering.removed_as(device).map(|name| shown_name(words, name, false)),
        claims: claims.map(|claim| shown_name(words, &claim.name, false)).collect(),
        may_move: table.may_move(&sender),
        can_undo: table.can_undo(&sender),
        can_redo: table.can_redo(&sender),
        can_correct: table.can_correct(&sender),
        contributed: gathering.includes(device) && gathering.has_contributed(device),
        automatic: gathering.includes(device) && gathering.automatic.contains(device),
    }
}

pub fn listed_table(
    words: Words,
    table: &Table,
    game: Option<GameId>,
    device: Option<&Device>,
) -> Option<ListedTable> {
    Some(ListedTable {
        code: table.gathering()?.code.clone(),
        game,
        title: match table.play() {
            Some(play) => play_title(words, play),
            None => rules_title(words, &table.named_rules()),
        },
        phase: table.phase(),
        players: seat_names(words, &table.seats()),
        may_move: device.is_some_and(|device| table.may_move(&Sender::Device(device.clone()))),
    })
}

/// The title of the contest that a game is played for, or else of its rules.
pub fn play_title(words: Words, play: &Play) -> String {
    title_of_contest(words, play)
        .unwrap_or_else(|| rules_title(words, &play.record().named_rules()))
}

fn title_of_contest(words: Words, play: &Play) -> Option<String> {
    play.contest().map(|contest| contest_title(words, contest))
}

fn play_view(words: Words, play: &Play, figures: Option<&ChanceFigures>) -> PlayView {
    let (shown, names) = (play.shown_game(), seat_names(words, &play.seats()));
    let due = match play.due() {
        _ if play.final_dice().is_some() => Some(Awaited::Choice),
        Due::Roll(_) => Some(Awaited::Roll),
        Due::RealRoll(_) => Some(Awaited::RealRoll),
        Due::Choice(_) => Some(Awaited::Choice),
        Due::Pick => Some(Awaited::Pick),
        Due::Bot(_) => Some(Awaited::Bot),
        Due::Over => None,
    };
    let mut moves: Vec<String> = shown.legal_actions().iter().map(ToString::to_string).collect();
    moves.extend((due == Some(Awaited::Roll)).then(|| "roll".into()));
    let dice = if let Next::Roll(throw) = shown.next() { throw.count } else { 0 };
    PlayView {
        game: game(
            words,
            &shown,
            &names,
            &play.record().rule_names,
            due == Some(Awaited::RealRoll),
        ),
        turn: due.map(|due| TurnView { due, seat: shown.next().seat(), dice }),
        moves,
        order: play.order(),
        can_reorder: play.can_reorder(),
        takes_latecomers: play.takes_latecomers(),
        can_leave: play.can_spare_a_player(),
        can_call_off: play.can_call_off(),
        can_pass: play.can_pass(),
        assisted: play.record().assisted,
        contest: title_of_contest(words, play),
        chances: figures.map(|figures| chances(words, figures, &names)),
    }
}
