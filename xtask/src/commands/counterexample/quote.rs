//! A program's output, cut down and set off for a report.

use super::output;

const SHOWN_LINES: usize = 10;
const SHOWN_WIDTH: usize = 200;
const WORDS_OF_FAILURE: [&str; 4] = ["error", "exception", "panic", "fatal"];

/// The end of its standard output. It is empty if that is.
pub fn printed(out: &str) -> String {
    let text = output::plain(out);
    let lines: Vec<&str> = text.trim_end().lines().collect();
    quotation("It printed", &lines[lines.len().saturating_sub(SHOWN_LINES)..])
}

/// The message on its standard error, without the backtrace that would push it out of sight.
pub fn error(err: &str) -> String {
    let text = output::plain(err);
    let mut lines: Vec<&str> = Vec::new();
    let mut frames_in_a_row = 0;
    for line in text.lines().filter(|line| !line.trim().is_empty()) {
        frames_in_a_row = if is_a_frame(line) { frames_in_a_row + 1 } else { 0 };
        // The first frame says where it happened.
        if frames_in_a_row <= 1 {
            lines.push(line);
        }
    }

    // Some languages go on for long after their message.
    let message = lines.iter().rposition(|line| is_a_message(line)).unwrap_or(usize::MAX);
    let start = lines.len().saturating_sub(SHOWN_LINES).min(message);
    quotation("Its error", &lines[start..lines.len().min(start + SHOWN_LINES)])
}

fn is_a_frame(line: &str) -> bool {
    let line = line.trim_start();
    let is_numbered =
        line.split_once(": ").is_some_and(|(number, _)| number.parse::<u16>().is_ok());
    is_numbered || ["at ", "from ", "stack backtrace:"].iter().any(|start| line.starts_with(start))
}

fn is_a_message(line: &str) -> bool {
    let is_indented = line.starts_with(char::is_whitespace);
    !is_indented && WORDS_OF_FAILURE.iter().any(|word| line.to_lowercase().contains(word))
}

fn quotation(heading: &str, lines: &[&str]) -> String {
    if lines.is_empty() {
        return String::new();
    }
    let quoted: Vec<String> =
        lines.iter().map(|line| format!("  | {line:.SHOWN_WIDTH$}")).collect();
    format!("\n{heading}:\n{}", quoted.join("\n"))
}
