//! What the player is told. All of it goes to standard error.

use std::io::Write;

use aoc_common::shrink::Origin;
use aoc_common::terminal::{self, notice};
use aoc_common::{Part, paths};

use super::Args;
use super::judge::REAL_SCALE;
use super::program::Outcome;
use super::trials::{Trial, Trials, Verdict};
use crate::calendar::Puzzle;
use crate::clock;
use crate::workspace::Workspace;

const HOW_TO_READ: &str =
    "It must read standard input, or the file whose name takes the place of {} in its arguments";

fn tell(message: &str) {
    let message = terminal::without_cookies(&terminal::printable(message));
    let _ = writeln!(anstream::stderr(), "{message}");
}

pub fn failure(trials: &Trials, trial: &Trial, args: &Args, puzzle: Puzzle, part: Part) {
    let answer = &trial.case.answer;
    let given = trials.answer_given(trial).filter(|given| !given.is_empty());
    let (deed, quotation) = match (&trial.outcome, given) {
        (Outcome::Finished, Some(given)) => (format!("gives {given:.200}"), String::new()),
        (Outcome::Finished, None) => ("gives no answer".into(), last_words(trial)),
        (Outcome::Crashed(how), _) => (format!("crashes ({how})"), last_words(trial)),
        (Outcome::TimedOut(limit), _) => {
            (format!("is still running after {}", clock::span(*limit)), last_words(trial))
        }
    };
    tell(&format!("Your program {deed} on this input, and the answer is {answer}.{quotation}"));

    if trials.sample_verdict() == Some(Verdict::Failed) {
        let is_small = trial.scale() < REAL_SCALE && args.scale.is_none();
        let hint = " If it has a real input's size built in, add --scale 100.";
        tell(&format!("It fails on the day's sample too.{}", if is_small { hint } else { "" }));
    }
    if let Some(Origin { seed, scale }) = trial.case.origin {
        let mut flags = format!("--seed {seed} --scale {scale}");
        if let (Outcome::TimedOut(limit), None) = (&trial.outcome, args.timeout) {
            flags += &format!(" --timeout {}", limit.as_secs());
        }
        tell(&format!("To try it again: {}", command_line(args, puzzle, part, &flags)));
    }
}

pub fn none_found(trials: &Trials, args: &Args, puzzle: Puzzle, part: Part) {
    if args.seed.is_some() {
        return tell("Your program is right on this input.");
    }

    let mut scales: Vec<u16> = trials.with_verdict(Verdict::Right).map(Trial::scale).collect();
    scales.sort_unstable();
    let inputs = match scales[..] {
        [least, .., most] if least < most => format!("{} inputs, up to scale {most}", scales.len()),
        [scale, _, ..] => format!("{} inputs, all of scale {scale}", scales.len()),
        [scale] => format!("1 input, of scale {scale}"),
        [] => "no input".into(),
    };
    tell(&format!(
        "No counterexample: your program is right on {inputs}. A real input is about scale {REAL_SCALE}."
    ));
    if let Some(slow) = trials.with_verdict(Verdict::Slow).next() {
        tell(&format!(
            "It ran out of time at scale {}, where it may just be slow. With --timeout SECONDS, that counts as a failure.",
            slow.scale()
        ));
    }
    let longer = format!("--seconds {}", (args.seconds * 5).min(86_400));
    tell(&format!("To search longer: {}", command_line(args, puzzle, part, &longer)));
}

pub fn saved(workspace: &Workspace, puzzle: Puzzle, number: usize) {
    tell(&format!("Saved as sample {number} in {}", paths::shown(&workspace.samples(puzzle))));
}

pub fn size_is_built_in(trials: &Trials) {
    let origin = trials.smallest_failure().and_then(|failure| failure.case.origin);
    let Some(Origin { seed, scale }) = origin else { return };
    notice(format_args!(
        "your program fails on the smallest inputs and is right at scale {REAL_SCALE}, so it probably has a real input's size built in. \
        Only inputs of that size are tried; `--seed {seed} --scale {scale}` shows a small one"
    ));
}

