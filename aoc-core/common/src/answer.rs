//! When two answers are the same.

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

/// Whether a solver's answer is the known one.
///
/// `None` for a picture against a known answer that the site has `accepted`: that one is the letters
/// which a person read in the picture.
pub fn compare(answer: &str, known: &str, accepted: bool) -> Option<bool> {
    let unreadable = accepted && is_picture(answer) && !is_picture(known);
    (!unreadable).then(|| clean(answer) == clean(known))
}
