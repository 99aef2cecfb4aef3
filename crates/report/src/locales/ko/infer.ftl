## Inferring a shape

infer-no-samples = 입력 형식을 짐작할 예제가 없습니다.
infer-no-shape = { $sample }의 { $line }번째 줄에 맞는 입력 형식을 찾지 못했습니다: '{ $text }'
infer-contradiction = { $sample }의 값({ $values })이 이 제한에 어긋납니다: { $rule }
infer-within-samples = 제한을 찾지 못한 값({ $names })은 예제에 나온 범위 안에서만 만듭니다.
infer-regular = 모든 예제가 지키는 조건이라 입력을 만들 때도 지킵니다: { $rules }
infer-powers = 위 첨자가 사라진 거듭제곱으로 읽은 수가 있습니다: { $powers }

## 붙여 넣은 문제 페이지

statement-two-problems = 여기서 두 번째 문제가 시작됩니다. 한 번에 한 문제의 페이지만 붙여 넣어 주세요.
statement-none = 문제 설명도 예제도 없습니다.
statement-only-examples = 예제만 있고 문제 설명이 없습니다.
statement-no-examples = 문제 설명만 있고 예제가 없습니다.
page-lacks = { $name } 파일은 문제 페이지 전체가 아닙니다. { $lack }
page-how = 문제 페이지에서 전체 선택(Ctrl+A) 후 복사해서 파일에 붙여 넣으세요.
page-known = banrye가 아는 문제의 페이지입니다: { $title }
validate-unassumed = 다음 조건을 가정하므로 이런 입력은 만들지 않습니다: { $rules }
weak-blind-hint = 답까지 채점하려면 --against로 정답 코드를 주거나, `banrye prompt`로 챗봇에게 정답 코드를 받으세요.
report-not-known = (알 수 없음)
doubt-unlike = 모든 예제가 지키는 조건을 벗어난 입력에서만 결과가 다릅니다. 그 조건이 문제의 제한일 수도 있습니다.
doubt-unlike-hint = 문제가 허용하는 입력이라면 이것이 반례입니다. 아니라면 어긴 조건을 골라 주세요.

## 직접 더할 수 있는 조건

offer-heading = 허용하지 않는다면 어느 조건을 어겼나요? 고른 조건으로 검사를 이어 가고, 이 문제에만 기억해 둡니다.
offer-question = 허용되지 않는 입력이면 조건의 번호(1~{ $count })를, 허용되는 입력이면 Enter를 누르세요.
offer-unknown = 이 문제에는 '{ $id }' 조건이 없습니다. 더할 수 있는 조건은 검사 결과에 나옵니다.
note-chosen-rule = 직접 더한 조건입니다(--forget-rules로 지웁니다): { $rule }
offer-always = 항상 { $rule }입니다.
offer-exactly = { $names }에 '{ $value }' 값이 정확히 { $times }개 있습니다.
offer-present = { $names }에 '{ $value }' 값이 하나 이상 있습니다.
offer-first-cell = { $names }의 첫 칸은 '{ $value }'입니다.
offer-last-cell = { $names }의 마지막 칸은 '{ $value }'입니다.
offer-not-first = { $names }의 첫 글자는 '{ $value }'일 수 없습니다.
offer-distinct = ({ $names }) 값은 중복되지 않습니다.
offer-each-distinct = { $names } 하나 안에는 같은 값이 없습니다.
offer-ascending = { $names } 값은 오름차순입니다.
offer-descending = { $names } 값은 내림차순입니다.
offer-among = { $names } 값은 모두 { $pool }에 있습니다.
offer-taken-from = { $names } 값은 { $pool }에서 순서를 바꾸거나 일부를 뺀 것입니다.
offer-odd = { $names } 값은 홀수입니다.
offer-even = { $names } 값은 짝수입니다.
offer-balanced = { $names }의 괄호는 짝이 맞습니다.
offer-trimmed = { $names }의 양 끝에는 공백이 없고, 공백이 연속하지 않습니다.
offer-symmetric = { $names } 행렬은 대칭입니다.
offer-diagonal = { $names }의 대각선은 모두 '{ $value }'입니다.
offer-border = { $names }의 가장자리는 모두 '{ $value }'입니다.
offer-path = { $names }의 첫 칸에서 마지막 칸까지 '{ $value }' 칸만 지나서 갈 수 있습니다.
offer-tree = 간선들은 트리를 이룹니다.
offer-rooted = 간선({ $names })은 부모, 자식 순서이고 첫 노드가 루트입니다.
offer-binary = 자식은 많아야 둘입니다.
offer-connected = 그래프는 연결되어 있습니다.
offer-acyclic = 그래프에 사이클이 없습니다.
offer-no-loops = 자기 자신으로 가는 간선은 없습니다.
offer-no-repeats = 같은 간선이 두 번 나오지 않습니다.

## 챗봇의 답

prompt-next = 위 내용을 아무 챗봇에나 붙여 넣고, 답 전체를 파일로 저장한 뒤 `banrye check`에 --reply 파일을 더하세요.
reply-no-blocks = 답에 코드 블록이 없습니다. 코드 블록이 그대로 남도록 챗봇의 복사 버튼으로 복사하세요.
reply-no-shape = 답에 `shape` 코드 블록이 없습니다.
reply-no-program = 답에 완전 탐색 코드 블록이 없습니다.
reply-unreadable = { $name }의 { $line }번째 줄을 읽을 수 없습니다: '{ $text }'. { $reason }
reply-send-back = 위 내용을 챗봇에게 그대로 보내고 이렇게 덧붙이세요: "이 부분을 고쳐서 같은 형식으로 답 전체를 다시 보내 줘."
help-prompt = 챗봇에게 정답 코드를 받을 요청문을 출력합니다
help-page = 문제 페이지 전체: 복사한 글, 저장한 HTML이나 Markdown
help-reply = 정답 코드 대신 쓸, `banrye prompt`에 대한 챗봇의 답
help-rule = 검사 결과에 나온 조건을 더하고, 이 문제에 기억해 둡니다
help-forget-rules = 이 문제에 더한 조건을 지웁니다
