//! Pseudocode that was accepted is the same chart once it is printed, or saved as a `.fprg` file.

use dicecup_flowchart::{Chart, RunOptions, Stage};

use crate::seeds::as_bytes;
use crate::shown::check_message;

const MOST_STEPS: u64 = 2_000;

pub fn seeds() -> Vec<Vec<u8>> {
    let stages: Vec<String> = (1..).map_while(Stage::new).take(3).map(Stage::pseudocode).collect();
    let others = [
        include_str!("../../flowchart/tests/flowchart/duels/all-in-main.txt"),
        include_str!("../../flowchart/tests/flowchart/duels/spanish.txt"),
        "// Doubles\nFunction Main\n  Declare Real Array a[3]\n  Declare Integer i\n  \
         For i = 2 To 0 Step -1\n    Set a[i] = Twice(i) ^ 0.5 mod 2\n  End For\n  \
         Do\n    Input i\n  While i > 3 And Not true\n  Output \"a // b\" & a[1] // why\nEnd\n\n\
         Function Real Twice(Integer n)\n  Declare Real r\n  Set r = 2 * n\n  Return r\nEnd Function",
    ];
    as_bytes(stages.iter().map(String::as_str).chain(others))
}

pub fn check(input: &[u8]) -> Option<()> {
    let chart = Chart::from_pseudocode(str::from_utf8(input).ok()?);
    let chart = chart.map_err(|error| check_message(&error.to_string())).ok()?;

    let printed = chart.pseudocode();
    let from_print = Chart::from_pseudocode(&printed).expect(&printed);
    let file = chart.xml();
    let from_file = Chart::parse(file.as_bytes()).expect(file);
    // A picture is parsed as it is made, so this shows that the SVG is well formed.
    for function in chart.functions() {
        function.picture();
    }
    let shown = output(&chart);

    // A line that makes no sense is kept for its author to mend, though not space for space.
    if chart.warnings().is_ok_and(|warnings| warnings.is_empty()) {
        assert_eq!(from_print.pseudocode(), printed);
        assert_eq!(from_file.pseudocode(), printed);
        assert_eq!(output(&from_file), shown, "{printed}");
    }
    Some(())
}

fn output(chart: &Chart) -> String {
    let (mut shown, options) = (Vec::new(), RunOptions::default().max_steps(MOST_STEPS));
    if let Err(error) = chart.run(&b"1\n3\nx\n2\n"[..], &mut shown, |below| Ok(below / 2), options)
    {
        check_message(&error.to_string());
    }
    String::from_utf8(shown).unwrap()
}
