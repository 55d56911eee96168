mod compute;
mod guards;
mod slips;

use std::io::IsTerminal;
use std::path::Path;
use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, Result, anyhow, bail, ensure};
use aoc_common::terminal::{BAD, GOOD, notice, printable, status};
use aoc_common::verdicts::Guess;
use aoc_common::{Part, help, paths, text};

use self::guards::Guards;
use crate::args::{self, usage_error};
use crate::calendar::Puzzle;
use crate::home::lockout;
use crate::ledger::Ledger;
use crate::site::pages::verdict::Verdict;
use crate::site::{Fate, Fault, Site};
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
  cargo xtask submit 2023 17 2 -       Send what comes on standard input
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

struct Submission {
    puzzle: Puzzle,
    part: Part,
    answer: String,
    ledger: Ledger,
}

/// Succeeds only if the answer is right.
pub fn run(args: &Args, ca_cert: Option<&Path>) -> Result<ExitCode> {
    let (puzzle, part, rest) = args::puzzle_and_part(&args.words, "submit")?;
    let given = rest.first().map(String::as_str);
    puzzle.must_be_open(clock::now())?;
    let ledger = Ledger::of(puzzle)?;
    let solved = ledger.verdicts().context("not sent")?.accepted[part as usize].is_some();
    let answer = match (is_claim(puzzle, part), given) {
        (true, None | Some(CLAIM)) => CLAIM.to_owned(),
        (true, Some(_)) => {
            return Err(usage_error(
                "the last day's second star is claimed, so leave out the ANSWER",
            ));
        }
        (false, Some("-")) => guards::sendable(&from_standard_input()?)?,
        (false, Some(given)) => guards::sendable(given)?,
        (false, None) => {
            let check_samples = !args.force && !solved;
            guards::sendable(&compute::answer(puzzle, part, args.release, check_samples)?)?
        }
    };
    let submission = Submission { puzzle, part, answer, ledger };

    loop {
        // Under the lock, what the guards know includes every other process's verdicts.
        let lock = store::lock(&home::state()?.join("submit.lock")).context("not sent")?;
        let verdicts = &submission.ledger.verdicts().context("not sent")?;
        let file = &submission.ledger.name();
        if let Some(accepted) = &verdicts.accepted[part as usize] {
            return submission.compare(accepted, file);
        }
        if !is_claim(puzzle, part) {
            let guards = Guards { puzzle, part, answer: &submission.answer, verdicts, file };
            guards.against_facts()?;
            if !args.force {
                guards.against_slips()?;
            }
        }
        let Some(end) = lockout::end() else {
            let site = Site::as_user(ca_cert).context("not sent")?;
            let unrecordable = "not sent, because the verdict could not be recorded";
            submission.ledger.must_be_writable().context(unrecordable)?;
            lockout::must_be_writable().context(unrecordable)?;
            return submission.send(&site);
        };
        let left = clock::span(end.saturating_sub(clock::now()));
        ensure!(args.wait, "not sent: the lock-out has {left} left. Add --wait to send it then");
        drop(lock);
        clock::count_down("the lock-out ends in", end);
    }
}

fn from_standard_input() -> Result<String> {
    if std::io::stdin().is_terminal() {
        notice("type the answer, and then Ctrl-D, or on Windows Ctrl-Z");
    }
    let printed = text::read_limited(std::io::stdin()).and_then(|bytes| text::decode(&bytes));
    let printed = printed.context("not sent: cannot read an answer from standard input")?;
    Ok(text::normalise(&printed))
}

fn is_claim(puzzle: Puzzle, part: Part) -> bool {
    puzzle.is_last() && part == Part::Two
}

impl Submission {
    /// `source` is where the accepted answer comes from.
    fn compare(&self, accepted: &str, source: &str) -> Result<ExitCode> {
        let Self { part, answer, .. } = self;
        let right = aoc_common::answer::same(answer, accepted)
            .with_context(|| format!("not sent: the accepted answer in {source} is a picture"))?;

        let accepted = printable(accepted);
        let solved = format!("part {part} was solved already");
        if right {
            say!("{GOOD}{answer} is right{GOOD:#}: {solved}, says {source}.");
        } else {
            say!("{BAD}{answer} is wrong{BAD:#}: {solved}, with {accepted}, says {source}.");
        }
        Ok(status(right))
    }

