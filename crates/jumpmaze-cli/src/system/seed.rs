//! The seed of a test set, which pupils must not be able to guess.

use anyhow::{Result, anyhow};

use super::language::say;

/// The seed that the user gave, or else one from the operating system's random numbers.
pub fn given_or_drawn(seed: Option<u64>) -> Result<u64> {
    seed.map_or_else(getrandom::u64, Ok).map_err(|error| {
        anyhow!(say!(
            "the system gave no random number ({error}); give --seed a long number that your \
            pupils cannot guess",
            "系统没有给出随机数（{error}）；请用 --seed 指定一个学生猜不到的长数字"
        ))
    })
}

/// A line for the teacher about a seed that was drawn.
pub fn told(seed: u64) -> String {
    say!(
        "To get the same tests again, pass --seed {seed}. Keep that number from your pupils.\n",
        "要再得到同样的测试点，请加上 --seed {seed}。不要把这个数字告诉学生。\n"
    )
}
