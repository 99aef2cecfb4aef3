## Progress and notes

check-saved = 반례를 { $path }에, 정답을 그 옆에 저장했습니다.
check-unread = 이해하지 못해 반영하지 않은 문장: { $line }
progress-building = 빌드 중
progress-testing = 검사 중
progress-shrinking = 반례를 찾았습니다. 더 작은 반례를 찾는 중
progress-confirming = 원래 제한으로 다시 확인하는 중
progress-locating = 잘못된 줄을 찾는 중
note-package = 제출하기 전에 { $line }번째 줄의 package 선언을 지우세요. 채점 서버가 받지 않습니다.
note-class = 제출하기 전에 { $found } 클래스의 이름을 바꾸세요. 채점 서버는 { $wanted } 클래스를 찾습니다.
note-main = 제출하기 전에 { $line }번째 줄의 main을 지우세요. 채점 서버의 main과 겹칩니다.
note-test-call = { $line }번째 줄부터 나오는 solution 테스트 호출은 건너뛰었습니다. 전역 변수에 값을 남길 수 있으니 제출하기 전에 지우세요.
note-extension = 파일 이름과 달리 { $language } 코드입니다. 제출할 때 { $language } 언어를 고르세요.
note-no-entry = 채점 서버가 호출할 { $entry } 함수가 없습니다.
note-cut-short = 시간 안에 돌린 무작위 케이스는 모든 크기에 걸쳐 { $count }개입니다. 더 돌리려면 --cases를 쓰세요.
note-unrepeatable = 같은 입력을 다시 돌렸을 때는 통과했습니다. 초기화하지 않은 변수, 난수, 스레드를 살펴보세요.
note-kept-call = { $line }번째 줄이 채점 전에 solution을 먼저 호출합니다. 제출하기 전에 지우세요.
note-module = { $line }번째 줄에서 { $module } 모듈을 불러옵니다. 백준에는 표준 라이브러리만 있어서 런타임 에러가 납니다.
note-module-may-lack = { $line }번째 줄의 { $module } 모듈은 표준 라이브러리가 아니라서 채점 서버에 없을 수 있습니다.
note-unstartable = 채점 서버의 Java는 { $line }번째 줄의 main을 실행하지 못합니다. public static void main(String[] args)로 고치세요.
note-newer-java = { $line }번째 줄은 채점 서버의 Java 11에서 컴파일되지 않습니다: { $feature }
note-void-main = { $line }번째 줄의 void main은 종료 코드가 그때그때 다르고, 0이 아니면 런타임 에러가 됩니다. int main으로 고치세요.
note-older-standard = C++14로만 컴파일되는 코드입니다. size나 data처럼 C++17이 쓰는 이름을 바꾸거나 C++14로 제출하세요.
note-older-tool = 이 컴퓨터의 { $tool } { $version } 버전은 채점 서버보다 낮습니다. 채점 서버에서는 그대로 컴파일될 수도 있습니다.
note-unconfined = 이 시스템에서는 샌드박스를 쓸 수 없어 정답 코드 등을 내 권한 그대로 실행했습니다. 믿을 수 있는 파일만 쓰세요.
note-dropped = 만든 입력 중 { $count }개는 검사에서 뺐습니다. { $reason }
note-assumed = 입력을 이렇게 가정했습니다:
note-correct-assumptions = 고치려면 같은 옵션으로 `banrye new 폴더`를 실행한 뒤 problem.toml을 수정하세요.
folder-written = { $path } 폴더를 만들었습니다. problem.toml의 shape를 문제와 대조한 뒤 이렇게 검사하세요:
      banrye check { $argument } 내코드
folder-inferred-comment = shape를 문제와 대조해 고친 다음, 바로 아랫줄을 지우세요.
progress-stuck = 아직 확인 전이지만, 이 입력에서 끝나지 않는 것 같습니다: { $input }
note-newer-java-may-lack = { $line }번째 줄은 Java 11보다 새로운 Java가 필요해서 채점 서버에서 컴파일되지 않을 수 있습니다: { $feature }
note-outvoted = { WITH($name, "은/는") } 입력 { $count }개에서 다른 비교 코드들과 답이 다릅니다. 다수의 답을 따랐습니다.
progress-tracing = 실행되지 않은 줄을 찾는 중
note-lone-right = 여기서 정답은 { $name } 코드 하나의 출력입니다. 문제의 설명과 다르다면 문제를 따르세요.
