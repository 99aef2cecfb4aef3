## What a report says in place of a message that calls an answer right or wrong

report-wrong = { WITH($name, "이/가") } 다음 입력에서 다른 답을 냅니다:
report-difference = { $line }번째 줄의 { $token }번째 값이 비교 코드에서는 { $right }, 내 코드에서는 { $yours }입니다.
report-difference-ends = 내 답이 { $line }번째 줄의 { $token }번째 값 앞에서 끝납니다. 비교 코드의 값: { $right }
report-difference-extra = { $line }번째 줄의 { $token }번째 값부터는 내 답에만 있습니다: { $yours }
report-item-differs = { WITH($item, "이/가") } 비교 코드에서는 { $right }, 내 코드에서는 { $yours }입니다.
report-item-lacks = 내 답에는 { WITH($item, "이/가") } 없습니다. 비교 코드의 값: { $right }
report-item-extra = { $item }부터는 내 답에만 있습니다: { $yours }
report-shared-exactly = { $conditions }이면 항상 다르고, 아니면 모두 같았습니다 (달랐던 입력 { $failing }개).
report-shared = { $conditions }일 때만 달랐습니다. 그런 입력 중 { $failing }개는 다르고 { $passing }개는 같았습니다.
report-nearly-all = 거의 모든 입력에서 다릅니다.
report-other-answers = { $count ->
        [0] 끝까지 실행된 다른 케이스는 없습니다.
       *[other] 끝까지 실행된 케이스 { $count }개(최대 크기 { $largest })의 답은 모두 같았습니다.
    }
fault-exit = 무엇을 출력했든 종료 코드가 0이 아니면 채점 서버는 런타임 에러로 처리합니다.
slip-prints = 비교 코드가 반환하는 값을 출력만 하고 반환하지 않습니다.
slip-extra = 비교 코드의 답과 함께 다른 내용도 출력합니다.
slip-overflow = int 오버플로입니다. 비교 코드의 답이 32비트로 잘려서 나왔습니다.
check-saved = 입력을 { $path }에, 비교 코드의 답을 그 옆에 저장했습니다.
