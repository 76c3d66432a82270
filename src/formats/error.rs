//! Errors that name the line, the cause and the fix.

use std::fmt::Display;

/// The most characters of the user's text that a message repeats.
const MAX_QUOTE_CHARS: usize = 60;

#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[error("{}{message}", line.map(|line| format!("line {line}: ")).unwrap_or_default())]
pub struct FormatError {
    /// From 1.
    pub line: Option<usize>,
    /// The cause, and how to fix it.
    pub message: String,
}

impl FormatError {
    /// An error on the line that holds byte `offset` of `text`.
    pub(super) fn at(text: &str, offset: usize, message: String) -> Self {
        let breaks = text.bytes().take(offset).filter(|&byte| byte == b'\n').count();
        Self { line: Some(breaks + 1), message }
    }

    /// The whole message, for text that came from `file`.
    pub fn in_file(&self, file: impl Display) -> String {
        format!("{file}: {self}")
    }
}

/// The user's text, made short, with whatever would be invisible or upset a terminal spelled out.
pub(super) fn quoted(text: &str) -> String {
    let visible = |letter: char| match letter {
        '"' | '\'' | '\\' => letter.to_string(),
        _ => letter.escape_debug().to_string(),
    };
    let shown: String = text.chars().take(MAX_QUOTE_CHARS).map(visible).collect();
    let cut = text.chars().nth(MAX_QUOTE_CHARS).is_some();
    format!("`{shown}{}`", if cut { "…" } else { "" })
}

/// The one of `known` that `word` is, or is a typo for.
pub(super) fn closest_match<'a>(
    word: &str,
    known: impl IntoIterator<Item = &'a str>,
) -> Option<&'a str> {
    let near = |name: &'a str| {
        let max_typos = if name.len() > 5 { 2 } else { 1 };
        let distance = (word.len().abs_diff(name.len()) <= max_typos)
            .then(|| strsim::osa_distance(&word.to_lowercase(), name))?;
        (distance <= max_typos).then_some((distance, name))
    };
    known.into_iter().filter_map(near).min().map(|(_, name)| name)
}

/// The fix for a `word` that is none of `known`.
pub(super) fn suggestion(word: &str, known: &[&str]) -> String {
    match closest_match(word, known.iter().copied()) {
        Some(name) => format!("did you mean `{name}`?"),
        None => format!("use one of: {}", known.join(", ")),
    }
}

/// What `word` stands for among `choices`, in any case. `what` names it in an error.
pub(super) fn choose<T: Copy>(what: &str, word: &str, choices: &[(&str, T)]) -> Result<T, String> {
    let chosen = choices.iter().find(|(name, _)| name.eq_ignore_ascii_case(word));
    chosen.map(|&(_, value)| value).ok_or_else(|| {
        let names: Vec<&str> = choices.iter().map(|&(name, _)| name).collect();
        format!("unknown {what} {}; {}", quoted(word), suggestion(word, &names))
    })
}
