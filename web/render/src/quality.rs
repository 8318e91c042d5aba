//! How finely to draw: where a machine starts, and what it gives up when its frames are slow.

/// Frames are judged this many milliseconds at a time.
const TRIAL_MS: u32 = 5_000;
const SLOW_FPS: u32 = 26;
const BRISK_FPS: u32 = 52;
const BRISK_TRIALS_TO_CLIMB: u32 = 6;
/// A longer gap is a hidden page, or an island being opened.
const LONGEST_FRAME_MS: u32 = 1_000;
/// The last steps down, for any quality: the percentage of pixels across, and whether there are studs.
const SAVINGS: [(u8, bool); 2] = [(75, true), (55, false)];
/// Of a tablet's screen, the shorter side at least, in CSS pixels.
const TABLET_SIDE: i32 = 600;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Quality {
    #[default]
    Fast,
    Good,
    Best,
}

impl Quality {
    pub fn has_depth_blur(self) -> bool {
        self == Quality::Best
    }

    /// Shadows, ambient occlusion and modelled studs.
    pub fn is_finished(self) -> bool {
        self != Quality::Fast
    }

    /// Where Auto starts. `short_side` is the screen's, in CSS pixels.
    pub fn first_guess(has_gpu: bool, has_mouse: bool, short_side: i32) -> Quality {
        match (has_gpu, has_mouse) {
            (true, true) => Quality::Best,
            (true, false) if short_side >= TABLET_SIDE => Quality::Good,
            _ => Quality::Fast,
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Picture {
    pub quality: Quality,
    /// Of the pixels across that the canvas would otherwise get.
    pub percent: u8,
    pub studs: bool,
}

impl Picture {
    pub const fn full(quality: Quality) -> Picture {
        Picture { quality, percent: 100, studs: true }
    }
}

/// Walks up and down a ladder of pictures by how long frames take.
pub struct Governor {
    first_guess: Quality,
    /// `None` for Auto.
    chosen: Option<Quality>,
    /// 0 is the top.
    rung: usize,
    /// A rung that was climbed to and proved too slow is never tried again.
    highest: usize,
    has_climbed: bool,
    frames: u32,
    elapsed_ms: u32,
    longest_ms: u32,
    brisk_trials: u32,
}

impl Governor {
    pub fn new(first_guess: Quality, chosen: Option<Quality>) -> Governor {
        Governor {
            first_guess,
            chosen,
            rung: 0,
            highest: 0,
            has_climbed: false,
            frames: 0,
            elapsed_ms: 0,
            longest_ms: 0,
            brisk_trials: 0,
        }
    }

    /// A new choice starts afresh, from the top of its ladder.
    pub fn choose(&mut self, chosen: Option<Quality>) {
        if chosen != self.chosen {
            *self = Governor::new(self.first_guess, chosen);
        }
    }

    pub fn picture(&self) -> Picture {
        self.ladder()[self.rung]
    }

    /// `took_ms` is from the start of one frame to the start of the next.
    pub fn count_frame(&mut self, took_ms: u64) {
        self.frames += 1;
        let took_ms = took_ms.min(LONGEST_FRAME_MS.into()) as u32;
        (self.elapsed_ms, self.longest_ms) = (self.elapsed_ms + took_ms, self.longest_ms.max(took_ms));
        if self.elapsed_ms < TRIAL_MS {
            return;
        }
        // One hitch is forgiven.
        let fps = (self.frames - 1) * 1000 / (self.elapsed_ms - self.longest_ms);
        (self.frames, self.elapsed_ms, self.longest_ms) = (0, 0, 0);
        self.brisk_trials = if fps >= BRISK_FPS { self.brisk_trials + 1 } else { 0 };
        if fps < SLOW_FPS && self.rung + 1 < self.ladder().len() {
            self.rung += 1;
            if std::mem::take(&mut self.has_climbed) {
                self.highest = self.rung;
            }
        } else if self.brisk_trials >= BRISK_TRIALS_TO_CLIMB && self.rung > self.highest {
            (self.rung, self.has_climbed, self.brisk_trials) = (self.rung - 1, true, 0);
        }
    }

    fn ladder(&self) -> Vec<Picture> {
        let (top, quality) = self.chosen.map_or((self.first_guess, Quality::Fast), |chosen| (chosen, chosen));
        let qualities = [Quality::Best, Quality::Good, Quality::Fast].into_iter();
        let full = qualities.filter(|each| (quality..=top).contains(each)).map(Picture::full);
        full.chain(SAVINGS.map(|(percent, studs)| Picture { quality, percent, studs })).collect()
    }
}
