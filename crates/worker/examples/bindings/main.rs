//! `bindings BUILT FOLDER LEVEL` writes the two modules in `BUILT` to `FOLDER`, with the scripts that
//! load them, and packs the application and its languages at a level from 0 to 9.
//!
//! The `wasm-bindgen` command would have to be of exactly the version of its library. This is, by
//! sharing `Cargo.lock` with it.

mod chart_code;
mod file_tables;
#[path = "../../../words/src/folder.rs"]
mod language_folder;

use std::error::Error;
use std::fs;
use std::io::Write;
use std::path::Path;

use dicecup_unpack::deal;
use lzma_rust2::{LzmaOptions, LzmaWriter};
use wasm_bindgen_cli_support::Bindgen;

type Result<T> = std::result::Result<T, Box<dyn Error>>;

const LANGUAGES: &str = concat!(env!("CARGO_MANIFEST_DIR"), "/../words/languages");

/// What LZMA guesses a byte from, as its `lc`, `lp` and `pb`.
type Context = (u32, u32, u32);
const BYTE_BEFORE: Context = (4, 0, 0);
const ODD_OR_EVEN_PLACE: Context = (0, 1, 1);

fn main() -> Result<()> {
    let arguments: Vec<String> = std::env::args().skip(1).collect();
    let [built, folder, level] = &arguments[..] else {
        return Err("usage: bindings BUILT FOLDER LEVEL".into());
    };
    let (built, folder, level) = (Path::new(built), Path::new(folder), level.parse()?);
    let unpacker = fs::read(built.join("dicecup_unpack.wasm"))?;
    bindgen("unpack", unpacker)?.remove_name_section(true).generate(folder)?;

    let mut module = fs::read(built.join("dicecup_worker.wasm"))?;
    let map = fs::read_to_string(built.join("dicecup_worker.map"))?;
    let tables = file_tables::take_out(&mut module, &map)?;
    bindgen("dicecup", module)?.generate(folder)?;
    let bound = folder.join("dicecup_bg.wasm");
    let mut module = fs::read(&bound)?;
    let (chart_code, code) = chart_code::take_out(&mut module)?;

    let write = |name: &str, dealt: &[u8], context, after: Option<&[u8]>| -> Result<()> {
        Ok(fs::write(folder.join(format!("{name}.lzma")), pack(dealt, level, context, after)?)?)
    };
    let module = deal(&module, code);
    write("dicecup.wasm", &module, BYTE_BEFORE, None)?;
    write("file-tables", &deal(&tables.0, 0..0), ODD_OR_EVEN_PLACE, None)?;
    write("chart", &deal(&chart_code.0, 0..chart_code.0.len()), BYTE_BEFORE, Some(&module))?;
    // English comes first. It is in the module, and has the same ids and arguments as the others.
    fs::create_dir_all(folder.join("languages"))?;
    for (tag, path) in language_folder::languages_in(Path::new(LANGUAGES))?.iter().skip(1) {
        let text = deal(language_folder::texts(path, true)?.join("\0").as_bytes(), 0..0);
        write(&format!("languages/{tag}"), &text, BYTE_BEFORE, Some(&module))?;
    }
    Ok(fs::remove_file(bound)?)
}

/// What no game needs, and so is fetched later: for each piece its place, its length and its bytes.
/// `module.js` puts them back.
#[derive(Default)]
struct Pieces(Vec<u8>);

impl Pieces {
    /// Leaves zeros, which pack to nothing.
    fn take(&mut self, place: u32, bytes: &mut [u8]) {
        self.0.extend(place.to_le_bytes());
        self.0.extend((bytes.len() as u32).to_le_bytes());
        self.0.extend(&*bytes);
        bytes.fill(0);
    }
}

fn bindgen(name: &str, module: Vec<u8>) -> Result<Bindgen> {
    let mut bindgen = Bindgen::new();
    bindgen.input_bytes(name, module).web(true)?.typescript(true).remove_producers_section(true);
    Ok(bindgen)
}

fn pack(dealt: &[u8], level: u32, context: Context, after: Option<&[u8]>) -> Result<Vec<u8>> {
    let mut options = LzmaOptions::with_preset(level);
    (options.lc, options.lp, options.pb) = context;
    options.nice_len = LzmaOptions::NICE_LEN_MAX;
    options.preset_dict = after.map(<[u8]>::to_vec);
    // The library reads this header, but will not write it for a file that comes after another.
    let mut header = vec![options.get_props()];
    header.extend(options.dict_size.to_le_bytes());
    header.extend((dealt.len() as u64).to_le_bytes());
    let mut packer = LzmaWriter::new_no_header(header, &options, false)?;
    packer.write_all(dealt)?;
    Ok(packer.finish()?)
}
