//! The languages, and the handle that names one.

use std::hash::{Hash, Hasher};
use std::path::Path;
use std::sync::{Mutex, MutexGuard, Once, OnceLock, PoisonError};
use std::{fmt, io};

use fluent_bundle::FluentResource;
use fluent_bundle::concurrent::FluentBundle;
use serde::{Deserialize, Deserializer, Serialize, Serializer};

use crate::{folder, names};

pub(crate) struct Language {
    tag: &'static str,
    /// The messages that the program words.
    pub program: &'static str,
    /// Those that the pages word.
    pub pages: &'static str,
    /// A language is parsed when it is first spoken.
    pub bundle: OnceLock<FluentBundle<FluentResource>>,
}

impl Language {
    const fn new(tag: &'static str, program: &'static str, pages: &'static str) -> Self {
        Self { tag, program, pages, bundle: OnceLock::new() }
    }
}

// `EMBEDDED` has English first. `OFFERED` has the tag and the name of every language, embedded or
// not, and `BOX_NAMES` what any of them calls a box.
include!(concat!(env!("OUT_DIR"), "/languages.rs"));

/// The languages that have been handed in since the program began, the latest first.
fn learned() -> MutexGuard<'static, Vec<Words>> {
    static LEARNED: Mutex<Vec<Words>> = Mutex::new(Vec::new());
    LEARNED.lock().unwrap_or_else(PoisonError::into_inner)
}

/// A language to speak in. The default is English. It is serialised as its tag, and a tag that is
/// not known reads as English.
#[derive(Clone, Copy)]
pub struct Words(pub(crate) &'static Language);

impl Words {
    /// The language in which every message exists.
    pub const ENGLISH: Words = Words(&EMBEDDED[0]);

    /// Every language that can be spoken now, English first.
    pub fn all() -> impl Iterator<Item = Words> {
        let mut all: Vec<Words> = EMBEDDED.iter().map(Words).collect();
        for &words in learned().iter().rev() {
            all.retain(|known| known.tag() != words.tag());
            all.push(words);
        }
        all.into_iter()
    }

    /// Takes in a language's messages for good, in place of any that its tag had. English stays.
    pub fn learn(tag: &str, program: String, pages: String) -> Words {
        if tag == Words::ENGLISH.tag() {
            return Words::ENGLISH;
        }
        let language = Language::new(tag.to_owned().leak(), program.leak(), pages.leak());
        add_box_names(&names::box_names(language.program));
        let words = Words(Box::leak(language.into()));
        learned().insert(0, words);
        words
    }

    /// [Learns](Self::learn) each language that has a folder in `languages`.
    pub fn learn_all_in(languages: &Path) -> io::Result<()> {
        for (tag, path) in folder::languages_in(languages)? {
            let [program, pages] = folder::texts(&path, false)?;
            Words::learn(&tag, program, pages);
        }
        Ok(())
    }

    /// `en`.
    pub fn tag(self) -> &'static str {
        self.0.tag
    }

    /// The language of a tag or a locale, such as `en`, `en-GB` or `en_GB.UTF-8`.
    pub fn from_tag(tag: &str) -> Option<Words> {
        let all: Vec<Words> = Words::all().collect();
        Some(all[closest(tag, &all.iter().map(|it| it.tag()).collect::<Vec<_>>())?])
    }

    /// The known language that is most wanted in a list such as `sv-SE, de;q=0.8`, or else English.
    pub fn choose(list: &str) -> Words {
        by_preference(list).into_iter().find_map(Words::from_tag).unwrap_or_default()
    }
}

/// Has the rules understand what every language calls each box, wherever a box is named.
pub fn understand_box_names() {
    static ONCE: Once = Once::new();
    ONCE.call_once(|| add_box_names(BOX_NAMES));
}

fn add_box_names(names: &[(&str, &str)]) {
    for (category, name) in names {
        if let Ok(category) = category.parse::<dicecup_rules::Category>() {
            category.add_name(name);
        }
    }
}

/// The place of the tag that is most of the start of `wanted`: `pt-BR` if there is one, else `pt`.
pub(crate) fn closest(wanted: &str, tags: &[&str]) -> Option<usize> {
    let wanted = wanted.trim().split(['.', '@']).next()?.replace('_', "-");
    let mut starts = std::iter::successors(Some(&*wanted), |tag| Some(tag.rsplit_once('-')?.0));
    starts.find_map(|start| tags.iter().position(|tag| tag.eq_ignore_ascii_case(start)))
}

/// The tags of an `Accept-Language` list, most wanted first, without those that it refuses.
pub(crate) fn by_preference(list: &str) -> Vec<&str> {
    let mut wanted = Vec::new();
    for entry in list.split(',') {
        let (tag, weight) = entry.split_once(';').unwrap_or((entry, "q=1"));
        let weight: f32 = weight.trim().trim_start_matches(['q', 'Q', '=']).parse().unwrap_or(0.0);
        if weight > 0.0 {
            wanted.push((tag.trim(), weight));
        }
    }
    wanted.sort_by(|first, second| second.1.total_cmp(&first.1));
    wanted.into_iter().map(|(tag, _)| tag).collect()
}

impl Default for Words {
    fn default() -> Self {
        Self::ENGLISH
    }
}

impl PartialEq for Words {
    fn eq(&self, other: &Self) -> bool {
        self.tag() == other.tag()
    }
}

impl Eq for Words {}

impl Hash for Words {
    fn hash<H: Hasher>(&self, hasher: &mut H) {
        self.tag().hash(hasher);
    }
}

impl fmt::Debug for Words {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.tag())
    }
}

impl Serialize for Words {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_str(self.tag())
    }
}

impl<'de> Deserialize<'de> for Words {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        String::deserialize(deserializer).map(|tag| Words::choose(&tag))
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_list_is_read_by_weight_and_then_in_order() {
        let list = "de;q=0.5, sv-SE ,fr;q=0, zh; q=0.9,es,it;q=much";
        assert_eq!(by_preference(list), ["sv-SE", "es", "zh", "de"]);
    }

    #[test]
    fn a_tag_may_be_a_locale() {
        assert_eq!(["EN", "en-GB", "en_US.UTF-8"].map(Words::from_tag), [Some(Words::ENGLISH); 3]);
        assert_eq!(["", "C", "eng"].map(Words::from_tag), [None; 3]);
        let regions = ["pt_BR.UTF-8", "pt-PT"].map(|wanted| closest(wanted, &["pt", "pt-BR"]));
        assert_eq!(regions, [Some(1), Some(0)]);
    }
}
