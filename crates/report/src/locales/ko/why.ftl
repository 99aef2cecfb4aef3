## A line that is only suspected

why-decides = 고치는 방법은 찾지 못했지만 { $name }의 { $line }번째 줄이 의심됩니다. 이 줄을 바꾸자 실패하던 입력 { $failing }개 중 { $mended }개가 통과했습니다. 추측일 뿐, 확인된 것은 아닙니다:
why-branch = 고치는 방법은 찾지 못했지만 { $name }의 { $line }번째 줄이 의심됩니다. 살펴본 실행 중 실패한 { $failing }번은 모두 이 줄을 지났고, 통과한 { $passing }번은 지나지 않았습니다. 추측일 뿐, 확인된 것은 아닙니다:

## A number that is lost

why-int = 이 입력에서 { $line }번째 줄은 { WITH($operation, "을/를") } 계산합니다. 결과인 { WITH($exact, "은/는") } 32비트 int에 들어가지 않아 { WITH($kept, "이/가") } 됩니다.
why-long = 이 입력에서 { $line }번째 줄은 { WITH($operation, "을/를") } 계산합니다. 결과인 { WITH($exact, "은/는") } 64비트 long에 들어가지 않아 { WITH($kept, "이/가") } 됩니다.
why-float = 이 입력에서 { $line }번째 줄은 { WITH($operation, "을/를") } 계산합니다. 정수로는 { $exact }인데, 실수는 약 16자리까지만 정확해서 { WITH($kept, "이/가") } 됩니다.
why-fraction = 이 입력에서 { $line }번째 줄은 { WITH($operation, "을/를") } 계산합니다. 결과는 { $exact }인데, 정수끼리 나누면 소수 부분이 버려져 { WITH($kept, "이/가") } 됩니다.

## Time

why-slow = 무한 루프가 아니라 느린 것입니다. 시간이 대략 입력 크기의 { $power }제곱에 비례합니다. 가장 큰 크기({ $largest })에서는 약 { $time } 걸립니다.
why-explodes = 무한 루프가 아니라 느린 것입니다. 입력이 조금만 커져도 시간이 몇 배씩 늘어납니다. 가장 큰 크기({ $largest })에서는 { $time } 이상 걸립니다.
why-endless = 느린 것이 아니라 끝나지 않는 것으로 보입니다. 입력이 작고, 더 작은 입력에서 시간이 점점 늘어나지도 않습니다.
why-hot-line = 실행 시간의 약 { $percent }%를 { $name }의 { $line }번째 줄에서 씁니다:
why-hot-loop = { $name }의 { $line }번째 줄에 있는 반복문에서 시간을 씁니다:
why-seconds = { $count }초
why-minutes = { $count }분
why-hours = { $count }시간
why-days = { $count }일
why-years = { $count }년

## What the variables held on the counterexample

why-held = 그 줄을 실행하기 직전의 값: { $values }
why-held-first = 그 줄을 처음 실행하기 직전의 값: { $values }
why-held-last = 마지막({ $count }번째) 실행 직전의 값: { $values }
