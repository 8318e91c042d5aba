//! A tab, from its opening to its closing.

use std::cell::{Cell, RefCell};
use std::rc::Rc;
use std::sync::Arc;

use chromiumoxide::Command;
use chromiumoxide::cdp::IntoEventKind;
use chromiumoxide::cdp::browser_protocol::browser::BrowserContextId;
use chromiumoxide::cdp::browser_protocol::emulation::{
    SetDeviceMetricsOverrideParams, SetFocusEmulationEnabledParams, SetTouchEmulationEnabledParams,
};
use chromiumoxide::cdp::browser_protocol::page::{AddScriptToEvaluateOnNewDocumentParams, CaptureScreenshotParams};
use chromiumoxide::cdp::browser_protocol::target::{
    CloseTargetParams, CreateBrowserContextParams, CreateTargetParams, SetAutoAttachParams,
};
use chromiumoxide::cdp::js_protocol::runtime::{
    ConsoleApiCalledType, EvaluateParams, EventConsoleApiCalled, EventExceptionThrown, RemoteObject,
};
use chromiumoxide::listeners::EventStream;
use futures::stream::{self, LocalBoxStream};
use futures::{FutureExt, StreamExt};
use serde_json::Value;
use tempfile::TempDir;

use super::{Chromium, Device, SHARED, finish};
use crate::player::{Sighting, bow_out};
use crate::{Inspection, Player, Point};

/// One player's storage, gone with their last tab.
pub(super) struct Context {
    pub id: BrowserContextId,
    pub chromium: Arc<Chromium>,
}

impl Drop for Context {
    fn drop(&mut self) {
        let _ = finish(|| self.chromium.browser.dispose_browser_context(self.id.clone()));
    }
}

pub struct Page {
    pub(super) device: Device,
    pub(super) tab: Tab,
    pub(super) context: Rc<Context>,
    pub(super) chosen_files: RefCell<Vec<TempDir>>,
    errors: RefCell<LocalBoxStream<'static, String>>,
    sighting: Cell<Option<Sighting>>,
}

/// Apart from [`Page`], so that it closes even when dropping that finds an error.
pub(super) struct Tab(pub chromiumoxide::Page, Arc<Chromium>);

impl Tab {
    pub fn listen<E: IntoEventKind>(&self) -> EventStream<E> {
        finish(|| self.0.event_listener()).expect("an open tab")
    }
}

impl Drop for Tab {
    fn drop(&mut self) {
        let _ = finish(|| self.1.browser.execute(CloseTargetParams::new(self.0.target_id().clone())));
    }
}

impl Page {
    /// A new player, with nothing stored.
    pub fn open(url: &str, device: Device) -> Page {
        Page::open_with(SHARED.clone(), url, device)
    }

    pub(crate) fn open_with(chromium: Arc<Chromium>, url: &str, device: Device) -> Page {
        let id = finish(|| chromium.browser.create_browser_context(CreateBrowserContextParams::default()));
        Page::open_in(Rc::new(Context { id: id.expect("a browser context"), chromium }), url, device)
    }

    /// The same player, with the same storage.
    pub fn another_tab(&self, url: &str) -> Page {
        Page::open_in(self.context.clone(), url, self.device)
    }

    fn open_in(context: Rc<Context>, url: &str, device: Device) -> Page {
        let mut target = CreateTargetParams::new("about:blank");
        target.browser_context_id = Some(context.id.clone());
        target.new_window = Some(true);
        let tab =
            Tab(finish(|| context.chromium.browser.new_page(target)).expect("a new tab"), context.chromium.clone());
        let errors = RefCell::new(errors_of(&tab));
        let page = Page { device, errors, tab, context, chosen_files: RefCell::default(), sighting: Cell::default() };
        // chromiumoxide would hold a service worker at its first line for good.
        page.command(SetAutoAttachParams::new(false, false));
        page.command(SetDeviceMetricsOverrideParams::new(device.width, device.height, 1.0, device.touch));
        page.command(SetTouchEmulationEnabledParams { enabled: device.touch, max_touch_points: Some(5) });
        page.command(SetFocusEmulationEnabledParams::new(true));
        page.command(AddScriptToEvaluateOnNewDocumentParams::new(device.preamble()));
        page.go_to(url);
        page
    }

