//! A sound for every act, the player's own and their friends', and the two volumes.

use std::cell::Cell;

use glam::Vec3;
use isles_art::sound::Sound;
use isles_catalog::{BlockId, Count, Shape};
use isles_island::bodies::Stance;
use isles_island::players::Player;
use isles_island::{Change, Refusal, fleet, seats};
use isles_play::Event;
use isles_profile::Tally;
use isles_session::browser::roll;
use isles_ui::signals::*;
use isles_ui::widgets::slider;
use isles_ui::{dom, el, t};
use isles_voxels::body::{JUMP_SPEED, Stepped};
use wasm_bindgen::JsCast;
use web_sys::{Element, PointerEvent};

use crate::page::{Channel, Page};

/// In cells. What happens further off is not heard.
const EARSHOT: f32 = 48.0;
const STRIDE: f32 = 1.5;

pub fn install(page: &'static Page) {
    let (music, sounds) = (page.setting("music", 50_u8), page.setting("sound", 80_u8));
    create_effect(move || {
        page.audio.set_volume(Channel::Music, f32::from(music.get()) / 100.0);
        page.audio.set_volume(Channel::Sounds, f32::from(sounds.get()) / 100.0);
        page.audio.play(Sound::Press);
    });
    page.hooks.add_general_setting(move || {
        el("div", "stack").child(slider("🎵", t("Music"), music)).child(slider("🔊", t("Sound"), sounds))
    });
    create_effect(on(page.ui.keyed, move || page.audio.play(Sound::Press)));
    // A click with no count came from a key or a gamepad, and had no pointer go down before it.
    for name in ["pointerdown", "click"] {
        dom::listen(&dom::window(), name, move |event: PointerEvent| {
            let target = event
                .target()
                .filter(|_| name != "click" || event.detail() == 0)
                .and_then(|target| target.dyn_into::<Element>().ok());
            if target.is_some_and(|target| target.closest("button:enabled").is_ok_and(|button| button.is_some())) {
                page.audio.play(Sound::Press);
            }
        });
    }
    page.on_event(move |event| match event {
        Event::Cells(changes) => hear_cells(page, changes),
        Event::Moved(stepped) => hear_body(page, stepped),
        Event::Earned(Tally::Did(count), _) => of_count(*count).into_iter().for_each(|sound| page.audio.play(sound)),
        Event::Refused(why) if *why != Refusal::NOTHING_TO_DO => page.audio.play(Sound::Refuse),
        _ => {}
    });
    hear_footsteps(page);
    let (players, before) = (page.select(|island, _| island.rows::<Player>().len()), Cell::new(0));
    create_effect(move || match (before.replace(players.get()), players.get()) {
        (before, now) if now > before => page.audio.play(Sound::Hello),
        (before, now) if now < before => page.audio.play(Sound::Goodbye),
        _ => {}
    });
}

/// A little higher or lower each time.
fn varied() -> f32 {
    0.92 + (roll() % 17) as f32 / 100.0
}

/// For the acts that the cells they change do not tell apart.
fn of_count(count: Count) -> Option<Sound> {
    Some(match count {
        Count::Stamps => Sound::TaDa,
        Count::Hills => Sound::Rumble,
        Count::Flights => Sound::TakeOff,
        Count::ChairRolls => Sound::Squeak,
        Count::Fruit | Count::Harvests => Sound::Pluck,
        Count::Shells | Count::StarPieces | Count::Rainbows => Sound::Sparkle,
        Count::Sowings | Count::Sprouts => Sound::Dig,
        Count::Waterings => Sound::Sprinkle,
        Count::TeaParties => Sound::Clink,
        Count::Jewels => Sound::Jewel,
        Count::Laps => Sound::Lap,
        Count::Emotes => Sound::Cheer,
        _ => return None,
    })
}

fn of_change(change: &Change) -> Option<Sound> {
    let Change { before, after, .. } = *change;
    let (was, is) = (before.def(), after.def());
    Some(match (was.shape, is.shape) {
        (Shape::Door, Shape::Door) => [Sound::Latch, Sound::Creak][usize::from(after.is_open())],
        _ if change.is_the_same_thing() => return None,
        _ if after.block() == BlockId::STAR_PIECE => Sound::Sparkle,
        (Shape::Plant, Shape::Cube) if was.sprouts => Sound::Grow,
        (_, Shape::Empty) => Sound::Pop,
        (_, Shape::Liquid) => Sound::Splash,
        (Shape::Cube, Shape::Cube) => Sound::Paint,
        (_, Shape::Plant) => Sound::Rustle,
        (_, Shape::Cube) if is.cloth || is.natural => Sound::Rustle,
        (_, Shape::Cube) => Sound::Click,
        (_, Shape::Door | Shape::Furniture) => Sound::Clunk,
    })
}

fn hear_cells(page: &Page, changes: &[Change]) {
    let grown = changes.iter().find(|change| change.before.def().sprouts && change.after.def().shape == Shape::Cube);
    let Some((change, sound)) = grown.into_iter().chain(changes).find_map(|change| Some((change, of_change(change)?)))
    else {
        return;
    };
    if !Change::are_a_move(changes) {
        let distance = change.at.centre().distance(page.view.camera.get().target);
        page.audio.play_from(
            Some(change.at.centre()),
            sound,
            (1.2 - 1.2 * distance / EARSHOT).clamp(0.0, 1.0),
            varied(),
        );
    }
}

fn hear_body(page: &Page, stepped: &Stepped) {
    let sounds = [
        (stepped.jumped, Sound::Jump),
        (stepped.bounced, Sound::Boing),
        (stepped.splashed, Sound::Splash),
        (stepped.bumped, Sound::Bump),
    ];
    for (_, sound) in sounds.into_iter().filter(|&(happened, _)| happened) {
        page.audio.play_at(sound, 1.0, varied());
    }
    if let Some(speed) = stepped.landed_speed {
        page.audio.play_at(Sound::Thump, (speed / JUMP_SPEED / 2.0).powi(2).min(1.0), varied());
    }
}

fn hear_footsteps(page: &'static Page) {
    let (last_step, was_resting) = (Cell::new(Vec3::ZERO), Cell::new(false));
    create_effect(move || {
        page.ticked.track();
        let me = page.session.with_island(|island, me, replica| {
            let walker = replica.walker().filter(|_| fleet::driven_by(island, me).is_none());
            walker.map(|walker| (walker.feet(), walker.stance(), seats::mount_of(island, me).is_some()))
        });
        let Some((feet, stance, is_riding)) = me.flatten() else { return };
        if was_resting.replace(stance.is_resting()) != stance.is_resting() {
            page.audio.play(Sound::Cushion);
        }
        if feet.distance(last_step.get()) >= STRIDE {
            last_step.set(feet);
            match stance {
                Stance::Walking | Stance::Running if is_riding => page.audio.play_at(Sound::Hoof, 1.0, varied()),
                Stance::Walking | Stance::Running => page.audio.play_at(Sound::Step, 1.0, varied()),
                Stance::Swimming => page.audio.play_at(Sound::Splash, 0.25, varied()),
                _ => {}
            }
        }
    });
}
