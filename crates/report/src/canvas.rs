//! Draws a stage in ASCII, which every console shows at one width. Marks are brackets, not colours.

use banrye_core::Edge;
use banrye_core::scene::{Look, Mark, Stage};

use crate::locales::Texts;

const EDGES_A_LINE: usize = 4;

/// A piece of a line, and the place that it draws, if any.
pub type Piece = (String, Option<usize>);

/// Three characters.
pub fn glyph(look: Look) -> String {
    let (left, right) = match look.mark {
        Mark::Seen => ('~', '~'),
        Mark::Frontier => ('(', ')'),
        Mark::Refused => ('#', '#'),
        Mark::Candidate => ('[', ']'),
        Mark::Path => ('*', '*'),
        _ => (' ', ' '),
    };
    [left, look.symbol, right].iter().collect()
}

pub fn draw(stage: &Stage, looks: &[Look], texts: &Texts) -> Vec<Vec<Piece>> {
    let place = |place: usize| (glyph(looks[place]), Some(place));
    let grid = |first: usize, rows: usize, columns: usize| {
        let header: String = (0..columns).map(|column| format!("{:>2} ", column % 100)).collect();
        let row = |row: usize| {
            let places = (first + row * columns..).take(columns).map(place);
            [(format!("{:>2} ", row % 100), None)].into_iter().chain(places).collect()
        };
        Vec::from_iter([vec![(format!("   {header}"), None)]].into_iter().chain((0..rows).map(row)))
    };
    match stage {
        &Stage::Grid { rows, columns } => grid(0, rows, columns),
        Stage::Boards(boards) => {
            let (mut lines, mut first) = (Vec::new(), 0);
            for board in boards {
                lines.extend(
                    board
                        .title
                        .as_ref()
                        .map(|title| vec![(format!("[{}]", texts.say(title)), None)]),
                );
                lines.extend(grid(first, board.rows, board.columns));
                first += board.rows * board.columns;
            }
            lines
        }
        Stage::Graph { rows, edges, directed } => {
            let (labels, mut places) = (rows.concat(), (0..).map(place));
            let mut row = |row: &Vec<String>| {
                let node = |(label, piece)| [piece, (format!("{label} "), None)];
                row.iter().zip(&mut places).flat_map(node).collect()
            };
            let link = |edge: &Edge| {
                let [from, to] = edge.ends.map(|end| &labels[end]);
                let weight =
                    if edge.label.is_empty() { String::new() } else { format!(":{}", edge.label) };
                format!("{from}{}{to}{weight}", if *directed { '>' } else { '-' })
            };
            let links = Vec::from_iter(edges.iter().map(link));
            let links = links.chunks(EDGES_A_LINE).map(|some| vec![(some.join("  "), None)]);
            rows.iter().map(&mut row).chain(links).collect()
        }
        Stage::Tree(children) => {
            let (mut lines, mut pending) = (Vec::new(), vec![(0, String::new(), String::new())]);
            while let Some((node, branch, indent)) = pending.pop() {
                lines.push(vec![(branch, None), place(node), (format!(" {node}"), None)]);
                for (from_last, &child) in children[node].iter().rev().enumerate() {
                    let (branch, below) =
                        if from_last == 0 { (" `-", "   ") } else { (" |-", " | ") };
                    pending.push((child, format!("{indent}{branch}"), format!("{indent}{below}")));
                }
            }
            lines
        }
    }
}
