//! The fast method. `docs/algorithms.md` has the argument in full.
//!
//! *Slack* is sheep − wolves − 1. A wolf's *need* is the least slack at which the sheep behind it
//! pay it back. A wolf met with enough slack is free, and brings exactly one sheep; any other costs
//! one slack for good. So: take what is free, then choose the wolves to pay for, and their order.
//! That choice is a scheduling problem, solved by a dynamic program under a Lagrangian bound.

mod descent;
mod jobs;
mod need;
mod plans;
mod prices;
mod room;
mod slots;
mod walk;

use super::rules::Collected;
use super::tree::{Node, Tree};
use banrye_core::{Cutoff, Options};
use jobs::Jobs;
use plans::Aim;
use prices::Prices;
use walk::Walk;

/// A beam wider than this is worth the finer prices.
const WIDEST_ROUGH: usize = 256;
/// So many passes of one width may each lower the bound by one.
const MOST_LOWERINGS: usize = 6;

/// The best route that starts with `prefix`, which must be a legal route.
pub(super) fn collect(tree: &Tree, prefix: &[Node], options: &Options) -> Collected {
    let need = need::of_every_node(tree);
    let mut walk = Walk::new(tree, &need, prefix);
    walk.take_what_is_free();
    let (free, jobs) = (walk.sheep(), Jobs::new(tree, &need, &walk));

    let mut best = Best { gain: 0, payments: Vec::new(), bound: jobs.total_profit() };
    let cutoff = improve(&jobs, &mut best, options).err();
    for &wolf in best.payments.iter().flat_map(|&job| jobs.wolves(job)) {
        walk.pay(wolf);
    }
    if cutoff.is_some() {
        jobs.all_wolves().for_each(|wolf| walk.pay(wolf));
    }
    Collected {
        sheep: walk.sheep(),
        upper_bound: free + best.bound,
        route: walk.into_route(),
        cutoff,
    }
}

/// The best choice so far, and what no choice can beat.
struct Best {
    gain: u32,
    /// The jobs to pay for, in order.
    payments: Vec<usize>,
    bound: u32,
}

/// Runs the dynamic program with an ever wider beam, until the gain meets the bound.
fn improve(jobs: &Jobs, best: &mut Best, options: &Options) -> Result<(), Cutoff> {
    if best.gain == best.bound {
        return Ok(());
    }
    let (mut prices, mut width) = (Prices::rough(jobs, options), 1);
    loop {
        best.bound = best.bound.min(prices::floor(prices.bound));
        for aim in [Aim::Better].into_iter().chain([Aim::Bound; MOST_LOWERINGS]) {
            let bound = best.bound;
            if best.gain == bound {
                return Ok(());
            }
            plans::search(jobs, &prices, width, aim, best, options)?;
            if aim == Aim::Bound && best.bound == bound {
                break;
            }
        }
        width *= 4;
        if width > WIDEST_ROUGH
            && best.gain < best.bound
            && let Some(finer) = prices.finer(options)
        {
            (prices, width) = (finer, 1);
        }
    }
}
