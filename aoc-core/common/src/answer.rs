//! When two answers are the same.

use anyhow::Result;

use crate::letters;

/// An answer without what typing and pasting add unseen. A picture keeps its spaces.
pub fn clean(answer: &str) -> String {
    let unseen = |c| matches!(c, '\u{ad}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{feff}');
    let answer = answer.replace(unseen, "");
    if is_picture(&answer) { answer.trim_end_matches('\n') } else { answer.trim() }.to_owned()
}

/// Whether an answer has several lines.
pub fn is_picture(answer: &str) -> bool {
    answer.trim().contains('\n')
}

/// An answer as the site takes it: a picture stands for its letters.
pub fn spelt(answer: &str) -> Result<String> {
    if is_picture(answer) { letters::read(answer) } else { Ok(clean(answer)) }
}

/// Whether two answers are the same. It is an error if a picture must be read and cannot be.
pub fn same(one: &str, other: &str) -> Result<bool> {
    Ok(if is_picture(one) == is_picture(other) {
        clean(one) == clean(other)
    } else {
        spelt(one)? == spelt(other)?
    })
}
