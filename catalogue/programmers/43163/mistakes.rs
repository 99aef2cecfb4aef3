//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "never-unmarked" => NeverUnmarked(Dfs),
        example: Text(r#"{"begin":"aaa","target":"baa","words":["aaa","aba","baa"]}"#);
    "target-not-listed" => TargetNotListed,
        example: Text(r#"{"begin":"aaa","target":"aab","words":["aaa","aba","baa"]}"#);
    "listed-means-reachable" => ListedMeansReachable,
        example: Text(r#"{"begin":"aaa","target":"abb","words":["abb","aaa","aca"]}"#);
    "letters-not-positions" => LettersNotPositions(bool),
        example: Text(r#"{"begin":"aaa","target":"aba","words":["aaa","aba","baa"]}"#);
    "counts-words-taken" => CountsWordsTaken(bool),
        example: Text(r#"{"begin":"aaa","target":"aba","words":["aaa","baa","aba"]}"#);
}

pub const MISTAKES: Models =
    Models { legend: &[("T", Tone::Prize, "search-goal")], slow: &["tries-every-chain"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let (mut words, target) =
        ([input.words("begin"), input.words("words")].concat(), input.words("target").concat());
    let is_listed = words.contains(&target);
    words.extend((!is_listed).then(|| target.clone()));
    let (words, count) = (&words, words.len());
    let differences =
        |from: &str, to: &str| from.chars().zip(to.chars()).filter(|(a, b)| a != b).count();
    let nodes = words.iter().map(|word| (word, if *word == target { b'T' } else { b'.' }));
    let links =
        (0..count).array_combinations().filter(|&[a, b]| differences(&words[a], &words[b]) == 1);
    trace.show_graph(nodes, links.map(|ends| (ends, None)), false);

    let is_step = move |from: &str, to: &str| match flaw {
        LettersNotPositions(false) => {
            from.chars().filter(|&letter| !to.contains(letter)).count() == 1
        }
        LettersNotPositions(true) => {
            from.chars().unique().filter(|&letter| !to.contains(letter)).count() == 1
        }
        _ => differences(from, to) == 1,
    };
    let allowed = 1..count - usize::from(!is_listed && flaw != TargetNotListed);
    let moves = |from: usize| allowed.clone().filter(move |&to| is_step(&words[from], &words[to]));
    let (searcher, is_goal) = (Searcher::among(trace, count), |at: usize| words[at] == target);
    let result = match flaw {
        NeverUnmarked(dfs) => searcher.dfs(dfs, 0, moves, is_goal),
        _ => searcher.shortest([0], moves, is_goal),
    };
    match (flaw, result.cost()) {
        (CountsWordsTaken(with_target), Some(_)) => {
            answer(result.before_goal().count() + usize::from(with_target))
        }
        (ListedMeansReachable, None) if is_listed => answer(result.farthest()),
        (_, steps) => count_or(steps, 0),
    }
}
