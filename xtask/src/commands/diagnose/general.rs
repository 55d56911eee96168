//! The causes that any day can have, and that show without running it again.

use super::{Case, numbers};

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
