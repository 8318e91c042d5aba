//! One stay on one island. Alone, hosting and visiting differ only in where the replica's bytes go.

use isles_net::Net;
use isles_play::{Outgoing, Replica};
use isles_wire::LinkId;

use crate::browser;
use crate::hosting::Hosting;
use crate::visiting::Visiting;

pub(crate) struct Play {
    pub replica: Replica,
    pub side: Side,
}

pub(crate) enum Side {
    Host(Box<Hosting>),
    Guest(Visiting),
}

impl Play {
    /// Carries whatever the replica and the host have to say.
    pub fn deliver(&mut self, net: &Net) {
        let now = browser::now();
        match &mut self.side {
            Side::Guest(Visiting { link: None, .. }) => {}
            Side::Guest(Visiting { link: Some(link), .. }) => {
                self.replica.take_outgoing().into_iter().for_each(|(lane, bytes)| net.send(*link, lane, bytes));
            }
            Side::Host(hosting) => {
                for (_, bytes) in self.replica.take_outgoing() {
                    hosting.host.receive(now, LinkId::LOCAL, &bytes);
                }
                for outgoing in hosting.host.take_outgoing() {
                    match outgoing {
                        Outgoing::Send { link: LinkId::LOCAL, bytes, .. } => {
                            self.replica.receive(now, &bytes).expect("this page's own host wrote these bytes");
                        }
                        Outgoing::Send { link, lane, bytes } => net.send(link, lane, bytes),
                        Outgoing::Close(link) => {
                            hosting.guests.retain(|&guest| guest != link);
                            net.close(link);
                        }
                        // A page names no heir.
                        Outgoing::Feed(_) => {}
                    }
                }
            }
        }
    }
}
