/// Declares a day, as the constant `DAY`, from the module's `parse`, `part1` and `part2`.
///
/// `parse` takes the text and returns a `Result`, whose value may borrow from the text. Lines end
/// in `\n`, the last line has no end, and spaces are untouched. Each part takes a reference to the
/// parsed value and returns an [`Answer`](crate::runner::Answer).
///
/// ```
/// use aoc_core::prelude::*;
///
/// day! { day: 1, title: "Sums and Products" }
///
/// fn parse(text: &str) -> Result<Vec<i64>> {
///     numbers(text)
/// }
///
/// fn part1(values: &[i64]) -> i64 {
///     values.iter().sum()
/// }
///
/// fn part2(_values: &[i64]) -> Result<i64> {
///     unsolved()
/// }
/// # fn main() {}
/// ```
///
/// The keys come in any order, and only `day` and `title` are needed.
///
/// | key | meaning |
/// | --- | --- |
/// | `samples: "../samples/day01.toml"` | The samples, which `--sample` and `cargo test` check |
/// | `params: { size: usize = 71 }` | Declares `Params`, with a field and a flag for each. A type must be `FromStr`, and a doc comment becomes the flag's help |
/// | `uses: [threads]` | Adds the runner's [`Threads`](crate::runner::Threads) to `Params` |
/// | `show: function` | Draws for `--show`: `fn(&Parsed, [&Params,] Part, Ink) -> Result<String>` |
/// | `fast: fast` | The module `fast` has a [fast solver](crate::fast), which runs by default |
/// | `generator: generate::input` | That function makes [test inputs](crate::generate) |
/// | `cuts: generate::keeps_promises` | A failing input may lose lines, as long as this `fn(&str) -> bool` accepts what is left |
/// | `mistakes: mistakes::ALL` | The [wrong solvers](crate::runner::Mistake) that `diagnose` tries. They are built only under the crate's own feature `mistakes`, and not for its unit tests |
/// | `test_cost: 10` | The day is slow even on small inputs, so its tests try a tenth as many. From 1,000 on, tests of the lesson run only under `--ignored` |
/// | `parts: 1` | There is no `part2`, as on the last day of a year |
/// | `options: Type` | Hand-written [`Options`](crate::runner::Options), in place of `params` and `uses` |
///
/// With `params` or `uses`, each function that needs them takes `&Params` as a second argument, and
/// with `options` it takes `&Type`. The same holds for the fast solver.
#[macro_export]
macro_rules! day {
    ($($keys:tt)*) => { $crate::__day_shape!([] [] [] $($keys)*,); };
}

/// Applies the keys, one rule for each, to the [`Declaration`](crate::runner::Declaration) `$day`.
#[doc(hidden)]
#[macro_export]
macro_rules! __day_keys {
    ($day:expr, $shape:tt, day: $number:literal, $($rest:tt)*) => {
        $crate::__day_keys!($day.day($number), $shape, $($rest)*)
    };
    ($day:expr, $shape:tt, title: $title:literal, $($rest:tt)*) => {
        $crate::__day_keys!($day.title($title), $shape, $($rest)*)
    };
    ($day:expr, $shape:tt, samples: $path:literal, $($rest:tt)*) => {
        $crate::__day_keys!($day.samples(concat!(file!(), "/../", $path), include_str!($path)), $shape, $($rest)*)
    };
    ($day:expr, $shape:tt, show: $draw:path, $($rest:tt)*) => {
        $crate::__day_keys!($day.show($crate::__day_solver!(lesson $shape [$draw])), $shape, $($rest)*)
    };
    ($day:expr, $shape:tt, fast: $module:ident, $($rest:tt)*) => {
        $crate::__day_keys!($day.fast($crate::__day_solver!(fast $shape $module)), $shape, $($rest)*)
    };
    ($day:expr, $shape:tt, generator: $generate:path, $($rest:tt)*) => {
        $crate::__day_keys!($day.generator($generate), $shape, $($rest)*)
    };
    ($day:expr, $shape:tt, cuts: $keeps_promises:path, $($rest:tt)*) => {
        $crate::__day_keys!($day.cuts($keeps_promises), $shape, $($rest)*)
    };
    ($day:expr, $shape:tt, mistakes: $all:path, $($rest:tt)*) => {
        $crate::__day_keys!(
            $day.mistakes({
                #[cfg(all(feature = "mistakes", not(test)))]
                let all = $all;
                #[cfg(any(not(feature = "mistakes"), test))]
                let all = &[];
                all
            }),
            $shape,
            $($rest)*
        )
    };
    ($day:expr, $shape:tt, test_cost: $cost:literal, $($rest:tt)*) => {
        $crate::__day_keys!($day.test_cost($cost), $shape, $($rest)*)
    };

    ($day:expr, $shape:tt, $(,)?) => { $day.finish() };
    ($day:expr, $shape:tt, $key:tt $($rest:tt)*) => {
        compile_error!(concat!(
            "in day!: `", stringify!($key), "` is unknown, given twice, or not followed by a fitting value and a comma. ",
            "The keys are as in: day: 1, title: \"Name\", samples: \"../samples/day01.toml\", ",
            "params: { size: usize = 71 }, uses: [threads], show: draw, parts: 1, options: Type, ",
            "fast: fast, generator: generate::input, cuts: generate::keeps_promises, mistakes: mistakes::ALL, test_cost: 10"
        ))
    };
}

