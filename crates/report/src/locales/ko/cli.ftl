## Help

help-banrye = 코딩 테스트 풀이가 틀리는 가장 작은 반례를 찾고, 어떤 실수인지 알려 줍니다.
help-examples = 예:
      banrye check Main.java --page page.txt --against blog.py
      banrye check shark Main.java
      banrye solve sheep input.txt

    종료 코드: 0 완료, 1 프로그램이 틀렸거나 제한을 벗어난 입력, 2 작업을 할 수 없음, 3 증명되지 않은 답.
help-heading-usage = 사용법
help-heading-commands = 명령
help-heading-arguments = 인자
help-heading-options = 옵션
help-check = 풀이를 검사하고, 틀리면 반례를 줄여서 설명합니다
help-solve = 입력의 정답을 출력합니다
help-validate = 입력이 문제의 제한에 맞는지 알려 줍니다
help-replay = 풀이 과정을 한 단계씩 보여 줍니다. 실수와 나란히 볼 수도 있습니다
help-gen = 무작위 입력을 출력하거나 테스트 파일을 만듭니다
help-mistakes = 자주 하는 실수를 나열하거나 하나를 설명합니다
help-doctor = 설치된 컴파일러와 런타임을 확인합니다
help-completions = 셸 자동 완성 스크립트를 출력합니다
help-man = man 페이지를 출력합니다
help-help = 도움말을 출력합니다
help-help-command = 설명을 볼 명령
help-version = 버전을 출력합니다
help-lang = 메시지 언어 (기본값: 시스템 언어)
help-problem = 내장 문제의 이름(shark, 16236, 아기상어, 문제 주소) 또는 문제 폴더
help-file = 입력 파일 (기본값: 표준 입력)
help-input = 파일 대신 입력을 직접 적습니다
help-json = JSON으로 출력합니다
help-seed = 무작위 입력의 시드 (기본값: 0)
help-html = 과정을 재생하는 HTML 파일 하나를 만듭니다
help-shell = bash, zsh, fish, powershell, elvish 중 하나
help-solve-method = fast(기본값) 또는 평범한 너비 우선 탐색인 bfs
help-solve-time-limit = 이 시간(초)이 지나면 그때까지 찾은 답을 내고 멈춥니다
help-solve-max-states = 탐색이 보관할 상태의 최대 개수 (기본값: 약 1 GiB 분량)
help-solve-json = 먹은 물고기 목록이나 방문 경로를 담은 JSON을 출력합니다
help-check-source = 고치지 않은 그대로의 .java, .py, .cpp, .c, .js, .kt 파일. 여러 개를 줄 수 있습니다
help-check-cases = 고정 케이스 다음에 돌릴 무작위 케이스 수 (기본값: 최대 2000개, 느리면 더 적게)
help-check-jobs = 동시에 돌릴 케이스 수 (기본값: 코어 수, 최대 8)
help-check-time-limit = 한 번 실행의 시간 제한(초) (기본값: 문제의 제한에 언어별 추가 시간)
help-check-memory-limit = 한 번 실행의 메모리 제한 (기본값: 문제의 제한에 언어별 추가 메모리)
help-check-save = 반례를 이 폴더에 .in, .out 파일로 저장합니다
help-check-html = 결과와 재생 화면을 HTML 파일 하나로 만듭니다
help-replay-mistake = 이 실수를 한 풀이를 올바른 풀이와 나란히 보여 줍니다
help-replay-variant = 같은 실수의 여러 형태 중 하나 (기본값: 이 입력에서 틀리는 첫 형태)
help-gen-size = 격자의 한 변 같은 입력의 크기 (기본값: 문제의 최댓값)
help-gen-family = 입력의 종류 (기본값: random)
help-gen-families = 입력의 종류를 나열합니다
help-gen-count = 만들 입력의 수. 시드는 S, S+1, ... (기본값: 1)
help-gen-out = 이 폴더에 .in, .out 파일을 만듭니다
help-mistakes-id = 설명을 볼 실수
help-new = 문제를 고치고 공유할 수 있는 폴더로 만듭니다
help-new-dir = 새로 만들 폴더
help-against = 같은 문제의 정답 코드. 여러 번 줄 수 있습니다
help-tests = 예제: .in, .out 파일이 든 폴더나 예제를 붙여 넣은 파일
help-limits = 문제의 입력 설명이나 제한사항을 붙여 넣은 파일
help-shape = 추측하는 대신 쓸 입력 형식 파일
help-generator = 시드를 인자로 받아 입력을 출력하는 프로그램
help-validator = 입력이 올바르면 0으로 종료하는 프로그램
help-checker = 출력을 채점하는 프로그램: CHECKER 입력 출력 정답
help-no-sandbox = 샌드박스 없이 내 권한 그대로 실행합니다
help-locate-time = 잘못된 줄을 찾는 데 쓸 시간(초) (기본값: 10, Kotlin은 60, 0이면 찾지 않음)
help-check-show-fix = 잘못된 줄과 함께 고치는 방법도 보여 줍니다

