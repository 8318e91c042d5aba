//! One request that has been let in, and the forms that its answer can take.

use std::str::FromStr;
use std::sync::Arc;

use hyper::{StatusCode, header};
use isles_signaling::errands::Why;
use isles_wire::PlayerId;

use super::{Admin, words};
use crate::http::{Response, sentence};
use crate::lock;
use crate::records::logins;
use crate::spelling::Username;
use crate::state::State;

/// A sentence that says what was done, or why not.
pub type Notice = Result<String, Refusal>;

pub struct Refusal(pub &'static str);

impl From<Why> for Refusal {
    fn from(why: Why) -> Refusal {
        Refusal(words::for_refusal(why))
    }
}

pub struct Asking {
    pub admin: Arc<Admin>,
    /// The shell is answered in plain text.
    pub is_shell: bool,
    /// Of the form, or else of the query.
    pub fields: Vec<(String, String)>,
}

impl Asking {
    pub fn state(&self) -> &Arc<State> {
        &self.admin.state
    }

    /// Empty if it is missing.
    pub fn text(&self, name: &str) -> &str {
        self.fields.iter().find(|(field, _)| field == name).map_or("", |(_, value)| value)
    }

    pub fn parsed<T: FromStr>(&self, name: &str) -> Result<T, Why> {
        self.text(name).trim().parse().map_err(|_| Why::Malformed)
    }

    pub fn is_on(&self, name: &str) -> bool {
        self.text(name) == "on"
    }

    /// By the id in `player`, or else by `username`, where an id also serves for one who has no login.
    pub async fn player(&self) -> Result<PlayerId, Refusal> {
        if !self.text("player").is_empty() {
            return self.parsed("player").map_err(|_| Refusal("An id is 32 hex digits, as `admin players` prints it."));
        }
        let username = Username::parse(self.text("username"))?;
        let found = self.state().db(move |db, _| logins::named(db, &username)).await?.map(|login| login.player);
        found.or(self.parsed("username").ok()).ok_or(Refusal("There is no login with that username."))
    }

    /// Tells the shell how a form went, or sends the browser on to `next`, which shows it.
    pub fn conclude(&self, notice: Notice, next: &str) -> Response {
        if self.is_shell {
            return match notice {
                Ok(words) => sentence(StatusCode::OK, &words),
                Err(Refusal(words)) => sentence(StatusCode::UNPROCESSABLE_ENTITY, words),
            };
        }
        *lock(&self.admin.notice) = Some(notice);
        redirect(next)
    }
}

/// `path` is one of ours, never text from a request.
pub fn redirect(path: &str) -> Response {
    let response = hyper::Response::builder().status(StatusCode::SEE_OTHER).header(header::LOCATION, path);
    response.body(Default::default()).expect("our paths are plain")
}

pub fn bytes(media_type: &'static str, body: Vec<u8>) -> Response {
    hyper::Response::builder().header(header::CONTENT_TYPE, media_type).body(body.into()).expect("it is a fixed word")
}

pub fn download(name: &str, body: Vec<u8>) -> Response {
    let name = percent_encoding::utf8_percent_encode(name, percent_encoding::NON_ALPHANUMERIC);
    let disposition = format!("attachment; filename*=UTF-8''{name}").parse().expect("the name has been encoded");
    let mut response = bytes("application/octet-stream", body);
    response.headers_mut().insert(header::CONTENT_DISPOSITION, disposition);
    response
}
