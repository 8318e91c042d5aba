//! Moving this player's own body, on foot, at the wheel or as a passenger, and reporting it.

use isles_island::bodies::Rooted;
use isles_island::fleet::{self, Stand, VehicleId};
use isles_island::seats::{self, Seated};
use isles_voxels::body::{Intent, Stepped};
use isles_wire::{Lane, Millis, codec};

use super::{Event, Replica, Visit};
use crate::TICK;
use crate::protocol::ToHost;

/// A body at rest is reported this often, since the report of its stopping may have been lost.
const REPORT_AT_REST: Millis = Millis(1_000);

impl Replica {
    /// Moves this player's own body on to `now`, and reports it when a report is due.
    pub fn advance(&mut self, now: Millis, intent: &Intent) -> Stepped {
        let Some(visit) = &mut self.visit else { return Stepped::default() };
        let stepped = visit.step(now, intent, &mut self.events);
        if stepped != Stepped::default() {
            self.events.push(Event::Moved(stepped));
        }
        let (island, me) = (visit.mirror.island(), visit.mirror.me);
        let (body, (last, reported_at)) = (visit.walker.placing(), visit.reported);
        // A little under a tick, so that a caller on the tick's own beat never just misses it.
        let gap = if body == last || seats::is_carried(island, me) && visit.walker.is_sitting() {
            REPORT_AT_REST
        } else {
            Millis(TICK.0 - 10)
        };
        if now.since(reported_at) >= gap && !self.is_knocking {
            visit.reports += 1;
            visit.reported = (body, now);
            self.outgoing.push((Lane::Unreliable, codec::encode(&ToHost::Moved { number: visit.reports, body })));
        }
        let walks_off = intent.heading.length() > 0.5 && !seats::is_steered(island, me);
        // A passenger who leans on the stick must not fall off the bus.
        let wants_up = visit.walker.is_sitting() && !seats::is_carried(island, me) && (intent.jump || walks_off);
        let newly = wants_up && !visit.asked_to_stand;
        visit.asked_to_stand = wants_up;
        if newly {
            self.send(&seats::StandUp);
        }
        stepped
    }

    /// Where to draw a vehicle: under its driver, wherever this page draws them.
    pub fn sight(&self, now: Millis, id: VehicleId) -> Option<Stand> {
        self.visit.as_ref()?.sight(now, id)
    }
}

impl Visit {
    fn sight(&self, now: Millis, id: VehicleId) -> Option<Stand> {
        let island = self.mirror.island();
        match fleet::driver_of(island, id) {
            Some(slot) if slot == self.mirror.me => Some(Stand { floor: self.walker.feet(), yaw: self.walker.yaw() }),
            Some(slot) => self.trails.glimpse(now, slot).map(|seen| Stand { floor: seen.feet, yaw: seen.yaw }),
            None => fleet::sight(island, id, self.trails.host_clock(now)),
        }
    }

    fn step(&mut self, now: Millis, intent: &Intent, events: &mut Vec<Event>) -> Stepped {
        let (island, me, from) = (self.mirror.island(), self.mirror.me, self.walker.feet());
        let intent = if island.get::<Rooted>(&me).is_some() { &Intent::default() } else { intent };
        let gone = |to: glam::Vec3| (to - from).with_y(0.0).length();
        if let Some((_, kind)) = fleet::driven_by(island, me) {
            let stepped = self.walker.drive(island.grid(), now, kind, intent);
            let railed = if self.walker.is_on_rails() { gone(self.walker.feet()) } else { 0.0 };
            self.earnings.drove(railed, self.walker.stance(), events);
            return stepped;
        }
        if let Some(&Seated::Aboard(id, kind, seat)) = island.get(&me)
            && let Some(stand) = self.sight(now, id)
        {
            self.walker.be_carried(now, stand.seat(kind, seat, self.trails.host_clock(now)));
            return Stepped::default();
        }
        let stepped = self.walker.advance(island.grid(), now, seats::build_of(island, me), intent);
        if !seats::is_carried(island, me) {
            self.earnings.moved(gone(self.walker.feet()), self.walker.stance(), stepped.bounced, events);
        }
        stepped
    }
}
