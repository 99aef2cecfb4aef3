## A line that is only suspected

why-decides = No fix was found, but line { $line } of { $name } is worth a look. With a change there, { $mended } of { $failing } failing inputs passed. This is a suspicion, and proves nothing:
why-branch = No fix was found, but line { $line } of { $name } is worth a look. All { $failing } failing runs that were traced reach it, and none of { $passing } passing ones. This is a suspicion, and proves nothing:

## A number that is lost

why-int = On this input, line { $line } works out { $operation }. That is { $exact }, which does not fit in a 32-bit int, so it becomes { $kept }.
why-long = On this input, line { $line } works out { $operation }. That is { $exact }, which does not fit in a 64-bit long, so it becomes { $kept }.
why-float = On this input, line { $line } works out { $operation }. As a whole number that is { $exact }, but floating point keeps only about 16 digits, so it becomes { $kept }.
why-fraction = On this input, line { $line } works out { $operation }. That is { $exact }, but a division of two whole numbers drops the fraction, so it becomes { $kept }.

## Time

why-slow = It is slow, and not stuck: its time grows about as the size to the power { $power }. At the largest size, { $largest }, that would be roughly { $time }.
why-explodes = It is slow, and not stuck: its time multiplies with each small step in size. At the largest size, { $largest }, that would be { $time } or more.
why-endless = It seems never to end, and not to be merely slow: this input is small, and the time does not build up towards it.
why-hot-line = About { $percent }% of the time goes to line { $line } of { $name }:
why-hot-loop = The time goes in the loop at line { $line } of { $name }:
why-seconds = { $count } s
why-minutes = { $count } minutes
why-hours = { $count } hours
why-days = { $count } days
why-years = { $count } years

## What the variables held on the counterexample

why-held = As it came to that line: { $values }
why-held-first = As it first came to that line: { $values }
why-held-last = The last of { $count } times: { $values }
