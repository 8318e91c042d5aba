//! The sound of a key, and the hand that strikes it, whoever is playing.

use std::cell::{Cell, RefCell};

use isles_art::sound::{Sound, piano_note};
use isles_features::piano::{Key, Pianist};
use isles_island::Slot;
use isles_island::bodies::Body;
use isles_play::Event;
use isles_session::browser;
use isles_ui::dom;
use web_sys::AudioBuffer;

use crate::page::{Channel, Page};

/// In cells.
const EARSHOT: f32 = 32.0;
/// A note that arrives twice at once is played again after this.
const REPEAT_S: f64 = 0.09;
/// From this key up, the right hand plays. It is well below the middle, so that songs use both hands.
const RIGHT_HAND_FROM: u8 = 5;

thread_local! {
    static STRINGS: RefCell<[Option<AudioBuffer>; Key::COUNT as usize]> = RefCell::default();
    /// About how many notes were ringing, and when.
    static RINGING: Cell<(f32, f64)> = const { Cell::new((0.0, 0.0)) };
}

pub(super) fn sound(page: &Page, by: Slot, key: Key, after_s: f64, loudness: f32) {
    let mut all = page.view.touches.borrow_mut();
    let mut touches = all.iter().position(|(slot, _)| *slot == by).map_or([None; 2], |place| all.remove(place).1);
    touches[usize::from(key.0 >= RIGHT_HAND_FROM)] = Some((key, browser::now()));
    all.push((by, touches));

    let is_heard = loudness * page.audio.volume(Channel::Sounds) > 0.0 && !dom::document().hidden();
    let Some(speaker) = page.audio.speaker().filter(|_| is_heard) else { return };
    let (now_s, (ringing, since_s)) = (speaker.context.current_time(), RINGING.get());
    // A fistful of keys would otherwise be louder than the speaker can go.
    let ringing = ringing / (1.0 + 3.0 * (now_s - since_s) as f32);
    RINGING.set((ringing + loudness, now_s));
    STRINGS.with_borrow_mut(|strings| {
        let string = &mut strings[usize::from(key.0)];
        *string = string.take().or_else(|| speaker.record(&[piano_note(key.0)]).ok());
        if let Some(string) = string {
            _ = speaker.start(string, Channel::Sounds, now_s + after_s, loudness / (1.0 + 0.35 * ringing), 1.0);
        }
    });
    if loudness > 0.5 {
        page.audio.hush_music();
    }
}

pub(super) fn listen_to_friends(page: &'static Page) {
    let heard = RefCell::new(Vec::<(Slot, u8)>::new());
    page.on_event(move |event| {
        if !matches!(event, Event::Welcomed | Event::Rows) {
            return;
        }
        page.session.with_island(|island, me, _| {
            let pianists = island.rows::<Pianist>();
            let before = heard.replace(pianists.iter().map(|(slot, pianist)| (*slot, pianist.struck)).collect());
            // What was played before this player came is over.
            for (slot, pianist) in pianists.iter().filter(|(slot, _)| *slot != me && *event == Event::Rows) {
                let Some(body) = island.get::<Body>(slot) else { continue };
                let distance = body.feet.position().distance(page.view.camera.get().target);
                let loudness = (1.2 - 1.2 * distance / EARSHOT).clamp(0.0, 1.0);
                let mut times = [0.0; Key::COUNT as usize];
                for key in pianist.keys_since(before.iter().find(|(other, _)| other == slot).map_or(0, |&(_, it)| it)) {
                    sound(page, *slot, key, times[usize::from(key.0)], loudness);
                    times[usize::from(key.0)] += REPEAT_S;
                    page.audio.let_be_overheard(Sound::Groove, Some(body.feet.position()), loudness);
                }
            }
        });
    });
}
