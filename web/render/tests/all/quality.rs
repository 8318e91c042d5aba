use isles_art::Piece;
use isles_render::Quality::{Best, Fast, Good};
use isles_render::{Governor, Material, Picture, Quality};

/// Runs at `fps` for about `seconds`, and gives each picture that it changed to.
fn run(governor: &mut Governor, fps: u64, seconds: u64) -> Vec<(Quality, u8, bool)> {
    let mut seen = vec![governor.picture()];
    for _ in 0..fps * seconds {
        governor.count_frame(1000 / fps);
        seen.push(governor.picture());
    }
    seen.dedup();
    seen[1..].iter().map(|picture| (picture.quality, picture.percent, picture.studs)).collect()
}

#[test]
fn auto_starts_on_best_on_a_computer_good_on_a_tablet_and_fast_on_a_phone_or_with_no_gpu() {
    let machines = [(true, true, 900), (true, false, 768), (true, false, 390), (false, true, 900)];
    let guesses = machines.map(|(gpu, mouse, side)| Quality::first_guess(gpu, mouse, side));
    assert_eq!(guesses.map(|guess| Governor::new(guess, None).picture()), [Best, Good, Fast, Fast].map(Picture::full));
    for guess in guesses {
        assert_eq!(Governor::new(guess, Some(Good)).picture(), Picture::full(Good));
    }
}

#[test]
fn five_slow_seconds_at_a_time_step_auto_all_the_way_down() {
    let mut governor = Governor::new(Best, None);
    assert_eq!(run(&mut governor, 25, 4), []);
    assert_eq!(run(&mut governor, 25, 1), [(Good, 100, true)]);
    assert_eq!(run(&mut governor, 25, 60), [(Fast, 100, true), (Fast, 75, true), (Fast, 55, false)]);
}

#[test]
fn a_chosen_quality_gives_up_only_pixels_and_studs_and_a_new_choice_starts_afresh() {
    let mut governor = Governor::new(Fast, Some(Best));
    assert_eq!(run(&mut governor, 10, 60), [(Best, 75, true), (Best, 55, false)]);
    governor.choose(Some(Good));
    assert_eq!(governor.picture(), Picture::full(Good));
}

#[test]
fn thirty_frames_a_second_and_a_hidden_page_change_nothing() {
    let mut governor = Governor::new(Best, None);
    assert_eq!(run(&mut governor, 30, 60), []);
    governor.count_frame(3_600_000);
    assert_eq!(run(&mut governor, 30, 60), []);
    assert_eq!(governor.picture(), Picture::full(Best));
}

#[test]
fn auto_climbs_back_when_frames_are_brisk_but_never_to_a_step_that_has_failed_twice() {
    let mut governor = Governor::new(Best, None);
    run(&mut governor, 20, 10);
    assert_eq!(run(&mut governor, 60, 25), []);
    assert_eq!(run(&mut governor, 60, 200), [(Good, 100, true), (Best, 100, true)]);
    let stepped_down = (0..10).map(|_| run(&mut governor, 10, 1)).find(|steps| !steps.is_empty());
    assert_eq!(stepped_down, Some(vec![(Good, 100, true)]));
    assert_eq!(run(&mut governor, 60, 600), []);
}

#[test]
fn depth_blur_is_given_up_first_and_shadows_and_occlusion_next() {
    let passes = [Best, Good, Fast].map(|quality| (quality.has_depth_blur(), quality.is_finished()));
    assert_eq!(passes, [(true, true), (false, true), (false, false)]);
}

#[test]
fn glossy_parts_are_jelly_the_darkest_shine_and_the_rest_are_satin() {
    let mut part = Piece::Droplet.model().vertices[0];
    assert_eq!(Material::of(&part), Material::Jelly);
    part = Piece::Brick.model().vertices[0];
    assert_eq!(Material::of(&part), Material::Satin);
    part.colour = [40, 30, 50];
    assert_eq!(Material::of(&part), Material::Lacquer);
}