/// Advice for a program that does the same whatever the input is.
pub fn why_it_cannot_be_tried(trials: &Trials) -> Option<String> {
    let all: Vec<&Trial> = trials.all().collect();
    let [first, _, ..] = all[..] else { return None };
    let every = |test: fn(&Trial) -> bool| all.iter().all(|trial| test(trial));

    if every(|trial| trial.outcome == Outcome::Finished && !trial.has_a_value()) {
        let advice = if first.has_read_stdin { String::new() } else { format!(" {HOW_TO_READ}.") };
        return Some(format!(
            "your program prints no answer to this part on standard output.{advice}{}",
            printed(first)
        ));
    }
    if every(|trial| !trial.has_read_stdin)
        && let Some(advice) = seems_not_to_read(&all, trials.sample.is_some())
    {
        return Some(advice);
    }

    let is_unclear = |trial: &&Trial| trials.verdict(trial) == Verdict::Ambiguous;
    all.iter().all(is_unclear).then(|| ambiguous(first))
}

fn seems_not_to_read(all: &[&Trial], has_sample: bool) -> Option<String> {
    let first = all.first()?;
    if all.iter().all(|trial| matches!(trial.outcome, Outcome::TimedOut(_))) {
        return Some(never_ends(first));
    }
    if all.iter().all(|trial| matches!(trial.outcome, Outcome::Crashed(_))) {
        let sample = if has_sample { ", even the day's sample" } else { "" };
        return Some(format!(
            "your program crashes on every input{sample}. {HOW_TO_READ}.{}",
            last_words(first)
        ));
    }

    let answers_differ = all.iter().any(|trial| trial.case.answer != first.case.answer);
    let is_constant = all.iter().all(|trial| trial.gives_the_same_as(first));
    (answers_differ && is_constant).then(|| {
        format!(
            "your program gives the same answer whatever the input is, so it seems to read a file of its own. {HOW_TO_READ}.{}",
            printed(first)
        )
    })
}

pub fn never_ends(trial: &Trial) -> String {
    format!(
        "your program has not finished any input in time. {HOW_TO_READ}. If it is only slow, allow it longer with --timeout SECONDS.{}",
        last_words(trial)
    )
}

pub fn ambiguous(trial: &Trial) -> String {
    format!(
        "it is not clear what your program's answer is.{}\n\
        Say which value is meant: `--pick 1` for the first, `--pick -1` for the last, or `--after TEXT` for the one after some text. \
        Or print it as `Part 1: 142`",
        printed(trial)
    )
}

fn printed(trial: &Trial) -> String {
    if trial.out.is_empty() { last_words(trial) } else { format!("\nIt printed:{}", trial.out) }
}

/// The end of its standard error, or else of its standard output.
fn last_words(trial: &Trial) -> String {
    match (&*trial.err, &*trial.out) {
        ("", "") => String::new(),
        ("", out) => format!("\nIt printed:{out}"),
        (err, _) => format!("\nIts last lines of error:{err}"),
    }
}

/// The command that was given, with `flags` in place of those that steer the search.
fn command_line(args: &Args, Puzzle { year, day }: Puzzle, part: Part, flags: &str) -> String {
    let mut line = format!("{} counterexample {year} {day} {part} {flags}", paths::xtask());
    let kept = [
        ("scale", args.scale.filter(|_| !flags.contains("--scale")).map(|it| it.to_string())),
        ("timeout", args.timeout.map(|seconds| seconds.to_string())),
        ("pick", args.pick.map(|place| place.to_string())),
        ("after", args.after.clone()),
        ("judge", args.judge.as_deref().map(paths::with_slashes)),
    ];
    for (name, value) in kept {
        if let Some(value) = value {
            line += &format!(" --{name} {}", quoted(&value));
        }
    }

    if args.release {
        line += " --release";
    }
    if !args.command.is_empty() {
        line += " --";
    }
    for word in &args.command {
        line += &format!(" {}", quoted(&word.to_string_lossy()));
    }
    line
}

/// `word` as the platform's usual shell takes it for one argument.
fn quoted(word: &str) -> String {
    let harmless = if cfg!(windows) { r"-_./:=+\" } else { "-_./:=+" };
    let is_harmless = |c: char| c.is_alphanumeric() || harmless.contains(c);
    if !word.is_empty() && word.chars().all(is_harmless) {
        return word.to_owned();
    }

    if cfg!(windows) {
        format!("\"{}\"", word.replace('"', "\"\""))
    } else {
        format!("'{}'", word.replace('\'', r"'\''"))
    }
}
