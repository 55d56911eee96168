//! Holds the fast solver against the lesson on one text.

use anyhow::{Result, bail, ensure};
use aoc_common::record::SolvedBy;

use crate::fast::TooMuchWork;
use crate::runner::run::Pass;
use crate::runner::{Day, Panic, Part, Solver, Threads};

pub(super) const REFERENCE: &str = "--solver=reference";

/// A way to run a day that must make no difference to its answers.
pub(super) struct Way {
    pub name: String,
    pub flag: String,
}

/// The ways that can matter to a day, given whether it has asked for an instruction set and threads.
pub(super) fn other_ways(day: &Day, has_vectors: bool, has_threads: bool) -> Vec<Way> {
    let mut ways = Vec::new();
    if has_vectors && day.follows(&Solver::arg()) {
        let sets = Solver::instruction_sets().into_iter();
        ways.extend(sets.map(|(set, _)| Way { name: set.into(), flag: format!("--solver={set}") }));
    }
    if has_threads && day.follows(&Threads::arg()) {
        let counts = [1, 3].into_iter();
        ways.extend(
            counts.map(|n| Way { name: format!("threads{n}"), flag: format!("--threads={n}") }),
        );
    }
    ways
}

/// What the two solvers made of a text on which they agree.
pub(super) struct Agreed {
    pub lesson: Pass,
    /// A part that the fast solver left to the lesson.
    pub declined: Option<Part>,
}

/// It is an error if either solver panics, or the fast one gives what the lesson does not.
pub(super) fn both_solvers(
    day: &Day,
    text: &str,
    args: &[String],
    parts: &[Part],
) -> Result<Agreed> {
    let fast = solve(day, text, args, parts, None)?;
    if !day.has_two_solvers() {
        return Ok(Agreed { lesson: fast, declined: None });
    }

    let is_fast = |part: &Part| {
        fast.solutions[*part as usize].as_ref().is_some_and(|it| it.by == SolvedBy::Fast)
    };
    let declined = day.parts.iter().copied().find(|part| !is_fast(part));
    let ways = other_ways(day, fast.instruction_set.is_some(), fast.threads.is_some());

    // If the fast solver declined everything, the lesson has run already.
    let has_solved = parts.iter().any(is_fast);
    let lesson = if day.fast.is_some() && !has_solved {
        fast
    } else {
        let lesson = solve(day, text, args, parts, Some(REFERENCE))?;
        must_agree(&lesson, &fast, "")?;
        lesson
    };

    for way in ways {
        let fast = solve(day, text, args, parts, Some(&way.flag))?;
        must_agree(&lesson, &fast, &format!(" under {}", way.flag))?;
    }
    Ok(Agreed { lesson, declined })
}

fn solve(
    day: &Day,
    text: &str,
    args: &[String],
    parts: &[Part],
    flag: Option<&str>,
) -> Result<Pass> {
    let mut args = args.to_vec();
    args.extend(flag.map(String::from));
    let passes = day.settings_for_each(&args, parts)?;
    super::watch::trying(text);
    let pass = day.solve(text, &passes, None, &mut |_| {});

    let results = pass.solutions.iter().flatten();
    let mut errors =
        results.filter_map(|solution| solution.result.as_ref().err()).chain(&pass.failure);
    if let Some(panic) = errors.find(|error| error.is::<Panic>()) {
        bail!("{panic} (under {})", flag.unwrap_or("the default solver"));
    }
    Ok(pass)
}

fn must_agree(lesson: &Pass, fast: &Pass, how: &str) -> Result<()> {
    for part in Part::BOTH {
        let gave_up = matches!(lesson.result(part), Some(Err(cause)) if cause.is::<TooMuchWork>());
        ensure!(
            gave_up || answer(lesson, part) == answer(fast, part),
            "on part {part} the fast solver{how} gives {}, but the lesson gives {}",
            words(fast, part),
            words(lesson, part)
        );
    }
    Ok(())
}

pub(super) fn answer(pass: &Pass, part: Part) -> Option<&str> {
    pass.result(part)?.as_deref().ok()
}

/// A part's answer, or why there is none.
pub(super) fn words(pass: &Pass, part: Part) -> String {
    match (pass.result(part), &pass.failure) {
        (Some(Ok(answer)), _) => answer.clone(),
        (Some(Err(cause)), _) | (None, Some(cause)) => format!("no answer ({cause:#})"),
        (None, None) => "no answer".into(),
    }
}

/// A text for a failure's message, cut short if it is long.
pub(super) fn quoted(text: &str) -> String {
    const MOST_CHARACTERS: usize = 3000;
    let shown: String = text.chars().take(MOST_CHARACTERS).collect();
    if shown.len() < text.len() { shown + "…" } else { shown }
}
