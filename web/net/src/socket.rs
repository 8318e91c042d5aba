//! The browser's WebSocket as a pipe of bytes. It uses no timer, so it is as quick in a hidden page.

use std::future::poll_fn;
use std::io::{self, Cursor, Read};
use std::pin::Pin;
use std::rc::Rc;
use std::task::{Context, Poll, ready};

use futures::{AsyncRead, AsyncWrite};
use isles_signaling::Socket;
use send_wrapper::SendWrapper;
use web_sys::{BinaryType, WebSocket};

use crate::listeners::{Listeners, Mailbox, binary_of};

const MOST_MESSAGE_BYTES: usize = 128 * 1024;
/// Messages are read in the microtask after each arrives, so a queue this long means that nobody is reading.
const MOST_UNREAD_MESSAGES: usize = 256;
const MOST_BUFFERED_BYTES: u32 = 256 * 1024;

enum Happening {
    Opened,
    Bytes(Vec<u8>),
    Closed,
}

struct Open {
    socket: WebSocket,
    mailbox: Rc<Mailbox<Happening>>,
    unread: Cursor<Vec<u8>>,
    _listeners: Listeners,
}

/// libp2p asks for `Send`, and the page has only one thread.
struct Pipe(SendWrapper<Open>);

pub async fn open(url: &str) -> io::Result<Box<dyn Socket>> {
    let socket = WebSocket::new(url).map_err(|_| io::ErrorKind::ConnectionRefused)?;
    socket.set_binary_type(BinaryType::Arraybuffer);
    let mailbox = Mailbox::new();
    let mut listeners = Listeners::default();
    let (opened, closed, heard) = (mailbox.clone(), mailbox.clone(), mailbox.clone());
    listeners.on(&socket, "open", move |_| opened.post(Happening::Opened));
    listeners.on(&socket, "close", move |_| closed.post(Happening::Closed));
    listeners.on(&socket, "message", move |event| match heard.waiting() {
        ..MOST_UNREAD_MESSAGES => {
            heard.post(binary_of(&event, MOST_MESSAGE_BYTES).map_or(Happening::Closed, Happening::Bytes));
        }
        MOST_UNREAD_MESSAGES => heard.post(Happening::Closed),
        _ => {}
    });
    let open = Open { socket, mailbox, unread: Cursor::default(), _listeners: listeners };
    match poll_fn(|cx| open.mailbox.poll(cx)).await {
        Happening::Opened => Ok(Box::new(Pipe(SendWrapper::new(open)))),
        Happening::Bytes(_) | Happening::Closed => Err(io::ErrorKind::ConnectionRefused.into()),
    }
}

impl Drop for Open {
    fn drop(&mut self) {
        let _ = self.socket.close();
    }
}

impl AsyncRead for Pipe {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, into: &mut [u8]) -> Poll<io::Result<usize>> {
        let open = &mut *self.0;
        while open.unread.position() == open.unread.get_ref().len() as u64 {
            match ready!(open.mailbox.poll(cx)) {
                Happening::Bytes(bytes) => open.unread = Cursor::new(bytes),
                Happening::Opened | Happening::Closed => return Poll::Ready(Err(io::ErrorKind::BrokenPipe.into())),
            }
        }
        Poll::Ready(open.unread.read(into))
    }
}

impl AsyncWrite for Pipe {
    fn poll_write(self: Pin<&mut Self>, _: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        let socket = &self.0.socket;
        if socket.ready_state() != WebSocket::OPEN {
            return Poll::Ready(Err(io::ErrorKind::BrokenPipe.into()));
        }
        if socket.buffered_amount() > MOST_BUFFERED_BYTES {
            // A WebSocket has no event for draining. The next tick polls again.
            return Poll::Pending;
        }
        let taken = &bytes[..bytes.len().min(MOST_MESSAGE_BYTES)];
        Poll::Ready(
            socket.send_with_u8_array(taken).map(|()| taken.len()).map_err(|_| io::ErrorKind::BrokenPipe.into()),
        )
    }

    fn poll_flush(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(Ok(()))
    }

    fn poll_close(self: Pin<&mut Self>, _: &mut Context<'_>) -> Poll<io::Result<()>> {
        Poll::Ready(self.0.socket.close().map_err(|_| io::ErrorKind::BrokenPipe.into()))
    }
}
