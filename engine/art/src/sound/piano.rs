//! A piano's strings.

use super::{Note, SAMPLES_PER_S, Voice, hertz, sine};

const MIDDLE_C: u8 = 60;
/// The hammer strikes an eighth of the way along, so the eighth partial is all but missing.
const PARTIALS: [f32; 9] = [1.0, 0.62, 0.36, 0.27, 0.18, 0.12, 0.07, 0.01, 0.04];
/// A stiff string's partial n is sharp by the root of 1 + this × n². It doubles with each octave up.
const STIFFNESS_AT_MIDDLE_C: f32 = 0.0004;
/// Each key has a string that dies fast and one, a cent sharp, that sings on: (share, tuning, decay a second).
const STRINGS: [(f32, f32, f32); 2] = [(0.68, 1.0, 3.4), (0.32, 1.0006, 0.7)];
const ATTACK: f32 = 0.002 * SAMPLES_PER_S;
const DAMPING: f32 = 0.5 * SAMPLES_PER_S;

/// The higher the key, the sooner it dies away.
pub fn piano_note(above_middle_c: u8) -> Note {
    Note::new(Voice::Piano, MIDDLE_C + above_middle_c, 1.95 - 0.025 * f32::from(above_middle_c)).loud(0.24)
}

pub(super) fn ring(note: &Note, out: &mut [f32]) {
    let (length, height) = (out.len() as f32, hertz(note.pitch) / hertz(MIDDLE_C.into()));
    let stretch = |number: f32| (1.0 + STIFFNESS_AT_MIDDLE_C * height * number * number).sqrt();
    for (number, strength) in (1_u8..).map(f32::from).zip(PARTIALS) {
        for (share, tuning, decay) in STRINGS {
            let turns_per_sample = hertz(note.pitch) * tuning * number * stretch(number) / stretch(1.0) / SAMPLES_PER_S;
            if turns_per_sample > 0.45 {
                return;
            }
            let keeps = (-decay * (0.65 + 0.35 * number) * height.sqrt() / SAMPLES_PER_S).exp();
            // Out of step with each other, or they would add up to a spike.
            let (mut level, mut turns) = (note.loudness * strength * share, (0.19 * number * number).fract());
            for (index, sample) in out.iter_mut().enumerate() {
                let edges = (index as f32 / ATTACK).min((length - index as f32) / DAMPING).min(1.0);
                *sample += level * edges * sine(turns);
                (level, turns) = (level * keeps, (turns + turns_per_sample).fract());
            }
        }
    }
}
