//! A public web server that has only the page's files.

use std::io::{self, BufRead, BufReader, Write};
use std::net::{SocketAddr, TcpListener, TcpStream};
use std::sync::Arc;
use std::sync::atomic::{AtomicBool, Ordering};
use std::{fs, thread};

use crate::home::{SECURE_NAME, built_site, own_address};

const NO_KEEPER: &str = r#"<meta name="keeper" content="">"#;

pub struct StaticHost {
    address: SocketAddr,
    is_over: Arc<AtomicBool>,
}

impl StaticHost {
    /// `keeper` goes into its page's line about the keeper.
    pub fn naming(keeper: &str) -> StaticHost {
        let page = fs::read_to_string(built_site().join("index.html")).expect("the built page");
        assert!(page.contains(NO_KEEPER), "the page has no line for its keeper");
        let page = page.replace(NO_KEEPER, &format!(r#"<meta name="keeper" content="{keeper}">"#));
        let listener = TcpListener::bind((own_address(), 0)).expect("a free port");
        let host = StaticHost { address: listener.local_addr().expect("an address"), is_over: Arc::default() };
        let is_over = host.is_over.clone();
        thread::spawn(move || {
            for stream in listener.incoming().flatten().take_while(|_| !is_over.load(Ordering::Relaxed)) {
                let page = page.clone();
                thread::spawn(move || answer(stream, page));
            }
        });
        host
    }

    pub fn origin(&self) -> String {
        format!("http://{SECURE_NAME}:{}", self.address.port())
    }
}

impl Drop for StaticHost {
    fn drop(&mut self) {
        self.is_over.store(true, Ordering::Relaxed);
        _ = TcpStream::connect(self.address);
    }
}

fn answer(mut stream: TcpStream, page: String) -> io::Result<()> {
    let head: Vec<String> =
        BufReader::new(&stream).lines().map_while(Result::ok).take_while(|it| !it.is_empty()).collect();
    let name = head.first().and_then(|line| line.split(['/', '?', ' ']).nth(2)).unwrap_or_default();
    let kind = match name.rsplit('.').next() {
        Some("js") => "text/javascript",
        Some("wasm") => "application/wasm",
        _ => "text/html",
    };
    let body = if name.is_empty() { Ok(page.into_bytes()) } else { fs::read(built_site().join(name)) };
    let (status, body) = body.map_or(("404 Not Found", Vec::new()), |body| ("200 OK", body));
    // The policy has Chromium take it for a site on the internet, though it is on this machine.
    write!(stream, "HTTP/1.1 {status}\r\nContent-Security-Policy: treat-as-public-address\r\nConnection: close\r\n")?;
    write!(stream, "Content-Type: {kind}\r\nContent-Length: {}\r\n\r\n", body.len())?;
    stream.write_all(&body)
}
