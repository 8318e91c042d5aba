//! Drawings, their text, and galleries.
#![cfg(test)]

use isles_profile::Gallery;
use isles_profile::drawing::{Brush, Colour, Dot, Drawing};
use isles_profile::gallery::{MOST_CHARACTERS, MOST_DRAWINGS};

const RED: Colour = Colour(2);
const BLUE: Colour = Colour(8);

fn drawn(dots: &[Dot], brush: Brush) -> Drawing {
    let mut drawing = Drawing::default();
    drawing.line(dots, brush, RED);
    drawing
}

fn dots_in(drawing: &Drawing, colour: Colour) -> Vec<Dot> {
    Dot::all().filter(|&dot| drawing.get(dot) == colour).collect()
}

/// Each number gives another.
fn dab(number: u8) -> Drawing {
    drawn(&[Dot(number % 64, number / 64)], Brush::Fine)
}

fn gallery_of(numbers: impl IntoIterator<Item = u8>) -> Gallery {
    let mut gallery = Gallery::default();
    numbers.into_iter().for_each(|number| _ = gallery.hang(&dab(number)));
    gallery
}

#[test]
fn a_line_is_joined_up_between_its_dots_with_no_gap_whichever_way_it_runs() {
    for end in [Dot(63, 0), Dot(0, 47), Dot(31, 47), Dot(2, 21), Dot(50, 40)] {
        let dots = dots_in(&drawn(&[Dot(30, 20), end], Brush::Fine), RED);
        let apart = |one: Dot, other: Dot| one.0.abs_diff(other.0).max(one.1.abs_diff(other.1));
        assert!(dots.contains(&end) && dots.len() == usize::from(apart(Dot(30, 20), end)) + 1);
        assert!(
            dots.iter().all(|&dot| dot == end
                || dots.iter().any(|&next| apart(dot, next) == 1 && apart(next, end) < apart(dot, end)))
        );
    }
}

#[test]
fn the_three_brushes_are_one_three_and_seven_dots_wide_and_stop_at_the_edge() {
    for (brush, width) in [(Brush::Fine, 1), (Brush::Medium, 3), (Brush::Fat, 7)] {
        let dots = dots_in(&drawn(&[Dot(10, 20), Dot(63, 20)], brush), RED);
        assert_eq!(dots.iter().filter(|dot| dot.0 == 40).count(), width);
        assert!(dots.iter().all(|dot| dot.0 >= 10 - width as u8 / 2));
    }
}

#[test]
fn a_fill_stops_at_other_colours_even_a_fine_slanting_line() {
    let mut drawing = drawn(&[Dot(10, 0), Dot(0, 10)], Brush::Fine);
    drawing.fill(Dot(1, 1), BLUE);
    assert_eq!((dots_in(&drawing, BLUE).len(), dots_in(&drawing, RED).len()), (55, 11));
    let before = drawing.clone();
    drawing.fill(Dot(1, 1), BLUE);
    assert_eq!(drawing, before);
}

#[test]
fn undoing_a_stroke_leaves_what_a_friend_has_drawn_since() {
    let mine = drawn(&[Dot(0, 5), Dot(20, 5)], Brush::Fine);
    let mut shared = mine.clone();
    shared.line(&[Dot(9, 0), Dot(9, 9)], Brush::Fine, BLUE);
    shared.take_back(&Drawing::default(), &mine);
    assert_eq!((dots_in(&shared, RED).len(), dots_in(&shared, BLUE).len()), (0, 10));
}

#[test]
fn a_drawing_is_kept_as_short_text_and_nothing_else_is_read_back_as_one() {
    let drawing = drawn(&[Dot(3, 3), Dot(60, 44), Dot(5, 40)], Brush::Fat);
    assert!(drawing.to_text().len() < 500);
    assert_eq!(Drawing::from_text(&drawing.to_text()), Some(drawing));
    assert_eq!(dab(1).to_text(), "aca3070");
    let huge = format!("a{}", "9".repeat(400));
    let junk = [
        "", "a", "a3071", "a3073", "m3072", "A3072", "3072", "a03072", "a3072 ", "a1c3071", "a0c3072", "a2a3070",
        "é3072", "a-1", &huge,
    ];
    junk.iter().for_each(|text| assert_eq!(Drawing::from_text(text), None, "{text}"));
}

#[test]
fn a_gallery_keeps_drawings_newest_first_each_once_and_never_blank_paper() {
    let mut gallery = gallery_of([1, 2, 3, 1]);
    assert_eq!(gallery.hang(&Drawing::default()), 0);
    assert_eq!(gallery.drawings(), [1, 3, 2].map(dab));
    gallery.take_down(&dab(3));
    assert_eq!(gallery.drawings(), [1, 2].map(dab));
}

#[test]
fn a_gallery_holds_twenty_four_and_as_much_as_fits_and_says_how_many_had_to_go() {
    let mut gallery = gallery_of(0..24);
    assert_eq!((gallery.hang(&dab(5)), gallery.hang(&dab(24))), (0, 1));
    assert!(gallery.drawings().len() == MOST_DRAWINGS && !gallery.drawings().contains(&dab(0)));
    for number in 0..20 {
        let mut busy = Drawing::default();
        Dot::all().for_each(|dot| busy.set(dot, Colour(dot.0 % 2)));
        busy.set(Dot(number, 0), RED);
        gallery.hang(&busy);
        assert_eq!(gallery.drawings()[0], busy);
    }
    assert_eq!(gallery.drawings().len(), MOST_CHARACTERS / 3_072);
}

#[test]
fn whatever_is_not_a_drawing_is_left_out_of_a_gallery() {
    let stored = serde_json::to_string(&gallery_of([1, 2, 3])).unwrap();
    let garbled: Gallery =
        serde_json::from_str(&stored.replace("aca3070", "<script>").replace("a2ca3069", "c3072")).unwrap();
    let mut gallery = Gallery::default();
    gallery.merge(&garbled);
    assert_eq!(gallery.drawings(), [dab(3)]);
}

#[test]
fn between_two_devices_the_last_change_to_each_drawing_wins_and_what_both_have_hung_is_kept() {
    let (mut tablet, mut laptop) = (gallery_of([1, 2]), gallery_of([1, 2]));
    tablet.take_down(&dab(1));
    tablet.hang(&dab(3));
    laptop.hang(&dab(4));
    let stale = laptop.clone();
    assert_ne!(laptop.digest(), tablet.digest());
    laptop.merge(&tablet);
    tablet.merge(&stale);
    assert_eq!((laptop.digest(), laptop.drawings()), (tablet.digest(), [3, 4, 2].map(dab).to_vec()));
    laptop.hang(&dab(1));
    tablet.merge(&laptop);
    assert_eq!(tablet.drawings(), [1, 3, 4, 2].map(dab));
}

#[test]
fn two_well_filled_galleries_join_whole_and_then_one_more_crowds_out_only_one_on_every_device() {
    let (mut tablet, mut laptop) = (gallery_of(0..15), gallery_of(15..30));
    tablet.merge(&laptop);
    assert_eq!(tablet.drawings().len(), 30);
    assert_eq!(tablet.hang(&dab(30)), 1);
    laptop.merge(&gallery_of(0..15));
    laptop.merge(&tablet);
    assert_eq!((laptop.drawings().len(), laptop.digest()), (30, tablet.digest()));
}
