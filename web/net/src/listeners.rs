//! Browser events, turned into a bounded queue that a task can poll.

use std::cell::RefCell;
use std::collections::VecDeque;
use std::rc::Rc;
use std::task::{Context, Poll, Waker};

use js_sys::{ArrayBuffer, Uint8Array};
use wasm_bindgen::JsCast;
use wasm_bindgen::closure::Closure;
use web_sys::{Event, EventTarget, MessageEvent};

type Handler = Closure<dyn Fn(Event)>;

/// Event handlers that are taken off their targets when dropped, so that none fires after it is freed.
#[derive(Default)]
pub struct Listeners(Vec<(EventTarget, &'static str, Handler)>);

impl Listeners {
    pub fn on(&mut self, target: &EventTarget, name: &'static str, handle: impl Fn(Event) + 'static) {
        let handler = Handler::wrap(Box::new(handle));
        if target.add_event_listener_with_callback(name, handler.as_ref().unchecked_ref()).is_ok() {
            self.0.push((target.clone(), name, handler));
        }
    }
}

impl Drop for Listeners {
    fn drop(&mut self) {
        for (target, name, handler) in &self.0 {
            let _ = target.remove_event_listener_with_callback(name, handler.as_ref().unchecked_ref());
        }
    }
}

/// The bytes of a `message` event, unless it is text or longer than `most_bytes`.
pub fn binary_of(event: &Event, most_bytes: usize) -> Option<Vec<u8>> {
    let buffer: ArrayBuffer = event.unchecked_ref::<MessageEvent>().data().dyn_into().ok()?;
    (buffer.byte_length() as usize <= most_bytes).then(|| Uint8Array::new(&buffer).to_vec())
}

/// Filled by handlers, and emptied by the client's task.
pub struct Mailbox<T>(RefCell<(VecDeque<T>, Option<Waker>)>);

impl<T> Mailbox<T> {
    pub fn new() -> Rc<Mailbox<T>> {
        Rc::new(Mailbox(RefCell::new((VecDeque::new(), None))))
    }

    pub fn waiting(&self) -> usize {
        self.0.borrow().0.len()
    }

    pub fn post(&self, item: T) {
        let (queue, reader) = &mut *self.0.borrow_mut();
        queue.push_back(item);
        if let Some(reader) = reader.take() {
            reader.wake();
        }
    }

    pub fn poll(&self, cx: &mut Context<'_>) -> Poll<T> {
        let (queue, reader) = &mut *self.0.borrow_mut();
        *reader = Some(cx.waker().clone());
        queue.pop_front().map_or(Poll::Pending, Poll::Ready)
    }
}
