## The report

verdict-passed = 통과했습니다.
verdict-wrong = 틀렸습니다.
verdict-crash = 런타임 에러.
verdict-time = 시간 초과.
verdict-memory = 메모리 초과.
verdict-output = 출력 초과.
verdict-compile = 컴파일 에러.
report-passed = { WITH($name, "이/가") } 케이스 { $cases }개(무작위 { $random }개)를 모두 맞혔습니다.
report-wrong = { $name }의 반례입니다:
report-crash = { WITH($name, "이/가") } 다음 입력에서 비정상 종료합니다:
report-time = { WITH($name, "이/가") } 다음 입력에서 { $seconds }초 안에 끝나지 않습니다:
report-memory = { WITH($name, "이/가") } 다음 입력에서 메모리를 { $megabytes } MB 넘게 씁니다:
report-output = { WITH($name, "이/가") } 다음 입력에서 너무 많이 출력합니다:
report-compile = { WITH($name, "을/를") } { $language } 코드로 컴파일하지 못했습니다.
report-compiler-says = 컴파일러 메시지:
report-program-says = 프로그램의 오류 출력:
report-expected = 정답
report-actual = 내 답
report-nothing = (아무것도 없음)
report-stopped = 강제로 멈춤
report-exit-code = 종료 코드 { $code }
report-bad-access = 잘못된 메모리 접근
report-arithmetic = 0으로 나눔
report-signal = 시그널 { $signal }번으로 종료
report-mistake = 실수: { $id }
report-no-mistake = 자주 하는 실수 중에는 해당하는 것이 없습니다.
report-cause = 원인
report-shared-exactly = { $conditions }이면 항상 틀리고, 아니면 모두 맞았습니다 (틀린 입력 { $failing }개).
report-shared = { $conditions }일 때만 틀렸습니다. 그런 입력 중 { $failing }개는 틀리고 { $passing }개는 맞았습니다.
report-at-least = { WITH($fact, "이/가") } { $value } 이상
report-at-most = { WITH($fact, "이/가") } { $value } 이하
report-both = { $first }이고 { $second }
report-nearly-all = 거의 모든 입력에서 틀립니다.
report-right-run = 올바른 풀이는 이렇게 진행됩니다:
report-general-hint = 이 입력으로 내 코드를 따라가며 올바른 풀이와 한 단계씩 비교해 보세요.
report-watch = 과정을 한 단계씩 보려면:
report-against = 비교 코드: { $right }
report-tests-passed = { WITH($name, "이/가") } 예제 { $cases }개를 모두 맞혔습니다. 무작위 케이스는 돌리지 않았습니다.
report-no-answer = (없음: { $end })
report-and-then = (출력한 뒤 { $end })
report-difference = { $line }번째 줄의 { $token }번째 값은 { WITH($yours, "이/가") } 아니라 { WITH($right, "이어야/여야") } 합니다.
report-difference-ends = 내 답이 { $line }번째 줄의 { $token }번째 값 앞에서 끝납니다. 빠진 값: { $right }
report-difference-extra = { $line }번째 줄의 { $token }번째 값부터는 정답에 없습니다: { $yours }
report-item = { $position }번째 원소
report-item-within = { $outer }의 { $position }번째 원소
report-item-differs = { WITH($item, "은/는") } { WITH($yours, "이/가") } 아니라 { WITH($right, "이어야/여야") } 합니다.
report-item-lacks = 내 답에는 { WITH($item, "이/가") } 없습니다. 빠진 값: { $right }
report-item-extra = { $item }부터는 없어야 합니다: { $yours }
report-seen = 실행해 본 결과
report-line = { $name }의 { $line }번째 줄을 보세요:
report-error = 오류: { $error }
report-sanitiser-error = 검사용 빌드가 찾은 오류: { $error }
report-warning = 여기서는 답이 바뀌지 않았지만 채점 서버에서는 바뀔 수 있습니다. 이 입력에서 일어납니다:
report-other-answers = { $count ->
        [0] 끝까지 실행된 다른 케이스는 없습니다.
       *[other] 끝까지 실행된 케이스 { $count }개(최대 크기 { $largest })의 답은 모두 맞았습니다.
    }
