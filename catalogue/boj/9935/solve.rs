//! Push the letters on a stack, and pop the bomb whenever it is on top.

bind!(solve(text, bomb));

fn solve(text: String, bomb: String) -> String {
    let mut left = String::new();
    for letter in text.chars() {
        left.push(letter);
        if left.ends_with(&bomb) {
            left.truncate(left.len() - bomb.len());
        }
    }
    if left.is_empty() { "FRULA".into() } else { left }
}
