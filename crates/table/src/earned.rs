//! The scores that a game ended with. They stay among their players' best when somebody else
//! reopens it, although the game is then unfinished, and its dice may be known.

use dicecup_record::Record;

/// The record carries them as a setting, by seat: `212 - 180`.
const SETTING: &str = "earned";

/// By seat, the score that counts among a player's best in place of the one on their card.
pub fn earned_scores(record: &Record) -> Vec<Option<u32>> {
    let stored = record.settings.get(SETTING).filter(|_| !counts_in_full(record));
    let mut scores = stored.into_iter().flat_map(|text| text.split(' '));
    record.players.iter().map(|_| scores.next()?.parse().ok()).collect()
}

/// To be called before a step of `seat` is undone, or corrected in a game that was reopened.
/// That seat alone gives up its score.
pub(crate) fn keep_for_others(record: &mut Record, seat: Option<usize>) {
    let mut scores = match counts_in_full(record) {
        true => record.game.scores().into_iter().map(Some).collect(),
        false => earned_scores(record),
    };
    if let Some(seat) = seat {
        scores[seat] = None;
    }
    if scores.iter().all(Option::is_none) {
        record.settings.remove(SETTING);
        return;
    }
    let text = |score: &Option<u32>| score.map_or("-".into(), |score| score.to_string());
    let texts: Vec<String> = scores.iter().map(text).collect();
    record.settings.insert(SETTING.into(), texts.join(" "));
}

/// Whether the scores on the cards are the ones that count.
pub(crate) fn counts_in_full(record: &Record) -> bool {
    record.game.is_over() && !record.game.is_called_off() && record.is_unaided()
}
