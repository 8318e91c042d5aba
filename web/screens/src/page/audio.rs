//! The loudspeaker: one channel for sounds and one for music, each with its volume.

use std::cell::{OnceCell, RefCell};
use std::collections::BTreeMap;

use glam::Vec3;
use isles_art::sound::{self, Note, SAMPLES_PER_S, Sound};
use isles_ui::dom;
use wasm_bindgen::JsValue;
use web_sys::{AudioBuffer, AudioContext, AudioContextState, Event, GainNode};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Channel {
    Sounds,
    Music,
}

pub(crate) struct Speaker {
    pub context: AudioContext,
    /// iOS ignores a media element's own volume, so everything goes through one of these.
    channels: [GainNode; 2],
}

type Overhear = Box<dyn Fn(Sound, Option<Vec3>)>;

/// Silent until the player first touches the page, and in a browser that has no sound.
#[derive(Default)]
pub(crate) struct Audio {
    speaker: OnceCell<Option<Speaker>>,
    volumes: std::cell::Cell<[f32; 2]>,
    /// Each sound's samples, and when it last began.
    made: RefCell<BTreeMap<Sound, (AudioBuffer, f64)>>,
    overhear: OnceCell<Overhear>,
}

impl Audio {
    pub(super) fn listen(&'static self) {
        // Every time: after the screen has been locked, iOS leaves the sound "interrupted" until the next touch.
        for gesture in ["pointerup", "touchend", "keydown"] {
            dom::listen(&dom::window(), gesture, move |_: Event| _ = self.wake());
        }
    }

    /// While it can be heard.
    pub fn speaker(&self) -> Option<&Speaker> {
        self.speaker.get()?.as_ref().filter(|speaker| speaker.context.state() == AudioContextState::Running)
    }

    pub fn volume(&self, channel: Channel) -> f32 {
        self.volumes.get()[channel as usize]
    }

    pub fn set_volume(&self, channel: Channel, volume: f32) {
        let mut volumes = self.volumes.get();
        volumes[channel as usize] = volume.clamp(0.0, 1.0);
        self.volumes.set(volumes);
        if let Some(Some(speaker)) = self.speaker.get() {
            let gain = speaker.channel(channel).gain();
            _ = gain.cancel_scheduled_values(0.0);
            gain.set_value(self.volume(channel));
        }
    }

    /// Fades the music out for a few seconds, for something that has a tune of its own.
    pub fn hush_music(&self) {
        const HUSH_S: f64 = 4.0;
        let Some(speaker) = self.speaker() else { return };
        let (gain, now_s) = (speaker.channel(Channel::Music).gain(), speaker.context.current_time());
        _ = gain.cancel_scheduled_values(now_s);
        _ = gain.set_target_at_time(0.0, now_s, 0.1);
        _ = gain.set_target_at_time(self.volume(Channel::Music), now_s + HUSH_S, 0.8);
    }

    /// Hears each sound within earshot, and where it is made, even with the volume off. It must not reach for the session.
    pub fn overhear(&self, hear: impl Fn(Sound, Option<Vec3>) + 'static) {
        _ = self.overhear.set(Box::new(hear));
    }

    /// For a sound that is played some other way, and is like this one.
    pub fn let_be_overheard(&self, sound: Sound, place: Option<Vec3>, loudness: f32) {
        self.overhear.get().filter(|_| loudness > 0.0).into_iter().for_each(|hear| hear(sound, place));
    }

    pub fn play(&self, sound: Sound) {
        self.play_at(sound, 1.0, 1.0);
    }

    /// `speed` changes its pitch too, so that a sound heard often does not tire.
    pub fn play_at(&self, sound: Sound, loudness: f32, speed: f32) {
        self.play_from(None, sound, loudness, speed);
    }

    pub fn play_from(&self, place: Option<Vec3>, sound: Sound, loudness: f32, speed: f32) {
        /// Two of a sound closer than this are only one louder one.
        const APART_S: f64 = 0.05;
        self.let_be_overheard(sound, place, loudness);
        let is_heard = loudness * self.volume(Channel::Sounds) > 0.0 && !dom::document().hidden();
        let Some(speaker) = self.speaker().filter(|_| is_heard) else { return };
        let (mut made, now_s) = (self.made.borrow_mut(), speaker.context.current_time());
        let buffer = match made.get(&sound) {
            Some((_, began_s)) if now_s - began_s < APART_S => return,
            Some((buffer, _)) => Ok(buffer.clone()),
            None => speaker.record(sound.notes()),
        };
        if let Ok(buffer) = buffer {
            _ = speaker.start(&buffer, Channel::Sounds, now_s, loudness, speed);
            made.insert(sound, (buffer, now_s));
        }
    }

    /// A browser may wait for a touch all the same.
    pub fn wake(&self) -> Option<&Speaker> {
        let speaker = self.speaker.get_or_init(|| Speaker::new(self.volumes.get()).ok()).as_ref()?;
        if speaker.context.state() != AudioContextState::Running {
            dom::ignore(speaker.context.resume());
        }
        Some(speaker)
    }
}

impl Speaker {
    fn new(volumes: [f32; 2]) -> Result<Speaker, JsValue> {
        let context = AudioContext::new()?;
        let channels = [context.create_gain()?, context.create_gain()?];
        for (channel, volume) in channels.iter().zip(volumes) {
            channel.gain().set_value(volume);
            channel.connect_with_audio_node(&context.destination())?;
        }
        Ok(Speaker { context, channels })
    }

    pub fn channel(&self, channel: Channel) -> &GainNode {
        &self.channels[channel as usize]
    }

    pub fn record(&self, notes: &[Note]) -> Result<AudioBuffer, JsValue> {
        let samples = sound::samples(notes);
        let buffer = self.context.create_buffer(1, samples.len() as u32, SAMPLES_PER_S)?;
        buffer.copy_to_channel(&samples, 0)?;
        Ok(buffer)
    }

    /// `at_s` is by the context's clock.
    pub fn start(
        &self,
        buffer: &AudioBuffer,
        on: Channel,
        at_s: f64,
        loudness: f32,
        speed: f32,
    ) -> Result<(), JsValue> {
        let (source, gain) = (self.context.create_buffer_source()?, self.context.create_gain()?);
        source.set_buffer(Some(buffer));
        source.playback_rate().set_value(speed);
        gain.gain().set_value(loudness);
        source.connect_with_audio_node(&gain)?.connect_with_audio_node(self.channel(on))?;
        source.start_with_when(at_s)
    }
}
