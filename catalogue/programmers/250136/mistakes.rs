//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "pool-counted-twice" => PoolCountedTwice(bool),
        example: Text(r#"{"land":[[1,1,1],[1,0,0],[1,0,1],[1,0,0],[1,1,1]]}"#);
    "same-size-merged" => SameSizeMerged,
        example: Text(r#"{"land":[[1],[0],[1]]}"#);
    "visited-not-reset" => VisitedNotReset,
        example: Text(r#"{"land":[[1,1],[0,0],[0,1]]}"#);
    "deep-recursion" => DeepRecursion(Stack),
        example: Drawn { family: "full", size: 32 };
}

pub const MISTAKES: Models =
    Models { legend: &[("1", Tone::Prize, "p250136-oil")], slow: &["search-per-column"], ..FLAWS };

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let land = &Grid::read(input, "land");
    let (pools, mut pool_at) = (land.islands(&FOUR, trace), vec![None; land.cells.len()]);
    pools
        .iter()
        .enumerate()
        .for_each(|(pool, cells)| cells.iter().for_each(|&at| pool_at[at] = Some(pool)));
    let pipe = |column: usize| (0..land.rows).map(move |row| land.at(row, column));
    let mut is_spent = vec![false; pools.len()];
    let yields = (0..land.columns).map(|column| {
        let met = pipe(column).filter_map(|at| pool_at[at]);
        let counted: Vec<usize> = match flaw {
            PoolCountedTwice(false) => met.dedup().collect(),
            PoolCountedTwice(true) => met.collect(),
            SameSizeMerged => met.unique_by(|&pool| pools[pool].len()).collect(),
            VisitedNotReset => {
                met.filter(|&pool| !std::mem::replace(&mut is_spent[pool], true)).collect()
            }
            _ => met.unique().collect(),
        };
        let oil: usize = counted.iter().map(|&pool| pools[pool].len()).sum();
        trace.note(pipe(column), || message!("p250136-drills", column, oil));
        oil
    });
    let told = count_or(yields.max(), 0);
    if let DeepRecursion(stack) = flaw { land.recursing(&pools, stack, told) } else { told }
}
