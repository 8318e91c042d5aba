//! Prints the rows of one group of figures. `scripts/bench` builds what each group needs, and calls this.

mod chromium;
mod crowd;
mod engine;
mod keeper;
mod yardstick;

use std::error::Error;
use std::path::Path;
use std::process::ExitCode;
use std::{env, fs};

/// Chromium and native take turns, so that a busy spell does not slow only one of them.
const TURNS: usize = 5;

type Outcome<T = ()> = Result<T, Box<dyn Error>>;

fn main() -> ExitCode {
    let arguments: Vec<String> = env::args().skip(1).collect();
    match measure(&arguments.iter().map(String::as_str).collect::<Vec<_>>()) {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("{error}");
            ExitCode::FAILURE
        }
    }
}

fn measure(arguments: &[&str]) -> Outcome {
    match arguments {
        ["mesh"] => println!("mesh.ratio\t{:.2}", engine::mesh_ratio()),
        ["light"] => println!("light.ratio\t{:.2}", engine::light_ratio()),
        ["generate"] => println!("generate.ratio\t{:.2}", engine::generate_ratio()),
        ["edit"] => println!("edit.ratio\t{:.3}", engine::edit_ratio()),
        ["tick"] => println!("tick.ratio\t{:.3}", crowd::tick_ratio()?),
        ["guest"] => println!("net.guest_bytes_per_s\t{:.0}", crowd::guest_bytes_per_s()?),
        ["host"] => println!("net.host_kb_per_s\t{:.0}", crowd::host_kb_per_s()?),
        ["file"] => println!("island.file_kb\t{:.1}", isles_bench::island_file().len() as f64 / 1e3),
        ["wasm", probe] => {
            let (mut wasm_s, mut native_s) = (f64::INFINITY, f64::INFINITY);
            for _ in 0..TURNS {
                let [quickest_s] = chromium::run(Path::new(probe), "open")?;
                (wasm_s, native_s) = (wasm_s.min(quickest_s), native_s.min(engine::opening_s()));
            }
            eprintln!("{:.1} ms in Chromium, {:.1} ms natively", wasm_s * 1e3, native_s * 1e3);
            println!("wasm.over_native\t{:.2}", wasm_s / native_s);
        }
        ["tour", probe] => {
            let [draw_calls, bytes] = chromium::run(Path::new(probe), "tour")?;
            println!("page.draw_calls\t{draw_calls}\npage.memory_mb\t{:.1}", bytes / 1e6);
        }
        ["download", site] => println!("page.brotli_kb\t{:.0}", brotli_bytes(Path::new(site))? as f64 / 1e3),
        ["keeper-memory", program] => keeper::memory(Path::new(program))?,
        ["keeper-growth", program] => keeper::growth(Path::new(program))?,
        _ => return Err("Run scripts/bench instead.".into()),
    }
    Ok(())
}

/// Of every file in a folder that playing in English downloads, each squeezed as hard as Brotli can.
fn brotli_bytes(path: &Path) -> Outcome<usize> {
    if path.is_dir() {
        return fs::read_dir(path)?.map(|entry| brotli_bytes(&entry?.path())).sum();
    }
    if path.extension().is_some_and(|kind| kind == "txt") {
        return Ok(0);
    }
    let mut squeezed = Vec::new();
    let settings = brotli::enc::BrotliEncoderParams { quality: 11, ..Default::default() };
    brotli::BrotliCompress(&mut fs::File::open(path)?, &mut squeezed, &settings)?;
    Ok(squeezed.len())
}
