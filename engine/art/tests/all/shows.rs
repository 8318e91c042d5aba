//! The TV's shows, as marks and cues.

use isles_art::shows::{Mark, Outlook, SHOWS, STORY_S, Shape, Studio, static_noise};

fn has_text(marks: &[Mark], text: &str) -> bool {
    marks.iter().any(|mark| mark.shape == Shape::Text(text.into()))
}

#[test]
fn every_show_keeps_moving_through_its_story_with_a_cast_small_enough_to_keep() {
    for show in &SHOWS {
        let frames: Vec<_> =
            (0..320_u16).map(|frame| show.frame(f32::from(frame) / 20.0, &Studio::default())).collect();
        assert!(frames.windows(2).filter(|pair| pair[0] == pair[1]).count() < 25, "{}", show.name);
        let mut cast = Vec::new();
        for mark in frames.iter().flatten() {
            assert!(mark.middle.is_finite() && mark.size.is_finite() && mark.turn.is_finite(), "{}", show.name);
            if matches!(mark.shape, Shape::Actor(_)) && !cast.contains(&&mark.shape) {
                cast.push(&mark.shape);
            }
        }
        assert!((3..=80).contains(&cast.len()), "{} has {}", show.name, cast.len());
        assert!(frames.iter().all(|frame| (50..260).contains(&frame.len())), "{}", show.name);
        assert_eq!(show.frame(STORY_S + 3.0, &Studio::default()), frames[60]);
    }
    assert_ne!(static_noise(1), static_noise(2));
}

#[test]
fn each_sound_of_a_show_comes_once_a_story_however_the_frames_fall() {
    for show in &SHOWS {
        let story: Vec<_> = show.sounds(-0.01, STORY_S - 0.01).collect();
        let at_s = |frame: u16| f32::from(frame) * 0.064 - 0.01;
        let heard: Vec<_> = (0..500).flat_map(|frame| show.sounds(at_s(frame), at_s(frame + 1))).collect();
        assert!(story.len() >= 8 && heard == story.repeat(2), "{}", show.name);
    }
}

#[test]
fn the_weather_show_has_the_sky_and_the_headline_that_it_is_given() {
    let frame =
        |is_night, sky| SHOWS[3].frame(1.0, &Studio { is_night, sky, headline: "Now".into(), ..Studio::default() });
    let signs = |marks: Vec<Mark>| ["Now", "🌞", "🌛", "❄️", "🌈"].map(|text| has_text(&marks, text));
    assert_eq!(signs(frame(false, Outlook::Clear)), [true, true, false, false, false]);
    assert_eq!(signs(frame(true, Outlook::Falling("❄️"))), [true, false, true, true, false]);
    assert_eq!(signs(frame(false, Outlook::Rainbow)), [true, true, false, false, true]);
}
