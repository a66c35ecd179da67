//! The boards that line mode prints: score cards, what dice would pay, and mooncake's prizes.

use dicecup_rules::Name;
use dicecup_view::{Board, CardSums, CardsBoard, GameView, MooncakeBoard, PuzzleBox, PuzzleCard};
use dicecup_words::{Words, say};

use crate::layout::Grid;

/// None for the games that are only told.
pub(super) fn board(words: Words, game: &GameView, names: &[Name]) -> Option<String> {
    let names = &labels(words, game, names);
    match &game.board {
        Board::Cards(board) => Some(cards(words, board, &game.scores, names)),
        Board::Mooncake(board) => Some(prizes(words, board, names)),
        Board::Duel(_) | Board::BoBing(_) => None,
    }
}

/// Each player's name, marked if they have left.
fn labels(words: Words, game: &GameView, names: &[Name]) -> Vec<String> {
    let label = |(seat, name): (usize, &Name)| match game.left.contains(&seat) {
        true => say!(words, "line-has-left", name),
        false => name.to_string(),
    };
    names.iter().enumerate().map(label).collect()
}

/// Every player's card, side by side. The mover's open boxes show what the dice would pay.
fn cards(words: Words, board: &CardsBoard, totals: &[u32], names: &[String]) -> String {
    let mut grid = Grid::new("lr");
    let mut row = |label: String, cell: &dyn Fn(usize) -> String| {
        grid.row(std::iter::once(label).chain((0..names.len()).map(cell)));
    };
    let label = |row: &str| say!(words, "line-row-*" = row);
    row(label("box"), &|seat| names[seat].to_string());
    let last_upper = board.printed().iter().rposition(|it| it.face.is_some());
    for (place, it) in board.printed().into_iter().enumerate() {
        row(it.title.clone(), &|seat| match (it.points[seat], &it.offer) {
            (Some(points), _) => points.to_string(),
            (None, Some(offer)) if seat == board.seat => format!("({})", offer.points),
            (None, _) => "-".into(),
        });
        if Some(place) == last_upper && board.has_upper_bonus {
            let target = board.upper_target;
            row(label("upper"), &|seat| format!("{}/{target}", board.cards[seat].upper));
            row(label("upper-bonus"), &|seat| upper_bonus(words, &board.cards[seat], target));
        }
    }
    if board.has_five_alike_bonus {
        row(board.five_alike_title.clone(), &|seat| board.cards[seat].five_alike_bonus.to_string());
    }
    row(label("total"), &|seat| totals[seat].to_string());
    let legend = board.dice.map(|_| say!(words, "line-card-legend"));
    format!("{grid}{}", legend.unwrap_or_default())
}

fn upper_bonus(words: Words, card: &CardSums, target: u32) -> String {
    match card.upper_bonus {
        Some(bonus) => bonus.to_string(),
        None => say!(words, "line-to-go", points = target - card.upper),
    }
}

/// What each open box would pay, the upper boxes beside the lower, and how the bonus stands.
pub(super) fn offers(words: Words, card: &PuzzleCard) -> String {
    let cells = |it: &&PuzzleBox| {
        let title = format!("  {}", it.title);
        match &it.offer {
            Some(offer) if offer.bonus > 0 => {
                [title, offer.points.to_string(), format!("+{}", offer.bonus)]
            }
            Some(offer) => [title, offer.points.to_string(), String::new()],
            None => [title, "-".into(), say!(words, "line-not-allowed")],
        }
    };
    let (upper, lower): (Vec<_>, Vec<_>) =
        card.printed().into_iter().filter(|it| it.open).partition(|it| it.face.is_some());
    let mut grid = Grid::new("lrllrl");
    for row in 0..upper.len().max(lower.len()) {
        grid.row(
            [&upper, &lower].map(|side| side.get(row).map(cells).unwrap_or_default()).concat(),
        );
    }
    if !card.has_upper_bonus {
        return grid.to_string().trim_end().into();
    }
    let upper = say!(words, "line-upper", points = card.upper, progress = card.upper_progress);
    format!("{grid}{upper}")
}

/// A row for each player, since twelve would not fit side by side.
fn prizes(words: Words, board: &MooncakeBoard, names: &[String]) -> String {
    let mut grid = Grid::new("lr");
    let mut heading = vec![say!(words, "line-row-*" = "prizes")];
    heading.extend(board.prizes.iter().map(|prize| words.mid_sentence(&prize.title)));
    heading.push(say!(words, "line-prizes-total"));
    grid.row(heading);
    let mut row = |label: String, counts: Vec<u32>| {
        let total = counts.iter().sum();
        grid.row(std::iter::once(label).chain(counts.iter().chain([&total]).map(u32::to_string)));
    };
    for (seat, name) in names.iter().enumerate() {
        row(name.to_string(), board.prizes.iter().map(|prize| prize.won[seat]).collect());
    }
    row(say!(words, "line-row-*" = "left"), board.prizes.iter().map(|prize| prize.left).collect());
    let top = match &board.holder {
        Some(held) => {
            let dice = format!("{:#}", held.dice);
            say!(words, "line-top-prize", name = names[held.seat], dice)
        }
        None => say!(words, "line-no-top-prize"),
    };
    let named = board.prizes.iter().filter_map(|it| {
        Some(say!(words, "line-prize-named", rank = it.title, prize = it.name.as_ref()?) + "\n")
    });
    format!("{grid}{}{top}", named.collect::<String>())
}

/// The players in the order of their places.
pub(super) fn ranking(words: Words, game: &GameView, names: &[Name]) -> String {
    let names = labels(words, game, names);

    let mut grid = Grid::new("llr");
    for seat in game.ranking() {
        let place = words.ordinal(game.places[seat]);
        grid.row([place, names[seat].to_string(), game.scores[seat].to_string()]);
    }
    grid.to_string()
}
