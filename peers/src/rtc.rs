//! A direct route on webrtc-rs. The connection lives in a task of its own, which ends when this is dropped.

use std::sync::Arc;
use std::task::{Context, Poll};

use isles_signaling::protocol::{IceServer, Signal};
use isles_signaling::{Direct, DirectEvent, Side};
use isles_wire::Lane;
use isles_wire::limits::FRAME_BYTES;
use rtc::ice::mdns::MulticastDnsMode;
use tokio::sync::mpsc::{Receiver, Sender, channel};
use webrtc::data_channel::{DataChannel, DataChannelEvent, RTCDataChannelInit};
use webrtc::peer_connection::{
    PeerConnection, PeerConnectionBuilder, PeerConnectionEventHandler, RTCConfigurationBuilder, RTCIceCandidateInit,
    RTCIceServer, RTCPeerConnectionIceEvent, RTCPeerConnectionState, RTCSessionDescription, SettingEngineBuilder,
};

use crate::Ports;

/// Above the link's window.
const MOST_BUFFERED_BYTES: usize = 512 * 1024;
const MOST_WAITING: usize = 64;

type Outcome<T = ()> = Result<T, Box<dyn std::error::Error + Send + Sync>>;

pub struct Connection {
    signals: Sender<Signal>,
    frames: Sender<(Lane, Vec<u8>)>,
    events: Receiver<DirectEvent>,
}

impl Connection {
    pub fn open(side: Side, ports: Ports, servers: Vec<IceServer>) -> Connection {
        let ((signals, signalled), (frames, sent)) = (channel(MOST_WAITING), channel(MOST_WAITING));
        let (tell, events) = channel(MOST_WAITING);
        tokio::spawn(async move {
            if let Some(peer) = bind(ports, &servers, &tell).await {
                tokio::select! {
                    _ = run(&peer, side, signalled, sent, &tell) => {}
                    () = tell.closed() => {}
                }
                _ = peer.close().await;
            }
            _ = tell.send(DirectEvent::Closed).await;
        });
        Connection { signals, frames, events }
    }
}

impl Direct for Connection {
    fn take_signal(&mut self, signal: Signal) {
        _ = self.signals.try_send(signal);
    }

    fn poll_event(&mut self, cx: &mut Context<'_>) -> Poll<DirectEvent> {
        self.events.poll_recv(cx).map(|event| event.unwrap_or(DirectEvent::Closed))
    }

    fn has_room(&self) -> bool {
        self.frames.capacity() > 0
    }

    fn send(&mut self, lane: Lane, frame: &[u8]) {
        _ = self.frames.try_send((lane, frame.to_vec()));
    }
}

struct Listener(Sender<DirectEvent>);

#[async_trait::async_trait]
impl PeerConnectionEventHandler for Listener {
    async fn on_ice_candidate(&self, event: RTCPeerConnectionIceEvent) {
        if let Ok(RTCIceCandidateInit { candidate, .. }) = event.candidate.to_json() {
            _ = self.0.send(DirectEvent::Signal(Signal::Candidate { candidate })).await;
        }
    }

    async fn on_connection_state_change(&self, state: RTCPeerConnectionState) {
        if state == RTCPeerConnectionState::Failed {
            _ = self.0.send(DirectEvent::Closed).await;
        }
    }
}

/// On the first port that is free.
async fn bind(Ports(ports): Ports, servers: &[IceServer], tell: &Sender<DirectEvent>) -> Option<impl PeerConnection> {
    let server = |it: &IceServer| RTCIceServer {
        urls: vec![it.url.clone()],
        username: it.username.clone(),
        credential: it.password.clone(),
    };
    for port in ports.filter(|&port| std::net::UdpSocket::bind(("0.0.0.0", port)).is_ok()) {
        // A browser that hides its address behind mDNS shows it by its first check of ours.
        let settings = SettingEngineBuilder::new().with_multicast_dns_mode(MulticastDnsMode::Disabled).build();
        let built = PeerConnectionBuilder::new()
            .with_configuration(
                RTCConfigurationBuilder::new().with_ice_servers(servers.iter().map(server).collect()).build(),
            )
            .with_setting_engine(settings)
            .with_handler(Arc::new(Listener(tell.clone())))
            .with_data_channel_send_buffer_limit(MOST_BUFFERED_BYTES)
            .with_udp_addrs(vec![format!("0.0.0.0:{port}")]);
        if let Ok(peer) = built.build().await {
            return Some(peer);
        }
    }
    None
}

