//! The one function that writes a stored file, and the locks between processes.

use std::fs::{self, File, TryLockError};
use std::io::{self, Read, Write};
use std::path::{Path, PathBuf};
use std::sync::Once;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail, ensure};
use aoc_common::terminal::notice;
use aoc_common::{paths, text};
use tempfile::NamedTempFile;

const BETWEEN_TRIES: Duration = Duration::from_millis(20);
/// How long a wait for another program goes unmentioned.
const QUIET_WAIT: Duration = Duration::from_secs(1);
/// Longer than any holder needs, even one that uses up all its tries.
const LONGEST_WAIT: Duration = Duration::from_secs(180);
/// Git ignores names that start like this, so a write that is killed leaves nothing to commit.
const DRAFT_PREFIX: &str = ".xtask-draft";
/// How many random letters and digits follow it.
const DRAFT_LETTERS: usize = 6;

/// Who may read a new file, by its mode on Unix. A file that exists keeps its own mode.
///
/// On Windows a file takes its folder's access list, and the user's data folder is closed to others.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Anyone,
    Owner,
    /// The owner, and an existing file loses any other readers.
    OwnerAlways,
}

/// Replaces a file all at once: whatever happens, it holds either the old bytes or the new.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>, readers: Readers) -> Result<()> {
    with_draft(path, readers, |mut draft, target| {
        draft.write_all(bytes.as_ref())?;
        draft.as_file().sync_all()?;
        // Unlike `persist`, the standard rename replaces a file that is being read on Windows too.
        let draft = draft.into_temp_path().keep().map_err(|failure| failure.error)?;
        rename(&draft, target).inspect_err(|_| _ = fs::remove_file(&draft))
    })
}

/// Windows can still refuse while another program has the file open, which is seldom for long.
fn rename(draft: &Path, target: &Path) -> io::Result<()> {
    let start = Instant::now();
    loop {
        let renamed = fs::rename(draft, target);
        if renamed.is_ok() || !cfg!(windows) || start.elapsed() > QUIET_WAIT {
            return renamed;
        }
        std::thread::sleep(BETWEEN_TRIES);
    }
}

/// Like [`write()`] for a text that a person also edits: it keeps the style that the file has.
pub fn write_text(path: &Path, text: &str, readers: Readers) -> Result<()> {
    let old = text::read_bytes(path).unwrap_or_default();
    write(path, in_the_style_of(&old, text), readers)
}

/// `text` with the line ends and the byte order mark of `old`.
pub fn in_the_style_of(old: &[u8], text: &str) -> String {
    const MARK: &str = "\u{feff}";
    let mark = if old.starts_with(MARK.as_bytes()) { MARK } else { "" };
    let newline = if old.windows(2).any(|pair| pair == b"\r\n") { "\r\n" } else { "\n" };

    let plain = text.trim_start_matches(MARK).replace("\r\n", "\n");
    format!("{mark}{}", plain.replace('\n', newline))
}

/// Fails as `write` would, and changes no file.
pub fn must_be_writable(path: &Path) -> Result<()> {
    // A byte takes a block, which a full disk lacks.
    with_draft(path, Readers::Owner, |mut draft, _| draft.write_all(b"\n"))
}

/// What writes that were killed have left in the folder of `path`, or of the file it links to.
pub fn drafts_beside(path: &Path) -> Vec<PathBuf> {
    let mut files = vec![path.to_owned()];
    files.extend(fs::canonicalize(path).ok().filter(|_| path.is_symlink()));
    let entries = files.iter().filter_map(|file| fs::read_dir(file.parent()?).ok()).flatten();
    entries.flatten().map(|entry| entry.path()).filter(|file| is_draft(file)).collect()
}

/// Whether `path` is what a killed write has left. A name that only starts like one is not.
pub fn is_draft(path: &Path) -> bool {
    let name = path.file_name().unwrap_or_default().to_string_lossy();
    let Some(letters) = name.strip_prefix(DRAFT_PREFIX) else { return false };

    let is_random = letters.bytes().all(|byte| byte.is_ascii_alphanumeric());
    letters.len() == DRAFT_LETTERS && is_random && path.is_file()
}

