## What the page says in place of a message that names a flag

note-cut-short = 시간 안에 돌린 무작위 케이스는 모든 크기에 걸쳐 { $count }개뿐입니다.
note-correct-assumptions = 틀린 곳이 있으면 '입력 형식' 칸을 고쳐서 다시 검사하세요.
check-test-forms = '문제' 칸에 문제 페이지 전체를 붙여 넣으세요.
check-no-samples = 입력의 모양을 알려면 예제가 필요합니다.
check-no-right = 정답을 알 방법이 없습니다. 정답 코드를 붙여 넣거나, 예제에 예제 출력을 함께 넣어 주세요.
check-give-a-shape = '입력 형식' 칸에 입력의 모양을 직접 적어 주세요.
blame-many-answers = 정답이 여러 개인 문제라면 '채점기' 칸에 채점기를 넣어야 합니다.
blame-try-no-sandbox = 샌드박스는 네트워크와 자기 폴더 밖을 읽거나 쓰는 일을 막습니다.
report-repair = { $name }의 { $line }번째 줄을 조금 고치면 모두 통과합니다:
report-repair-several = { $name }의 { $lines }번째 줄을 함께 조금 고치면 모두 통과합니다:
report-repair-missing = { $name }의 { $line }번째 줄 근처에 빠진 코드가 있습니다. 넣으면 모두 통과합니다:
report-passed-hint = 이제 제출해 보세요. 통과가 증명은 아니니, 그래도 틀린다면 의심 가는 입력을 직접 실행해 보세요.
report-tests-hint = 반례를 찾으려면 문제 페이지 전체와 함께 정답 코드나 챗봇의 답을 붙여 넣으세요.
fault-refused-hint = 그 코드를 지우세요.
report-inferred-hint = 입력은 추측해서 만든 것이라, 문제가 허용하는 다른 입력이 있을 수 있습니다. 그런 입력도 검사하려면 '입력 형식' 칸을 고쳐 주세요.
weak-unbounded-hint = 1 ≤ N ≤ 100,000 같은 범위를 '제한' 칸에 적어 주세요. 범위는 문제 본문에 있을 수도 있습니다.
weak-dropped-hint = 만든 입력이 문제의 조건을 어기는 것 같습니다. 그 조건을 '입력 형식' 칸에 적어 주세요.
weak-slow-hint = 시간이 모자랐습니다. 더 빠른 정답 코드로 검사해 보세요.
weak-few-hint = '입력 형식' 칸의 범위를 넓혀 주세요.
weak-alike-hint = 다른 답이 나오도록 '입력 형식' 칸의 범위를 좁히거나, 그런 예제를 넣어 주세요.
doubt-inferred-hint = 문제가 허용하는 입력이라면 손으로 풀어 보거나 다른 정답 코드로 검사해 보세요. 아니라면 '입력 형식' 칸에 그 조건을 적어 주세요.
doubt-many-hint = 채점기가 있어야 가릴 수 있습니다. '채점기' 칸에 넣거나, 채점기가 들어 있는 챗봇의 답을 쓰세요.
collection-offer = testcase.ac에 백준 문제가 약 8,000개 더 있습니다. 한 번만 내려받으면 됩니다.
collection-how-to-trust = 동의하기 전에는 { $name } 모음의 프로그램을 실행하지 않습니다.
note-chosen-rule = 직접 더한 조건입니다: { $rule }
weak-blind-hint = 답까지 채점하려면 정답 코드나 챗봇의 답도 붙여 넣으세요.
