## What a line of a shape says: the layout

gloss-plain = { $text }
gloss-and = { $first }, { $second }
gloss-line = 한 줄에 { $items }
gloss-empty = 빈 줄
gloss-lines = { $count }개의 줄, 줄마다 { $items }
gloss-block = 들여 쓴 줄을 { $count }번 반복
gloss-cases = 테스트 케이스 { $count }개, 형식은 들여 쓴 줄
gloss-commands = { $count }개의 줄, 줄마다 아래 명령 중 하나
gloss-command = { $word } 명령, 이어서 { $items }
gloss-bare-command = { $word } 명령
gloss-until = { $lines }, "{ $last }" 줄이 나오면 끝
gloss-until-end = { $lines }, 입력이 끝날 때까지
gloss-function = solution()의 인자는 { $items }, 반환형은 { $result }
gloss-values = { $item } 값 { $count }개
gloss-rows = { $row }짜리 행 { $count }개
gloss-record = ({ $fields })
gloss-form = "{ $form }" 꼴의 문자열

## Comparisons

gloss-range = { $names }: { $low } 이상 { $high } 이하
gloss-less = { $left }: { $right } 미만
gloss-at-most = { $left }: { $right } 이하
gloss-equal = { $left }: 항상 { $right }
gloss-unequal = { $left }: { WITH($right, "과/와") } 다름
gloss-at-least = { $left }: { $right } 이상
gloss-greater = { $left }: { $right } 초과
gloss-assumed = { $rule } (추측한 조건: 문제가 더 허용하면 넓히거나 지우세요)
gloss-tolerance = 답의 오차를 { $error }까지 허용

## Properties

gloss-all = { $names }: { $properties }
gloss-each = { $names } 하나하나 안에서: { $properties }
gloss-word = "{ $letters }" 글자로 된 문자열
gloss-letters = "{ $letters }" 글자로 된 길이 { $count }의 문자열
gloss-decimals = 소수점 아래 { $places }자리인 수
gloss-one-of = { $values } 중 하나
gloss-odd = 홀수
gloss-multiple = { $step }의 배수
gloss-distinct = 중복 없음
gloss-increasing = 갈수록 커짐
gloss-decreasing = 갈수록 작아짐
gloss-ascending = 오름차순
gloss-descending = 내림차순
gloss-permutation = { $first }부터 { $last }까지 한 번씩
gloss-in = { $pool }에 있는 값
gloss-not-in = { $pool }에 없는 값
gloss-taken-from = { $pool }에서 순서를 바꾸거나 일부를 뺀 것
gloss-parts = "{ $form }" 꼴의 조각 { $count }개
gloss-either = { $forms } 꼴 중 하나
gloss-balanced = 짝이 맞는 괄호
gloss-trimmed = 양 끝의 공백과 연속한 공백 없음
gloss-symmetric = 행과 열을 바꿔도 같음
gloss-border = 가장자리는 모두 { $value }
gloss-diagonal = 대각선은 모두 { $value }
gloss-region = { $values } 칸은 모두 이어져 있음
gloss-path = { $values } 칸만 지나 첫 칸에서 마지막 칸까지 갈 수 있음
gloss-tree = 정점이 { $first }부터 { $last }까지인 트리의 간선
gloss-graph = 정점이 { $first }부터 { $last }까지인 그래프의 간선
gloss-connected = 모든 정점이 이어져 있음
gloss-directed = 방향이 있음
gloss-acyclic = 사이클 없음
gloss-no-loops = 자기 자신으로 가는 간선 없음
gloss-no-repeats = 중복 간선 없음
gloss-root = 루트는 { $node }, 간선은 부모와 자식 순서
gloss-children = 자식은 많아야 { $most }개
