//! Random numbers that are the same on every platform: PCG32, with our own
//! sampling, since that of `rand` may change.

use std::ops::RangeInclusive;

use rand_pcg::Pcg32;
use rand_pcg::rand_core::Rng;

pub struct Random(Pcg32);

impl Random {
    /// One of a seed's streams, so that parallel searches need not share one.
    pub fn new(seed: u64, stream: u64) -> Self {
        let scatter = |n: u64| {
            (n ^ n >> 31)
                .wrapping_add(1)
                .wrapping_mul(0x9e37_79b9_7f4a_7c15)
        };
        Self(Pcg32::new(scatter(scatter(seed) ^ stream), stream))
    }

    pub fn below(&mut self, bound: usize) -> usize {
        ((u64::from(self.0.next_u32()) * bound as u64) >> 32) as usize
    }

    pub fn within(&mut self, range: RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn one_in(&mut self, chances: usize) -> bool {
        self.below(chances) == 0
    }

    pub fn pick<T: Copy>(&mut self, items: &[T]) -> T {
        items[self.below(items.len())]
    }

    pub fn shuffle<T>(&mut self, items: &mut [T]) {
        for last in (1..items.len()).rev() {
            items.swap(last, self.below(last + 1));
        }
    }

    /// How much worse a step an annealer takes: over `temperature` half the time, over twice that
    /// a quarter of the time. In integers, since `ln` differs between platforms.
    pub fn tolerance(&mut self, temperature: u64) -> u64 {
        let bits = self.0.next_u32();
        let halvings = u64::from((bits >> 8).trailing_zeros().min(24));
        ((halvings * 256 + u64::from(bits & 255)) * temperature) >> 8
    }
}
