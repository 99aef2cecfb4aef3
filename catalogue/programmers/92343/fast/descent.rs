//! Shor's r-algorithm: minimises a convex function with kinks, from subgradients alone.
//!
//! After each line search it shrinks space along the change in the subgradient, which straightens
//! the narrow valleys where plain subgradient steps zigzag.

const DILATION: f64 = 3.0;
const CLOSE_ENOUGH: f64 = 1e-7;

fn dot(left: &[f64], right: &[f64]) -> f64 {
    left.iter().zip(right).map(|(a, b)| a * b).sum()
}

/// The best point found from `point`. `evaluate` gives the value and a subgradient, or `None` to stop.
pub(super) fn minimise(
    mut point: Vec<f64>,
    mut evaluate: impl FnMut(&[f64]) -> Option<(f64, Vec<f64>)>,
) -> Vec<f64> {
    let size = point.len();
    let mut axes: Vec<Vec<f64>> =
        (0..size).map(|axis| (0..size).map(|at| f64::from(at == axis)).collect()).collect();
    let Some((mut least, mut slope)) = evaluate(&point) else { return point };
    let (mut best, mut step) = (point.clone(), 1.0);
    for _ in 0..60 * size + 40 {
        let Some((_, direction)) = stretched(&axes, &slope) else { break };
        let (before, mut steps, mut moved) = (slope.clone(), 0, 0.0);
        while steps == 0 || dot(&direction, &slope) > 0.0 && steps < 100 {
            point.iter_mut().zip(&direction).for_each(|(at, along)| *at -= step * along);
            let Some((value, next)) = evaluate(&point) else { return best };
            if value < least {
                (least, best) = (value, point.clone());
            }
            (slope, steps, moved) = (next, steps + 1, moved + step);
            step *= if steps % 3 == 0 { 1.2 } else { 1.0 };
        }
        if moved * dot(&direction, &direction).sqrt() < CLOSE_ENOUGH {
            break;
        }
        let change: Vec<f64> = slope.iter().zip(before).map(|(now, before)| now - before).collect();
        let Some((unit, image)) = stretched(&axes, &change) else { continue };
        for (axis, share) in axes.iter_mut().zip(unit) {
            axis.iter_mut()
                .zip(&image)
                .for_each(|(at, along)| *at += (1.0 / DILATION - 1.0) * share * along);
        }
    }
    best
}

/// A vector as a unit vector in the shrunken space, and that unit vector back in the real one.
fn stretched(axes: &[Vec<f64>], vector: &[f64]) -> Option<(Vec<f64>, Vec<f64>)> {
    let mut unit: Vec<f64> = axes.iter().map(|axis| dot(axis, vector)).collect();
    let length = Some(dot(&unit, &unit).sqrt()).filter(|&length| length > 1e-30)?;
    unit.iter_mut().for_each(|share| *share /= length);
    let image = (0..vector.len())
        .map(|at| axes.iter().zip(&unit).map(|(axis, share)| axis[at] * share).sum())
        .collect();
    Some((unit, image))
}
