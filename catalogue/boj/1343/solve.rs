//! Each run takes AAAA for as long as it can, then BB, and an odd run leaves an X.

bind!(solve(board));

fn solve(board: String) -> String {
    let covered = board.replace("XXXX", "AAAA").replace("XX", "BB");
    if covered.contains('X') { "-1".into() } else { covered }
}
