//! Each face is a vector that turns in space, and each score is flooded anew.

bind!(solve(K, map));

pub const LARGEST: usize = 6;

fn solve(rolls: usize, map: Vec<Vec<usize>>) -> usize {
    let number = |r: i32, c: i32| map.get(r as usize).and_then(|row| row.get(c as usize)).copied();
    // South, east and up, for the faces from 1 to 6.
    let mut faces = [(0, 0, 1), (-1, 0, 0), (0, 1, 0), (0, -1, 0), (1, 0, 0), (0, 0, -1)];
    let (mut r, mut c, mut south, mut east, mut total) = (0, 0, 0, 1, 0);
    for _ in 0..rolls {
        if number(r + south, c + east).is_none() {
            (south, east) = (-south, -east);
        }
        (r, c) = (r + south, c + east);
        faces = faces.map(|(x, y, z)| {
            if east == 0 { (z * south, y, -x * south) } else { (x, z * east, -y * east) }
        });
        let (here, mut region, mut i) = (map[r as usize][c as usize], vec![(r, c)], 0);
        while let Some(&(r, c)) = region.get(i) {
            for next in [(r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)] {
                if number(next.0, next.1) == Some(here) && !region.contains(&next) {
                    region.push(next);
                }
            }
            i += 1;
        }
        total += here * region.len();
        let bottom = 1 + faces.iter().position(|face| face.2 == -1).unwrap();
        if bottom > here {
            (south, east) = (east, -south);
        } else if bottom < here {
            (south, east) = (-east, south);
        }
    }
    total
}
