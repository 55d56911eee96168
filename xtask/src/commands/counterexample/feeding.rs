//! Finds out how a program takes its input, by changing each place that it might read.

use std::ffi::OsString;
use std::path::{Path, PathBuf};
use std::rc::Rc;
use std::time::Duration;

use anyhow::{Context, Result, bail};
use aoc_common::progress::Progress;
use aoc_common::terminal::notice;
use aoc_common::{paths, text};

use super::advice;
use super::output::{self, Kind};
use super::program::{Attempt, Outcome, Program, Script, Swap};
use super::stage::{self, Neighbourhood, Saving, Scratch};

/// Each wrong guess costs several runs on the real input.
const MOST_FILES_TRIED: usize = 4;
const MOST_FILES_JUDGED: usize = 200;
/// A first run may have to compile, or to warm up.
const FIRST_RUN: Duration = Duration::from_secs(15);
/// On a day whose input cannot be small, a right program may well need this long.
const RUN_AT_A_REAL_SIZE: Duration = Duration::from_secs(120);
/// Inputs whose lengths differ by no more bytes than this are of one size.
const ONE_WORD: usize = 4;
/// A shorter answer could be in the output by chance.
const TELLING_ANSWER: usize = 3;

/// Inputs that make any program which reads them do different things.
pub struct Probes {
    pub day: u8,
    pub first: Probe,
    pub second: Probe,
    /// This one is like a real input.
    pub real: Probe,
    /// For the whole search.
    pub search_time: Duration,
    /// For one run, if the player has given it.
    pub run_time: Option<Duration>,
}

pub struct Probe {
    pub input: String,
    pub answer: Option<String>,
}

/// What came of changing one place that the program might read.
enum Finding {
    ReadsIt,
    ReadsStdin,
    /// It did the same each time, such as this.
    Unmoved(Attempt),
}

impl Probes {
    pub fn can_be_small(&self) -> bool {
        self.first.input.len() + ONE_WORD < self.real.input.len()
    }

    /// The limit for a program that has not yet finished any run.
    pub fn first_limit(&self) -> Duration {
        let usual = if self.can_be_small() { FIRST_RUN } else { RUN_AT_A_REAL_SIZE };
        self.run_time.unwrap_or(usual.max(self.search_time))
    }
}

/// The command `words`, set up to get test inputs. Messages call it `who`.
///
/// `file` is the input file that the player has named, and `is_real` says if a text could be one.
pub fn find(
    words: &[OsString],
    file: Option<&Path>,
    who: &str,
    probes: &Probes,
    is_real: &dyn Fn(&str) -> bool,
) -> Result<Program> {
    let _progress = Progress::start(format!("finding how {who} reads its input"));
    let in_place = Script { words: words.to_vec(), saving: Saving::USUAL, swap: None };
    let takes_a_name = words.iter().any(|word| word.to_string_lossy().contains("{}"));

    let here = std::env::current_dir()?;
    let named = file.map(|file| Neighbourhood::whole_path(&here, file));
    let mut files: Vec<PathBuf> = named.iter().cloned().collect();
    let mut unmoved = None;

    if named.is_some() || !takes_a_name {
        let nearby = Neighbourhood::of(words, named.as_deref())?;
        if named.is_none() {
            let candidates = stage::likeliest_first(&nearby, probes.day, &probes.real.input);
            let real =
                candidates.into_iter().take(MOST_FILES_JUDGED).filter(|it| is_real(&it.text));
            files.extend(real.take(MOST_FILES_TRIED).map(|candidate| candidate.path));
        }

        let scratch = if files.is_empty() { None } else { Some(Rc::new(Scratch::of(&nearby)?)) };
        for (file, scratch) in files.iter().zip(scratch.iter().cycle()) {
            let bytes = text::read_bytes(file);
            let bytes = bytes.with_context(|| format!("cannot read {}", paths::shown(file)))?;
            let swap = Swap { file: file.clone(), scratch: Rc::clone(scratch) };
            let script =
                Script { words: words.to_vec(), saving: Saving::of(&bytes), swap: Some(swap) };

            match probe(&script, probes)? {
                Finding::ReadsIt => {
                    notice(format_args!(
                        "{who} reads {}. It runs in a scratch copy, where that file has each test input",
                        paths::shown(file)
                    ));
                    return Ok(Program::Command(script));
                }
                Finding::ReadsStdin => break,
                Finding::Unmoved(attempt) => unmoved = Some(attempt),
            }
            scratch.put(file, &bytes)?;
            if unmoved.as_ref().is_some_and(is_out_of_time) {
                break;
            }
        }
    }

    // After a time-out, another try would only take as long again.
    if let Some(attempt) = unmoved.as_ref().filter(|it| named.is_some() || is_out_of_time(it)) {
        bail!(advice::why_it_cannot_be_tried(who, words, &files, attempt));
    }
    if !takes_a_name && let Finding::Unmoved(attempt) = probe(&in_place, probes)? {
        let crashes_only_there = |in_the_copy: &Attempt| {
            in_the_copy.outcome != Outcome::Finished && attempt.outcome == Outcome::Finished
        };
        if let Some(crash) = unmoved.filter(crashes_only_there) {
            bail!(advice::on_a_crash_in_the_copy(who, words, &crash));
        }
        bail!(advice::why_it_cannot_be_tried(who, words, &files, &attempt));
    }
    with_its_ending(in_place, probes).map(Program::Command)
}

