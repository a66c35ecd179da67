//! The arguments that describe a position.

use dicecup_coach::{AdviceError, Adviser, Aim, Judgement, Progress, Puzzle};
use dicecup_rules::{
    Categories, Dice, Event, HouseCard, MoveError, Position, Rules, Variant, excerpt, fold,
};

use super::found::Found;
use crate::commands::game_args::GameArgs;
use crate::usage::usage;

const CARD: &str = "Your card, in yahtzee and yatzy";
const GOAL: &str = "Playing for a total, or for the win";
const DUEL: &str = "The reroll duel";

// One call, or one line of a batch.
#[derive(clap::Args)]
pub(super) struct Question {
    #[command(flatten)]
    game: Option<GameArgs>,
    /// Give the reasons for every move, not only for the best three
    #[arg(long)]
    pub(super) all: bool,
    /// Say why the best move for points beats this one, box by box [default: the next best]
    #[arg(long, value_name = "MOVE", num_args = 0..=1, default_missing_value = "")]
    #[arg(requires = "dice", conflicts_with_all = ["need", "vs_open"])]
    why: Option<String>,
    /// Print JSON, with nothing rounded
    #[arg(long)]
    pub(super) json: bool,
    #[command(flatten)]
    cards: CardArgs,
    #[command(flatten)]
    duel: DuelArgs,
}

#[derive(clap::Args, Default, PartialEq)]
struct CardArgs {
    /// The open boxes, with commas between them [default: all]
    #[arg(long, value_name = "BOXES", help_heading = CARD)]
    open: Option<String>,
    /// The sum of the filled upper boxes [default: 0]
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = CARD)]
    upper: Option<u32>,
    /// The yahtzee box holds its points, or the yatzy box where that earns a bonus
    #[arg(long, help_heading = CARD)]
    yahtzee_scored: bool,
    /// The five dice, as in 23346; without them, the turn about to start is valued
    #[arg(long, value_name = "FACES", help_heading = CARD)]
    dice: Option<Dice>,
    /// The rerolls left [default: 2, or one less than the rule for rolls]
    #[arg(long, value_name = "N", requires = "dice", allow_negative_numbers = true, help_heading = CARD)]
    rerolls: Option<usize>,
    /// Play for at least this many more points
    #[arg(long, value_name = "N", allow_negative_numbers = true, help_heading = GOAL)]
    #[arg(conflicts_with_all = ["vs_open", "vs_upper", "vs_yahtzee_scored", "lead"])]
    need: Option<u64>,
    /// Play to beat an opponent who moves next, and has these boxes open, or none
    #[arg(long, value_name = "BOXES", help_heading = GOAL)]
    vs_open: Option<String>,
    /// The sum of the opponent's filled upper boxes [default: 0]
    #[arg(long, value_name = "N", requires = "vs_open", allow_negative_numbers = true, help_heading = GOAL)]
    vs_upper: Option<u32>,
    /// The same of the opponent's card
    #[arg(long, requires = "vs_open", help_heading = GOAL)]
    vs_yahtzee_scored: bool,
    /// Your total less the opponent's, with the bonuses already earned [default: 0]
    #[arg(long, value_name = "N", requires = "vs_open", allow_negative_numbers = true, help_heading = GOAL)]
    lead: Option<i64>,
}

#[derive(clap::Args, Default, PartialEq)]
struct DuelArgs {
    /// Player 1's total and Player 2's, as in 13,12
    #[arg(long, value_name = "A,B", help_heading = DUEL)]
    totals: Option<String>,
    /// Player 1's answer, to advise Player 2
    #[arg(long, value_name = "ANSWER", ignore_case = true, help_heading = DUEL)]
    first: Option<Answer>,
}

#[derive(Clone, Copy, PartialEq, clap::ValueEnum)]
enum Answer {
    Stay,
    Reroll,
}

impl Question {
    pub(super) fn rules(&self) -> anyhow::Result<Rules> {
        Ok(self.game.as_ref().ok_or_else(|| usage("name a game"))?.rules()?.rules)
    }

