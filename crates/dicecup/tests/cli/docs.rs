//! The commands and links in the README and the manual.

use std::fs;
use std::path::{Path, PathBuf};

use crate::support::{BINARY, Home};

fn root() -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../..")
}

fn pages() -> Vec<PathBuf> {
    let (mut pages, mut folders) = (vec![root().join("README.md")], vec![root().join("docs")]);
    while let Some(folder) = folders.pop() {
        for path in fs::read_dir(folder).unwrap().map(|entry| entry.unwrap().path()) {
            if path.is_dir() {
                folders.push(path);
            } else if path.extension().is_some_and(|it| it == "md") {
                pages.push(path);
            }
        }
    }
    pages
}

/// Commands in the docs are typed in a clone, and may read its example game.
fn add_example_game(folder: &Path) {
    fs::create_dir_all(folder.join("docs")).unwrap();
    fs::copy(root().join("docs/ann-bob.dice"), folder.join("docs/ann-bob.dice")).unwrap();
}

#[test]
fn console_blocks_show_what_their_commands_print() {
    for page in pages() {
        let home = Home::new();
        let cases = trycmd::TestCases::new();
        cases
            .register_bin("dicecup", Path::new(BINARY))
            .env("DICECUP_HOME", home.path().to_str().unwrap());
        // trycmd runs a page's commands in the folder of that name with `.in`.
        add_example_game(&home.path().join("page.in"));
        let copy = home.write("page.md", fs::read(&page).unwrap());
        println!("{}", page.display());
        cases.case(&copy).run();
        if std::env::var("TRYCMD").is_ok_and(|mode| mode == "overwrite") {
            fs::copy(copy, page).unwrap();
        }
    }
}

/// These blocks show no output, because their commands wait for a player or take long. So each
/// is only started: it must succeed, or still be at work a moment later.
#[cfg(unix)]
#[test]
fn commands_in_sh_blocks_start() {
    use std::process::{Command, Stdio};

    let mut started = 0;
    for page in pages() {
        let (home, text) = (Home::new(), fs::read_to_string(&page).unwrap());
        add_example_game(home.path());
        home.call("import docs/ann-bob.dice", "").ok();
        home.call("play yatzy", "2\n").ok();
        home.write("my-game.txt", dicecup_flowchart::Stage::new(1).unwrap().pseudocode());
        let blocks = text.split("```sh\n").skip(1).map(|rest| rest.split("```").next().unwrap());
        for line in blocks.flat_map(str::lines).filter_map(|line| line.strip_prefix("dicecup")) {
            let line = line.split(" #").next().unwrap();
            let any_port = if line.starts_with(" serve") && !line.contains("--port") {
                "--port 0"
            } else {
                ""
            };
            let mut shell = Command::new("sh");
            shell
                .args(["-c", &format!("exec \"$0\" {line} {any_port}"), BINARY])
                .current_dir(home.path());
            shell.env("DICECUP_HOME", home.path()).stdin(Stdio::null()).stdout(Stdio::null());
            let mut child = shell.spawn().unwrap();
            let status = (0..100).find_map(|_| {
                std::thread::sleep(std::time::Duration::from_millis(15));
                child.try_wait().unwrap()
            });
            child.kill().and_then(|()| child.wait()).unwrap();
            assert!(status.is_none_or(|it| it.success()), "{}: dicecup{line}", page.display());
            started += 1;
        }
    }
    assert!(started > 5);
}

#[test]
fn links_lead_to_files_and_headings_that_exist() {
    let anchor = |heading: &str| {
        let words = heading.trim_start_matches('#').trim().to_lowercase().replace(' ', "-");
        words.replace(|c: char| !c.is_alphanumeric() && c != '-', "")
    };
    for page in pages() {
        let text = fs::read_to_string(&page).unwrap();
        let links = text.split("](").skip(1).map(|rest| rest.split(')').next().unwrap());
        for link in links.filter(|link| !link.starts_with("http")) {
            let (file, heading) = link.split_once('#').unwrap_or((link, ""));
            let target = if file.is_empty() { page.clone() } else { page.with_file_name(file) };
            let has_heading = || {
                let text = fs::read_to_string(&target).unwrap();
                text.lines().any(|line| line.starts_with('#') && anchor(line) == heading)
            };
            assert!(
                target.exists() && (heading.is_empty() || has_heading()),
                "{}: {link}",
                page.display()
            );
        }
    }
}
