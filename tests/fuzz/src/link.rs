//! The frames of a link. Each comes after a byte that chooses its route, and how long a silence goes before it.

use isles_signaling::Route;
use isles_signaling::link::Link;
use isles_wire::{Lane, Millis};

use crate::{joined, messages};

const ROUTES: [Route; 2] = [Route::Relay, Route::Direct];

/// It has frames on their way, for the other side to acknowledge.
fn busy_link() -> Link {
    let mut link = Link::new(Millis(0));
    link.route_opened(Route::Direct);
    link.signal(b"{}");
    link.send(Lane::Reliable, b"hello".to_vec(), Millis(0));
    link.send(Lane::Unreliable, b"here".to_vec(), Millis(0));
    link
}

fn frames(link: &mut Link, now: Millis) -> Vec<Vec<u8>> {
    link.advance(now);
    let mut sent = Vec::new();
    for (number, route) in (0..).zip(ROUTES) {
        sent.extend(
            std::iter::from_fn(|| link.next_frame(route, now)).map(|(_, frame)| [vec![number], frame].concat()),
        );
    }
    sent
}

pub fn feed(bytes: &[u8]) {
    let (mut link, mut now) = (busy_link(), Millis(0));
    for (choice, frame) in messages(bytes).filter_map(<[u8]>::split_first) {
        frames(&mut link, now);
        now += Millis(u64::from(choice / 2) * 100);
        link.receive(ROUTES[usize::from(choice % 2)], frame, now);
        link.send(Lane::Reliable, frame.to_vec(), now);
    }
}

pub fn samples() -> Vec<Vec<u8>> {
    let mut link = busy_link();
    let opening = frames(&mut link, Millis(0));
    link.send(Lane::Reliable, vec![7; 17_000], Millis(0));
    link.close(Millis(0));
    vec![joined(opening.clone()), joined(opening.into_iter().chain(frames(&mut link, Millis(1_000))))]
}
