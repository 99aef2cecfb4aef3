//! The body is a queue, and the head moves before the tail does, so it can hit the tail.

use crate::solving::*;

bind!(solve(N, [row, column], [X, C]));

fn solve(side: usize, apples: Vec<Cell>, turns: Vec<(usize, String)>) -> usize {
    let mut apples = HashSet::<Cell>::from_iter(apples.iter().map(|&[r, c]| [r - 1, c - 1]));
    let turns = HashMap::<_, _>::from_iter(turns);
    let (mut body, mut facing, mut time) = (VecDeque::from([[0, 0]]), RIGHT, 1);
    while let Some(head) = step([side; 2], body[0], facing).filter(|head| !body.contains(head)) {
        body.push_front(head);
        if !apples.remove(&head) {
            body.pop_back();
        }
        if let Some(turn) = turns.get(&time) {
            facing = if turn == "L" { (-facing.1, facing.0) } else { (facing.1, -facing.0) };
        }
        time += 1;
    }
    time
}
