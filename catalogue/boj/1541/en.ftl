p1541-promise = The formula must be positive numbers of up to five digits, with one + or - between each two.
