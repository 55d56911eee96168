//! Lets a day's function leave out `&Params` if it does not need them.
//!
//! Each function here turns either form into one that takes the parameters. Its first argument
//! keeps the type that the day wrote, so a `&Vec<T>` still becomes a `&[T]` when it is called.

use aoc_common::Part;

use super::calls::Ink;

// A function could implement one trait in both ways, for all the compiler knows. These tell them apart.
pub struct Without;
pub struct With;

#[diagnostic::on_unimplemented(
    message = "this function of the day has the wrong arguments",
    note = "it takes the text or what `parse` returned, and then `&Params` if it needs them"
)]
pub trait Step<Input, Params, Output, Form> {
    fn call(&self, input: Input, params: Params) -> Output;
}

impl<F: Fn(I) -> O, I, P, O> Step<I, P, O, Without> for F {
    #[inline]
    fn call(&self, input: I, _: P) -> O {
        self(input)
    }
}

impl<F: Fn(I, P) -> O, I, P, O> Step<I, P, O, With> for F {
    #[inline]
    fn call(&self, input: I, params: P) -> O {
        self(input, params)
    }
}

/// `parse` or a part.
#[inline]
pub fn with_params<I, P, O, Form>(step: impl Step<I, P, O, Form>) -> impl Fn(I, P) -> O {
    move |input, params| step.call(input, params)
}

#[diagnostic::on_unimplemented(
    message = "the day's `show` function has the wrong arguments",
    note = "it takes what `parse` returned, `&Params` if it needs them, a `Part` and an `Ink`"
)]
pub trait Draw<Input, Params, Output, Form> {
    fn call(&self, input: Input, params: Params, part: Part, ink: Ink) -> Output;
}

impl<F: Fn(I, Part, Ink) -> O, I, P, O> Draw<I, P, O, Without> for F {
    fn call(&self, input: I, _: P, part: Part, ink: Ink) -> O {
        self(input, part, ink)
    }
}

impl<F: Fn(I, P, Part, Ink) -> O, I, P, O> Draw<I, P, O, With> for F {
    fn call(&self, input: I, params: P, part: Part, ink: Ink) -> O {
        self(input, params, part, ink)
    }
}

/// The function that draws.
pub fn with_ink<I, P, O, Form>(draw: impl Draw<I, P, O, Form>) -> impl Fn(I, P, Part, Ink) -> O {
    move |input, params, part, ink| draw.call(input, params, part, ink)
}
