//! The program that `scripts/fuzz` builds and runs. Built in the usual way, it lists the targets.

#![cfg_attr(fuzzing, no_main)]

#[cfg(fuzzing)]
libfuzzer_sys::fuzz_target!(init: dicecup_fuzz::write_seeds(), |input: &[u8]| {
    (dicecup_fuzz::chosen().check)(input);
});

#[cfg(not(fuzzing))]
fn main() {
    dicecup_fuzz::TARGETS.iter().for_each(|target| println!("{}", target.name));
}