## Usage and files

label-error = 오류:
label-note = 참고:
label-hint = 힌트:
label-warning = 경고:
error-place = 위치: { $name }, { $line }번째 줄, { $column }번째 글자
usage-unknown-command = '{ $name }' 명령은 없습니다.
usage-unknown-problem = 내장 문제에도, 문제 폴더와 문제 모음에도 없는 이름입니다: '{ $name }'
usage-unknown-mistake = 이 문제에 '{ $name }' 실수는 없습니다.
usage-unknown-family = 이 문제에 '{ $name }' 종류는 없습니다.
usage-unknown-argument = '{ $argument }' 인자는 여기에 쓸 수 없습니다.
usage-did-you-mean = 혹시 '{ $name }' 아닌가요?
usage-choices = 쓸 수 있는 값: { $names }
usage-missing = 다음 인자가 빠졌습니다: { $argument }
usage-no-value = '{ $argument }'에는 값이 필요합니다.
usage-bad-value = '{ $argument }'에 '{ $value }' 값은 쓸 수 없습니다.
usage-conflict = '{ $argument }', '{ $other }' 인자는 함께 쓸 수 없습니다.
usage-unreadable = 명령줄을 읽을 수 없습니다.
usage-seconds = 2나 0.5처럼 0보다 큰 초 단위 수를 적어 주세요.
usage-number = { $least } 이상 { $most } 이하의 정수를 적어 주세요.
usage-see-help = --help를 붙이면 사용법을 볼 수 있습니다.
usage-no-problem = { $source } 파일이 어느 문제의 풀이인지 알려 주세요: banrye check <PROBLEM> <SOURCE>
usage-any-problem = 그 밖의 문제는 이렇게 검사합니다: banrye check 내코드 --page 문제페이지 --against 정답코드
usage-swapped = 문제를 먼저, 내 코드를 그다음에 적어 주세요: banrye check { $problem } { $source }
io-read = 읽을 수 없습니다: { $path }
io-write = 쓸 수 없습니다: { $path }
io-not-found = 그런 파일이나 폴더가 없습니다.
io-denied = 권한이 없습니다.
io-is-folder = 파일이 아니라 폴더입니다.
io-not-folder = 폴더가 아니라 파일입니다.
io-other = 시스템 메시지: { $reason }
io-output = 결과를 출력할 수 없습니다: { $reason }
io-would-overwrite = { $path } 파일은 banrye가 만든 보고서가 아니라서 덮어쓰지 않습니다. report.html 같은 다른 이름을 써 주세요.

## Input

