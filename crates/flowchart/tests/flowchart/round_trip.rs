//! Seeded property tests: from a chart to pseudocode and back, nothing that matters is lost.

use dicecup_flowchart::{Chart, RunOptions};
use proptest::prelude::*;
use proptest::sample::select;

use crate::mangled::seeded;
use crate::support::*;

/// Some variables are named like keywords, which Flowgorithm allows.
const NUMBERS: [&str; 6] = ["n", "to", "step", "then", "input", "a[1]"];

fn pick(list: &[&str]) -> impl Strategy<Value = String> + Clone + use<> {
    select(list.iter().map(|text| text.to_string()).collect::<Vec<_>>())
}

fn number() -> impl Strategy<Value = String> + Clone {
    let leaf = prop_oneof![
        pick(&NUMBERS),
        pick(&["1", "2", "3", "-1", "0.5", "Random(6)", "Twice(2, a)"])
    ];
    leaf.prop_recursive(2, 4, 2, |inner| {
        prop_oneof![
            (inner.clone(), pick(&["+", " - ", "*"]), inner.clone())
                .prop_map(|(a, o, b)| a + &o + &b),
            inner.prop_map(|a| format!("({a})")),
        ]
    })
}

fn condition() -> impl Strategy<Value = String> + Clone {
    (number(), pick(&[" < ", " = ", " != ", ">="]), number()).prop_map(|(a, o, b)| a + &o + &b)
}

fn text() -> impl Strategy<Value = String> {
    let piece = pick(&[
        "a", " ", "//", ",", ";", "“", "”", "<&>", "\n", "\r\n", "\t", "状", " Then ", "–", "(",
        "'",
    ]);
    prop::collection::vec(piece, 0..5).prop_map(|pieces| format!("\"{}\"", pieces.concat()))
}

fn note() -> impl Strategy<Value = String> {
    let words = [
        "a",
        "note",
        "\"quoted words\"",
        "//",
        "<b>&",
        "no line break",
        "骰子",
        "End If",
        &"long".repeat(20),
    ];
    let line = prop::collection::vec(pick(&words), 0..14).prop_map(|words| words.join(" "));
    prop::collection::vec(line, 1..3).prop_map(|lines| lines.join("\n"))
}

fn shape() -> impl Strategy<Value = String> {
    let simple = prop_oneof![
        (pick(&NUMBERS), number()).prop_map(|(target, value)| assign(&target, &value)),
        (text(), number()).prop_map(|(text, value)| output(&format!("{text} & {value}"))),
        text().prop_map(|text| prompt(&format!("Len({text}) & {text}"))),
        pick(&NUMBERS).prop_map(|target| input(&target)),
        number().prop_map(|value| call(&format!("Twice({value}, a)"))),
        note().prop_map(|text| comment(&text)),
        condition().prop_map(|when| element(
            "breakpoint",
            &[("expression", &when), ("always", "False")],
            ""
        )),
    ];
    simple.prop_recursive(3, 16, 3, |inner| {
        let block = || prop::collection::vec(inner.clone(), 0..3);
        let head = (pick(&NUMBERS), number(), number(), pick(&["inc", "dec"]), number());
        prop_oneof![
            (condition(), block(), block()).prop_map(|(when, a, b)| branch(&when, &a, &b)),
            (pick(&["while", "do"]), condition(), block())
                .prop_map(|(tag, when, a)| repeat(&tag, &when, &a)),
            (head, block()).prop_map(|((a, b, c, d, e), body)| count([&a, &b, &c, &d, &e], &body)),
        ]
    })
}

fn whole_chart(shapes: &[String]) -> String {
    let mut main = vec![
        declare("Integer", &NUMBERS[..5].join(", ")),
        array("Integer", "a, b", "1 + Random(2) + 1"),
    ];
    main.extend(NUMBERS.map(|name| assign(name, "2")));
    main.extend_from_slice(shapes);
    main.push(output(&format!("Size(a) & Size(b) & {}", NUMBERS.join(" & "))));
    let body = [assign("list[1]", "list[1] + 1"), assign("x", "2 * x")];
    chart_with(&main, &[function("Twice", &["Real x", "Integer[] list"], "Real x", &body)])
}

