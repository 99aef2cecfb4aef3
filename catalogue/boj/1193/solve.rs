//! Diagonal d holds d fractions, and the even ones are walked from the top down.

bind!(solve(X));

fn solve(mut place: u32) -> String {
    let mut diagonal = 1;
    while place > diagonal {
        place -= diagonal;
        diagonal += 1;
    }
    let rest = diagonal + 1 - place;
    if diagonal.is_multiple_of(2) { format!("{place}/{rest}") } else { format!("{rest}/{place}") }
}
