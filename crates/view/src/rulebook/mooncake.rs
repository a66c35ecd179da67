//! Mooncake's rules, with a house's own prizes, limit and customs.

use dicecup_rules::{MooncakeRules, NamedRules, Rank, TopHand};
use dicecup_words::{Words, say};

use super::section::{Example, Section, dice, section};
use crate::board::prize_ranks;
use crate::titles::{rank_throw, rank_title, top_hand};

pub(super) fn sections(words: Words, named: &NamedRules) -> Vec<Section> {
    let Some(rules) = named.rules.mooncake() else { return Vec::new() };
    let named_prize = |rank| {
        let prize = named.names.prize(rank)?;
        Some(say!(words, "rulebook-prize-named", rank = rank_title(words, rank), prize))
    };
    let prizes: Vec<String> = prize_ranks(rules).filter_map(named_prize).collect();
    let top = match rules.latest_top_hand_counts() {
        true => say!(words, "rulebook-top-latest"),
        false => say!(words, "rulebook-top"),
    };
    let mut sections = vec![
        section(words, "throws", &[say!(words, "rulebook-mooncake")], &ranks(words, rules)),
        section(words, "prizes", &prizes, &[]),
        section(words, "top", &[top], &top_hands(words)),
        section(words, "customs", &customs(words, rules), &[]),
        section(words, "end", &end(words, rules), &[]),
    ];
    sections.retain(|section| !section.paragraphs.is_empty());
    sections
}

fn ranks(words: Words, rules: MooncakeRules) -> Vec<Example> {
    let example = |faces| {
        let (dice, filipino) = (dice(faces), rules.is_filipino());
        let rank = Rank::of(dice, filipino);
        let (title, rule) = (rank_title(words, rank), rank_throw(words, rank, filipino));
        let name = say!(words, "rulebook-rank", title, prizes = rules.prizes(rank));
        Example { name, rule, dice, result: words.mid_sentence(&title) }
    };
    ["444425", "123456", "444126", "222241", "441356", "412256"].map(example).into()
}

fn top_hands(words: Words) -> Vec<Example> {
    let hands = ["444411", "444444", "111111", "666666", "444446", "555556", "444466"].map(dice);
    let example = |(dice, place)| {
        let result = TopHand::of(dice).map(|hand| top_hand(words, hand)).unwrap_or_default();
        Example { name: words.ordinal(place), rule: String::new(), dice, result }
    };
    hands.into_iter().zip(1..).map(example).collect()
}

fn customs(words: Words, rules: MooncakeRules) -> Vec<String> {
    let customs = [
        rules.flower_takes_duitang().then(|| say!(words, "rulebook-custom-flower")),
        rules.latest_top_hand_counts().then(|| say!(words, "rulebook-custom-latest")),
        rules.sijin_wins_fours().then(|| say!(words, "rulebook-custom-sijin")),
    ];
    customs.into_iter().flatten().collect()
}

fn end(words: Words, rules: MooncakeRules) -> Vec<String> {
    let prizes: u32 = Rank::ALL.into_iter().skip(1).map(|rank| rules.prizes(rank)).sum();
    let is_usual = dicecup_rules::Rules::from(rules).is_usual();
    let paragraphs = [
        Some(say!(words, "rulebook-mooncake-end", prizes)),
        rules.rounds().map(|rounds| say!(words, "rulebook-mooncake-limit", rounds)),
        is_usual.then(|| say!(words, "rulebook-families")),
    ];
    paragraphs.into_iter().flatten().collect()
}
