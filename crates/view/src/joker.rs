//! Where a joker may go, and what it pays there.

use dicecup_rules::{Category, Dice, Face, HouseCard, Joker, JokerRuling, Position};
use dicecup_words::{Words, say};

use crate::titles::box_title;

/// The boxes in which five alike usually pay only as a joker.
const USUAL_BOXES: [Category; 3] =
    [Category::FullHouse, Category::SmallStraight, Category::LargeStraight];

/// Which boxes a joker allows and why, if these dice are one.
pub(crate) fn ruling(words: Words, position: Position, dice: Dice) -> Option<String> {
    let (card, ruling) = (position.house(), position.joker(dice)?);
    let is_usual = boxes(card) == USUAL_BOXES;
    let placing = match ruling {
        JokerRuling::MatchingUpper(category) => {
            say!(words, "joker-matching-upper", title = box_title(words, category))
        }
        JokerRuling::ZeroUpper => say!(words, "joker-zero-upper"),
        JokerRuling::AnyLower if is_usual => say!(words, "joker-any-lower"),
        JokerRuling::AnyLower => with_boxes(words, card, say!(words, "house-joker-lower")),
        JokerRuling::Anywhere { pays_in_full } if is_usual => {
            say!(words, "joker-anywhere", pays_in_full)
        }
        JokerRuling::Anywhere { .. } => {
            with_boxes(words, card, say!(words, "house-joker-anywhere"))
        }
    };
    let on_offer = card.five_alike_bonus();
    let bonus = if position.yahtzee_scored() { on_offer } else { 0 };
    let mut sentences = vec![say!(words, "joker-rolled"), placing];
    sentences.extend((on_offer > 0).then(|| say!(words, "joker-bonus", bonus)));
    Some(words.sentences(sentences))
}

/// The rule for placing a joker, if the card has one.
pub(crate) fn rule(words: Words, card: HouseCard) -> Option<String> {
    let is_usual = boxes(card) == USUAL_BOXES;
    Some(match card.joker() {
        Joker::None => return None,
        Joker::Forced if is_usual => say!(words, "rulebook-joker-forced"),
        Joker::Forced => with_boxes(words, card, say!(words, "house-joker-forced")),
        Joker::Free if is_usual => say!(words, "rulebook-joker-free"),
        Joker::Free => with_boxes(words, card, say!(words, "house-joker-anywhere")),
    })
}

/// The card's boxes in which five alike pay only as a joker.
fn boxes(card: HouseCard) -> Vec<Category> {
    let five_alike: Dice = [Face::ALL[0]; 5].into_iter().collect();
    let needs_joker =
        |&it: &Category| card.categories().contains(it) && card.points(it, five_alike) == 0;
    USUAL_BOXES.into_iter().filter(needs_joker).collect()
}

fn with_boxes(words: Words, card: HouseCard, placing: String) -> String {
    let titles: Vec<_> = boxes(card).into_iter().map(|it| box_title(words, it)).collect();
    let pays =
        (!titles.is_empty()).then(|| say!(words, "house-joker-pays", boxes = words.either(titles)));
    words.sentences([placing].into_iter().chain(pays))
}
