def solution(info, edges):
    visited = [False] * len(info)
    results = []

    def dfs(sheep, wolf):
        if wolf > sheep:
            return
        results.append(sheep)
        for parent, child in edges:
            if visited[parent] and not visited[child]:
                visited[child] = True
                dfs(sheep + (info[child] == 0), wolf + info[child])
                visited[child] = False

    visited[0] = True
    dfs(1, 0)
    return max(results)
