//! What line mode asks at each step of a game, and the commands that it takes there.

use dicecup_coach::Puzzle;
use dicecup_rules::{State, Throw};
use dicecup_table::{Due, Play};
use dicecup_view::{self as view, Board};
use dicecup_words::{Words, say};

use super::boards;
use crate::layout::{Grid, paragraph};

/// What leads up to a new prompt. It is not repeated after a wrong answer.
pub(super) fn lead_in(words: Words, play: &Play) -> Vec<String> {
    let (game, names) = (play.game(), view::player_names(words, play.record()));
    match (play.due(), view::game(words, game, &names, &play.record().rule_names, false).board) {
        (Due::RealRoll(Throw { roll: 0, .. }), Board::Cards(_)) => {
            view::turn_heading(words, game, &names)
        }
        (Due::Pick, Board::Duel(duel)) => {
            let mut items: Vec<String> = duel.games.into_iter().map(|game| game.title).collect();
            items.extend([say!(words, "line-duel-stats"), say!(words, "line-game-over")]);
            let numbered = items.iter().zip(1..).map(|(item, number)| format!("{number}.{item}"));
            std::iter::once(say!(words, "line-duel-select")).chain(numbered).collect()
        }
        _ => match Puzzle::of(game).and_then(|choice| view::puzzle(words, choice).card) {
            Some(card) => {
                let joker = card.joker.as_deref().map(paragraph);
                joker.into_iter().chain([boards::offers(words, &card)]).collect()
            }
            None => Vec::new(),
        },
    }
}

/// None where the dice roll without asking.
pub(super) fn prompt(words: Words, play: &Play) -> Option<String> {
    let game = play.game();
    let Some(seat) = game.next().seat() else { return Some("->".into()) };
    let name = &view::player_names(words, play.record())[seat];
    let all = view::game_info(words, game.variant().kind()).dice_count;
    let question = match (game.state(), play.due()) {
        (State::Cards(_), Due::RealRoll(Throw { roll: 0, .. })) => {
            say!(words, "line-ask-first-roll", name, all)
        }
        (State::Cards(_), Due::RealRoll(Throw { count, .. })) if count == all => {
            say!(words, "line-ask-all-again", name, all)
        }
        (State::Cards(_), Due::RealRoll(Throw { count, .. })) => {
            say!(words, "line-ask-reroll", name, count, all)
        }
        (State::Cards(cards), Due::Choice(_)) => {
            say!(words, "line-ask-choice", name, rolls = cards.rolls_left())
        }
        (_, Due::RealRoll(Throw { count, .. })) => say!(words, "line-ask-dice", name, count),
        (_, Due::Choice(_)) => say!(words, "line-ask-duel", name),
        (State::Mooncake(_), Due::Roll(_)) => say!(words, "line-ask-throw", name),
        _ => return None,
    };
    Some(question + if game.cards().is_some() { "\n> " } else { " " })
}

/// The commands of this game, each with what it does. Without `all`, only those that a script
/// written for the first release expects.
pub(super) fn help(words: Words, play: &Play, all: bool) -> String {
    let (game, real) = (play.game(), play.has_real_dice());
    let state = game.state();
    let (cards, duel) = (matches!(state, State::Cards(_)), matches!(state, State::Duel(_)));
    let (bobing, mooncake) =
        (matches!(state, State::BoBing(_)), matches!(state, State::Mooncake(_)));
    let card = game.rules().card();
    let bonus = card.map_or(0, |card| card.five_alike_bonus());
    let title = card.map(|card| view::box_title(words, card.five_alike_box())).unwrap_or_default();
    let has_bonus = bonus > 0;
    let has_rerolls = card.is_some_and(|card| card.rerolls() > 0);
    let has_full_house =
        card.is_some_and(|card| card.categories().contains(dicecup_rules::Category::FullHouse));
    let has_rivals = game.seats() > 1;
    let commands = [
        (cards && real, "2 3 3 5 6", "dice"),
        (cards && real, "write fours 12", "write"),
        (has_bonus && real, "write fours 20 bonus", "bonus"),
        (has_rerolls, "keep 6 6", "keep"),
        (has_rerolls, "reroll 1 2 3", "reroll"),
        (cards, if has_full_house { "score full house" } else { "score fours" }, "score"),
        (cards, "card", "card"),
        (duel, &say!(words, "line-key-menu"), "menu"),
        (duel, &say!(words, "line-key-answer"), "answer"),
        (bobing, "2 5", "dice"),
        (mooncake && real, "4 4 1 2 5 6", "dice"),
        (mooncake && !real, &say!(words, "line-key-enter"), "throw"),
        (mooncake, "prizes", "prizes"),
        (mooncake && !real, "auto", "auto"),
        (!game.variant().is_luck_only(), "hint", "hint"),
        (all && cards, "why", "why"),
        (all && !game.variant().is_luck_only(), "tutor", "tutor"),
        (cards, "goal 250", "goal"),
        (cards && has_rivals, "goal win", "win"),
        (cards || has_rivals, "chances", "chances"),
        (true, "undo", "undo"),
        (true, "rules", "rules"),
        (true, "quit", "quit"),
    ];
    let interruptions = [
        (true, "redo", "redo"),
        (mooncake && real, "pass", "pass"),
        (cards && real, "correct Ann fours 12", "correct"),
        (!cards && real, "correct Ann throw 3 ...", "correct"),
        (play.takes_latecomers(), "join Cy", "join"),
        (play.can_spare_a_player(), "leave Ann", "leave"),
        (play.can_reorder(), "order Bob Ann", "order"),
        (play.can_call_off(), "call off", "call-off"),
    ];
    let commands = commands.into_iter().chain(interruptions.into_iter().filter(|_| all));
    let mut grid = Grid::new("l");
    for (_, typed, command) in commands.filter(|&(applies, ..)| applies) {
        grid.row([format!("  {typed}"), say!(words, "line-help-*" = command, bonus, title)]);
    }
    grid.to_string()
}
