//! What things are called.

use dicecup_coach::Level;
use dicecup_rules::{Category, DuelGame, GameKind, Joker, Rank, TopHand, Variant};
use dicecup_words::{Words, say};

/// `Bo Bing`.
pub fn game_title(words: Words, kind: GameKind) -> String {
    say!(words, "game-title-*" = kind)
}

/// `Two-dice Bo Bing`: the title wherever a game is chosen among the others.
pub fn game_label(words: Words, kind: GameKind) -> String {
    match kind {
        GameKind::BoBing | GameKind::Mooncake => say!(words, "game-label-*" = kind),
        _ => game_title(words, kind),
    }
}

/// `Yahtzee (free joker)`; only a rule that is not the usual one is named.
pub(crate) fn variant_title(words: Words, variant: Variant) -> String {
    let game = game_title(words, variant.kind());
    match variant.joker() {
        Some(Joker::Free) => say!(words, "variant-free-joker", game),
        Some(Joker::None) => say!(words, "variant-no-joker", game),
        _ if variant.is_filipino() => say!(words, "variant-filipino", game),
        _ => game,
    }
}

/// `Full house`.
pub fn box_title(words: Words, category: Category) -> String {
    say!(words, "box-title-*" = category)
}

/// English calls a game by its word in commands, `bobing`. Any other language has its title.
pub(crate) fn game_word(words: Words, kind: GameKind) -> String {
    if words == Words::ENGLISH { kind.name().into() } else { game_label(words, kind) }
}

/// The same for a bot's level.
pub(crate) fn level_word(words: Words, level: Level) -> String {
    if words == Words::ENGLISH { level.name().into() } else { say!(words, "bot-title-*" = level) }
}

/// `Four Dice with Reroll`.
pub fn duel_title(words: Words, game: DuelGame) -> String {
    say!(words, "duel-title-*" = game)
}

/// `Zhuangyuan`.
pub(crate) fn rank_title(words: Words, rank: Rank) -> String {
    say!(words, "rank-title-*" = rank)
}

/// `状元`, in every language; empty for a throw without a rank.
pub(crate) fn rank_hanzi(rank: Rank) -> &'static str {
    match rank {
        Rank::Zhuangyuan => "状元",
        Rank::Duitang => "对堂",
        Rank::Sanhong => "三红",
        Rank::Sijin => "四进",
        Rank::Erju => "二举",
        Rank::Yixiu => "一秀",
        Rank::Nothing => "",
    }
}

/// `Zhuangyuan 状元`.
pub(crate) fn rank_in_full(words: Words, rank: Rank) -> String {
    let (title, hanzi) = (rank_title(words, rank), rank_hanzi(rank));
    if hanzi.is_empty() || title == hanzi { title } else { format!("{title} {hanzi}") }
}

/// The throw that has this rank: `three 4s`.
pub(crate) fn rank_throw(words: Words, rank: Rank, filipino: bool) -> String {
    say!(words, "rank-throw-*" = rank, filipino)
}

/// `four 4s with 9 left over`.
pub(crate) fn top_hand(words: Words, hand: TopHand) -> String {
    match hand {
        TopHand::FourFours(rest) => say!(words, "top-hand-four-fours", rest),
        TopHand::FiveAlike(rest) => say!(words, "top-hand-five-alike", rest),
        TopHand::FiveFours(rest) => say!(words, "top-hand-five-fours", rest),
        TopHand::SixAlike(face) => say!(words, "top-hand-six-alike", face),
        TopHand::SixOnes => say!(words, "top-hand-six-alike", face = 1),
        TopHand::SixFours => say!(words, "top-hand-six-alike", face = 4),
        TopHand::GoldenFlower => say!(words, "top-hand-golden-flower"),
    }
}
