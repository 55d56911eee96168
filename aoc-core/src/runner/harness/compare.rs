//! Holds the fast solver against the lesson on one text.

use anyhow::{Result, bail, ensure};
use aoc_common::Part;
use aoc_common::record::SolvedBy;

use super::watch;
use crate::runner::day::{Day, Settings, Solver, Threads, TooMuchWork};
use crate::runner::exec::{Panic, Pass, Results, Task};

/// A way to run a day that must make no difference to its answers.
pub(super) struct Way {
    pub name: String,
    /// How a command line asks for it.
    pub flag: String,
    pub settings: Settings,
}

impl Way {
    pub fn usual() -> Self {
        Self {
            name: String::new(),
            flag: "the default solver".into(),
            settings: Settings::default(),
        }
    }

    pub fn on(solver: Solver) -> Self {
        let name = solver.name();
        let settings = Settings::default().with_solver(solver);
        Self { name: name.into(), flag: format!("--solver={name}"), settings }
    }

    fn on_threads(count: &str) -> Self {
        let threads = Threads::parse(count).expect("it is a small number");
        let settings = Settings { threads, ..Settings::default() };
        Self { name: format!("threads{count}"), flag: format!("--threads={count}"), settings }
    }
}

/// The ways that can matter to a day, given whether it has asked for an instruction set and threads.
pub(super) fn other_ways(has_vectors: bool, has_threads: bool) -> Vec<Way> {
    let mut ways = Vec::new();
    if has_vectors {
        ways.extend(Solver::instruction_sets().into_iter().map(|(_, solver)| Way::on(solver)));
    }
    if has_threads {
        ways.extend(["1", "3"].map(Way::on_threads));
    }
    ways
}

/// What the two solvers made of a text on which they agree.
pub(super) struct Agreed {
    pub lesson: Results,
    /// A part that the fast solver left to the lesson.
    pub declined: Option<Part>,
}

/// It is an error if either solver panics, or the fast one gives what the lesson does not.
pub(super) fn both_solvers(
    day: &Day,
    text: &str,
    settings: &Settings,
    parts: &[Part],
) -> Result<Agreed> {
    let fast = solve(day, text, settings, parts, &Way::usual())?;
    if !day.has_two_solvers() {
        return Ok(Agreed { lesson: fast, declined: None });
    }

    let is_fast = |part: &Part| {
        fast.attempts[*part as usize].as_ref().is_some_and(|it| it.by == SolvedBy::Fast)
    };
    let declined = day.parts.iter().copied().find(|part| !is_fast(part));
    let ways = other_ways(fast.instruction_set.is_some(), fast.threads.is_some());

    // If the fast solver declined everything, the lesson has run already.
    let has_solved = parts.iter().any(is_fast);
    let lesson = if day.fast.is_some() && !has_solved {
        fast
    } else {
        let lesson = solve(day, text, settings, parts, &Way::on(Solver::Reference))?;
        must_agree(&lesson, &fast, "")?;
        lesson
    };

    for way in ways {
        let fast = solve(day, text, settings, parts, &way)?;
        must_agree(&lesson, &fast, &format!(" under {}", way.flag))?;
    }
    Ok(Agreed { lesson, declined })
}

fn solve(day: &Day, text: &str, settings: &Settings, parts: &[Part], way: &Way) -> Result<Results> {
    let passes = Pass::for_each(day, &settings.clone().overridden_by(&way.settings), parts)?;
    watch::trying(text);
    let results = Task { day, text, passes: &passes }.results();

    let attempts = results.attempts.iter().flatten();
    let mut errors = attempts.filter_map(|it| it.result.as_ref().err()).chain(&results.failure);
    if let Some(panic) = errors.find(|error| error.is::<Panic>()) {
        bail!("{panic} (under {})", way.flag);
    }
    Ok(results)
}

fn must_agree(lesson: &Results, fast: &Results, how: &str) -> Result<()> {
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

pub(super) fn answer(results: &Results, part: Part) -> Option<&str> {
    results.result(part)?.as_deref().ok()
}

/// A part's answer, or why there is none.
pub(super) fn words(results: &Results, part: Part) -> String {
    match (results.result(part), &results.failure) {
        (Some(Ok(answer)), _) => answer.clone(),
        (Some(Err(cause)), _) | (None, Some(cause)) => format!("no answer ({cause:#})"),
        (None, None) => "no answer".into(),
    }
}
