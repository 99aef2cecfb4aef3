p7785-promise = 밖에 있는 사람만 enter할 수 있고, 안에 있는 사람만 leave할 수 있습니다.
