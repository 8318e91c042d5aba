//! The device's own voice. One that works through a server is never used: it would send children's talk out of the house.

use std::cell::{Cell, RefCell};

use isles_session::browser;
use isles_ui::{dom, language};
use isles_wire::Millis;
use wasm_bindgen::JsCast;
use web_sys::{SpeechSynthesis, SpeechSynthesisUtterance, SpeechSynthesisVoice};

/// A little slow, for small children.
const RATE: f32 = 0.95;
/// More lines than this would be read long after they had left the screen.
const MOST_WAITING: u8 = 4;
/// A button and the window that it opens often have one name.
const AN_ECHO: Millis = Millis(1_000);

#[derive(Default)]
pub(super) struct Voice {
    waiting: Cell<u8>,
    last: RefCell<(String, Millis)>,
}

fn speech() -> Option<SpeechSynthesis> {
    dom::window().speech_synthesis().ok().filter(|speech| speech.is_object())
}

fn voice() -> Option<SpeechSynthesisVoice> {
    let voices = speech()?.get_voices().into_iter().map(JsCast::unchecked_into::<SpeechSynthesisVoice>);
    let fitting = voices.filter(|voice| voice.local_service() && voice.lang().starts_with(language()));
    let at_home = dom::window().navigator().language();
    fitting.min_by_key(|voice| (!voice.default(), Some(voice.lang().replace('_', "-")) != at_home))
}

impl Voice {
    /// Browsers find their voices some time after the page has loaded.
    pub fn is_there() -> bool {
        voice().is_some()
    }

    pub fn hush(&self) {
        speech().iter().for_each(SpeechSynthesis::cancel);
        self.waiting.set(0);
    }

    /// In place of whatever is being said.
    pub fn interrupt(&self, words: &str) {
        if !words.is_empty() && !self.is_an_echo(words) {
            self.hush();
            self.add(words);
        }
    }

    /// After whatever is being said.
    pub fn add(&self, words: &str) -> Option<()> {
        let (speech, voice) = (speech().filter(|_| !self.is_an_echo(words))?, voice()?);
        if !speech.speaking() || self.waiting.get() >= MOST_WAITING {
            self.hush();
        }
        let line = SpeechSynthesisUtterance::new_with_text(words).ok()?;
        line.set_lang(&voice.lang());
        line.set_voice(Some(&voice));
        line.set_rate(RATE);
        speech.speak(&line);
        self.waiting.set(self.waiting.get() + 1);
        self.last.replace((words.to_owned(), browser::now()));
        Some(())
    }

    fn is_an_echo(&self, words: &str) -> bool {
        let (last, at) = &*self.last.borrow();
        last == words && browser::now().since(*at) < AN_ECHO
    }
}
