//! Seeded randomness (SplitMix64), so that an island never depends on another crate's version.

use std::ops::RangeInclusive;

use glam::IVec2;

pub(crate) struct Dice(u64);

impl Dice {
    pub fn new(seed: u64) -> Dice {
        Dice(seed)
    }

    pub fn roll(&mut self) -> u32 {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) >> 32) as u32
    }

    pub fn among(&mut self, range: RangeInclusive<i32>) -> i32 {
        range.start() + (self.roll() % (range.end() - range.start() + 1) as u32) as i32
    }

    pub fn between(&mut self, low: f32, high: f32) -> f32 {
        low + (high - low) * (self.roll() >> 8) as f32 / (1 << 24) as f32
    }

    pub fn percent(&mut self, chance: u32) -> bool {
        self.roll() % 100 < chance
    }

    pub fn pick<T: Copy>(&mut self, choices: &[T]) -> T {
        choices[self.roll() as usize % choices.len()]
    }

    /// A column within a square around `centre`.
    pub fn near(&mut self, centre: IVec2, reach: i32) -> IVec2 {
        centre + IVec2::new(self.among(-reach..=reach), self.among(-reach..=reach))
    }
}
