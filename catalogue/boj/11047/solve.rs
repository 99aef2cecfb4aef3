//! Each coin divides the next, so taking the largest that fits is never a mistake.

use crate::solving::*;

bind!(solve(K, A), mend = mend);

fn solve(mut amount: u32, coins: Vec<u32>) -> u32 {
    let mut count = 0;
    for coin in coins.into_iter().rev() {
        count += amount / coin;
        amount %= coin;
    }
    count
}

fn mend(amount: u32, mut coins: Vec<u32>) -> String {
    coins[0] = 1;
    for i in 1..coins.len() {
        coins[i] -= coins[i] % coins[i - 1];
    }
    format!("{} {amount}\n{}", coins.len(), lines(coins))
}
