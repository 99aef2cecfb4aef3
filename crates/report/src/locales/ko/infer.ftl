## Inferring a shape

infer-no-samples = 입력 형식을 짐작할 예제가 없습니다.
infer-no-shape = { $sample }의 { $line }번째 줄에 맞는 입력 형식을 찾지 못했습니다: '{ $text }'
infer-unmet = 다음 조건을 모두 지키는 입력을 만들지 못했습니다: { $shape }
infer-contradiction = { $sample }의 값({ $values })이 이 제한에 어긋납니다: { $rule }
infer-within-samples = 제한을 찾지 못한 값({ $names })은 예제에 나온 범위 안에서만 만듭니다.
infer-regular = 모든 예제가 지키는 조건이라 입력을 만들 때도 지킵니다: { $rules }
infer-powers = 위 첨자가 사라진 거듭제곱으로 읽은 수가 있습니다: { $powers }