/// Takes out the keys that decide the functions' signatures, since the other keys need those first.
///
/// Its arguments are the number of parts, the options, the other keys so far, and what is left.
#[doc(hidden)]
#[macro_export]
macro_rules! __day_shape {
    ([] $options:tt $keys:tt parts: $parts:tt, $($rest:tt)*) => {
        $crate::__day_shape!([$parts] $options $keys $($rest)*);
    };
    ($parts:tt [$($options:tt)*] $keys:tt options: $kind:ty, $($rest:tt)*) => {
        $crate::__day_shape!($parts [$($options)* options [$kind]] $keys $($rest)*);
    };
    ($parts:tt [$($options:tt)*] $keys:tt params: { $($params:tt)+ }, $($rest:tt)*) => {
        $crate::__day_shape!($parts [params [$($params)+] $($options)*] $keys $($rest)*);
    };
    ($parts:tt [$($options:tt)*] $keys:tt uses: [$($used:ident),+ $(,)?], $($rest:tt)*) => {
        $crate::__day_shape!($parts [$($options)* uses [$($used)+]] $keys $($rest)*);
    };
    ($parts:tt $options:tt [$($keys:tt)*] $other:tt $($rest:tt)*) => {
        $crate::__day_shape!($parts $options [$($keys)* $other] $($rest)*);
    };

    ([1] $options:tt $keys:tt) => { $crate::__day_options!($options [One part1] $keys); };
    ([$(2)?] $options:tt $keys:tt) => { $crate::__day_options!($options [One part1 Two part2] $keys); };
    ($($rest:tt)*) => { compile_error!("in day!: `parts` is 1 or 2"); };
}

