//! There are no stacks: each piece knows its cell and its height, and every move looks at all pieces.

bind!(solve(board, [row, column, direction]));

pub const LARGEST: usize = 8;

fn solve(board: Vec<Vec<u8>>, pieces: Vec<[i64; 3]>) -> i64 {
    let colour = |(r, c): (i64, i64)| {
        let inside = 1..=board.len() as i64;
        if inside.contains(&r) && inside.contains(&c) {
            board[r as usize - 1][c as usize - 1]
        } else {
            2
        }
    };
    let steps = [(0, 1), (0, -1), (-1, 0), (1, 0)];
    let mut pieces =
        Vec::from_iter(pieces.iter().map(|&[r, c, d]| ((r, c), 0, steps[d as usize - 1])));
    for turn in 1..=1000 {
        for i in 0..pieces.len() {
            let (from, height, (down, right)) = pieces[i];
            let mut to = (from.0 + down, from.1 + right);
            if colour(to) == 2 {
                pieces[i].2 = (-down, -right);
                to = (from.0 - down, from.1 - right);
            }
            if colour(to) == 2 {
                continue;
            }
            let [here, there] =
                [from, to].map(|cell| pieces.iter().filter(|it| it.0 == cell).count());
            for piece in pieces.iter_mut().filter(|it| it.0 == from && it.1 >= height) {
                piece.0 = to;
                piece.1 =
                    there + if colour(to) == 1 { here - 1 - piece.1 } else { piece.1 - height };
            }
            if pieces.iter().any(|piece| piece.1 >= 3) {
                return turn;
            }
        }
    }
    -1
}
