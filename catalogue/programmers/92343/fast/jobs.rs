//! The wolves that are left once nothing is free, as a forest of jobs.
//!
//! Sheep drop out, since each free wolf stands for one. So do wolves that lead to nothing free. A
//! chain of wolves that must be all free or all paid becomes one job.

use std::ops::Range;

use super::super::tree::{Node, Tree};
use super::need::NEVER;
use super::walk::Walk;

pub(super) struct Job {
    /// A job before this one, or the number of jobs for a root.
    pub(super) parent: usize,
    /// Its wolves: the sheep that it brings if free, and its cost if paid.
    pub(super) size: u32,
    /// The slack at which it is free, or [`NEVER`] if it cannot be reached with that much.
    pub(super) need: u32,
    /// The most slack with which it can be reached.
    pub(super) ceiling: u32,
    wolves: Range<usize>,
}

pub(super) struct Jobs {
    pub(super) list: Vec<Job>,
    /// The slack to spend.
    pub(super) budget: u32,
    wolves: Vec<Node>,
}

impl Jobs {
    pub(super) fn new(tree: &Tree, need: &[u32], walk: &Walk) -> Self {
        const TOP: usize = usize::MAX;
        // Each wolf within reach: its node, the entry of the wolf above it, and its ceiling.
        let mut reached: Vec<(Node, usize, u32)> = Vec::new();
        let open = tree.nodes().filter(|&node| walk.is_open(node));
        let mut pending: Vec<_> = open.map(|node| (node, TOP, walk.slack())).collect();
        while let Some((node, mut above, mut ceiling)) = pending.pop() {
            if tree.is_wolf(node) {
                if ceiling == 0 {
                    continue;
                }
                reached.push((node, above, ceiling));
                above = reached.len() - 1;
                ceiling -= u32::from(need[node as usize] > ceiling);
            }
            pending.extend(tree.children(node).iter().map(|&child| (child, above, ceiling)));
        }

        let mut useful_children = vec![0u32; reached.len()];
        let mut useful = vec![false; reached.len()];
        for (entry, &(node, above, ceiling)) in reached.iter().enumerate().rev() {
            useful[entry] = need[node as usize] <= ceiling || useful_children[entry] > 0;
            if useful[entry] && above != TOP {
                useful_children[above] += 1;
            }
        }

        let mut jobs = Self { list: Vec::new(), budget: walk.slack(), wolves: Vec::new() };
        let mut job_of = vec![TOP; reached.len()];
        for (entry, &(node, above, ceiling)) in
            reached.iter().enumerate().filter(|&(entry, _)| useful[entry])
        {
            let need = Some(need[node as usize]).filter(|&need| need <= ceiling).unwrap_or(NEVER);
            let parent = job_of.get(above).copied().unwrap_or(TOP);
            // In this order an only child comes right after its parent, so a job's wolves are adjacent.
            match jobs.list.get_mut(parent) {
                Some(job) if useful_children[above] == 1 && job.shares_fate_with(need) => {
                    (job.size, job.wolves.end) = (job.size + 1, job.wolves.end + 1);
                }
                _ => {
                    let wolves = jobs.wolves.len()..jobs.wolves.len() + 1;
                    jobs.list.push(Job { parent, size: 1, need, ceiling, wolves });
                }
            }
            job_of[entry] = jobs.list.len() - 1;
            jobs.wolves.push(node);
        }
        let count = jobs.list.len();
        jobs.list.iter_mut().for_each(|job| job.parent = job.parent.min(count));
        jobs
    }

    pub(super) fn wolves(&self, job: usize) -> &[Node] {
        &self.wolves[self.list[job].wolves.clone()]
    }

    /// Every wolf that leads to a sheep, each after those above it.
    pub(super) fn all_wolves(&self) -> impl Iterator<Item = Node> {
        self.wolves.iter().copied()
    }

    /// The sheep gained if every job that can be free were.
    pub(super) fn total_profit(&self) -> u32 {
        self.list.iter().filter(|job| job.need != NEVER).map(|job| job.size).sum()
    }
}

impl Job {
    /// Whether the next wolf down is free exactly when this job is. Paying for the job lowers a
    /// slack that was below its need by its size, so it can free only a wolf that needs still less.
    fn shares_fate_with(&self, need: u32) -> bool {
        match self.need {
            NEVER => need == NEVER,
            own => (own.saturating_sub(self.size)..=own).contains(&need),
        }
    }
}
