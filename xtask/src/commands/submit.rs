mod compute;
mod guards;

use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use aoc_common::Part;
use aoc_common::answers::{Guess, Hint};
use aoc_common::paths;
use aoc_common::terminal::{BAD, GOOD, notice};

use crate::args::{self, Which, usage_error};
use crate::calendar::Puzzle;
use crate::home::lockout;
use crate::ledger::Ledger;
use crate::site::Site;
use crate::site::pages::verdict::Verdict;
use crate::{cache, clock, home, store};

/// What the site takes as the answer when the last day's second star is claimed.
const CLAIM: &str = "0";

/// Submit an answer, or what the solver computes
#[derive(clap::Args)]
#[command(
    override_usage = "xtask submit [OPTIONS] [YEAR DAY] PART [ANSWER]",
    after_help = "\
Only a right answer exits with 0. An answer that is known to be wrong is never sent.

Examples:
  cargo xtask submit 2023 17 1         Run the day, and send what it computes
  cargo xtask submit 2023 17 2 -42     Send this answer
  cargo xtask submit 2 --wait          Today's part 2, once the lock-out is over
  cargo xtask submit 2023 25 2         Claim the last star"
)]
pub struct Args {
    /// The puzzle (today's if left out), the part, and the answer (computed if left out)
    #[arg(value_name = "YEAR DAY PART ANSWER", required = true, num_args = 1..=4, allow_negative_numbers = true)]
    words: Vec<String>,
    /// Send it past the guards that are only guesses, such as failing samples
    #[arg(long)]
    force: bool,
    /// Wait until a lock-out is over
    #[arg(long)]
    wait: bool,
    /// Build the solver in the release profile
    #[arg(long)]
    release: bool,
}

impl Args {
    fn read(&self) -> Result<(Puzzle, Part, Option<&str>)> {
        let (which, rest) = match &self.words[..] {
            [year, day, rest @ ..] if !rest.is_empty() => {
                let day = day.parse().map_err(|_| usage_error(format!("{day:?} is not a DAY")))?;
                (Which { year: Some(args::year(year).map_err(usage_error)?), day: Some(day) }, rest)
            }
            rest => (Which { year: None, day: None }, rest),
        };
        let part = Part::BOTH.into_iter().find(|part| rest.first() == Some(&part.to_string()));
        let part =
            part.ok_or_else(|| usage_error("PART must be 1 or 2, as in `submit 2023 17 1`"))?;
        Ok((which.puzzle(false)?, part, rest.get(1).map(String::as_str)))
    }
}

struct Submission {
    puzzle: Puzzle,
    part: Part,
    answer: String,
    ledger: Ledger,
}

/// Says whether the answer is right.
pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<bool> {
    let (puzzle, part, given) = args.read()?;
    puzzle.must_be_open(clock::now())?;
    let ledger = Ledger::of(puzzle)?;
    let solved = ledger.record()?.accepted[part as usize].is_some();
    let answer = match (is_claim(puzzle, part), given) {
        (true, None | Some(CLAIM)) => CLAIM.to_owned(),
        (true, Some(_)) => {
            return Err(usage_error(
                "the last day's second star is claimed, so leave out the ANSWER",
            ));
        }
        (false, Some(given)) => guards::sendable(given)?,
        (false, None) => {
            guards::sendable(&compute::answer(puzzle, part, args.release, !args.force && !solved)?)?
        }
    };
    let submission = Submission { puzzle, part, answer, ledger };

    loop {
        // Under the lock, what the guards know includes every other process's verdicts.
        let lock = store::lock(&home::state()?.join("submit.lock"))?;
        let record = submission.ledger.record()?;
        if let Some(accepted) = &record.accepted[part as usize] {
            return submission.compare(accepted);
        }
        if !is_claim(puzzle, part) {
            guards::against_verdicts(&submission, &record)?;
            if !args.force {
                guards::against_slips(&submission, &record)?;
            }
        }
        let Some(end) = lockout::end() else { return submission.send(&Site::as_user(ca_cert)?) };
        let left = clock::span(end.saturating_sub(clock::now()));
        ensure!(args.wait, "not sent: the lock-out has {left} left. Add --wait to send it then");
        drop(lock);
        clock::count_down("the lock-out ends in", end);
    }
}