    fn send(&self, site: &Site) -> Result<ExitCode> {
        let Self { puzzle, part, ref answer, ref ledger } = *self;
        let read = format!("{} read {} {}", paths::xtask(), puzzle.year, puzzle.day);
        let verdict = site.answer(puzzle, part, answer).map_err(|error| match Fate::of(&error) {
            Fate::NotSent => error.context("not sent"),
            Fate::TurnedAway => error.context("sent, but not judged, so it did not count"),
            // The fault's own advice, to try again, could cost a lock-out here.
            Fate::ReplyLost => anyhow!(
                "sent, but no verdict came, so none is recorded: {}.\nThe answer may have counted: `{read} --refresh` shows whether it was right.",
                error.downcast_ref::<Fault>().map_or("", |fault| &fault.cause)
            ),
        })?;
        match verdict {
            Verdict::Right | Verdict::YearFinished if is_claim(puzzle, part) => {
                say!("{GOOD}The last star is yours{GOOD:#}: {} is complete.", puzzle.year);
                Ok(ExitCode::SUCCESS)
            }
            // Each verdict is recorded first, and told even if recording fails.
            Verdict::Right | Verdict::YearFinished => {
                let recorded = ledger.accept(part, answer);
                say!("{GOOD}{answer} is right{GOOD:#}: a star for {puzzle}, part {part}.");
                recorded.context("the verdict is not recorded")?;
                if part == Part::One {
                    notice(format_args!("part 2 is open: `{read} --part 2`"));
                }
                Ok(ExitCode::SUCCESS)
            }
            Verdict::Wrong { bound, someone_elses, lockout: pause } => {
                self.was_wrong(&Guess { part, answer: answer.clone(), bound, someone_elses }, pause)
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

    /// `pause` is the lock-out that the guess has cost.
    fn was_wrong(&self, guess: &Guess, pause: Option<Duration>) -> Result<ExitCode> {
        let recorded = self.ledger.reject(guess);
        let started = pause.map(lockout::start).transpose();

        let hints = guess.hints().join(", and ");
        let colon = if hints.is_empty() { "" } else { ": " };
        say!("{BAD}{} is wrong{BAD:#}{colon}{hints}.", guess.answer);
        if guess.someone_elses {
            notice(
                "it is right for another input; check that the input and the cookie are of one account",
            );
        }
        if let Some(pause) = pause {
            notice(format_args!("the site takes the next answer in {}", clock::span(pause)));
        }
        if !guess.someone_elses {
            let Puzzle { year, day } = self.puzzle;
            notice(help::after_a_wrong_answer(year, day, self.part, &guess.answer));
        }

        recorded.context("the verdict is not fully recorded")?;
        started.context("the verdict is not fully recorded")?;
        Ok(ExitCode::FAILURE)
    }

    /// Only the page tells whether a part at the wrong level is solved already or not yet open.
    fn ask_the_page(&self, site: &Site) -> Result<ExitCode> {
        let page =
            site.puzzle(self.puzzle).context("not judged, and the puzzle's page cannot say why")?;
        ensure!(
            page.logged_in,
            "not judged, and the puzzle's page was served logged out; run `{} doctor`",
            paths::xtask()
        );
        self.ledger.must_be_of_this_account(&page.answers).context("not judged")?;
        if let Err(cause) = cache::keep_page(&page, self.puzzle) {
            notice(format_args!("nothing is saved from the page: {cause:#}"));
        }
        match page.answers.get(self.part as usize) {
            Some(accepted) => self.compare(accepted, "the puzzle's page"),
            None if is_claim(self.puzzle, self.part) && page.has_both_stars => {
                say!("{GOOD}The last star is yours{GOOD:#} already.");
                Ok(ExitCode::SUCCESS)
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