async fn run(
    peer: &impl PeerConnection,
    side: Side,
    signals: Receiver<Signal>,
    mut frames: Receiver<(Lane, Vec<u8>)>,
    tell: &Sender<DirectEvent>,
) -> Outcome {
    let negotiated = |id| RTCDataChannelInit { negotiated: Some(id), ..RTCDataChannelInit::default() };
    let reliable = peer.create_data_channel("reliable", Some(negotiated(0))).await?;
    let lossy = RTCDataChannelInit { ordered: false, max_retransmits: Some(0), ..negotiated(1) };
    let unreliable = peer.create_data_channel("unreliable", Some(lossy)).await?;
    let carry = async {
        tokio::try_join!(opened(&*reliable), opened(&*unreliable))?;
        tell.send(DirectEvent::Open).await?;
        let write = async {
            while let Some((lane, frame)) = frames.recv().await {
                let channel = if lane == Lane::Reliable { &reliable } else { &unreliable };
                channel.send(frame.as_slice().into()).await?;
            }
            Ok(())
        };
        tokio::select! {
            ended = read(&*reliable, tell) => ended,
            ended = read(&*unreliable, tell) => ended,
            ended = write => ended,
        }
    };
    tokio::select! {
        ended = negotiate(peer, side, signals, tell) => ended,
        ended = carry => ended,
    }
}

async fn negotiate(
    peer: &impl PeerConnection,
    side: Side,
    mut signals: Receiver<Signal>,
    tell: &Sender<DirectEvent>,
) -> Outcome {
    // A description is sent before it is adopted, so that no candidate goes before it.
    if side == Side::Guest {
        let offer = peer.create_offer(None).await?;
        tell.send(DirectEvent::Signal(Signal::Offer { sdp: offer.sdp.clone() })).await?;
        peer.set_local_description(offer).await?;
    }
    let mut awaits_description = true;
    while let Some(signal) = signals.recv().await {
        match (signal, side) {
            (Signal::Offer { sdp }, Side::Host) if std::mem::take(&mut awaits_description) => {
                peer.set_remote_description(RTCSessionDescription::offer(sdp)?).await?;
                let answer = peer.create_answer(None).await?;
                tell.send(DirectEvent::Signal(Signal::Answer { sdp: answer.sdp.clone() })).await?;
                peer.set_local_description(answer).await?;
            }
            (Signal::Answer { sdp }, Side::Guest) if std::mem::take(&mut awaits_description) => {
                peer.set_remote_description(RTCSessionDescription::answer(sdp)?).await?;
            }
            (Signal::Candidate { candidate }, _) => {
                let init =
                    RTCIceCandidateInit { candidate, sdp_mline_index: Some(0), ..RTCIceCandidateInit::default() };
                // Another candidate may do, and the relay stays.
                _ = peer.add_ice_candidate(init).await;
            }
            _ => {}
        }
    }
    Ok(())
}

async fn opened(channel: &dyn DataChannel) -> Outcome {
    loop {
        match channel.poll().await {
            Some(DataChannelEvent::OnOpen) => return Ok(()),
            Some(DataChannelEvent::OnClose) | None => return Err("the channel never opened".into()),
            Some(_) => {}
        }
    }
}

async fn read(channel: &dyn DataChannel, tell: &Sender<DirectEvent>) -> Outcome {
    loop {
        match channel.poll().await {
            Some(DataChannelEvent::OnMessage(message)) => {
                // Text or an overlong frame becomes an empty one, which the link knows for junk.
                let is_frame = !message.is_string && message.data.len() <= FRAME_BYTES;
                tell.send(DirectEvent::Frame(if is_frame { message.data.to_vec() } else { Vec::new() })).await?;
            }
            Some(DataChannelEvent::OnClose) | None => return Ok(()),
            Some(_) => {}
        }
    }
}
