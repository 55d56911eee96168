//! What a day is: its functions, parameters, samples, generator and mistakes.

mod answer;
mod arity;
mod calls;
mod debug;
mod declare;
mod definition;
mod macros;
mod mistake;
mod options;
mod settings;
mod solver;
mod threads;
mod year;

pub(super) use answer::Unsolved;
pub use answer::{Answer, TooMuchWork, unsolved};
pub use arity::{with_ink, with_params};
pub(super) use calls::{Driver, Solve};
pub use calls::{Ink, Run};
pub(super) use debug::set_debugging;
pub use debug::{is_debugging, print_debug};
pub use declare::Declaration;
pub use definition::Day;
pub use mistake::Mistake;
pub(super) use mistake::Pieces;
pub use options::Options;
pub(super) use options::parse_words;
pub use settings::{Flag, Parameters, Settings};
pub(super) use settings::{Given, Takes};
pub use solver::Solver;
pub use threads::Threads;
pub(super) use threads::{STACK_BYTES, is_a_worker};
pub use year::Year;
