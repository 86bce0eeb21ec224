//! The seed of a test set, which pupils must not be able to guess.

use anyhow::{Result, anyhow};

use super::language::say;

/// The seed that the user gave, or else one from the operating system's random numbers.
pub fn given_or_drawn(seed: Option<u64>) -> Result<u64> {
    seed.map_or_else(getrandom::u64, Ok).map_err(|error| {
        anyhow!(say!(
            "the system gave no random number ({error}); give --seed a long number that your pupils cannot guess",
            "系统没有给出随机数（{error}）；请用 --seed 指定一个学生猜不到的长数字"
        ))
    })
}
