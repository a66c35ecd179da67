//! The pages, which are part of the binary.

use std::borrow::Cow;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::io::Read;
use std::sync::{LazyLock, OnceLock};

use axum::http::{HeaderMap, Method, StatusCode, Uri, header};
use axum::response::{IntoResponse, Response};
use dicecup_app::Reason;
use dicecup_words::{Part, Words, say};
use flate2::Compression;
use flate2::read::GzEncoder;

use crate::respond::Result;
use crate::site::language;

#[derive(rust_embed::Embed)]
#[folder = "pages"]
struct Pages;

struct File {
    plain: Cow<'static, [u8]>,
    zipped: OnceLock<Vec<u8>>,
    tag: String,
}

const PAGE: &str = "index.html";

static FILES: LazyLock<HashMap<Cow<'static, str>, File>> = LazyLock::new(|| {
    let file = |name: Cow<'static, str>| Pages::get(&name).map(|it| (name, File::new(it.data)));
    Pages::iter().filter_map(file).collect()
});

static PAGE_BY_LANGUAGE: LazyLock<HashMap<Words, File>> = LazyLock::new(|| {
    Words::all().map(|words| (words, File::new(page(words).into_bytes().into()))).collect()
});

/// The page, with the notices that it must be able to show without its scripts.
fn page(words: Words) -> String {
    // It names its files from its own folder, but here it is also served at deeper paths.
    let mut page = String::from_utf8_lossy(&FILES[PAGE].plain)
        .replace("=\"./", "=\"/")
        .replace("lang=\"en\"", &format!("lang=\"{}\"", words.tag()));
    for (id, parts) in words.for_pages().messages {
        let Some(name) = id.strip_prefix("early-") else { continue };
        let texts = parts.iter().filter_map(|part| match part {
            Part::Text(text) => Some(text.replace('&', "&amp;").replace('<', "&lt;")),
            _ => None,
        });
        let place = format!("data-words=\"{name}\">");
        page = page.replace(&place, &format!("{place}{}", texts.collect::<String>()));
    }
    page
}

impl File {
    fn new(plain: Cow<'static, [u8]>) -> Self {
        let hash = BuildHasherDefault::<DefaultHasher>::new().hash_one(&plain);
        Self { plain, zipped: OnceLock::new(), tag: format!("W/\"{hash:016x}\"") }
    }

    fn zipped(&self) -> &[u8] {
        self.zipped.get_or_init(|| {
            let mut zipped = Vec::new();
            let mut encoder = GzEncoder::new(&*self.plain, Compression::default());
            encoder.read_to_end(&mut zipped).expect("memory can be read");
            zipped
        })
    }
}

/// A file of the pages; at any other address without a file name, the one page that draws them all.
pub(crate) async fn serve(method: Method, uri: Uri, headers: HeaderMap) -> Result<Response> {
    let path = uri.path().trim_start_matches('/');
    let is_page = !path.contains('.') && !path.starts_with("api/");
    let (name, words) = (if is_page { PAGE } else { path }, language(&headers));
    let (file, varies_by) = match name {
        PAGE => (PAGE_BY_LANGUAGE.get(&words), "accept-encoding, accept-language"),
        _ => (FILES.get(name), "accept-encoding"),
    };
    let file = file.filter(|_| matches!(method, Method::GET | Method::HEAD));
    let file = file.ok_or_else(|| Reason::NotFound.because(say!(words, "app-no-route")))?;

    let asked = |name| headers.get(name).and_then(|value| value.to_str().ok()).unwrap_or_default();
    let about = [
        (header::CONTENT_TYPE, media_type(name)),
        (header::ETAG, file.tag.as_str()),
        (header::CACHE_CONTROL, "no-cache"),
        (header::VARY, varies_by),
    ];
    Ok(if asked(header::IF_NONE_MATCH) == file.tag {
        (StatusCode::NOT_MODIFIED, about).into_response()
    } else if asked(header::ACCEPT_ENCODING).split(',').any(|coding| coding.trim() == "gzip") {
        (about, [(header::CONTENT_ENCODING, "gzip")], file.zipped()).into_response()
    } else {
        (about, &*file.plain).into_response()
    })
}

fn media_type(name: &str) -> &'static str {
    match name.rsplit('.').next() {
        Some("html") => "text/html; charset=utf-8",
        Some("js") => "text/javascript; charset=utf-8",
        Some("css") => "text/css; charset=utf-8",
        Some("svg") => "image/svg+xml",
        _ => "application/octet-stream",
    }
}
