//! Fuzz targets for what dicecup reads from files and links. `scripts/fuzz` runs them.

mod challenge;
mod chart;
mod links;
mod records;
mod rules;
mod seeds;
mod shown;

use std::path::PathBuf;
use std::sync::OnceLock;
use std::{env, fs};

/// One reader, and what must hold for it.
pub struct Target {
    pub name: &'static str,
    /// Good inputs for the fuzzer to start from.
    pub seeds: fn() -> Vec<Vec<u8>>,
    /// Panics at a fault. Gives `Some` if the input was accepted.
    pub check: fn(&[u8]) -> Option<()>,
}

pub const TARGETS: [Target; 8] = [
    Target { name: "rules-file", seeds: rules::files, check: rules::check_file },
    Target { name: "rule-words", seeds: rules::words, check: rules::check_words },
    Target { name: "pseudocode", seeds: chart::seeds, check: chart::check },
    Target { name: "spreadsheet", seeds: records::sheets, check: records::check },
    Target { name: "record", seeds: records::records, check: records::check },
    Target { name: "challenge-link", seeds: challenge::seeds, check: challenge::check },
    Target { name: "rules-link", seeds: links::rules, check: links::check_rules },
    Target { name: "position-link", seeds: links::positions, check: links::check_position },
];

/// The target that `FUZZ_TARGET` names.
pub fn chosen() -> &'static Target {
    static CHOSEN: OnceLock<&Target> = OnceLock::new();
    CHOSEN.get_or_init(|| {
        dicecup_words::understand_box_names();
        let name = env::var("FUZZ_TARGET").unwrap_or_default();
        let names = TARGETS.map(|target| target.name).join(", ");
        let found = TARGETS.iter().find(|target| target.name == name);
        found.unwrap_or_else(|| panic!("'{name}' is not a target. They are {names}."))
    })
}

/// Puts the chosen target's seeds into the folder that `FUZZ_CORPUS` names.
pub fn write_seeds() {
    let corpus = PathBuf::from(env::var_os("FUZZ_CORPUS").expect("FUZZ_CORPUS names a folder"));
    for (number, seed) in (chosen().seeds)().iter().enumerate() {
        fs::write(corpus.join(format!("seed-{number}")), seed).expect("the folder can be written");
    }
}

#[test]
fn every_seed_is_accepted_and_passes_its_check() {
    dicecup_words::understand_box_names();
    for Target { name, seeds, check } in TARGETS {
        assert!(!seeds().is_empty(), "{name} has no seeds");
        for seed in seeds() {
            assert!(check(&seed).is_some(), "{name} refuses {}", String::from_utf8_lossy(&seed));
        }
    }
}
