//! How an errand and its answers travel: a JSON head in one frame, then its fields and attached bytes in more.

use std::future::poll_fn;
use std::io;
use std::task::{Context, Poll, ready};

use isles_wire::limits::{FRAME_BYTES, MESSAGE_BYTES};
use serde::{Deserialize, Serialize};

use super::Why;
use crate::{Framed, Stream, protocol};

const ANSWER: &str = "answer";
const REFUSED: &str = "refused";

#[derive(Serialize, Deserialize)]
pub struct Head {
    pub kind: String,
    /// How many bytes of JSON follow.
    #[serde(default)]
    fields: u32,
    /// How many bytes follow those.
    #[serde(default)]
    attached: u32,
    #[serde(default)]
    watch: bool,
}

impl Head {
    /// `None` beyond the limit of a message.
    pub fn bytes(&self) -> Option<usize> {
        self.fields.checked_add(self.attached).map(|bytes| bytes as usize).filter(|&bytes| bytes <= MESSAGE_BYTES)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Parcel {
    pub kind: String,
    pub watch: bool,
    /// JSON.
    pub fields: Vec<u8>,
    pub attached: Vec<u8>,
}

impl Parcel {
    pub fn of(kind: &str, fields: &impl Serialize, attached: Vec<u8>) -> Parcel {
        Parcel { kind: kind.to_owned(), watch: false, fields: protocol::encode(fields), attached }
    }

    pub fn answer(fields: &impl Serialize, attached: Vec<u8>) -> Parcel {
        Parcel::of(ANSWER, fields, attached)
    }

    pub fn refusal(why: Why) -> Parcel {
        Parcel::of(REFUSED, &why, Vec::new())
    }

    pub fn into_answer(self) -> Result<Parcel, Why> {
        match self.kind.as_str() {
            ANSWER => Ok(self),
            REFUSED => Err(protocol::decode(&self.fields).unwrap_or(Why::Busy)),
            _ => Err(Why::OldKeeper),
        }
    }
}

/// A stream that carries parcels.
pub struct Parcels {
    frames: Framed,
    arriving: Option<(Head, Vec<u8>)>,
    leaving: Vec<u8>,
    left: usize,
}

impl Parcels {
    pub fn new(stream: Stream) -> Parcels {
        Parcels::after(Framed::new(stream), None)
    }

    /// For one who has read the first frame already.
    pub fn after(frames: Framed, head: Option<Head>) -> Parcels {
        Parcels { frames, arriving: head.map(|head| (head, Vec::new())), leaving: Vec::new(), left: 0 }
    }

    /// The one before must have been flushed.
    pub fn queue(&mut self, parcel: &Parcel) {
        let (fields, attached) = (parcel.fields.len() as u32, parcel.attached.len() as u32);
        self.frames.queue(&protocol::encode(&Head {
            kind: parcel.kind.clone(),
            fields,
            attached,
            watch: parcel.watch,
        }));
        (self.leaving, self.left) = ([&parcel.fields[..], &parcel.attached].concat(), 0);
    }

    pub fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while self.left < self.leaving.len() {
            if self.frames.unsent_bytes() >= FRAME_BYTES {
                ready!(self.frames.poll_flush(cx))?;
            }
            let end = self.leaving.len().min(self.left + FRAME_BYTES);
            self.frames.queue(&self.leaving[self.left..end]);
            self.left = end;
        }
        (self.leaving, self.left) = (Vec::new(), 0);
        self.frames.poll_flush(cx)
    }

    /// One that is too big, or longer than its head says, is `InvalidData`.
    pub fn poll_parcel(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Parcel>> {
        let junk = || io::Error::from(io::ErrorKind::InvalidData);
        loop {
            let is_whole = |(head, body): &mut (Head, Vec<u8>)| head.bytes().is_none_or(|bytes| body.len() >= bytes);
            if let Some((head, mut fields)) = self.arriving.take_if(is_whole) {
                if head.bytes() != Some(fields.len()) {
                    return Poll::Ready(Err(junk()));
                }
                let attached = fields.split_off(head.fields as usize);
                return Poll::Ready(Ok(Parcel { kind: head.kind, watch: head.watch, fields, attached }));
            }
            let frame = ready!(self.frames.poll_frame(cx))?;
            match &mut self.arriving {
                _ if frame.is_empty() => return Poll::Ready(Err(junk())),
                Some((_, body)) => body.extend(frame),
                None => self.arriving = Some((protocol::decode(&frame).map_err(|_| junk())?, Vec::new())),
            }
        }
    }

    pub async fn next(&mut self) -> io::Result<Parcel> {
        poll_fn(|cx| self.poll_parcel(cx)).await
    }

    pub async fn send(&mut self, parcel: Parcel) -> io::Result<()> {
        self.queue(&parcel);
        drop(parcel);
        poll_fn(|cx| self.poll_flush(cx)).await
    }
}