report-test-call = { $line }번째 줄의 solution 호출이 채점보다 먼저 실행됩니다. 이 호출을 빼면 이 입력을 맞힙니다.
report-test-call-global = 그 호출의 값이 전역 변수 { $global }에 남습니다.
report-test-call-hint = 그 호출을 지우고, 전역 변수는 solution 첫머리에서 초기화하세요.
report-by-hand-hint = 이 입력을 손으로 풀어 본 뒤, 내 코드를 한 단계씩 따라가며 비교해 보세요.
report-crash-hint = 이 입력으로 직접 실행해 보고, 오류가 가리키는 줄부터 살펴보세요.
report-output-hint = 이 입력에서 끝나지 않는 반복문 안에 출력이 있는지 살펴보세요.
report-stuck-hint = 이 입력에서 끝나지 않는 반복문이나 같은 상태를 계속 다시 방문하는 곳을 찾아보세요.
report-slow-hint = 이 크기의 입력에서 연산이 몇 번인지 세어 보고, 같은 계산을 되풀이하는 곳을 찾아보세요.
report-memory-hint = 이 크기의 입력에서 배열과 큐가 얼마나 커지는지 계산해 보세요.
report-crash-at = { $name }의 { $line }번째 줄에서 오류가 납니다:
report-crash-input = 오류가 나는 입력:
report-printed = 실행 중에 출력한 내용:
report-repair = { $name }의 { $line }번째 줄을 조금 고치면 모두 통과합니다 (방법은 --show-fix):
report-repair-shown = { $name }의 { $line }번째 줄을 이렇게 고치면 모두 통과합니다:
report-repair-several = { $name }의 { $lines }번째 줄을 함께 조금 고치면 모두 통과합니다 (방법은 --show-fix):
report-repair-several-shown = { $name }의 { $lines }번째 줄을 함께 이렇게 고치면 모두 통과합니다:
report-repair-missing = { $name }의 { $line }번째 줄 근처에 빠진 코드가 있습니다. 넣으면 모두 통과합니다 (방법은 --show-fix):
report-repair-missing-shown = { $name }의 { $line }번째 줄 근처에 이 코드를 넣으면 모두 통과합니다:
report-fails-samples = 다른 예제도 { $count }개 틀립니다. 예제부터 맞춰 보세요.
report-no-one-mistake = 알려진 실수 하나만으로는 설명되지 않습니다.
report-resembles = 이 입력에서는 { $id } 실수처럼 동작합니다. { $summary }
report-second-bug = 다른 방식으로 틀리는 입력도 있어서, 버그가 하나 더 있을 수 있습니다.
report-passed-hint = 이제 제출해 보세요. 그래도 틀린다면 --cases 20000이나 다른 --seed로 다시 검사해 보세요.
report-notes-hint = 답은 모두 맞았습니다. 제출하기 전에 참고에 적힌 내용을 확인하세요.
report-tests-hint = 반례를 찾으려면 --against로 정답 코드를 함께 주세요.
report-warning-hint = 경고가 난 줄을 고친 뒤 다시 검사하세요.
report-compile-hint = 맨 처음 오류부터 고치고 다시 검사하세요. 뒤의 오류는 그 때문에 생긴 것일 때가 많습니다.
report-no-solution-hint = 이 문제는 solution 함수를 호출해 채점합니다. 함수 이름을 정확히 solution으로 바꾸세요.
report-no-main-hint = 이 문제는 프로그램 전체를 실행해 채점합니다. 표준 입력을 읽는 main을 작성하세요.

## What an error means

fault-file = 채점 서버에는 없는 내 컴퓨터의 파일을 읽습니다.
fault-file-hint = 그 줄을 지우고 표준 입력을 읽으세요.
fault-module = 표준 라이브러리에 없는 모듈을 불러옵니다.
fault-module-hint = 모듈 이름에 오타가 없는지 보고, 외부 모듈이라면 쓰지 않게 고치세요.
fault-network = 네트워크를 쓰려다 샌드박스에 막혔습니다. 채점 서버에서도 막힙니다.
fault-write = 자기 폴더 밖을 읽거나 쓰려다 샌드박스에 막혔습니다. 채점 서버에서도 막힙니다.
fault-refused-hint = 그 코드를 지우세요. 꼭 필요하고 믿을 수 있는 파일이라면 --no-sandbox를 붙이세요.
fault-bounds = 인덱스가 배열의 범위를 벗어났습니다.
fault-bounds-hint = 첫 칸과 마지막 칸, 그리고 가장 큰 입력에서 인덱스와 배열 길이를 비교해 보세요.
fault-overflow = 값이 자료형의 범위를 넘었습니다.
fault-overflow-hint = 그 자리의 최댓값을 계산해 보세요. 32비트 int는 약 21억까지만 담습니다.
fault-recursion = 재귀가 너무 깊어져 스택이 넘쳤습니다.
fault-recursion-hint = 이 입력에서 재귀가 끝나는지 확인하세요. 끝난다면 반복문으로 바꾸거나, Python에서는 sys.setrecursionlimit을 쓰세요.
fault-null = null, None, undefined처럼 비어 있는 값을 사용했습니다.
fault-null-hint = 그 값이 어디서 오는지, 어떤 경우에 비어 있는지 찾아보세요.
fault-number = 숫자가 아닌 문자열을 숫자로 바꾸려 했습니다.
fault-number-hint = 그 줄을 나누는 방법이 맞는지, 수가 자료형에 들어가는 크기인지 확인하세요.
fault-element = 없는 원소를 꺼내려 했습니다. 자료구조가 비었거나, 키가 없거나, 입력이 이미 끝난 경우입니다.
fault-element-hint = 꺼낼 것이 없는 경우를 찾아, 꺼내기 전에 먼저 검사하세요.
fault-division = 0으로 나누었습니다.
fault-division-hint = 나누는 수가 0이 되는 경우를 찾아 먼저 처리하세요.
fault-name = 정의되지 않은 이름을 사용했습니다.
fault-name-hint = 이름에 오타가 없는지, 어느 경우에나 값을 넣은 뒤에 쓰는지 확인하세요.
fault-exit = 정답을 출력했더라도 종료 코드가 0이 아니면 채점 서버는 런타임 에러로 처리합니다.
fault-exit-hint = int main에서 return 0을 하거나 exit(0)으로 끝내세요. solution 함수는 종료하지 말고 반환해야 합니다.