/// Changes the script's file, or its standard input if it has none.
fn probe(script: &Script, probes: &Probes) -> Result<Finding> {
    let run = |changed: &Probe| {
        let on_stdin = if script.swap.is_some() { &probes.second } else { changed };
        script.run(&changed.input, &on_stdin.input, probes.first_limit())
    };
    let is_answered = |probe: &Probe, attempt: &Attempt| {
        let telling = probe.answer.as_ref().filter(|answer| answer.len() >= TELLING_ANSWER);
        telling.is_some_and(|answer| output::mentions(&attempt.out, answer))
    };

    let first = run(&probes.first)?;
    // A program may read its file, and standard input only to wait for a key.
    if first.has_read_stdin && (script.swap.is_none() || is_out_of_time(&first)) {
        return Ok(Finding::ReadsStdin);
    }
    if !first.has_read_stdin && is_answered(&probes.first, &first) {
        return Ok(Finding::ReadsIt);
    }
    if is_out_of_time(&first) && probes.second.answer.is_some() && probes.run_time.is_none() {
        return Ok(Finding::Unmoved(first));
    }

    // What differs between two runs on one input, such as a time, shows nothing.
    let again = if is_out_of_time(&first) { None } else { Some(run(&probes.first)?) };
    for other in [&probes.second, &probes.real] {
        if differs(&first, again.as_ref().unwrap_or(&first), &run(other)?) {
            return Ok(Finding::ReadsIt);
        }
    }
    Ok(if first.has_read_stdin { Finding::ReadsStdin } else { Finding::Unmoved(first) })
}

fn differs(first: &Attempt, again: &Attempt, other: &Attempt) -> bool {
    let words = |attempt: &Attempt| {
        let all = format!("{}\n{}", attempt.out, attempt.err);
        output::words(&output::plain(&all))
    };
    if first.outcome != other.outcome {
        return true;
    }

    let [first, again, other] = [first, again, other].map(words);
    let is_steady_change =
        |at: usize| first.get(at) == again.get(at) && first.get(at) != other.get(at);
    (0..first.len().max(other.len()))
        .any(|at| is_steady_change(at) && !output::is_a_time(&first, at))
}

/// A program that reads standard input may still expect its player's pasted file, with no final newline.
fn with_its_ending(script: Script, probes: &Probes) -> Result<Script> {
    let Probe { input, answer: Some(answer) } = &probes.first else { return Ok(script) };
    let pasted = Script { words: script.words.clone(), saving: Saving::PASTED, swap: None };
    let run = |script: &Script| script.run(input, input, probes.first_limit());

    // Only a crash is mended so. A wrong answer may be the very mistake that the player is after.
    if !probes.can_be_small() || !matches!(run(&script)?.outcome, Outcome::Crashed(_)) {
        return Ok(script);
    }
    let attempt = run(&pasted)?;
    let has_a_value = !output::phrases(&attempt.out, Kind::of(answer), answer).is_empty();
    if attempt.outcome != Outcome::Finished || !has_a_value {
        return Ok(script);
    }
    notice("the program crashes on a final newline, so its inputs have none");
    Ok(pasted)
}

fn is_out_of_time(attempt: &Attempt) -> bool {
    matches!(attempt.outcome, Outcome::TimedOut(_))
}
