//! The causes that any day can have.

use super::{Case, numbers};

/// Sizes at which a buffer or a paste cuts a text off.
const BUFFERS: [usize; 5] = [1024, 4096, 8192, 16_384, 65_536];
/// Some start of the input may give any number by chance. This keeps that to one number in so many.
const RARELY: usize = 1000;

pub fn of_a_right_answer(case: &Case) -> String {
    let lines: Vec<&str> = case.input.lines().filter(|line| !line.is_empty()).collect();
    let (first_half, second_half) = lines.split_at(lines.len() / 2);
    if first_half == second_half {
        return "Your input has been pasted twice: its second half repeats the first.".into();
    }
    format!(
        "{} is the right answer for this input. If the site rejects it, check that the input is whole, \
         and that it is from the account that you answer with.",
        case.given
    )
}

/// The causes that show in the number itself.
pub fn of_the_number(case: &Case) -> Vec<String> {
    let mut causes = Vec::new();
    if let (Ok(given), Ok(right)) = (case.given.parse(), case.right.parse()) {
        causes.extend(numbers::overflow(given, right).map(|deed| case.is_given_if(deed)));
    }

    let mut examples = case.day.examples().filter(|example| !example.made_up);
    if examples.any(|example| example.expected(case.part) == Some(case.given)) {
        causes.push(format!("{} is the answer to the example, and not to your input.", case.given));
    }
    causes
}

/// The answer is right, but for other parameters, another part or another text.
pub fn of_another_problem(case: &Case) -> Option<String> {
    let other = case.part.other();
    let has_another_part = case.day.listing.parts > 1;
    if has_another_part && case.day.answer(case.input, other, &[]).is_ok_and(|it| it == case.given)
    {
        return Some(format!(
            "{} is your answer to part {other}, and not to part {}.",
            case.given, case.part
        ));
    }
    with_the_examples_parameters(case)
        .or_else(|| with_another_text(case))
        .map(|deed| case.is_given_if(&deed))
}

fn with_the_examples_parameters(case: &Case) -> Option<String> {
    let mut all: Vec<&[String]> = case.day.examples().map(|example| &example.args[..]).collect();
    all.retain(|args| !args.is_empty());
    all.dedup();

    // A player may have changed one of the example's numbers, and forgotten another.
    let each_alone = all.iter().filter(|args| args.len() > 1).flat_map(|args| args.chunks(1));
    let args = all.iter().copied().chain(each_alone).find(|args| {
        let flags: Vec<&str> = args.iter().map(String::as_str).collect();
        case.day.answer(case.input, case.part, &flags).is_ok_and(|it| it == case.given)
    })?;

    let values: Vec<String> =
        args.iter().map(|arg| arg.trim_start_matches('-').replace('=', " = ")).collect();
    Some(format!("still uses what only the example needs ({})", values.join(", ")))
}

fn with_another_text(case: &Case) -> Option<String> {
    let input = case.input;
    let gives_it =
        |text: &str| case.day.answer(text, case.part, &[]).is_ok_and(|it| it == case.given);
    let before_the_last = |mark| input.rsplit_once(mark).map(|(before, _)| before);
    let last_character = input.char_indices().next_back().map_or(0, |(at, _)| at);
    let gap = if input.contains("\n\n") { "\n\n" } else { "\n" };
    let twice = [input, input].join(gap);

    let texts = [
        (
            "never gets to the last block of the input, which has no blank line after it",
            before_the_last("\n\n"),
        ),
        ("never gets to the last line of the input", before_the_last("\n")),
        ("loses the first line of the input", input.split_once('\n').map(|(_, after)| after)),
        ("loses the last character of the input", Some(&input[..last_character])),
        ("reads the input twice, or has had it pasted twice", Some(&twice)),
    ];
    if let Some((deed, _)) = texts.iter().find(|(_, text)| text.is_some_and(gives_it)) {
        return Some((*deed).into());
    }

    for start in BUFFERS.iter().filter_map(|&bytes| input.get(..bytes)) {
        let whole_lines = start.rsplit_once('\n').map_or(start, |(lines, _)| lines);
        if gives_it(start) || gives_it(whole_lines) {
            return Some(format!("reads only the first {} bytes of the input", start.len()));
        }
    }
    is_given_by_the_first_lines(case).then(|| "has an input that was cut short".into())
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
