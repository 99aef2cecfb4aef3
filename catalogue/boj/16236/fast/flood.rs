//! Breadth-first search among walls, a tile at a time.
//!
//! The frontier is a list of tiles, each with the set of its cells in the layer. Four shifts move
//! all of them one step. Only tiles on the frontier are touched, so a corridor costs its length.

use super::tiles::{LEFT, Point, Tiles};

const RIGHT: u64 = LEFT << 7;
const TOP: u64 = 0xff;
const BOTTOM: u64 = TOP << 56;
const RIM: u64 = LEFT | RIGHT | TOP | BOTTOM;

#[derive(Clone, Copy)]
struct Tile {
    /// Open cells that the search has not reached.
    unseen: u64,
    /// Cells in the layer being built.
    arriving: u64,
}

/// The buffers of the search, kept from meal to meal.
#[derive(Default)]
pub(super) struct Flood {
    tiles: Vec<Tile>,
    frontier: Vec<(usize, u64)>,
    touched: Vec<usize>,
}

#[inline(always)]
fn spread(cells: u64) -> u64 {
    cells << 8 | cells >> 8 | (cells & !RIGHT) << 1 | (cells & !LEFT) >> 1
}

impl Flood {
    /// The nearest of `food` that the shark can reach through `open` cells.
    pub(super) fn nearest(
        &mut self,
        open: &Tiles,
        food: &Tiles,
        shark: Point,
    ) -> Option<(Point, u32)> {
        let Self { tiles, frontier, touched } = self;
        let (width, home) = (open.width, open.index(shark));
        tiles.clear();
        tiles.extend(open.words.iter().map(|&unseen| Tile { unseen, arriving: 0 }));
        tiles[home].unseen &= !(1 << shark.bit());
        frontier.clear();
        frontier.push((home, 1 << shark.bit()));

        let mut distance = 0;
        while !frontier.is_empty() {
            if let [(index, cells)] = &mut frontier[..] {
                distance += sprint(tiles, width, *index, cells, food.words[*index]);
                distance += dash(tiles, food, index, cells);
            }
            distance += 1;
            for &(index, cells) in frontier.iter() {
                let mut arrive = |index: usize, cells: u64| {
                    let tile = &mut tiles[index];
                    let new = cells & tile.unseen;
                    if new != 0 {
                        if tile.arriving == 0 {
                            touched.push(index);
                        }
                        *tile = Tile { unseen: tile.unseen ^ new, arriving: tile.arriving | new };
                    }
                };
                arrive(index, spread(cells));
                if cells & RIM != 0 {
                    arrive(index - width, cells << 56);
                    arrive(index + width, cells >> 56);
                    arrive(index - 1, (cells & LEFT) << 7);
                    arrive(index + 1, (cells & RIGHT) >> 7);
                }
            }
            frontier.clear();
            let mut eaten = 0;
            frontier.extend(touched.drain(..).map(|index| {
                let cells = std::mem::take(&mut tiles[index].arriving);
                eaten |= cells & food.words[index];
                (index, cells)
            }));
            if eaten != 0 {
                return top_left(frontier, food).map(|at| (at, distance));
            }
        }
        None
    }
}

/// In a corridor the whole frontier is in one tile. This moves it on in registers, for as long as
/// it can neither leave the tile nor reach food, and gives the steps taken.
#[inline(always)]
fn sprint(tiles: &mut [Tile], width: usize, index: usize, cells: &mut u64, food: u64) -> u32 {
    let exits = tiles[index - width].unseen >> 56
        | tiles[index + width].unseen << 56
        | (tiles[index - 1].unseen & RIGHT) >> 7
        | (tiles[index + 1].unseen & LEFT) << 7;
    let (stops, mut unseen, mut steps) = (exits | spread(food), tiles[index].unseen, 0);
    while *cells & stops == 0 && *cells != 0 {
        *cells = spread(*cells) & unseen;
        unseen ^= *cells;
        steps += 1;
    }
    tiles[index].unseen = unseen;
    steps
}

/// A lone cell that can only leave its tile crosses whole tiles at once, for as long as the corridor
/// runs straight and holds no food. Gives the steps taken.
#[inline(always)]
fn dash(tiles: &mut [Tile], food: &Tiles, index: &mut usize, cell: &mut u64) -> u32 {
    let (width, bit) = (food.width as isize, cell.trailing_zeros() % 64);
    let (row, column) = (TOP << (bit & 56), LEFT << (bit & 7));
    // The open cells that some cells of a tile touch in each of the four tiles round it.
    let beyond = |tiles: &[Tile], index: usize, cells: u64| {
        let ways = [cells << 56, cells >> 56, (cells & LEFT) << 7, (cells & RIGHT) >> 7];
        let open =
            |way: usize| tiles[index.wrapping_add_signed([-width, width, -1, 1][way])].unseen;
        [0, 1, 2, 3].map(|way| ways[way] != 0 && ways[way] & open(way) != 0)
    };
    if !cell.is_power_of_two() || spread(*cell) & tiles[*index].unseen != 0 {
        return 0;
    }
    let (stride, line, sides) = match beyond(tiles, *index, *cell) {
        [true, false, false, false] => (-width, column, 2),
        [false, true, false, false] => (width, column, 2),
        [false, false, true, false] => (-1, row, 0),
        [false, false, false, true] => (1, row, 0),
        _ => return 0,
    };
    let mut steps = 0;
    while let next = index.wrapping_add_signed(stride)
        && tiles[next].unseen & (line | spread(line)) == line
        && food.words[next] & line == 0
        && beyond(tiles, next, line)[sides..sides + 2] == [false; 2]
    {
        tiles[next].unseen ^= line;
        (*index, steps) = (next, steps + 8);
    }
    steps
}

fn top_left(frontier: &[(usize, u64)], food: &Tiles) -> Option<Point> {
    let fish = frontier.iter().map(|&(index, cells)| (index, cells & food.words[index]));
    let first_in_tile = |(index, fish): (usize, u64)| {
        Point { row: index / food.width * 8, column: index % food.width * 8 }
            .plus(fish.trailing_zeros())
    };
    fish.filter(|&(_, fish)| fish != 0).map(first_in_tile).min()
}
