//! The piano's voice, by measurement, and the hands that play it.

use std::f64::consts::TAU;

use isles_art::sound::{SAMPLES_PER_S, piano_note, samples};
use isles_art::{BodyPart, FigurePart, Piece, Pose, Posture, Touch, figure_pieces};
use isles_profile::Look;

fn between(all: &[f32], from_s: f32, to_s: f32) -> &[f32] {
    &all[(from_s * SAMPLES_PER_S) as usize..(to_s * SAMPLES_PER_S) as usize]
}

/// Of one frequency, through a Hann window.
fn strength(part: &[f32], hertz: f64) -> f64 {
    let (mut across, mut up, length) = (0.0, 0.0, part.len() as f64);
    for (index, &sample) in (0..).map(f64::from).zip(part) {
        let weighted = f64::from(sample) * (1.0 - (TAU * index / length).cos());
        let (sin, cos) = (TAU * hertz * index / f64::from(SAMPLES_PER_S)).sin_cos();
        (across, up) = (across + weighted * cos, up + weighted * sin);
    }
    across.hypot(up) / length
}

/// How many cents above `hertz` the strongest frequency near it is.
fn cents_sharp(part: &[f32], hertz: f64) -> i32 {
    (-40..=40)
        .max_by_key(|&cents| (strength(part, hertz * (f64::from(cents) / 1200.0).exp2()) * 1e9) as u64)
        .expect("the range is not empty")
}

fn peak(part: &[f32]) -> f32 {
    part.iter().fold(0.0, |peak, sample| peak.max(sample.abs()))
}

#[test]
fn every_key_is_in_tune_from_middle_c_is_struck_at_once_and_dies_away_without_a_click() {
    for key in 0..25 {
        let note = samples(&[piano_note(key)]);
        assert!(cents_sharp(between(&note, 0.05, 0.3), 261.626 * (f64::from(key) / 12.0).exp2()).abs() <= 1, "{key}");
        let levels = [0.0, 0.2, 0.5, 1.0].map(|at_s| peak(between(&note, at_s, at_s + 0.015)));
        assert!(levels.is_sorted_by(|before, after| *before > 1.3 * after), "{key}: {levels:?}");
        assert!((0.25..0.6).contains(&peak(&note)) && levels[3] > 0.005, "{key}: {levels:?}");
        assert!(note[0] == 0.0 && peak(&note[note.len() - 8..]) < 0.001);
    }
}

#[test]
fn its_partials_are_stretched_the_high_ones_die_first_and_a_hammer_thuds_between_them() {
    let (note, a) = (samples(&[piano_note(9)]), 440.0);
    let sharpness = [2.0, 4.0, 6.0].map(|number| cents_sharp(between(&note, 0.05, 0.3), number * a));
    assert!(
        sharpness.is_sorted_by(|lower, higher| lower < higher) && (12..30).contains(&sharpness[2]),
        "{sharpness:?}"
    );
    let brightness = |at_s: f32| [4.02 * a, a].map(|hertz| strength(between(&note, at_s, at_s + 0.05), hertz));
    let ([early, early_root], [late, late_root]) = (brightness(0.02), brightness(0.9));
    assert!(early / early_root > 0.1 && late / late_root < 0.5 * early / early_root);
    let thud = |at_s: f32| [150.0, 220.0, 660.0].map(|hertz| strength(between(&note, at_s, at_s + 0.03), hertz));
    assert!(thud(0.0).iter().sum::<f64>() > 4.0 * thud(0.1).iter().sum::<f64>());
}

#[test]
fn a_hand_comes_down_as_it_strikes_and_moves_towards_its_key_while_the_other_hovers() {
    let hands = |right: Touch| {
        let pieces = figure_pieces(
            Look::default(),
            Posture::from(Pose::Play).playing([Touch::default(), right], false),
            0.0,
            0.0,
        );
        let forearms = pieces.iter().filter(|it| it.piece == Piece::Figure(FigurePart::Body(BodyPart::Forearm)));
        forearms.map(|it| it.place.transform_point3(glam::Vec3::NEG_Y * 0.17)).collect::<Vec<_>>()
    };
    let [hovering, striking, high] =
        [(0.0, 0.0), (0.0, 1.0), (1.0, 0.0)].map(|(along, press)| hands(Touch { along, press }));
    assert!(
        hovering[1].y - striking[1].y > 0.08 && (hovering[0].y - striking[0].y).abs() < 0.04,
        "{hovering:?} {striking:?}"
    );
    // Facing +z, the player's right is -x.
    assert!(high[1].x < hovering[1].x - 0.05, "{hovering:?} {high:?}");
}