/// What a run shows, and the cause of its error. Spelling out a line break adds instructions, so
/// only runs that end by themselves are compared whole.
fn behaviour(chart: &Chart) -> Option<(String, Option<String>)> {
    let (mut shown, mut drawn) = (Vec::new(), 0);
    let random = |below| {
        drawn += 1;
        Ok(drawn * 7 % below)
    };
    let outcome = chart.run(
        &b"4\nx\n1\n3\n2\n5\n"[..],
        &mut shown,
        random,
        RunOptions::default().max_steps(20_000),
    );
    let cause =
        outcome.err().map(|error| error.to_string().rsplit("`: ").next().unwrap().to_owned());
    let is_endless = cause.as_ref().is_some_and(|cause| cause.contains("was stopped after"));
    (!is_endless).then(|| (String::from_utf8(shown).unwrap(), cause))
}

/// Every element's tag, with a comment's words.
fn outline(xml: &str) -> Vec<String> {
    let document = roxmltree::Document::parse(xml).unwrap();
    let functions = document.root_element().children().filter(|node| node.has_tag_name("function"));
    let describe = |node: roxmltree::Node| {
        let words: Vec<_> = node.attribute("text").unwrap_or("").split_whitespace().collect();
        format!("{} {} {}", node.ancestors().count(), node.tag_name().name(), words.join(" "))
    };
    functions
        .flat_map(|function| function.descendants())
        .filter(|node| node.is_element())
        .map(describe)
        .collect()
}

proptest! {
    #![proptest_config(seeded(500))]

    #[test]
    fn behaviour_shapes_and_comments_are_kept(shapes in prop::collection::vec(shape(), 1..6)) {
        let original = parse(whole_chart(&shapes));
        let pseudocode = original.pseudocode();
        let back = parse(parse(&pseudocode).xml());
        prop_assert_eq!(outline(back.xml()), outline(original.xml()), "{}", pseudocode);
        prop_assert_eq!(behaviour(&back), behaviour(&original), "{}", pseudocode);
        prop_assert_eq!(back.pseudocode(), pseudocode);
    }
}

#[test]
fn unfinished_and_foreign_shapes_come_back_as_they_were() {
    let shapes = [
        comment("A first line\r\nand a second"),
        comment(
            "Another comment, which is long enough to be wrapped when it is printed as pseudocode.",
        ),
        comment(""),
        declare("Real", ""),
        array("Real", "a", ""),
        assign("", ""),
        input(""),
        output(""),
        prompt(""),
        call(""),
        branch("", &[], &[]),
        branch("unfinished (", &[], &[]),
        repeat("while", "", &[]),
        repeat("do", "", &[]),
        count(["", "", "", "inc", "1"], &[]),
        count(["i", "1 +", "2", "dec", ""], &[]),
        element("open", &[("expression", "\"a (b).txt\""), ("mode", "read")], ""),
        element("forward", &[("expression", ""), ("pen", "down")], ""),
        element("pen", &[("color", "#ff0000")], ""),
        element("close", &[], ""),
        element("beep", &[("url", "http://a \"b\"")], ""),
    ];
    let xml = chart_with(&shapes, &[]).replace('\r', "&#13;");
    let xml = xml.replace(
        "</flowgorithm>",
        &(element(
            "function",
            &[("name", "F"), ("type", "Real"), ("variable", "")],
            "<parameters/><body/>",
        ) + "</flowgorithm>"),
    );
    let elements = |xml: &str| {
        let document = roxmltree::Document::parse(xml).unwrap();
        let nodes = document
            .descendants()
            .filter(|node| node.is_element() && !node.tag_name().name().starts_with("attribute"));
        let describe = |node: roxmltree::Node| {
            let attributes: Vec<_> =
                node.attributes().map(|it| format!("{}={}", it.name(), it.value())).collect();
            format!("{} {attributes:?}", node.tag_name().name())
        };
        nodes.map(describe).collect::<Vec<_>>()
    };
    assert_eq!(elements(parse(parse(&xml).pseudocode()).xml()), elements(&xml));
}

#[test]
fn a_comment_with_space_around_it_prints_the_same_from_its_file() {
    let chart = parse("Module Main()\n//\n//   Roll\n//   again\n//\nEnd Module");
    assert_eq!(chart.pseudocode(), "Module Main()\n    // Roll\n    //   again\nEnd Module\n");
    assert_eq!(parse(chart.xml()).pseudocode(), chart.pseudocode());
}
