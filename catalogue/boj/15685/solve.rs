//! Each generation adds the steps so far, from the last to the first, each turned a quarter.

use crate::solving::*;

bind!(solve([x, y, d, g]), mend = mend);

fn solve(curves: Vec<[i64; 4]>) -> usize {
    let points = HashSet::<_>::from_iter(curves.into_iter().flat_map(points));
    let is_square = |&&[x, y]: &&[i64; 2]| {
        [[x + 1, y], [x, y + 1], [x + 1, y + 1]].iter().all(|corner| points.contains(corner))
    };
    points.iter().filter(is_square).count()
}

fn points([x, y, direction, generation]: [i64; 4]) -> Vec<[i64; 2]> {
    let mut steps = vec![direction as usize];
    for _ in 0..generation {
        steps.extend(steps.clone().into_iter().rev().map(|way| (way + 1) % 4));
    }
    let mut points = vec![[x, y]];
    for way in steps {
        let [x, y] = points[points.len() - 1];
        points.push([[x + 1, y], [x, y - 1], [x - 1, y], [x, y + 1]][way]);
    }
    points
}

/// Pushes each curve back on to the grid.
fn mend(mut curves: Vec<[i64; 4]>) -> String {
    for curve in &mut curves {
        let points = points(*curve);
        for axis in 0..2 {
            let along = points.iter().map(|point| point[axis]);
            curve[axis] -= along.clone().fold(0, i64::min) + along.fold(100, i64::max) - 100;
        }
    }
    format!("{}\n{}", curves.len(), lines(curves))
}