    pub(super) fn answer(
        &self,
        rules: Rules,
        adviser: &Adviser,
        progress: &Progress,
    ) -> anyhow::Result<Found> {
        match (rules.card(), rules.variant()) {
            (Some(_), _) if self.duel != DuelArgs::default() => {
                Err(usage("--totals and --first are for the duel"))
            }
            (Some(card), _) => self.advise_on_card(card, adviser, progress),
            (None, Variant::Duel) if self.cards != CardArgs::default() => {
                Err(usage("the duel has no card: give --totals, and for Player 2 also --first"))
            }
            (None, Variant::Duel) => Ok(Found::Moves(self.duel.puzzle()?.advice())),
            (None, _) => Err(usage(AdviceError::LuckOnly)),
        }
    }

    fn advise_on_card(
        &self,
        rules: HouseCard,
        adviser: &Adviser,
        progress: &Progress,
    ) -> anyhow::Result<Found> {
        let CardArgs { open, upper, yahtzee_scored, dice, rerolls, .. } = &self.cards;
        let position = position(rules, open.as_deref(), *upper, *yahtzee_scored).map_err(usage)?;
        let aim = self.cards.aim(rules)?;
        let Some(dice) = *dice else {
            return Ok(Found::Turn(adviser.outlook(position, aim, progress).map_err(refused)?));
        };
        let rerolls = rerolls.unwrap_or(rules.rerolls());
        let puzzle = Puzzle::cards(position, dice, rerolls).map_err(usage)?;
        Ok(match &self.why {
            Some(played) => Found::Why(judge(puzzle, played)?),
            None => Found::Moves(adviser.advise_on(puzzle, aim, progress).map_err(refused)?),
        })
    }
}

fn judge(puzzle: Puzzle, played: &str) -> anyhow::Result<Judgement> {
    let played = match played {
        "" => puzzle.advice().best().action,
        _ => match Event::parse_with(played, puzzle.rules()).map_err(usage)? {
            Event::Act(action) => action,
            _ => return Err(usage(MoveError::OutOfPlace)),
        },
    };
    puzzle.judge(played).map_err(usage)
}

fn refused(error: AdviceError) -> anyhow::Error {
    match error {
        AdviceError::Standings(_) => usage(error),
        _ => error.into(),
    }
}

impl CardArgs {
    fn aim(&self, rules: HouseCard) -> anyhow::Result<Aim> {
        let Some(open) = self.vs_open.as_deref() else {
            let reachable = |need| u32::try_from(need).unwrap_or(u32::MAX);
            return Ok(self.need.map(reachable).map_or(Aim::Points, Aim::Need));
        };
        let rival = position(rules, Some(open), self.vs_upper, self.vs_yahtzee_scored)
            .map_err(|reason| usage(format!("the opponent's card: {reason}")))?;
        Ok(Aim::Beat { rival, lead: self.lead.unwrap_or(0) })
    }
}

fn position(
    rules: HouseCard,
    open: Option<&str>,
    upper: Option<u32>,
    yahtzee_scored: bool,
) -> anyhow::Result<Position> {
    let all = rules.categories();
    let open = match open.map(fold).as_deref() {
        None | Some("all") => all,
        Some("none") => Categories::NONE,
        Some(names) if names.trim_matches([',', ' ']).is_empty() => {
            anyhow::bail!("no box is named: list the open boxes, or say none")
        }
        Some(names) => {
            let names = names.split(',').filter(|name| !name.trim().is_empty());
            names.map(|name| all.find(name)).collect::<Result<_, _>>()?
        }
    };
    Ok(Position::with_house(rules, open, upper.unwrap_or(0), yahtzee_scored)?)
}

impl DuelArgs {
    fn puzzle(&self) -> anyhow::Result<Puzzle> {
        let how = "give both players' totals, as in: --totals 13,12";
        let text = fold(self.totals.as_deref().ok_or_else(|| usage(how))?);
        let totals = text.split([',', ' ']).filter(|total| !total.is_empty());
        let totals: Option<Vec<u32>> = totals.map(|total| total.parse().ok()).collect();
        let Some(&[first, second]) = totals.as_deref() else {
            return Err(usage(format!("'{}' is not two totals: {how}", excerpt(&text))));
        };
        Puzzle::duel([first, second], self.first.map(|answer| answer == Answer::Reroll))
            .map_err(usage)
    }
}
