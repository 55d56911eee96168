//! What every binary of the workspace does with its output streams.

use std::fmt::Display;
use std::io::{self, Write};
use std::process::ExitCode;

use anstyle::{AnsiColor, Style};

/// Answers and headings.
pub const BOLD: Style = Style::new().bold();
/// Details.
pub const DIM: Style = Style::new().dimmed();
/// What is right.
pub const GOOD: Style = AnsiColor::Green.on_default();
/// What is wrong.
pub const BAD: Style = AnsiColor::Red.on_default().bold();
/// What needs attention.
pub const NOTE: Style = AnsiColor::Yellow.on_default();

/// Whether a terminal would act on `c` rather than show it.
fn is_command(c: char) -> bool {
    let reorders_text = matches!(c, '\u{202a}'..='\u{202e}' | '\u{2066}'..='\u{2069}');
    reorders_text || (c.is_control() && c != '\n' && c != '\t')
}

/// `text` without the characters that command a terminal. Newlines and tabs stay.
pub fn printable(text: &str) -> String {
    text.chars().filter(|&c| !is_command(c)).collect()
}

/// `text` without anything that looks like a session cookie, wherever that was typed by mistake.
pub fn without_cookies(text: &str) -> String {
    // Answers and commit names are shorter than this, or have no letter.
    const SHORTEST: usize = 48;
    let pieces = text.split_inclusive(|c: char| !c.is_ascii_hexdigit());
    let hide = |piece: &'_ str| -> String {
        let hex = piece.trim_end_matches(|c: char| !c.is_ascii_hexdigit());
        let secret = hex.len() >= SHORTEST
            && hex.contains(char::is_alphabetic)
            && hex.contains(char::is_numeric);
        if secret { format!("[cookie]{}", &piece[hex.len()..]) } else { piece.to_owned() }
    };
    pieces.map(hide).collect()
}

/// Rising day numbers, as in `days 1 to 4, 9`.
pub fn days(numbers: impl IntoIterator<Item = u8>) -> String {
    let numbers: Vec<u8> = numbers.into_iter().collect();
    let runs = numbers.chunk_by(|a, b| a + 1 == *b).flat_map(|run| match run {
        [first, _, .., last] => vec![format!("{first} to {last}")],
        _ => run.iter().map(u8::to_string).collect(),
    });
    let plural = if numbers.len() == 1 { "" } else { "s" };
    format!("day{plural} {}", runs.collect::<Vec<_>>().join(", "))
}

/// Tells the user something on standard error. A closed stream is no reason to stop.
pub fn notice(message: impl Display) {
    let message = without_cookies(&printable(&message.to_string()));
    let _ = writeln!(anstream::stderr(), "{NOTE}note:{NOTE:#} {message}");
}

/// Reports a failure on standard error.
pub fn error(message: impl Display) {
    let message = without_cookies(&printable(&message.to_string()));
    let _ = writeln!(anstream::stderr(), "{BAD}error:{BAD:#} {message}");
}

/// The exit status of a command that has reported its own findings.
pub fn status(success: bool) -> ExitCode {
    if success { ExitCode::SUCCESS } else { ExitCode::FAILURE }
}

/// Reports a command's error, if it has one, and gives its exit status.
pub fn exit_status(result: anyhow::Result<ExitCode>) -> ExitCode {
    match result {
        Ok(status) => status,
        Err(failure) if is_closed_pipe(&failure) => ExitCode::SUCCESS,
        Err(failure) => {
            if let Some(usage) = failure.downcast_ref::<clap::Error>() {
                let _ = usage.print();
                return ExitCode::from(if usage.use_stderr() { 2 } else { 0 });
            }
            error(format_args!("{failure:#}"));
            ExitCode::FAILURE
        }
    }
}

/// Only a bare error counts: one with context comes from a file or a socket, not from our output.
fn is_closed_pipe(failure: &anyhow::Error) -> bool {
    let outermost = failure.chain().next().and_then(|cause| cause.downcast_ref::<io::Error>());
    outermost.is_some_and(|cause| cause.kind() == io::ErrorKind::BrokenPipe)
}

/// The completion script of `command` for `shell`.
pub fn completions(shell: clap_complete::Shell, mut command: clap::Command) -> Vec<u8> {
    // The generator panics when a write fails, so it never gets a pipe itself.
    let mut script = Vec::new();
    let name = command.get_name().to_owned();
    clap_complete::generate(shell, &mut command, name, &mut script);
    script
}

/// Prints that script.
pub fn print_completions(shell: clap_complete::Shell, command: clap::Command) -> io::Result<()> {
    io::stdout().write_all(&completions(shell, command))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn terminal_commands_are_dropped_and_layout_stays() {
        assert_eq!(printable("a\x1b[2J\u{9b}\x07\r\u{202e}b\n\té"), "a[2Jb\n\té");
    }
}
