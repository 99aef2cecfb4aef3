import sys

sys.stdin = open("input.txt")
print(len(sys.stdin.readlines()))
