//! Which of a day's solvers is to run.

use anyhow::{Result, bail};
use fearless_simd::Level;

/// Every instruction set that some CPU could run, the widest first.
const INSTRUCTION_SETS: [&str; 5] = ["avx512", "avx2", "sse4.2", "sse2", "neon"];

/// The choice behind `--solver`, for a day with a reference solver and a vector one.
#[derive(Clone, Copy, Debug)]
pub enum Solver {
    /// The one that is written to be read.
    Reference,
    /// The fast one, on an instruction set that this CPU has.
    Vector(Level),
}

/// The vector solver on the best instruction set of this CPU.
impl Default for Solver {
    fn default() -> Self {
        Self::Vector(Level::new())
    }
}

impl Solver {
    /// The vector solver on each instruction set of this CPU, by name, the widest first.
    pub fn instruction_sets() -> Vec<(&'static str, Self)> {
        let best = Level::new();
        #[cfg(any(target_arch = "x86", target_arch = "x86_64"))]
        let sets = [
            ("avx512", best.as_avx512().map(Level::Avx512)),
            ("avx2", best.as_avx2().map(Level::Avx2)),
            ("sse4.2", best.as_sse4_2().map(Level::Sse4_2)),
            ("sse2", best.as_sse2().map(Level::Sse2)),
        ];
        #[cfg(target_arch = "aarch64")]
        let sets = [("neon", best.as_neon().map(Level::Neon))];
        #[cfg(not(any(target_arch = "x86", target_arch = "x86_64", target_arch = "aarch64")))]
        let sets = [("scalar", Some(best))];
        sets.into_iter().filter_map(|(name, level)| Some((name, Self::Vector(level?)))).collect()
    }

    /// The name of the vector solver's instruction set.
    pub(crate) fn instruction_set(self) -> Option<&'static str> {
        let level = |solver| match solver {
            Self::Vector(level) => Some(std::mem::discriminant(&level)),
            Self::Reference => None,
        };
        let same = Self::instruction_sets().into_iter().find(|&(_, set)| level(set) == level(self));
        same.map(|(name, _)| name)
    }

    /// As `--solver` names it.
    pub(crate) fn name(self) -> &'static str {
        self.instruction_set().unwrap_or("reference")
    }

    pub(crate) fn named(name: &str) -> Result<Self> {
        let set = Self::instruction_sets().into_iter().find(|&(set, _)| set == name);
        match (name, set) {
            ("auto", _) => Ok(Self::default()),
            ("reference", _) => Ok(Self::Reference),
            (_, Some((_, solver))) => Ok(solver),
            _ if INSTRUCTION_SETS.contains(&name) => {
                bail!("this CPU lacks {name}; choose one of {}", Self::choices())
            }
            _ => bail!("there is no solver {name:?}; choose one of {}", Self::choices()),
        }
    }

    pub(crate) fn choices() -> String {
        let sets: Vec<_> = Self::instruction_sets().into_iter().map(|(name, _)| name).collect();
        format!("auto (the default), reference, {}", sets.join(", "))
    }
}
