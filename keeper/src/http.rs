//! The one TCP port, with TLS or without: the page's files, `/healthz`, `/trust`, and WebSocket upgrades.

use std::convert::Infallible;
use std::io::{self, Write};
use std::net::IpAddr;
use std::sync::Arc;
use std::time::Duration;

use http_body_util::Full;
use hyper::body::{Bytes, Incoming};
use hyper::header::{self, HeaderMap, HeaderName, HeaderValue};
use hyper::server::conn::http1;
use hyper::service::service_fn;
use hyper::{Method, Request, StatusCode, Version};
use hyper_util::rt::{TokioIo, TokioTimer};
use isles_signaling::protocol::SOCKET_PATH;
use isles_signaling::websocket;
use tokio::io::{AsyncRead, AsyncWrite};
use tokio::net::{TcpListener, TcpStream};
use tokio::sync::{OwnedSemaphorePermit, Semaphore};
use tokio::time::timeout;
use tokio_tungstenite::tungstenite::handshake::derive_accept_key;

use crate::https::trust;
use crate::presence::Origin;
use crate::state::State;
use crate::{limits, page};

pub type Response = hyper::Response<Full<Bytes>>;

const ON_EVERY_RESPONSE: [(&str, &str); 3] = [
    ("x-content-type-options", "nosniff"),
    // An invitation's address holds an island's code.
    ("referrer-policy", "no-referrer"),
    ("cross-origin-resource-policy", "same-origin"),
];
const FULL: &[u8] =
    b"HTTP/1.1 503 Service Unavailable\r\nconnection: close\r\n\r\nThe keeper is full. Try again soon.\n";
/// The first byte of TLS, which no HTTP request starts with.
const TLS_HANDSHAKE: u8 = 0x16;
/// After a failed accept, which most often means that file descriptors have run out.
const ACCEPT_PAUSE: Duration = Duration::from_millis(100);

/// One TCP connection, which keeps its place when it becomes a WebSocket.
struct Visitor {
    state: Arc<State>,
    address: IpAddr,
    _place: OwnedSemaphorePermit,
}

pub async fn serve(state: Arc<State>, listener: TcpListener) {
    let places = Arc::new(Semaphore::new(limits::CONNECTIONS));
    loop {
        let Ok((tcp, address)) = listener.accept().await else {
            tokio::time::sleep(ACCEPT_PAUSE).await;
            continue;
        };
        match places.clone().try_acquire_owned() {
            Ok(_place) => {
                let visitor = Visitor { state: state.clone(), address: address.ip(), _place };
                tokio::spawn(serve_connection(Arc::new(visitor), tcp));
            }
            Err(_) => drop(tcp.into_std().and_then(|mut tcp| tcp.write(FULL))),
        }
    }
}

async fn serve_connection(visitor: Arc<Visitor>, tcp: TcpStream) -> io::Result<()> {
    let _ = tcp.set_nodelay(true);
    match visitor.state.https.acceptor() {
        Some(tls) if timeout(limits::GREETING_TIME, opens_with_tls(&tcp)).await?? => {
            let secured = timeout(limits::GREETING_TIME, Box::pin(tls.accept(tcp))).await??;
            Box::pin(serve_requests(visitor, secured)).await
        }
        _ => Box::pin(serve_requests(visitor, tcp)).await,
    }
}

async fn opens_with_tls(tcp: &TcpStream) -> io::Result<bool> {
    let mut first = [0];
    tcp.peek(&mut first).await.map(|_| first == [TLS_HANDSHAKE])
}

async fn serve_requests(
    visitor: Arc<Visitor>,
    stream: impl AsyncRead + AsyncWrite + Send + Unpin + 'static,
) -> io::Result<()> {
    let service = service_fn(|request| {
        let visitor = visitor.clone();
        async move {
            let mut response = respond(visitor, request).await;
            for (name, value) in ON_EVERY_RESPONSE {
                response.headers_mut().insert(name, HeaderValue::from_static(value));
            }
            Ok::<_, Infallible>(response)
        }
    });
    let connection = http1::Builder::new()
        .timer(TokioTimer::new())
        .header_read_timeout(limits::GREETING_TIME)
        .max_buf_size(limits::REQUEST_HEAD_BYTES)
        .serve_connection(TokioIo::new(stream), service)
        .with_upgrades();
    timeout(limits::DOWNLOAD_TIME, connection).await?.map_err(io::Error::other)
}

