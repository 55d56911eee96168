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
/// | `uses: [solver, threads]` | Adds the runner's [`Solver`](crate::runner::Solver), its [`Threads`](crate::runner::Threads) or both to `Params` |
/// | `show: function` | Draws for `--show`: `fn(&Parsed, [&Params,] Part, Ink) -> Result<String>` |
/// | `parts: 1` | There is no `part2`, as on the last day of a year |
/// | `options: Type` | Hand-written [`Options`](crate::runner::Options), in place of `params` and `uses` |
///
/// With `params` or `uses`, `parse` and each part take `&Params` as a second argument. With
/// `options`, each part takes `&Type`, and `parse` does not.
#[macro_export]
macro_rules! day {
    // The slots are day, title, samples, show, parts, options, params and uses.
    (@keys [[] $($s:tt)*] day: $v:literal, $($rest:tt)*) => {
        $crate::day!(@keys [[$v] $($s)*] $($rest)*);
    };
    (@keys [$a:tt [] $($s:tt)*] title: $v:literal, $($rest:tt)*) => {
        $crate::day!(@keys [$a [$v] $($s)*] $($rest)*);
    };
    (@keys [$a:tt $b:tt [] $($s:tt)*] samples: $v:literal, $($rest:tt)*) => {
        $crate::day!(@keys [$a $b [$v] $($s)*] $($rest)*);
    };
    (@keys [$a:tt $b:tt $c:tt [] $($s:tt)*] show: $v:path, $($rest:tt)*) => {
        $crate::day!(@keys [$a $b $c [$v] $($s)*] $($rest)*);
    };
    (@keys [$a:tt $b:tt $c:tt $d:tt [] $($s:tt)*] parts: $v:tt, $($rest:tt)*) => {
        $crate::day!(@keys [$a $b $c $d [$v] $($s)*] $($rest)*);
    };
    (@keys [$a:tt $b:tt $c:tt $d:tt $e:tt [] $($s:tt)*] options: $v:ty, $($rest:tt)*) => {
        $crate::day!(@keys [$a $b $c $d $e [$v] $($s)*] $($rest)*);
    };
    (@keys [$a:tt $b:tt $c:tt $d:tt $e:tt $f:tt [] $h:tt] params: { $($v:tt)+ }, $($rest:tt)*) => {
        $crate::day!(@keys [$a $b $c $d $e $f [$($v)+] $h] $($rest)*);
    };
    (@keys [$a:tt $b:tt $c:tt $d:tt $e:tt $f:tt $g:tt []] uses: [$($v:ident),+ $(,)?], $($rest:tt)*) => {
        $crate::day!(@keys [$a $b $c $d $e $f $g [$($v)+]] $($rest)*);
    };
    (@keys [$($s:tt)*] $(,)?) => { $crate::day!(@check $($s)*); };
    (@keys $slots:tt $key:tt $($rest:tt)*) => {
        $crate::day!(@refuse concat!(
            "`", stringify!($key), "` is unknown, given twice, or not followed by a fitting value and a comma. ",
            "The keys are as in: day: 1, title: \"Name\", samples: \"../samples/day01.toml\", ",
            "params: { size: usize = 71 }, uses: [solver, threads], show: draw, parts: 1, options: Type"
        ));
    };

    (@check [] $($s:tt)*) => { $crate::day!(@refuse "the number is missing; add `day: 1`"); };
    (@check $a:tt [] $($s:tt)*) => { $crate::day!(@refuse "the title is missing; add `title: \"Name\"`"); };
    (@check $a:tt $b:tt $c:tt $d:tt [1] $($s:tt)*) => { $crate::day!(@options $($s)* $a $b $c $d [One part1]); };
    (@check $a:tt $b:tt $c:tt $d:tt [$(2)?] $($s:tt)*) => {
        $crate::day!(@options $($s)* $a $b $c $d [One part1 Two part2]);
    };
    (@check $($s:tt)*) => { $crate::day!(@refuse "`parts` is 1 or 2"); };

    // Each kind of options ends in `@declare`, with what `parse` and what the parts are given.
    (@options $options:tt [] [] $($s:tt)*) => { $crate::day!(@declare [] $options $($s)*); };
    (@options [] [$($(#[doc = $help:literal])* $name:ident: $kind:ty = $usual:expr),* $(,)?] [$($used:ident)*] $($s:tt)*) => {
        /// The day's parameters, from its flags or a sample's `args`.
        pub struct Params {
            $($(#[doc = $help])* $name: $kind,)*
            $($used: $crate::day!(@used $used),)*
        }

        impl $crate::runner::Options for Params {
            fn args() -> ::std::vec::Vec<$crate::runner::clap::Arg> {
                ::std::vec![
                    $($crate::runner::Param(stringify!($name)).arg(concat!($($help),*), stringify!($usual)),)*
                    $(<$crate::day!(@used $used)>::arg(),)*
                ]
            }

            fn read(
                matches: &$crate::runner::clap::ArgMatches,
                _: ::std::option::Option<$crate::runner::Part>,
            ) -> $crate::prelude::Result<Self> {
                Ok(Self {
                    $($name: $crate::runner::Param(stringify!($name)).read::<$kind>(matches)?.unwrap_or($usual),)*
                    $($used: <$crate::day!(@used $used)>::read(matches)?,)*
                })
            }
        }

        $crate::day!(@declare [Params] [Params] $($s)*);
    };
    (@options [] $($s:tt)*) => {
        $crate::day!(@refuse "each parameter needs a name, a type and a default, as in `params: { size: usize = 71 }`");
    };
    (@options $($s:tt)*) => { $crate::day!(@refuse "`options` cannot be combined with `params` or `uses`"); };
    (@used solver) => { $crate::runner::Solver };
    (@used threads) => { $crate::runner::Threads };
    (@used $other:ident) => { compile_error!("in day!: `uses` takes `solver` and `threads`") };
    (@refuse $why:expr) => { compile_error!(concat!("in day!: ", $why)); };

    (@declare $early:tt $options:tt [$number:literal] [$title:literal] [$($samples:literal)?] $show:tt [$($part:ident $solve:ident)*]) => {
        /// This day, for its year's list.
        pub const DAY: $crate::runner::Day = $crate::runner::Day::declare::<$crate::day!(@type $options)>(
            $number,
            $title,
            &[$((concat!(file!(), "/../", $samples), include_str!($samples)))?],
            &[$($crate::runner::Part::$part),*],
            $crate::day!(@given $show),
            |run| {
                let _options: $crate::day!(@type $options) = run.options()?;
                while run.again() {
                    let parsed = run.parse(|text| $crate::day!(@call parse, text, _options, $early))?;
                    $(
                        run.part($crate::runner::Part::$part, || $crate::day!(@call $solve, &parsed, _options, $options));
                        $crate::day!(@show run, $part, $show, &parsed, _options, $options);
                    )*
                }
                Ok(())
            },
        );
    };
    (@type []) => { () };
    (@type [$options:ty]) => { $options };
    (@given []) => { false };
    (@given [$show:path]) => { true };
    (@call $f:path, $first:expr, $value:ident, [] $(, $more:expr)*) => { $f($first $(, $more)*) };
    (@call $f:path, $first:expr, $value:ident, [$options:ty] $(, $more:expr)*) => {
        $f($first, ::std::hint::black_box(&$value) $(, $more)*)
    };
    (@show $run:ident, $part:ident, [], $($rest:tt)*) => {};
    (@show $run:ident, $part:ident, [$show:path], $($rest:tt)*) => {
        $run.show($crate::runner::Part::$part, |part, ink| $crate::day!(@call $show, $($rest)*, part, ink))
    };

    ($($keys:tt)*) => { $crate::day!(@keys [[] [] [] [] [] [] [] []] $($keys)*,); };
}
