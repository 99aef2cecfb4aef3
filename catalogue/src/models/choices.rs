//! The choices that do not matter in a right program, and do in a wrong one.

/// A choice among `COUNT` ways of writing the same thing.
pub trait Choice: Sized {
    const COUNT: usize;

    fn nth(number: usize) -> Self;

    /// Takes the lowest digit of a variant's number, in the base `COUNT`.
    fn take(variant: &mut usize) -> Self {
        let digit = *variant % Self::COUNT;
        *variant /= Self::COUNT;
        Self::nth(digit)
    }
}

impl Choice for bool {
    const COUNT: usize = 2;

    fn nth(number: usize) -> Self {
        number == 1
    }
}

impl<T: Choice> Choice for Option<T> {
    const COUNT: usize = 1 + T::COUNT;

    fn nth(number: usize) -> Self {
        number.checked_sub(1).map(T::nth)
    }
}

/// An order in which to try `N` moves. The default leaves them as they are given.
#[derive(Clone, Copy, Default, PartialEq)]
pub struct Order<const N: usize = 4>(usize);

impl<const N: usize> Choice for Order<N> {
    const COUNT: usize = [1, 1, 2, 6, 24][N];

    fn nth(number: usize) -> Self {
        Self(number)
    }
}

impl<const N: usize> Order<N> {
    pub fn of<T>(self, mut moves: [T; N]) -> [T; N] {
        let mut number = self.0;
        for first in 0..N {
            moves.swap(first, first + number % (N - first));
            number /= N - first;
        }
        moves
    }
}
