//! Sounds and music, made from notes. It gives plain samples, so it needs no browser.

mod effects;
mod music;
mod piano;
mod vehicles;

use std::f32::consts::TAU;

pub use effects::Sound;
pub use music::{Bar, Mood, bar};
pub use piano::piano_note;

pub const SAMPLES_PER_S: f32 = 24_000.0;

/// An instrument.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Voice {
    /// A plain round tone, for pops and slides.
    Round,
    Marimba,
    Bell,
    /// Swells and fades.
    Flute,
    /// Buzzy, like a throat.
    Reed,
    /// The same, with a tremble in it.
    Bleat,
    /// Noise, brighter the higher its pitch.
    Hiss,
    /// Noise that swells and fades.
    Whoosh,
    /// Struck strings. It cannot slide.
    Piano,
}

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Note {
    pub voice: Voice,
    pub at_s: f32,
    pub lasts_s: f32,
    /// In semitones, where middle C is 60.
    pub pitch: f32,
    /// How many semitones it slides by its end.
    pub slide: f32,
    pub loudness: f32,
}

impl Note {
    pub const fn new(voice: Voice, pitch: u8, lasts_s: f32) -> Note {
        Note { voice, at_s: 0.0, lasts_s, pitch: pitch as f32, slide: 0.0, loudness: 0.4 }
    }

    pub const fn at(self, at_s: f32) -> Note {
        Note { at_s, ..self }
    }

    pub const fn slide(self, semitones: i8) -> Note {
        Note { slide: semitones as f32, ..self }
    }

    pub const fn loud(self, loudness: f32) -> Note {
        Note { loudness, ..self }
    }
}

/// Between -1 and 1, however many notes sound at once.
pub fn samples(notes: &[Note]) -> Vec<f32> {
    let place = |seconds: f32| (seconds * SAMPLES_PER_S) as usize;
    let mut all = vec![0.0; notes.iter().map(|note| place(note.at_s) + place(note.lasts_s)).max().unwrap_or(0)];
    for note in notes {
        mix_in(note, &mut all[place(note.at_s)..][..place(note.lasts_s)]);
    }
    all.iter_mut().for_each(|sample| *sample /= (1.0 + *sample * *sample).sqrt());
    all
}

fn mix_in(note: &Note, out: &mut [f32]) {
    /// Any quicker start is heard as a click.
    const ATTACK: f32 = 0.004 * SAMPLES_PER_S;
    /// How long the thud of a piano's hammer lasts.
    const HAMMER: f32 = 0.04 * SAMPLES_PER_S;
    const TREMBLES_PER_SAMPLE: f32 = 13.0 / SAMPLES_PER_S;
    if note.voice == Voice::Piano {
        piano::ring(note, out);
    }
    let length = out.len() as f32;
    let mut turns_per_sample = hertz(note.pitch) / SAMPLES_PER_S;
    let slide = (note.slide / 12.0 / length).exp2();
    let (mut turns, mut dice, mut noise) = (0.0f32, 0x9e37_79b9_u32, [0.0f32; 2]);
    for (index, sample) in out.iter_mut().enumerate() {
        let left = 1.0 - index as f32 / length;
        let struck = (index as f32 / ATTACK).min(1.0) * left * left * left;
        let swell = 6.75 * (1.0 - left) * left * left;
        let mut hiss = || {
            dice = dice.wrapping_mul(1_664_525).wrapping_add(1_013_904_223);
            let openness = (turns_per_sample * TAU).min(0.9);
            noise[0] += (dice as i32 as f32 / i32::MAX as f32 - noise[0]) * openness;
            noise[1] += (noise[0] - noise[1]) * openness;
            noise[1] * 1.5 / openness.sqrt()
        };
        let sound = match note.voice {
            Voice::Round => struck * sine(turns),
            Voice::Marimba => struck * (sine(turns) + 0.4 * struck * struck * sine(4.0 * turns)),
            Voice::Bell => {
                struck * (0.8 * sine(turns) + 0.3 * left * sine(2.0 * turns) + 0.12 * struck * sine(5.0 * turns))
            }
            Voice::Flute => swell * (0.8 * sine(turns) + 0.12 * sine(2.0 * turns) + 0.05 * sine(3.0 * turns)),
            Voice::Reed => swell * reed(turns),
            Voice::Bleat => swell * reed(turns) * (0.65 + 0.35 * sine(index as f32 * TREMBLES_PER_SAMPLE)),
            Voice::Hiss => struck * hiss(),
            Voice::Whoosh => swell * hiss(),
            Voice::Piano if index as f32 >= HAMMER => break,
            Voice::Piano => struck * (1.0 - index as f32 / HAMMER).powi(2) * 0.5 * hiss(),
        };
        *sample += sound * note.loudness;
        turns = (turns + turns_per_sample).fract();
        turns_per_sample *= slide;
    }
}

fn hertz(pitch: f32) -> f32 {
    440.0 * ((pitch - 69.0) / 12.0).exp2()
}

fn reed(turns: f32) -> f32 {
    (1..).zip([0.5, 0.36, 0.28, 0.14, 0.1, 0.05]).map(|(overtone, share)| share * sine(overtone as f32 * turns)).sum()
}

/// Two parabolas, to within a thousandth: `sin` is a slow library call in wasm.
fn sine(turns: f32) -> f32 {
    let along = 1.0 - 2.0 * turns.fract();
    let rough = 4.0 * along * (1.0 - along.abs());
    rough * (0.775 + 0.225 * rough.abs())
}
