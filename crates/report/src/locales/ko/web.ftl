help-web = 코드를 붙여 넣어 검사하는 페이지를 이 컴퓨터에서 엽니다
help-web-port = 사용할 포트 (기본값: 16236, 사용 중이면 빈 포트)
help-web-no-open = 브라우저를 열지 않고 주소만 출력합니다
web-serving = 위 주소에서 banrye 페이지를 쓸 수 있습니다. 쓰는 동안 이 창을 닫지 마세요. 끝내려면 Ctrl-C를 누르세요.
web-no-browser = 브라우저를 열지 못했습니다. 위 주소를 복사해 브라우저에 붙여 넣으세요.
web-cannot-listen = { $port }번 포트를 열 수 없습니다: { $reason }
web-refused = 지금 실행 중인 banrye의 주소가 아닙니다. banrye 창에 나온 주소로 다시 열어 주세요.
web-tagline = 문제와 코드를 붙여 넣으면 가장 작은 반례를 찾아 줍니다. 코드는 이 컴퓨터 밖으로 나가지 않습니다.
web-needs-script = 이 페이지를 쓰려면 자바스크립트가 필요합니다.
web-theme = 밝게 / 어둡게

## The boxes, whose labels also name what was pasted into them

web-box-problem = 문제
web-box-samples = 예제
web-box-code = 내 코드
web-box-right = 정답 코드 또는 챗봇의 답
web-box-limits = 제한
web-box-shape = 입력 형식
web-box-checker = 채점기
web-box-input = 입력

## The problem

web-problem-how = 문제 번호, 제목, 주소, 또는 문제 페이지 전체(그 페이지에서 Ctrl+A, Ctrl+C)
web-known = { $title }. 입력 조건과 정답을 banrye가 알고 있습니다.
web-known-unanswered = { $title }. 문제 모음에 있지만 정답 코드는 없습니다.
web-untitled = 붙여 넣은 문제
web-page = { $title }: 문제 페이지와 예제 { $count }개를 읽었습니다.
web-only-samples = 예제 { $count }개만 있고 문제 설명이 없습니다. 제한을 읽을 수 있도록 페이지 전체를 붙여 넣으세요.
web-how-to-paste = 문제 페이지에서 전체 선택(Ctrl+A) 후 복사해 여기에 붙여 넣으세요.
web-choose = 어느 문제인가요? 여기에 없으면 문제 페이지 전체를 붙여 넣으세요.
web-unknown = banrye가 모르는 문제입니다. 대신 문제 페이지 전체를 붙여 넣으세요.
web-collect-offer = testcase.ac에 백준 문제가 약 8,000개 더 있습니다. 한 번만 내려받으면 됩니다.
web-collect = testcase.ac의 문제 내려받기
web-trust = 이 모음을 믿고 계속하기
web-recent = 최근 문제
web-no-problem-yet = 문제를 정하지 않은 코드
web-delete = 삭제
web-delete-question = 이 문제에 저장된 코드와 결과를 지울까요?

## What a pasted problem may need

web-right-why = 예제 밖의 입력까지 채점하려면 둘 중 하나가 필요합니다: 통과한 풀이, 또는 banrye의 요청문에 대한 챗봇의 답.
web-right-how = 통과한 풀이(내 코드와 언어가 달라도 됩니다), 또는 챗봇의 답 전체
web-copy-request = 챗봇에 보낼 요청문 복사
web-request-copied = 복사했습니다. 아무 챗봇에나 붙여 넣고, 받은 답 전체를 이 칸에 붙여 넣으세요.
web-reply = 챗봇의 답
web-limits-how = 페이지에 없거나 banrye가 놓친 범위. 예: 1 ≤ N ≤ 100,000
web-shape-corrected = (직접 고친 형식 사용 중)
web-shape-how = 검사하면 추측한 형식이 여기에 나옵니다. 입력의 줄 구성이 먼저, 조건이 그다음입니다. 문제와 다른 곳이 있으면 고쳐서 다시 검사하세요.
web-shape-reset = 고친 내용 되돌리기
web-checker-why = 정답이 여러 개인 문제는 채점기가 내 출력을 판정합니다. 채점기는 입력, 내 출력, 정답 출력의 파일 경로를 차례로 인자로 받고, 맞으면 0, 틀리면 1로 종료합니다. 챗봇의 답에는 채점기가 들어 있습니다.

## The code

web-code-how = 코드를 붙여 넣거나 파일을 끌어다 놓으세요.
web-language = 언어
web-detect = 자동 인식
web-check = 반례 찾기
web-keys = Ctrl+Enter로 검사합니다. 편집기에서 나가려면 Esc 다음 Tab을 누르세요.
web-own = 직접 입력해서 실행하기
web-own-how = 입력, 또는 solution 함수의 인자
web-running = 실행 중
web-run = 실행
web-printed = 출력
web-errors = 에러 출력
web-silent = 아무것도 출력하지 않고 끝났습니다.

## The result

web-starting = 빌드 중
web-waiting = 다른 탭의 검사가 끝나기를 기다리는 중
web-cancel = 취소
web-cancelled = 취소했습니다.
web-result = 결과
web-no-result = 결과가 여기에 나옵니다.
web-stale = 고치기 전의 결과입니다. 다시 검사하세요.
web-edit = 코드 고치기
web-try = 이 입력으로 실행
web-show-fix = 고치는 방법 보기
web-apply-fix = 내 코드에 적용
web-save = 결과 저장
web-not-allowed = 문제가 허용하지 않는 입력입니다
web-which-rule = 어느 조건을 어겼나요? 고른 조건으로 검사를 이어 가고, 이 문제에만 기억해 둡니다.
web-forget-rules = 직접 더한 조건 지우기
web-saved = 저장된 반례
web-saved-passes = 이제 통과
web-saved-fails = 아직 실패
web-saved-new = 방금 찾음
web-saved-untried = 판정 안 됨
web-weak-samples = 예제만 실행했습니다. 다른 입력에서도 맞는지는 알 수 없습니다.

## Why there is none

web-choose-problem = 어느 문제인지 먼저 알려 주세요. 번호, 제목, 또는 문제 페이지 전체를 붙여 넣으면 됩니다.
web-empty = '{ $field }' 칸이 비어 있습니다. 코드를 붙여 넣어 주세요.
web-which-language = '{ $field }'의 언어를 알아내지 못했습니다. 그 칸 위의 목록에서 골라 주세요.
web-restart = 터미널에서 실행한 뒤, banrye 창을 닫고 다시 여세요. 적어 둔 내용은 남아 있습니다.
web-gone = banrye가 응답하지 않습니다. banrye를 다시 실행하세요. 적어 둔 내용은 남아 있습니다.
web-too-large = 내용이 너무 큽니다. 모두 합쳐 8 MiB까지 받을 수 있습니다.
web-not-text = 텍스트 파일이 아닙니다. Main.java 같은 소스 파일을 놓아 주세요.
web-not-kept = 브라우저의 저장 공간이 막혀 있거나 가득 찼습니다. 이 탭을 닫기 전에 코드를 복사해 두세요.
