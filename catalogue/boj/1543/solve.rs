//! Taking each match as early as it comes leaves the most room for the rest.

bind!(solve(document, word));

fn solve(document: String, word: String) -> usize {
    document.matches(&word).count()
}
