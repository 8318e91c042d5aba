//! Frames on a stream: two bytes of length, little end first, then at most [`FRAME_BYTES`].

use std::future::poll_fn;
use std::io;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use futures::{AsyncRead, AsyncWrite};
use isles_wire::limits::FRAME_BYTES;

use crate::Stream;

const LENGTH_BYTES: usize = 2;

/// It never reads beyond a frame, so the stream can be handed on between two.
pub struct Framed {
    stream: Stream,
    reading: Vec<u8>,
    read: usize,
    unsent: Vec<u8>,
}

impl Framed {
    pub fn new(stream: Stream) -> Framed {
        Framed { stream, reading: Vec::new(), read: 0, unsent: Vec::new() }
    }

    /// An overlong frame is `InvalidData`; the end of the stream is an error too.
    pub fn poll_frame(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<Vec<u8>>> {
        ready!(self.poll_fill(cx, LENGTH_BYTES))?;
        let length = usize::from(u16::from_le_bytes([self.reading[0], self.reading[1]]));
        if length > FRAME_BYTES {
            return Poll::Ready(Err(io::ErrorKind::InvalidData.into()));
        }
        ready!(self.poll_fill(cx, LENGTH_BYTES + length))?;
        self.read = 0;
        Poll::Ready(Ok(std::mem::take(&mut self.reading).split_off(LENGTH_BYTES)))
    }

    fn poll_fill(&mut self, cx: &mut Context<'_>, wanted: usize) -> Poll<io::Result<()>> {
        if self.reading.len() < wanted {
            self.reading.resize(wanted, 0);
        }
        while self.read < wanted {
            match ready!(Pin::new(&mut self.stream).poll_read(cx, &mut self.reading[self.read..wanted]))? {
                0 => return Poll::Ready(Err(io::ErrorKind::UnexpectedEof.into())),
                count => self.read += count,
            }
        }
        Poll::Ready(Ok(()))
    }

    /// Nothing leaves before [`poll_flush`](Self::poll_flush).
    pub fn queue(&mut self, frame: &[u8]) {
        assert!(frame.len() <= FRAME_BYTES, "a frame must be cut to size by its sender");
        self.unsent.extend((frame.len() as u16).to_le_bytes());
        self.unsent.extend(frame);
    }

    pub fn unsent_bytes(&self) -> usize {
        self.unsent.len()
    }

    pub fn poll_flush(&mut self, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        while !self.unsent.is_empty() {
            match ready!(Pin::new(&mut self.stream).poll_write(cx, &self.unsent))? {
                0 => return Poll::Ready(Err(io::ErrorKind::WriteZero.into())),
                count => drop(self.unsent.drain(..count)),
            }
        }
        // A keeper holds thousands of idle streams.
        self.unsent = Vec::new();
        Poll::Ready(Ok(()))
    }

    /// Safe to cancel: a frame read in part is kept.
    pub async fn next(&mut self) -> io::Result<Vec<u8>> {
        poll_fn(|cx| self.poll_frame(cx)).await
    }

    pub async fn send(&mut self, frame: &[u8]) -> io::Result<()> {
        self.queue(frame);
        poll_fn(|cx| self.poll_flush(cx)).await
    }

    pub fn into_stream(self) -> Stream {
        self.stream
    }
}