    /// Answers Chromium's question for a public site at that origin.
    pub fn allow_the_home_network(&self, origin: &str, is_allowed: bool) {
        for name in ["local-network", "loopback-network"] {
            let fields = serde_json::json!({
                "permission": { "name": name },
                "setting": if is_allowed { "granted" } else { "denied" },
                "origin": origin,
                "browserContextId": self.context.id,
            });
            let command = super::Untyped { method: "Browser.setPermission", fields };
            finish(|| self.context.chromium.browser.execute(command)).expect("Chromium to know that permission");
        }
    }

    /// Any DevTools command, for what has no method here.
    #[track_caller]
    pub fn command<C: Command>(&self, command: C) -> C::Response {
        self.try_command(command).expect("Chromium to take the command")
    }

    pub(super) fn try_command<C: Command>(&self, command: C) -> Result<C::Response, String> {
        finish(|| self.tab.0.execute(command)).map(|response| response.result)
    }
}

fn errors_of(tab: &Tab) -> LocalBoxStream<'static, String> {
    let words = |object: &RemoteObject| {
        object.description.clone().or_else(|| object.value.as_ref().map(Value::to_string)).unwrap_or_default()
    };
    let thrown = tab.listen::<EventExceptionThrown>().map(move |event| {
        let details = &event.exception_details;
        details.exception.as_ref().map_or(details.text.clone(), words)
    });
    let logged = tab.listen::<EventConsoleApiCalled>().filter_map(move |event| async move {
        (event.r#type == ConsoleApiCalledType::Error).then(|| event.args.iter().map(words).collect())
    });
    stream::select(logged, thrown).boxed_local()
}

impl Player for Page {
    fn evaluate(&self, expression: &str) -> Result<Value, String> {
        let mut question = EvaluateParams::new(expression);
        (question.return_by_value, question.await_promise) = (Some(true), Some(true));
        let answer = self.try_command(question)?;
        match answer.exception_details {
            Some(details) => Err(answer.result.description.unwrap_or(details.text)),
            None => Ok(answer.result.value.unwrap_or_default()),
        }
    }

    fn locate(&self, role: &str, name: &str) -> Result<Point, String> {
        self.reach(role, name)
    }

    fn tap_blindly(&self, at: Point) {
        if self.device.touch { self.touch(at) } else { self.click(at) }
    }

    fn sighting(&self) -> &Cell<Option<Sighting>> {
        &self.sighting
    }

    fn key_down(&self, code: &str) {
        self.key(code, true);
    }

    fn key_up(&self, code: &str) {
        self.key(code, false);
    }

    fn type_text(&self, text: &str) {
        text.chars().for_each(|letter| self.type_letter(letter));
    }

    fn go_to(&self, url: &str) {
        finish(|| self.tab.0.goto(url)).unwrap_or_else(|error| panic!("{url} did not load: {error}"));
    }

    fn screenshot(&self) -> Option<Vec<u8>> {
        let picture = self.try_command(CaptureScreenshotParams::default()).ok()?;
        data_encoding::BASE64.decode(String::from(picture.data).as_bytes()).ok()
    }

    fn assert_no_errors(&self) {
        let mut waiting = self.errors.borrow_mut();
        let errors: Vec<String> = std::iter::from_fn(|| waiting.next().now_or_never().flatten()).collect();
        assert!(errors.is_empty(), "the page reported errors:\n{}", errors.join("\n"));
    }

    fn note_screen(&self) {
        self.add_to_album();
    }

    fn walk_until(&self, is_far_enough: &dyn Fn(&Inspection) -> bool) {
        let arrive = || self.wait_for("the walk to get somewhere", is_far_enough);
        if self.device.touch {
            let thumb = self.push_thumbstick();
            arrive();
            thumb.lift();
        } else {
            self.key_down("KeyW");
            arrive();
            self.key_up("KeyW");
        }
    }
}

impl Drop for Page {
    fn drop(&mut self) {
        bow_out(self);
    }
}
