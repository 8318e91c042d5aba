//! One turn at talking. The microphone runs from the hold until it is let go, and no longer.

use std::cell::RefCell;

use futures::future::{AbortHandle, abortable};
use isles_features::round_button::{self, Clip, Encoder, LONGEST_TURN, LetGo, Speak, TakeFloor};
use isles_session::{Role, Route, browser};
use isles_ui::signals::*;
use isles_ui::{dom, t};
use isles_wire::Millis;
use wasm_bindgen::closure::Closure;
use wasm_bindgen::{JsCast, JsValue};
use web_sys::{AudioProcessingEvent, MediaStreamAudioSourceNode, ScriptProcessorNode};

use super::{Round, sheet};
use crate::page::camera::{Feed, Wanted};
use crate::page::set_if_new;

/// Long enough to outlast a slow frame, since it is filled on the page's one thread.
const BUFFER_SAMPLES: u32 = 4_096;
/// As many as fit in a command.
const CLIPS_AT_A_TIME: usize = 18;
/// For a recording to reach the host before the turn is over.
const TIME_TO_SEND: Millis = Millis(1_500);
const TIME_TO_ANSWER: Millis = Millis(100);
const FLOOR_IS_GIVEN_WITHIN: Millis = Millis(8_000);

pub(super) struct Microphone {
    pub is_running: Signal<bool>,
    /// The relay comes in bursts, so there the whole recording is sent as the button is let go.
    is_a_walkie_talkie: Signal<bool>,
    turn: RefCell<Option<Turn>>,
}

struct Turn {
    began: Millis,
    has_had_the_floor: bool,
    opening: AbortHandle,
    tap: Option<Tap>,
    encoder: Encoder,
    unsent: Vec<Clip>,
}

/// A worklet would need a script of its own.
struct Tap {
    _feed: Feed,
    source: MediaStreamAudioSourceNode,
    processor: ScriptProcessorNode,
    _listener: Closure<dyn Fn(AudioProcessingEvent)>,
}

impl Drop for Tap {
    fn drop(&mut self) {
        self.processor.set_onaudioprocess(None);
        _ = (self.source.disconnect(), self.processor.disconnect());
    }
}

impl Microphone {
    pub fn new() -> Microphone {
        Microphone {
            is_running: create_signal(false),
            is_a_walkie_talkie: create_signal(false),
            turn: RefCell::new(None),
        }
    }

    pub fn caption(&self) -> Option<&'static str> {
        self.is_running
            .get()
            .then(|| if self.is_a_walkie_talkie.get() { t("Talk, then let go to send") } else { t("Talk now") })
    }
}

pub(super) fn hold(round: &'static Round) {
    let (page, microphone) = (round.page, &round.microphone);
    if !round.allowed.get().voice {
        return page.ui.toasts.say("🔒", t("A grown-up has switched talking off."));
    } else if !round.switches.get().voice {
        return page.explain(&round_button::VOICE_OFF);
    } else if let Some(words) = round.who_is_speaking() {
        return page.ui.toasts.say("🔊", &words);
    } else if round.places.own.get().is_none() {
        return page.ui.windows.open(sheet::window(round));
    }
    let (open, opening) = abortable(async move {
        let listening = Feed::open(Wanted::Microphone).await.and_then(|feed| {
            listen(round, feed).map_err(|_| ("🎤", t("This browser cannot listen to the microphone.")))
        });
        match listening {
            Ok(tap) => {
                microphone.turn.borrow_mut().iter_mut().zip([tap]).for_each(|(turn, tap)| turn.tap = Some(tap));
                microphone.is_running.set(true);
            }
            Err((picture, words)) => {
                let_go(round);
                page.ui.windows.tell(picture, words);
            }
        }
    });
    let (status, began, encoder, unsent) = (page.status.get(), browser::now(), Encoder::default(), Vec::new());
    microphone.is_a_walkie_talkie.set(status.role == Some(Role::Guest) && status.route == Some(Route::Relay));
    microphone.turn.replace(Some(Turn { began, has_had_the_floor: false, opening, tap: None, encoder, unsent }));
    page.send(&TakeFloor);
    dom::spawn(async move { _ = open.await });
}

pub(super) fn let_go(round: &'static Round) {
    let Some(Turn { opening, tap, encoder, mut unsent, .. }) = round.microphone.turn.take() else { return };
    opening.abort();
    drop(tap);
    set_if_new(round.microphone.is_running, false);
    unsent.extend(encoder.rest());
    send(round, &unsent);
    round.page.send(&LetGo);
}

pub(super) fn tick(round: &'static Round) {
    let microphone = &round.microphone;
    let is_over = microphone.turn.borrow_mut().as_mut().is_some_and(|turn| {
        let (held, speaking) = (browser::now().since(turn.began), round.page.speaking.get());
        let has_the_floor = speaking.is_some() && speaking == round.slot();
        turn.has_had_the_floor |= has_the_floor;
        let is_waiting = speaking.is_none() && !turn.has_had_the_floor && held < FLOOR_IS_GIVEN_WITHIN;
        let ahead = if microphone.is_a_walkie_talkie.get() { TIME_TO_SEND } else { Millis(0) };
        round.page.audio.hush_music();
        // The host's clock may come to the end first.
        let is_time_up = held + ahead + TIME_TO_ANSWER >= LONGEST_TURN;
        if is_time_up {
            round.page.ui.toasts.say("⏱️", t("Time is up! Hold the button again to say more."));
        }
        !(has_the_floor || is_waiting) || is_time_up
    });
    if is_over || !round.switches.get().voice || dom::document().hidden() {
        let_go(round);
    }
}

fn listen(round: &'static Round, feed: Feed) -> Result<Tap, JsValue> {
    let context = &round.page.audio.wake().ok_or(JsValue::NULL)?.context;
    let source = context.create_media_stream_source(&feed.0)?;
    let processor = context
        .create_script_processor_with_buffer_size_and_number_of_input_channels_and_number_of_output_channels(
            BUFFER_SAMPLES,
            1,
            1,
        )?;
    let listener = Closure::<dyn Fn(AudioProcessingEvent)>::new(move |event| dom::in_root(|| _ = hear(round, &event)));
    processor.set_onaudioprocess(Some(listener.as_ref().unchecked_ref()));
    // It puts out silence, but runs only while it leads somewhere.
    source.connect_with_audio_node(&processor)?.connect_with_audio_node(&context.destination())?;
    Ok(Tap { _feed: feed, source, processor, _listener: listener })
}

fn hear(round: &'static Round, event: &AudioProcessingEvent) -> Option<()> {
    let (buffer, mut held) = (event.input_buffer().ok()?, round.microphone.turn.borrow_mut());
    let turn = held.as_mut()?;
    turn.unsent.extend(turn.encoder.take(&buffer.get_channel_data(0).ok()?, buffer.sample_rate() as u32));
    let ready = (!round.microphone.is_a_walkie_talkie.get()).then(|| std::mem::take(&mut turn.unsent))?;
    drop(held);
    send(round, &ready);
    Some(())
}

/// Its news waits for the next tick, which may end the turn and so free the caller.
fn send(round: &Round, clips: &[Clip]) {
    clips.chunks(CLIPS_AT_A_TIME).for_each(|clips| round.page.session.send(&Speak(clips.to_vec())));
}
