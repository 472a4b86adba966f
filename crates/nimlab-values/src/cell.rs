use std::ops::BitXor;

/// An integer type that stores one row's value.
pub(crate) trait Cell: Copy + Ord + BitXor<Output = Self> + Send + Sync {
    /// Half of the type's range. A table is widened once a value gets here, so no step overflows:
    /// a step adds at most this many rows of a take set, or one bit to a splitting game.
    const CROWDED: usize;

    fn new(value: usize) -> Self;

    fn get(self) -> usize;
}

macro_rules! cell {
    ($type:ty) => {
        impl Cell for $type {
            const CROWDED: usize = 1 << (<$type>::BITS - 1);

            #[inline(always)]
            fn new(value: usize) -> Self {
                debug_assert!(Self::try_from(value).is_ok());
                value as Self
            }

            #[inline(always)]
            fn get(self) -> usize {
                self as usize
            }
        }
    };
}

// Tests start from bytes, to be widened within a few thousand rows.
#[cfg(test)]
cell!(u8);
cell!(u16);
cell!(u32);
