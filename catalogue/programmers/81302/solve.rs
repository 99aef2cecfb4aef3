//! Two people sit too near exactly when one can walk to the other in two steps.

use crate::solving::*;

bind!(solution);

fn solution(places: Vec<Vec<String>>) -> Vec<u8> {
    places.into_iter().map(|room| u8::from(is_in_order(&letters(room)))).collect()
}

fn is_in_order(room: &[Vec<u8>]) -> bool {
    let people = cells_with(room, b'P');
    people.iter().all(|&person| {
        let steps = distances(size_of_grid(room), &[person], |[r, c]| room[r][c] != b'X');
        !people.iter().any(|&[r, c]| matches!(steps[r][c], Some(1 | 2)))
    })
}
