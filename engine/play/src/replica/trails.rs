//! Where other players have lately been, so that they can be drawn moving smoothly between reports.

use std::collections::VecDeque;

use glam::Vec3;
use isles_island::Slot;
use isles_island::bodies::{Body, Stance};
use isles_voxels::drive::turn_between;
use isles_wire::Millis;

use crate::TICK;

/// Two ticks behind, there is nearly always a later report to move towards.
const DRAWN_BEHIND: Millis = Millis(100);
const REPORTS_KEPT: usize = 8;
/// Further than this between two reports is being put somewhere, not going there.
const LEAP: f32 = 8.0;

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Glimpse {
    pub feet: Vec3,
    pub yaw: f32,
    pub stance: Stance,
}

#[derive(Default)]
pub(super) struct Trails {
    /// The host's clock less this page's.
    offset_ms: Option<i64>,
    trails: Vec<(Slot, VecDeque<(Millis, Body)>)>,
}

impl Trails {
    pub fn host_clock(&self, now: Millis) -> Millis {
        Millis(now.0.saturating_add_signed(self.offset_ms.unwrap_or(0)))
    }

    pub fn record(&mut self, now: Millis, clock: Millis, bodies: &[(Slot, Body)]) {
        // The quickest message tells the offset best; slower ones only ease it back.
        let heard = (clock.0 as i64).saturating_sub(now.0 as i64);
        let eased = |known: i64| known.saturating_add(heard.saturating_sub(known) / 16).max(heard);
        self.offset_ms = Some(self.offset_ms.map_or(heard, eased));

        self.trails.retain(|(slot, _)| bodies.iter().any(|(other, _)| other == slot));
        for &(slot, body) in bodies {
            let Some((_, trail)) = self.trails.iter_mut().find(|(other, _)| *other == slot) else {
                self.trails.push((slot, VecDeque::from([(clock, body)])));
                continue;
            };
            let Some(&(last_at, last)) = trail.back().filter(|(_, last)| *last != body) else { continue };
            // After a rest, the move began a tick ago, not when the rest did.
            if clock.since(last_at) > DRAWN_BEHIND + TICK {
                trail.push_back((clock.since(TICK), last));
            }
            trail.push_back((clock, body));
            trail.drain(..trail.len().saturating_sub(REPORTS_KEPT));
        }
    }

    pub fn glimpse(&self, now: Millis, slot: Slot) -> Option<Glimpse> {
        let (_, trail) = self.trails.iter().find(|(other, _)| *other == slot)?;
        let moment = self.host_clock(now).since(DRAWN_BEHIND);
        let next = trail.partition_point(|(at, _)| *at <= moment).min(trail.len() - 1);
        let ((from_at, from), (to_at, to)) = (trail[next.saturating_sub(1)], trail[next]);
        let (start, end) = (from.feet.position(), to.feet.position());
        let part = if to_at > from_at && start.distance(end) < LEAP {
            (moment.since(from_at).seconds() / to_at.since(from_at).seconds()).min(1.0)
        } else {
            1.0
        };
        let turn = turn_between(from.yaw.radians(), to.yaw.radians());
        Some(Glimpse { feet: start.lerp(end, part), yaw: from.yaw.radians() + turn * part, stance: to.stance })
    }
}