## Plain slips

slip-prints = 정답을 출력만 하고 반환하지 않습니다.
slip-prints-hint = 채점 서버는 solution의 반환값만 봅니다. 출력하는 자리에서 return을 하세요.
slip-text = 맞는 값을 문자열로 바꿔서 반환합니다.
slip-text-hint = 문자열로 바꾸지 말고 문제에 나온 타입 그대로 반환하세요.
slip-extra = 정답과 함께 다른 내용도 출력합니다.
slip-extra-hint = 디버깅용 출력과 안내 문구를 지우고, 답만 한 번 출력하세요.
slip-unflushed = 아무것도 출력되지 않습니다. BufferedWriter와 PrintWriter는 flush를 해야 내용을 내보냅니다.
slip-unflushed-hint = 프로그램이 끝나기 전에 flush()나 close()를 호출하세요.
slip-silent = 어떤 입력에서도 아무것도 출력하지 않습니다.
slip-silent-hint = 이 문제는 답을 표준 출력으로 내야 합니다. 작성한 함수를 호출하는지, 답을 출력하는지 확인하세요.
slip-character = 답을 숫자가 아니라 그 코드값의 문자로 출력합니다. write(int)가 이렇게 동작합니다.
slip-character-hint = write(String.valueOf(answer))처럼 문자열로 바꿔서 출력하세요.
slip-overflow = int 오버플로입니다. 정답이 32비트로 잘려서 나왔습니다.
slip-carries-over = 케이스를 하나씩 따로 넣으면 모두 맞습니다. 앞 케이스의 무언가가 다음 케이스까지 남아 있습니다.
slip-carries-over-hint = 케이스마다 배열, 큐, 변수를 초기화하는지, 입력을 끝까지 읽고 줄을 바꾸는지 확인하세요.
report-likely = 원인을 단정할 수는 없지만, 이 문제에서는 주로 다음 때문입니다:
report-one-of = 다음 실수들이 모든 실행 결과와 들어맞아, 그중 어느 것인지는 가릴 수 없습니다:

## Verdicts that are not certain

verdict-differs = 결과가 다릅니다.
verdict-inconclusive = 판정할 수 없습니다.
report-question = 입력의 조건은 추측한 것입니다. 문제가 이 입력을 허용하나요?
report-differs-hint = 먼저 이 입력이 문제의 제한에 맞는지 확인하세요. 맞는다면:
report-smaller = 더 작은 다음 입력에서도 결과가 다릅니다. 문제가 허용하지 않는 입력일 수도 있습니다:
report-is-sample = 이 입력은 예제이거나 직접 넣은 테스트입니다.
report-weak = { $name }의 반례는 찾지 못했지만, 이 검사로는 버그를 놓쳤을 수 있습니다.
report-disputed = { $name }의 반례는 찾지 못했지만, 다음 입력에서는 어느 답이 맞는지 알 수 없습니다:
report-one-answer = 비교한 답
report-no-input = (빈 입력)
report-why-open = 이유
report-tried = 검사한 범위
report-unreached = { $name }의 다음 줄은 어떤 입력에서도 실행되지 않아 검사하지 못했습니다:
report-all-reached = { $name }의 모든 줄이 한 번 이상 실행되었습니다.
report-inferred-hint = 입력은 추측해서 만든 것이라, 문제가 허용하는 다른 입력이 있을 수 있습니다. 그런 입력도 검사하려면 --shape로 입력 형식을 적어 주세요.
report-small-hint = 가장 큰 입력까지는 검사하지 못했을 수 있습니다. 그런 입력에서는 시간 초과나 오버플로가 날 수 있습니다.

## Spaces and digits

report-difference-spacing = 공백과 줄바꿈만 다릅니다({ $line }번째 줄부터). 공백은 점(·)으로 표시했습니다.
slip-spacing = 다른 글자는 모두 같고 공백과 줄바꿈만 다릅니다.
slip-spacing-hint = 채점 서버는 줄 앞의 공백, 연속된 공백, 빈 줄도 비교합니다. 문제에 나온 그대로 출력하세요.
slip-digits = 수의 마지막 자리만 다르고, 허용 오차는 주어지지 않았습니다.
slip-digits-hint = 문제가 오차를 허용한다면 그 문장을 제한에 함께 넣어 주세요.
report-judge-gentle = 이 문제의 채점 데이터는 지문이 허용하는 것보다 약해서, 여기서 시간 초과가 나는 코드도 통과한 적이 있습니다.
report-no-input-hint = 입력이 없는 문제라서 더 검사할 것이 없습니다.
