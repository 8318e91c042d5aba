//! Embeds the page in a release build: from `ISLES_SITE` if that is set, else by running Trunk.
//! Other builds embed nothing, and take `--site`.

use std::fmt::Write as _;
use std::io::{self, Write as _};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitCode};
use std::{env, fs};

/// What the page is built from, beside the keeper's folder.
const PAGE_SOURCES: [&str; 7] = ["Cargo.lock", "Cargo.toml", "Trunk.toml", "index.html", "engine", "signaling", "web"];
/// The program must be of the very version that the page's crate is.
const WASM_BINDGEN: &str = "0.2.108";
const WASM_TARGET: &str = "wasm32-unknown-unknown";
const COMPRESSED_ALREADY: [&str; 6] = ["br", "gz", "jpg", "png", "webp", "woff2"];

fn main() -> ExitCode {
    match embed() {
        Ok(()) => ExitCode::SUCCESS,
        Err(error) => {
            eprintln!("The game's page could not be put inside the keeper: {error}");
            ExitCode::FAILURE
        }
    }
}

fn embed() -> io::Result<()> {
    println!("cargo::rerun-if-env-changed=ISLES_SITE");
    let out = PathBuf::from(env::var_os("OUT_DIR").expect("Cargo sets it"));
    let mut table = String::from("&[\n");
    if env::var("PROFILE").is_ok_and(|profile| profile == "release") {
        let site = match env::var_os("ISLES_SITE").map(PathBuf::from) {
            Some(site) => {
                println!("cargo::rerun-if-changed={}", site.display());
                site
            }
            None => build_page(&out)?,
        };
        if !site.is_absolute() || !site.join("index.html").is_file() {
            return Err(io::Error::other(format!("{} is not the full path of a built page", site.display())));
        }
        list_folder(&site, "", &out, &mut table)?;
    }
    fs::write(out.join("site.rs"), table + "]\n")
}

fn build_page(out: &Path) -> io::Result<PathBuf> {
    let root = Path::new(env!("CARGO_MANIFEST_DIR")).join("..");
    for source in PAGE_SOURCES {
        println!("cargo::rerun-if-changed={}", root.join(source).display());
    }
    let missing = missing_tools();
    if !missing.is_empty() {
        return Err(io::Error::other(format!("install what is missing, and try again.\n{}", missing.join("\n"))));
    }
    let site = out.join("dist");
    let run = |command: &mut Command| {
        command.current_dir(&root).stdout(io::stderr());
        // The Cargo that runs us holds the lock on its own target folder, and its flags are not for wasm.
        command.env("CARGO_TARGET_DIR", out.join("target"));
        command.env_remove("CARGO_ENCODED_RUSTFLAGS").env_remove("RUSTFLAGS").env_remove("RUSTC_WORKSPACE_WRAPPER");
        let failure = format!("{} failed, for the reason above", command.get_program().display());
        command.status()?.success().then_some(()).ok_or(io::Error::other(failure))
    };
    // Trunk runs offline, and `cargo install` has fetched only the keeper's own crates.
    run(Command::new(env!("CARGO")).args(["fetch", "--locked"]))?;
    run(Command::new("trunk").args(["build", "--release", "--locked", "--dist"]).arg(&site))?;
    Ok(site)
}

/// A line for each, with the command that installs it.
fn missing_tools() -> Vec<String> {
    let says = |program: &str, question: &[&str]| {
        let output = Command::new(program).args(question).output().ok().filter(|output| output.status.success())?;
        Some(String::from_utf8_lossy(&output.stdout).trim().to_owned())
    };
    let version = |program| says(program, &["--version"]);
    let target =
        says(&env::var("RUSTC").unwrap_or("rustc".into()), &["--print", "target-libdir", "--target", WASM_TARGET]);
    let tools = [
        (
            target.is_some_and(|folder| Path::new(&folder).is_dir()),
            format!("Rust's wasm target: rustup target add {WASM_TARGET}"),
        ),
        (version("trunk").is_some(), "trunk: cargo install --locked trunk".to_owned()),
        (
            version("wasm-bindgen").is_some_and(|words| words.split(' ').any(|word| word == WASM_BINDGEN)),
            format!("wasm-bindgen {WASM_BINDGEN}: cargo install --locked wasm-bindgen-cli --version {WASM_BINDGEN}"),
        ),
        (version("wasm-opt").is_some(), "wasm-opt: cargo install --locked wasm-opt".to_owned()),
    ];
    tools.into_iter().filter(|(is_there, _)| !is_there).map(|(_, advice)| format!("  {advice}")).collect()
}

/// Adds a row for each file, and for its Brotli and gzip forms, which are written to `out`.
fn list_folder(folder: &Path, prefix: &str, out: &Path, table: &mut String) -> io::Result<()> {
    let mut entries = fs::read_dir(folder)?.collect::<io::Result<Vec<_>>>()?;
    entries.sort_by_key(fs::DirEntry::file_name);
    for entry in entries {
        let (path, name) = (entry.path(), format!("{prefix}{}", entry.file_name().to_string_lossy()));
        if path.is_dir() {
            list_folder(&path, &format!("{name}/"), out, table)?;
            continue;
        }
        add_row(table, &name, &path);
        if path.extension().is_some_and(|found| COMPRESSED_ALREADY.iter().any(|kind| found == *kind)) {
            continue;
        }
        let plain = fs::read(&path)?;
        for (ending, packed) in [("br", brotli(&plain)?), ("gz", gzip(&plain)?)] {
            let name = format!("{name}.{ending}");
            let path = out.join("packed").join(&name);
            fs::create_dir_all(path.parent().expect("it was joined to a folder"))?;
            fs::write(&path, packed)?;
            add_row(table, &name, &path);
        }
    }
    Ok(())
}

fn add_row(table: &mut String, name: &str, path: &Path) {
    writeln!(table, "({name:?}, include_bytes!({path:?})),").expect("a String takes every write");
}

fn brotli(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut packer = brotli::CompressorWriter::new(Vec::new(), 4096, 11, 22);
    packer.write_all(plain)?;
    Ok(packer.into_inner())
}

fn gzip(plain: &[u8]) -> io::Result<Vec<u8>> {
    let mut packer = flate2::write::GzEncoder::new(Vec::new(), flate2::Compression::best());
    packer.write_all(plain)?;
    packer.finish()
}
