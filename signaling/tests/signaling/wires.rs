//! Two ends of a link, joined by routes that a test can cut, stall and scramble, on a clock of its own.

use std::collections::VecDeque;

use isles_signaling::Route;
use isles_signaling::link::{Link, Received};
use isles_wire::limits::FRAME_BYTES;
use isles_wire::{Lane, Millis};

pub const HOST: usize = 0;
pub const GUEST: usize = 1;
const STEP: Millis = Millis(50);

pub struct End {
    pub link: Link,
    pub heard: Vec<Received>,
    /// Frames on their way to this end.
    pub arriving: VecDeque<(Route, Vec<u8>)>,
}

impl End {
    pub fn heard_on(&self, wanted: Lane) -> Vec<Vec<u8>> {
        let on_lane = |received: &Received| match received {
            Received::Message(lane, bytes) if *lane == wanted => Some(bytes.clone()),
            _ => None,
        };
        self.heard.iter().filter_map(on_lane).collect()
    }
}

pub struct Wires {
    pub ends: [End; 2],
    pub now: Millis,
    /// A route that is open but loses everything.
    pub swallowing: Option<Route>,
}

impl Wires {
    pub fn new() -> Wires {
        let end = || End { link: Link::new(Millis(0)), heard: Vec::new(), arriving: VecDeque::new() };
        Wires { ends: [end(), end()], now: Millis(0), swallowing: None }
    }

    pub fn gone_direct() -> Wires {
        let mut wires = Wires::new();
        wires.open(Route::Direct);
        wires.run(Millis(500));
        assert_eq!(wires.routes(), [Route::Direct; 2]);
        wires
    }

    pub fn send(&mut self, from: usize, lane: Lane, bytes: &[u8]) {
        self.ends[from].link.send(lane, bytes.to_vec(), self.now);
    }

    pub fn open(&mut self, route: Route) {
        self.ends.iter_mut().for_each(|end| end.link.route_opened(route));
    }

    /// What was on its way along the route is lost.
    pub fn cut(&mut self, route: Route) {
        for end in &mut self.ends {
            end.link.route_closed(route);
            end.arriving.retain(|(taken, _)| *taken != route);
        }
    }

    pub fn routes(&self) -> [Route; 2] {
        self.ends.each_ref().map(|end| end.link.route())
    }

    /// One step of time, in which both ends send all they can.
    pub fn transmit(&mut self) {
        self.now += STEP;
        for from in [HOST, GUEST] {
            self.ends[from].link.advance(self.now);
            for route in [Route::Relay, Route::Direct] {
                while let Some((_, frame)) = self.ends[from].link.next_frame(route, self.now) {
                    assert!(frame.len() <= FRAME_BYTES, "a frame of {} bytes", frame.len());
                    if self.swallowing != Some(route) {
                        self.ends[1 - from].arriving.push_back((route, frame));
                    }
                }
            }
        }
    }

    pub fn deliver(&mut self, to: usize) {
        let end = &mut self.ends[to];
        for (route, frame) in std::mem::take(&mut end.arriving) {
            end.heard.extend(end.link.receive(route, &frame, self.now));
        }
    }

    pub fn run(&mut self, span: Millis) {
        for _ in 0..span.0 / STEP.0 {
            self.transmit();
            self.deliver(HOST);
            self.deliver(GUEST);
        }
    }
}
