//! The rules of Yahtzee and Yatzy, as a house plays them.

use dicecup_rules::{CardRules, Category, HouseCard, Joker, Payout};
use dicecup_words::{Words, say};

use super::section::{Example, Section, dice, section};
use crate::titles::box_title;

pub(super) fn cards(words: Words, card: HouseCard) -> Vec<Section> {
    let boxes: Vec<Example> = card.categories().iter().map(|it| a_box(words, card, it)).collect();
    let printed = card.printed().filter_map(|it| card.categories().iter().position(|at| at == it));
    vec![
        section(words, "turn", &[turn(words, card)], &[]),
        Section { order: printed.collect(), ..section(words, "boxes", &[], &boxes) },
        section(words, "upper", &[upper(words, card)], &[]),
        section(words, "five-alike", &five_alike(words, card), &[]),
    ]
}

fn turn(words: Words, card: HouseCard) -> String {
    let (turns, rerolls, top_down) = (card.categories().len(), card.rerolls(), card.is_top_down());
    words.sentences([
        say!(words, "rulebook-rolling", rerolls),
        say!(words, "rulebook-filling", top_down),
        say!(words, "rulebook-turns", turns),
    ])
}

fn upper(words: Words, card: HouseCard) -> String {
    match (card.upper_target(), card.upper_bonus()) {
        (_, 0) => say!(words, "rulebook-no-upper"),
        (target @ CardRules::UPPER_TARGET, bonus) => say!(words, "rulebook-upper", target, bonus),
        (target, bonus) => say!(words, "rulebook-house-upper", target, bonus),
    }
}

fn five_alike(words: Words, card: HouseCard) -> Vec<String> {
    let (title, bonus) = (box_title(words, card.five_alike_box()), card.five_alike_bonus());
    let Some(placing) = crate::joker::rule(words, card) else {
        return vec![match bonus {
            0 => say!(words, "rulebook-no-joker"),
            _ => say!(words, "rulebook-bonus-only", title, bonus),
        }];
    };
    let joker = match card.payout(Category::Yahtzee) {
        Payout::Fixed(points) if bonus > 0 => say!(words, "rulebook-joker", points, bonus),
        _ => say!(words, "rulebook-house-joker", bonus),
    };
    vec![joker, placing]
}

fn a_box(words: Words, card: HouseCard, category: Category) -> Example {
    let dice = dice(match (category.face(), category) {
        (Some(face), _) => ["11346", "22256", "33314", "44126", "55553", "66625"][face.index()],
        (_, Category::OnePair) => "22661",
        (_, Category::TwoPairs) => "22555",
        (_, Category::ThreeOfAKind) => "55524",
        (_, Category::FourOfAKind) => "44441",
        (_, Category::FullHouse) => "33355",
        (_, Category::SmallStraight) if card.has_fixed_straights() => "12345",
        (_, Category::SmallStraight) => "12346",
        (_, Category::LargeStraight) => "23456",
        (_, Category::Yahtzee | Category::Yatzy) => "66666",
        _ => "23566",
    });
    let (rule, result) = (rule(words, card, category), card.points(category, dice).to_string());
    Example { name: box_title(words, category), rule, dice, result }
}

/// What fits a box, and what it pays unless that is a fixed number, which the example shows.
fn rule(words: Words, card: HouseCard, category: Category) -> String {
    if let Some(face) = category.face() {
        return say!(words, "rulebook-upper-box", face);
    }
    let wider = match category {
        Category::FullHouse => card.five_alike_is_full_house(),
        Category::TwoPairs => card.four_alike_is_two_pairs(),
        _ => false,
    };
    let payout = card.payout(category);
    let is_straight = matches!(category, Category::SmallStraight | Category::LargeStraight);
    let is_like = |usual: CardRules| !wider && HouseCard::from(usual).payout(category) == payout;
    if is_straight || is_like(CardRules::Yatzy) || is_like(CardRules::Yahtzee(Joker::Forced)) {
        let yatzy =
            if is_straight { card.has_fixed_straights() } else { is_like(CardRules::Yatzy) };
        return say!(words, "rulebook-box-*" = category, yatzy);
    }
    let hand = say!(words, "rulebook-hand-*" = category, wider);
    match payout {
        Payout::Sum(more) => say!(words, "rulebook-pays-sum", hand, more),
        Payout::Matching(more) => say!(words, "rulebook-pays-matching", hand, more),
        _ => hand,
    }
}