/// Clears such leftovers away. The caller must hold the lock that guards `path`.
pub fn remove_drafts_beside(path: &Path) {
    for draft in drafts_beside(path) {
        let _ = fs::remove_file(draft);
    }
}

fn with_draft(
    path: &Path,
    readers: Readers,
    finish: impl FnOnce(NamedTempFile, &Path) -> io::Result<()>,
) -> Result<()> {
    let untouched = || format!("cannot write {}, so it is as it was", paths::shown(path));
    must_be_replaceable(path).with_context(untouched)?;
    let attempt = || {
        // Someone who keeps a file elsewhere and links to it keeps the link.
        let target =
            if path.is_symlink() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let folder = target.parent().unwrap_or(&target);
        fs::create_dir_all(folder)?;
        finish(draft(folder, &target, readers)?, &target)
    };
    attempt().with_context(|| format!("{}; check the folder's space and permissions", untouched()))
}

fn must_be_replaceable(path: &Path) -> Result<()> {
    paths::must_not_be_a_pipe(path)?;
    if paths::exists(path)? {
        ensure!(!path.is_dir(), "it is a folder, not a file");
        // Renaming needs only the folder's permission, so it would replace such a file too.
        let is_read_only = fs::metadata(path)?.permissions().readonly();
        ensure!(!is_read_only, "it is read-only; make it writable, and try again");

        let mut start = Vec::new();
        File::open(path)?.take(16).read_to_end(&mut start)?;
        text::must_be_unlocked(&start)?;
    }
    Ok(())
}

#[cfg(unix)]
fn draft(folder: &Path, target: &Path, readers: Readers) -> io::Result<NamedTempFile> {
    use std::os::unix::fs::PermissionsExt;

    let kept = fs::metadata(target).ok().map(|old| old.permissions().mode() & 0o7777);
    let mode = if readers == Readers::Anyone && kept.is_none() { 0o666 } else { 0o600 };
    let mut builder = tempfile::Builder::new();
    builder.prefix(DRAFT_PREFIX).rand_bytes(DRAFT_LETTERS);
    builder.permissions(fs::Permissions::from_mode(mode));
    let draft = builder.tempfile_in(folder)?;
    if let Some(kept) = kept {
        // Set afterwards, because the umask would cut a mode that is given at creation.
        let kept = if readers == Readers::OwnerAlways { kept & 0o700 } else { kept };
        draft.as_file().set_permissions(fs::Permissions::from_mode(kept))?;
    }
    Ok(draft)
}

#[cfg(not(unix))]
fn draft(folder: &Path, _: &Path, _: Readers) -> io::Result<NamedTempFile> {
    tempfile::Builder::new().prefix(DRAFT_PREFIX).rand_bytes(DRAFT_LETTERS).tempfile_in(folder)
}

/// Takes a lock, which ends when the file is dropped or the process dies.
///
/// Some network file systems have no locks, and there the work goes on without one.
pub fn lock(path: &Path) -> Result<File> {
    let open = || -> Result<File> {
        if !paths::exists(path)? {
            fs::create_dir_all(path.parent().unwrap_or(path))?;
        }
        Ok(File::options().create(true).truncate(false).write(true).open(path)?)
    };
    let name = paths::shown(path);
    let file = open().with_context(|| format!("cannot create the lock {name}"))?;

    let start = Instant::now();
    let mut told = false;
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(cause)) => {
                say_that_locks_fail(&name, &cause);
                return Ok(file);
            }
            Err(TryLockError::WouldBlock) if start.elapsed() > LONGEST_WAIT => {
                bail!("another xtask has held {name} for minutes; end it and try again");
            }
            Err(TryLockError::WouldBlock) => {}
        }
        if start.elapsed() > QUIET_WAIT && !told {
            told = true;
            notice(format_args!("waiting for another xtask, which holds the lock {name}"));
        }
        std::thread::sleep(BETWEEN_TRIES);
    }
}

fn say_that_locks_fail(name: &str, cause: &io::Error) {
    static SAID: Once = Once::new();
    SAID.call_once(|| {
        notice(format_args!(
            "cannot lock {name} ({cause}), so this goes on without locks; run one xtask at a time"
        ));
    });
}
