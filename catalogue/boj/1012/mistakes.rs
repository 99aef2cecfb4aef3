//! The known mistakes, each as a branch in one run of the rules.

use crate::models::*;

flaws! {
    "field-not-cleared" => FieldNotCleared(bool),
        example: Text("2  1 1 1  0 0  2 2 1  1 1");
    "count-not-reset" => CountNotReset,
        example: Text("2  1 1 1  0 0  1 1 1  0 0");
    "xy-swapped" => XySwapped,
        example: Text("1  1 2 1  0 1");
    "wraps-round" => WrapsRound(Order),
        example: Text("1  1 3 2  0 0  0 2");
    "recursion-limit" => RecursionLimit(Stack),
        example: Drawn { family: "full", size: 32 };
}

pub const MISTAKES: Models = Models { legend: &[("1", Tone::Prize, "p1012-cabbage")], ..FLAWS };

const LARGEST_SIDE: usize = 50;

fn run(input: &Instance, flaw: Flaw, trace: &mut Trace) -> Prediction {
    let (mut counts, mut earlier) = (Vec::new(), Grid::filled((LARGEST_SIDE, LARGEST_SIDE), b'0'));
    let mut told = answer("");
    for (case, number) in input.cases().iter().zip(1usize..) {
        let [rows, columns] = ["N", "M"].map(|name| case.integer(name) as usize);
        let mut field = Grid::filled((rows, columns), b'0');
        let cabbages = case.records(if flaw == XySwapped { ["X", "Y"] } else { ["Y", "X"] });
        for [row, column] in cabbages.into_iter().map(|place| place.map(|index| index as usize)) {
            match row < rows && column < columns {
                true => field.cells[row * columns + column] = b'1',
                false => told = told.or_crash(true, Mishap::Index),
            }
        }
        if let FieldNotCleared(keeps_marks) = flaw {
            for (at, cell) in field.cells.iter_mut().enumerate() {
                let (old, planted) =
                    (&mut earlier[at / columns * LARGEST_SIDE + at % columns], *cell);
                *cell = if *old == b'0' { planted } else { b'1' - u8::from(keeps_marks) };
                *old = planted.max(*old);
            }
        }
        trace.show(Some(message!("p1012-field", number)), &field);
        let count = match flaw {
            WrapsRound(order) => field.wrapped_islands(order.of(FOUR), trace).len(),
            _ => {
                let groups = field.islands(&FOUR, trace);
                if let RecursionLimit(stack) = flaw {
                    told = field.recursing(&groups, stack, told);
                }
                groups.len()
            }
        };
        counts.push(count + counts.last().filter(|_| flaw == CountNotReset).unwrap_or(&0));
    }
    told.answers.iter_mut().for_each(|text| *text = counts.iter().join("\n"));
    told
}
