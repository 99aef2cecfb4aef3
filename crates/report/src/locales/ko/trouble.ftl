## Why there is no verdict

check-missing-tool = 이 파일을 실행하려면 { WITH($tool, "이/가") } 필요한데 찾지 못했습니다.
check-unknown-language = { $name }의 언어를 알 수 없습니다. 파일 이름이 { $endings } 중 하나로 끝나야 합니다.
check-cannot-run = 프로그램을 실행할 수 없습니다: { $reason }
check-no-tests = { $path }에 예제가 없습니다. .in 파일도, input1.txt 같은 파일도 찾지 못했습니다.
check-test-skipped = { $name } 파일은 문제의 제한을 벗어나서 건너뜁니다. { $reason }
check-test-disagrees = { $name }에 적힌 답은 '{ $stated }'인데 그 입력의 정답은 { $right }입니다. 파일을 고치거나 지워 주세요.
check-test-forms = --tests에는 1.in과 1.out이 든 폴더나, 문제의 '예제 입력'과 '예제 출력'을 그대로 붙여 넣은 파일을 주세요.
check-no-samples = 입력의 모양을 알려면 예제(--tests), 입력 형식(--shape), 생성기(--gen) 중 하나가 필요합니다.
check-no-right = 정답을 알 방법이 없습니다. --against로 정답 코드를 주거나, --tests에 예제 출력을 함께 넣어 주세요.
check-two-answers = 같은 입력의 답이 { $first }, { $second } 두 파일에 다르게 적혀 있습니다. 틀린 쪽을 지워 주세요.
check-table-row = 표의 열은 { $wanted }개인데 이 줄의 값은 { $found }개입니다.
check-test-empty = { $name } 파일이 비어 있어 입력 없이 실행합니다. 입력이 있는 문제라면 내용을 채워 주세요.
check-sample-illegal = { $name } 예제가 입력 형식과 맞지 않습니다. { $reason }
check-correct-the-files = 내 코드의 문제가 아닙니다. 예제, 제한, 입력 형식 중 잘못된 것을 고쳐 주세요.
check-give-a-shape = --shape로 입력 형식을 적어 주거나 --gen으로 생성기를 주세요.
check-only-samples = { WITH($name, "은/는") } 예제 { $count }개를 맞혔지만, 무작위 케이스를 돌리지 못해 판정할 수 없습니다.
check-none-legal = 만든 입력 중 쓸 수 있는 것이 하나도 없습니다. 생성기, 입력 형식, 검증기, 정답 코드 중 하나가 잘못되었습니다.
check-generated-illegal = 생성기의 출력이 입력 형식과 맞지 않습니다. { $reason }
check-missing-module = { $name } 파일이 쓰는 모듈이 이 컴퓨터에 없습니다({ $reason }). 모듈을 설치하거나 이름의 오타를 고쳐 주세요.
check-old-tool = { $tool } { $version } 버전은 너무 낮습니다. { $oldest } 이상이 필요합니다.
check-cannot-start = { WITH($tool, "이/가") } 설치되어 있지만 실행되지 않습니다.
check-cannot-build = 이 컴퓨터에서는 { WITH($tool, "이/가") } 빈 프로그램도 컴파일하지 못합니다.
check-tool-hangs = { WITH($tool, "이/가") } 응답하지 않습니다.
check-too-busy = 컴퓨터가 너무 바빠서 실행 시간을 잴 수 없습니다. 다른 프로그램을 닫고 다시 해 보세요.

## Whose fault it is

