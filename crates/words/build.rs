//! Embeds every `languages/TAG`, so that adding a language is adding a folder. WebAssembly gets
//! the text of English alone, and is handed any other when it is needed.

#[path = "src/folder.rs"]
mod folder;
#[path = "src/names.rs"]
mod names;

use std::path::{Path, PathBuf};
use std::{env, fs, io};

fn main() -> io::Result<()> {
    println!("cargo::rerun-if-changed=languages");
    let is_wasm = env::var("CARGO_CFG_TARGET_FAMILY").is_ok_and(|family| family.contains("wasm"));
    let (mut languages, mut offered, mut box_names) = (Vec::new(), Vec::new(), Vec::new());
    for (tag, path) in folder::languages_in(Path::new("languages"))? {
        let [program, pages] = folder::texts(&path, is_wasm)?;
        let name = program.lines().find_map(|line| names::value_of(line, "language-name"));
        offered.push(format!("({tag:?}, {:?})", name.unwrap_or(&tag)));
        box_names.extend(names::box_names(&program).iter().map(|name| format!("{name:?}")));
        if tag == "en" || !is_wasm {
            languages.push(format!("Language::new({tag:?}, {program:?}, {pages:?})"));
        }
    }
    let code = format!(
        "static EMBEDDED: [Language; {}] = [{}];\n\
         pub(crate) const OFFERED: &[(&str, &str)] = &[{}];\n\
         const BOX_NAMES: &[(&str, &str)] = &[{}];\n",
        languages.len(),
        languages.join(","),
        offered.join(","),
        box_names.join(","),
    );
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("cargo sets OUT_DIR"));
    fs::write(out.join("languages.rs"), code)
}
