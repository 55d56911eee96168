//! `--bench`: repeats a job, and on a day with two solvers times the lesson beside the fast one.

use std::time::Duration;

use anyhow::{Result, ensure};
use aoc_common::outcome::Outcome;
use aoc_common::timing;

use super::Part;
use super::job::Job;
use super::settings::Settings;

/// The answers are checked and the phases timed before one batch in so many.
const BATCHES_A_CHECK: usize = 8;
/// A lesson that takes longer is timed by its one run.
const LONGEST_REPEATED_LESSON: Duration = Duration::from_millis(300);

/// Replaces the outcome's times with medians.
pub(super) fn measure(job: &Job, outcome: &mut Outcome) -> Result<()> {
    let Ok(text) = &job.text else { return Ok(()) };
    let lesson = lesson_beside(job, outcome)?;

    let mut phases = Vec::new();
    let mut batches = 0_usize;
    let mut chosen = |times| {
        if batches.is_multiple_of(BATCHES_A_CHECK) {
            let again = job.solve(None, &mut |_| {});
            ensure!(
                answers(&again) == answers(outcome),
                "the answers changed from one run to the next"
            );
            phases.push(again.times);
        }
        batches += 1;
        job.day.repeat(text, &job.passes, times)
    };

    let timings = match &lesson {
        Some(lesson) if lesson.once <= LONGEST_REPEATED_LESSON => {
            let mut repeat = |times| job.day.repeat(text, &lesson.passes, times);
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
    passes: Vec<Settings>,
    once: Duration,
}

/// Runs the lesson once, if the day has two solvers and `--solver` has not picked one.
fn lesson_beside(job: &Job, fast: &Outcome) -> Result<Option<Lesson>> {
    let passes: Option<Vec<Settings>> =
        job.passes.iter().map(|pass| pass.for_the_lesson(&job.day)).collect();
    let Some(passes) = passes else { return Ok(None) };

    let lesson = job.solve_under(&passes, None, &mut |_| {});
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
