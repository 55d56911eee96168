//! The answer is right, but for another part, other parameters or another text.

use std::num::NonZero;
use std::sync::atomic::{AtomicUsize, Ordering};

use aoc_common::Part;

use super::Case;

/// Sizes at which a buffer or a paste cuts a text off.
const BUFFERS: [usize; 5] = [1024, 4096, 8192, 16_384, 65_536];
/// Some start of the input may give any number by chance. This keeps that to one number in so many.
const RARELY: usize = 1000;

/// What a program may have solved in place of the player's puzzle.
struct Problem<'a> {
    cause: String,
    text: &'a str,
    part: Part,
    flags: &'a [String],
}

pub fn cause(case: &Case) -> Option<String> {
    let gap = if case.input.contains("\n\n") { "\n\n" } else { "\n" };
    let twice = [case.input, case.input].join(gap);

    let mut problems = Vec::from_iter(the_other_part(case));
    problems.extend(with_the_examples_parameters(case));
    problems.extend(with_an_end_lost(case));
    problems.push(with_text(case, "reads the input twice, or has had it pasted twice", &twice));
    problems.extend(with_a_full_buffer(case));

    if let Some(problem) = first_that_gives_it(case, &problems) {
        return Some(problem.cause.clone());
    }
    is_given_by_the_first_lines(case).then(|| case.is_given_if("has an input that was cut short"))
}

/// Each is a run of the day, so they go side by side, one on each core.
fn first_that_gives_it<'a>(case: &Case, problems: &'a [Problem]) -> Option<&'a Problem<'a>> {
    let gives_it = |problem: &Problem| {
        let answer = case.day.answer(problem.text, problem.part, problem.flags);
        answer.is_ok_and(|answer| answer == case.given)
    };

    let next = AtomicUsize::new(0);
    let first_match = AtomicUsize::new(problems.len());
    let take_turns = || {
        loop {
            let index = next.fetch_add(1, Ordering::SeqCst);
            if index >= first_match.load(Ordering::SeqCst) {
                break;
            }
            if gives_it(&problems[index]) {
                first_match.fetch_min(index, Ordering::SeqCst);
            }
        }
    };

    let cores = std::thread::available_parallelism().map_or(1, NonZero::get);
    std::thread::scope(|scope| {
        for _ in 0..cores.min(problems.len()) {
            scope.spawn(take_turns);
        }
    });
    problems.get(first_match.into_inner())
}

fn the_other_part<'a>(case: &Case<'a>) -> Option<Problem<'a>> {
    let part = case.part.other();
    let cause =
        format!("{} is your answer to part {part}, and not to part {}.", case.given, case.part);
    (case.day.listing.parts > 1).then_some(Problem { cause, text: case.input, part, flags: &[] })
}

fn with_the_examples_parameters<'a>(case: &Case<'a>) -> Vec<Problem<'a>> {
    let mut all: Vec<&[String]> = case.day.examples().map(|example| &example.args[..]).collect();
    all.retain(|flags| !flags.is_empty());
    all.dedup();

    let with_flags = |flags: &'a [String]| {
        let values: Vec<String> =
            flags.iter().map(|flag| flag.trim_start_matches('-').replace('=', " = ")).collect();
        let deed = format!("still uses what only the example needs ({})", values.join(", "));
        Problem { flags, ..with_text(case, &deed, case.input) }
    };

    // A player may have changed one of the example's numbers, and forgotten another.
    let each_alone = all.iter().filter(|flags| flags.len() > 1).flat_map(|flags| flags.chunks(1));
    all.iter().copied().chain(each_alone).map(with_flags).collect()
}

fn with_an_end_lost<'a>(case: &Case<'a>) -> Vec<Problem<'a>> {
    let input = case.input;
    let before_the_last = |mark| input.rsplit_once(mark).map(|(before, _)| before);
    let last_character = input.char_indices().next_back().map_or(0, |(at, _)| at);

    let texts = [
        (
            "never gets to the last block of the input, which has no blank line after it",
            before_the_last("\n\n"),
        ),
        ("never gets to the last line of the input", before_the_last("\n")),
        ("loses the first line of the input", input.split_once('\n').map(|(_, after)| after)),
        ("loses the last character of the input", Some(&input[..last_character])),
    ];
    texts.into_iter().filter_map(|(deed, text)| Some(with_text(case, deed, text?))).collect()
}

fn with_a_full_buffer<'a>(case: &Case<'a>) -> Vec<Problem<'a>> {
    let mut problems = Vec::new();
    for start in BUFFERS.iter().filter_map(|&bytes| case.input.get(..bytes)) {
        let deed = format!("reads only the first {} bytes of the input", start.len());
        problems.push(with_text(case, &deed, start));

        if let Some((whole_lines, _)) = start.rsplit_once('\n') {
            problems.push(with_text(case, &deed, whole_lines));
        }
    }
    problems
}

fn with_text<'a>(case: &Case, deed: &str, text: &'a str) -> Problem<'a> {
    Problem { cause: case.is_given_if(deed), text, part: case.part, flags: &[] }
}

/// Where the answer grows with each line, a binary search finds the start of the input that gives it.
fn is_given_by_the_first_lines(case: &Case) -> bool {
    let (Ok(given), Ok(right)) = (case.given.parse::<i128>(), case.right.parse()) else {
        return false;
    };
    let ends: Vec<usize> = case.input.match_indices('\n').map(|(at, _)| at).collect();
    if given >= right || usize::try_from(right).is_ok_and(|right| right < RARELY * ends.len()) {
        return false;
    }

    let answer_up_to =
        |end: usize| case.day.answer(&case.input[..end], case.part, &[]).ok()?.parse::<i128>().ok();
    let lines = ends.partition_point(|&end| answer_up_to(end).is_none_or(|answer| answer < given));
    ends.get(lines).is_some_and(|&end| answer_up_to(end) == Some(given))
}