fn is_claim(puzzle: Puzzle, part: Part) -> bool {
    puzzle.is_last() && part == Part::Two
}

impl Submission {
    fn compare(&self, accepted: &str) -> Result<bool> {
        let Self { part, answer, .. } = self;
        let accepted = aoc_common::terminal::printable(accepted);
        if *answer == accepted {
            say!("{GOOD}{answer} is right{GOOD:#}: part {part} was solved already.");
        } else {
            say!("{BAD}{answer} is wrong{BAD:#}: part {part} was solved already, with {accepted}.");
        }
        Ok(*answer == accepted)
    }

    fn send(&self, site: &Site) -> Result<bool> {
        let Self { puzzle, part, ref answer, ref ledger } = *self;
        let read = format!("`{} read {} {}", paths::xtask(), puzzle.year, puzzle.day);
        let verdict = site.answer(puzzle, part, answer).map_err(|cause| {
            anyhow::anyhow!("{cause:#}\nNo verdict came, so none is recorded. {read} --refresh` shows whether the answer counted.")
        })?;
        match verdict {
            Verdict::Right | Verdict::YearFinished if is_claim(puzzle, part) => {
                say!("{GOOD}The last star is yours{GOOD:#}: {} is complete.", puzzle.year);
                Ok(true)
            }
            // Each verdict is recorded first, and told even if recording fails.
            Verdict::Right | Verdict::YearFinished => {
                let recorded = ledger.accept(part, answer);
                say!("{GOOD}{answer} is right{GOOD:#}: a star for {puzzle}, part {part}.");
                recorded.context("the verdict is not recorded")?;
                if part == Part::One {
                    notice(format_args!("part 2 is open: {read} --part 2`"));
                }
                Ok(true)
            }
            Verdict::Wrong { hint, lockout: pause } => {
                let recorded = ledger.reject(&Guess { part, answer: answer.clone(), hint });
                let started = pause.map(lockout::start).transpose();
                say!(
                    "{BAD}{answer} is wrong{BAD:#}{}.",
                    hint.map(|hint| format!(": {}", hint.words())).unwrap_or_default()
                );
                if hint == Some(Hint::SomeoneElses) {
                    notice(
                        "it is right for another input; check that the input and the cookie are of one account",
                    );
                }
                if let Some(pause) = pause {
                    notice(format_args!(
                        "the site takes the next answer in {}",
                        clock::span(pause)
                    ));
                }
                recorded.and(started).context("the verdict is not fully recorded")?;
                Ok(false)
            }
            Verdict::TooSoon(Some(left)) => {
                lockout::start(left)?;
                bail!(
                    "not judged: the site has a lock-out with {} left. Nothing is sent twice, so run this again with --wait",
                    clock::span(left)
                )
            }
            Verdict::TooSoon(None) => {
                bail!("not judged: the last answer was too recent. Try again in a minute")
            }
            Verdict::NotEnoughStars => bail!(
                "not judged: the last star needs all the others. `stars {}` shows which are missing",
                puzzle.year
            ),
            Verdict::WrongLevel => self.ask_the_page(site),
        }
    }

    /// Only the page tells whether a part at the wrong level is solved already or not yet open.
    fn ask_the_page(&self, site: &Site) -> Result<bool> {
        let page = cache::fetch_page(site, self.puzzle)
            .context("not judged, and the puzzle's page cannot say why")?;
        match page.answers.get(self.part as usize) {
            Some(accepted) => self.compare(accepted),
            None if is_claim(self.puzzle, self.part) && page.has_both_stars => {
                say!("{GOOD}The last star is yours{GOOD:#} already.");
                Ok(true)
            }
            None if self.part == Part::Two && page.answers.is_empty() => {
                bail!("not judged: part 1 must be solved first")
            }
            None if is_claim(self.puzzle, self.part) => {
                bail!("not judged: the last star needs all the others")
            }
            None => bail!(
                "not judged: the site says that this is the wrong level; look at the page in a browser"
            ),
        }
    }
}
