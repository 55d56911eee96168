//! The folders and files around a program, the nearest first.

use std::collections::{HashSet, VecDeque};
use std::ffi::OsString;
use std::path::{Component, Path, PathBuf};

use anyhow::Result;

/// What builds and package managers fill with many thousands of files.
const HEAVY: [&str; 6] =
    ["target", "node_modules", "venv", ".venv", "__pycache__", "site-packages"];
/// How many folders to go up, in search of a helper module or an input.
const MOST_CLIMBS: usize = 3;
const MOST_ENTRIES: usize = 10_000;
/// A folder with more than this is not looked into, unless the program is in it.
const MOST_IN_A_FOLDER: usize = 2000;

#[derive(Default)]
pub struct Neighbourhood {
    pub here: PathBuf,
    /// The files that the command names.
    pub named: Vec<PathBuf>,
    /// The folders that were looked into.
    pub folders: Vec<PathBuf>,
    pub files: Vec<PathBuf>,
    /// The folders in those that were not.
    pub unopened: Vec<PathBuf>,
}

struct Visit {
    folder: PathBuf,
    climbs_left: usize,
    is_a_start: bool,
}

impl Neighbourhood {
    /// Starts from the current folder, and from each path among `words` and `file`.
    pub fn of(words: &[OsString], file: Option<&Path>) -> Result<Self> {
        let mut found = Self { here: std::env::current_dir()?, ..Self::default() };
        found.named = found.paths_among(words);

        let mut starts: Vec<PathBuf> = Vec::new();
        for path in found.named.iter().map(PathBuf::as_path).chain(file) {
            let folder = if path.is_dir() { path } else { path.parent().unwrap_or(path) };
            starts.push(if Some(path) == file {
                folder.into()
            } else {
                outside_heavy_folders(folder)
            });
        }
        starts.push(found.here.clone());

        found.explore(starts);
        Ok(found)
    }

    /// `path` from the root, with no `.` or `..` in it. Links stay as the program sees them.
    pub fn whole_path(here: &Path, path: &Path) -> PathBuf {
        let mut whole = PathBuf::new();
        for step in here.join(path).components() {
            match step {
                Component::CurDir => {}
                Component::ParentDir => _ = whole.pop(),
                step => whole.push(step),
            }
        }
        whole
    }

    /// An interpreter is no file of the player's, so the first word counts only if no other does.
    fn paths_among(&self, words: &[OsString]) -> Vec<PathBuf> {
        let whole = |word: &OsString| Self::whole_path(&self.here, Path::new(word));
        let is_players =
            |path: &PathBuf| path.is_file() || (path.is_dir() && path.parent().is_some());
        let arguments: Vec<PathBuf> = words[1..].iter().map(whole).filter(is_players).collect();

        let program = whole(&words[0]);
        let search_path = std::env::var_os("PATH").unwrap_or_default();
        let is_installed =
            std::env::split_paths(&search_path).any(|it| program.parent() == Some(&it));
        if arguments.is_empty() && program.is_file() && !is_installed {
            vec![program]
        } else {
            arguments
        }
    }

    fn explore(&mut self, starts: Vec<PathBuf>) {
        let start = |folder| Visit { folder, climbs_left: MOST_CLIMBS, is_a_start: true };
        let mut waiting: VecDeque<Visit> = starts.into_iter().map(start).collect();
        let mut seen = HashSet::new();

        while let Some(Visit { folder, climbs_left, is_a_start }) = waiting.pop_front() {
            if !seen.insert(folder.clone()) {
                continue;
            }
            let has_room = seen.len() + self.files.len() < MOST_ENTRIES;
            let most = if is_a_start { MOST_ENTRIES } else { MOST_IN_A_FOLDER };
            let entries = (has_room || is_a_start).then(|| entries(&folder, most)).flatten();
            let Some(entries) = entries else {
                self.unopened.push(folder);
                continue;
            };

            for entry in entries {
                if entry.is_file() {
                    self.files.push(entry);
                } else if is_heavy(&entry) || is_hidden(&entry) {
                    self.unopened.push(entry);
                } else if entry.is_dir() {
                    waiting.push_back(Visit { folder: entry, climbs_left: 0, is_a_start: false });
                }
            }
            if let Some(parent) = above(&folder).filter(|_| climbs_left > 0) {
                waiting.push_back(Visit {
                    folder: parent,
                    climbs_left: climbs_left - 1,
                    is_a_start: false,
                });
            }
            self.folders.push(folder);
        }
    }
}

/// What is in `folder`, in order, unless it cannot be read or holds more than `most`.
fn entries(folder: &Path, most: usize) -> Option<Vec<PathBuf>> {
    let listed = folder.read_dir().ok()?.flatten().take(most + 1);
    let mut entries: Vec<PathBuf> = listed.map(|entry| entry.path()).collect();
    entries.sort();
    (entries.len() <= most).then_some(entries)
}

/// The folder above, unless that leaves the repository or is no project's.
fn above(folder: &Path) -> Option<PathBuf> {
    let parent = folder.parent().filter(|parent| parent.parent().is_some())?;
    let shared = [std::env::home_dir().unwrap_or_default(), std::env::temp_dir()];
    let is_shared = shared.iter().any(|shared| shared.starts_with(parent));
    (!is_shared && !folder.join(".git").exists()).then(|| parent.to_owned())
}

/// A compiled program in `target/release` belongs to the folder that has the `target`.
fn outside_heavy_folders(folder: &Path) -> PathBuf {
    let outermost = folder.ancestors().filter(|folder| is_heavy(folder)).last();
    outermost.and_then(Path::parent).unwrap_or(folder).to_owned()
}

fn is_heavy(folder: &Path) -> bool {
    HEAVY.iter().any(|name| folder.ends_with(name)) || folder.join("pyvenv.cfg").exists()
}

pub(super) fn is_hidden(path: &Path) -> bool {
    path.file_name().is_some_and(|name| name.as_encoded_bytes().starts_with(b"."))
}
