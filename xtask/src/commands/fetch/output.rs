//! Puts a fetched input where the player's own program wants it.

use std::io::Write;
use std::path::Path;

use anyhow::{Context, Result, ensure};
use aoc_common::terminal::notice;
use aoc_common::{paths, text};

use crate::store::{self, Readers};
use crate::workspace::without_cookie;

/// `git check-ignore` has other statuses for an ignored file, and for a folder in no repository.
const NOT_IGNORED: i32 = 1;

pub fn deliver(fetched: &Path, file: &Path, force: bool) -> Result<()> {
    let input = text::read_bytes(fetched)?;
    if file == Path::new("-") {
        let mut stdout = std::io::stdout();
        return crate::check_printing(stdout.write_all(&input).and_then(|()| stdout.flush()));
    }

    let size = save(&input, file, force)
        .with_context(|| format!("cannot put the input in {}", paths::shown(file)))?;
    super::report(file, size)?;
    if git_would_commit(file) {
        notice(format_args!(
            "git would commit {}, and the site asks that inputs stay private. Add it to .gitignore",
            paths::shown(file)
        ));
    }
    Ok(())
}

/// The size that was written. A file that has the input already keeps its own line ends.
fn save(input: &[u8], file: &Path, force: bool) -> Result<Option<usize>> {
    if paths::exists(file)? {
        let old = text::read_bytes(file)?;
        if text::input(&old).ok() == Some(text::input(input)?) {
            return Ok(None);
        }
        ensure!(
            force || old.trim_ascii().is_empty(),
            "it holds something else. To replace that, add --force"
        );
    }

    store::write(file, input, Readers::Anyone)?;
    Ok(Some(input.len()))
}

fn git_would_commit(file: &Path) -> bool {
    let Ok(file) = file.canonicalize() else { return false };
    let Some((folder, name)) = file.parent().zip(file.file_name()) else { return false };

    let mut git = without_cookie("git");
    git.current_dir(folder).args(["check-ignore", "--quiet", "--"]).arg(Path::new(".").join(name));
    git.output().is_ok_and(|done| done.status.code() == Some(NOT_IGNORED))
}
