//! Unicode's normal forms, which make text that looks the same compare as equal.

#[derive(Clone, Copy)]
pub(crate) enum Form {
    /// An accent is joined to its letter.
    Composed,
    /// An accent follows its letter.
    Decomposed,
    /// Like `Composed`, with plain characters in place of full-width ones and their like.
    Compatible,
}

impl Form {
    pub(crate) fn of(self, text: &str) -> String {
        if text.is_ascii() { text.to_owned() } else { self.look_up(text) }
    }

    #[cfg(not(all(target_family = "wasm", feature = "browser")))]
    fn look_up(self, text: &str) -> String {
        use unicode_normalization::UnicodeNormalization;

        match self {
            Self::Composed => text.nfc().collect(),
            Self::Decomposed => text.nfd().collect(),
            Self::Compatible => text.nfkc().collect(),
        }
    }

    #[cfg(all(target_family = "wasm", feature = "browser"))]
    fn look_up(self, text: &str) -> String {
        let name = match self {
            Self::Composed => "NFC",
            Self::Decomposed => "NFD",
            Self::Compatible => "NFKC",
        };
        js_sys::JsString::from(text).normalize(name).into()
    }
}
