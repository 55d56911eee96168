//! What to tell a player whose program cannot be given a test input.

use std::ffi::OsString;
use std::path::{Path, PathBuf};

use aoc_common::{paths, text};

use super::program::{Attempt, Outcome};
use super::quote;
use crate::clock;

/// What it printed is never quoted, since it may have run on the real input.
pub fn why_it_cannot_be_tried(
    who: &str,
    words: &[OsString],
    files: &[PathBuf],
    attempt: &Attempt,
) -> String {
    if let Some(script) = missing_script(words, attempt) {
        return format!(
            "{who} cannot start, since there is no {}. Check the name, and which folder you are in",
            script.display()
        );
    }

    let sources: Vec<String> =
        words.iter().filter_map(|word| text::read_if_present(Path::new(word)).ok()?).collect();
    let is_in_a_source = |file: &&PathBuf| {
        let whole_path = paths::with_slashes(file);
        let has_it =
            |source: &String| source.replace(r"\\", "/").replace('\\', "/").contains(&whole_path);
        sources.iter().any(has_it)
    };
    let mend =
        format!("Give it a relative path, or have it read standard input{}", how_to_read(words));
    if let Some(file) = files.iter().find(is_in_a_source) {
        return format!(
            "{who} opens {} by its absolute path, so it cannot be given another input. {mend}",
            paths::shown(file)
        );
    }

    let tried = match files {
        [] => "No file nearby is an input of this day; if it reads one, name it with --file PATH"
            .into(),
        _ => {
            let names: Vec<String> = files.iter().map(|file| paths::shown(file)).collect();
            format!(
                "Changing {} makes no difference; if it reads another file, name it with --file PATH",
                names.join(" or ")
            )
        }
    };
    match &attempt.outcome {
        Outcome::TimedOut(limit) => format!(
            "{who} is slow: it has not finished even the smallest input in {}. To wait longer, add --timeout SECONDS",
            clock::span(*limit)
        ),
        Outcome::Crashed(how) => format!(
            "{who} crashes ({how}) in the same way whatever the input is. {tried}.{}",
            quote::error(&attempt.err)
        ),
        Outcome::Finished => format!(
            "{who} does the same whatever the input is. {tried}.\nIt may have an absolute path in it, or the input itself. {mend}"
        ),
    }
}

pub fn on_a_crash_in_the_copy(who: &str, words: &[OsString], crash: &Attempt) -> String {
    format!(
        "{who} works in your folder but crashes in a scratch copy of it, so it may need a file that was not copied. \
        It runs where it is if you have it read standard input{}{}",
        how_to_read(words),
        quote::error(&crash.err)
    )
}

/// A file in the command that is not there, and that the interpreter complains of.
fn missing_script<'a>(words: &'a [OsString], attempt: &Attempt) -> Option<&'a Path> {
    let is_blamed = |path: &Path| attempt.err.contains(&*path.to_string_lossy());
    let script = Path::new(words.get(1)?);
    (script.extension().is_some() && !script.exists() && is_blamed(script)).then_some(script)
}

/// The line that reads standard input, if the command shows its language.
fn how_to_read(words: &[OsString]) -> &'static str {
    let line = |word: &OsString| match Path::new(word).extension()?.to_str()? {
        "py" => Some(": text = open(0).read()"),
        "js" | "mjs" | "cjs" | "ts" => Some(r#": const text = fs.readFileSync(0, "utf8")"#),
        "rb" => Some(": text = $stdin.read"),
        "go" => Some(": text, _ := io.ReadAll(os.Stdin)"),
        "java" => Some(": var text = new String(System.in.readAllBytes());"),
        _ => None,
    };
    words
        .iter()
        .find_map(line)
        .unwrap_or(". In Rust, that is: let text = std::io::read_to_string(std::io::stdin())?;")
}
