//! Matches the columns of a table of examples to the parameters of `solution()`.

use super::Sample;

impl Sample {
    /// Its input as it was pasted, whatever order its columns have been put in since.
    pub(crate) fn as_given(&self) -> String {
        let values = Vec::from_iter(self.cells.iter().map(|(_, value)| value.as_str()));
        if values.is_empty() { self.input.clone() } else { values.join(", ") }
    }

    /// Puts a row's values into the order of the parameters, whose names each of `namings` lists. The
    /// one that shares most names with the header counts. The other columns fill the other places.
    pub fn order_columns(&mut self, namings: &[Vec<String>]) {
        if self.cells.is_empty() {
            return;
        }
        let column = |name: &String| {
            let headings = || self.cells.iter().map(|(heading, _)| heading);
            let exact = headings().position(|heading| heading == name);
            // `n` and `N` may both be parameters.
            let mut alike = headings().enumerate().filter(|(_, it)| it.eq_ignore_ascii_case(name));
            exact.or(alike.next().filter(|_| alike.next().is_none()).map(|(place, _)| place))
        };
        let fitting = namings.iter().filter(|names| names.len() == self.cells.len());
        let matched = fitting.map(|names| Vec::from_iter(names.iter().map(column)));
        let best = matched.rev().max_by_key(|columns| columns.iter().flatten().count());
        let columns = best.unwrap_or(vec![None; self.cells.len()]);
        let mut spare = (0..self.cells.len()).filter(|place| !columns.contains(&Some(*place)));
        let places = columns.iter().filter_map(|column| column.or_else(|| spare.next()));
        self.input = Vec::from_iter(places.map(|place| &*self.cells[place].1)).join(", ") + "\n";
    }
}

#[cfg(test)]
mod tests {
    #[test]
    fn columns_go_by_name_and_the_nameless_by_place() {
        for (namings, input) in [
            (&["a b c"][..], "2, 3, 1\n"),
            (&["A B C"], "2, 3, 1\n"),
            (&["x y z"], "1, 2, 3\n"),
            (&["x y c"], "2, 3, 1\n"),
            (&["x y z", "b a c"], "3, 2, 1\n"),
        ] {
            let mut sample = crate::samples::in_text("t", "c\ta\tb\tresult\n1\t2\t3\t0")
                .unwrap()
                .samples
                .remove(0);
            let names = |names: &&str| names.split(' ').map(str::to_owned).collect();
            sample.order_columns(&Vec::from_iter(namings.iter().map(names)));
            assert_eq!(sample.input, input, "{namings:?}");
        }
    }
}
