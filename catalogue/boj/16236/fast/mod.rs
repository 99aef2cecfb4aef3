//! The fast method.
//!
//! After 20 meals the shark has size 7: nothing blocks it and everything is food. From then on the
//! distance is the Manhattan distance and no search is needed, only the nearest set bit. Before
//! that, a search moves a whole 8 × 8 tile of cells per instruction.

mod flood;
mod nearest;
mod tiles;

use banrye_core::{Cutoff, Options};
use multiversion::multiversion;

use super::board::{Board, Cell, LARGEST_FISH};
use super::rules::{Appetite, Growth, Meal};
use flood::Flood;
use nearest::Window;
use tiles::{Point, Sizes, Tiles};

/// Windows between two looks at the clock.
const WINDOWS_PER_LOOK: usize = 1 << 14;

/// Hunts to the end, and gives `record` every meal.
///
/// O(cells + the sum of each meal's distance squared / 64), and at most 21 floods.
pub(super) fn hunt(
    board: &Board,
    options: &Options,
    mut record: impl FnMut(Meal),
) -> Result<(), Cutoff> {
    let mut sizes = Sizes::new(board);
    let mut shark = Point::from(Cell::at(board.start, board.side));
    let mut appetite = Appetite::NEWBORN;
    let mut flood = Flood::default();
    while appetite.size <= LARGEST_FISH.into() {
        let size = appetite.size;
        let mut food = sizes.between(1, size - 1);
        let open = sizes.any_above(size).then(|| sizes.between(0, size));
        while appetite.size == size {
            options.check_time()?;
            let found = match &open {
                _ if food.is_empty() => None,
                Some(open) => flood.nearest(open, &food, shark),
                None => nearest::anywhere(&food, shark),
            };
            let Some((at, distance)) = found else { return Ok(()) };
            record(Meal { at: at.into(), distance });
            food.remove(at);
            sizes.remove(at);
            (shark, appetite) = (at, appetite.after(1, Growth::ByCount));
        }
    }
    let mut food = sizes.between(1, LARGEST_FISH.into());
    while let Some(at) = feast(&mut food, shark, &mut record) {
        options.check_time()?;
        shark = at;
    }
    Ok(())
}

/// Eats for a while in open water. Gives the shark's place, unless the food is gone.
#[multiversion(targets("x86_64+avx2+bmi1+bmi2"))]
fn feast<R: FnMut(Meal)>(food: &mut Tiles, mut shark: Point, record: &mut R) -> Option<Point> {
    for _ in 0..WINDOWS_PER_LOOK {
        let mut window = Window::around(food, shark);
        // Each fish is removed as the shark leaves it, so the next window need not wait for that.
        food.remove(shark);
        let Some(first) = window.step() else {
            let (at, distance) = match window.hop() {
                Some(found) => found,
                None => nearest::anywhere(food, shark)?,
            };
            record(Meal { at: at.into(), distance });
            shark = at;
            continue;
        };
        record(Meal { at: first.into(), distance: 1 });
        shark = first;
        for _ in 1..Window::REACH {
            let Some(at) = window.step() else { break };
            record(Meal { at: at.into(), distance: 1 });
            food.remove(std::mem::replace(&mut shark, at));
        }
        if window.is_full_below()
            && shark.row == first.row
            && shark.column.abs_diff(first.column) == Window::REACH - 1
        {
            shark = graze(food, shark, if shark.column > first.column { 1 } else { -1 }, record);
        }
    }
    Some(shark)
}

/// On a full board the shark clears row after row. This goes on along one, for as long as no fish is
/// above, and gives the shark's place. The cell behind it must be empty.
#[inline(always)]
fn graze(food: &mut Tiles, mut shark: Point, way: isize, record: &mut impl FnMut(Meal)) -> Point {
    while let next = (Point { column: shark.column.wrapping_add_signed(way), ..shark })
        && food.has(next)
        && !food.has(Point { row: shark.row - 1, ..shark })
    {
        record(Meal { at: next.into(), distance: 1 });
        food.remove(std::mem::replace(&mut shark, next));
    }
    shark
}
