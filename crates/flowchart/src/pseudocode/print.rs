//! A function in the pseudocode of programming textbooks.

use super::comment::{self, NO_LINE_BREAK};
use super::foreign;
use crate::model::{Function, Kind, Shape};
use crate::text::one_line;

pub fn function(function: &Function) -> String {
    let mut page = Page::default();
    let signature = function.signature();
    match &function.result {
        Some((ty, _)) => {
            page.line(0, &format!("Function {} {signature}", ty.name()));
            page.block(1, &function.body);
            page.line(1, &function.end_label());
            page.line(0, "End Function");
        }
        None => page.section(0, &format!("Module {signature}"), &function.body, "End Module"),
    }
    page.0
}

#[derive(Default)]
struct Page(String);

impl Page {
    fn line(&mut self, depth: usize, text: &str) {
        self.0 += &"    ".repeat(depth);
        self.0 += one_line(text).trim_end();
        self.0.push('\n');
    }

    fn code(&mut self, depth: usize, code: &str) {
        self.line(depth, &on_one_line(code));
    }

    fn section(&mut self, depth: usize, head: &str, body: &[Shape], foot: &str) {
        self.code(depth, head);
        self.block(depth + 1, body);
        self.code(depth, foot);
    }

    fn block(&mut self, depth: usize, shapes: &[Shape]) {
        let mut after_comment = false;
        for shape in shapes {
            match &shape.kind {
                Kind::If { .. } => self.decision(depth, shape),
                Kind::While { body, .. } => self.section(depth, &shape.label(), body, "End While"),
                Kind::For { body, .. } => self.section(depth, &shape.label(), body, "End For"),
                Kind::Do { condition, body } => {
                    self.section(depth, "Do", body, &format!("While {condition}"));
                }
                Kind::Comment { text } => {
                    // Without a gap, the two would be read as one.
                    if after_comment {
                        self.line(0, "");
                    }
                    // Reading a `.fprg` file trims a comment too.
                    for line in comment::lines(text.trim()) {
                        self.line(depth, &format!("// {line}"));
                    }
                }
                Kind::Output { value, newline: false } => {
                    self.line(depth, &format!("Display {} // {NO_LINE_BREAK}", on_one_line(value)));
                }
                Kind::Output { value, .. } => self.code(depth, &format!("Display {value}")),
                Kind::Assign { .. } => self.code(depth, &format!("Set {}", shape.label())),
                Kind::Foreign(shape) => self.line(depth, &foreign::print(shape)),
                _ => self.code(depth, &shape.label()),
            }
            after_comment = matches!(shape.kind, Kind::Comment { .. });
        }
    }

    /// An If, with each If that is alone in an Else folded into an `Else If`.
    fn decision(&mut self, depth: usize, shape: &Shape) {
        let (mut rest, mut keyword) = (std::slice::from_ref(shape), "If");
        while let [Shape { kind: Kind::If { condition, then, otherwise }, .. }] = rest {
            self.code(depth, &format!("{keyword} {condition} Then"));
            self.block(depth + 1, then);
            (rest, keyword) = (otherwise, "Else If");
        }
        if !rest.is_empty() {
            self.line(depth, "Else");
            self.block(depth + 1, rest);
        }
        self.line(depth, "End If");
    }
}

/// Spells out the line breaks and tabs inside strings, and lets nothing look like a comment.
fn on_one_line(code: &str) -> String {
    let parts: Vec<_> = code.split('"').collect();
    let mut line = String::new();
    for (n, part) in parts.iter().enumerate() {
        let is_closed = n + 1 < parts.len();
        line += &match n % 2 {
            0 => part.replace("//", "/ / "),
            _ if is_closed => string(part),
            _ => format!("\"{part}"),
        };
    }
    line
}

fn string(text: &str) -> String {
    if !text.contains(char::is_control) {
        return format!("\"{text}\"");
    }
    let spelt = |c: char| match c.is_control() {
        true => format!("\" & ToChar({}) & \"", u32::from(c)),
        false => c.to_string(),
    };
    let joined: String = text.chars().map(spelt).collect();
    format!("(\"{joined}\")").replace(") & \"\" & ToChar(", ") & ToChar(")
}
