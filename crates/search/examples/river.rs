//! A farmer ferries a fox, a goose and a bag of beans across a river, one at a time. Left alone,
//! the fox eats the goose and the goose eats the beans.

use banrye_search::Search;

const CARGO: [&str; 4] = ["nothing", "the fox", "the goose", "the beans"];

/// Who is on the far bank: the farmer, the fox, the goose, the beans.
type Banks = [bool; 4];

fn is_safe(&[farmer, fox, goose, beans]: &Banks) -> bool {
    goose == farmer || (goose != fox && goose != beans)
}

fn main() {
    let outcome = Search::hashed(|&banks: &Banks| banks).shortest_path(
        [false; 4],
        |banks, next| {
            for cargo in (0..4).filter(|&cargo| banks[cargo] == banks[0]) {
                let mut after = *banks;
                (after[0], after[cargo]) = (!banks[0], !banks[0]);
                if is_safe(&after) {
                    next.push(CARGO[cargo], after);
                }
            }
        },
        |&banks| banks == [true; 4],
    );
    match outcome.found {
        Some(path) => path.actions.iter().for_each(|cargo| println!("cross with {cargo}")),
        None => println!("no way across: {:?}", outcome.stop),
    }
}
