//! Walking, running, jumping and flying, by keys, the thumbstick or a gamepad.

use std::cell::Cell;

use glam::Vec2;
use isles_catalog::Vehicle;
use isles_island::bodies::Stance;
use isles_island::seats::{self, Seated};
use isles_render::Orbit;
use isles_session::browser;
use isles_ui::signals::*;
use isles_ui::widgets::switch;
use isles_ui::{Button, Face, Icon, Key, Pad, Place, State, Wall, t};
use isles_voxels::body::Intent;
use isles_wire::Millis;

use crate::page::{Nook, Page};

const JUMP: Icon = Icon(r#"<path stroke-width="3" d="M12 16V4M6 10l6-6 6 6M6 21h12"/>"#);
const DOWN: Icon = Icon(r#"<path stroke-width="3" d="M12 4v15M6 13l6 6 6-6"/>"#);
const HORN: Icon = Icon(
    r#"<path class="solid" d="M7 10.8c4 0 7-1 9.5-4.8v12c-2.5-3.8-5.5-4.8-9.5-4.8z"/><circle class="solid" cx="4.5" cy="12" r="2.6"/>
    <path d="M20 8.5l2-1.5M20.5 12H23M20 15.5l2 1.5"/>"#,
);
const PLANE: Icon = Icon(
    r#"<path class="solid" stroke-width="1.2" transform="rotate(45 12 12)"
    d="M12 0c1.3 0 1.8 1.5 1.8 3v5l9 5v2.5l-9-2.5v5l3 2.3v2L12 21l-4.8 1.3v-2l3-2.3v-5l-9 2.5V13l9-5V3c0-1.5.5-3 1.8-3z"/>"#,
);

/// The stick runs from here to its rim.
const RUNNING_PUSH: f32 = 0.92;
/// The stick walks at full speed from here on.
const WALKING_PUSH: f32 = 0.7;
/// A jump counts for at least this long, or a quick tap could fall between two steps.
const SHORTEST_JUMP: Millis = Millis(30);

#[derive(Default)]
struct Held {
    /// Right and forward, added up over the keys that are down.
    keys: Cell<Vec2>,
    run: Cell<bool>,
    jump: Cell<bool>,
    down: Cell<bool>,
    jumped_at: Cell<Option<Millis>>,
}

pub fn install(page: &'static Page) {
    let held = &*Box::leak(Box::<Held>::default());
    let auto_hop = page.setting("auto_hop", true);
    page.hooks.add(Nook::Settings, move || {
        switch("🐰", t("Hop up steps by myself"), move || auto_hop.get(), move |on| auto_hop.set(on))
    });
    page.hooks.steer(move |now, intent| {
        // A gamepad's stick is at its rim most of the time, so it only walks.
        let stick = page.ui.hud.stick() + page.ui.gamepad.stick() * WALKING_PUSH;
        let held = held.intent(now, stick, page.view.orbit.get().yaw);
        if held.heading != Vec2::ZERO {
            page.view.move_orbit(Orbit::hold_bearing);
        }
        *intent = Intent { stops_at_steps: !auto_hop.get_untracked(), ..held };
    });
    add_keys(page, held);

    let stance = create_selector(move || {
        page.ticked.track();
        page.session.with_island(|_, _, replica| replica.walker().map(|walker| walker.stance())).flatten()
    });
    let is_bouncing = create_selector(move || {
        page.ticked.track();
        page.session.with_island(|_, _, replica| replica.walker().is_some_and(|me| me.is_bouncing())) == Some(true)
    });
    let is_grounded = page.select(|island, me| {
        seats::is_carried(island, me) && seats::mount_of(island, me).is_none_or(|kind| kind.def().flight.0 == 0.0)
    });
    let needs_wings = page.select(|island, me| seats::build_of(island, me).fly == 0.0);
    // Aboard a vehicle: whether this player steers it up and down.
    let climbs = page.select(|island, me| match island.get(&me) {
        Some(&Seated::Aboard(_, kind, seat)) => Some(seat == 0 && (kind.flies() || kind == Vehicle::Digger)),
        _ => None,
    });
    let jump_face = move || match climbs.get() {
        Some(true) => Face { icon: JUMP, name: t("Up") },
        Some(false) => Face { icon: HORN, name: t("Honk") },
        None => Face { icon: JUMP, name: t("Jump") },
    };
    let is = move |wanted| stance.get() == Some(wanted);
    let jump = move |down| {
        page.advance();
        held.jump.set(down);
        if down {
            held.jumped_at.set(Some(browser::now()));
        }
    };
    let buttons = [
        Button::changing(Place::BottomRight, jump_face)
            .listed_as(t("Jump"))
            .keys(&[Key::At("Space")])
            .pad(Pad::A)
            .touch_only()
            .on_hold(jump),
        Button::new(Place::End(Wall::Right), DOWN, t("Down"))
            .keys(&[Key::At("ShiftLeft"), Key::At("ShiftRight"), Key::At("KeyC")])
            .pad(Pad::B)
            .touch_only()
            .state(move || {
                State::shown_if(climbs.get().unwrap_or(is(Stance::Flying) || is(Stance::Swimming) || is_bouncing.get()))
            })
            .on_hold(move |down| {
                // However short the press, a step must see it.
                page.advance();
                held.down.set(down);
            }),
        Button::new(Place::End(Wall::Right), PLANE, t("Fly"))
            .keys(&[Key::At("KeyF")])
            .pad(Pad::Up)
            .state(move || match stance.get().is_some_and(Stance::is_resting) {
                _ if is_grounded.get() => State::Disabled(t("Get off first.")),
                true => State::Disabled(t("Stand up first.")),
                false if needs_wings.get() && page.is_in_a_world() => State::Hidden,
                false if needs_wings.get() => State::Disabled(t("Buy wings in the Shop to fly here.")),
                false => State::active_if(is(Stance::Flying)),
            })
            .on_tap(move || page.session.set_flying(!is(Stance::Flying))),
    ];
    buttons.into_iter().for_each(|button| page.ui.hud.add(button));
}

fn add_keys(page: &'static Page, held: &'static Held) {
    let ways = [
        (t("Forward"), ["KeyW", "ArrowUp"], Vec2::Y),
        (t("Back"), ["KeyS", "ArrowDown"], Vec2::NEG_Y),
        (t("Left"), ["KeyA", "ArrowLeft"], Vec2::NEG_X),
        (t("Right"), ["KeyD", "ArrowRight"], Vec2::X),
    ];
    for (name, codes, way) in ways {
        page.ui.hud.add(Button::keys_only(name, &codes.map(Key::At)).on_hold(move |down| {
            // The time up to this moment is walked as it was, however long ago the last frame is.
            page.advance();
            held.keys.set(held.keys.get() + if down { way } else { -way });
        }));
    }
    page.ui.hud.add(
        Button::keys_only(t("Run"), &[Key::At("KeyR")]).pad(Pad::LeftStick).on_hold(move |down| held.run.set(down)),
    );
}

impl Held {
    fn intent(&self, now: Millis, stick: Vec2, camera_yaw: f32) -> Intent {
        let push = (self.keys.get() + stick / WALKING_PUSH).clamp_length_max(1.0);
        let forward = Vec2::new(camera_yaw.sin(), camera_yaw.cos());
        let tapped = self.jumped_at.get();
        self.jumped_at.set(tapped.filter(|&at| now.since(at) < SHORTEST_JUMP));
        Intent {
            heading: forward * push.y + forward.perp() * push.x,
            run: self.run.get() || stick.length() >= RUNNING_PUSH,
            jump: self.jump.get() || tapped.is_some(),
            down: self.down.get(),
            ..Intent::default()
        }
    }
}

#[cfg(test)]
mod tests {
    use glam::Vec3;
    use isles_render::Camera;

    use super::*;

    #[test]
    fn pushing_right_walks_towards_the_right_of_the_picture() {
        let heading = Held::default().intent(Millis(0), Vec2::X, 1.0).heading;
        let camera = Camera::new(Vec3::new(1.0f32.sin(), 0.0, 1.0f32.cos()) * -8.0, Vec3::ZERO);
        let shown = camera.project(Vec3::new(heading.x, 0.0, heading.y), Vec2::splat(100.0)).unwrap();
        assert!(shown.x > 55.0);
    }

    #[test]
    fn the_stick_walks_short_of_its_rim_and_runs_at_it() {
        let at = |push| Held::default().intent(Millis(0), Vec2::Y * push, 0.0);
        assert_eq!((at(0.8).heading, at(0.8).run), (Vec2::Y, false));
        assert!(at(1.0).run);
    }

    #[test]
    fn a_tap_of_jump_between_two_slow_frames_still_jumps_once() {
        let held = Held::default();
        held.jumped_at.set(Some(Millis(100)));
        assert!(held.intent(Millis(900), Vec2::ZERO, 0.0).jump);
        assert!(!held.intent(Millis(950), Vec2::ZERO, 0.0).jump);
    }
}
