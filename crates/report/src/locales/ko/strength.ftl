## What was tried

tried-inputs = 서로 다른 입력 { $count }개를 실행했습니다. { $sizes }
tried-sizes = 가장 큰 입력: { $sizes }.
tried-below = 가장 큰 입력: { $sizes }. 크기는 { $most }까지 커질 수 있습니다.
tried-size = 가장 큰 입력의 크기는 { $size }입니다(최대 { $most }).
tried-bytes = 가장 큰 입력은 { $bytes }바이트입니다.

## Why that was too little

weak-unbounded = { $names }의 범위를 찾지 못해 예제에 나온 정도의 값만 검사했습니다.
weak-unbounded-hint = 1 ≤ N ≤ 100,000 같은 범위를 --limits 파일에 적어 주세요. 범위는 문제 본문에 있을 수도 있습니다.
weak-dropped = 입력 대부분을 검사에서 뺐습니다(뺀 입력 { $count }개, 실행한 입력 { $kept }개). { $reason }
weak-dropped-hint = 만든 입력이 문제의 조건을 어기는 것 같습니다. 그 조건을 --shape에 적거나 --gen으로 생성기를 주세요.
weak-few = 가능한 입력은 많은데 서로 다른 입력은 { $count }개만 실행했습니다.
weak-slow-hint = 시간이 모자랐습니다. --cases 500으로 더 많이 검사해 보세요.
weak-few-hint = 범위가 더 넓은 --shape를 주거나, 첫 번째 인자(시드)에 따라 다른 입력을 만드는 생성기를 --gen으로 주세요.
weak-alike = 답이 거의 모두 같았습니다. { $total }개 중 { $count }개가 '{ $answer }'입니다.
weak-alike-hint = 다른 답이 나오는 입력을 만드는 생성기를 --gen으로 주세요.
weak-no-shape = 다른 입력을 만들지 못해 예제만 실행했습니다. { $reason }
weak-unanswered = 테스트 { $count }개는 답이 없어 실행만 하고 채점하지 못했습니다.
weak-unanswered-hint = 그 테스트의 답이나 정답 코드를 함께 주세요.

## Why the right program is in doubt

doubt-line = { $name }의 { $line }번째 줄
doubt-file = { $name }
doubt-overflow = 이 입력에서는 { $place }에서 오버플로가 나서 그 답을 믿을 수 없습니다.
doubt-fault = 이 입력에서는 { $place }에서 정의되지 않은 동작({ $error })이 일어나 그 답을 믿을 수 없습니다.
doubt-cut = 이 입력에서는 { $name }에서 오버플로가 납니다. 그 답은 내 답을 더 작은 자료형에 맞춰 자른 값입니다.
doubt-odd = { WITH($name, "이/가") } 어느 예제에도 없는 형태의 답을 냅니다. 문제가 허용하지 않는 입력이거나 { $name }의 버그일 수 있습니다.
doubt-rejected = 채점기가 { $name }의 답도 오답으로 판정합니다.
doubt-hint = 이 입력을 손으로 풀어 보거나 다른 정답 코드로 검사해 보세요.
doubt-inferred-hint = 문제가 허용하는 입력이라면 손으로 풀어 보거나 다른 정답 코드로 검사해 보세요. 아니라면 --shape에 그 조건을 적어 주세요.
doubt-contested = 정답 코드끼리 답이 다릅니다. { $other }의 답은 '{ $answer }'입니다.
doubt-contested-hint = 이 입력을 손으로 풀어 보거나, 다수결을 할 수 있게 정답 코드를 하나 더 주세요.
doubt-many = 정답이 여러 개인 문제라서 내 답도 정답일 수 있습니다.
doubt-many-hint = 답이 맞는지 가려 줄 채점기를 --checker로 주세요.
weak-no-right = 이 문제에는 정답 코드가 없습니다. 입력 { $count }개에서 런타임 에러나 시간 초과는 없었지만, 답은 채점하지 못했습니다.
