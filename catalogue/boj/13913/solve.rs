//! Each point remembers the one that it was first reached from, and any fastest route is right.

use banrye_search::Search;

bind!(solve(N, K), checker = accepts);

const POINTS: usize = 100_001;

fn solve(start: usize, goal: usize) -> (usize, Vec<usize>) {
    let path = Search::dense([POINTS], |&x: &usize| [x]).shortest_path(
        start,
        |&x, next| {
            for to in [x.wrapping_sub(1), x + 1, 2 * x] {
                next.push_if(to < POINTS, (), to);
            }
        },
        |&x| x == goal,
    );
    let route = path.found.expect("steps lead everywhere").states;
    (route.len() - 1, route)
}

fn accepts((start, goal): (i64, i64), right: &str, output: &str) -> bool {
    let numbers = |text: &str| {
        let plain =
            |token: &str| token.parse().ok().filter(|number: &i32| number.to_string() == token);
        text.split_ascii_whitespace()
            .map(|token| plain(token).map(i64::from))
            .collect::<Option<Vec<_>>>()
    };
    let Some((right, given)) = numbers(right).zip(numbers(output)) else { return false };
    let is_move = |pair: &[i64]| [pair[0] - 1, pair[0] + 1, pair[0] * 2].contains(&pair[1]);
    given.len() == right.len()
        && given.starts_with(&[right[0], start])
        && given.ends_with(&[goal])
        && given[1..].windows(2).all(is_move)
}
