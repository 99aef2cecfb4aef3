## Errors in a shape

shape-too-long = 입력 형식이 한도인 { $limit } KiB보다 깁니다.
shape-nesting = 한도인 { $limit }겹보다 깊게 중첩되어 있습니다.
shape-many-names = 이름이나 목록이 한도인 { $limit }개보다 많습니다.
shape-many-rules = 조건이 한도인 { $limit }개보다 많습니다.
shape-long-term = 식의 항이 한도인 { $limit }개보다 많습니다.
shape-long-number = 수의 자릿수가 너무 많습니다.
shape-line-ends = 줄이 중간에 끝났습니다.
shape-no-layout = 입력에 무엇이 오는지 적혀 있지 않습니다. `N M`처럼 입력의 첫 줄부터 적어 주세요.
shape-two-layouts = 입력 형식에는 입력 줄들과 solution() 하나 중 한쪽만 적을 수 있습니다.
shape-no-body = 콜론 뒤에 아무것도 없습니다. 반복할 내용을 콜론 뒤나 아랫줄에 들여 써 주세요.
shape-inner-end = until end는 가장 바깥의 반복에만 쓸 수 있습니다.
shape-repeated-name = '{ $name }' 이름이 두 번 나옵니다. 서로 다른 이름을 붙여 주세요.
shape-unknown-name = 여기서 쓸 수 있는 '{ $name }' 값이 입력에 없습니다.
shape-bad-count = 개수는 먼저 읽은 정수로만 적을 수 있습니다. 다른 목록 안의 값은 쓸 수 없습니다.
shape-bad-call = '{ $name }' 함수는 이렇게 쓸 수 없습니다. length(A), sum(A), min(A), max(A), count(A, 1), abs(x), min(a, b), max(a, b)를 쓸 수 있습니다.
shape-bad-alphabet = '{ $name }'의 글자에는 보이는 글자가 하나는 있어야 하고, 공백은 스페이스만 쓸 수 있습니다.
shape-two-kinds = '{ $name }' 값의 종류와 맞지 않는 조건입니다.
shape-mixed-kinds = 종류가 다른 값끼리 비교했거나, 그 이름이 가질 수 없는 상수입니다.
shape-apart = 서로 다른 목록에 있는 이름이라 값을 짝지을 수 없습니다.
shape-not-a-list = '{ $name }' 값은 목록이 아니거나 차원이 모자랍니다.
shape-not-a-grid = '{ $name }' 값은 격자가 아닙니다.
shape-spaces = '{ $name }' 값에는 공백이 들어가거나 비어 있을 수 있습니다. 이런 값은 줄의 맨 끝에 두어야 하고, one of의 낱말은 비어 있거나 공백으로 시작하거나 끝날 수 없습니다.
shape-run-together = '{ $name }' 앞의 값이 어디서 끝나는지 알 수 없습니다. 자릿수를 정하거나 사이에 구분 문자를 넣어 주세요.
shape-two-ends = 그래프에는 `u v: graph on 1..N`처럼 이름 두 개가 필요합니다.
shape-graph-first = 이 줄에 `graph on 1..N`이나 `tree on 1..N`을 먼저 적어 주세요.
shape-root-first = `root`는 `tree on` 뒤에, 자식 수의 제한은 `root` 뒤에 적어 주세요.
shape-no-upper = '{ $name }'의 최댓값이 정해져 있지 않습니다.
shape-no-lower = '{ $name }'의 최솟값이 정해져 있지 않습니다.
shape-too-wide = '{ $name }'의 범위가 { $bits }비트를 넘습니다. 더 큰 자료형을 쓰거나 각 자리를 letters로 적어 주세요.
shape-no-value = 조건을 모두 만족하는 '{ $name }' 값이 없습니다.
shape-unmet = 다른 조건과 함께 이 조건을 만족하는 입력을 찾지 못했습니다: { $rule }
shape-too-large = 가장 작은 입력도 한도인 64 MiB를 넘습니다.

## Errors in an input

shape-ends-early = '{ $name }' 값이 와야 할 자리에서 입력이 끝났습니다.
shape-left-over = 입력이 끝나야 할 자리에 내용이 더 있습니다: '{ $found }'
shape-not-integer = '{ $name }' 자리에는 64비트 이내의 정수가 와야 합니다: '{ $found }'
shape-not-decimal = '{ $name }' 자리에는 소수점 아래 { $places }자리 이내의 수가 와야 합니다: '{ $found }'
shape-negative-count = { $count } 값이 개수가 될 수 없는 수입니다.
shape-too-many = 개수가 입력의 길이에 비해 너무 큽니다.
shape-no-mark = 이 값에 있어야 할 부분이 없습니다: '{ $mark }'
shape-no-sentinel = 마지막 줄('{ $sentinel }') 없이 입력이 끝났습니다.
shape-no-command = 없는 명령입니다: '{ $found }'
shape-no-argument = '{ $name }' 인자가 없습니다.
shape-extra-argument = 인자가 하나 더 있습니다.
shape-unknown-word = 여기에 올 수 없는 낱말입니다: '{ $found }'. 매개변수는 { $names }이고, 문자열은 따옴표로 감싸야 합니다.
shape-bad-string = 문자열이 닫히지 않았거나 JSON에 없는 이스케이프가 들어 있습니다.
shape-wrong-type = '{ $name }'의 자료형({ $kind })과 맞지 않습니다.
shape-last-column = 마지막 열은 예제의 답으로 보고 무시합니다.

## Why an input is not legal

shape-wrong-length = 길이가 { WITH($count, "이어야/여야") } 하는데 { $found }입니다.
shape-broken = 이 조건에 어긋납니다: { $rule }
shape-broken-by = 이 조건에 어긋납니다: { $rule } ({ $values })

## Measures

shape-fact-value = { $name } 값
shape-fact-greatest = { $name }의 최댓값
shape-fact-least = { $name }의 최솟값
shape-fact-sum = { $name }의 합
shape-fact-negatives = { $name }에 있는 음수의 개수
shape-fact-copies = { $name }에 있는 '{ $value }'의 개수
shape-fact-repeats = { $name }에서 중복된 값의 개수
shape-fact-falls = { $name }에서 값이 줄어드는 횟수
shape-fact-loops = 자기 자신으로 가는 간선의 수
shape-fact-repeated-edges = 중복된 간선의 수
shape-fact-components = 연결 요소의 수
shape-fact-degree = 한 정점에 이어진 간선의 최대 개수
shape-no-family = 이 입력 형태에는 '{ $name }' 계열이 없습니다. 있는 계열: { $names }
shape-no-size = [size]에 적힌 것은 '{ $names }', { $from }부터 { $to }까지입니다. 입력 형태에 있는 수의 이름을 적어야 하고, 끝이 시작보다 작으면 안 됩니다.
shape-inner-either = 형식이 여러 가지인 이름({ $name })은 단어나 문자열 전체여야 하며, 그 일부일 수 없습니다.
shape-no-form = { $name }의 어떤 형식에도 맞지 않습니다: "{ $found }"
