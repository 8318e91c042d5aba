//! Sounds and music, as samples and notes.

use isles_art::sound::{Mood, Note, SAMPLES_PER_S, Sound, Voice, bar, samples};
use isles_catalog::Vehicle;

fn peak(samples: &[f32]) -> f32 {
    samples.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

fn melody(mood: Mood, seed: u32, bars: std::ops::Range<u32>) -> Vec<i32> {
    let lead = |number| bar(mood, seed, number).notes.into_iter().filter(|note| note.loudness == 0.2);
    bars.flat_map(lead).map(|note| note.pitch as i32).collect()
}

#[test]
fn a_note_sounds_at_its_pitch() {
    for voice in [Voice::Round, Voice::Flute, Voice::Bell] {
        let second = samples(&[Note::new(voice, 69, 1.0)]);
        let cycles = second.windows(2).filter(|pair| pair[0] < 0.0 && pair[1] >= 0.0).count();
        assert!((438..=441).contains(&cycles), "{voice:?} has {cycles}");
    }
}

#[test]
fn every_sound_is_its_own_short_audible_and_starts_and_ends_without_a_click() {
    let mut heard = Vec::new();
    for sound in Sound::ALL {
        let made = samples(sound.notes());
        assert!((0.03..0.8).contains(&peak(&made)), "{sound:?} peaks at {}", peak(&made));
        assert!(
            made.len() as f32 / SAMPLES_PER_S < 2.0 && made[0] == 0.0 && peak(&made[made.len() - 8..]) < 0.002,
            "{sound:?}"
        );
        assert!(!heard.contains(&made), "{sound:?}");
        heard.push(made);
    }
}

#[test]
fn music_stays_in_one_key_and_soft_and_each_tune_comes_home_to_its_key_note() {
    for (mood, seed) in Mood::ALL.into_iter().flat_map(|mood| (0..20).map(move |seed| (mood, seed))) {
        let home = *melody(mood, seed, 15..16).last().unwrap();
        for note in (0..32).flat_map(|number| bar(mood, seed, number).notes).filter(|note| note.voice != Voice::Hiss) {
            assert!([0, 2, 4, 5, 7, 9, 11].contains(&(note.pitch as i32 - home).rem_euclid(12)), "{mood:?} {seed}");
        }
        assert!((0.1..0.6).contains(&peak(&samples(&bar(mood, seed, 4).notes))));
    }
}

#[test]
fn a_tune_repeats_its_first_line_and_the_next_tune_is_another() {
    assert_eq!(melody(Mood::Sunny, 7, 0..4), melody(Mood::Sunny, 7, 4..8));
    let tunes: std::collections::BTreeSet<_> =
        (0..10).map(|tune| melody(Mood::Sunny, 7, tune * 16..tune * 16 + 16)).collect();
    assert_eq!(tunes.len(), 10);
    assert!(bar(Mood::Night, 7, 0).lasts_s > 1.4 * bar(Mood::Sunny, 7, 0).lasts_s);
}

#[test]
fn every_vehicle_has_a_horn_and_an_engine_that_never_falls_silent_when_played_four_times_a_second() {
    let quarter = SAMPLES_PER_S as usize / 4;
    for &kind in Vehicle::ALL {
        assert!(Sound::ALL.contains(&Sound::Horn(kind)) && Sound::ALL.contains(&Sound::Engine(kind)));
        let clip = samples(Sound::Engine(kind).notes());
        assert!((0.28..0.4).contains(&(clip.len() as f32 / SAMPLES_PER_S)), "{kind:?}");
        let looped: Vec<f32> = (0..quarter).map(|at| clip[at] + clip.get(at + quarter).unwrap_or(&0.0)).collect();
        assert!(looped.chunks(quarter / 10).all(|moment| (0.015..0.35).contains(&peak(moment))), "{kind:?}");
    }
}
