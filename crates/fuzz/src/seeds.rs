//! Seeds are written as text, and fuzzed as bytes.

pub fn as_bytes<'a>(texts: impl IntoIterator<Item = &'a str>) -> Vec<Vec<u8>> {
    texts.into_iter().map(Vec::from).collect()
}
