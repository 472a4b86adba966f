use super::space::Mask;

/// A set of numbers is a bit set in this many *planes* of 64.
pub(super) const PLANES: usize = 8;
/// Only values below this are numbered. Past it, marking bytes is faster than gathering bits.
pub(super) const GUESSABLE: usize = 2 * 64 * PLANES;
const EASY: u16 = u16::MAX;

/// Numbers the hard values in order, so that a set of them needs half the bits.
#[derive(Clone, Debug)]
pub(super) struct Numbering {
    mask: Mask,
    /// Each table has an entry for even rows and one for odd rows.
    values: Box<[[u16; 2]; GUESSABLE / 2]>,
    numbers: Box<[[u16; 2]; GUESSABLE]>,
}

impl Numbering {
    pub(super) fn new(mask: Mask) -> Self {
        let mut numbering = Self {
            mask,
            values: Box::new([[0; 2]; GUESSABLE / 2]),
            numbers: Box::new([[EASY; 2]; GUESSABLE]),
        };
        for value in 0..GUESSABLE {
            let number = numbering.of(value);
            for side in (0..2).filter(|&side| mask.is_hard(value, side)) {
                numbering.values[number][side] = value as u16;
                numbering.numbers[value][side] = number as u16;
            }
        }
        numbering
    }

    /// Drops the mask's lowest bit, which the other bits of a hard value decide. That keeps the
    /// order of the hard values, and the number of any xor is the xor of the numbers.
    pub(super) fn of(&self, value: usize) -> usize {
        let below = !self.mask.bits & (self.mask.bits - 1);
        value & below | value >> 1 & !below
    }

    /// The number of `value`, if that is hard in `row`.
    #[inline(always)]
    pub(super) fn of_hard(&self, value: usize, row: usize) -> Option<usize> {
        let number = self.numbers[value][row % 2];
        (number != EASY).then_some(number.into())
    }

    #[inline(always)]
    pub(super) fn hard_value(&self, number: usize, row: usize) -> u16 {
        self.values[number][row % 2]
    }

    /// One plane of the set that holds `value` if that is hard in `row`.
    #[inline(always)]
    pub(super) fn bit(&self, value: usize, row: usize, plane: usize) -> u64 {
        let number = usize::from(self.numbers[value][row % 2]);
        u64::from(number / 64 == plane) << (number % 64)
    }
}
