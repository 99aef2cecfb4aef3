//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "one-partition-enough" => OnePartitionEnough,
        example: Text(r#"{"places":[["PXOOO","OPOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"]]}"#);
    "one-diagonal" => OneDiagonal,
        example: Text(r#"{"places":[["OPOOO","POOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"]]}"#);
    "neighbours-missed" => NeighboursMissed(bool),
        example: Text(r#"{"places":[["PPOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"]]}"#);
    "partition-ignored" => PartitionIgnored,
        example: Text(r#"{"places":[["PXPOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"]]}"#);
    "index-wraps" => IndexWraps,
        example: Text(r#"{"places":[["POOOO","OOOOP","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"],["OOOOO","OOOOO","OOOOO","OOOOO","OOOOO"]]}"#);
}

pub const MISTAKES: Models = Models {
    legend: &[("P", Tone::Player, "p81302-person"), ("X", Tone::Wall, "p81302-partition")],
    ..FLAWS
};

pub const SIDE: usize = 5;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let all = Grid::read(input, "places");
    let verdicts = all.cells.chunks(SIDE * SIDE).zip(1usize..).map(|(cells, number)| {
        let room = Grid { rows: SIDE, columns: SIDE, cells: cells.to_vec() };
        trace.show(Some(message!("p81302-room", number)), &room);
        u8::from(is_in_order(&room, flaw, trace))
    });
    answer(json!(Vec::from_iter(verdicts)))
}

pub fn is_in_order(room: &Grid, flaw: Flaw, trace: &mut Trace) -> bool {
    room.all(b'P').all(|person| {
        let (row, column) = room.place(person);
        let is_too_near = |other: usize| {
            let (other_row, other_column) = room.place(other);
            let corners = [room.at(row, other_column), room.at(other_row, column)];
            let partitions = corners.into_iter().filter(|&at| room[at] == b'X').count();
            let steps = row.abs_diff(other_row) + column.abs_diff(other_column);
            match flaw {
                _ if other == person || room[other] != b'P' => false,
                OnePartitionEnough => partitions == 0,
                PartitionIgnored => partitions < 2,
                NeighboursMissed(_) => steps == 2,
                _ => true,
            }
        };
        let moves = |(at, signs): (usize, usize)| {
            let is_taken = move |&(to, signs): &(usize, usize)| match flaw {
                IndexWraps => room[to] != b'X',
                _ if signs != 0 => false,
                OneDiagonal if to < at => false,
                NeighboursMissed(true) if at != person && room[at] == b'P' => false,
                _ => room[to] != b'X' || flaw == PartitionIgnored,
            };
            room.wrapping((at, signs), FOUR).filter(is_taken)
        };
        Searcher::on(trace, room)
            .within(2)
            .shortest([(person, 0)], moves, |(at, _)| is_too_near(at))
            .goal
            .is_none()
    })
}
