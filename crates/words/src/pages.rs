//! The pages' messages as plain data, so that a browser needs no Fluent parser.

use std::collections::BTreeMap;

use fluent_syntax::ast::{
    Entry, Expression, InlineExpression, Pattern, PatternElement, VariantKey,
};
use fluent_syntax::parser::parse_runtime;
use fluent_syntax::unicode::unescape_unicode_to_string;
use serde::Serialize;

use crate::language::Words;
use crate::offers::Offer;

/// The messages of one language's `pages*.ftl`.
#[derive(Clone, Debug, PartialEq, Serialize)]
pub struct PageMessages {
    /// The language's tag, for `Intl`.
    pub language: Words,
    /// The languages that can be chosen in its place.
    pub offers: Vec<Offer>,
    /// Each message's parts, by its id.
    pub messages: BTreeMap<&'static str, Vec<Part>>,
}

/// A piece of a message.
#[derive(Clone, Debug, PartialEq, Serialize)]
#[serde(untagged)]
pub enum Part {
    /// `"text"`.
    Text(String),
    /// `{"argument": "name"}`.
    Argument {
        /// Whose value to show.
        argument: &'static str,
    },
    /// `{"select": "count", "ordinal": false, "cases": {"one": [], "other": []}, "default": "other"}`.
    Selection {
        /// The argument that chooses: by its value, or else by its plural category.
        select: &'static str,
        /// Whether the categories are those of 1st, 2nd and 3rd.
        ordinal: bool,
        /// What to say in each case.
        cases: BTreeMap<&'static str, Vec<Part>>,
        /// The case to take when none matches.
        default: &'static str,
    },
}

impl Words {
    /// The messages that the pages word for themselves, in English where this language lacks one.
    ///
    /// They may hold text, arguments, and selections on `$name` or on
    /// `NUMBER($name, type: "ordinal")`. One that holds anything else is left out, and fails a test.
    pub fn for_pages(self) -> PageMessages {
        let english = (self != Words::ENGLISH).then_some(Words::ENGLISH.0.pages);
        let messages = english.into_iter().chain([self.0.pages]).flat_map(messages).collect();
        PageMessages { language: self, offers: Words::offers(), messages }
    }
}

pub(crate) fn messages(source: &'static str) -> impl Iterator<Item = (&'static str, Vec<Part>)> {
    let resource = parse_runtime(source).unwrap_or_else(|(sound, _)| sound);
    resource.body.into_iter().filter_map(|entry| match entry {
        Entry::Message(message) => Some((message.id.name, parts(&message.value?)?)),
        _ => None,
    })
}

fn parts(pattern: &Pattern<&'static str>) -> Option<Vec<Part>> {
    let part = |element: &PatternElement<&'static str>| match element {
        PatternElement::TextElement { value } => Some(Part::Text(value.to_string())),
        PatternElement::Placeable { expression } => placeable(expression),
    };
    pattern.elements.iter().map(part).collect()
}

fn placeable(expression: &Expression<&'static str>) -> Option<Part> {
    match expression {
        Expression::Inline(InlineExpression::StringLiteral { value }) => {
            Some(Part::Text(unescape_unicode_to_string(value).into()))
        }
        Expression::Inline(other) => Some(Part::Argument { argument: variable(other)? }),
        Expression::Select { selector, variants } => {
            let (select, ordinal) = match selector {
                InlineExpression::FunctionReference { arguments, .. } => {
                    let ordinal = InlineExpression::StringLiteral { value: "ordinal" };
                    let is_ordinal = arguments.named.iter().any(|option| option.value == ordinal);
                    (variable(arguments.positional.first()?)?, is_ordinal)
                }
                other => (variable(other)?, false),
            };
            let (mut cases, mut default) = (BTreeMap::new(), "");
            for variant in variants {
                let (VariantKey::Identifier { name: key }
                | VariantKey::NumberLiteral { value: key }) = variant.key;
                cases.insert(key, parts(&variant.value)?);
                if variant.default {
                    default = key;
                }
            }
            Some(Part::Selection { select, ordinal, cases, default })
        }
    }
}

fn variable(expression: &InlineExpression<&'static str>) -> Option<&'static str> {
    match expression {
        InlineExpression::VariableReference { id } => Some(id.name),
        _ => None,
    }
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    #[test]
    fn a_message_becomes_text_arguments_and_selections() {
        let source = "place = { $name }{ \"\\u0020\" }is { NUMBER($place, type: \"ordinal\") ->\n [1] first\n *[other] later\n }\nnested = { place }";
        let cases = json!({"1": ["first"], "other": ["later"]});
        let choice =
            json!({"select": "place", "ordinal": true, "cases": cases, "default": "other"});
        assert_eq!(
            json!(messages(source).collect::<BTreeMap<_, _>>()),
            json!({"place": [{"argument": "name"}, " ", "is ", choice]})
        );
    }
}
