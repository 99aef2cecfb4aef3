//! The farthest nodes are the last layer of a breadth-first search from node 1.

use banrye_search::Search;

bind!(solution);

fn solution(n: usize, edge: Vec<[usize; 2]>) -> usize {
    let mut neighbours = vec![Vec::new(); n + 1];
    for [a, b] in edge {
        neighbours[a].push(b);
        neighbours[b].push(a);
    }
    let mut search = Search::dense([n + 1], |&node: &usize| [node]);
    search.explore(1, |&from, next| neighbours[from].iter().for_each(|&to| next.push((), to)));
    search.layers().last().map_or(0, <[_]>::len)
}
