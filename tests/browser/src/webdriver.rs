//! WebKitGTK and Firefox over WebDriver, on a virtual screen.

use std::cell::Cell;
use std::time::Duration;

use serde_json::{Value, json};
use tempfile::TempDir;

use crate::player::{REACH, Sighting, bow_out, is_called, reached};
use crate::preamble::preamble;
use crate::wait::PATIENCE;
use crate::{Player, Point, Process, free_port, until};

const KEEP_ERRORS: &str = "(() => {
    const errors = window.errorsSeen = [], log = console.error;
    addEventListener('error', (event) => errors.push(event.message));
    addEventListener('unhandledrejection', (event) => errors.push(String(event.reason)));
    console.error = (...words) => { errors.push(words.join(' ')); log(...words); };
})();";
/// The driver can lose a request. A look changes nothing, so one that takes this long is given up and made afresh.
const LONGEST_LOOK: Duration = Duration::from_secs(10);
const MOST_LOST_LOOKS: u32 = 3;
const MOST_STARTS: u32 = 3;
/// WebKit hides that it draws in software, so the page asks for a filter that can take llvmpipe minutes for one frame.
const WITHOUT_ANISOTROPY: &str = "-GL_EXT_texture_filter_anisotropic -GL_ARB_texture_filter_anisotropic";
/// All that might have a role. The browser says which role and name each has.
const CANDIDATES: &str = "button, input, textarea, select, a, dialog, [role]";

pub(crate) fn first_script() -> String {
    preamble() + KEEP_ERRORS
}

pub struct Driven {
    session: String,
    agent: ureq::Agent,
    driver: Process,
    sighting: Cell<Option<Sighting>>,
    is_deaf: Cell<bool>,
}

impl Driven {
    /// The nearest thing to an iPad that Linux has.
    pub fn webkit(url: &str) -> Driven {
        Driven::open("WebKitWebDriver", json!({}), url)
    }

    pub fn firefox(url: &str) -> Driven {
        let options = json!({ "args": ["--width=720", "--height=600"], "prefs": { "webgl.force-enabled": true } });
        Driven::open("geckodriver", json!({ "moz:firefoxOptions": options }), url)
    }

    /// Now and then WebKit's driver runs no more scripts in the first page, though that is drawn and alive. Nothing
    /// has been played by then, so that browser makes way for another.
    fn open(program: &str, wishes: Value, url: &str) -> Driven {
        let mut browsers = (0..MOST_STARTS).map(|_| Driven::start(program, wishes.clone(), url));
        browsers.find(Driven::answers_on_the_title).expect("a browser whose driver goes on answering")
    }

    fn answers_on_the_title(&self) -> bool {
        let mut lost_looks = 0;
        let answers = until("the title to be drawn", || {
            let drawn = self.locate("button", "How to play").and_then(|_| self.evaluate("isles.inspect().frames > 0"));
            lost_looks = if drawn.as_ref().is_err_and(|why| why.contains("timeout")) { lost_looks + 1 } else { 0 };
            match drawn {
                Ok(Value::Bool(true)) => Ok(true),
                _ if lost_looks == MOST_LOST_LOOKS => Ok(false),
                other => Err(format!("{other:?}")),
            }
        });
        self.is_deaf.set(!answers);
        answers
    }

    fn start(program: &str, mut wishes: Value, url: &str) -> Driven {
        let (address, folder) = (free_port(), TempDir::new().expect("a folder"));
        let home = folder.path().to_owned();
        let driver = Process::start(folder, "xvfb-run", |command| {
            command.args(["--auto-servernum", "--server-args=-screen 0 1024x768x24", program]);
            command.args([format!("--port={}", address.port()), "--host=127.0.0.1".into()]);
            command.envs(["HOME", "XDG_CACHE_HOME", "XDG_DATA_HOME"].map(|name| (name, &home)));
            command.env("MESA_EXTENSION_OVERRIDE", WITHOUT_ANISOTROPY);
        });
        let agent = ureq::Agent::config_builder().proxy(None).http_status_as_error(false);
        let session = format!("http://127.0.0.1:{}/session", address.port());
        let mut browser = Driven {
            session,
            agent: agent.build().into(),
            driver,
            sighting: Cell::default(),
            is_deaf: Cell::new(false),
        };
        // Otherwise every request first waits for word that the page has loaded, which WebKit sometimes never sends.
        wishes["pageLoadStrategy"] = "none".into();
        let wishes = json!({ "capabilities": { "alwaysMatch": wishes } });
        let started = until("the browser to start", || {
            browser.post("", &wishes, PATIENCE).map_err(|error| error + &browser.driver.output())
        });
        browser.session = format!("{}/{}", browser.session, started["sessionId"].as_str().expect("a session"));
        browser.go_to(url);
        browser
    }

