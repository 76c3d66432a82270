//! The XML that maps, templates and tilesets are written in.

use std::str::FromStr;

use macroquad::math::{DVec2, dvec2};
use roxmltree::{Document, Node, ParsingOptions};

use crate::formats::error::{FormatError, quoted};

/// Parses `text`, whose outermost element must be `root`.
pub fn parse<'a>(text: &'a str, root: &str) -> Result<Document<'a>, FormatError> {
    let fix = format!("save the {root} from Tiled, in its XML format");
    // Old Tiled names a DTD. It never declares an entity, which can expand without bound.
    if let Some(offset) = text.find("<!ENTITY") {
        return Err(FormatError::at(text, offset, format!("it declares an entity; {fix}")));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        use roxmltree::Error::{
            NoRootNode, NodesLimitReached, UnclosedRootNode, UnexpectedEndOfStream,
        };
        if matches!(error, NoRootNode | UnclosedRootNode | UnexpectedEndOfStream) {
            let message = format!("it is empty or cut short; {fix}");
            return FormatError::at(text, text.trim_end().len(), message);
        }
        let message = match error {
            NodesLimitReached => "it is nested over 65,535 deep; remove some groups".to_owned(),
            _ if text.trim_start().starts_with('{') => format!("it is JSON; {fix}"),
            _ => format!("it is not valid XML ({error}); {fix}"),
        };
        FormatError { line: Some(error.pos().row as usize), message }
    })?;
    let outermost = document.root_element();
    if !outermost.has_tag_name(root) {
        let found = quoted(outermost.tag_name().name());
        return Err(error_at(outermost, format!("it holds a {found}, not a {root}; {fix}")));
    }
    Ok(document)
}

/// An error on the line where `node` starts.
pub fn error_at(node: Node, message: String) -> FormatError {
    FormatError::at(node.document().input_text(), node.range().start, message)
}

pub fn children<'a, 'text>(
    node: Node<'a, 'text>,
    tag: &'static str,
) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

/// Tiled 1.9 alone writes `class` for `type`.
pub fn class<'a>(node: Node<'a, '_>) -> Option<&'a str> {
    let classes = ["type", "class"].into_iter().filter_map(|name| node.attribute(name));
    classes.map(str::trim).find(|class| !class.is_empty())
}

/// Whether Tiled shows a layer or an object, if the element says.
pub fn is_shown(node: Node) -> Option<bool> {
    let is_clear = float(node, "opacity") == Ok(Some(0.0));
    is_clear.then_some(false).or(node.attribute("visible").map(|flag| flag.trim() != "0"))
}

/// Two attributes, each 0 if it is absent.
pub fn vector(node: Node, x: &str, y: &str) -> Result<DVec2, String> {
    Ok(dvec2(float(node, x)?.unwrap_or(0.0), float(node, y)?.unwrap_or(0.0)))
}

/// The attribute `name`, if it is there.
pub fn float(node: Node, name: &str) -> Result<Option<f64>, String> {
    attribute(node, name, "a number", |float: &f64| float.is_finite())
}

/// The attribute `name`, if it is there.
pub fn integer(node: Node, name: &str) -> Result<Option<u32>, String> {
    attribute(node, name, "a whole number, 0 or more", |_| true)
}

fn attribute<T: FromStr>(
    node: Node,
    name: &str,
    wanted: &str,
    legal: fn(&T) -> bool,
) -> Result<Option<T>, String> {
    let parse = |typed: &str| {
        let value = typed.trim().parse().ok().filter(legal);
        value.ok_or_else(|| format!("its {name} is {}; make it {wanted}", quoted(typed)))
    };
    node.attribute(name).map(parse).transpose()
}
