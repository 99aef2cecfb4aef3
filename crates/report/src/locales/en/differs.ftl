## What a report says in place of a message that calls an answer right or wrong

report-wrong = { $name } gives another output on this input:
report-difference = Line { $line }, token { $token }, is { $right } there and { $yours } in yours.
report-difference-ends = Your answer ends before line { $line }, token { $token }, which is { $right } there.
report-difference-extra = Line { $line }, token { $token }, is in your answer alone: { $yours }
report-item-differs = In the array, { $item } is { $right } there and { $yours } in yours.
report-item-lacks = Your array lacks { $item }, which is { $right } there.
report-item-extra = In the array, { $item } is in your answer alone: { $yours }
report-shared-exactly = They differed exactly when { $conditions } ({ $failing } such inputs were run).
report-shared = They differed only when { $conditions }. Of such inputs, they differed on { $failing } and agreed on { $passing }.
report-nearly-all = They differ on nearly every input.
report-other-answers = { $count ->
        [0] It finished no other case.
       *[other] Every answer that it did give was the other program's too: { $count } cases, up to size { $largest }.
    }
fault-exit = The judge takes any exit code but 0 for a runtime error, whatever was printed.
slip-prints = It prints what the other program returns, but does not return it.
slip-extra = The other program's answer is there, but it prints other things too.
slip-overflow = The answer is the other program's, cut to 32 bits: an int has overflowed.
check-saved = Saved the input as { $path }, with the other program's answer beside it.