    fn post(&self, path: &str, body: &Value, limit: Duration) -> Result<Value, String> {
        let request = self.agent.post(format!("{}{path}", self.session)).config().timeout_global(Some(limit));
        value_of(request.build().send(body.to_string())).map_err(|error| format!("POST {path}: {error}"))
    }

    fn get(&self, path: &str) -> Result<Value, String> {
        let request = self.agent.get(format!("{}{path}", self.session)).config().timeout_global(Some(LONGEST_LOOK));
        value_of(request.build().call()).map_err(|error| format!("GET {path}: {error}"))
    }

    fn run(&self, body: &str, arguments: Value) -> Result<Value, String> {
        self.post("/execute/sync", &json!({ "script": body, "args": arguments }), LONGEST_LOOK)
    }

    fn act(&self, kind: &str, actions: Value) {
        let source = json!({ "id": kind, "type": kind, "actions": actions });
        self.post("/actions", &json!({ "actions": [source] }), PATIENCE).expect("the browser to take the input");
    }

    fn key(&self, action: &str, code: &str) {
        let key = match code {
            "Enter" => "\u{E006}".into(),
            "Escape" => "\u{E00C}".into(),
            "Space" => " ".into(),
            _ => code.strip_prefix("Key").or(code.strip_prefix("Digit")).expect("a letter or digit").to_lowercase(),
        };
        self.act("key", json!([{ "type": action, "value": key }]));
    }
}

fn value_of(response: Result<ureq::http::Response<ureq::Body>, ureq::Error>) -> Result<Value, String> {
    let mut response = response.map_err(|error| error.to_string())?;
    let text = response.body_mut().read_to_string().map_err(|error| error.to_string())?;
    match serde_json::from_str::<Value>(&text) {
        Ok(mut body) if response.status().is_success() => Ok(body["value"].take()),
        _ => Err(text),
    }
}

impl Player for Driven {
    fn evaluate(&self, expression: &str) -> Result<Value, String> {
        self.run(&format!("return {expression}"), json!([]))
    }

    fn locate(&self, role: &str, name: &str) -> Result<Point, String> {
        let shown =
            format!("[...document.querySelectorAll('{CANDIDATES}')].filter((one) => one.getClientRects().length)");
        let mut seen = Vec::new();
        for element in self.evaluate(&shown)?.as_array().into_iter().flatten() {
            let id = element.as_object().and_then(|fields| fields.values().next()?.as_str()).ok_or("not an element")?;
            let label = self.get(&format!("/element/{id}/computedlabel"))?;
            if is_called(label.as_str().unwrap_or_default(), name)
                && self.get(&format!("/element/{id}/computedrole"))? == role
            {
                match reached(self.run(&format!("return ({REACH}).call(arguments[0])"), json!([element]))?) {
                    Ok(point) => return Ok(point),
                    Err(why) => seen.push(why),
                }
            }
            seen.push(label.to_string());
        }
        Err(format!("there are only: {}", seen.join(", ")))
    }

    fn sighting(&self) -> &Cell<Option<Sighting>> {
        &self.sighting
    }

    fn tap_blindly(&self, at: Point) {
        let there = json!({ "type": "pointerMove", "x": at.x as i32, "y": at.y as i32, "duration": 0 });
        let [down, up] = ["pointerDown", "pointerUp"].map(|action| json!({ "type": action, "button": 0 }));
        self.act("pointer", json!([there, down, up]));
    }

    fn key_down(&self, code: &str) {
        self.key("keyDown", code);
    }

    fn key_up(&self, code: &str) {
        self.key("keyUp", code);
    }

    fn type_text(&self, text: &str) {
        let strokes =
            text.chars().flat_map(|key| ["keyDown", "keyUp"].map(|action| json!({ "type": action, "value": key })));
        self.act("key", strokes.collect());
    }

    fn go_to(&self, url: &str) {
        self.assert_no_errors();
        until("the browser to answer", || self.evaluate("window.isLeft = true"));
        self.post("/url", &json!({ "url": url }), PATIENCE).expect("the browser to take the address");
        until("the browser to load the page", || {
            let state = self.evaluate("window.errorsSeen && !window.isLeft ? document.readyState : location.href")?;
            (state == "complete").then_some(()).ok_or(state.to_string())
        });
    }

    fn screenshot(&self) -> Option<Vec<u8>> {
        data_encoding::BASE64.decode(self.get("/screenshot").ok()?.as_str()?.as_bytes()).ok()
    }

    fn assert_no_errors(&self) {
        let errors = until("the browser to answer", || self.evaluate("window.errorsSeen ?? []"));
        assert!(errors == json!([]), "the page reported errors: {errors}");
    }
}

impl Drop for Driven {
    fn drop(&mut self) {
        if !self.is_deaf.get() {
            bow_out(self);
        }
    }
}