/// Declares `Params` if the day needs it, and then `DAY`.
#[doc(hidden)]
#[macro_export]
macro_rules! __day_options {
    ([] $($rest:tt)*) => { $crate::__day_options!(@declare (), [] $($rest)*); };
    ([options [$kind:ty]] $($rest:tt)*) => { $crate::__day_options!(@declare $kind, [given] $($rest)*); };
    ([uses $used:tt] $($rest:tt)*) => { $crate::__day_options!([params [] uses $used] $($rest)*); };
    ([params [$($(#[doc = $help:literal])* $name:ident: $kind:ty = $usual:expr),* $(,)?] $(uses [$($used:ident)*])?] $($rest:tt)*) => {
        /// The day's parameters, from its flags or a sample's `args`.
        pub struct Params {
            $($(#[doc = $help])* $name: $kind,)*
            $($($used: $crate::__day_options!(@used $used),)*)?
        }

        impl $crate::runner::Parameters for Params {
            fn flags() -> ::std::vec::Vec<$crate::runner::Flag> {
                ::std::vec![
                    $($crate::runner::Flag::of_field::<$kind>(stringify!($name), concat!($($help),*), stringify!($usual)),)*
                ]
            }

            fn read(settings: &$crate::runner::Settings) -> $crate::prelude::Result<Self> {
                Ok(Self {
                    $($name: settings.field::<$kind>(stringify!($name))?.unwrap_or($usual),)*
                    $($($used: settings.threads(),)*)?
                })
            }

            fn has_threads() -> bool {
                !stringify!($($($used)*)?).is_empty()
            }
        }

        $crate::__day_options!(@declare Params, [given] $($rest)*);
    };
    ([params $params:tt $(uses $used:tt)?] $($rest:tt)*) => {
        compile_error!("in day!: each parameter needs a name, a type and a default, as in `params: { size: usize = 71 }`");
    };
    ([$($options:tt)*] $($rest:tt)*) => {
        compile_error!("in day!: `options` cannot be combined with `params` or `uses`, and none of them may be given twice");
    };

    (@used threads) => { $crate::runner::Threads };
    (@used $other:ident) => { compile_error!("in day!: `uses` takes only `threads`. For a second solver, add `fast: fast`") };

    // A shape is the options' type, whether there are any, and the parts.
    (@declare $kind:ty, $given:tt [$($part:ident $solve:ident)*] [$($keys:tt)*]) => {
        /// This day, for its year's list.
        pub const DAY: $crate::runner::Day = $crate::__day_keys!(
            $crate::runner::Declaration::new::<$kind>(
                &[$($crate::runner::Part::$part),*],
                $crate::__day_solver!(lesson [$kind, $given $($part $solve)*] []),
            ),
            [$kind, $given $($part $solve)*],
            $($keys)*
        );
    };
}

/// Writes out the calls to one solver's `parse` and parts.
#[doc(hidden)]
#[macro_export]
macro_rules! __day_solver {
    // Unlike a closure, a named function is compiled with its own crate, and not by each that lists the day.
    (lesson [$kind:ty, $given:tt $($part:ident $solve:ident)*] $draw:tt) => {{
        fn __lesson(run: &mut $crate::runner::Run) -> $crate::prelude::Result<()> {
            let _params: $kind = run.params()?;
            while run.again() {
                let parsed = run.parse(|text| $crate::__day_solver!(call parse, text, _params $given))?;
                $(
                    run.part($crate::runner::Part::$part, || $crate::__day_solver!(call $solve, &parsed, _params $given));
                    $crate::__day_solver!(show $draw, run, $part, &parsed, _params $given);
                )*
            }
            Ok(())
        }
        __lesson
    }};
    (fast [$kind:ty, $given:tt $($part:ident $solve:ident)*] $module:ident) => {{
        fn __fast(run: &mut $crate::runner::Run) -> $crate::prelude::Result<()> {
            let _params: $kind = run.params()?;
            while run.again() {
                let parse = |text| $crate::__day_solver!(call $module::parse, text, _params $given);
                let Some(parsed) = run.fast_parse(parse)? else { continue };
                $(run.fast_part($crate::runner::Part::$part, || $crate::__day_solver!(call $module::$solve, &parsed, _params $given))?;)*
            }
            Ok(())
        }
        __fast
    }};

    (call $function:path, $input:expr, $params:ident []) => { $function($input) };
    (call $function:path, $input:expr, $params:ident [given]) => {
        $crate::runner::with_params($function)($input, ::std::hint::black_box(&$params))
    };

    (show [], $($rest:tt)*) => {};
    (show [$draw:path], $run:ident, $part:ident, $input:expr, $params:ident []) => {
        $run.show($crate::runner::Part::$part, |part, ink| $draw($input, part, ink))
    };
    (show [$draw:path], $run:ident, $part:ident, $input:expr, $params:ident [given]) => {
        $run.show($crate::runner::Part::$part, |part, ink| $crate::runner::with_ink($draw)($input, &$params, part, ink))
    };
}
