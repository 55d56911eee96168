//! What the player is told. All of it goes to standard error.

use std::io::Write;

use aoc_common::terminal::{self, notice};
use aoc_common::{Part, paths};

use super::args::{Args, MOST_SECONDS};
use super::case::Source;
use super::program::Outcome;
use super::trials::{Trial, Trials, Verdict};
use crate::calendar::Puzzle;
use crate::clock;
use crate::lessons::day::REAL_SCALE;
use crate::workspace::Workspace;

pub struct Report<'a> {
    pub trials: &'a Trials,
    pub args: &'a Args,
    pub puzzle: Puzzle,
    pub part: Part,
}

/// How many inputs of a real size the program got right, failed, and did not finish.
#[derive(Clone, Copy)]
pub struct AtARealSize {
    pub right: usize,
    pub failed: usize,
    pub slow: usize,
}

pub fn tell(message: &str) {
    let message = terminal::without_cookies(&terminal::printable(message));
    let _ = writeln!(anstream::stderr(), "{message}");
}

impl Report<'_> {
    /// The example is what the player can most easily follow, so this comes first.
    pub fn failed_example(&self) {
        let Some(example) = &self.trials.example else { return };
        if self.trials.verdict(example) == Verdict::Failed {
            tell(&format!(
                "Your program fails the puzzle's example: it {}, and the answer is {}. Start there, unless it takes a shortcut that only real inputs allow.",
                self.deed(example),
                example.case.answer
            ));
        }
    }

    pub fn failure(&self, trial: &Trial, at_a_real_size: Option<AtARealSize>) {
        let deed = self.deed(trial);
        let answer = self.right_answer(trial);
        tell(&format!("Your program {deed} on this input, and {answer}.{}", self.quotation(trial)));

        // On one small input, the two can be equal by chance.
        let gives_the_other = |trial: &Trial| {
            self.trials.answer_given(trial).is_some_and(|it| Some(it) == trial.case.other.as_ref())
        };
        let is_the_other_part = gives_the_other(trial)
            && self.trials.with_verdict(Verdict::Failed).all(gives_the_other);
        if trial.is_swapped {
            tell(
                "It prints both parts rightly, but part 2 first. If it is meant to, say which value counts with --pick.",
            );
        } else if is_the_other_part {
            tell(&format!("What it gives is the answer to part {}.", self.part.other()));
        }
        if trial.case.source == Source::Given {
            tell(
                "This is cut from your input, and may break the puzzle's promises. Either program may be the one that is wrong.",
            );
        }
        if let Some(at_a_real_size) = at_a_real_size {
            tell(&at_a_real_size.in_words());
        }
    }

    pub fn how_to_repeat(&self, trial: &Trial) {
        let mut flags = trial.case.flags();
        if let (Outcome::TimedOut(limit), None) = (&trial.outcome, self.args.timeout) {
            flags += &format!(" --timeout {}", limit.as_secs());
        }
        tell(&format!(
            "To try it again: {}",
            self.args.command_line(self.puzzle, self.part, &flags)
        ));
    }

    fn deed(&self, trial: &Trial) -> String {
        let given = self.trials.answer_given(trial).filter(|given| !given.is_empty());
        match (&trial.outcome, given) {
            (Outcome::Finished, Some(given)) => format!("gives {given:.200}"),
            (Outcome::Finished, None) => "gives no answer".into(),
            (Outcome::Crashed(how), _) => format!("crashes ({how})"),
            (Outcome::TimedOut(limit), _) => {
                format!("is still running after {}", clock::span(*limit))
            }
        }
    }

    /// The cut may have kept all that decides the answer to the player's own input.
    fn right_answer(&self, trial: &Trial) -> String {
        let answer = &trial.case.answer;
        let gives_it_away =
            |whole: &Trial| whole.case.is_the_players_own() && whole.case.answer == *answer;
        // A repeat never sees the whole input, and so cannot tell.
        let is_a_repeat = self.args.lines.is_some() && matches!(trial.case.source, Source::Given);
        match &self.args.against {
            _ if is_a_repeat => "the other program differs".into(),
            _ if self.trials.all().any(gives_it_away) => {
                "the other program gives what it does on your whole input, which is not shown"
                    .into()
            }
            Some(_) => format!("the other program gives {answer}"),
            None => format!("the answer is {answer}"),
        }
    }

    fn quotation(&self, trial: &Trial) -> String {
        let error =
            if trial.outcome == Outcome::Finished && trial.has_a_value() { "" } else { &trial.err };
        let printed = if self.args.command.is_empty() { "" } else { &trial.out };
        format!("{printed}{error}")
    }

    pub fn none_found(&self, started_from_a_file: bool) {
        self.failed_example();
        if self.args.seed.is_some() || self.args.lines.is_some() {
            return tell("Your program is right on this input.");
        }

        let right: Vec<&Trial> = self.trials.with_verdict(Verdict::Right).collect();
        if started_from_a_file {
            return tell(&if right.iter().any(|trial| trial.case.is_the_players_own()) {
                "No counterexample: the two programs agree on the whole input.".into()
            } else {
                format!(
                    "No counterexample: the whole input takes too long, and the two programs agree on {} pieces of it.",
                    right.len()
                )
            });
        }

        let most = right.iter().map(|trial| trial.case.scale()).max().unwrap_or(0);
        let inputs = match right.len() {
            1 => format!("1 input, of scale {most}"),
            count if right.iter().all(|trial| trial.case.scale() == most) => {
                format!("{count} inputs, all of scale {most}")
            }
            count => format!("{count} inputs, up to scale {most}"),
        };
        tell(&format!(
            "No counterexample: your program is right on {inputs}. A real input is about scale {REAL_SCALE}."
        ));

        if let Some(slow) = self.trials.with_verdict(Verdict::Slow).next() {
            tell(&format!(
                "It is slow: it {} with {}. With --timeout SECONDS, that counts as a failure.",
                self.deed(slow),
                slow.case.flags()
            ));
        }
        let longer = format!("--seconds {}", (self.args.seconds * 5).min(MOST_SECONDS));
        tell(&format!(
            "To search longer: {}",
            self.args.command_line(self.puzzle, self.part, &longer)
        ));
    }
}

