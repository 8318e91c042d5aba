use isles_signaling::link::{Link, SILENCE};
use isles_signaling::{CloseReason, Route};
use isles_wire::limits::{BACKLOG_BYTES, FRAME_BYTES, MESSAGE_BYTES, SNAPSHOT_BYTES};
use isles_wire::{Lane, Millis};
use proptest::prelude::*;

use crate::wires::{GUEST, HOST, Wires};

#[derive(Clone, Debug)]
enum Happening {
    Say { from: usize, bytes: usize },
    Snapshot { from: usize },
    Transmit,
    Deliver { to: usize },
    Lose { to: usize, frame: usize },
    Double { to: usize, frame: usize },
    Overtake { to: usize, frame: usize },
    Pause,
    OpenDirect,
    CutDirect,
    Swallow(Option<Route>),
}

fn happening() -> impl Strategy<Value = Happening> {
    let place = || (0..2_usize, 0..64_usize);
    prop_oneof![
        4 => (0..2_usize, 0..40_usize).prop_map(|(from, bytes)| Happening::Say { from, bytes }),
        1 => (0..2_usize, 0..3 * FRAME_BYTES).prop_map(|(from, bytes)| Happening::Say { from, bytes }),
        2 => (0..2_usize).prop_map(|from| Happening::Snapshot { from }),
        6 => Just(Happening::Transmit),
        4 => (0..2_usize).prop_map(|to| Happening::Deliver { to }),
        2 => place().prop_map(|(to, frame)| Happening::Lose { to, frame }),
        2 => place().prop_map(|(to, frame)| Happening::Double { to, frame }),
        2 => place().prop_map(|(to, frame)| Happening::Overtake { to, frame }),
        1 => Just(Happening::Pause),
        2 => Just(Happening::OpenDirect),
        1 => Just(Happening::CutDirect),
        1 => prop_oneof![Just(None), Just(Some(Route::Relay)), Just(Some(Route::Direct))].prop_map(Happening::Swallow),
    ]
}

/// Returns the reliable messages that each end sent.
fn live_through(wires: &mut Wires, story: Vec<Happening>) -> [Vec<Vec<u8>>; 2] {
    let mut said = [Vec::new(), Vec::new()];
    for (turn, happening) in (0_u8..).zip(story) {
        let waiting = wires.ends.each_ref().map(|end| end.arriving.len().max(1));
        match happening {
            Happening::Say { from, bytes } => {
                let message: Vec<u8> = (0..bytes).map(|at| turn.wrapping_add((at % 251) as u8)).collect();
                wires.send(from, Lane::Reliable, &message);
                said[from].push(message);
            }
            Happening::Snapshot { from } => wires.send(from, Lane::Unreliable, &[turn]),
            Happening::Transmit => wires.transmit(),
            Happening::Deliver { to } => wires.deliver(to),
            Happening::Lose { to, frame } => drop(wires.ends[to].arriving.remove(frame % waiting[to])),
            Happening::Double { to, frame } => {
                let copy = wires.ends[to].arriving.get(frame % waiting[to]).cloned();
                wires.ends[to].arriving.extend(copy);
            }
            Happening::Overtake { to, frame } => {
                let overtaken = wires.ends[to].arriving.remove(frame % waiting[to]);
                wires.ends[to].arriving.extend(overtaken);
            }
            Happening::Pause => wires.run(Millis(500)),
            Happening::OpenDirect => wires.open(Route::Direct),
            Happening::CutDirect => wires.cut(Route::Direct),
            Happening::Swallow(route) => wires.swallowing = route,
        }
    }
    said
}

proptest! {
    #[test]
    fn reliable_messages_arrive_once_and_in_order_whatever_the_routes_do(
        story in prop::collection::vec(happening(), 1..120),
    ) {
        let mut wires = Wires::new();
        let said = live_through(&mut wires, story);
        wires.swallowing = None;
        wires.run(Millis(30_000));
        for to in [HOST, GUEST] {
            prop_assert!(wires.ends[to].link.is_open());
            prop_assert!(wires.ends[to].heard_on(Lane::Reliable) == said[1 - to]);
            prop_assert!(wires.ends[to].heard_on(Lane::Unreliable).is_sorted_by(|older, newer| older < newer));
        }
    }

    #[test]
    fn any_bytes_at_all_leave_a_link_open_or_end_it_with_a_reason(
        frames in prop::collection::vec(prop::collection::vec(prop_oneof![0..4_u8, any::<u8>()], 0..12), 1..8),
    ) {
        let mut link = Link::new(Millis(0));
        for frame in frames {
            link.receive(Route::Relay, &frame, Millis(1));
        }
        prop_assert_ne!(link.is_open(), link.close_reason().is_some());
    }
}

