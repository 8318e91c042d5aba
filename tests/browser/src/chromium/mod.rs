//! One Chromium for all the tests, with a context, and so a storage, for each player.

mod album;
mod device;
mod files;
mod find;
mod frost;
mod input;
mod other_sites;
mod page;

use std::os::unix::fs::MetadataExt;
use std::sync::{Arc, LazyLock};
use std::{env, fs};

use chromiumoxide::handler::HandlerConfig;
use chromiumoxide::types::MethodId;
use chromiumoxide::{Browser, Command, Method};
use futures::StreamExt;
use serde::Serialize;
use serde_json::Value;
use tempfile::TempDir;
use tokio::runtime::Runtime;

pub use self::album::Screen;
pub use self::device::Device;
pub use self::input::Finger;
pub use self::page::Page;
use crate::home::{HOST_NAME, SECURE_NAME, own_address};
use crate::wait::PATIENCE;
use crate::{Process, until};

const FLAGS: &[&str] = &[
    "--headless",
    "--remote-debugging-port=0",
    "--use-angle=swiftshader",
    "--enable-unsafe-swiftshader",
    // A machine without a mouse would otherwise put every page in touch mode.
    "--blink-settings=primaryPointerType=4,availablePointerTypes=4,primaryHoverType=2,availableHoverTypes=2",
    // Or a press that comes before a new document's first paint is dropped.
    "--allow-pre-commit-input",
    "--disable-background-networking",
    "--disable-component-update",
    "--disable-dev-shm-usage",
    "--disable-extensions",
    // Each window would start processes for an address bar that nobody sees.
    "--disable-features=WebUIOmniboxPopup,WebUIOmniboxAimPopup,WebUIOmniboxFullPopup,PreloadTopChromeWebUI,InitialWebUI,\
        WebUIReloadButton,SpareRendererForSitePerProcess,Translate,OptimizationHints,MediaRouter",
    // SwiftShader is for the canvas alone. It would compile shaders for the interface too, for seconds on every page.
    "--disable-gpu-compositing",
    "--disable-gpu-rasterization",
    "--disable-sync",
    "--lang=en-US",
    "--mute-audio",
    "--no-first-run",
    "--no-proxy-server",
    // A test card and a beep, in place of a camera and a microphone.
    "--use-fake-device-for-media-stream",
    "--use-fake-ui-for-media-stream",
    "--use-mock-keychain",
];

pub(crate) struct Chromium {
    browser: Browser,
    _process: Process,
}

static RUNTIME: LazyLock<Runtime> = LazyLock::new(|| {
    tokio::runtime::Builder::new_multi_thread().worker_threads(1).enable_all().build().expect("a thread")
});
static SHARED: LazyLock<Arc<Chromium>> = LazyLock::new(Chromium::start);

impl Chromium {
    /// In the calling thread's network.
    pub fn start() -> Arc<Chromium> {
        let keeper = own_address();
        let folder = TempDir::new().expect("a folder");
        let profile = folder.path().join("profile");
        let is_root = folder.path().metadata().is_ok_and(|folder| folder.uid() == 0);
        let process = Process::start(folder, env::var_os("CHROME_PATH").unwrap_or("chromium".into()), |command| {
            command.args(FLAGS).args(is_root.then_some("--no-sandbox"));
            command.arg(format!("--user-data-dir={}", profile.display()));
            command.arg(format!("--host-resolver-rules=MAP {HOST_NAME} {keeper}, MAP {SECURE_NAME} {keeper}"));
        });
        let url = until("Chromium to start", || {
            let written = fs::read_to_string(profile.join("DevToolsActivePort")).unwrap_or_default();
            let (port, path) = written.split_once('\n').ok_or_else(|| process.output())?;
            Ok(format!("ws://127.0.0.1:{port}{path}"))
        });
        let config = HandlerConfig { request_timeout: PATIENCE, ..HandlerConfig::default() };
        let (browser, handler) =
            RUNTIME.block_on(Browser::connect_with_config(url, config)).expect("Chromium's socket");
        RUNTIME.spawn(handler.for_each(|_| async {}));
        Arc::new(Chromium { browser, _process: process })
    }
}

/// Takes a closure, since some of chromiumoxide's futures must be made inside the runtime.
fn finish<T, F: Future<Output = chromiumoxide::Result<T>>>(work: impl FnOnce() -> F) -> Result<T, String> {
    RUNTIME.block_on(async { work().await }).map_err(|error| error.to_string())
}

/// For where chromiumoxide's types fail: they leave out empty lists, and refuse names that newer Chromiums add.
#[derive(Serialize)]
struct Untyped {
    #[serde(skip)]
    method: &'static str,
    #[serde(flatten)]
    fields: Value,
}

impl Method for Untyped {
    fn identifier(&self) -> MethodId {
        self.method.into()
    }
}

impl Command for Untyped {
    type Response = Value;
}
