p11047-promise = The first coin must be worth 1, and each later one a multiple of the one before it.
