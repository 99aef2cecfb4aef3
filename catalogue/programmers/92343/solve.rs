//! Only the set of visited nodes matters, not their order, and 17 nodes have few connected sets.

use banrye_search::Search;

pub fn solution(is_wolf: &[bool], edges: &[[u32; 2]]) -> usize {
    let wolves: usize =
        is_wolf.iter().zip(0..).map(|(&wolf, node)| usize::from(wolf) << node).sum();
    let sheep = |set: usize| (set & !wolves).count_ones();
    let best = Search::dense([1 << is_wolf.len()], |&set: &usize| [set]).best(
        1,
        |&set, next| {
            for &[parent, child] in edges {
                let more = set | 1 << child;
                let is_safe = sheep(more) > (more & wolves).count_ones();
                next.push_if(set >> parent & 1 == 1 && is_safe, (), more);
            }
        },
        |&set| sheep(set),
    );
    sheep(best.found.state) as usize
}
