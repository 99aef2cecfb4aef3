//! A network is a connected component.

use banrye_search::Search;

bind!(solution);

fn solution(n: usize, computers: Vec<Vec<u8>>) -> usize {
    let networks = Search::dense([n], |&node: &usize| [node]).regions(0..n, |&from, next| {
        (0..n).for_each(|to| next.push_if(computers[from][to] == 1, (), to));
    });
    networks.found.len()
}
