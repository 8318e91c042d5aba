//! A native WebSocket as a pipe of bytes, for the keeper and for peers without a browser.

use std::io;
use std::net::SocketAddr;
use std::pin::Pin;
use std::task::{Context, Poll, ready};

use futures::future::LocalBoxFuture;
use futures::{AsyncRead, AsyncWrite, FutureExt, SinkExt, StreamExt};
use tokio::net::TcpStream;
use tokio_tungstenite::WebSocketStream;
use tokio_tungstenite::tungstenite::protocol::{Role, WebSocketConfig};
use tokio_tungstenite::tungstenite::{Bytes, Message};

use crate::protocol::{IceServer, SOCKET_PATH};
use crate::{Direct, Platform, Side, Socket};

/// The largest WebSocket message taken. Ours hold one Noise message, which is at most 64 KiB.
pub const MOST_MESSAGE_BYTES: usize = 128 * 1024;

/// The server's end, after the HTTP upgrade.
pub async fn accept<S>(upgraded: S) -> Box<dyn Socket>
where
    S: tokio::io::AsyncRead + tokio::io::AsyncWrite + Send + Unpin + 'static,
{
    let socket = WebSocketStream::from_raw_socket(upgraded, Role::Server, Some(config())).await;
    Box::new(Pipe { socket, unread: Bytes::new() })
}

/// Dials the keeper at `HOST:PORT`.
pub async fn dial(authority: &str) -> io::Result<Box<dyn Socket>> {
    let tcp = TcpStream::connect(authority).await?;
    tcp.set_nodelay(true)?;
    dial_over(tcp, authority).await
}

/// The same over a stream that reaches it already, such as one with TLS.
pub async fn dial_over<S>(stream: S, authority: &str) -> io::Result<Box<dyn Socket>>
where
    S: tokio::io::AsyncRead + tokio::io::AsyncWrite + Send + Unpin + 'static,
{
    let url = format!("ws://{authority}{SOCKET_PATH}");
    let (socket, _) =
        tokio_tungstenite::client_async_with_config(url, stream, Some(config())).await.map_err(io::Error::other)?;
    Ok(Box::new(Pipe { socket, unread: Bytes::new() }))
}

/// A native peer of the keeper at this address. It has no WebRTC, so every link stays on the relay.
pub struct RelayOnly(pub SocketAddr);

impl Platform for RelayOnly {
    fn dial(&self) -> LocalBoxFuture<'static, io::Result<Box<dyn Socket>>> {
        let authority = self.0.to_string();
        async move { dial(&authority).await }.boxed_local()
    }

    fn direct(&self, _: Side, _: &[IceServer]) -> Option<Box<dyn Direct>> {
        None
    }
}

fn config() -> WebSocketConfig {
    // The default buffers are 128 KiB each, for every idle page.
    WebSocketConfig::default()
        .read_buffer_size(1024)
        .write_buffer_size(0)
        .max_write_buffer_size(2 * MOST_MESSAGE_BYTES)
        .max_frame_size(Some(MOST_MESSAGE_BYTES))
        .max_message_size(Some(MOST_MESSAGE_BYTES))
}

struct Pipe<S> {
    socket: WebSocketStream<S>,
    unread: Bytes,
}

impl<S: tokio::io::AsyncRead + tokio::io::AsyncWrite + Unpin> AsyncRead for Pipe<S> {
    fn poll_read(mut self: Pin<&mut Self>, cx: &mut Context<'_>, into: &mut [u8]) -> Poll<io::Result<usize>> {
        while self.unread.is_empty() {
            match ready!(self.socket.poll_next_unpin(cx)).transpose().map_err(io::Error::other)? {
                Some(Message::Binary(bytes)) => self.unread = bytes,
                Some(Message::Ping(_) | Message::Pong(_)) => {}
                Some(Message::Close(_)) | None => return Poll::Ready(Ok(0)),
                Some(Message::Text(_) | Message::Frame(_)) => {
                    return Poll::Ready(Err(io::ErrorKind::InvalidData.into()));
                }
            }
        }
        let count = into.len().min(self.unread.len());
        into[..count].copy_from_slice(&self.unread.split_to(count));
        Poll::Ready(Ok(count))
    }
}

impl<S: tokio::io::AsyncRead + tokio::io::AsyncWrite + Unpin> AsyncWrite for Pipe<S> {
    fn poll_write(mut self: Pin<&mut Self>, cx: &mut Context<'_>, bytes: &[u8]) -> Poll<io::Result<usize>> {
        ready!(self.socket.poll_ready_unpin(cx)).map_err(io::Error::other)?;
        let taken = &bytes[..bytes.len().min(MOST_MESSAGE_BYTES)];
        self.socket.start_send_unpin(Message::Binary(Bytes::copy_from_slice(taken))).map_err(io::Error::other)?;
        Poll::Ready(Ok(taken.len()))
    }

    fn poll_flush(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_flush_unpin(cx).map_err(io::Error::other)
    }

    fn poll_close(mut self: Pin<&mut Self>, cx: &mut Context<'_>) -> Poll<io::Result<()>> {
        self.socket.poll_close_unpin(cx).map_err(io::Error::other)
    }
}
