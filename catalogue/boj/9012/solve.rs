//! The depth must never fall below zero, and must end there.

bind!(solve(PS));

fn solve(strings: Vec<String>) -> Vec<&'static str> {
    strings.iter().map(|text| if is_balanced(text) { "YES" } else { "NO" }).collect()
}

fn is_balanced(text: &str) -> bool {
    let deeper =
        |depth: u32, bracket| depth.checked_add_signed(if bracket == '(' { 1 } else { -1 });
    text.chars().try_fold(0, deeper) == Some(0)
}
