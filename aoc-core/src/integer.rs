use std::str::FromStr;

/// Any primitive integer type but `u128`.
pub trait Integer: Sealed {}

/// Unnameable outside the crate. Every value fits in `i128`, so the helpers work in that.
pub trait Sealed: Copy + FromStr + TryFrom<i128> {
    fn widen(self) -> i128;
}

macro_rules! integers {
    ($($integer:ty)*) => {$(
        impl Integer for $integer {}

        impl Sealed for $integer {
            #[inline]
            fn widen(self) -> i128 {
                self as i128
            }
        }
    )*};
}

integers!(u8 u16 u32 u64 usize i8 i16 i32 i64 i128 isize);
