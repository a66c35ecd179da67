//! Further names for the boxes, such as those of other languages.

use std::collections::BTreeMap;
use std::sync::{PoisonError, RwLock};

use crate::normal_form::Form;
use crate::text::squash;
use crate::{Categories, Category};

/// One name may be that of Yahtzee's five alike and of Yatzy's.
static NAMES: RwLock<BTreeMap<String, Categories>> = RwLock::new(BTreeMap::new());

impl Category {
    /// Has the whole program understand one more name for this box, in moves and in records. The
    /// English names and their short forms come first, and an added name matches only whole,
    /// though in any case or spacing, and with or without its accents.
    ///
    /// ```
    /// use dicecup_rules::{CardRules, Category};
    ///
    /// Category::FullHouse.add_name("Kåk");
    /// assert_eq!(CardRules::Yatzy.categories().find("KAK"), Ok(Category::FullHouse));
    /// assert!(CardRules::Yatzy.categories().find("kå").is_err());
    /// ```
    pub fn add_name(self, name: &str) {
        let mut names = NAMES.write().unwrap_or_else(PoisonError::into_inner);
        let boxes = names.entry(plain(name)).or_insert(Categories::NONE);
        *boxes = boxes.iter().chain([self]).collect();
    }
}

impl Categories {
    /// The box of this set that has been [given](Category::add_name) the name `text`.
    pub fn find_added_name(self, text: &str) -> Option<Category> {
        let names = NAMES.read().unwrap_or_else(PoisonError::into_inner);
        let boxes = names.get(&plain(text)).filter(|_| !text.is_empty())?;
        boxes.iter().find(|&category| self.contains(category))
    }
}

/// `Große Straße` becomes `grossestrasse`, and `Tvåor` becomes `tvaor`.
fn plain(name: &str) -> String {
    let is_accent = |mark: &char| ('\u{300}'..='\u{36f}').contains(mark);
    let letters = Form::Decomposed.of(&squash(name).replace('ß', "ss"));
    letters.chars().filter(|mark| !is_accent(mark)).collect()
}
