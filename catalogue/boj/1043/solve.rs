//! The truth spreads from party to party through their guests, whatever the order of the parties.

bind!(solve(knower, guest));

fn solve(mut knowers: Vec<u8>, mut parties: Vec<Vec<u8>>) -> usize {
    while let Some(knower) = knowers.pop() {
        knowers.extend(parties.extract_if(.., |guests| guests.contains(&knower)).flatten());
    }
    parties.len()
}
