//! The one function that writes a stored file, and the locks between processes.

use std::fs::{self, File, TryLockError};
use std::io::Write;
use std::path::Path;
use std::time::{Duration, Instant};

use anyhow::{Context, Result, bail};
use aoc_common::paths;

/// Longer than any holder needs, even one that uses up all its tries.
const LONGEST_WAIT: Duration = Duration::from_secs(180);

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Readers {
    Anyone,
    /// By the file's mode on Unix. On Windows the file takes its folder's access list, and the
    /// user's own data folder is closed to others.
    Owner,
}

/// Replaces a file all at once: whatever happens, it holds either the old bytes or the new.
pub fn write(path: &Path, bytes: impl AsRef<[u8]>, readers: Readers) -> Result<()> {
    let attempt = || -> std::io::Result<()> {
        // Someone who keeps a file elsewhere and links to it keeps the link.
        let path =
            if path.is_symlink() { fs::canonicalize(path)? } else { std::path::absolute(path)? };
        let folder = path.parent().unwrap_or(&path);
        fs::create_dir_all(folder)?;
        let mut file = builder(readers).tempfile_in(folder)?;
        file.write_all(bytes.as_ref())?;
        file.as_file().sync_all()?;
        // Unlike `persist`, the standard rename replaces a file that is being read on Windows too.
        let draft = file.into_temp_path().keep().map_err(|failure| failure.error)?;
        fs::rename(&draft, &path).inspect_err(|_| _ = fs::remove_file(&draft))
    };
    attempt().with_context(|| {
        format!(
            "cannot write {}, so it is as it was; check the folder's space and permissions",
            paths::shown(path)
        )
    })
}

#[cfg(unix)]
fn builder(readers: Readers) -> tempfile::Builder<'static, 'static> {
    use std::os::unix::fs::PermissionsExt;

    let mut builder = tempfile::Builder::new();
    builder.permissions(fs::Permissions::from_mode(if readers == Readers::Owner {
        0o600
    } else {
        0o666
    }));
    builder
}

#[cfg(not(unix))]
fn builder(_: Readers) -> tempfile::Builder<'static, 'static> {
    tempfile::Builder::new()
}

/// Takes a lock, which ends when the file is dropped or the process dies.
pub fn lock(path: &Path) -> Result<File> {
    let open = || {
        fs::create_dir_all(path.parent().unwrap_or(path))?;
        File::options().create(true).truncate(false).write(true).open(path)
    };
    let file = open().with_context(|| format!("cannot create the lock {}", path.display()))?;
    let start = Instant::now();
    loop {
        match file.try_lock() {
            Ok(()) => return Ok(file),
            Err(TryLockError::Error(cause)) => {
                return Err(cause).with_context(|| format!("cannot lock {}", path.display()));
            }
            Err(TryLockError::WouldBlock) if start.elapsed() > LONGEST_WAIT => {
                bail!(
                    "another xtask has held {} for minutes; end it and try again",
                    path.display()
                );
            }
            Err(TryLockError::WouldBlock) => std::thread::sleep(Duration::from_millis(20)),
        }
    }
}
