//! Answers STUN on the game's port number, within a rate for each address.

use std::sync::Arc;

use isles_signaling::rates::Allowances;
use isles_signaling::stun::answer;
use tokio::net::UdpSocket;

use crate::limits;
use crate::presence::Source;
use crate::state::State;

pub async fn serve(state: Arc<State>, socket: UdpSocket) {
    let mut answers = Allowances::new(limits::STUN_ANSWERS_BY_ADDRESS);
    let mut packet = [0; 576];
    loop {
        // An error here is about one packet, never the socket.
        let Ok((length, sender)) = socket.recv_from(&mut packet).await else { continue };
        let source = Source::from(sender.ip());
        if answers.has_left(&source, state.now())
            && let Some(answer) = answer(&packet[..length], sender)
        {
            answers.spend(source, state.now());
            let _ = socket.send_to(&answer, sender).await;
        }
    }
}
