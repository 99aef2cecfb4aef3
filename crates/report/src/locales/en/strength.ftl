## What was tried

tried-inputs = { $count ->
        [1] It ran one input.
       *[other] It ran { $count } different inputs.
    } { $sizes }
tried-sizes = The largest had { $sizes }.
tried-below = The largest had { $sizes }, and sizes go up to { $most }.
tried-size = The largest had size { $size }, of at most { $most }.
tried-bytes = The largest had { $bytes } bytes.

## Why that was too little

weak-unbounded = No bound was found for { $names }, so only values like the samples' own were tried.
weak-unbounded-hint = Put the bounds into the file for --limits, as in 1 ≤ N ≤ 100,000. They may stand in the story.
weak-dropped = Most inputs were left out: { $count }, against { $kept } that ran. { $reason }
weak-dropped-hint = The inputs probably break a rule of the statement. Write that rule into a --shape, or give a generator with --gen.
weak-few = Only { $count } different inputs ran, of the many that there are.
weak-slow-hint = Time ran out. Ask for more with --cases 500, and wait for them.
weak-few-hint = Give a --shape with wider bounds, or a generator with --gen whose input changes with the seed in its first argument.
weak-alike = Nearly all answers were alike: { $count } of { $total } were '{ $answer }'.
weak-alike-hint = Give a generator with --gen that builds inputs with other answers.
weak-no-shape = Only the samples ran, since no other input could be made. { $reason }
weak-unanswered = { $count } of the tests have no answer, so they ran and were not judged.
weak-unanswered-hint = Add their answers, or a right program.

## Why the right program is in doubt

doubt-line = { $name }, line { $line },
doubt-file = { $name }
doubt-overflow = { $place } overflows on this input, so its answer cannot be trusted.
doubt-fault = { $place } has undefined behaviour on this input ({ $error }), so its answer cannot be trusted.
doubt-cut = { $name } overflows on this input: its answer is yours, cut to fit a smaller type.
doubt-odd = { $name } gives an answer of a form that no sample has. Either the statement rules this input out, or { $name } is at fault.
doubt-rejected = The checker rejects the answer of { $name } too.
doubt-hint = Work this input out by hand, or check against another right program.
doubt-inferred-hint = If the statement allows this input, work it out by hand, or check against another right program. If not, rule it out with a --shape.
doubt-contested = The right programs disagree here: { $other } gives '{ $answer }'.
doubt-contested-hint = Work this input out by hand, or add one more right program, so that there is a majority.
doubt-many = This problem has several right answers, and yours may be one of them.
doubt-many-hint = Give a --checker, which can tell whether an answer is right.
weak-no-right = This problem has no right program. On { $count } inputs yours neither crashed nor ran out of time, but its answers were not judged.
