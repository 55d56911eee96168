//! `--bench`: repeats a task, and on a day with two solvers times the lesson beside the fast one.

use std::time::Duration;

use anyhow::{Result, ensure};
use aoc_common::outcome::Outcome;
use aoc_common::{Part, timing};

use super::pass::Pass;
use super::task::Task;

/// The answers are checked and the phases timed before one batch in so many.
const BATCHES_A_CHECK: usize = 8;
/// A lesson that takes longer is timed by its one run.
const LONGEST_REPEATED_LESSON: Duration = Duration::from_millis(300);

/// Replaces the outcome's times with medians.
pub fn measure(task: Task, outcome: &mut Outcome) -> Result<()> {
    let lesson = lesson_beside(task, outcome)?;

    let mut phases = Vec::new();
    let mut batches = 0_usize;
    let mut chosen = |times| {
        if batches.is_multiple_of(BATCHES_A_CHECK) {
            let again = task.outcome("", None, &mut |_| {});
            ensure!(
                answers(&again) == answers(outcome),
                "the answers changed from one run to the next"
            );
            phases.push(again.times);
        }
        batches += 1;
        task.repeat(times)
    };

    let timings = match &lesson {
        Some(lesson) if lesson.once <= LONGEST_REPEATED_LESSON => {
            let mut repeat = |times| Task { passes: &lesson.passes, ..task }.repeat(times);
            timing::race::<anyhow::Error>(&mut [
                &mut chosen as &mut dyn FnMut(_) -> _,
                &mut repeat,
            ])?
        }
        _ => timing::race(&mut [&mut chosen as &mut dyn FnMut(_) -> _])?,
    };

    outcome.times = shares_of(timings[0].median, &phases);
    outcome.timing = Some(timings[0]);
    outcome.lesson_time =
        timings.get(1).map(|timing| timing.median).or(lesson.map(|lesson| lesson.once));
    Ok(())
}

struct Lesson {
    passes: Vec<Pass>,
    once: Duration,
}

/// Runs the lesson once, if the day has two solvers and `--solver` has not picked one.
fn lesson_beside(task: Task, fast: &Outcome) -> Result<Option<Lesson>> {
    let is_picked = task.passes.iter().any(|pass| pass.settings.solver.is_some());
    if is_picked || !task.day.has_two_solvers() {
        return Ok(None);
    }

    let passes: Vec<Pass> = task.passes.iter().map(Pass::on_the_lesson).collect();
    let lesson = Task { passes: &passes, ..task }.outcome("", None, &mut |_| {});
    for part in Part::BOTH {
        match (lesson.answer(part), fast.answer(part)) {
            (Some(lesson), Some(fast)) => ensure!(
                lesson == fast,
                "on part {part} the fast solver gives {fast}, but the lesson gives {lesson}"
            ),
            // The input is past the lesson's limits, so there is no time to compare with.
            (None, Some(_)) => return Ok(None),
            (_, None) => {}
        }
    }
    Ok(Some(Lesson { passes, once: lesson.time() }))
}

fn answers(outcome: &Outcome) -> [Option<&str>; 2] {
    Part::BOTH.map(|part| outcome.answer(part))
}

/// Timing a phase alone adds the clock's cost to it, so the phases only share out the whole.
fn shares_of(whole: Duration, phases: &[[Duration; 3]]) -> [Duration; 3] {
    let medians = [0, 1, 2].map(|phase| {
        let mut times: Vec<Duration> = phases.iter().map(|times| times[phase]).collect();
        timing::median(&mut times)
    });
    let sum = medians.iter().sum::<Duration>().max(Duration::from_nanos(1));
    medians.map(|time| whole.mul_f64(time.div_duration_f64(sum)))
}
