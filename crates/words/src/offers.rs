//! The languages that a player can choose.

use serde::Serialize;

use crate::language::{OFFERED, Words, by_preference, closest};
use crate::say;

/// A language that a player can choose.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct Offer {
    /// `sv`.
    pub tag: &'static str,
    /// `Svenska`.
    pub name: String,
}

impl Words {
    /// Every language that can be chosen, even one whose text must first be handed in.
    pub fn offers() -> Vec<Offer> {
        let mut offers: Vec<_> =
            OFFERED.iter().map(|&(tag, name)| Offer { tag, name: name.into() }).collect();
        for words in Words::all().filter(|it| OFFERED.iter().all(|&(tag, _)| tag != it.tag())) {
            offers.push(Offer { tag: words.tag(), name: say!(words, "language-name") });
        }
        offers
    }

    /// The tag of the [offer](Self::offers) that is most wanted in such a list.
    pub fn most_wanted(list: &str) -> &'static str {
        let tags: Vec<&str> = Words::offers().iter().map(|offer| offer.tag).collect();
        tags[by_preference(list).into_iter().find_map(|tag| closest(tag, &tags)).unwrap_or(0)]
    }
}
