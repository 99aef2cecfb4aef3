//! The marbles stay on the grid and move up a cell at a time, along a path peeled from the outside.

bind!(solve(board, [d, s]));

pub const LARGEST: usize = 9;

fn solve(mut board: Vec<Vec<usize>>, spells: Vec<[usize; 2]>) -> usize {
    let (last, middle) = (board.len() - 1, board.len() / 2);
    let mut path = Vec::new();
    for low in 0..middle {
        let high = last - low;
        path.extend((low..high).map(|i| (low, i)));
        path.extend((low..high).map(|i| (i, high)));
        path.extend((low..high).map(|i| (high, last - i)));
        path.extend((low..high).map(|i| (last - i, low)));
    }
    path.reverse();
    let mut score = 0;
    for [direction, reach] in spells {
        for i in 1..=reach {
            let hit = [
                (middle - i, middle),
                (middle + i, middle),
                (middle, middle - i),
                (middle, middle + i),
            ];
            board[hit[direction - 1].0][hit[direction - 1].1] = 0;
        }
        let mut row = Vec::from_iter(path.iter().map(|&(r, c)| board[r][c]));
        loop {
            while let Some(i) = (1..row.len()).find(|&i| row[i - 1] == 0 && row[i] > 0) {
                row.swap(i - 1, i);
            }
            let before = row.clone();
            for (i, four) in before.windows(4).enumerate() {
                if four == [four[0]; 4] {
                    row[i..i + 4].iter_mut().for_each(|marble| score += std::mem::take(marble));
                }
            }
            if row == before {
                break;
            }
        }
        let mut changed = Vec::new();
        for marble in row.into_iter().filter(|&marble| marble > 0) {
            match &mut changed[..] {
                [.., count, kind] if *kind == marble => *count += 1,
                _ => changed.extend([1, marble]),
            }
        }
        for (i, &(r, c)) in path.iter().enumerate() {
            board[r][c] = changed.get(i).copied().unwrap_or(0);
        }
    }
    score
}
