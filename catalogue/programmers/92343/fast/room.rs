//! The slots that a plan is bound to leave empty.
//!
//! The bound of [`Prices`] earns the price of every slot, as if each were put to use. But a low slot
//! takes only a payment that may leave so little slack, and the subtrees still to come have only so many.

use super::prices::Prices;
use super::slots::Slots;

/// Any higher slot is taken to be of use.
const MOST_SLOTS: u32 = 512;

/// By slack: the most slots below it that some subtrees can take between them.
pub(super) struct Room(Vec<u32>);

impl Room {
    /// What a subtree with these choices can take.
    pub(super) fn of<'a>(choices: impl Iterator<Item = &'a Slots>, budget: u32) -> Self {
        let mut room = vec![0; budget.min(MOST_SLOTS) as usize + 1];
        for slots in choices {
            room.iter_mut()
                .zip(0..)
                .for_each(|(most, slack)| *most = slots.below(slack).max(*most));
        }
        Self(room)
    }

    pub(super) fn add(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, more)| *sum += more);
    }

    pub(super) fn remove(&mut self, other: &Self) {
        self.0.iter_mut().zip(&other.0).for_each(|(sum, less)| *sum -= less);
    }

    /// The least slack below which one of these choices takes fewer slots than there is room for.
    pub(super) fn fork<'a>(&self, choices: impl Iterator<Item = &'a Slots>) -> Option<usize> {
        let fork = |slots: &Slots| {
            self.0.iter().zip(0..).position(|(&most, slack)| slots.below(slack) < most)
        };
        choices.filter_map(fork).min()
    }

    /// The least price of the slots that stay empty, once these are taken.
    pub(super) fn waste(&self, taken: &Slots, prices: &Prices) -> f64 {
        let free = || taken.gaps(self.0.len() as u32 - 1).flatten();
        let surplus = |(slot, count): (u32, u32)| count.saturating_sub(self.0[slot as usize + 1]);
        let empty = free().zip(1..).map(surplus).max().unwrap_or(0);
        free().take(empty as usize).map(|slot| prices.of(&Slots::run(slot, 1))).sum()
    }
}
