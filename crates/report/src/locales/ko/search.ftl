## 모든 탐색에 쓰는 재생 문구

search-wall = 벽
search-origin = 출발점
search-goal = 도착점
search-seen = 방문함
search-frontier = 방금 도달
search-missed = 다른 실행만 도달
search-noted = 이 단계의 대상
search-route = 경로
search-distance = 거리 { $cost }
search-cost = 비용 { $cost }
search-start = { $count ->
        [1] { $at }에서 출발합니다
       *[other] { $at } 등 { $count }곳에서 동시에 출발합니다
    }
search-layer = { $far }에서 새 상태 { $count }개에 도달합니다
search-take = { $at }에 방문합니다({ $far })
search-arrive = { $at }에 도착합니다({ $far })
search-region = { $at }에서 { $number }번 덩어리(크기 { $count })를 찾습니다
search-spot = { $at }
search-spot-on = { $at } [{ $title }]
search-reach = { $at }에 도달합니다
search-miss = { $at }에 도달하지 않습니다
search-reach-at = { $at }에 비용 { WITH($cost, "으로/로") } 도달합니다
search-miss-at = 같은 상태에 그 비용으로는 끝내 도달하지 못합니다
search-skip = { $count }단계를 더 진행합니다(화면에서는 생략)
search-answer = 답을 냅니다: { $answer }
search-loop = 계속 돌기만 하고 제시간에 끝나지 않습니다
search-crash = 런타임 에러로 멈춥니다
search-caption = { $deed }.
search-status = { $hidden ->
        [0] 방문한 상태 { $visited }개
       *[other] 방문한 상태 { $visited }개({ $hidden }개는 그림에서 생략)
    }
search-too-wide = 격자가 너무 커서 그릴 수 없습니다. 한 변이 { $limit }칸 이하인 입력을 넣어 주세요.
search-too-many-nodes = 그래프가 너무 커서 그릴 수 없습니다. 정점이 { $limit }개 이하인 입력을 넣어 주세요.
search-too-many-edges = 그래프가 너무 커서 그릴 수 없습니다. 간선이 { $limit }개 이하인 입력을 넣어 주세요.
search-too-long = 탐색이 { $limit }단계를 넘어 그릴 수 없습니다. 더 작은 입력을 넣어 주세요.