async fn respond(visitor: Arc<Visitor>, request: Request<Incoming>) -> Response {
    if !matches!(*request.method(), Method::GET | Method::HEAD) {
        let mut response = sentence(StatusCode::METHOD_NOT_ALLOWED, "The keeper takes only GET and HEAD.");
        response.headers_mut().insert(header::ALLOW, HeaderValue::from_static("GET, HEAD"));
        return response;
    }
    match request.uri().path() {
        SOCKET_PATH => upgrade(visitor, request),
        _ if lists(request.headers(), header::UPGRADE, "websocket") => {
            sentence(StatusCode::NOT_FOUND, "There is no WebSocket here.")
        }
        "/healthz" => sentence(StatusCode::OK, "ok"),
        "/trust" | "/trust/" => trust::page(&visitor.state),
        trust::CERTIFICATE_PATH => trust::certificate(&visitor.state),
        path => visitor.state.config.site.respond(path, request.headers()).await,
    }
}

/// The origin is not checked: there are no cookies to borrow, and a page proves itself inside the socket.
fn upgrade(visitor: Arc<Visitor>, request: Request<Incoming>) -> Response {
    let Some(accept) = accept_key(&request) else {
        return sentence(StatusCode::BAD_REQUEST, "This address takes only a WebSocket handshake.");
    };
    let user_agent = request.headers().get(header::USER_AGENT).and_then(|value| value.to_str().ok());
    let origin = Origin::new(visitor.address, user_agent.unwrap_or_default());
    tokio::spawn(async move {
        if let Ok(upgraded) = hyper::upgrade::on(request).await {
            let socket = websocket::accept(TokioIo::new(upgraded)).await;
            let _ = page::serve(visitor.state.clone(), socket, origin).await;
        }
    });
    hyper::Response::builder()
        .status(StatusCode::SWITCHING_PROTOCOLS)
        .header(header::CONNECTION, "upgrade")
        .header(header::UPGRADE, "websocket")
        .header(header::SEC_WEBSOCKET_ACCEPT, accept)
        .body(Full::default())
        .expect("the headers are fixed words and Base64")
}

fn accept_key(request: &Request<Incoming>) -> Option<String> {
    let headers = request.headers();
    let key = headers.get(header::SEC_WEBSOCKET_KEY)?.as_bytes();
    let is_well_formed = request.method() == Method::GET
        && request.version() == Version::HTTP_11
        && lists(headers, header::CONNECTION, "upgrade")
        && lists(headers, header::UPGRADE, "websocket")
        && lists(headers, header::SEC_WEBSOCKET_VERSION, "13")
        && data_encoding::BASE64.decode(key).is_ok_and(|nonce| nonce.len() == 16);
    is_well_formed.then(|| derive_accept_key(key))
}

/// Whether a comma-separated header holds `word`, with any weight but zero.
pub fn lists(headers: &HeaderMap, name: HeaderName, word: &str) -> bool {
    headers.get_all(name).iter().filter_map(|value| value.to_str().ok()).flat_map(|value| value.split(',')).any(
        |item| {
            let (found, weight) = item.split_once(';').unwrap_or((item, ""));
            let is_refused = weight.trim().strip_prefix("q=").is_some_and(|weight| weight.parse() == Ok(0.0));
            found.trim().eq_ignore_ascii_case(word) && !is_refused
        },
    )
}

pub fn sentence(status: StatusCode, words: &str) -> Response {
    hyper::Response::builder()
        .status(status)
        .header(header::CONTENT_TYPE, "text/plain; charset=utf-8")
        .header(header::CACHE_CONTROL, "no-store")
        .body(format!("{words}\n").into())
        .expect("the headers are fixed words")
}
