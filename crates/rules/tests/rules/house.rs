use dicecup_rules::Category::{self, *};
use dicecup_rules::GameKind::{self, Duel, Mooncake};
use dicecup_rules::{
    Categories, Game, HouseCard, MoveError, Position, PositionError, Preset, Rules, Variant,
};

use crate::{dice, play};

const YAHTZEE: GameKind = GameKind::Yahtzee;
const YATZY: GameKind = GameKind::Yatzy;

fn rules(game: GameKind, settings: &str) -> Rules {
    Rules::from(game).with(settings.split_whitespace()).unwrap()
}

fn card(game: GameKind, settings: &str) -> HouseCard {
    rules(game, settings).card().unwrap()
}

#[test]
fn boxes_pay_what_the_house_says() {
    for (game, settings, category, roll, points) in [
        (YATZY, "yatzy=100", Yatzy, "22222", 100),
        (YATZY, "yatzy=sum+50", Yatzy, "22222", 60),
        (YATZY, "yatzy=sum+50", Yatzy, "22223", 0),
        (YATZY, "one-pair=sum", OnePair, "22346", 17),
        (YATZY, "five-alike-is-full-house=true", FullHouse, "33333", 15),
        (YATZY, "four-alike-is-two-pairs=true", TwoPairs, "33336", 12),
        (YATZY, "four-alike-is-two-pairs=true", TwoPairs, "55555", 20),
        (YATZY, "straights=runs", SmallStraight, "34561", 15),
        (YAHTZEE, "straights=fixed", LargeStraight, "12345", 0),
        (YAHTZEE, "one-pair=matching+5", OnePair, "22661", 17),
        (YAHTZEE, "three-of-a-kind=matching", ThreeOfAKind, "44446", 12),
        (YAHTZEE, "four-of-a-kind=200", FourOfAKind, "11116", 200),
    ] {
        assert_eq!(card(game, settings).points(category, dice(roll)), points, "{settings} {roll}");
    }
}

#[test]
fn a_further_five_alike_earns_its_bonus_with_or_without_a_joker() {
    let earned = |game, settings, category: Category| {
        let open = Categories::from_iter([category]);
        let position = Position::with_house(card(game, settings), open, 0, true).unwrap();
        let scoring = position.scoring(category, dice("44444")).unwrap();
        (scoring.points, scoring.five_alike_bonus)
    };
    assert_eq!(earned(YAHTZEE, "joker=none", FullHouse), (0, 0));
    assert_eq!(earned(YAHTZEE, "five-alike-bonus=100 joker=none", FullHouse), (0, 100));
    assert_eq!(earned(YAHTZEE, "full-house=sum five-alike-bonus=0", FullHouse), (20, 0));
    assert_eq!(earned(YAHTZEE, "two-pairs=matching", TwoPairs), (0, 100));
    assert_eq!(earned(YATZY, "five-alike-bonus=50", Chance), (20, 50));
}

#[test]
fn forced_yatzy_goes_down_the_printed_card_and_has_its_bonus_at_42() {
    let mut game = Game::with_rules(Preset::ForcedYatzy.rules(), 1).unwrap();
    play(&mut game, "write ones 2,write twos 4,write threes 6,write fours 8,write fives 10");
    play(&mut game, "write sixes 12,write pair 0,write pairs 0,write 3x 0,write 4x 0,roll 22333");
    assert_eq!(game.scores(), [92]);
    let refusal = game.apply(dicecup_rules::Action::Score(FullHouse));
    assert_eq!(refusal, Err(MoveError::OutOfOrder(SmallStraight)));

    let house = game.rules().card().unwrap();
    let skipped = Position::with_house(house, Categories::from_iter([Chance]), 0, false);
    assert_eq!(skipped, Err(PositionError::OutOfOrder { filled: Yatzy, open: Chance }));
}

#[test]
fn rules_that_play_alike_are_equal() {
    assert_eq!(rules(YATZY, "Full_House=Matching rolls=３ yatzy=50"), Variant::YATZY.into());
    assert_eq!(rules(YATZY, "upper-bonus=0 upper-target=5"), rules(YATZY, "upper-bonus=0"));
    assert_eq!(rules(YATZY, "yatzy=50+sum"), rules(YATZY, "yatzy=matching+50"));
    assert!(rules(YAHTZEE, "joker=none five-alike-bonus=0").is_usual());
    assert_eq!(Preset::Kniffel.rules().with(["joker=forced"]), Ok(Variant::YAHTZEE.into()));
    for variant in Variant::ALL {
        let json = serde_json::to_string(&variant).unwrap();
        assert_eq!(serde_json::to_string(&Rules::from(variant)).unwrap(), json);
    }
    let typed = r#"{"game": "mooncake", "house": {"rounds": 8, "sijin-wins-fours": true}}"#;
    let read: Rules = serde_json::from_str(typed).unwrap();
    assert_eq!(read, rules(Mooncake, "rounds=8 sijin-wins-fours=yes"));
}

#[test]
fn a_refusal_gives_the_cause_and_the_nearest_valid_word() {
    for (game, settings, ending) in [
        (YATZY, "rols=4", "yatzy has no rule 'rols': the nearest is rolls"),
        (YATZY, "bonus=4", "the nearest is upper-bonus"),
        (YATZY, "yahtzee=100", "the nearest is yatzy"),
        (YATZY, "joker=free", "joker is a rule of yahtzee, not of yatzy"),
        (YATZY, "rolls", "write KEY=VALUE, as in rolls=4"),
        (YATZY, "rolls=9", "rolls cannot be '9': it takes 1 to 5; the nearest is 5"),
        (YATZY, "rolls=99999999999999999999999", "the nearest is 5"),
        (YATZY, "order=topdwn", "the nearest is top-down"),
        (YATZY, "order=forced", "the nearest is top-down"),
        (YATZY, "upper-bonus=off", "it takes 0 to 200; the nearest is 0"),
        (YATZY, "chance=false", "the nearest is off"),
        (YAHTZEE, "joker=false", "the nearest is none"),
        (YAHTZEE, "yatzy=100", "the nearest is yahtzee"),
        (YATZY, "yixiu=3", "yixiu is a rule of mooncake, not of yatzy"),
        (YATZY, "yatzy=summ+500", "the nearest is sum+200"),
        (YATZY, "one-pair=0", "the nearest is off"),
        (YATZY, "chance=sum+5", "it takes sum or off; the nearest is sum"),
        (YATZY, "rolls=2 rolls=4", "rolls is given twice, as 2 and as 4: keep one"),
        (YAHTZEE, "four-alike-is-two-pairs=true", "or set four-alike-is-two-pairs=false"),
        (Duel, "rolls=2", "duel has no house rules"),
    ] {
        let refusal = Rules::from(game).with(settings.split(' ')).unwrap_err().to_string();
        assert!(refusal.ends_with(ending), "{settings}: {refusal}");
    }
}
