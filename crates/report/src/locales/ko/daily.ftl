## run

help-run = 내 코드를 입력 하나로 실행하고 출력을 그대로 보여 줍니다
help-run-problem = 정답도 함께 보려면 문제 이름
help-run-source = 고치지 않은 그대로의 내 코드
help-run-case = 입력이 든 파일 (기본값: 표준 입력)
help-run-time-limit = 시간 제한(초) (기본값: 문제의 제한이나 5초에 언어별 추가 시간)
progress-running = 실행 중
run-paste = 입력을 붙여 넣고, 새 줄에서 { $end } 키를 누르세요.
run-right = 이 입력은 맞았습니다.
run-illegal = 문제의 제한을 벗어난 입력이라 정답이 없습니다. { $reason }
run-arguments = solution 함수를 정의한 코드이므로 { $name }에는 인자를 적어야 합니다. 예: [1, 2], 3
run-c-array = C 함수가 반환한 배열은 길이를 알 수 없습니다. 문제 이름과 함께 제한에 맞는 입력을 주세요.
run-needs-case = 입력 파일은 --case 뒤에 적어 주세요: banrye run { $source } --case { $case }

## Several files, and --watch

help-check-watch = 파일을 저장할 때마다 다시 검사합니다
group-file = 파일
group-verdict = 결과
group-mistake = 실수
group-size = 반례 크기
group-line = 줄
group-unchecked = 검사 못 함
group-one-file = { $flag } 옵션은 파일 하나에만 쓸 수 있는데 { $count }개를 받았습니다.
group-same-command = 이대로는 모든 파일을 같은 프로그램으로 검사하게 됩니다. --run의 명령에서 파일이 들어갈 자리에 {"{}"}를 적어 주세요.
watch-waiting = { $name } 파일을 저장하면 다시 검사합니다. 끝내려면 Ctrl-C를 누르세요.
watch-again = { $round }번째 검사
watch-mended = 직전 반례는 이제 통과합니다.
watch-unmended = 직전 반례를 아직 통과하지 못합니다.

## Projects and other languages

help-pypy = Python 파일을 PyPy로 실행합니다
help-run-with = 그 밖의 언어로 짠 프로그램을 이 명령으로 실행합니다. {"{}"} 자리에 파일이 들어갑니다
progress-kotlin = Kotlin 컴파일 중 (코드를 고친 뒤에는 10초쯤 걸립니다)
note-beside = 같은 폴더의 { $file } 파일을 쓰는 코드입니다. 제출은 파일 하나로만 하니, 제출하기 전에 그 내용을 합쳐 주세요.
note-command = 거의 모든 입력에서 명령이 비정상 종료했습니다. 그 명령을 따로 실행하면 잘 되는지 확인해 보세요.
command-unreadable = --run의 명령이 비어 있거나 따옴표가 닫히지 않았습니다: '{ $command }'
command-no-shell = --run은 셸 없이 프로그램 하나만 실행하므로 '{ $word }' 기호를 쓸 수 없습니다. 먼저 빌드한 다음, 실행하는 명령만 적어 주세요.
command-missing = --run에 적은 '{ $name }' 명령을 찾지 못했습니다.
command-needs-program = solution 함수를 호출하는 문제입니다. --run으로는 표준 입력을 읽는 프로그램만 실행할 수 있습니다.
command-fails = --run에 적은 명령이 프로그램을 실행하지 못했습니다.
command-advice = 다른 언어라면 실행 명령을 함께 주세요. 예: --run "ruby {"{}"}"
doctor-optional = 선택
doctor-absent = 설치되어 있지 않습니다. 설치 방법: { $command }