#[test]
fn the_largest_message_crosses_in_frames_of_16_kib_with_what_was_said_meanwhile() {
    let mut wires = Wires::new();
    let island: Vec<u8> = (0..MESSAGE_BYTES).map(|at| (at % 251) as u8).collect();
    wires.send(HOST, Lane::Reliable, &island);
    wires.send(HOST, Lane::Reliable, b"an edit");
    wires.run(Millis(5_000));
    assert!(wires.ends[GUEST].heard_on(Lane::Reliable) == [island, b"an edit".to_vec()]);
}

#[test]
fn the_largest_snapshot_fits_a_frame_and_a_larger_one_is_dropped() {
    let mut wires = Wires::gone_direct();
    wires.send(HOST, Lane::Unreliable, &[1; SNAPSHOT_BYTES]);
    wires.send(HOST, Lane::Unreliable, &[2; SNAPSHOT_BYTES + 1]);
    wires.run(Millis(100));
    assert!(wires.ends[GUEST].heard_on(Lane::Unreliable) == [[1; SNAPSHOT_BYTES]]);
}

#[test]
fn the_relay_carries_only_the_newest_snapshot() {
    let mut wires = Wires::new();
    (1..=3).for_each(|tick| wires.send(HOST, Lane::Unreliable, &[tick]));
    wires.run(Millis(100));
    assert_eq!(wires.ends[GUEST].heard_on(Lane::Unreliable), [[3]]);
}

#[test]
fn a_guest_more_than_a_mebibyte_behind_is_dropped_and_told_why() {
    let mut wires = Wires::new();
    let edits = [0; 4096];
    (0..BACKLOG_BYTES / edits.len() - 2).for_each(|_| wires.send(HOST, Lane::Reliable, &edits));
    assert!(wires.ends[HOST].link.is_open());
    (0..4).for_each(|_| wires.send(HOST, Lane::Reliable, &edits));
    wires.run(Millis(100));
    assert_eq!(wires.ends.map(|end| end.link.close_reason()), [Some(CloseReason::FellBehind); 2]);
}

#[test]
fn junk_ends_the_link_at_both_ends() {
    for junk in [vec![], vec![0xFF; 40], vec![0; FRAME_BYTES + 1]] {
        let mut wires = Wires::new();
        wires.ends[HOST].arriving.push_back((Route::Relay, junk));
        wires.run(Millis(200));
        assert_eq!(wires.ends.map(|end| end.link.close_reason()), [Some(CloseReason::Junk); 2]);
    }
}

#[test]
fn a_silent_peer_is_dropped_within_thirty_seconds_and_an_idle_one_never() {
    let mut wires = Wires::new();
    wires.run(Millis(120_000));
    wires.swallowing = Some(Route::Relay);
    wires.run(SILENCE.since(Millis(2_000)));
    assert!(wires.ends[HOST].link.is_open());
    wires.run(Millis(32_000).since(SILENCE));
    assert_eq!(wires.ends[HOST].link.close_reason(), Some(CloseReason::Silent));
}

#[test]
fn a_direct_link_outlives_the_relay() {
    let mut wires = Wires::gone_direct();
    wires.cut(Route::Relay);
    wires.run(Millis(60_000));
    wires.send(GUEST, Lane::Reliable, b"still here");
    wires.run(Millis(100));
    assert_eq!(wires.ends[HOST].heard_on(Lane::Reliable), [b"still here"]);
}

#[test]
fn a_direct_route_that_goes_quiet_gives_way_to_the_relay_until_it_is_back() {
    let mut wires = Wires::gone_direct();
    wires.swallowing = Some(Route::Direct);
    wires.send(HOST, Lane::Reliable, b"a brick");
    wires.run(Millis(4_000));
    assert_eq!(wires.routes(), [Route::Relay; 2]);
    assert_eq!(wires.ends[GUEST].heard_on(Lane::Reliable), [b"a brick"]);
    wires.swallowing = None;
    wires.run(Millis(3_000));
    assert_eq!(wires.routes(), [Route::Direct; 2]);
}

#[test]
fn goodbye_comes_after_all_that_was_said() {
    let mut wires = Wires::new();
    wires.send(HOST, Lane::Reliable, b"the island is full");
    wires.ends[HOST].link.close(wires.now);
    wires.run(Millis(2_000));
    assert_eq!(wires.ends[GUEST].heard_on(Lane::Reliable), [b"the island is full"]);
    assert!(wires.ends.iter().all(|end| end.link.is_finished(wires.now)));
    assert_eq!(wires.ends.map(|end| end.link.close_reason()), [None, Some(CloseReason::Goodbye)]);
}
