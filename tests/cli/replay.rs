//! `replay` when piped, and its limits.

use crate::{Workdir, assert_has};

#[test]
fn plain_steps() {
    let dir = Workdir::new();
    insta::assert_snapshot!("shark", dir.feed("replay shark", "3  1 3 1  0 9 0  2 0 2").out);
    insta::assert_snapshot!(
        "shark-ko",
        dir.feed("replay shark --mistake first-found --lang ko", "3  3 9 0  1 0 1  1 0 0").out
    );
    insta::assert_snapshot!(
        "sheep",
        dir.feed("replay sheep", "[0,0,1,0,1] [[0,1],[0,2],[1,3],[2,4]]").out
    );
    insta::assert_snapshot!(
        "sheep-wrong",
        dir.feed("replay sheep --mistake tie-allowed", "[0,1,0] [[0,1],[1,2]]").out
    );
}

#[test]
fn every_mistake_replays_on_its_counterexample() {
    let dir = Workdir::new();
    for problem in ["shark", "sheep"] {
        for mistake in
            dir.run(&format!("mistakes {problem} --json")).json()["mistakes"].as_array().unwrap()
        {
            let (id, input) = (
                mistake["id"].as_str().unwrap(),
                mistake["counterexample"]["input"].as_str().unwrap(),
            );
            assert_has(
                &dir.feed(&format!("replay {problem} --mistake {id}"), input).out,
                &["The runs part at turn"],
            );
            assert_has(
                &dir.run(&format!("mistakes {problem} {id} --lang ko")).out,
                &[input, "처음 달라지는 곳"],
            );
        }
    }
}

#[test]
fn the_largest_contest_inputs_give_small_pages() {
    let dir = Workdir::new();
    for (problem, mistake) in [("shark", "first-found"), ("sheep", "all-orders")] {
        let families = dir.run(&format!("gen {problem} --families")).out;
        assert!(families.lines().count() > 5, "{families}");
        for family in families.lines() {
            let input = dir.run(&format!("gen {problem} --family {family} --seed 3")).out;
            assert_eq!(
                dir.feed(
                    &format!("replay {problem} --mistake {mistake} --lang ko --html page.html"),
                    input
                )
                .code,
                0
            );
            assert!(dir.read("page.html").len() < 1_000_000, "{family}");
        }
    }
}

#[test]
fn an_input_too_large_to_draw_is_refused() {
    let dir = Workdir::new();
    for (problem, limit) in [("shark", 100), ("sheep", 200)] {
        let replay = |size| {
            dir.feed(
                &format!("replay {problem} --html page.html"),
                dir.run(&format!("gen {problem} --size {size}")).out,
            )
        };
        assert_eq!((replay(limit).code, replay(limit + 1).code), (0, 2));
        assert_has(&replay(limit + 1).err, &[&format!("limit is {limit}"), "solve --json"]);
    }
}
