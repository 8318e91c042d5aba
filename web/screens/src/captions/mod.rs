//! Sound captions: what is heard, and from which way, whatever the volume.

mod words;

use std::cell::RefCell;

use glam::{Vec3, Vec3Swizzles};
use isles_render::Camera;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::{emoji, switch};
use isles_ui::{Icon, dom, el, t};
use isles_wire::Millis;

use crate::page::{Nook, Page, set_if_new};

const ARROW: Icon = Icon(r#"<path stroke-width="3.4" d="M12 20V5M6 11l6-6 6 6"/>"#);
const LASTS: Millis = Millis(3_000);
const MOST: usize = 3;
/// In cells. A sound that is nearer comes from no way in particular.
const CLOSE_BY: f32 = 2.5;

#[derive(Clone, Copy, Debug, PartialEq)]
struct Caption {
    picture: &'static str,
    words: &'static str,
    /// In eighths of a turn clockwise, from the way that the camera looks.
    way: Option<i32>,
}

pub fn install(page: &'static Page) {
    dom::add_style(include_str!("../../style/captions.css"));
    let is_on = page.setting("captions", false);
    page.hooks
        .add(Nook::Comfort, move || switch("👂", t("Sound captions"), move || is_on.get(), move |on| is_on.set(on)));

    let heard = &*Box::leak(Box::new(RefCell::new(Vec::new())));
    page.audio.overhear(move |sound, place| {
        if let Some((picture, words)) = words::of(sound).filter(|_| is_on.get_untracked()) {
            let way = place.and_then(|place| way_to(place, page.view.camera.get()));
            note(&mut heard.borrow_mut(), Caption { picture, words, way }, browser::now());
        }
    });
    let shown = create_signal(Vec::new());
    create_effect(on(page.ticked, move || {
        heard.borrow_mut().retain(|&(_, at)| browser::now().since(at) < LASTS);
        let captions = heard.borrow().iter().map(|&(caption, _)| caption).collect();
        set_if_new(shown, captions);
    }));
    let view = |Caption { picture, words, way }| {
        let arrow = way.map(|way| ARROW.view().attr("style", &format!("rotate:{}deg", way * 45)));
        el("p", "").child(emoji(picture)).text(words).children(arrow)
    };
    // Whoever has a screen reader has heard the sound itself.
    page.hooks.add(Nook::Notices, move || {
        el("div", "sound-captions").decorative().children_with(move || shown.get_clone().into_iter().map(view))
    });
}

/// A sound that goes on keeps its row, so that it can be read.
fn note(heard: &mut Vec<(Caption, Millis)>, caption: Caption, now: Millis) {
    match heard.iter_mut().find(|(other, _)| other.words == caption.words) {
        Some(row) => *row = (caption, now),
        None => heard.push((caption, now)),
    }
    if heard.len() > MOST {
        heard.remove(0);
    }
}

fn way_to(place: Vec3, camera: Camera) -> Option<i32> {
    let (ahead, apart) = ((camera.target - camera.eye).xz(), (place - camera.target).xz());
    (apart.length() > CLOSE_BY).then(|| (ahead.angle_to(apart).to_degrees() / 45.0).round() as i32)
}

#[cfg(test)]
mod tests {
    use glam::Vec2;

    use super::*;

    #[test]
    fn the_arrow_points_to_the_side_of_the_picture_that_the_sound_is_on() {
        let (camera, place) = (Camera::new(Vec3::Z * -8.0, Vec3::ZERO), Vec3::X * -4.0);
        assert!(camera.project(place, Vec2::splat(100.0)).unwrap().x > 50.0);
        assert_eq!([place, Vec3::Z * 9.0, Vec3::X].map(|it| way_to(it, camera)), [Some(2), Some(0), None]);
    }

    #[test]
    fn a_sound_that_repeats_keeps_its_row_and_a_fourth_pushes_the_oldest_out() {
        let mut heard = Vec::new();
        for (at, words) in (0..).zip(["a", "b", "a", "c", "d"]) {
            note(&mut heard, Caption { picture: "", words, way: None }, Millis(at));
        }
        assert_eq!(heard.iter().map(|(it, _)| it.words).collect::<String>(), "bcd");
    }
}
