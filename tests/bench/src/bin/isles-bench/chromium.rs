//! Runs the probe in headless Chromium, from files.

use std::path::Path;
use std::process::Command;
use std::{env, fs};

use base64::Engine;
use base64::engine::general_purpose::STANDARD;

use crate::Outcome;
use crate::engine::RUNS;

/// `folder` holds what wasm-bindgen made of the probe. Returns the numbers that the job reports.
pub fn run<const N: usize>(folder: &Path, job: &str) -> Outcome<[f64; N]> {
    let wasm = STANDARD.encode(fs::read(folder.join("probe_bg.wasm"))?);
    fs::write(folder.join("job.js"), format!("const JOB = '{job}', RUNS = {RUNS}, WASM = '{wasm}';"))?;
    let page = folder.join("probe.html");
    fs::write(&page, include_str!("../../probe.html"))?;
    let output = Command::new(env::var_os("CHROME_PATH").ok_or("CHROME_PATH is not set")?)
        .args(["--headless", "--no-sandbox", "--disable-background-networking", "--dump-dom"])
        .args(["--use-angle=swiftshader", "--enable-unsafe-swiftshader"])
        .arg(format!("--user-data-dir={}", folder.join("profile").display()))
        .arg(format!("file://{}", page.canonicalize()?.display()))
        .output()?;
    let dom = String::from_utf8_lossy(&output.stdout);
    let Some((title, _)) = dom.split_once("<title>").and_then(|(_, rest)| rest.split_once("</title>")) else {
        return Err(format!("Chromium gave no answer: {}", String::from_utf8_lossy(&output.stderr)).into());
    };
    let numbers: Option<Vec<f64>> = title.split(' ').map(|number| number.parse().ok()).collect();
    numbers.and_then(|numbers| numbers.try_into().ok()).ok_or_else(|| format!("the probe said: {title}").into())
}
