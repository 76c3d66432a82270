//! The XML that maps, templates and tilesets are written in.

use std::str::FromStr;

use roxmltree::{Document, Node, ParsingOptions};

use crate::formats::error::{FormatError, quoted};

const MOST_NAMESPACES: usize = 8;
const MOST_ATTRIBUTES: usize = 200;

/// Parses `text`, whose outermost element must be `root`.
pub fn parse<'a>(text: &'a str, root: &str) -> Result<Document<'a>, FormatError> {
    let mend = format!("save the {root} from Tiled, in its XML format");
    // Old Tiled names a DTD. It never declares an entity, which can expand without bound.
    if let Some(offset) = text.find("<!ENTITY") {
        return Err(FormatError::at(text, offset, format!("it declares an entity; {mend}")));
    }
    // Nor does it use namespaces, whose cost grows with the square of their number.
    if let Some((offset, _)) = text.match_indices("xmlns").nth(MOST_NAMESPACES) {
        return Err(FormatError::at(text, offset, format!("it has too many namespaces; {mend}")));
    }
    if let Some(offset) = crowded_element(text) {
        let message = format!("an element has too many attributes; {mend}");
        return Err(FormatError::at(text, offset, message));
    }
    let options = ParsingOptions { allow_dtd: true, ..ParsingOptions::default() };
    let document = Document::parse_with_options(text, options).map_err(|error| {
        use roxmltree::Error::{NoRootNode, UnclosedRootNode, UnexpectedEndOfStream};
        if matches!(error, NoRootNode | UnclosedRootNode | UnexpectedEndOfStream) {
            let message = format!("it is empty or cut short; {mend}");
            return FormatError::at(text, text.trim_end().len(), message);
        }
        let message = match text.trim_start().starts_with('{') {
            true => format!("it is JSON; {mend}"),
            false => format!("it is not valid XML ({error}); {mend}"),
        };
        FormatError { line: Some(error.pos().row as usize), message }
    })?;
    let outermost = document.root_element();
    if !outermost.has_tag_name(root) {
        let found = quoted(outermost.tag_name().name());
        return Err(refusal(outermost, format!("it holds a {found}, not a {root}; {mend}")));
    }
    Ok(document)
}

/// Where an element starts that would stall the parser, which compares every pair of attributes.
fn crowded_element(text: &str) -> Option<usize> {
    let is_crowded = |tag: &&str| {
        let has_many = |marks: &[char]| tag.matches(marks).nth(MOST_ATTRIBUTES).is_some();
        tag.len() > MOST_ATTRIBUTES && has_many(&['=']) && has_many(&['"', '\''])
    };
    text.split('<').find(is_crowded).map(|tag| tag.as_ptr().addr() - text.as_ptr().addr())
}

pub fn refusal(node: Node, message: String) -> FormatError {
    FormatError::at(node.document().input_text(), node.range().start, message)
}

pub fn children<'a, 'text>(
    node: Node<'a, 'text>,
    tag: &'static str,
) -> impl Iterator<Item = Node<'a, 'text>> {
    node.children().filter(move |child| child.has_tag_name(tag))
}

/// The attribute `name`, if it is there.
pub fn real(node: Node, name: &str) -> Result<Option<f64>, String> {
    attribute(node, name, "a number", |real: &f64| real.is_finite())
}

/// The attribute `name`, if it is there.
pub fn whole(node: Node, name: &str) -> Result<Option<u32>, String> {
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