blame-role-right = 정답 코드
blame-role-generator = 생성기
blame-role-validator = 검증기
blame-role-checker = 채점기
blame-not-yours = 내 코드의 문제가 아닙니다.
blame-right-file = --against에 정답 코드로 지정한 파일입니다.
blame-unbuilt = { $role } { WITH($name, "을/를") } 컴파일하지 못했습니다.
blame-crashes = { $role } { $name }에서 런타임 에러가 납니다.
blame-hangs = { $role } { WITH($name, "이/가") } 제시간에 끝나지 않습니다.
blame-too-much = { $role } { WITH($name, "이/가") } 메모리 한도나 출력 한도(64 MiB)를 넘습니다.
blame-silent = { $role } { WITH($name, "이/가") } 아무것도 출력하지 않습니다.
blame-refuses-input = { $role } { WITH($name, "이/가") } 입력을 거부합니다.
blame-refuses-answer = { $role } { WITH($name, "이/가") } 정답을 오답으로 판정합니다.
blame-disagrees = { $role } { $name }의 답이 다른 정답 코드와 다르고, 다수결로도 가릴 수 없습니다.
blame-unsteady = { $role } { WITH($name, "이/가") } 같은 입력에 실행할 때마다 다른 답을 냅니다.
blame-fails-sample = 정답 코드 { WITH($right, "이/가") } 예제 { WITH($name, "을/를") } 틀립니다. 정답 코드나 예제가 잘못되었습니다.
blame-on-sample = { $name } 예제에서 생긴 일입니다.
blame-many-answers = 정답이 여러 개인 문제라면 --checker를 주세요.
blame-c-array = 정답 코드가 C 배열을 반환해서 길이를 알 수 없습니다. 다른 언어로 된 정답 코드를 써 주세요.
blame-try-no-sandbox = 샌드박스는 네트워크와 자기 폴더 밖을 읽거나 쓰는 일을 막습니다. 믿을 수 있는 파일이라면 --no-sandbox를 붙여 보세요.
blame-input = 입력:
blame-seed = 시드:
blame-prints = 출력:
blame-says = 메시지:
blame-stated = 예제 출력:

## Problem folders

folder-none = { $path } 폴더는 문제 폴더가 아닙니다. problem.toml도 testcase.ac의 파일도 없습니다.
folder-how-to-make = 만드는 방법: banrye new 폴더 --against 정답코드 --tests 예제
folder-unreadable = { $name } 파일을 읽을 수 없습니다: { $reason }
folder-newer = { $name } 파일은 더 새로운 banrye가 만든 format { $format }입니다. 지금 버전은 format { $known }까지 읽으니 업데이트해 주세요.
folder-no-format = { $name }에 적힌 format { $format } 값은 없는 형식입니다. 이렇게 고쳐 주세요: format = { $known }
folder-outside = { $path } 경로는 문제 폴더 밖을 가리키거나 보통 파일이 아니라서 읽지 않습니다.
folder-exists = { $path } 경로가 이미 있어서 덮어쓰지 않습니다. 다른 이름을 써 주세요.
folder-other-language = { $name } 파일은 banrye가 실행할 수 없는 언어라서 건너뜁니다.
check-answer-empty = { $name }의 답이 비어 있어 아무것도 출력하지 않아야 통과합니다. 답이 있는 테스트라면 내용을 채워 주세요.
check-test-typeset = { $name }의 { $line }번째 줄에 있는 { $code } 문자는 프로그램에 그대로 전달됩니다. 웹 페이지에서 복사된 문자라면 다시 입력해 주세요.
check-test-rewritten = { $name } 파일은 채점 서버의 입력 형식과 달라서, 그 형식으로 바꿔 프로그램에 전달합니다.
check-unknown-heading = 이 줄은 예제의 제목처럼 보이지만 어떤 제목인지 알 수 없습니다. 예제마다 '예제 입력 1', '예제 출력 1'을 적어 주세요. 파일 전체가 입력 하나라면 이름을 1.in처럼 바꿔 주세요.
check-stray-output = 이 출력 위에 짝이 되는 입력이 없습니다.
check-which-cph = 여러 프로그램의 cph 테스트가 있어서 어느 것이 내 코드의 것인지 알 수 없습니다. 이 중 하나를 --tests에 주세요: { $names }
blame-spacing = 공백만 다릅니다. 예제의 공백과 빈 줄이 그대로 복사되었는지 확인해 주세요.
blame-missing-tool = { $role } { WITH($name, "을/를") } 실행하려면 { WITH($tool, "이/가") } 필요한데 찾지 못했습니다.
check-generated-nothing = 생성기가 입력을 만들지 못했습니다.
note-generator-left-out = { $reason } 이 생성기 없이 검사합니다.
