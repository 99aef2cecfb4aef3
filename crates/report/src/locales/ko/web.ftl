help-web = 코드를 붙여 넣어 검사하는 페이지를 이 컴퓨터에서 엽니다
help-web-port = 사용할 포트 (기본값: 16236, 사용 중이면 빈 포트)
help-web-no-open = 브라우저를 열지 않고 주소만 출력합니다
web-serving = 위 주소에서 banrye 페이지를 쓸 수 있습니다. 쓰는 동안 이 창을 닫지 마세요. 끝내려면 Ctrl-C를 누르세요.
web-no-browser = 브라우저를 열지 못했습니다. 위 주소를 복사해 브라우저에 붙여 넣으세요.
web-cannot-listen = { $port }번 포트를 열 수 없습니다: { $reason }
web-refused = 지금 실행 중인 banrye의 주소가 아닙니다. banrye 창에 나온 주소로 다시 열어 주세요.

## The form

web-tagline = 코드를 붙여 넣으면 가장 작은 반례를 찾아 줍니다. 코드는 이 컴퓨터 밖으로 나가지 않습니다.
web-needs-script = 이 페이지를 쓰려면 자바스크립트가 필요합니다.
web-problem = 문제
web-search = 문제 번호, 제목 또는 주소
web-another = 다른 문제
web-another-how = 목록에 없는 문제는 정답 코드와 예제, 제한을 붙여 넣으면 됩니다.
web-right = 정답 코드
web-right-how = 통과한 풀이라면 내 코드와 언어가 달라도 됩니다
web-samples = 예제
web-samples-how = 문제 페이지 전체를 붙여 넣으세요. 제목을 포함한 예제만 넣어도 됩니다
web-limits = 제한
web-limits-how = '입력' 설명이나 '제한사항'을 그대로 복사하세요. 예: 1 ≤ N ≤ 100,000
web-shape = 입력 형식
web-shape-corrected = (직접 고친 형식 사용 중)
web-shape-how = 검사하면 추측한 형식이 여기에 나옵니다. 문제와 다른 곳이 있으면 고쳐서 다시 검사하세요.
web-shape-reset = 고친 내용 되돌리기
web-code = 내 코드
web-code-how = 코드를 붙여 넣거나 파일을 끌어다 놓으세요.
web-language = 언어
web-detect = 자동 인식
web-check = 반례 찾기
web-own = 직접 입력해서 실행하기
web-own-how = 입력, 또는 solution 함수의 인자
web-run = 실행

## The result

web-cancel = 취소
web-cancelled = 취소했습니다.
web-result = 결과
web-edit = 코드 고치기
web-try = 이 입력으로 실행
web-show-fix = 고치는 방법 보기
web-save = 결과 저장
web-printed = 출력
web-errors = 에러 출력
web-silent = 아무것도 출력하지 않고 끝났습니다.

## Why there is none

web-choose-problem = 문제를 먼저 골라 주세요. 목록에 없으면 '다른 문제'를 고르세요.
web-empty = '{ $field }' 칸이 비어 있습니다. 코드를 붙여 넣어 주세요.
web-which-language = '{ $field }'의 언어를 알아내지 못했습니다. 그 칸 위의 목록에서 골라 주세요.
web-gone = banrye가 응답하지 않습니다. banrye를 다시 실행하세요. 적어 둔 내용은 남아 있습니다.
web-busy = 다른 탭에서 검사하는 중입니다. 끝날 때까지 기다리거나 그 탭에서 취소하세요.
web-too-large = 내용이 너무 큽니다. 모두 합쳐 8 MiB까지 받을 수 있습니다.
web-not-text = 텍스트 파일이 아닙니다. Main.java 같은 소스 파일을 놓아 주세요.
web-collect = testcase.ac의 문제 내려받기
web-trust = 이 모음을 믿고 계속하기
