//! Reading a language's folder. The build script and the offline app's build use this too.

use std::path::{Path, PathBuf};
use std::{fs, io};

const NOT_IN_OFFLINE_APP: &[&str] = &["commands.ftl", "line.ftl", "screen.ftl"];
const ONLY_IN_OFFLINE_APP: &[&str] = &["pages-offline.ftl"];

/// The tag of each language in `languages`, and its folder. English comes first.
pub fn languages_in(languages: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut found = entries(languages)?;
    found.retain(|(_, path)| path.is_dir());
    found.sort_by_key(|(tag, _)| tag != "en");
    Ok(found)
}

/// The name and the text of each file whose messages the pages word, or else of each other one.
pub fn files(folder: &Path, for_pages: bool) -> io::Result<Vec<(String, String)>> {
    let mut files = Vec::new();
    for (name, path) in entries(folder)? {
        if name.ends_with(".ftl") && name.starts_with("pages") == for_pages {
            let text = fs::read_to_string(path)?;
            files.push((name, text.trim_start_matches('\u{feff}').into()));
        }
    }
    Ok(files)
}

/// The messages that the program words, and those that the pages word, without their comments.
pub fn texts(folder: &Path, for_offline_app: bool) -> io::Result<[String; 2]> {
    let left_out = if for_offline_app { NOT_IN_OFFLINE_APP } else { ONLY_IN_OFFLINE_APP };
    let text = |for_pages| -> io::Result<String> {
        let mut files = files(folder, for_pages)?;
        files.retain(|(name, _)| !left_out.contains(&name.as_str()));
        let lines = files.iter().flat_map(|(_, text)| text.lines());
        Ok(lines.filter(|line| !line.starts_with('#')).flat_map(|line| [line, "\n"]).collect())
    };
    Ok([text(false)?, text(true)?])
}

fn entries(folder: &Path) -> io::Result<Vec<(String, PathBuf)>> {
    let mut entries = Vec::new();
    for entry in fs::read_dir(folder)? {
        let entry = entry?;
        entries.push((entry.file_name().to_string_lossy().into_owned(), entry.path()));
    }
    entries.retain(|(name, _)| !name.starts_with('.'));
    entries.sort();
    Ok(entries)
}