input-stdin = 표준 입력
input-paste = { $title }의 입력을 붙여 넣고, 새 줄에서 { $end } 키를 누르세요.
input-too-large = { $name }의 크기가 한도인 { $limit } MiB를 넘습니다.
input-empty = 입력이 비어 있습니다.
input-unexpected = 여기에 올 수 없는 내용입니다: '{ $found }'
input-unclosed = 닫는 괄호 '{ $bracket }' 없이 입력이 끝났습니다.
input-ends = 숫자가 와야 할 자리에서 입력이 끝났습니다.
input-nesting = 괄호가 한도인 { $limit }겹보다 깊게 중첩되어 있습니다.

## solve, validate, gen, doctor, mistakes

solve-out-of-time = 시간 제한에 먼저 걸려서 이 답은 증명되지 않았습니다.
solve-out-of-states = 상태 수 제한(--max-states)에 먼저 걸려서 이 답은 증명되지 않았습니다.
solve-between = 정답은 { $answer } 이상 { $upper_bound } 이하입니다.
solve-at-least = 정답은 { $answer } 이상입니다.
solve-illegal = 문제의 제한을 벗어난 입력이라 이 답은 의미가 없을 수 있습니다. { $reason }
validate-legal = 문제의 제한에 맞는 입력입니다.
validate-illegal = 문제의 제한을 벗어난 입력입니다.
gen-bad-size = 크기는 { $least } 이상 { $most } 이하여야 합니다. 받은 값: { $size }
gen-unproven = 시드 { $seed }의 답을 상태 수 제한 안에서 증명하지 못해 파일을 만들지 않았습니다.
doctor-found = 있음
doctor-missing = 없음
doctor-install = 설치 방법: { $command }
doctor-footer = `banrye check`에만 필요하며, 쓰는 언어의 것만 있으면 됩니다.
doctor-unfit = 문제
mistakes-more = 반례와 힌트 보기: banrye mistakes { $problem } ID
mistakes-counterexample = 알려진 가장 작은 반례:
mistakes-answers = 정답은 { $expected }, 이 실수를 하면 { $actual }입니다.
mistakes-no-answer = 정답은 { $expected }입니다. 이 실수를 하면 프로그램이 제시간에 끝나지 않습니다.
help-problems = 내장 문제와 문제 모음을 나열하거나 검색합니다
help-problems-word = 제목이나 번호의 일부, 난이도(lv2, 골드), 또는 사이트(백준, 프로그래머스)
problems-boj = 백준
problems-programmers = 프로그래머스
problems-row = (알려진 실수 { $count }가지)
problems-more = 파일 검사하기: banrye check 번호 파일
problems-none = 찾는 문제가 없습니다: '{ $word }'
usage-see-problems = 내장 문제 목록 보기: banrye problems
solve-only-legal = 이 문제는 제한을 지키는 입력만 풀 수 있는데, 이 입력은 제한을 벗어납니다:
mistakes-slow = 다음은 시간만 더 걸리는 실수라 반례로 가려낼 수 없습니다:
mistakes-crashes = 정답은 { $expected }입니다. 이 실수를 하면 런타임 에러가 납니다.
mistakes-only-time = 답은 바뀌지 않는 실수라 따로 정해진 반례가 없습니다.
mistakes-whole-input = 입력 전체 보기: banrye mistakes { $problem } { $id } --json
mistakes-none = { $problem } 문제에는 알려진 실수가 없습니다. 실수 목록이 있는 문제는 `banrye problems`로 볼 수 있습니다.
usage-offer = - { $id }: { $title } ({ $level })
usage-several-problems = 같은 이름의 문제가 여러 개입니다: '{ $name }'. 다음 중 하나로 적어 주세요:
note-problem-found = { $source } 파일을 다음 문제의 풀이로 보고 검사합니다: { $title }. 다른 문제라면 파일 앞에 문제 번호를 적어 주세요.
note-folder-hidden = 내장 문제를 씁니다: '{ $name }'. 이름이 같은 내 폴더를 쓰려면 이렇게 적으세요: ./{ $name }
