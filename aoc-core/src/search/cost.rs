/// The cost of a step or a route: any primitive integer of up to 64 bits.
pub trait Cost: Integer {}

/// Unnameable outside the crate, which keeps [`Cost`] sealed.
pub trait Integer: Copy + Ord {
    const ZERO: Self;
    /// Marks a state that no route has reached.
    const UNREACHED: Self;

    /// Panics where going on would give a wrong answer.
    fn plus(self, step: Self) -> Self;

    fn priority(self) -> u64;
}

#[cold]
fn refuse(negative: bool, name: &str) -> ! {
    assert!(!negative, "a search cannot take a negative cost");
    panic!("a route's cost outgrew {name}: use a wider type");
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Cost for $integer {}

        impl Integer for $integer {
            const ZERO: Self = 0;
            const UNREACHED: Self = Self::MAX;

            #[inline]
            fn plus(self, step: Self) -> Self {
                // Costs so far are never negative, so this cannot overflow.
                if !(0..Self::MAX - self).contains(&step) {
                    refuse(step < Self::ZERO, stringify!($integer));
                }
                self + step
            }

            #[inline]
            fn priority(self) -> u64 {
                self as u64
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 isize);
