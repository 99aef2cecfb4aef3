//! Keep the set of those inside; its order puts capitals before small letters.

use crate::solving::*;

bind!(solve([name, action]), mend = mend);

fn solve(log: Vec<[String; 2]>) -> Vec<String> {
    let mut inside = HashSet::new();
    for [name, action] in log {
        if action == "enter" {
            inside.insert(name)
        } else {
            inside.remove(&name)
        };
    }
    inside.into_iter().sorted().rev().collect()
}

/// Each person enters and leaves by turns.
fn mend(log: Vec<[String; 2]>) -> String {
    let mut inside = HashSet::new();
    let records = log.iter().map(|[name, _]| {
        let enters = !inside.remove(name) && inside.insert(name);
        [name.as_str(), if enters { "enter" } else { "leave" }]
    });
    format!("{}\n{}", log.len(), lines(records))
}
