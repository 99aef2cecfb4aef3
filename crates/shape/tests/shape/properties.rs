//! What holds for every shape in `shapes.txt`, which between them use the whole language.

use banrye_core::{Rng, Value};
use banrye_shape::{Instance, Shape};

use crate::{ladder, shape, shrunk};

fn shapes() -> impl Iterator<Item = (&'static str, Shape)> {
    let texts = include_str!("shapes.txt").split("---").map(str::trim);
    assert!(texts.clone().count() > 20);
    texts.map(|text| (text.lines().next().unwrap(), shape(text)))
}

/// Legality is judged on what is read back, so a writer and a reader that disagree show too.
fn assert_sound(title: &str, shape: &Shape, instance: &Instance) {
    let text = instance.text();
    let again =
        shape.read(&text).unwrap_or_else(|error| panic!("{title}: {error:?} in {text:.300}"));
    assert_eq!(again.violations(), [], "{title}: {text:.300}");
    assert!(again.text() == text, "{title}: {text:.300}");
    assert_eq!(again.size(), instance.size(), "{title}: {text:.300}");
}

#[test]
fn whatever_is_generated_is_legal_and_mostly_of_the_size_asked_for() {
    for (title, shape) in shapes() {
        let sizes = ladder(&shape);
        assert!(sizes.len() <= 20 && sizes.is_sorted_by(|a, b| a < b), "{title}: {sizes:?}");
        let (mut all, mut exact) = (0, 0);
        for size in sizes.into_iter().filter(|&size| size <= 3000) {
            // Large inputs take most of the time, so the families take turns at them.
            let stride = if size > 100 { 4 } else { 1 };
            for family in (0..shape.families().len()).skip(size % stride).step_by(stride) {
                let instance = shape.draw(family, size, &mut Rng::new(7, all));
                assert_sound(title, &shape, &instance);
                assert_eq!(instance.text(), shape.draw(family, size, &mut Rng::new(7, all)).text());
                (all, exact) = (all + 1, exact + u64::from(instance.size() >= size));
            }
        }
        assert!(all > 0 && exact * 5 >= all * 2, "{title}: {exact} of {all}");
    }
}

#[test]
fn whatever_is_shrunk_or_nudged_is_legal() {
    for (title, shape) in shapes() {
        let (sizes, mut rng) = (ladder(&shape), Rng::new(3, 0));
        for family in 0..shape.families().len() {
            let instance =
                shape.draw(family, sizes[(2 + family % 5).min(sizes.len() - 1)], &mut rng);
            for simpler in instance.shrinks().take(150).filter_map(|edit| edit()) {
                assert_sound(title, &shape, &simpler);
                assert!((simpler.size(), simpler.weight()) < (instance.size(), instance.weight()));
            }
            for nudged in (0..10).filter_map(|_| instance.nudge(&mut rng)) {
                assert_sound(title, &shape, &nudged);
                assert_ne!(nudged.text(), instance.text(), "{title}");
            }
        }
    }
}

#[test]
fn an_input_that_always_fails_shrinks_to_the_least_size() {
    for (title, shape) in shapes() {
        let sizes = ladder(&shape);
        for family in 0..3 {
            let start = shape.draw(family, sizes[sizes.len().min(13) - 1], &mut Rng::new(5, 0));
            let (least, _) = shrunk(start, |_| true);
            assert!(
                least.size() <= sizes[0] + 1,
                "{title}: {least:?} with least size {}",
                sizes[0]
            );
        }
    }
}

#[test]
fn tiny_inputs_are_listed_lightest_first() {
    for (title, shape) in shapes() {
        let listed = shape.lightest(ladder(&shape)[0]);
        assert!(listed.is_sorted_by_key(Value::weight), "{title}");
        listed.iter().take(200).for_each(|instance| assert_sound(title, &shape, instance));
    }
    let pairs = shape("N\nA[N]\n1 <= N <= 9\n-1 <= A <= 1\nA: sorted");
    let texts =
        Vec::from_iter(pairs.lightest(2).iter().map(|instance| instance.list("A").to_vec()));
    assert_eq!(texts, [[0, 0], [0, 1], [-1, 0], [1, 1], [-1, 1], [-1, -1]]);
    let trees = shape("N\nN - 1 lines: u v\n2 <= N <= 9\nu v: tree on 1..N");
    // Three trees, with two orders of the edges and two of each edge's ends.
    assert_eq!(trees.lightest(3).len(), 3 * 2 * 4);
}

#[test]
fn every_input_has_the_same_named_measures() {
    for (title, shape) in shapes() {
        let [least, larger] =
            [0, 9].map(|size| shape.draw(0, size, &mut Rng::new(1, 1)).facts().len());
        assert!(least > 0 && least == larger, "{title}");
        for position in 0..least {
            assert!(shape.fact_name(position).id.starts_with("shape-fact-"), "{title}");
        }
    }
}