impl AtARealSize {
    fn in_words(self) -> String {
        match self {
            Self { failed: 1.., .. } => "It also fails on an input of a real size.".into(),
            Self { right: 0, .. } => {
                "It is too slow to tell whether it also fails at a real input's size.".into()
            }
            Self { right, .. } => {
                let inputs =
                    if right == 1 { "the one input".into() } else { format!("all {right} inputs") };
                format!(
                    "It is right on {inputs} of a real size that it finished, so your own input may not meet this fault."
                )
            }
        }
    }
}

pub fn cannot_be_cut() {
    tell(
        "The two programs differ on your whole input, and on nothing that could be cut from it. The other one's answer is not shown.",
    );
}

pub fn saved(workspace: &Workspace, puzzle: Puzzle, number: usize) {
    tell(&format!("Saved as sample {number} in {}", paths::shown(&workspace.samples(puzzle))));
}

pub fn size_is_built_in(trials: &Trials) {
    let Some(failure) = trials.smallest_failure() else { return };
    notice(format_args!(
        "your program fails on the smallest inputs and is right at scale {REAL_SCALE}, so it probably has a real input's size built in. \
        Only inputs of that size are tried; `{}` shows a small one",
        failure.case.flags()
    ));
}

pub fn no_answer(trial: &Trial) -> String {
    format!(
        "your program prints no answer to this part on standard output.{}{}",
        trial.out, trial.err
    )
}

pub fn slow(trial: &Trial) -> String {
    format!(
        "your program is slow: it has not finished even the smallest input in {}. To wait longer, add --timeout SECONDS.{}",
        clock::span(trial.took),
        trial.out
    )
}

pub fn ambiguous(trial: &Trial) -> String {
    // On the player's own input, one of these values is the answer that they have yet to find.
    let printed = if trial.case.is_the_players_own() { "" } else { &trial.out };
    format!(
        "it is not clear what your program's answer is.{printed}\n\
        Say which value is meant: `--pick 1` for the first, `--pick -1` for the last, or `--after TEXT` for the one after some text. \
        Or print it as `Part 1: 142`"
    )
}
