//! The application comes dealt into streams and packed with LZMA, which makes it a third smaller
//! than a host's gzip would. No browser reads that, so this small module does.

mod streams;

pub use streams::{deal, gather};

/// What was packed, unless it is cut short or makes no sense. A file that repeats much of another
/// is packed as if it came `after` that one.
#[cfg(target_family = "wasm")]
#[wasm_bindgen::prelude::wasm_bindgen]
pub fn unpack(packed: &[u8], after: Option<Vec<u8>>) -> Option<Vec<u8>> {
    let before = match after {
        Some(other) => Some(decode(&other, None)?),
        None => None,
    };
    gather(&decode(packed, before.as_deref())?)
}

#[cfg(target_family = "wasm")]
fn decode(packed: &[u8], before: Option<&[u8]>) -> Option<Vec<u8>> {
    use lzma_rust2::{LzmaReader, Read};

    // The header has a byte of options, the dictionary's size, and then the length.
    let length = u32::from_le_bytes(*packed.get(5..)?.first_chunk()?) as usize;
    let mut reader = LzmaReader::new_mem_limit(packed, u32::MAX, before).ok()?;
    let mut dealt = Vec::new();
    dealt.try_reserve_exact(length).ok()?;
    dealt.resize(length, 0);
    reader.read_exact(&mut dealt).ok()?;
    Some(dealt)
}
