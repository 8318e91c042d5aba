//! Music that is composed as it plays. A tune is sixteen bars in the form A A B A, over a few chords; then another.

use super::{Note, Voice};

/// Semitones above the key note.
const MAJOR: [i32; 7] = [0, 2, 4, 5, 7, 9, 11];
/// Each is four chords, by the step of the scale that they stand on. The last leads home.
const CHORDS: [[i32; 4]; 4] = [[0, 5, 3, 4], [0, 3, 1, 4], [0, 2, 3, 4], [3, 0, 1, 4]];
/// Which of a bar's eight half beats start a note, from the highest bit.
const RHYTHMS: [u8; 6] = [0b1010_1000, 0b1011_1010, 0b1001_1010, 0b1110_1000, 0b1010_1110, 0b1000_1011];
const BARS_IN_A_TUNE: u32 = 16;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Mood {
    Sunny,
    Snowy,
    Candy,
    Volcano,
    Night,
}

struct Style {
    lead: Voice,
    key: i32,
    half_beat_s: f32,
    has_shaker: bool,
}

impl Mood {
    pub const ALL: [Mood; 5] = [Mood::Sunny, Mood::Snowy, Mood::Candy, Mood::Volcano, Mood::Night];

    fn style(self) -> Style {
        match self {
            Mood::Sunny => Style { lead: Voice::Marimba, key: 72, half_beat_s: 0.3, has_shaker: true },
            Mood::Snowy => Style { lead: Voice::Bell, key: 77, half_beat_s: 0.36, has_shaker: true },
            Mood::Candy => Style { lead: Voice::Bell, key: 74, half_beat_s: 0.25, has_shaker: true },
            Mood::Volcano => Style { lead: Voice::Marimba, key: 67, half_beat_s: 0.28, has_shaker: true },
            Mood::Night => Style { lead: Voice::Flute, key: 72, half_beat_s: 0.46, has_shaker: false },
        }
    }
}

pub struct Bar {
    pub notes: Vec<Note>,
    /// When the next begins. Its notes ring on a little longer.
    pub lasts_s: f32,
}

/// The same `seed` and `number` always give the same bar.
pub fn bar(mood: Mood, seed: u32, number: u32) -> Bar {
    let Style { lead, key, half_beat_s, has_shaker } = mood.style();
    let tune = scramble(seed, number / BARS_IN_A_TUNE);
    let (line, place) = (number % BARS_IN_A_TUNE / 4, number % 4);
    let theme = scramble(tune, u32::from(line == 2));
    let is_the_end = line == 3 && place == 3;
    let chord = if is_the_end { 0 } else { CHORDS[theme as usize % CHORDS.len()][place as usize] };
    let note = |voice, step: i32, half_beat: u8, half_beats: f32, loudness| {
        let pitch = key + 12 * step.div_euclid(7) + MAJOR[step.rem_euclid(7) as usize];
        Note::new(voice, pitch as u8, half_beats * half_beat_s).at(f32::from(half_beat) * half_beat_s).loud(loudness)
    };

    let mut notes = vec![note(Voice::Round, chord - 14, 0, 6.0, 0.22), note(Voice::Round, chord - 10, 4, 4.0, 0.14)];
    notes.extend([-7, -5].map(|step| note(Voice::Flute, chord + step, 0, 9.0, 0.05)));
    notes.extend([(2, -5), (6, -3)].map(|(half_beat, step)| note(Voice::Marimba, chord + step, half_beat, 2.0, 0.08)));
    if has_shaker && line > 0 {
        let shake = |half_beat: f32| Note::new(Voice::Hiss, 112, 0.07).at(half_beat * half_beat_s).loud(0.03);
        notes.extend([2.0, 6.0, 7.0].map(shake));
    }

    // Bars one and three share a rhythm and a shape, which is what makes it a tune; bar four takes a breath.
    let motif = scramble(theme, place % 2);
    let rhythm = if place == 3 { 0b1010_0000 } else { RHYTHMS[motif as usize % RHYTHMS.len()] };
    let root = if chord > 3 { chord - 7 } else { chord };
    let mut step = 2;
    for half_beat in (0..8).filter(|half_beat| rhythm << half_beat & 0x80 != 0) {
        let way: i32 = [-1, 1, 1, -1, 2][scramble(motif, half_beat.into()) as usize % 5];
        step = (step + way).clamp(0, 4);
        // On the beat it keeps to the chord; between beats it may pass through its neighbours.
        if half_beat % 2 == 0 && step % 2 == 1 {
            step += way.signum();
        }
        let is_last = place == 3 && half_beat == 2;
        let played = if is_last && is_the_end { 0 } else { root + step };
        notes.push(note(lead, played, half_beat, if is_last { 6.0 } else { 2.6 }, 0.2));
    }
    Bar { notes, lasts_s: 8.0 * half_beat_s }
}

fn scramble(seed: u32, with: u32) -> u32 {
    let mixed = (seed ^ with.wrapping_add(1).wrapping_mul(0x9e37_79b9)).wrapping_mul(0x85eb_ca6b);
    (mixed ^ mixed >> 15).wrapping_mul(0xc2b2_ae35) >> 8
}
