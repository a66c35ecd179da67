//! Text encodings and time zones, which are a seventh of the download. Only reading a file needs them.

use std::ops::Range;

use wasmparser::{Data, DataKind, Operator, Parser, Payload};

use crate::{Pieces, Result};

/// The modules that hold the tables of old text encodings, as their symbols spell them.
const ENCODING_TABLES: [&str; 2] = ["11encoding_rs4data", "9chardetng4data"];

/// The pieces' places are addresses in the module's memory.
pub fn take_out(module: &mut [u8], map: &str) -> Result<Pieces> {
    let (first_address, place) = constants(module)?;
    let constants = &mut module[place];
    let mut tables = Pieces::default();
    // The linker's map has a line `ADDRESS OFFSET SIZE FILE:(.rodata.SYMBOL)` for each constant.
    for line in map.lines().filter(|line| line.contains(":(.rodata.")) {
        let numbers = line.split_whitespace().map_while(|hex| u32::from_str_radix(hex, 16).ok());
        let [address, _, size] = numbers.collect::<Vec<_>>()[..] else {
            return Err(format!("the linker's map has a line of a new kind: {line}").into());
        };
        let bytes = &mut constants[(address - first_address) as usize..][..size as usize];
        let is_time_zones = size > 100_000 && bytes.starts_with(b"TZif");
        if is_time_zones || ENCODING_TABLES.iter().any(|name| line.contains(name)) {
            tables.take(address, bytes);
        }
    }
    Ok(tables)
}

/// Where the constants, which are the first data segment, begin in memory and lie in `module`.
fn constants(module: &[u8]) -> Result<(u32, Range<usize>)> {
    for payload in Parser::new(0).parse_all(module) {
        if let Payload::DataSection(segments) = payload?
            && let Some(Data { kind, data, range }) = segments.into_iter().next().transpose()?
            && let DataKind::Active { offset_expr, .. } = kind
            && let Operator::I32Const { value } = offset_expr.get_operators_reader().read()?
        {
            return Ok((value.try_into()?, range.end - data.len()..range.end));
        }
    }
    Err("the module has no constants".into())
}
