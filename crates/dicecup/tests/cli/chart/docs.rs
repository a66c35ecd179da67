//! Keeps the learner's page in step with the chart.

use std::collections::BTreeMap;
use std::path::Path;

use dicecup_flowchart::DICE_GAME;

use crate::support::{Home, dicecup};

fn doc(name: &str) -> String {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../../docs").join(name);
    std::fs::read_to_string(path).unwrap().replace("\r\n", "\n")
}

#[test]
fn the_pictures_are_current() {
    for (file, args) in [("chart.svg", ""), ("chart-main.svg", " --function Main")] {
        let drawn = dicecup(&format!("chart draw{args}")).ok().out;
        let current = doc(&format!("images/{file}")) == drawn;
        assert!(current, "run `dicecup chart draw{args} --output docs/images/{file}`");
    }
}

/// The functions in the code blocks of a part of the page.
fn functions(text: &str) -> impl Iterator<Item = &str> {
    let blocks = text.split("```text\n").flat_map(|block| block.split_once("\n```"));
    let paragraphs = blocks.flat_map(|(block, _)| block.split("\n\n"));
    paragraphs.filter(|text| text.starts_with("Module ") || text.starts_with("Function "))
}

#[test]
fn following_the_tutorial_gives_each_stages_chart() {
    let page = doc("guides/learner.md");
    let tutorial = page.split("\n## ").find(|part| part.starts_with("Build it")).unwrap();
    let stages: Vec<_> = tutorial.split("\n### ").skip(1).collect();
    assert_eq!(stages.len(), 6);
    let mut written = BTreeMap::new();
    for (number, stage) in (1..).zip(stages) {
        written.extend(functions(stage).map(|text| (text.lines().next(), text)));
        let real = dicecup(&format!("chart pseudocode --stage {number}")).ok().out;
        let real = real.trim_end().split("\n\n").map(|text| (text.lines().next(), text));
        assert_eq!(written, real.collect(), "stage {number}");
    }
}

#[test]
fn the_sample_game_and_the_sample_error_are_real() {
    let (page, home) = (doc("guides/learner.md"), Home::new());
    let game = home.run(&["chart", "run", "--rolls", "3 3"], "1\n").ok().out;
    assert!(page.contains(&game.split("\n\n").next().unwrap().replace("->", "->1")));

    home.write("my-game.fprg", DICE_GAME.replace("Size(numbers) - 1", "Size(numbers)"));
    let error = home.call("chart run my-game.fprg", "2\n").fails(1, "in function Total").err;
    assert!(doc("reference/charts.md").contains(&error), "{error}");

    let stage = dicecup("chart pseudocode --stage 3").ok().out;
    home.write("my-game.txt", stage.replace("Else If winner == 2 Then", "Else"));
    let report = home.call("chart check my-game.txt --stage 3", "").fails(1, "stage 3");
    assert!(page.contains(&(report.out.clone() + &report.err)), "{}{}", report.out, report.err);
}
